//! Being killed, a full disk and a closed pipe lose nothing.
//!
//! A limit on the size of files stands for the first two. At the limit a process is killed in the middle of a write,
//! or, if it ignores that signal, the write fails as on a full disk.

#![cfg(unix)]

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use super::generating::files;
use super::{Desk, Ran};

const XGEGEN: &str = env!("CARGO_BIN_EXE_xgegen");
const SPEC: &str = "components: { Teeth: }\nentities: { Rat: { components: { Teeth: } } }";

#[derive(Clone, Copy, Debug)]
enum Mishap {
    Killed,
    DiskFull,
}

impl Mishap {
    const ALL: [Self; 2] = [Self::Killed, Self::DiskFull];

    /// Runs `xgegen` until a file passes this many blocks of 512 bytes.
    #[track_caller]
    fn befalls(self, desk: &Desk, blocks: u32, arguments: &str) {
        let trap = if let Self::DiskFull = self { "trap '' XFSZ;" } else { "" };
        let script = format!("{trap} ulimit -c 0; ulimit -f {blocks}; exec \"$0\" {arguments}");
        let ran =
            Ran::from(desk.command("sh", "-c").args([&script, XGEGEN]).env("TMPDIR", desk.0.path()).output().unwrap());
        match self {
            Self::Killed => assert_eq!(ran.status, None, "{}", ran.messages),
            Self::DiskFull => drop(ran.says("cannot write")),
        }
    }
}

#[test]
fn an_interrupted_first_run_is_completed_by_the_next() {
    let desk = Desk::new();
    desk.xgegen("generate cart.xml -o whole").ends(0);
    for (mishap, blocks) in Mishap::ALL.into_iter().flat_map(|mishap| [0, 16, 48].map(|blocks| (mishap, blocks))) {
        mishap.befalls(&desk, blocks, "generate cart.xml -o out");
        desk.xgegen("generate cart.xml -o out").ends(0);
        assert!(files(&desk.path("out")) == files(&desk.path("whole")), "{mishap:?} at {blocks}");
        fs::remove_dir_all(desk.path("out")).unwrap();
    }
}

#[test]
fn an_interrupted_update_leaves_the_old_files() {
    let desk = Desk::new();
    desk.write("new/cart.xml", &super::CART.replace("paused", "resting").replace("#ff8000", "#ff0000"));
    desk.xgegen("generate new/cart.xml -o fresh").ends(0);
    let new = files(&desk.path("fresh"));
    for (mishap, blocks) in Mishap::ALL.into_iter().flat_map(|mishap| [0, 3].map(|blocks| (mishap, blocks))) {
        desk.xgegen("generate cart.xml -o out").ends(0);
        let old = files(&desk.path("out"));
        mishap.befalls(&desk, blocks, "generate new/cart.xml -o out");
        let left = files(&desk.path("out"));
        assert!(old.iter().all(|(path, old)| *old == left[path]), "{mishap:?} at {blocks}");
        desk.xgegen("generate new/cart.xml -o out").ends(0);
        assert!(files(&desk.path("out")) == new, "{mishap:?} at {blocks}");
    }
}

#[test]
fn a_handlers_skeleton_is_never_left_half_written() {
    let desk = Desk::new();
    desk.write("rats.yaml", SPEC);
    desk.xgegen("generate rats.yaml -o out").ends(0);
    let whole = desk.read("rats/teeth.rs");
    for mishap in Mishap::ALL {
        fs::remove_file(desk.path("rats/teeth.rs")).unwrap();
        mishap.befalls(&desk, 0, "generate rats.yaml -o out");
        desk.xgegen("generate rats.yaml -o out").ends(0);
        assert_eq!(desk.read("rats/teeth.rs"), whole);
    }
}

#[test]
fn what_play_writes_replaces_a_file_whole_or_not_at_all() {
    const OLD: &str = "<kept><object name='record'><variable name='best'>7</variable></object></kept>";
    let desk = Desk::new();
    desk.write("kept.xml", OLD);
    symlink("kept.xml", desk.path("link.xml")).unwrap();
    for mishap in Mishap::ALL {
        for option in ["--save kept.xml", "--save link.xml", "--record kept.xml", "--screenshot kept.xml"] {
            mishap.befalls(&desk, 0, &format!("run cart.xml --headless --frames 1 {option}"));
            assert_eq!(desk.read("kept.xml"), OLD, "{mishap:?} with {option}");
        }
    }
    desk.xgegen("run cart.xml --headless --input drive.txt --record link.xml").ends(0);
    assert!(desk.path("link.xml").is_symlink() && desk.read("kept.xml").contains("press enter"));
}

#[test]
fn an_interrupted_demo_leaves_the_game_as_it_was() {
    let desk = Desk::new();
    // The game is then the one file that is larger than the limit.
    let game = format!("{}<!--{}-->", super::CART, " ".repeat(100_000));
    desk.write("cart.xml", &game);
    for mishap in Mishap::ALL {
        mishap.befalls(&desk, 100, "run cart.xml --record-demo --headless --input drive.txt");
        assert!(desk.read("cart.xml") == game);
    }
}

#[test]
fn a_closed_pipe_ends_every_command_quietly() {
    let desk = Desk::new();
    desk.write("rats.yaml", SPEC);
    desk.write("twin", &format!("#!/bin/sh\nexec '{XGEGEN}' run cart.xml \"$@\"\n"));
    fs::set_permissions(desk.path("twin"), fs::Permissions::from_mode(0o755)).unwrap();
    let calls = [
        ("--help", 0),
        ("--version", 0),
        ("schema", 0),
        ("completions bash", 0),
        ("check cart.xml", 0),
        ("check absent.xml --format json", 1),
        ("describe cart.xml", 0),
        ("describe rats.yaml --dot", 0),
        ("generate cart.xml -o out", 0),
        ("generate cart.xml -o absent --check", 1),
        ("run cart.xml --help", 0),
        ("run cart.xml --headless --frames 1 --dump", 0),
        ("simulate cart.xml --seeds 1 --frames 10", 0),
        ("compare cart.xml --binary ./twin --seeds 1 --frames 10", 0),
    ];
    let closed = || std::io::pipe().unwrap().1;
    for (call, status) in calls {
        let ran = Ran::from(desk.command(XGEGEN, call).stdout(closed()).output().unwrap());
        assert!(ran.status == Some(status) && !ran.messages.contains("error"), "{call}: {}", ran.messages);
        let unheard = desk.command(XGEGEN, call).stdout(closed()).stderr(closed()).status().unwrap();
        assert_eq!(unheard.code(), Some(status), "{call}");
    }
    assert!(desk.command(XGEGEN, "new starfall").stdout(closed()).stderr(closed()).status().unwrap().success());
    assert_eq!(desk.command(XGEGEN, "check absent.xml").stderr(closed()).status().unwrap().code(), Some(1));
}
