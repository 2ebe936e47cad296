//! `xgegen compare --junit`. A script that interprets `cart.xml` stands in for a compiled game.
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::PermissionsExt;

use super::{CART, Desk};

/// The suite's counts of tests, failures and errors, and then each case's name, the tag in it and that tag's text.
fn report(desk: &Desk) -> ([u32; 3], Vec<[String; 3]>) {
    let text = desk.read("reports/compare.xml");
    let document = roxmltree::Document::parse(&text).unwrap();
    let suite = document.root_element().first_element_child().unwrap();
    let cases = suite.children().filter(|case| case.has_tag_name("testcase")).map(|case| {
        let outcome = case.first_element_child().unwrap();
        [case.attribute("name").unwrap(), outcome.tag_name().name(), outcome.text().unwrap()].map(str::to_owned)
    });
    (["tests", "failures", "errors"].map(|count| suite.attribute(count).unwrap().parse().unwrap()), cases.collect())
}

#[test]
fn the_report_tells_agreement_from_a_difference_and_from_a_mistake() {
    let desk = Desk::new();
    desk.write("program", &format!("#!/bin/sh\nexec '{}' run cart.xml \"$@\"\n", env!("CARGO_BIN_EXE_xgegen")));
    fs::set_permissions(desk.path("program"), fs::Permissions::from_mode(0o755)).unwrap();
    desk.write("wide.xml", &CART.replace("<width>200<", "<width>201<"));
    desk.write("<&\">.xml", &CART.replace("<pop />", "<plop />"));
    for (game, status, counts, tag, words) in [
        ("cart.xml", 0, [1, 0, 0], "system-out", "cart: no difference in 20 frames"),
        ("wide.xml", 1, [1, 1, 0], "failure", "wide, frame "),
        ("<&\">.xml", 1, [1, 0, 1], "error", "has no element `<plop>`"),
    ] {
        desk.xgegen(&format!("compare {game} --binary program --seeds 1 --frames 20 --junit reports/compare.xml"))
            .ends(status);
        let (found, cases) = report(&desk);
        assert_eq!((found, &cases[0][..2]), (counts, &[game, tag].map(str::to_owned)[..]));
        assert!(cases[0][2].contains(words), "{}", cases[0][2]);
    }
}

#[test]
fn each_shard_reports_its_own_games() {
    let desk = Desk::new();
    for (shard, status, games) in [("1/2", 1, &["a", "c"][..]), ("2/2", 1, &["b"]), ("4/4", 0, &[])] {
        desk.xgegen(&format!("compare a b c --shard {shard} --junit reports/compare.xml")).ends(status);
        assert_eq!(report(&desk).1.iter().map(|[name, ..]| name).collect::<Vec<_>>(), games);
    }
}

#[test]
fn a_game_is_not_overwritten_by_the_report() {
    let desk = Desk::new();
    desk.xgegen("compare --junit cart.xml other.xml").ends(1).says("is not a JUnit report");
    assert_eq!(desk.read("cart.xml"), CART);
}
