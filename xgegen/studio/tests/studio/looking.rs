//! The picture, the overlay and the tree.

use eframe::egui::{Rect, Shape, vec2};

use crate::bench::Bench;

#[test]
fn a_click_selects_an_object_and_shows_its_xml() {
    let mut bench = Bench::paused_at(20);
    // These sixty rows put the puck's out of sight.
    bench.click("stars");
    assert!(!bench.has_row("puck"));
    bench.click_at(bench.on_screen(55.0, 15.0));
    bench.settle();
    assert!(bench.shows("drift.xml:16") && bench.shows("<object name=\"puck\">"));
    assert_eq!(bench.value("main.puck.x"), 50.0);

    bench.click_at(bench.on_screen(55.0, 15.0));
    assert!(bench.shows("drift.xml:12"), "a second click takes the field beneath");
    bench.click_at(bench.on_screen(100.0, 15.0));
    bench.click_at(bench.on_screen(185.0, 15.0));
    assert!(bench.shows("drift.xml:23"), "a click elsewhere takes the smallest again");
    bench.click_at(bench.on_screen(100.0, 65.0));
    assert!(!bench.shows("drift.xml:"));
}

#[test]
fn a_search_finds_objects_and_variables() {
    let mut bench = Bench::paused_at(90);
    bench.enter("Search", "WAL");
    assert!(bench.has_row("wall") && !bench.has_row("puck") && !bench.has_row("over"));
    bench.enter("Search", "knock");
    assert_eq!(bench.value("main.puck.knocks"), 1.0);
    assert!(!bench.has_row("wall") && !bench.shows("main.puck.x"));
    bench.enter("Search", "pace");
    bench.click("pace");
    assert!(bench.shows("drift.xml:3"));
    bench.enter("Search", "nonesuch");
    assert!(bench.shows("Nothing has that"));
}

#[test]
fn the_picture_fits_or_is_zoomed() {
    let mut bench = Bench::paused_at(0);
    let (room, fitted) = (bench.control("Game picture").rect(), bench.picture());
    assert!(room.contains_rect(fitted) && fitted.width() > room.width() - 25.0);
    assert!((fitted.width() - 2.0 * fitted.height()).abs() <= 1.0);
    bench.click("100%");
    assert_eq!(bench.picture().size(), vec2(200.0, 100.0));
    bench.click("Zoom in");
    assert_eq!(bench.picture().size(), vec2(300.0, 150.0));
    bench.click("Fit");
    assert_eq!(bench.picture(), fitted);
}

#[test]
fn the_overlay_shows_hitboxes_velocities_and_the_touches_of_one_frame() {
    let mut bench = Bench::paused_at(81);
    bench.click("100%");
    let wall = Rect::from_min_max(bench.on_screen(181.0, 0.0), bench.on_screen(191.0, 40.0));
    // The puck is back at x = 170, and its arrow is ten frames long.
    let (touch, arrow) = (bench.on_screen(181.0, 15.0), [bench.on_screen(175.0, 15.0), bench.on_screen(155.0, 15.0)]);
    let near = |one: eframe::egui::Pos2, other| one.distance(other) < 0.01;
    let overlay = |bench: &Bench| {
        [
            bench.shapes().any(|it| matches!(it, Shape::Rect(it) if near(it.rect.min, wall.min) && near(it.rect.max, wall.max))),
            bench.shapes().any(|it| matches!(it, &Shape::LineSegment { points: [from, to], .. } if near(from, arrow[0]) && near(to, arrow[1]))),
            bench.shapes().any(|it| matches!(it, Shape::Circle(it) if near(it.center, touch))),
        ]
    };
    assert_eq!(overlay(&bench), [false; 3]);
    ["Hitboxes", "Velocities", "Touches"].into_iter().for_each(|switch| bench.click(switch));
    assert_eq!(overlay(&bench), [true; 3]);
    bench.click("Step");
    assert_eq!(overlay(&bench), [true, false, false]);
    bench.click("Back");
    assert_eq!(overlay(&bench), [true; 3]);
}
