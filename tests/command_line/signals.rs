//! Ctrl+C and SIGTERM end a play as its last frame would.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::AtomicBool;
use std::thread;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process, kill_process_group};

use super::Desk;

const XGEGEN: &str = env!("CARGO_BIN_EXE_xgegen");
const ENDLESS: &str = "--headless --frames 99999999999999";

/// How a play is asked to end.
#[derive(Clone, Copy, Debug)]
pub enum Request {
    /// A terminal tells the program and its children.
    CtrlC,
    /// `kill` tells only the program.
    Kill,
    /// `timeout` tells the program, and then all of them.
    Timeout,
}

impl Request {
    pub const ALL: [Self; 3] = [Self::CtrlC, Self::Kill, Self::Timeout];

    /// The process must lead a group of its own.
    pub fn send(self, process: &Child) {
        let id = Pid::from_child(process);
        match self {
            Self::CtrlC => kill_process_group(id, Signal::INT).unwrap(),
            Self::Kill => kill_process(id, Signal::TERM).unwrap(),
            // On macOS a group whose members have all ended cannot be signalled.
            Self::Timeout => _ = (kill_process(id, Signal::TERM).unwrap(), kill_process_group(id, Signal::TERM)),
        }
    }

    #[track_caller]
    pub fn has_ended(self, process: &mut Child) {
        let signal = if let Self::CtrlC = self { Signal::INT } else { Signal::TERM };
        assert_eq!(process.wait().unwrap().signal(), Some(signal.as_raw()), "{self:?}");
    }

    /// Interrupts a play once it is under way, and gives the number of frames that it played.
    #[track_caller]
    pub fn interrupts(self, mut command: Command) -> usize {
        let mut process = start(command.arg("--trace"));
        let mut lines = BufReader::new(process.stdout.take().unwrap()).lines().map(Result::unwrap);
        lines.next().expect("a first frame");
        self.send(&process);
        let frames = 1 + lines.filter(|line| !line.starts_with("fired")).count();
        self.has_ended(&mut process);
        frames
    }

    /// Checks that a program that takes the play options leaves a whole recording.
    #[track_caller]
    pub fn leaves_a_recording(self, desk: &Desk, mut command: Command) {
        command.args(ENDLESS.split(' ')).args(["--seed", "1", "--record", "cut.txt"]);
        let frames = self.interrupts(command);
        assert!(desk.read("cut.txt").starts_with(&format!("# Recorded with --seed 1 --frames {frames}\n")));
    }
}

fn start(command: &mut Command) -> Child {
    // A shell's background job ignores Ctrl+C, and so would its children. A handler is not handed down.
    static KILLS: AtomicBool = AtomicBool::new(true);
    signal_hook::flag::register_conditional_default(Signal::INT.as_raw(), &KILLS).unwrap();
    command.process_group(0).stdout(Stdio::piped()).spawn().unwrap()
}

#[test]
fn an_interrupted_play_writes_what_a_shorter_one_would() {
    for request in Request::ALL {
        let desk = Desk::new();
        let call = |name| {
            let files = ["record", "gif", "screenshot", "save"].map(|option| format!("--{option} {name}.{option}"));
            format!("run cart.xml --bot --seed 3 {}", files.join(" "))
        };
        let frames = request.interrupts(desk.command(XGEGEN, &format!("{} {ENDLESS}", call("cut"))));
        desk.xgegen(&format!("{} --headless --frames {frames}", call("short"))).ends(0);
        for ending in ["record", "gif", "screenshot", "save"] {
            let [cut, short] =
                ["cut", "short"].map(|name| std::fs::read(desk.path(&format!("{name}.{ending}"))).unwrap());
            assert!(cut == short, "--{ending} after {request:?}");
        }
    }
}

#[test]
fn an_interrupted_demo_is_written_and_leaves_no_scratch_files() {
    for request in Request::ALL {
        let desk = Desk::new();
        std::fs::create_dir(desk.path("scratch")).unwrap();
        let mut command = desk.command(XGEGEN, &format!("run cart.xml --record-demo --input drive.txt {ENDLESS}"));
        command.env("TMPDIR", desk.path("scratch"));
        let frames = request.interrupts(command);
        assert!(desk.read("cart.xml").contains(&format!("<frames>{frames}</frames>")), "{request:?}");
        assert_eq!(desk.path("scratch").read_dir().unwrap().count(), 0);
    }
}

/// Such a play runs all its frames in one stride.
#[cfg(target_os = "linux")]
#[test]
fn a_play_without_input_or_output_can_be_interrupted() {
    let desk = Desk::new();
    let mut process = start(&mut desk.command(XGEGEN, &format!("run cart.xml {ENDLESS} --dump")));
    let is_caught = |status: String| {
        let caught = status.lines().find_map(|line| line.strip_prefix("SigCgt:")).unwrap();
        u64::from_str_radix(caught.trim(), 16).unwrap() & 1 << (Signal::TERM.as_raw() - 1) != 0
    };
    while !is_caught(std::fs::read_to_string(format!("/proc/{}/status", process.id())).unwrap()) {
        assert_eq!(process.try_wait().unwrap(), None);
        thread::sleep(Duration::from_millis(10));
    }
    Request::Kill.send(&process);
    assert!(std::io::read_to_string(process.stdout.take().unwrap()).unwrap().contains("\"title\""));
    Request::Kill.has_ended(&mut process);
}

#[test]
fn a_play_that_waits_for_its_script_ends_at_the_first_signal() {
    let desk = Desk::new();
    desk.run("mkfifo", "pipe").ends(0);
    for (request, options) in
        Request::ALL.into_iter().flat_map(|it| ["", "--headless", "--record-demo"].map(|options| (it, options)))
    {
        let mut process = start(&mut desk.command(XGEGEN, &format!("run cart.xml --input pipe {options}")));
        // This waits for the play to open the other end.
        let _writer = File::create(desk.path("pipe")).unwrap();
        request.send(&process);
        request.has_ended(&mut process);
    }
    assert_eq!(desk.read("cart.xml"), super::CART);
}

#[test]
fn a_later_signal_kills_a_play_that_cannot_finish() {
    let desk = Desk::new();
    // Nobody reads it, so the screenshot is never written.
    desk.run("mkfifo", "pipe").ends(0);
    for options in ["", "--record-demo"] {
        let call = format!("run cart.xml {ENDLESS} --trace --screenshot pipe {options}");
        let mut process = start(&mut desk.command(XGEGEN, &call));
        let mut trace = process.stdout.take().unwrap();
        trace.read_exact(&mut [0]).unwrap();
        while process.try_wait().unwrap().is_none() {
            Request::Kill.send(&process);
            thread::sleep(Duration::from_millis(100));
        }
        Request::Kill.has_ended(&mut process);
        // The pipe ends only when no child is left either.
        trace.read_to_end(&mut Vec::new()).unwrap();
    }
}
