//! The one place where an author's name becomes a Rust identifier.

use heck::{ToSnakeCase, ToUpperCamelCase};
use proc_macro2::Ident;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Case {
    /// Functions, fields and modules.
    Snake,
    /// Types and variants.
    Camel,
    /// Constants, which only games have.
    #[cfg(feature = "games")]
    Shouty,
}

/// Clippy refuses a variable of such a name.
pub const PLACEHOLDERS: [&str; 3] = ["baz", "foo", "quux"];

const SIGNS: [(char, &str); 8] = [
    ('#', "sharp"),
    ('+', "plus"),
    ('-', "minus"),
    ('*', "star"),
    ('/', "slash"),
    ('<', "less"),
    ('=', "equals"),
    ('>', "greater"),
];

/// Any name at all gives a legal identifier. Different names may give the same one.
pub fn identifier(name: &str, case: Case) -> Ident {
    let word = spelling(name, case);
    let site = proc_macro2::Span::call_site();
    let is_keyword = word == "gen" || syn::parse_str::<Ident>(&word).is_err();
    if is_keyword { Ident::new_raw(&word, site) } else { Ident::new(&word, site) }
}

/// The letters of a name's identifier, without the `r#` that a keyword takes.
pub fn spelling(name: &str, case: Case) -> String {
    let name = with_signs_in_words(&normalised(name.to_owned()));
    let cased = match case {
        Case::Snake => name.to_snake_case(),
        Case::Camel => name.to_upper_camel_case(),
        // A few letters have no capital.
        #[cfg(feature = "games")]
        Case::Shouty => heck::ToShoutySnakeCase::to_shouty_snake_case(name.as_str()).replace(char::is_lowercase, "X"),
    };
    // A change of case can leave a mark, at which a second change would split the word.
    let is_kept = |letter: char| letter == '_' || letter.is_alphanumeric() && unicode_ident::is_xid_continue(letter);
    let mut word = normalised(cased);
    word.retain(is_kept);
    if !word.starts_with(unicode_ident::is_xid_start) || case == Case::Camel && word.starts_with(char::is_lowercase) {
        return spelling(&format!("n {}", word.trim_start_matches('_')), case);
    }
    if matches!(word.as_str(), "self" | "Self" | "super" | "crate") {
        word.push('_');
    }
    word
}

/// Signs that end a word are what tells `C#` from `C`, or `+` from `-`. Those within a word only divide it.
fn with_signs_in_words(name: &str) -> String {
    let word_for = |letter| SIGNS.iter().find(|&&(sign, _)| sign == letter).map(|&(_, word)| word);
    let words = name.split(' ').flat_map(|word| {
        let (stem, signs) = word.split_at(word.trim_end_matches(|letter| word_for(letter).is_some()).len());
        std::iter::once(stem).chain(signs.chars().filter_map(word_for))
    });
    words.collect::<Vec<_>>().join(" ")
}

/// Rust takes the several ways to write one letter for the same, and warns of ligatures and the like.
fn normalised(name: String) -> String {
    if name.is_ascii() { name } else { name.nfkc().collect() }
}

/// Whether Windows takes a file of this lower-case name for a device, whatever its ending.
pub fn is_device(stem: &str) -> bool {
    matches!(
        stem.as_bytes(),
        b"aux" | b"con" | b"nul" | b"prn" | [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']
    )
}

/// A name for a crate, which rustc links only if it is ASCII.
pub struct Ascii {
    /// Without accents, and with a space for any other character that ASCII lacks.
    pub letters: String,
    /// If there were such characters, a hash that tells the name from others.
    pub mark: Option<String>,
}

impl Ascii {
    pub fn new(name: &str) -> Self {
        let plain: String = name.nfkd().filter(|&letter| !is_combining_mark(letter)).collect();
        // FNV-1a, since the standard library's hash may change. Systems differ in how they compose a file's name.
        let step = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        let hash = name.nfc().collect::<String>().bytes().fold(0x811c_9dc5, step);
        let letters = plain.replace(|letter: char| !letter.is_ascii(), " ");
        Self { letters, mark: (!plain.is_ascii()).then(|| format!("{hash:08x}")) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn awkward_names_are_legal() {
        let cases = [
            ("type", Case::Snake, "r#type"),
            ("gen", Case::Snake, "r#gen"),
            ("self", Case::Snake, "self_"),
            ("self", Case::Camel, "Self_"),
            ("ball.radius", Case::Shouty, "BALL_RADIUS"),
            ("1up", Case::Snake, "n_1up"),
            ("()", Case::Shouty, "N"),
            ("*/", Case::Shouty, "STAR_SLASH"),
            ("C#", Case::Shouty, "C_SHARP"),
            ("dial - up-left", Case::Snake, "dial_minus_up_left"),
            ("größe", Case::Snake, "größe"),
            ("1ª ﬁn", Case::Shouty, "N_1A_FIN"),
            ("\u{212b}", Case::Shouty, "\u{c5}"),
            ("e\u{301}", Case::Snake, "\u{e9}"),
            ("ĸ", Case::Shouty, "X"),
            ("ĸ", Case::Camel, "Nĸ"),
        ];
        for (name, case, expected) in cases {
            assert_eq!(identifier(name, case).to_string(), expected);
        }
    }
}
