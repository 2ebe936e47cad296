//! Loads a game when it is opened and after every save, on a thread of its own, since handlers take long to compile.

use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use anyhow::Result;
use eframe::egui::Context;
use xgegen::{CompiledHandlers, Compiler, Definitions, Diagnostics, Model, Saved, Sources, Watcher};
use xgegen_runtime::data::GameData;
use xgegen_runtime::interpreter::Bundle;

use crate::log::Log;

pub enum News {
    Compiling,
    /// The game, unless it has errors, and all that there is to say about it.
    Loaded {
        game: Option<Box<Game>>,
        messages: String,
    },
}

/// A game that has passed every check.
pub struct Game {
    pub data: &'static GameData,
    pub bundle: Vec<u8>,
    /// The same value for as long as the play can be carried over.
    pub handlers: Option<CompiledHandlers>,
    /// The lines of its XML.
    pub source: Vec<String>,
    pub definitions: Definitions,
}

pub struct Loader {
    pub news: Receiver<News>,
    /// `None` ends the thread.
    saves: Sender<Option<Saved>>,
}

impl Loader {
    pub fn start(path: &Path, context: &Context, log: &Log) -> Self {
        let ((sender, news), (saves, pending)) = (mpsc::channel(), mpsc::channel());
        let (path, context, log, on_save) = (path.to_owned(), context.clone(), log.clone(), saves.clone());
        thread::spawn(move || {
            let unnoticed = |error| log.add(&format!("warning: saves will go unnoticed: {error}"));
            let tell = |news| sender.send(news).map_or_default(|()| context.request_repaint());
            let mut watcher = Watcher::new(move |saved| _ = on_save.send(Some(saved))).map_err(unnoticed).ok();
            let mut compiler = Compiler::default();
            loop {
                let (mut sources, mut diagnostics) = (Sources::default(), Diagnostics::default());
                let load =
                    |sources: &mut _, diagnostics: &mut _| xgegen::load_game(&path, None, None, sources, diagnostics);
                let model = match &mut watcher {
                    Some(watcher) => watcher.load(&path, &mut sources, &mut diagnostics, load),
                    None => load(&mut sources, &mut diagnostics),
                };

                let mut messages = diagnostics.render(&sources);
                let game = model.map(|model| prepare(&path, model, &sources, &mut compiler, || tell(News::Compiling)));
                let game = game.and_then(|game| game.map_err(|error| messages += &format!("error: {error:#}")).ok());
                tell(News::Loaded { game: game.map(Box::new), messages: messages.trim_end().to_owned() });

                let saves: Option<Vec<_>> = pending.recv().into_iter().chain(pending.try_iter()).collect();
                let Some(saves) = saves else { break };
                saves.into_iter().for_each(|saved| compiler.note(saved));
            }
        });
        Self { news, saves }
    }
}

impl Drop for Loader {
    fn drop(&mut self) {
        self.saves.send(None).ok();
    }
}

fn prepare(path: &Path, model: Model, sources: &Sources, compiler: &mut Compiler, announce: impl Fn()) -> Result<Game> {
    Ok(Game {
        data: model.data,
        bundle: Bundle { data: *model.data, program: *model.program }.to_bytes(),
        source: sources.get(model.definitions.file).text.lines().map(|line| line.replace('\t', "  ")).collect(),
        handlers: compiler.handlers(model.interface(), |program| {
            announce();
            xgegen::build_interpreter(path, program)
        })?,
        definitions: model.definitions,
    })
}
