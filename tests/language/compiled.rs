//! Compiles all the cases into one program, since a crate for each would take far longer, and lints it.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::string::FromUtf8Error;

use xgegen::{Output, emit};

use super::Case;
use crate::files::repository;

/// Plays the case that its first argument names, with the script in the file that its second names.
pub struct Program(PathBuf);

pub fn build(cases: &[Case]) -> Program {
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR")).join("language");
    let (folder, target) = (scratch.join("cases"), scratch.join("target"));
    package(cases).write(&folder).unwrap();
    // Our own lock file names versions that are sure to be downloaded.
    fs::copy(repository().join("Cargo.lock"), folder.join("Cargo.lock")).unwrap();
    for arguments in ["build --offline", "clippy --offline -- -D warnings"] {
        let mut cargo = Command::new(env!("CARGO"));
        run(cargo.args(arguments.split(' ')).current_dir(&folder).env("CARGO_TARGET_DIR", &target))
            .unwrap_or_else(|errors| panic!("cargo {arguments} in {}:\n{errors}", folder.display()));
    }
    Program(target.join("debug/cases"))
}

impl Program {
    pub fn play(&self, case: &Case) -> Result<String, String> {
        run(Command::new(&self.0).arg(&case.name).arg(&case.path))
    }
}

fn package(cases: &[Case]) -> Output {
    let mut output = Output::default();
    let (mut modules, mut arms) = (String::new(), String::new());
    for case in cases {
        let Ok(model) = &case.model else { continue };
        let module = case.name.replace('/', "_");
        for (path, contents) in emit::modules(model) {
            // Each case stands in a module, where a game has a crate to itself.
            let moved = |text: String| text.replace("crate::", &format!("crate::{module}::")).into_bytes();
            let contents = String::from_utf8(contents).map_or_else(FromUtf8Error::into_bytes, moved);
            output.add(path.replacen("src", &format!("src/{module}"), 1), contents);
        }
        writeln!(modules, "pub mod {module} {{ pub mod data; pub mod names; pub mod rules; }}").unwrap();
        let game = format!("Game::new(&{module}::data::GAME, {module}::rules::Compiled, seed)");
        writeln!(arms, "{:?} => Box::new({game}),", case.name).unwrap();
    }
    let playing = repository().join("tests/language/playing/mod.rs");
    let library = format!(
        r#"#[path = {playing:?}]
        mod playing;
        {modules}
        use xgegen_runtime::Game;

        pub fn main() {{
            let arguments: Vec<_> = std::env::args().collect();
            let case = std::fs::read_to_string(&arguments[2]).unwrap();
            print!("{{}}", playing::play(&case, &|seed| match arguments[1].as_str() {{
                {arms}
                name => panic!("there is no case {{name}}"),
            }}));
        }}"#
    );
    output.add("src/lib.rs", library);
    output.add("src/main.rs", "fn main() { cases::main(); }");
    let runtime = repository().join("runtime");
    let manifest = format!(
        r#"package = {{ name = "cases", edition = "2024" }}
        dependencies = {{ allocation-counter = "0.8", xgegen-runtime = {{ path = {runtime:?} }} }}
        profile.dev = {{ debug = false, incremental = false }}
        [workspace]"#
    );
    output.add("Cargo.toml", manifest);
    output
}

fn run(command: &mut Command) -> Result<String, String> {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}
