//! The play options, headless.

use std::process::Stdio;

use serde_json::json;

use super::{Desk, Ran};

const HONK_TWICE: &str = "0 press enter\n1 press space\n2 release space\n3 press space\n";

#[test]
fn a_script_is_played_frame_by_frame() {
    let desk = Desk::new();
    let world = desk.xgegen("run --headless cart.xml --input drive.txt --frames 20 --dump").json();
    assert_eq!([&world["frame"], &world["state"], &world["scene"]], [&json!(20), &json!("playing"), &json!(null)]);
    let cart = &world["objects"]["playing.cart"];
    assert_eq!([&cart["in_play"], &cart["x"], &cart["vx"]], [&json!(true), &json!(60.0), &json!(0.0)]);

    desk.write("aim.txt", "0 press enter\n1 pointer 150 50\n2 pointer 500 50\n");
    let world = desk.xgegen("run cart.xml --headless --input aim.txt --dump").json();
    assert_eq!([&world["frame"], &world["objects"]["playing.cart"]["x"]], [&json!(3), &json!(145.0)]);
}

#[test]
fn a_scripts_mistakes_have_positions() {
    let desk = Desk::new();
    desk.write("bad.txt", "0 press return\n\n4 jump\n");
    let ran = desk.xgegen("run cart.xml --headless --input bad.txt --record copy.txt").ends(1);
    ran.says("bad.txt:1:9: `return` is not a key").says("bad.txt:3:3: `jump` is not");
    assert!(!desk.path("copy.txt").exists());
}

#[test]
fn a_screenshot_is_the_last_frame() {
    let desk = Desk::new();
    desk.xgegen("run cart.xml --headless --input drive.txt --screenshot last.png").ends(0);
    let picture = image::open(desk.path("last.png")).unwrap().into_rgb8();
    assert_eq!(picture.dimensions(), (200, 100));
    let (navy, orange) = ([0, 0, 128], [255, 128, 0]);
    assert_eq!([59, 60, 69, 70].map(|x| picture[(x, 45)].0), [navy, orange, orange, navy]);
}

#[test]
fn a_recording_replays_with_its_seed() {
    let desk = Desk::new();
    let played = desk.xgegen("run cart.xml --headless --bot --frames 3000 --record bot.txt --dump").json();
    assert_eq!(desk.xgegen("run cart.xml --headless --input bot.txt --dump").json(), played);
    assert!(desk.read("bot.txt").contains(" pointer "));
}

#[test]
fn the_bot_mostly_plays() {
    let desk = Desk::new();
    for seed in 1..=4 {
        let call = format!("run cart.xml --headless --bot --frames 50000 --seed {seed} --dump");
        let world = desk.xgegen(&call).json();
        let frames_in_play = world["objects"]["playing.clock"]["x"].as_f64().unwrap();
        assert!((45_000.0..49_950.0).contains(&frames_in_play), "{frames_in_play}");
        assert_eq!(desk.xgegen(&call).json(), world);
    }
}

#[test]
fn kept_values_last_between_runs_only_when_asked() {
    let desk = Desk::new();
    desk.write("honk.txt", HONK_TWICE);
    let best = |options: &str| {
        let world = desk.xgegen(&format!("run cart.xml --headless --input honk.txt --dump {options}")).json();
        world["objects"]["record"]["variables"]["best"].as_f64().unwrap()
    };
    assert_eq!(["--save new/kept.xml", "--save new/kept.xml", "", ""].map(best), [2.0, 4.0, 2.0, 2.0]);
    let expected = r#"<?xml version="1.0" encoding="UTF-8"?>
<kept>
  <object name="record">
    <variable name="best">4</variable>
  </object>
</kept>
"#;
    assert_eq!(desk.read("new/kept.xml"), expected);
    assert!(!desk.path("data").exists());
}

#[test]
fn a_damaged_save_is_never_overwritten() {
    let desk = Desk::new();
    let play = || desk.xgegen("run cart.xml --headless --frames 1 --save kept.xml").ends(0);
    for (count, damaged) in [(1, "<kept><obj"), (2, "<game />")] {
        desk.write("kept.xml", damaged);
        play().says("cannot read kept.xml");
        assert_eq!(desk.read(&format!("kept.xml.unreadable-{count}")), damaged);
    }
    desk.edit("kept.xml", ">0<", ">NaN<");
    play().says("kept.xml:4:5: `NaN` is not a number");
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let desk = Desk::new();
    let mut command = desk.command(env!("CARGO_BIN_EXE_xgegen"), "run cart.xml --headless --trace --frames 9999999999");
    let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    process.stdout.take();
    assert_eq!(Ran::from(process.wait_with_output().unwrap()).ends(0).messages, "");
}

#[cfg(target_os = "linux")]
#[test]
fn no_sound_is_a_warning_and_no_display_is_an_error() {
    Desk::new().xgegen("run cart.xml").ends(1).says("warning: playing without sound").says("use --headless");
}

#[test]
fn a_runaway_game_is_stopped_and_its_input_is_kept() {
    let desk = Desk::new();
    desk.edit("cart.xml", "<pop />", "<push state=\"paused\" />");
    let ran = desk.xgegen("run cart.xml --headless --bot --frames 100000000 --record seen.txt").ends(1);
    let stopped = ran.says("`paused` is pushed but never popped").messages;
    assert_eq!(desk.xgegen("run cart.xml --headless --input seen.txt").ends(1).messages, stopped);
}

/// Plays a game of one moving `mite` with some parts, which has to be stopped with some words.
fn assert_is_stopped(parts: &str, words: &str) {
    let desk = Desk::new();
    let window = "<window name='mites'><width>200</width><height>200</height></window>";
    let body = "<sprite><circle><radius>4</radius></circle></sprite><position><x>9</x><y>9</y></position>";
    let mite = format!("<object name='mite'>{body}<velocity><x>1</x></velocity>{parts}</object>");
    let states = format!("<states><state name='main'><objects>{mite}</objects></state></states>");
    desk.write("mites.xml", &format!("<game>{window}{states}</game>"));
    desk.xgegen("run mites.xml --headless --frames 100").ends(1).says(words);
}

#[test]
fn a_heap_that_grows_without_end_is_stopped() {
    let breeds = "<spawn object='mite' />".repeat(59);
    let timers = format!("<timers><timer><every>0.01</every>{breeds}</timer></timers>");
    assert_is_stopped(&format!("<collisions><collision /></collisions>{timers}"), "lie on one another");
}

#[test]
fn actions_that_double_at_each_step_are_stopped() {
    let twice = |next| format!("<trigger action='a{next}' />").repeat(2);
    let actions: String = (0..60).map(|step| format!("<action name='a{step}'>{}</action>", twice(step + 1))).collect();
    let timers = format!("<timers><timer><after>0</after>{}</timer></timers>", twice(0));
    assert_is_stopped(&format!("<actions>{actions}<action name='a60' /></actions>{timers}"), "set one another off");
}
