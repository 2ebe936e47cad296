//! `xgegen run`. In a window, the game is played by a second process, to which this one sends each edit.

use std::fs;
use std::io;
use std::path::Path;
use std::process::{ChildStdin, ExitCode, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use anyhow::{Context, Result};
use tempfile::TempDir;
use xgegen_runtime::{NoComponents, play};

use super::arguments::Run;
use super::input::Input;
use super::platform::Platform;
use super::{programs, record_demo, report};
use crate::compare::Player;
use crate::{Saved, Watcher};

/// A run with one of these options is of one game from start to end.
const WITHOUT_EDITS: [&str; 3] = ["--headless", "--record", "--gif"];

pub fn run(call: Run) -> Result<ExitCode> {
    if call.record_demo {
        return record_demo::record(&call);
    }
    if !call.play.0.iter().any(|option| WITHOUT_EDITS.iter().any(|fixed| option == fixed)) {
        return run_with_edits(&call);
    }
    let game = &mut Input::load_game(&call.game, &call.spec)?;
    if game.content.spec().is_none() {
        return Ok(play::interpret::<NoComponents>(Box::leak(game.bundle().into()), call.play.0));
    }
    let scratch = tempfile::tempdir()?;
    let interpreter = programs::interpreted(game, &Platform::for_playing(&call.play), scratch.path())?;
    exit_code(interpreter.command().args(call.play.0).status())
}

pub fn exit_code(ending: io::Result<ExitStatus>) -> Result<ExitCode> {
    let status = ending?;
    Ok(ExitCode::from(status.code().with_context(|| format!("the game stopped: {status}"))? as u8))
}

enum Happening {
    Saved(Saved),
    Ended(io::Result<ExitStatus>),
}

fn run_with_edits(call: &Run) -> Result<ExitCode> {
    let (sender, happenings) = mpsc::channel();
    let saves = sender.clone();
    let mut watcher = Watcher::new(move |saved| drop(saves.send(Happening::Saved(saved))))?;
    let mut load = || Input::load_watched(&call.game, &call.spec, &mut watcher, Input::load_game);
    let mut playing = Playing::start(Built::new(load()?, call)?, call, &sender)?;
    // It stays set over saves that fail.
    let mut must_compile = false;
    loop {
        match happenings.recv()? {
            Happening::Ended(ending) => return exit_code(ending),
            Happening::Saved(saved) => must_compile |= saved == Saved::Code,
        }
        match load().and_then(|game| playing.take_edit(game, call, must_compile)) {
            Ok(None) => must_compile = false,
            Ok(Some(rebuilt)) => {
                must_compile = false;
                playing.close(&happenings, &sender);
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

/// A game, and the program that interprets it.
struct Built {
    game: Input,
    interpreter: Player,
    _scratch: TempDir,
}

impl Built {
    fn new(mut game: Input, call: &Run) -> Result<Self> {
        let scratch = tempfile::tempdir()?;
        let interpreter = programs::interpreted(&mut game, &Platform::for_playing(&call.play), scratch.path())?;
        Ok(Self { interpreter, game, _scratch: scratch })
    }
}

struct Playing {
    built: Built,
    edits: ChildStdin,
}

impl Playing {
    fn start(built: Built, call: &Run, happenings: &Sender<Happening>) -> Result<Self> {
        let mut command = built.interpreter.command();
        let mut process = command.arg(play::EDITS_OPTION).args(&call.play.0).stdin(Stdio::piped()).spawn()?;
        let (edits, happenings) = (process.stdin.take().expect("standard input is piped"), happenings.clone());
        thread::spawn(move || happenings.send(Happening::Ended(process.wait())));
        Ok(Self { built, edits })
    }

    /// Hands an edited game to the interpreter, or gives back the other program that it needs.
    fn take_edit(&mut self, mut game: Input, call: &Run, must_compile: bool) -> Result<Option<Built>> {
        if must_compile || !game.model().suits_handlers_of(self.built.game.model()) {
            let rebuilt = Built::new(game, call)?;
            if !is_same_program(&rebuilt.interpreter.program, &self.built.interpreter.program)? {
                return Ok(Some(rebuilt));
            }
            game = rebuilt.game;
        }
        let bundle = game.bundle().to_bytes();
        // If the play has just ended, news of that is on its way.
        if bundle != self.built.game.bundle().to_bytes() {
            play::send_edit(&mut self.edits, &bundle).ok();
        }
        say!("reloaded {}", game.path().display());
        self.built.game = game;
        Ok(None)
    }

    /// Waits for the end, so that the next program finds the records that this one saves.
    fn close(self, happenings: &Receiver<Happening>, sender: &Sender<Happening>) {
        drop(self.edits);
        let saves: Vec<_> = happenings.iter().take_while(|it| matches!(it, Happening::Saved(_))).collect();
        saves.into_iter().for_each(|saved| drop(sender.send(saved)));
    }
}

fn is_same_program(one: &Path, other: &Path) -> io::Result<bool> {
    Ok(one == other || fs::read(one)? == fs::read(other)?)
}
