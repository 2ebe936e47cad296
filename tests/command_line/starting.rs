//! `xgegen new`

use super::{Desk, Ran};
use crate::files::files_in;

#[test]
fn a_new_game_can_be_played_lost_and_begun_again() {
    let desk = Desk::new();
    desk.xgegen("new stars").ends(0).says("wrote stars.xml").says("xgegen run stars.xml");
    assert_eq!(desk.read("xgedef.xsd"), desk.xgegen("schema").out);
    assert_eq!(desk.xgegen("check stars").ends(0).messages, "");
    let report = desk.xgegen("simulate stars --seeds 4 --frames 3000").ends(0).out;
    assert!(report.contains("3 of 3 states") && report.contains("rules fired (100%)"), "{report}");

    // In its corner the basket meets about one star in eight.
    desk.write("keys", "0 press space\n1 release space\n1 press left\n1500 press enter\n");
    let after = |frames| desk.xgegen(&format!("run stars --headless --seed 1 --input keys --dump --frames {frames}"));
    for (frames, state, lives) in [(1500, "over", 0.0), (1501, "playing", 3.0)] {
        let world = after(frames).json();
        assert_eq!(world["state"], state);
        assert_eq!(world["objects"]["playing.basket"]["variables"]["lives"], lives);
    }
}

#[test]
fn components_come_with_all_their_handlers() {
    let desk = Desk::new();
    desk.xgegen("new games/stars.xml --components").ends(0).says("score.rs");
    assert!(desk.path("games/xgedef.xsd").is_file());
    assert_eq!(desk.xgegen("check stars").ends(0).messages, "");
    assert_eq!(desk.xgegen("describe stars").json()["entities"]["Basket"]["components"][0], "Score");
    assert!(!desk.xgegen("generate stars -o out").ends(0).messages.contains("fill in"));
}

#[test]
fn nothing_is_overwritten_or_left_half_written() {
    for (file, message) in [
        ("stars.xml", "stars.xml is there already"),
        ("stars.yaml", "stars.yaml is there already"),
        ("stars/score.rs", "score.rs is there already"),
        ("stars", "cannot write stars"),
    ] {
        let desk = Desk::new();
        desk.write(file, "mine");
        let before = files_in(&desk.path(""));
        desk.xgegen("new stars --components").ends(1).says(message);
        assert_eq!((desk.read(file).as_str(), files_in(&desk.path(""))), ("mine", before));
    }
    let desk = Desk::new();
    desk.write("xgedef.xsd", "mine");
    desk.xgegen("new stars").ends(0);
    assert_eq!(desk.read("xgedef.xsd"), "mine");
    for nameless in [".", "..", "games/", ".xml"] {
        desk.xgegen(&format!("new {nameless}")).ends(2).says("does not end with a name");
    }
}

#[test]
#[cfg(unix)]
fn any_name_stays_text() {
    let desk = Desk::new();
    for name in ["\"><!-- & ]]> it's", "{{ 1 + 1 }} {% if %} $(x)", "蛇 v1.2", "-two\nlines\u{1b}"] {
        let named = |call| Ran::from(desk.command(env!("CARGO_BIN_EXE_xgegen"), call).arg(name).output().unwrap());
        let advice = named("new --components --").ends(0).messages;
        let words = shlex::split(advice.split_once("to play it:").unwrap().1).unwrap();
        assert_eq!(words.last().unwrap(), &format!("{name}.xml"));
        assert_eq!(named("check --").ends(0).messages, "");
        assert_eq!(named("describe --").json()["game"]["window"]["title"], name.replace(char::is_control, " "));
    }
}
