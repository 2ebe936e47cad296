//! A game with Rust handlers, through every command. Its programs are compiled once, so this is one test.

use std::env::consts::EXE_SUFFIX;

use serde_json::{Value, json};

use super::Desk;

/// A key in each frame: plant, shake, look, plant, water, shake, reset the oak, reset all.
const KEYS: [&str; 8] = ["p", "s", "l", "p", "w", "s", "o", "r"];

#[test]
fn components_work_through_run_compare_and_simulate() {
    let desk = Desk::new();
    plant_orchard(&desk);
    let taps = KEYS.iter().enumerate().map(|(frame, key)| format!("{frame} press {key}\n{frame} release {key}\n"));
    desk.write("keys.txt", &taps.collect::<String>());

    run_shows_the_state_of_each_component(&desk);
    #[cfg(unix)]
    super::signals::Request::Kill.leaves_a_recording(&desk, desk.command(env!("CARGO_BIN_EXE_xgegen"), "run orchard"));
    simulate_reaches_the_handlers(&desk);
    compare_catches_a_difference_in_a_component(&desk);
}

pub fn plant_orchard(desk: &Desk) {
    desk.write("orchard.xml", include_str!("orchard.xml"));
    desk.write("orchard.yaml", include_str!("orchard.yaml"));
    desk.write("orchard/age.rs", include_str!("orchard/age.rs"));
    desk.write("orchard/crop.rs", include_str!("orchard/crop.rs"));
}

fn run_shows_the_state_of_each_component(desk: &Desk) {
    let after = |frames: u32| {
        let world =
            desk.xgegen(&format!("run orchard.xml --headless --input keys.txt --frames {frames} --dump")).json();
        world["objects"].clone()
    };
    let field = |objects: &Value, names: &[&str], field: &str| -> Vec<_> {
        names.iter().map(|name| objects[format!("main.{name}")]["components"][field].as_f64()).collect()
    };

    let shaken = after(4);
    let trees = ["oak", "row.1", "row.2", "sapling.1", "sapling.2"];
    assert_eq!(field(&shaken, &trees, "Crop.left"), [6.0, 16.0, 16.0, 2.0, 6.0].map(Some));
    assert_eq!(field(&shaken, &trees, "Age.frames"), [4.0, 4.0, 4.0, 4.0, 1.0].map(Some));
    assert_eq!(shaken["main.basket"]["variables"], json!({"bare": 0.0, "seen": 6.0}));

    // The first sapling is bare and gone, and the second keeps its own state.
    let watered = after(6);
    assert_eq!(field(&watered, &trees, "Crop.left"), [Some(2.0), Some(3.0), Some(3.0), None, Some(2.0)]);
    assert_eq!(field(&watered, &["oak", "sapling.2"], "Age.frames"), [106.0, 3.0].map(Some));
    assert_eq!(watered["main.basket"]["variables"]["bare"], 1.0);

    let oak_reset = after(7);
    assert_eq!(field(&oak_reset, &["oak", "row.1"], "Crop.left"), [10.0, 3.0].map(Some));
    assert_eq!(field(&oak_reset, &["oak", "row.1"], "Age.frames"), [1.0, 7.0].map(Some));

    assert_eq!(field(&after(8), &trees, "Crop.left"), [Some(10.0), Some(20.0), Some(20.0), None, None]);
}

fn simulate_reaches_the_handlers(desk: &Desk) {
    // Only a handler sends `Bare`, so its action would otherwise never fire.
    let out = desk.xgegen("simulate orchard.xml --seeds 4 --frames 2000 --threads 2").ends(0).out;
    assert!(out.contains("rules fired (100%)"), "{out}");
}

fn compare_catches_a_difference_in_a_component(desk: &Desk) {
    desk.xgegen(&format!("build orchard.xml -o bin/orchard{EXE_SUFFIX}")).ends(0);
    let compare = |options: &str| desk.xgegen(&format!("compare orchard.xml --binary bin/orchard --seeds 2 {options}"));
    compare("--frames 2000").ends(0);
    compare("--input keys.txt --frames 20").ends(0);

    // The XML cannot read a `Vec`, so nothing else in the world differs.
    desk.edit("orchard/age.rs", "push(1)", "push(2)");
    let found = compare("--input keys.txt").ends(1).out;
    assert!(
        found.starts_with("orchard, frame 2, main.oak.components.Age.rings: interpreted [2], generated [1]\n"),
        "{found}"
    );
}
