//! Real windows and real sound, on servers that each test starts. They need outside programs, so they run only with
//! `--features desktop-tests`, and cover the backends whose features are on. `.ci/backends` runs them for all.

mod editing;
mod sound;
mod windows;

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use image::RgbImage;

use super::{Desk, Ran};

const XGEGEN: &str = env!("CARGO_BIN_EXE_xgegen");
/// A window manager that draws no frames, and takes only one key, which asks a window to close.
const OPENBOX: &str = r#"<openbox_config xmlns="http://openbox.org/3.4/rc">
  <keyboard><keybind key="Scroll_Lock"><action name="Close" /></keybind></keyboard>
  <applications><application class="*"><decor>no</decor></application></applications>
</openbox_config>"#;

/// A process that ends with the test.
struct Running(Child);

impl Running {
    fn start(command: &mut Command) -> Self {
        Self(command.stdout(Stdio::piped()).spawn().unwrap())
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

/// A display of 800 by 600 pixels.
struct Desktop {
    display: String,
    _server: Running,
    desk: Desk,
}

impl Desktop {
    fn new() -> Self {
        let desk = Desk::new();
        desk.write("alsa.conf", "pcm.default { type pulse }");
        let mut xvfb = desk.command("Xvfb", "-displayfd 1 -noreset -nolisten tcp -screen 0 800x600x24");
        // It complains of every display number that it finds taken.
        let mut server = Running::start(xvfb.stderr(Stdio::null()));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { display: format!(":{number}"), _server: server, desk }
    }

    /// A command that can reach only this desktop's display and sound server.
    fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = self.desk.command(program, arguments);
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY");
        command.env("XDG_CONFIG_HOME", self.desk.path("config")).env("XDG_RUNTIME_DIR", self.desk.path(""));
        command.env("ALSA_CONFIG_PATH", self.desk.path("alsa.conf"));
        command.env("SDL_AUDIODRIVER", "pulseaudio").env("ALSOFT_DRIVERS", "pulse");
        command
    }

    fn run(&self, program: &str, arguments: &str) -> Ran {
        self.command(program, arguments).output().unwrap().into()
    }

    fn manage_windows(&self) -> Running {
        self.desk.write("openbox.xml", OPENBOX);
        let mut openbox = self.command("openbox", "--sm-disable --config-file openbox.xml --startup");
        let manager =
            Running::start(openbox.arg("touch managed").env("HOME", self.desk.path("")).stderr(Stdio::null()));
        eventually("the window manager", || self.desk.path("managed").exists().then_some(()));
        manager
    }

    fn play(&self, options: &str) -> Playing<'_> {
        self.start(XGEGEN, &format!("run cart.xml {options}"))
    }

    fn start(&self, program: &str, arguments: &str) -> Playing<'_> {
        let process = Running::start(&mut self.command(program, arguments));
        Playing { desktop: self, process, window: self.find_window("Cart") }
    }

    fn find_window(&self, title: &str) -> String {
        eventually(&format!("a window named {title}"), || {
            let found = self.run("xdotool", &format!("search --onlyvisible --name {title}"));
            found.out.lines().next().map(str::to_owned)
        })
    }

    fn wait_for_picture(&self, window: &str, what: &str, wanted: impl Fn(&RgbImage) -> bool) {
        eventually(what, || {
            let import = self.command("import", &format!("-silent -window {window} png24:-")).output().unwrap();
            wanted(&image::load_from_memory(&import.stdout).ok()?.into_rgb8()).then_some(())
        });
    }

    /// The first frame of play, as `--screenshot` has it.
    fn screenshot(&self) -> RgbImage {
        self.desk.xgegen("run cart.xml --headless --input drive.txt --frames 1 --screenshot shot.png").ends(0);
        image::open(self.desk.path("shot.png")).unwrap().into_rgb8()
    }

    fn saved(&self) -> Option<String> {
        std::fs::read_to_string(self.desk.path("data/xgegen/cart.xml")).ok()
    }
}

/// A game in a window.
struct Playing<'a> {
    desktop: &'a Desktop,
    process: Running,
    window: String,
}

impl Playing<'_> {
    fn xdotool(&self, arguments: &str) {
        self.desktop.run("xdotool", &arguments.replace("WINDOW", &self.window)).ends(0);
    }

    fn focus(&self) {
        // A window manager may take the window away for a moment, to make it fullscreen.
        let focus = format!("windowfocus --sync {}", self.window);
        eventually("the focus", || (self.desktop.run("xdotool", &focus).status == Some(0)).then_some(()));
    }

    fn leave_the_title(&self) {
        self.wait_for_picture("the title", |picture| picture.pixels().any(|pixel| pixel.0 == NAVY));
        self.focus();
        self.xdotool("key Return");
    }

    fn wait_for_picture(&self, what: &str, wanted: impl Fn(&RgbImage) -> bool) {
        self.desktop.wait_for_picture(&self.window, what, wanted);
    }

    /// As a click on the window's close button does. It needs the window manager.
    fn close(mut self) {
        self.focus();
        self.xdotool("key Scroll_Lock");
        let status = eventually("the game to end", || self.process.0.try_wait().unwrap());
        assert!(status.success(), "{status}");
    }
}

const ORANGE: [u8; 3] = [255, 128, 0];
const NAVY: [u8; 3] = [0, 0, 128];

fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(60);
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(100));
    }
}

#[cfg(all(feature = "window-sdl2", feature = "audio-alsa"))]
#[test]
fn a_built_game_has_only_the_backends_asked_for() {
    let desktop = Desktop::new();
    let desk = &desktop.desk;
    desk.xgegen("build cart.xml -o cart --window sdl2 --audio alsa").ends(0);
    desk.run(desk.path("cart"), "--window opengl").ends(2).says("this program has: sdl2\n");
    desk.run(desk.path("cart"), "--audio pulseaudio").ends(2).says("this program has: alsa, none\n");
    let expected = desktop.screenshot();
    let game = desktop.start(desk.path("cart").to_str().unwrap(), "--audio none");
    game.leave_the_title();
    game.wait_for_picture("the pixels of --screenshot", |picture| *picture == expected);
}
