//! Turns games into programs, with the `xgegen` and the runtime that Cargo has built for this workspace.
//!
//! The compiler is called directly, so that the runtime is not compiled again and no game waits for another.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use xgegen::compare::Player;
use xgegen_runtime::interpreter::Bundle;

use crate::game::Game;

const FLAGS: &str = "--edition=2024 -Dwarnings -Ccodegen-units=1 -Cembed-bitcode=no -Cpanic=abort -Cstrip=debuginfo";

/// As the first argument, it makes this program the interpreter of a game that has no spec.
pub const INTERPRET: &str = "--interpret";

pub struct Tools {
    xgegen: PathBuf,
    runtime: PathBuf,
    /// Cargo gives each library a folder of its own.
    libraries: BTreeSet<PathBuf>,
    compiler: &'static str,
}

impl Tools {
    pub fn find(lints: bool) -> Result<Self> {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["build", "--quiet", "--package=xgegen", "--package=random-games", "--message-format=json"]);
        let built = run(cargo.current_dir(env!("CARGO_MANIFEST_DIR")).stderr(Stdio::inherit()))?;
        let messages: Vec<Value> = built.lines().map(serde_json::from_str).collect::<Result<_, _>>()?;
        let file = |name: &str, kind: &str| {
            let is_it = |message: &&Value| message["target"]["name"] == name && message["target"]["kind"][0] == kind;
            let file = messages.iter().find(is_it).and_then(|message| message["filenames"][0].as_str());
            file.map(PathBuf::from).with_context(|| format!("cargo did not build {name}"))
        };
        let compiler = if lints { "clippy-driver" } else { "rustc" };
        let built = messages.iter().filter_map(|message| message["filenames"].as_array()).flatten();
        let libraries = built.filter_map(|file| Some(Path::new(file.as_str()?).parent()?.to_owned())).collect();
        Ok(Self { xgegen: file("xgegen", "bin")?, runtime: file("xgegen_runtime", "lib")?, libraries, compiler })
    }

    /// Generates a game's crate beside its file, and compiles its library.
    pub fn compile(&self, game: &Game) -> Result<()> {
        let (folder, runtime) =
            (game.file.with_file_name("crate"), concat!(env!("CARGO_MANIFEST_DIR"), "/../../runtime"));
        run(Command::new(&self.xgegen)
            .arg("generate")
            .arg(&game.file)
            .args(["--runtime", runtime, "-o"])
            .arg(&folder))?;
        let mut compiler = self.compiler(self.compiler, &folder.join("src/lib.rs"), &library(game));
        run(compiler.args(["--crate-type=rlib", "--crate-name", &game.name])).map(drop)
    }

    /// Links compiled games into one program, which plays the game that it is named for. Gives each game's
    /// interpreted and generated players.
    pub fn link(&self, games: &[Game], folder: &Path) -> Result<Vec<[Player; 2]>> {
        let (source, program) = (folder.join("players.rs"), folder.join("players"));
        let mut compiler = self.compiler("rustc", &source, &program);
        let mut arms = String::new();
        for game @ Game { name, .. } in games {
            compiler.arg(format!("--extern={name}={}", library(game).display()));
            writeln!(arms, "\"{name}\" => {name}::main(),")?;
            if game.model.spec.is_some() {
                let interpret = format!("xgegen_runtime::play::interpret_file::<{name}::components::Entities>");
                writeln!(arms, "\"{name}_interpreted\" => {interpret}(arguments),")?;
            }
        }
        let watchdog = include_str!("watchdog.rs");
        let main = format!(
            r#"mod watchdog {{ {watchdog} }}
            fn main() -> std::process::ExitCode {{
                watchdog::start();
                let mut arguments = std::env::args_os();
                let program = std::path::PathBuf::from(arguments.next().unwrap());
                match program.file_stem().unwrap().to_str().unwrap() {{ {arms} _ => unreachable!() }}
            }}"#
        );
        fs::write(&source, main)?;
        run(&mut compiler)?;
        games.iter().map(|game| Self::players(game, &program)).collect()
    }

    fn players(game: &Game, program: &Path) -> Result<[Player; 2]> {
        let named = |name: &str, arguments| {
            let link = program.with_file_name(name).with_extension(env::consts::EXE_EXTENSION);
            fs::hard_link(program, &link).map(|()| Player { program: link, arguments })
        };
        let bundle = game.file.with_extension("bundle");
        fs::write(&bundle, Bundle { data: *game.model.data, program: *game.model.program }.to_bytes())?;
        let interpreted = if game.model.spec.is_some() {
            named(&format!("{}_interpreted", game.name), vec![bundle.into()])?
        } else {
            Player { program: env::current_exe()?, arguments: vec![INTERPRET.into(), bundle.into()] }
        };
        Ok([interpreted, named(&game.name, Vec::new())?])
    }

    fn compiler(&self, name: &str, source: &Path, output: &Path) -> Command {
        let mut compiler = Command::new(name);
        compiler.args(FLAGS.split(' ')).arg(source).arg("-o").arg(output);
        compiler.arg(format!("--extern=xgegen_runtime={}", self.runtime.display()));
        compiler.args(self.libraries.iter().map(|folder| format!("-Ldependency={}", folder.display())));
        compiler
    }
}

fn library(game: &Game) -> PathBuf {
    game.file.with_file_name(format!("lib{}.rlib", game.name))
}

fn run(command: &mut Command) -> Result<String> {
    let program = command.get_program().display().to_string();
    let output = command.output().with_context(|| format!("cannot run {program}"))?;
    ensure!(output.status.success(), "{program} failed:\n{}", String::from_utf8_lossy(&output.stderr).trim_end());
    Ok(String::from_utf8(output.stdout)?)
}
