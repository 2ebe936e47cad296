//! `xgegen simulate`

use super::Desk;

/// All but the last line, which gives the speed.
fn findings(out: &str) -> &str {
    let (findings, speed) = out.trim_end().rsplit_once('\n').unwrap();
    assert!(speed.contains(" frames per second on "), "{speed}");
    findings
}

#[test]
fn the_number_of_threads_changes_no_result() {
    let desk = Desk::new();
    let on =
        |threads: u32| desk.xgegen(&format!("simulate cart.xml --seeds 7 --frames 40 --threads {threads}")).ends(0).out;
    let alone = on(1);
    assert!(alone.starts_with("cart: 7 games, 280 frames\n"), "{alone}");
    for threads in [2, 3, 50] {
        assert_eq!(findings(&on(threads)), findings(&alone));
    }
}

#[test]
fn what_cannot_be_reached_is_named() {
    let desk = Desk::new();
    desk.edit("cart.xml", "<input button=\"p\"><push state=\"paused\" /></input>", "");
    let out = desk.xgegen("simulate cart.xml --seeds 3 --frames 2000").ends(0).out;
    for expected in ["2 of 3 states and scenes reached", "paused   never reached", "in 3 games, first with seed 1"] {
        assert!(out.contains(expected), "{out}");
    }
    let unfired: Vec<_> = out.lines().filter(|line| line.contains("never fired")).collect();
    assert!(matches!(unfired[..], [only] if only.starts_with("  cart.xml:49: ")), "{out}");
}

#[test]
fn it_plays_the_game_that_run_plays() {
    let desk = Desk::new();
    let world = desk.xgegen("run cart.xml --headless --bot --seed 1 --frames 1000 --dump").json();
    // The clock moves in each frame whose input leaves the game in play.
    let in_play = world["objects"]["playing.clock"]["x"].as_f64().unwrap() - f64::from(world["state"] == "playing");
    let out = desk.xgegen("simulate cart.xml --seeds 1 --frames 1000").ends(0).out;
    assert!(out.contains(&format!("playing  {:5.1}% of the frames", in_play / 10.0)), "{in_play} in:\n{out}");
}

#[test]
fn a_warning_is_shown_once_with_its_lowest_seed() {
    let desk = Desk::new();
    desk.edit("cart.xml", "<inc variable=\"record.best\" />", "<set variable=\"record.best\">1 / record.best</set>");
    let ran = desk.xgegen("simulate cart.xml --seeds 6 --frames 2000 --threads 3").ends(0).says("cart.xml:44: ");
    assert_eq!(ran.says("(seed 1)").messages.lines().count(), 1);
}

#[test]
fn a_game_that_runs_away_is_reported_with_its_seed() {
    const ENDLESS: &str =
        "<state name=\"paused\"><timers><timer><after>0</after><push state=\"paused\" /></timer></timers>";
    let desk = Desk::new();
    desk.edit("cart.xml", "<push state=\"playing\" />", "<push state=\"paused\" />");
    desk.edit("cart.xml", "<state name=\"paused\">", ENDLESS);
    desk.edit("cart.xml", "<input button=\"p\"><pop /></input>", "");
    let ran = desk.xgegen("simulate cart.xml --seeds 12 --frames 1000000").ends(1);
    ran.says("seed 1 stopped in frame").says("`paused` is pushed but never popped").says("2 more games stopped");
}
