//! A browser's keyboard events as keys.

use crate::{Key, Word};

/// The key of an event's `code` and `key`, with a space between.
pub fn named(names: &str) -> Option<Key> {
    let names = names.to_ascii_lowercase();
    let (place, meaning) = names.split_once(' ')?;
    // Games ask for letters by what is printed on the key, which depends on the keyboard's layout.
    if let [b'a'..=b'z'] = meaning.as_bytes() {
        return Key::from_word(meaning);
    }
    Some(match place {
        "shiftleft" => Key::LeftShift,
        "shiftright" => Key::RightShift,
        "controlleft" => Key::LeftControl,
        "controlright" => Key::RightControl,
        "altleft" => Key::LeftAlt,
        "altright" => Key::RightAlt,
        "metaleft" => Key::LeftSystem,
        "metaright" => Key::RightSystem,
        "contextmenu" => Key::Menu,
        "bracketleft" => Key::LeftBracket,
        "bracketright" => Key::RightBracket,
        "semicolon" => Key::Semicolon,
        "comma" => Key::Comma,
        "period" => Key::Period,
        "quote" => Key::Apostrophe,
        "slash" => Key::Slash,
        "backslash" => Key::Backslash,
        "equal" => Key::Equal,
        "minus" => Key::Minus,
        "backquote" => Key::Grave,
        _ => {
            let spellings = [("", ""), ("key", ""), ("arrow", ""), ("digit", "num"), ("numpad", "")];
            let ours = |(theirs, ours): (&str, &str)| Key::from_word(&[ours, place.strip_prefix(theirs)?].concat());
            return spellings.into_iter().find_map(ours);
        }
    })
}

/// The browser keeps its shortcuts, its function keys and Tab, unless the game has a use for them just now.
pub fn belongs_to_game(key: Key, is_shortcut: bool, binds: impl Fn(Key) -> bool) -> bool {
    const MODIFIERS: [Key; 6] =
        [Key::LeftControl, Key::RightControl, Key::LeftAlt, Key::RightAlt, Key::LeftSystem, Key::RightSystem];
    match key {
        _ if is_shortcut => binds(key) && MODIFIERS.into_iter().any(binds),
        _ if key == Key::Tab || (Key::F1..=Key::F15).contains(&key) => binds(key),
        _ => true,
    }
}
