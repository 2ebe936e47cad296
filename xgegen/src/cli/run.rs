//! `xgegen run`. In a window, the game is played by a second process, to which this one sends each edit.

use std::io;
use std::path::Path;
use std::process::{ChildStdin, ExitCode, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use anyhow::Result;
use tempfile::TempDir;
use xgegen_runtime::{NoComponents, play};

use super::arguments::Run;
use super::input::{Input, ensure_game};
use super::platform::Platform;
use super::{child, programs, record_demo, report};
use crate::package::Program;
use crate::{CompiledHandlers, Compiler, Saved, Watcher};

/// A run with one of these options is of one game from start to end.
const WITHOUT_EDITS: [&str; 3] = ["--headless", "--record", "--gif"];
/// Each of these names a file to write.
const OUTPUTS: [&str; 4] = ["--record", "--screenshot", "--gif", "--save"];

pub fn run(call: Run) -> Result<ExitCode> {
    if !call.record_demo && !call.play.0.iter().any(|option| WITHOUT_EDITS.iter().any(|fixed| option == fixed)) {
        return child::exit_code(run_with_edits(&call)?);
    }
    let game = &mut Input::load_game(&call.game, &call.spec)?;
    ensure_spared(game, &call)?;
    let ending = if call.record_demo {
        record_demo::record(game, &call)?
    } else if game.content.spec().is_some() {
        let scratch = tempfile::tempdir()?;
        let interpreter = programs::interpreted(game, &Platform::for_playing(&call.play), scratch.path())?;
        child::run(interpreter.command().args(call.play.0))?
    } else {
        return Ok(play::interpret::<NoComponents>(Box::leak(game.bundle().into()), call.play.0));
    };
    child::exit_code(ending)
}

fn ensure_spared(game: &Input, call: &Run) -> Result<()> {
    let mut outputs = call.play.0.windows(2).filter(|pair| OUTPUTS.iter().any(|option| pair[0] == *option));
    outputs.try_for_each(|pair| game.ensure_spared_by(&pair[0].to_string_lossy(), Path::new(&pair[1])))
}

enum Happening {
    Saved(Saved),
    Ended(io::Result<ExitStatus>),
}

fn run_with_edits(call: &Run) -> Result<ExitStatus> {
    ensure_game(&call.game)?;
    let (sender, happenings) = mpsc::channel();
    let saves = sender.clone();
    let mut watcher = Watcher::new(move |saved| drop(saves.send(Happening::Saved(saved))))?;
    let mut compiler = Compiler::default();
    let mut playing = Playing::start(Built::load(call, &mut watcher, &mut compiler)?, call, &sender)?;
    loop {
        match happenings.recv()? {
            Happening::Ended(ending) => return Ok(ending?),
            Happening::Saved(saved) => compiler.note(saved),
        }
        match Built::load(call, &mut watcher, &mut compiler) {
            Ok(edited) if edited.handlers == playing.built.handlers => {
                playing.take_edit(edited);
                say!("reloaded {}", call.game.display());
            }
            Ok(rebuilt) => {
                let ending = playing.close(&happenings, &sender)?;
                if child::interruption(ending).is_some() {
                    return Ok(ending);
                }
                playing = Playing::start(rebuilt, call, &sender)?;
                say!("restarted {}", call.game.display());
            }
            Err(error) => {
                report(&error);
                say!("still playing the game as it was");
            }
        }
    }
}

/// A game that is ready to be interpreted.
struct Built {
    bundle: Vec<u8>,
    handlers: Option<CompiledHandlers>,
}

impl Built {
    fn load(call: &Run, watcher: &mut Watcher, compiler: &mut Compiler) -> Result<Self> {
        let game = &mut Input::load_watched(&call.game, &call.spec, watcher)?;
        ensure_spared(game, call)?;
        let handlers = compiler.handlers(game.model().interface(), |program| {
            programs::compile(game, Program::Interpreter, &Platform::for_playing(&call.play), program)
        })?;
        Ok(Self { bundle: game.bundle().to_bytes(), handlers })
    }
}

struct Playing {
    built: Built,
    edits: ChildStdin,
    _scratch: TempDir,
}

impl Playing {
    fn start(built: Built, call: &Run, happenings: &Sender<Happening>) -> Result<Self> {
        let (scratch, interpreter) = (tempfile::tempdir()?, built.handlers.as_ref().map(CompiledHandlers::program));
        let mut command = programs::interpreted_by(interpreter, &built.bundle, scratch.path())?.command();
        let mut process = child::start(command.arg(play::EDITS_OPTION).args(&call.play.0).stdin(Stdio::piped()))?;
        let (edits, happenings) = (process.stdin.take().expect("standard input is piped"), happenings.clone());
        thread::spawn(move || happenings.send(Happening::Ended(child::wait(process))));
        Ok(Self { built, edits, _scratch: scratch })
    }

    fn take_edit(&mut self, edited: Built) {
        // If the play has just ended, news of that is on its way.
        if edited.bundle != self.built.bundle {
            play::send_edit(&mut self.edits, &edited.bundle).ok();
        }
        self.built = edited;
    }

    /// Waits for the end, so that the next program finds the records that this one saves.
    fn close(self, happenings: &Receiver<Happening>, sender: &Sender<Happening>) -> Result<ExitStatus> {
        drop(self.edits);
        let mut saves = Vec::new();
        loop {
            match happenings.recv()? {
                Happening::Ended(ending) => {
                    saves.into_iter().for_each(|saved| drop(sender.send(saved)));
                    return Ok(ending?);
                }
                saved @ Happening::Saved(_) => saves.push(saved),
            }
        }
    }
}
