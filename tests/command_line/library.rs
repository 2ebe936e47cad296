//! A generated crate as a library, used by a crate of someone else's.

use std::fs;

use super::Desk;
use super::handlers::plant_orchard;
use crate::files::repository;
use crate::manual::Page;

const MANIFEST: &str = r#"
package = { name = "cart-bot", edition = "2024" }
dependencies.cart = { path = "../out/cart" }
dependencies.orchard = { path = "../out/orchard" }
dependencies.stars = { path = "../out/stars" }
"#;

#[test]
fn another_crate_plays_reads_clones_and_draws_a_game() {
    let desk = Desk::new();
    plant_orchard(&desk);
    desk.xgegen("new stars").ends(0);
    desk.xgegen("generate --workspace cart.xml orchard.xml stars.xml -o out").ends(0);
    desk.write("bot/Cargo.toml", MANIFEST);
    desk.write("bot/src/main.rs", include_str!("cart_bot.rs.txt"));
    fs::copy(desk.path("out/Cargo.lock"), desk.path("bot/Cargo.lock")).unwrap();
    let printed = desk.run(env!("CARGO"), "run --manifest-path bot/Cargo.toml").json();

    let world = desk.xgegen("run cart.xml --headless --bot --seed 7 --frames 500 --dump --screenshot run.png").json();
    let cart = &world["objects"]["playing.cart"];
    assert_eq!([&printed[0], &printed[1]], [&cart["x"], &cart["variables"]["luck"]]);
    assert_eq!(fs::read(desk.path("bot.png")).unwrap(), fs::read(desk.path("run.png")).unwrap());

    let documented = desk.run(env!("CARGO"), "test --doc --manifest-path bot/Cargo.toml --package cart").ends(0).out;
    assert!(documented.contains("1 passed"), "{documented}");

    the_manuals_example_runs(&desk);
}

/// It shares the other crate, so that the runtime is compiled once.
fn the_manuals_example_runs(desk: &Desk) {
    let examples = Page::read(&repository().join("docs/library.md")).examples;
    let [commands, program] = &examples[..] else { panic!("{examples:?}") };
    for command in commands.lines().filter_map(|line| line.strip_prefix("xgegen ")) {
        desk.xgegen(&command.replace("stars", "shown/stars")).ends(0);
    }
    desk.write("bot/examples/manual.rs", program);
    desk.run(env!("CARGO"), "run --manifest-path bot/Cargo.toml --example manual").ends(0);
}
