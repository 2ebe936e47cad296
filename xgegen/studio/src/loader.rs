//! Loads a game when it is opened and after every save, on a thread of its own, since handlers take long to compile.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use anyhow::Result;
use eframe::egui::Context;
use tempfile::TempDir;
use xgegen::{Definitions, Diagnostics, Model, Saved, Sources, Watcher};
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
    pub handlers: Option<Arc<Handlers>>,
    /// The lines of its XML.
    pub source: Vec<String>,
    pub definitions: Definitions,
}

/// An interpreter into which a game's handlers are compiled.
pub struct Handlers(TempDir);

impl Handlers {
    pub fn program(&self) -> PathBuf {
        self.0.path().join(format!("interpreter{EXE_SUFFIX}"))
    }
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
            let unnoticed = |error| log.add(&format!("warning: some saves will go unnoticed: {error}"));
            let tell = |news| sender.send(news).map(|()| context.request_repaint()).unwrap_or_default();
            let mut watcher = Watcher::new(move |saved| _ = on_save.send(Some(saved))).map_err(unnoticed).ok();
            let mut compiler = Compiler::default();
            loop {
                let (mut sources, mut diagnostics) = (Sources::default(), Diagnostics::default());
                watcher.as_mut().map(|watcher| watcher.follow(&path).map_err(unnoticed));
                let model = xgegen::load_game(&path, None, None, &mut sources, &mut diagnostics);
                watcher.as_mut().zip(model.as_ref()).map(|(it, model)| it.follow_game(model).map_err(unnoticed));

                let mut messages = diagnostics.render(&sources);
                let game = model.map(|model| compiler.prepare(&path, model, &sources, || tell(News::Compiling)));
                let game = game.and_then(|game| game.map_err(|error| messages += &format!("error: {error:#}")).ok());
                tell(News::Loaded { game: game.map(Box::new), messages: messages.trim_end().to_owned() });

                let saves: Option<Vec<_>> = pending.recv().into_iter().chain(pending.try_iter()).collect();
                let Some(saves) = saves else { break };
                compiler.is_stale |= saves.contains(&Saved::Code);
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

/// Compiles handlers no more often than it must.
#[derive(Default)]
struct Compiler {
    latest: Option<(Model, Arc<Handlers>)>,
    /// It stays set over saves that fail.
    is_stale: bool,
}

impl Compiler {
    fn prepare(&mut self, path: &Path, model: Model, sources: &Sources, announce: impl Fn()) -> Result<Game> {
        Ok(Game {
            data: model.data,
            bundle: Bundle { data: *model.data, program: *model.program }.to_bytes(),
            source: sources.get(model.definitions.file).text.lines().map(|line| line.replace('\t', "  ")).collect(),
            definitions: model.definitions.clone(),
            handlers: if model.spec.is_some() { Some(self.handlers(path, model, announce)?) } else { None },
        })
    }

    fn handlers(&mut self, path: &Path, model: Model, announce: impl Fn()) -> Result<Arc<Handlers>> {
        if let Some((earlier, handlers)) = &self.latest
            && !self.is_stale
            && model.suits_handlers_of(earlier)
        {
            return Ok(Arc::clone(handlers));
        }
        announce();
        let mut handlers = Arc::new(Handlers(tempfile::tempdir()?));
        xgegen::build_interpreter(path, &handlers.program())?;
        if let Some((_, earlier)) = &self.latest
            && fs::read(earlier.program())? == fs::read(handlers.program())?
        {
            handlers = Arc::clone(earlier);
        }
        *self = Self { latest: Some((model, Arc::clone(&handlers))), is_stale: false };
        Ok(handlers)
    }
}
