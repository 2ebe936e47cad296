//! The `xgegen` program and the programs that it makes, used as a person or a script uses them.

mod calls;
mod checking;
mod compiling;
mod confinement;
#[cfg(feature = "desktop-tests")]
mod desktop;
mod editing;
mod generating;
mod handlers;
mod hostile_text;
mod interruptions;
mod junit;
mod library;
mod overwriting;
mod playing;
mod saved_forms;
mod schema;
#[cfg(unix)]
mod signals;
mod simulating;
mod starting;
mod tutorial;
#[cfg(feature = "web-tests")]
mod web;

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

const CART: &str = include_str!("command_line/cart.xml");
/// Leaves the title, and drives east for five frames.
const DRIVE: &str = "0 press enter\n2 press right\n7 release right\n";
const SQUARE: &str = "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><rect width='9' height='9' /></svg>";

/// A working folder that holds `cart.xml` and `drive.txt`.
struct Desk(TempDir);

struct Ran {
    status: Option<i32>,
    out: String,
    messages: String,
}

impl Desk {
    fn new() -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        desk.write("cart.xml", CART);
        desk.write("drive.txt", DRIVE);
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        self.write_bytes(name, text);
    }

    fn write_bytes(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn edit(&self, name: &str, old: &str, new: &str) {
        assert!(self.read(name).contains(old), "{name} has no `{old}`");
        self.write(name, &self.read(name).replace(old, new));
    }

    /// Makes a drawing the cart's sprite.
    fn show_svg(&self, path: &str) {
        let rectangle = "<rectangle><width>10</width><height>10</height><color>#ff8000</color></rectangle>";
        self.edit_by_renaming("cart.xml", rectangle, &format!("<svg><path>{path}</path></svg>"));
    }

    /// A command that is kept away from the user's display, sound and saves.
    fn command(&self, program: impl AsRef<OsStr>, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace()).current_dir(self.0.path()).env_remove("DISPLAY");
        command.env("PULSE_SERVER", format!("unix:{}", self.path("sound").display()));
        command.env("XDG_DATA_HOME", self.path("data"));
        command.env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("games"));
        command.env("CARGO_NET_OFFLINE", "true");
        command
    }

    fn run(&self, program: impl AsRef<OsStr>, arguments: &str) -> Ran {
        self.command(program, arguments).output().unwrap().into()
    }

    fn xgegen(&self, arguments: &str) -> Ran {
        self.run(env!("CARGO_BIN_EXE_xgegen"), arguments)
    }
}

impl From<std::process::Output> for Ran {
    fn from(output: std::process::Output) -> Self {
        let [out, messages] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: output.status.code(), out, messages }
    }
}

impl Ran {
    #[track_caller]
    fn ends(self, status: i32) -> Self {
        assert_eq!(self.status, Some(status), "{}{}", self.messages, self.out);
        self
    }

    #[track_caller]
    fn says(self, message: &str) -> Self {
        assert!(self.messages.contains(message), "no `{message}` in:\n{}", self.messages);
        self
    }

    #[track_caller]
    fn json(self) -> Value {
        serde_json::from_str(&self.ends(0).out).unwrap()
    }
}
