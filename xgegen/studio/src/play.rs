//! One play of a game, from its start to a reset: the process that runs it, and the latest sight of it.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::rc::Rc;
use std::{fs, mem};

use anyhow::{Context as _, Result};
use eframe::egui::Context;
use tempfile::{NamedTempFile, TempPath};
use xgegen_runtime::play::Script;
use xgegen_runtime::play::inspector::{self, Order, Request, Sight};

use crate::link::{Ended, Link};
use crate::loader::Game;
use crate::log::Log;

/// As the studio's first argument, makes it the interpreter of a game that has no handlers.
pub const INTERPRET: &str = "--interpret";

/// How a game's play begins. With `input` or `frames`, it plays that much at once and then pauses.
#[derive(Default)]
pub struct Opening {
    pub seed: Option<u32>,
    pub input: Option<PathBuf>,
    pub frames: Option<u64>,
}

impl Opening {
    pub(crate) fn choose_seed(&self) -> u32 {
        let recorded = || Script::read(self.input.as_ref()?).ok()?.seed;
        self.seed.or_else(recorded).unwrap_or_else(|| RandomState::new().hash_one(()) as u32)
    }

    pub(crate) fn into_order(self) -> Option<Order> {
        let Self { input, frames, .. } = self;
        (input.is_some() || frames.is_some()).then_some(Order::Replay { script: input, frames })
    }
}

pub struct Play {
    /// Absent once the process has ended.
    link: Option<Link<Request, Sight>>,
    /// What `sight` is a sight of. After a reload it lags behind the file until the process has caught up.
    pub game: Rc<Game>,
    /// The game that the process has last been sent.
    pub sent: Rc<Game>,
    pub sight: Option<Sight>,
    pub pixels: Vec<u8>,
    orders: Vec<Order>,
    watched: Vec<String>,
    wants_sight: bool,
    awaits_answer: bool,
    /// The file that the process starts from, until its first answer.
    bundle: Option<TempPath>,
}

/// What an answer has changed besides the sight.
pub struct Changes {
    pub picture: bool,
    pub game: bool,
}

impl Play {
    /// `studio` is this program.
    pub fn start(game: &Rc<Game>, seed: u32, studio: &Path, context: &Context, log: &Log) -> Result<Self> {
        let bundle = NamedTempFile::new()?.into_temp_path();
        fs::write(&bundle, &game.bundle)?;
        let mut command = Command::new(game.handlers.as_ref().map_or(studio.to_owned(), |it| it.program()));
        command.args(game.handlers.is_none().then_some(INTERPRET));
        command.arg(&bundle).args([inspector::OPTION, &seed.to_string()]);
        Ok(Self {
            link: Some(Link::start(&mut command, context, log).context("cannot start the game")?),
            game: Rc::clone(game),
            sent: Rc::clone(game),
            sight: None,
            pixels: Vec::new(),
            orders: Vec::new(),
            watched: Vec::new(),
            wants_sight: true,
            awaits_answer: false,
            bundle: Some(bundle),
        })
    }

    /// Shows what an earlier play showed until the first answer, so that a reset does not flicker.
    pub fn succeed(&mut self, earlier: Self) {
        (self.game, self.sight, self.pixels, self.watched) =
            (earlier.game, earlier.sight, earlier.pixels, earlier.watched);
    }

    pub fn has_ended(&self) -> bool {
        self.link.is_none()
    }

    /// Whether the sight shows the outcome of every order.
    pub fn is_settled(&self) -> bool {
        self.has_ended() || !(self.awaits_answer || self.wants_sight || !self.orders.is_empty())
    }

    pub fn order(&mut self, order: Order) {
        // Dragging along the timeline asks for frames faster than they may come.
        self.orders.pop_if(|last| matches!((&*last, &order), (Order::Seek(_), Order::Seek(_))));
        self.orders.extend(self.link.is_some().then_some(order));
    }

    /// Asks for the values of these objects from now on.
    pub fn watch(&mut self, objects: Vec<String>) {
        self.wants_sight |= objects != self.watched;
        self.watched = objects;
    }

    pub fn take_answer(&mut self) -> Option<Changes> {
        let answer = self.link.as_ref()?.receive().map_err(|Ended| self.link = None).ok()??;
        let changes = Changes {
            picture: !answer.pixels.is_empty(),
            game: self.bundle.take().is_some() || !Rc::ptr_eq(&self.game, &self.sent),
        };
        if changes.picture {
            self.pixels = answer.pixels;
        }
        (self.game, self.sight, self.awaits_answer) = (Rc::clone(&self.sent), Some(answer.message), false);
        Some(changes)
    }

    /// Sends what there is to ask, unless the last request is still to be answered. `latest` is the file as it stands.
    pub fn ask(&mut self, latest: &Rc<Game>, playing: bool) {
        let Some(link) = self.link.as_ref().filter(|_| !self.awaits_answer) else { return };
        if !Rc::ptr_eq(latest, &self.sent) {
            self.orders.push(Order::Reload(latest.bundle.clone()));
            self.sent = Rc::clone(latest);
        }
        if playing || !self.is_settled() {
            link.send(Request { orders: mem::take(&mut self.orders), playing, watched: self.watched.clone() }, vec![]);
            // One more request after the last that plays tells the process that its clock has stopped.
            (self.awaits_answer, self.wants_sight) = (true, playing);
        }
    }
}
