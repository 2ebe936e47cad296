//! Opening, saving and settings.

use std::fs;

use eframe::egui::vec2;
use egui_kittest::kittest::NodeT;

use crate::bench::{Bench, DRIFT};

#[test]
fn a_save_is_picked_up_and_a_broken_one_leaves_the_game_running() {
    let mut bench = Bench::paused_at(20);
    bench.save("drift.xml", &DRIFT.replace("object=\"wall\"", "object=\"wal\""));
    bench.until_shown("did you mean `wall`?");
    assert!(bench.shows("drift.xml:21:"));
    bench.click("Step");
    assert_eq!(bench.x_of("main.puck"), 52.0);

    bench.save("drift.xml", &DRIFT.replace("<x>181</x>", "<x>150</x>"));
    bench.until("the wall to move", |bench| bench.x_of("main.wall") == 150.0);
    assert_eq!((bench.frame(), bench.x_of("main.puck")), (21, 52.0));
    assert!(!bench.shows("error"));

    bench.go_to(5);
    assert_eq!((bench.x_of("main.puck"), bench.x_of("main.wall")), (20.0, 150.0), "the past has the edit too");
}

#[test]
fn an_edit_can_change_the_size_of_the_picture() {
    let mut bench = Bench::paused_at(3);
    bench.click("100%");
    bench.save("drift.xml", &DRIFT.replace("<height>100</height></window>", "<height>150</height></window>"));
    bench.until("a taller picture", |bench| bench.picture().size() == vec2(200.0, 150.0));
    bench.click("Back");
    assert_eq!(bench.picture().size(), vec2(200.0, 150.0));
}

#[test]
fn a_file_that_is_missing_or_broken_starts_once_it_is_right() {
    let mut bench = Bench::new();
    bench.open("later.xml", 4);
    assert!(bench.shows("cannot read"));
    bench.save("later.xml", "<game>");
    bench.until_shown("later.xml:1:");
    bench.save("later.xml", DRIFT);
    bench.until("the game", |bench| bench.frame() == 4);
    assert!(!bench.shows("error"));
}

#[test]
fn a_game_starts_once_its_missing_asset_comes() {
    let mut bench = Bench::new();
    let (before, after) = DRIFT.split_once("<sprite>").unwrap();
    let after = after.split_once("</sprite>").unwrap().1;
    bench.save("later.xml", &format!("{before}<sprite><svg><path>art/dot.svg</path></svg></sprite>{after}"));
    bench.open("later.xml", 4);
    assert!(bench.shows("there is no file"));
    fs::create_dir(bench.path("art")).unwrap();
    bench.save(
        "art/dot.svg",
        "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><rect width='9' height='9' /></svg>",
    );
    bench.until("the game", |bench| bench.frame() == 4);
}

#[test]
fn settings_and_recent_files_are_remembered() {
    let mut bench = Bench::paused_at(0);
    let default_sound = format!("Sound: {}", xgegen_runtime::play::backends::AUDIO[0].0);
    ["Hitboxes", "100%", "Settings", &default_sound].into_iter().for_each(|control| bench.click(control));

    let mut bench = bench.restart();
    bench.press("drift.xml");
    bench.until("the game to play", |bench| bench.frame() > 0);
    bench.press("Settings");
    let is_on = |control| bench.control(control).accesskit_node().toggled() == Some(true.into());
    assert_eq!(["Hitboxes", "Touches", &default_sound, "Sound: none"].map(is_on), [true, false, true, false]);
    assert_eq!(bench.picture().size(), vec2(200.0, 100.0));
}

#[test]
fn broken_settings_are_reported() {
    let bench = Bench::new();
    fs::write(bench.path("settings.toml"), "zoom = 'a lot'").unwrap();
    let mut bench = bench.restart();
    bench.until_shown("cannot read the settings");
    assert!(bench.shows("Open a game…"));
}
