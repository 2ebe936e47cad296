//! A real window and real sound, on servers that each test starts. They need Xvfb, xdotool, ImageMagick and
//! PulseAudio, so they run only with `--features desktop-tests`.

mod editing;

use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::Duration;

use image::RgbImage;

use super::{Desk, Ran};

const ORANGE: [u8; 3] = [255, 128, 0];
const NAVY: [u8; 3] = [0, 0, 128];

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

struct Desktop {
    display: String,
    _server: Running,
    desk: Desk,
}

impl Desktop {
    fn new() -> Self {
        let desk = Desk::new();
        let mut server =
            Running::start(&mut desk.command("Xvfb", "-displayfd 1 -noreset -nolisten tcp -screen 0 800x600x24"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { display: format!(":{number}"), _server: server, desk }
    }

    fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = self.desk.command(program, arguments);
        command.env("DISPLAY", &self.display);
        command
    }

    fn run(&self, program: &str, arguments: &str) -> Ran {
        self.command(program, arguments).output().unwrap().into()
    }

    fn play(&self, options: &str) -> Running {
        Running::start(&mut self.command(env!("CARGO_BIN_EXE_xgegen"), &format!("run cart.xml {options}")))
    }

    fn find_window(&self) -> String {
        eventually("a window", || {
            Some(self.run("xdotool", "search --onlyvisible --name Cart").out).filter(|id| !id.is_empty())
        })
    }

    fn saved(&self) -> Option<String> {
        std::fs::read_to_string(self.desk.path("data/xgegen/cart.xml")).ok()
    }

    fn wait_for_picture(&self, window: &str, what: &str, wanted: impl Fn(&RgbImage) -> bool) {
        eventually(what, || {
            self.run("import", &format!("-silent -window {window} png24:window.png")).ends(0);
            wanted(&image::open(self.desk.path("window.png")).unwrap().into_rgb8()).then_some(())
        });
    }
}

fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let rest = || thread::sleep(Duration::from_millis(100));
    (0..300).map(|_| rest()).find_map(|()| attempt()).unwrap_or_else(|| panic!("gave up waiting for {what}"))
}

#[test]
fn the_window_takes_keys_and_the_mouse_at_any_size() {
    let desktop = Desktop::new();
    desktop.desk.xgegen("run cart.xml --headless --input drive.txt --frames 1 --screenshot start.png").ends(0);
    let start = image::open(desktop.desk.path("start.png")).unwrap().into_rgb8();
    desktop.desk.edit("cart.xml", "<push state=\"paused\" />", "<reset />");
    let _game = desktop.play("--audio none");
    let window = desktop.find_window();
    let xdotool = |arguments: &str| desktop.run("xdotool", &arguments.replace("WINDOW", &window)).ends(0);

    xdotool("windowfocus --sync WINDOW key Return");
    desktop.wait_for_picture(&window, "the pixels of --screenshot", |picture| *picture == start);

    // Three times the size, with bars of 50 above and below. The pointer is then at x = 150 in the game.
    xdotool("windowmove WINDOW 0 0 windowsize --sync WINDOW 600 400");
    desktop.wait_for_picture(&window, "the bars", |picture| [49, 50].map(|y| picture[(599, y)].0) == [[0; 3], NAVY]);
    xdotool("mousemove --window WINDOW 450 100");
    desktop.wait_for_picture(&window, "a crisp cart under the pointer", |picture| {
        [434, 435, 464, 465].map(|x| picture[(x, 170)].0) == [NAVY, ORANGE, ORANGE, NAVY]
    });

    xdotool("key space key p");
    assert!(eventually("a save at the new game", || desktop.saved()).contains("<variable name=\"best\">1<"));
}

#[test]
fn losing_focus_lets_go_of_keys() {
    let desktop = Desktop::new();
    // Only letting go of the key can sound the horn, and a new game then saves the count.
    desktop.desk.edit("cart.xml", "button=\"space\">", "button=\"space\" on=\"release\">");
    desktop.desk.edit("cart.xml", "<play sound=\"horn\" />", "<reset />");
    let _game = desktop.play("--audio none");
    let window = desktop.find_window();
    desktop.run("xdotool", &format!("windowfocus --sync {window} key Return keydown space")).ends(0);
    desktop.wait_for_picture(&window, "the cart", |picture| picture[(55, 45)].0 == ORANGE);
    assert_eq!(desktop.saved(), None);
    desktop.run("xdotool", &format!("windowunmap {window}")).ends(0);
    assert!(eventually("the release", || desktop.saved()).contains("<variable name=\"best\">1<"));
}

#[test]
fn a_window_plays_what_headless_plays() {
    let desktop = Desktop::new();
    let call = "run cart.xml --bot --seed 5 --frames 90 --dump";
    let shown = desktop.run(env!("CARGO_BIN_EXE_xgegen"), call).says("playing without sound").json();
    assert_eq!(shown, desktop.desk.xgegen(&format!("{call} --headless")).json());
}

#[test]
fn the_horn_sounds_at_440_hertz() {
    const RATE: usize = 44_100;
    let desktop = Desktop::new();
    let desk = &desktop.desk;
    let mut server =
        desk.command("pulseaudio", "-n --daemonize=no --exit-idle-time=-1 --use-pid-file=no --log-level=error");
    server.args(["-L", "module-null-sink rate=44100", "-L"]);
    server.arg(format!("module-native-protocol-unix auth-anonymous=1 socket={}", desk.path("sound").display()));
    let _server = Running::start(server.env("HOME", desk.path("")).env("XDG_RUNTIME_DIR", desk.path("")));
    eventually("the sound server", || desk.path("sound").exists().then_some(()));
    let listen = "--device=@DEFAULT_MONITOR@ --format=s16le --channels=1 --rate=44100 --latency-msec=50";
    let mut listener = Running::start(desk.command("parec", listen).env("HOME", desk.path("")));
    desk.write("honk.txt", "0 press enter\n1 press space\n");
    let _game = desktop.play("--input honk.txt");

    let mut recording = listener.0.stdout.take().unwrap();
    let mut tenths_of_a_second = (0..600).map(|_| {
        let mut bytes = [0; RATE / 10 * 2];
        recording.read_exact(&mut bytes).unwrap();
        let samples: Vec<_> = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
        samples.windows(2).filter(|pair| pair[0] < 0 && pair[1] >= 0).count()
    });
    // Several in a row, since the first cycles of any other pitch could add up to the same.
    let mut steady = 0;
    assert!(tenths_of_a_second.any(|cycles| {
        steady = if cycles == 44 { steady + 1 } else { 0 };
        steady == 3
    }));
}
