//! One table of keys for every window library, since they all name a key much as we do.

use std::fmt::Debug;

use crate::Key::{self, *};
use crate::Word;

/// The names that are not ours in another spelling.
#[rustfmt::skip]
const SYNONYMS: &[(&str, Key)] = &[
    ("zero", Num0), ("one", Num1), ("two", Num2), ("three", Num3), ("four", Num4),
    ("five", Num5), ("six", Num6), ("seven", Num7), ("eight", Num8), ("nine", Num9),
    ("numpadadd", Add), ("numpadplus", Add), ("numpadsubtract", Subtract), ("numpadminus", Subtract),
    ("numpadmultiply", Multiply), ("numpaddivide", Divide), ("numpadenter", Enter), ("return", Enter),
    ("lctrl", LeftControl), ("leftsuper", LeftSystem), ("lgui", LeftSystem),
    ("rctrl", RightControl), ("rightsuper", RightSystem), ("rgui", RightSystem),
    ("lbracket", LeftBracket), ("rbracket", RightBracket), ("equals", Equal), ("hyphen", Minus),
    ("graveaccent", Grave), ("application", Menu), ("kbmenu", Menu),
];

/// Our key for a case of a library's enum of keys, such as `Kp0`, `KEY_KP_0` or `Numpad0`.
pub fn key_like(theirs: impl Debug) -> Option<Key> {
    let spelling = format!("{theirs:?}").to_lowercase();
    // miniquad has `Key0` for a digit, and raylib has `KEY_` before every name.
    let name = spelling.trim_start_matches("key_").replace("key", "num").replace("kp", "numpad").replace('_', "");
    let is_ours = |key: &&Key| key.word() == name || format!("{key:?}").eq_ignore_ascii_case(&name);
    let synonym = SYNONYMS.iter().find(|(synonym, _)| *synonym == name).map(|(_, key)| key);
    synonym.or_else(|| Key::ALL.iter().find(is_ours)).copied()
}

/// A letter goes by what is printed on its key, which depends on the keyboard's layout. Other keys go by their place.
pub fn key_at(place: impl Debug, printed: &str) -> Option<Key> {
    match printed.to_ascii_lowercase().as_str() {
        letter if matches!(letter.as_bytes(), [b'a'..=b'z']) => Key::from_word(letter),
        _ => key_like(place),
    }
}

/// Our key for a mouse button that a library calls `Left`, `Right` or `Middle`.
pub fn button_like(theirs: impl Debug) -> Option<Key> {
    key_like(format_args!("Mouse{theirs:?}"))
}
