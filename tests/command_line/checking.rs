//! What `xgegen check` says beyond the mistakes, and its JSON.

use serde_json::{Value, json};

use super::{Desk, Ran};
use crate::files::{games_in, repository};

const UNUSED: &str = include_str!("unused.xml");

/// Each message as `LINE: MESSAGE`.
fn warnings(desk: &Desk) -> Vec<String> {
    let messages = desk.xgegen("check unused --format json").json();
    messages
        .as_array()
        .unwrap()
        .iter()
        .map(|it| format!("{}: {}", it["line"], it["message"].as_str().unwrap()))
        .collect()
}

#[test]
fn check_warns_of_what_never_comes_into_play() {
    let desk = Desk::new();
    desk.write("unused.xml", UNUSED);
    let expected = [
        "8: the sound `idle_sound` is never played",
        "9: the sound `idle_but_silenced` is never played",
        "28: the kit piece `idle_piece` is never used",
        "39: the action `idle_action` is never triggered",
        "40: the action `idle_in_one` is never triggered",
        "61: the state `idle_state` can never be reached",
        "62: the state `idle_beyond` can never be reached",
    ];
    assert_eq!(warnings(&desk), expected);
    desk.xgegen("check unused").ends(0).says("warning: the sound `idle_sound` is never played").says("unused.xml:8:5");
    assert_eq!(desk.xgegen("run unused --headless --frames 1").ends(0).messages, "");

    desk.write("unused.yaml", "messages: { Poke: }");
    desk.write("unused/shared.rs", "use crate::names::{actions::IDLE_ACTION, sounds::IDLE_SOUND};");
    desk.edit("unused.xml", "<action name=\"idle_in_one\">", "<action name=\"idle_in_one\" message=\"Poke\">");
    assert_eq!(warnings(&desk), [1, 2, 5, 6].map(|kept| expected[kept]));
}

#[test]
fn check_warns_of_a_class_that_nothing_has() {
    let desk = Desk::new();
    let rule = "<collisions><collision class=\"ghost\"><die /></collision></collisions>";
    desk.write("unused.xml", &UNUSED.replace("<object name=\"taken\">", &format!("<object name=\"taken\">{rule}")));
    assert!(warnings(&desk).contains(&"35: no object has the class `ghost`".to_owned()));
}

#[test]
fn our_games_have_no_warning() {
    let mut check = Desk::new().command(env!("CARGO_BIN_EXE_xgegen"), "check");
    check.current_dir(repository()).args(games_in(&repository().join("games")));
    assert_eq!(Ran::from(check.output().unwrap()).ends(0).messages, "");
}

#[test]
fn json_holds_the_messages_of_every_file() {
    let desk = Desk::new();
    assert_eq!(desk.xgegen("check cart.xml --format json").json(), json!([]));

    let window = "<window name=\"w\"><width>9</width><height>9</height></window>";
    let states = "<state name=\"été\"><music sond=\"a\" /></state>\n<state name=\"été\" />";
    desk.write("bad.xml", &format!("<game>{window}<states>\n{states}</states></game>"));
    let ran = desk.xgegen("check absent.xml bad.xml cart.xml --format json").ends(1);
    assert_eq!(ran.messages, "");
    let [absent, misspelt, twice]: [Value; 3] = serde_json::from_str(&ran.out).unwrap();
    assert_eq!([&absent["file"], &absent["line"]], [&json!("absent.xml"), &Value::Null]);
    let expected = json!({
        "file": "bad.xml", "line": 2, "column": 26, "end_line": 2, "end_column": 30, "severity": "error",
        "message": "`<music>` has no attribute `sond`", "help": "did you mean `sound`?", "related": null,
    });
    assert_eq!(misspelt, expected);
    assert_eq!([&twice["line"], &twice["related"]["line"], &twice["related"]["column"]], [3, 2, 14]);
}
