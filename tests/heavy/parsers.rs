//! The parsers that are our own take any text: arithmetic, input scripts, saves and demos.

use std::fs;
use std::process::ExitCode;
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::select;
use xgegen_runtime::interpreter::Bundle;
use xgegen_runtime::play::{self, Script};
use xgegen_runtime::{NoComponents, Word};

use super::cases::{NUMBERS, Splice, fixed, spliced};
use super::stages::{load_game, play, with_file};
use super::texts::{VARIABLE, WINDOW, dot, every_frame, game};
use crate::files::repository;

const ARITHMETIC: &[&str] =
    &["(", ")", ",", "+", "-", "*", "/", ".", "e", " ", "&#40;", "<!-- -->", "<![CDATA[+]]>", "é", "min(", "self."];
const SCRIPT: &str =
    "# Recorded with --seed 7 --frames 30\n0 press enter\n2 pointer 1.5 20\n3 axis pad1.x 0.5\n9 release enter\n";
const SCRIPT_WORDS: &[&str] =
    &["\n", "\r", " ", "#", "press ", "axis ", "none", "mouse.x", "mouse.left", "18446744073709551615"];
const SAVE: &str = "<kept>\n<object name='record' sprite='a'><variable name='best'>4</variable></object>\n</kept>";
const SAVE_WORDS: &[&str] =
    &["<", "/>", "'", "&#10;", "<kept>", "<object name='record'>", "<variable name='best'/>", "<!---->", "é"];

static CART: LazyLock<Bundle> = LazyLock::new(|| {
    let model = load_game(&repository().join("tests/command_line/cart.xml")).unwrap();
    Bundle { data: *model.data, program: *model.program }
});

fn arithmetic() -> impl Strategy<Value = String> {
    let leaf = prop_oneof![select(NUMBERS), select(&["self.v", "self.x", "a.v", "pi", "window.right"][..])];
    leaf.prop_map(str::to_owned).prop_recursive(5, 20, 2, |inner| {
        let of_one = select(&["", "-", "abs", "sgn", "floor", "round", "sin", "tan", "sqrt"][..]);
        let of_two = select(&["min", "max", "pow", "atan2", "hypot"][..]);
        prop_oneof![
            (inner.clone(), select(&["+", "-", "*", "/"][..]), inner.clone()).prop_map(|(a, sign, b)| a + sign + &b),
            (of_one, inner.clone()).prop_map(|(name, a)| format!("{name}({a})")),
            (of_two, inner.clone(), inner).prop_map(|(name, a, b)| format!("{name}({a}, {b})")),
        ]
    })
}

fn play_cart(option: &str, file: &std::path::Path) -> ExitCode {
    let options = ["--headless", "--frames", "30", option].map(Into::into).into_iter().chain([file.into()]);
    play::interpret::<NoComponents>(&CART, options.collect())
}

proptest! {
    #![proptest_config(fixed(1000))]

    #[test]
    fn arithmetic_is_refused_or_worked_out(
        value in arithmetic(),
        splices in prop::collection::vec(Splice::any(ARITHMETIC), 0..2),
    ) {
        let value = String::from_utf8_lossy_owned(spliced(&value, &splices));
        let timer = every_frame(&format!("<set variable='self.v'>{value}</set><inc variable='self.x'>{value}</inc>"));
        let text = game("", &dot("a", &format!("{VARIABLE}{timer}")));
        if let Ok(model) = with_file("game.xml", text, load_game) {
            prop_assert_eq!(play(&model, 5), Ok(()));
        }
    }

    #[test]
    fn a_script_is_refused_or_plays_and_reads_back(splices in prop::collection::vec(Splice::any(SCRIPT_WORDS), 1..4)) {
        with_file("script.txt", spliced(SCRIPT, &splices), |path| match Script::read(path) {
            Ok(script) => {
                assert_eq!(play_cart("--input", path), ExitCode::SUCCESS);
                fs::write(path, script.to_string()).unwrap();
                assert_eq!(Script::read(path).unwrap().inputs(), script.inputs());
            }
            Err(messages) => assert!(!messages.is_empty() && messages.iter().all(|it| it.contains("script.txt"))),
        });
    }

    #[test]
    fn a_save_never_keeps_a_game_from_playing(splices in prop::collection::vec(Splice::any(SAVE_WORDS), 1..4)) {
        with_file("kept.xml", spliced(SAVE, &splices), |path| {
            assert_eq!(play_cart("--save", path), ExitCode::SUCCESS);
            roxmltree::Document::parse(&fs::read_to_string(path).unwrap()).unwrap();
        });
    }
}

proptest! {
    #![proptest_config(fixed(300))]

    #[test]
    fn a_demo_is_refused_or_plays(
        [seed, frames] in [select(&NUMBERS[..19]), select(&NUMBERS[..19])],
        events in prop::collection::vec((any::<bool>(), select(&xgegen_runtime::Key::ALL[..4]), select(NUMBERS)), 0..3),
    ) {
        let event = |&(press, key, frame): &(bool, xgegen_runtime::Key, &str)| {
            let tag = if press { "press" } else { "release" };
            format!("<{tag} button='{}'>{frame}</{tag}>", key.word())
        };
        let inputs = "<inputs><input button='a'><demo /></input><input button='b'><push state='main' /></input></inputs>";
        let state = format!("<state name='main'>{inputs}{}</state>", every_frame("<demo />"));
        let demo = format!("<seed>{seed}</seed><frames>{frames}</frames>{}", String::from_iter(events.iter().map(event)));
        let text = format!("<game>{WINDOW}<states>{state}</states><demo>{demo}</demo></game>");
        if let Ok(model) = with_file("game.xml", text, load_game) {
            prop_assert_eq!(play(&model, 100), Ok(()));
        }
    }
}

#[test]
fn a_save_nested_without_end_is_set_aside() {
    with_file("kept.xml", "<kept>".repeat(1_000_000), |path| {
        assert_eq!(play_cart("--save", path), ExitCode::SUCCESS);
        assert!(path.with_added_extension("unreadable-1").exists());
    });
}
