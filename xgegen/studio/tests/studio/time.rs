//! Playing, stepping, editing and going back.

use eframe::egui::{Key, Modifiers};

use crate::bench::Bench;

#[test]
fn it_steps_both_ways_and_resets() {
    let mut bench = Bench::paused_at(0);
    bench.click("Step");
    bench.click("Step");
    bench.harness.key_press_modifiers(Modifiers::COMMAND, Key::Period);
    bench.settle();
    assert_eq!((bench.frame(), bench.x_of("main.puck")), (3, 16.0));
    assert!(bench.shows("frame 3"));
    bench.click("Back");
    assert_eq!((bench.frame(), bench.x_of("main.puck")), (2, 14.0));
    bench.click("Reset");
    assert_eq!((bench.sight().timeline, bench.x_of("main.puck")), ((0, 0), 10.0));
}

#[test]
fn a_value_can_be_set_while_it_plays_and_a_pause_stops_it() {
    let mut bench = Bench::paused_at(0);
    bench.click("lift");
    bench.press("Play");
    bench.type_into("main.lift.x", "77");
    bench.until("the edit", |bench| bench.x_of("main.lift") == 77.0 && bench.frame() > 5);
    bench.click("Pause");
    let paused_at = bench.frame();
    bench.enter("main.lift.clicks", "9");
    assert_eq!((bench.frame(), bench.value("main.lift.clicks")), (paused_at, 9.0));
}

#[test]
fn it_goes_back_to_any_frame_and_plays_on_from_there() {
    let mut bench = Bench::paused_at(100);
    bench.click("puck");
    assert_eq!((bench.value("main.puck.x"), bench.value("main.puck.knocks")), (132.0, 1.0));
    for frame in [0, 29, 30, 31, 80, 47] {
        bench.go_to(frame);
        assert_eq!((bench.value("main.puck.x"), bench.value("main.puck.knocks")), (10.0 + 2.0 * frame as f64, 0.0));
    }
    assert_eq!(bench.sight().timeline, (0, 100));

    bench.enter("main.puck.vx", "-3");
    bench.click("Step");
    bench.enter("main.puck.vx", "5");
    bench.click("Step");
    assert_eq!(bench.sight().timeline, (0, 49));
    for (frame, x) in [(46, 102.0), (48, 101.0), (49, 106.0), (47, 104.0)] {
        bench.go_to(frame);
        assert_eq!(bench.value("main.puck.x"), x);
    }
}

#[test]
fn the_timeline_keeps_two_minutes() {
    let mut bench = Bench::paused_at(10_000);
    let (first, last) = bench.sight().timeline;
    assert!((7200..7260).contains(&(last - first)), "it has {first} to {last}");
    bench.go_to(first);
    // It left the wall at x = 171, after 80.5 frames.
    assert_eq!(bench.x_of("main.puck"), 171.0 - 2.0 * (first as f32 - 80.5));
}

#[test]
fn a_key_counts_for_as_long_as_it_is_really_down() {
    let mut bench = Bench::paused_at(0);
    bench.harness.key_down(Key::ArrowRight);
    (0..3).for_each(|_| bench.click("Step"));
    bench.harness.key_up(Key::ArrowRight);
    bench.click("Step");
    assert_eq!(bench.x_of("main.lift"), 3.0);

    // The key was down in frame 1, but no longer is.
    bench.go_to(1);
    bench.press("Play");
    bench.until("play to go on", |bench| bench.frame() > 6);
    assert_eq!(bench.x_of("main.lift"), 1.0);
}

#[test]
fn the_pointer_reaches_a_game_that_wants_it_and_typing_does_not() {
    let mut bench = Bench::paused_at(0);
    bench.click("lift");
    bench.press("Play");
    bench.press("Search");
    bench.harness.key_press(Key::Space);
    bench.click_at(bench.on_screen(100.0, 20.0));
    bench.until("the click", |bench| bench.value("main.lift.clicks") == 1.0);
    assert!(bench.sight().covered.is_empty() && bench.shows("drift.xml:28"));
    bench.harness.key_press(Key::Space);
    bench.until_shown("covered state");
}

#[test]
fn a_state_can_be_entered() {
    let mut bench = Bench::paused_at(5);
    bench.control("over").hover();
    bench.settle();
    bench.click("Enter over");
    assert!(bench.has_row("curtain") && !bench.has_row("puck"));
}
