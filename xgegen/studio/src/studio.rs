//! All that the studio holds, and how it keeps the file, the play, the sound and the windows in step.

use std::mem;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use eframe::egui::{Context, ViewportCommand};
use xgegen_runtime::play::WindowEvent;
use xgegen_runtime::play::inspector::{Order, Sight};

use crate::loader::{Game, Loader, News};
use crate::log::Log;
use crate::own_window::OwnWindow;
use crate::play::{Opening, Play};
use crate::settings::Settings;
use crate::speaker::Speaker;
use crate::ui::{self, Panels};

pub struct Studio {
    pub(crate) context: Context,
    program: PathBuf,
    pub(crate) settings: Settings,
    /// The file, and what it was last known to hold.
    stored: Option<(PathBuf, Settings)>,
    pub(crate) file: Option<File>,
    pub(crate) play: Option<Play>,
    pub(crate) playing: bool,
    pub(crate) seed: u32,
    speaker: Speaker,
    own_window: Option<OwnWindow>,
    pub(crate) log: Log,
    pub(crate) panels: Panels,
}

/// The game's file that is open.
pub struct File {
    pub path: PathBuf,
    loader: Loader,
    /// The latest version that had no errors.
    game: Option<Rc<Game>>,
    /// For the first play.
    replay: Option<Order>,
    pub status: Status,
    /// The errors and warnings of the latest version.
    pub messages: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Loading,
    Compiling,
    Loaded,
    Broken,
}

impl Studio {
    /// `program` is the studio's own, which it runs to play games. Without a file, settings are not remembered.
    pub fn new(context: &Context, program: PathBuf, settings_file: Option<PathBuf>) -> Self {
        let log = Log::new(context);
        let read = settings_file.as_deref().map(Settings::read).transpose();
        let settings = read.map_err(|error| log.add(&format!("warning: {error:#}"))).ok().flatten().unwrap_or_default();
        ui::set_style(context);
        Self {
            context: context.clone(),
            program,
            stored: settings_file.map(|file| (file, settings.clone())),
            settings,
            file: None,
            play: None,
            playing: false,
            seed: 0,
            speaker: Speaker::default(),
            own_window: None,
            log,
            panels: Panels::default(),
        }
    }

    pub fn open(&mut self, path: &Path, opening: Opening) {
        if self.file.is_some() {
            self.log.lines().clear();
        }
        self.seed = opening.choose_seed();
        let replay = opening.into_order();
        (self.play, self.own_window, self.playing, self.panels) = (None, None, replay.is_none(), Panels::default());
        self.file = Some(File {
            path: path.to_owned(),
            loader: Loader::start(path, &self.context, &self.log),
            game: None,
            replay,
            status: Status::Loading,
            messages: String::new(),
        });
        self.settings.note_opened(path);
        self.context.send_viewport_cmd(ViewportCommand::Title(format!("{} - xgegen studio", ui::file_name(path))));
    }

    /// The size that its window last had.
    pub fn size(&self) -> [f32; 2] {
        self.settings.size.map(f32::from)
    }

    /// The game as it was last seen.
    pub fn sight(&self) -> Option<&Sight> {
        self.play.as_ref()?.sight.as_ref()
    }

    /// Whether what it shows is the outcome of all that it has been asked to do.
    pub fn is_settled(&self) -> bool {
        self.file.as_ref().is_none_or(|file| matches!(file.status, Status::Loaded | Status::Broken))
            && self.play.as_ref().is_none_or(Play::is_settled)
    }

    /// Does all that must go on even while the studio's window is hidden.
    pub fn keep_up(&mut self) {
        self.take_news();
        self.take_answer();
        self.serve_own_window();
        self.pass_on_orders();
    }

    pub(crate) fn order(&mut self, order: Order) {
        if let Some(play) = &mut self.play {
            play.order(order);
        }
    }

    /// Starts the game afresh, in a new process, so that it works on one that has crashed or hangs.
    pub(crate) fn reset(&mut self) {
        let Some(File { game: Some(game), replay, .. }) = &mut self.file else { return };
        let started = Play::start(game, self.seed, &self.program, &self.context, &self.log);
        let Ok(mut play) = started.map_err(|error| self.log.add(&format!("error: {error:#}"))) else { return };
        if let Some(earlier) = self.play.take() {
            play.succeed(earlier);
        }
        if let Some(replay) = replay.take() {
            play.order(replay);
        }
        self.play = Some(play);
    }

    pub(crate) fn pass_on_orders(&mut self) {
        if let (Some(play), Some(File { game: Some(latest), .. })) = (&mut self.play, &self.file) {
            play.ask(latest, self.playing);
        }
        self.speaker.set_playing(self.playing && self.play.as_ref().is_some_and(|play| !play.has_ended()));
        if self.play.as_ref().is_some_and(|play| !play.game.data.sounds.is_empty()) {
            self.speaker.use_output(&self.settings.audio, &self.log);
        }
    }

    pub(crate) fn store_settings(&mut self) {
        let Some((file, stored)) = self.stored.as_mut().filter(|(_, stored)| *stored != self.settings) else { return };
        stored.clone_from(&self.settings);
        if let Err(error) = stored.write(file) {
            self.log.add(&format!("warning: the settings will not be remembered: {error:#}"));
            self.stored = None;
        }
    }

    fn take_news(&mut self) {
        while let Some(file) = &mut self.file
            && let Ok(news) = file.loader.news.try_recv()
        {
            let News::Loaded { game, messages } = news else {
                file.status = Status::Compiling;
                continue;
            };
            (file.status, file.messages) = (if game.is_some() { Status::Loaded } else { Status::Broken }, messages);
            let Some(game) = game.map(Rc::<Game>::from) else { continue };
            let carries_on = |play: &Play| !play.has_ended() && play.sent.handlers == game.handlers;
            let carries_on = self.play.as_ref().is_some_and(carries_on);
            file.game = Some(game);
            if !carries_on {
                self.reset();
            }
        }
    }

    fn take_answer(&mut self) {
        let Some(play) = &mut self.play else { return };
        let Some((changes, sight)) = play.take_answer().zip(play.sight.as_mut()) else { return };
        mem::take(&mut sight.warnings).iter().for_each(|warning| self.log.add(&format!("warning: {warning}")));
        self.playing &= sight.fault.is_none();
        if changes.game {
            self.speaker.load(play.game.data, sight);
        }
        self.speaker.follow(play.game.data, sight);
        self.panels.picture.is_out_of_date |= changes.picture;
        self.own_window.iter_mut().for_each(|window| window.is_out_of_date |= changes.picture);
    }

    fn serve_own_window(&mut self) {
        let Some(play) = self.play.as_mut().filter(|play| play.sight.is_some()) else { return };
        let Settings { own_window: wanted, window: backend, .. } = &mut self.settings;
        if self.own_window.take_if(|window| !*wanted || window.backend != *backend).is_some() {
            play.order(Order::Input(WindowEvent::FocusLost));
        }
        if *wanted && self.own_window.is_none() {
            let opened = OwnWindow::open(backend, &self.program, &self.context, &self.log);
            self.own_window =
                opened.map_err(|error| self.log.add(&format!("error: cannot open a window: {error}"))).ok();
        }
        let mut inputs = Vec::new();
        let exchange =
            |it: &mut OwnWindow| it.exchange(play.game.data.window, &play.pixels, |input| inputs.push(input));
        // Closing the window is the same as switching it off.
        *wanted = self.own_window.as_mut().map(exchange).is_some_and(|outcome| outcome.is_ok());
        inputs.into_iter().for_each(|input| play.order(Order::Input(input)));
    }
}
