//! `xgegen build`, and the two programs that can play a game: the generated one and the interpreter.

use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, ensure};

use super::arguments::{Build, SpecFiles};
use super::cargo::Workshop;
use super::input::{Input, Packaged, Reach, write_skeletons};
use super::platform::{Platform, Target};
use crate::compare::Player;
use crate::package::{Package, Program, Workspace, web};
use crate::spec::Formatting;

pub fn build(call: &Build) -> Result<ExitCode> {
    let game = &mut Input::load_game(&call.game, &call.spec)?;
    if call.platform.target == Target::Web {
        return build_for_web(game, call);
    }
    let program = call.platform.target.program_name(&call.output);
    game.ensure_spared_by("-o", &program)?;
    ensure!(
        !program.exists() || may_replace(&program),
        "{} is in the way, and is not a program; name another file",
        program.display()
    );
    call.platform.ensure_possible()?;
    compile(game, Program::Game, &call.platform, &program)?;
    Ok(ExitCode::SUCCESS)
}

fn build_for_web(game: &mut Input, call: &Build) -> Result<ExitCode> {
    // A refusal should not have to wait for the compiler.
    web::folder(game.model(), Vec::new()).ensure_room(&call.output)?;
    call.platform.ensure_possible()?;
    let scratch = tempfile::tempdir()?;
    let module = scratch.path().join("module");
    compile(game, Program::WebGame, &call.platform, &module)?;
    web::folder(game.model(), fs::read(module)?).write(&call.output)?;
    say!("wrote {}; to try it, run `python3 -m http.server` there", call.output.display());
    Ok(ExitCode::SUCCESS)
}

pub fn generated(game: &mut Input, scratch: &Path) -> Result<Player> {
    let program = scratch.join(format!("generated{EXE_SUFFIX}"));
    compile(game, Program::Game, &Platform::default(), &program)?;
    Ok(Player { program, arguments: Vec::new() })
}

/// Hand-written handlers have to be compiled, so a game with a spec gets an interpreter of its own.
pub fn interpreted(game: &mut Input, platform: &Platform, scratch: &Path) -> Result<Player> {
    let program = game.content.spec().map(|_| scratch.join(format!("interpreter{EXE_SUFFIX}")));
    program.iter().try_for_each(|program| compile(game, Program::Interpreter, platform, program))?;
    interpreted_by(program, &game.bundle().to_bytes(), scratch)
}

/// Without an interpreter of the game's own, this program plays it.
pub fn interpreted_by(interpreter: Option<PathBuf>, bundle: &[u8], scratch: &Path) -> Result<Player> {
    let file = scratch.join("bundle");
    fs::write(&file, bundle)?;
    Ok(match interpreter {
        Some(program) => Player { program, arguments: vec![file.into()] },
        None => Player { program: env::current_exe()?, arguments: vec!["interpret".into(), file.into()] },
    })
}

/// Compiles the interpreter of a game that has a spec beside it. Its first argument is a file that holds a
/// [`Bundle`](xgegen_runtime::interpreter::Bundle). The error holds what the compiler said of the handlers.
pub fn build_interpreter(game: &Path, destination: &Path) -> Result<()> {
    let game = &mut Input::load_game(game, &SpecFiles { spec: None, types: None })?;
    compile(game, Program::Interpreter, &Platform::default(), destination)
}

pub fn compile(game: &mut Input, program: Program, platform: &Platform, destination: &Path) -> Result<()> {
    // The prefix keeps clear of the user's own programs in a shared target folder.
    let name = match program {
        Program::Game => format!("xgegen-game-{}", game.package_name()),
        Program::WebGame => format!("xgegen-web-{}", game.package_name()),
        Program::Interpreter => format!("xgegen-interpreter-{}", game.package_name()),
    };
    let workshop = Workshop::enter()?;
    let (folder, runtime, formatting) = (&workshop.crate_folder(&name), &workshop.runtime()?, Formatting::Final);
    let Packaged { output, components } =
        game.package(&Package { name: &name, folder, runtime, formatting }, program, Reach::Link)?;
    components.iter().try_for_each(write_skeletons)?;
    let workspace =
        Workspace { members: &[], games: std::slice::from_ref(&name), program, carries_runtime: false, formatting };
    workshop.compile(folder, &workspace.complete(output)?, platform, destination)
}

/// Another game's source is no more to be lost than this one's.
fn may_replace(file: &Path) -> bool {
    file.is_file()
        && !file.extension().is_some_and(|ending| ["xml", "yaml", "yml", "rs"].iter().any(|source| ending == *source))
}
