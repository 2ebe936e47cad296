//! Generated programs. Each of these tests runs rustc for seconds, so they are few, and share a target folder.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::Path;

use super::Desk;

#[test]
fn a_crate_builds_after_being_moved_into_another_workspace() {
    let desk = Desk::new();
    let text = "<text><content>0</content><size>8</size></text>";
    desk.edit("cart.xml", "<rectangle><width>1</width><height>1</height></rectangle>", text);
    desk.xgegen("generate cart.xml -o out").ends(0);
    desk.write("theirs/Cargo.toml", "[workspace]\nmembers = []\n");
    fs::rename(desk.path("out"), desk.path("theirs/cart")).unwrap();
    let built = desk.run(env!("CARGO"), "build --release --locked --manifest-path theirs/cart/Cargo.toml").ends(0);
    assert!(!built.messages.contains("warning"), "{}", built.messages);

    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join("games/release/cart");
    let world = desk.run(&program, "--headless --input drive.txt --dump").json();
    assert_eq!(world["objects"]["playing.cart"]["x"], 60.0);
    assert!(desk.run(&program, "--help").ends(0).out.contains("--screenshot FILE"));
    desk.run(&program, "--fast").ends(2).says("--fast");
    let licence = desk.read("theirs/cart/licences/tuffy.txt");
    assert_eq!(desk.run(&program, "--licences").ends(0).out, licence + "\n");
    #[cfg(unix)]
    super::signals::Request::CtrlC.leaves_a_recording(&desk, desk.command(&program, ""));
}

#[test]
fn compare_catches_a_planted_difference() {
    let desk = Desk::new();
    desk.xgegen(&format!("build cart.xml -o bin/cart{EXE_SUFFIX}")).ends(0);
    #[cfg(unix)]
    {
        desk.write("bin/cart", "not a program yet");
        fs::set_permissions(desk.path("bin/cart"), desk.path("cart.xml").metadata().unwrap().permissions()).unwrap();
        std::os::unix::fs::symlink("bin/cart", desk.path("link")).unwrap();
        desk.xgegen("build cart.xml -o link").ends(0);
        assert!(desk.path("link").is_symlink());
    }
    let compare = |options: &str| desk.xgegen(&format!("compare cart.xml --binary bin/cart {options}"));
    let agreed = compare("--frames 2000 --seeds 3").ends(0).out;
    assert!(agreed.starts_with("cart: no difference in 6000 frames; "), "{agreed}");
    let unfired = compare("--input drive.txt --frames 10 --unfired").ends(0).out;
    assert!(unfired.contains("cart.xml:45: never fired") && !unfired.contains("cart.xml:42:"), "{unfired}");

    // The program stays as it was built, while the interpreter plays each edit.
    let planted = [
        ("\"right\">2<", "\"right\">3<", "cart, frame 2, playing.cart.vx: interpreted 3, generated 2\n"),
        (
            "\"record.best\" /><play sound=\"horn\" />",
            "\"record.best\" />",
            "cart, frame 9, sounds[0]: interpreted none",
        ),
        ("#ff8000", "#ff8001", "cart, frame 0, pixels: different"),
    ];
    desk.write("drive.txt", &format!("{}9 press space\n", super::DRIVE));
    for (old, new, expected) in planted {
        desk.edit("cart.xml", old, new);
        let found = compare("--input drive.txt").ends(1).out;
        assert!(found.contains(expected), "{found}");
        desk.write("cart.xml", super::CART);
    }
    let replayed = desk.run(desk.path("bin/cart"), "--headless --dump --input cart-seed1-frame2.input").json();
    assert_eq!(replayed["objects"]["playing.cart"]["vx"], 2.0);
}

#[test]
fn handlers_run_interpreted_and_generated_alike() {
    const SPEC: &str = "
messages: { Tick: }
components: { Meter: { messages: [Tick], state: { ticks: u32 } } }
entities: { Taxi: { components: { Meter: } } }";
    const HANDLERS: &str = "
use super::*;
impl MeterHandlers for Meter {
    fn on_tick(&mut self, _: &mut Context<Self>) { self.ticks += 3; }
}";
    let desk = Desk::new();
    desk.write("taxi.xml", &super::CART.replace("<object name=\"cart\"", "<object name=\"cart\" entity=\"Taxi\""));
    desk.write("taxi.yaml", SPEC);
    desk.xgegen("generate taxi.xml -o out").ends(0).says("meter.rs, for you to fill in");
    desk.write("taxi/meter.rs", "use super::*;\nimpl MeterHandlers for Meter {}");
    desk.xgegen("check taxi.xml").ends(0).says("on_tick");
    desk.write("taxi/meter.rs", HANDLERS);

    let world = desk.xgegen("run taxi.xml --headless --input drive.txt --frames 10 --dump").json();
    assert_eq!(world["objects"]["playing.cart"]["components"]["Meter.ticks"], 30);
    desk.xgegen("compare taxi.xml --frames 1000 --seeds 2").ends(0);
    assert_eq!(desk.read("taxi/meter.rs"), HANDLERS);
}
