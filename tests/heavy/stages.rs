//! What `check`, `generate` and `run` do to a file, within this process.

use std::fs;
use std::path::Path;

use xgegen::spec::{self, Formatting, Handlers, Host, Options, Purpose};
use xgegen::{Diagnostics, Model, Sources};
use xgegen_runtime::Game;
use xgegen_runtime::interpreter::Interpreter;
use xgegen_runtime::play::Bot;
use xgegen_runtime::sound::Mixer;

/// Gives the messages if the game is refused.
pub fn load_game(path: &Path) -> Result<Model, String> {
    reporting(|sources, diagnostics| xgegen::load_game(path, None, None, sources, diagnostics))
}

pub fn generate_spec(path: &Path, host: Host) -> Result<(), String> {
    reporting(|sources, diagnostics| {
        let spec = spec::load(sources, path, None, Purpose::Generate, diagnostics)?;
        let _ = (spec.describe(), spec.dot());
        let options = Options { host, handlers: Handlers::Copied, formatting: Formatting::Final };
        spec::render(&spec, options, sources, diagnostics).map(drop)
    })
}

fn reporting<T>(pass: impl FnOnce(&mut Sources, &mut Diagnostics) -> Option<T>) -> Result<T, String> {
    let (mut sources, mut diagnostics) = (Sources::default(), Diagnostics::default());
    let result = pass(&mut sources, &mut diagnostics);
    let messages = diagnostics.render(&sources);
    assert_eq!(result.is_none(), diagnostics.has_errors(), "a refusal and its error go together:\n{messages}");
    result.ok_or(messages)
}

/// Lets the bot play, and draws and sounds the last frame. Gives the cause if the game is stopped.
pub fn play(model: &Model, frames: u32) -> Result<(), String> {
    let mut game = Game::new(model.data, <Interpreter>::new(model.program), 1);
    let (mut bot, mut mixer) = (Bot::new(model.data, 1), Mixer::new(model.data, game.constants()));
    for _ in 0..frames {
        game.step(bot.events(&game));
        if let Some(fault) = game.fault() {
            return Err(fault.to_owned());
        }
        game.cues().iter().for_each(|&cue| mixer.apply(cue));
    }
    mixer.fill(&mut [0; 1024]);
    game.draw(&mut game.canvas());
    Ok(())
}

/// Runs `stage` on a file of its own with these contents.
pub fn with_file<T>(name: &str, contents: impl AsRef<[u8]>, stage: impl FnOnce(&Path) -> T) -> T {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, contents).unwrap();
    stage(&path)
}
