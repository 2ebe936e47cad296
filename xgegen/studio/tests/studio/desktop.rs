//! Real windows. They need a display of their own, xdotool and ImageMagick, and run one at a time.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use xgegen_runtime::play::backends::WINDOWS;

use crate::bench::{Bench, PROGRAM};

fn output(call: &str) -> String {
    let mut words = call.split(' ');
    let output = Command::new(words.next().unwrap()).args(words).output().unwrap();
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}

fn find_window(title: &str) -> String {
    output(&format!("xdotool search --onlyvisible --name {title}"))
}

/// Whether a pixel has the colour `#RRGGBB`.
fn has_pixel(window: &str, x: u32, y: u32, colour: &str) -> bool {
    output(&format!("import -silent -window {window} -crop 1x1+{x}+{y} -depth 8 txt:-")).contains(colour)
}

#[test]
fn the_own_window_is_replaced_without_losing_the_play() {
    let mut bench = Bench::paused_at(20);
    bench.click("Own window");
    for (turn, (backend, _)) in (0..).zip(WINDOWS.iter().chain(&WINDOWS[..1])) {
        bench.click("Settings");
        bench.click(&format!("Own window: {backend}"));
        bench.click("Settings");

        // Though paused, it shows the puck where it is, and takes a key.
        let left = 50 + 2 * turn;
        let shows_puck =
            |window: &str| has_pixel(window, left - 1, 15, "#000080") && has_pixel(window, left, 15, "#FFFFFF");
        bench.until(backend, |_| Some(find_window("^Drift$")).is_some_and(|it| !it.is_empty() && shows_puck(&it)));
        let window = find_window("^Drift$");
        output(&format!("xdotool windowfocus --sync {window} keydown Right"));
        bench.until("the key", |bench| !bench.sight().held.is_empty());
        bench.click("Step");
        output("xdotool keyup Right");
        bench.until("the key to be let go", |bench| bench.sight().held.is_empty());
        assert_eq!((bench.frame(), bench.x_of("main.lift")), (21 + u64::from(turn), 1.0 + turn as f32));
    }
    bench.click("Own window");
    bench.until("the window to close", |_| find_window("^Drift$").is_empty());
}

#[test]
fn the_real_program_opens_a_game_by_its_dialog_and_hands_it_keys() {
    struct Running(std::process::Child);
    impl Drop for Running {
        fn drop(&mut self) {
            self.0.kill().and_then(|()| self.0.wait()).ok();
        }
    }

    let mut bench = Bench::new();
    // With no portal to be had, the dialog is zenity's. This one chooses at once.
    bench.save("zenity", "#!/bin/sh\necho drift.xml\n");
    fs::set_permissions(bench.path("zenity"), Permissions::from_mode(0o755)).unwrap();
    let mut call = Command::new(PROGRAM);
    call.env("PATH", bench.path(""))
        .env("DBUS_SESSION_BUS_ADDRESS", format!("unix:path={}", bench.path("none").display()));
    let _studio = Running(call.current_dir(bench.path("")).args(["--settings", "settings.toml"]).spawn().unwrap());
    bench.until("a window", |_| !find_window("^xgegen.studio$").is_empty());
    let window = find_window("^xgegen.studio$");
    bench.until("the welcome", |_| has_pixel(&window, 30, 320, "#121317"));
    bench.until("the game's title", |_| {
        output(&format!("xdotool windowfocus --sync {window} key ctrl+o"));
        !find_window("^drift.xml").is_empty()
    });
    bench.until("the field", |_| has_pixel(&window, 30, 320, "#000080"));
    bench.until("the curtain", |_| {
        output(&format!("xdotool windowfocus --sync {window} key space"));
        has_pixel(&window, 30, 320, "#FF8000")
    });
}
