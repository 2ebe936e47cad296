//! egui's keys and buttons, as a game names them.

use eframe::egui::{self, PointerButton};
use xgegen_runtime::{Key, Word};

/// egui does not tell the number pad from the keys that type the same.
pub fn key(key: egui::Key) -> Option<Key> {
    use egui::Key::*;
    let word = match key {
        Num0 | Num1 | Num2 | Num3 | Num4 | Num5 | Num6 | Num7 | Num8 | Num9 => &format!("num{}", key.name()),
        ShiftLeft => "lshift",
        ShiftRight => "rshift",
        ControlLeft => "lcontrol",
        ControlRight => "rcontrol",
        AltLeft => "lalt",
        AltRight => "ralt",
        SuperLeft => "lsystem",
        SuperRight => "rsystem",
        Backtick => "~",
        Minus => "-",
        Quote => "'",
        OpenBracket | CloseBracket | Semicolon | Comma | Period | Slash | Backslash | Equals => key.symbol_or_name(),
        _ => &key.name().to_lowercase(),
    };
    Key::from_word(word)
}

pub fn button(button: PointerButton) -> Option<Key> {
    match button {
        PointerButton::Primary => Some(Key::MouseLeft),
        PointerButton::Secondary => Some(Key::MouseRight),
        PointerButton::Middle => Some(Key::MouseMiddle),
        PointerButton::Extra1 | PointerButton::Extra2 => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_of_the_keyboard_but_the_number_pad_can_be_pressed() {
        let reached: Vec<_> = egui::Key::ALL.iter().copied().filter_map(key).collect();
        let keyboard =
            Key::ALL.iter().filter(|&&key| key < Key::MouseLeft && !(Key::Numpad0..=Key::Divide).contains(&key));
        assert_eq!(keyboard.filter(|key| !reached.contains(key)).collect::<Vec<_>>(), [&Key::A; 0]);
    }
}
