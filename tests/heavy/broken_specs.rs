//! Whatever is done to one of our specs, it is refused with a message, or else it is generated.

use std::fs;
use std::path::PathBuf;
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use xgegen::spec::Host;

use super::cases::{NUMBERS, Splice, fixed, spliced};
use super::stages::{generate_spec, with_file};
use crate::files::{files_in, repository};

const YAML: &[&str] = &[
    ":", ": ", "- ", "\n", "  ", "\t", "{", "}", "[", "]", ",", "&a ", "*a", "<<: ", "!", "? ", "|", "\"", "#", "---\n",
];

/// Words that mean something to Rust, to the generated code or to the spec.
const WORDS: &[&str] = &[
    "self",
    "Self",
    "crate",
    "type",
    "fn",
    "_",
    "r#x",
    "Option",
    "Entities",
    "cx",
    "é",
    "~",
    "null",
    "''",
    "'a b'",
    "'&str'",
    "'&mut f32'",
    "'[u8; 2]'",
    "'(i32,)'",
    "'fn()'",
    "'impl X'",
    "'T&'",
    "'|| 1'",
    "'{ 1 }'",
    "'m!()'",
    "'\"*/\"'",
    "bool",
    "u8",
    "f64",
    "true",
    "requires",
    "inherits",
    "defaults",
    "state",
    "parameters",
    "messages",
    "Tick",
];

static SPECS: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    let folders = ["games", "tests/specs/fixtures", "tests/command_line"].map(|folder| repository().join(folder));
    let is_spec = |file: &PathBuf| file.extension().is_some_and(|ending| ending == "yaml");
    folders.iter().flat_map(|folder| files_in(folder)).filter(is_spec).collect()
});

fn hosts() -> impl Strategy<Value = Host> {
    select(&[Host::Game, Host::Program][..])
}

proptest! {
    #![proptest_config(fixed(1000))]

    #[test]
    fn a_spec_with_changed_words(
        spec in select(&SPECS[..]),
        host in hosts(),
        changes in prop::collection::vec(any::<(Index, Index, bool)>(), 1..3),
    ) {
        let mut text = fs::read_to_string(spec).unwrap();
        for (old, new, everywhere) in changes {
            let lines = text.lines().filter(|line| !line.trim_start().starts_with('#'));
            let words = lines.flat_map(|line| line.split(|letter: char| !letter.is_alphanumeric() && letter != '_'));
            let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
            let (old, new) = (*old.get(&words), *new.get(&[&words, WORDS, NUMBERS].concat()));
            let at = text.substr_range(old).unwrap().start;
            text = if everywhere { text.replace(old, new) } else { [&text[..at], new, &text[at + old.len()..]].concat() };
        }
        with_file("spec.yaml", text, |path| generate_spec(path, host)).ok();
    }

    #[test]
    fn a_spec_with_changed_bytes(
        spec in select(&SPECS[..]),
        host in hosts(),
        splices in prop::collection::vec(Splice::any(YAML), 1..4),
    ) {
        let bytes = spliced(&fs::read_to_string(spec).unwrap(), &splices);
        with_file("spec.yaml", bytes, |path| generate_spec(path, host)).ok();
    }
}
