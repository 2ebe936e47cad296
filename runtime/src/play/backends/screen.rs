//! What every window does in the same way: it keeps time, follows the show's title and size, and places the picture.

use std::error::Error;
use std::fmt::Display;
use std::time::{Duration, Instant};
use std::{panic, process, thread};

use crate::data::Window;
use crate::play::{Show, WindowEvent, files, fit};
use crate::{Rect, Vec2};

/// Keeps a display that does not wait for its refresh from spinning.
const IDLE_REST: Duration = Duration::from_millis(2);

pub type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// An open window with one picture in it.
pub trait Screen {
    /// In the units of the pointer's positions and of [`draw`](Self::draw).
    fn size(&self) -> Vec2;

    fn retitle(&mut self, title: &str);

    /// Fills the display, or takes the window's [`opening_size`].
    fn reshape(&mut self, window: &Window) -> Outcome;

    /// Makes room for a picture of this window's size, in place of the last.
    fn renew_picture(&mut self, window: &Window) -> Outcome;

    fn upload(&mut self, pixels: &[u8]) -> Outcome;

    /// Shows the picture on black. `scale` is how many times it is enlarged.
    fn draw(&mut self, place: Rect, scale: f32) -> Outcome;
}

/// A screen whose library leaves the event loop to us.
pub trait Polled: Screen + Sized {
    /// The new screen has room for the picture.
    fn open(window: &Window) -> Outcome<Self>;

    /// Hands on all that has happened since the last call.
    fn poll(&mut self, show: &mut dyn Show);
}

pub fn run<S: Polled>(show: Box<dyn Show>) {
    let screen = S::open(&show.window()).unwrap_or_else(|error| cannot_open(error));
    let mut projector = Projector::new(show, screen);
    loop {
        projector.screen.poll(&mut *projector.show);
        projector.refresh();
    }
}

/// Keeps a screen up to date with a show.
pub struct Projector<S> {
    pub show: Box<dyn Show>,
    screen: S,
    shown: Window,
    last_refresh: Option<Instant>,
}

impl<S: Screen> Projector<S> {
    pub fn new(mut show: Box<dyn Show>, screen: S) -> Self {
        show.handle(WindowEvent::Resized(screen.size()));
        Self { shown: show.window(), show, screen, last_refresh: None }
    }

    /// Lets the show's time pass, and draws once.
    pub fn refresh(&mut self) {
        let now = Instant::now();
        let before = self.last_refresh.replace(now);
        let is_new = self.show.advance(now - before.unwrap_or(now)) || before.is_none();
        if self.show.is_over() {
            self.show.exit();
        }
        if !is_new {
            thread::sleep(IDLE_REST);
        }
        self.project(is_new).unwrap_or_else(|error| fail(format_args!("cannot show the picture: {error}")));
    }

    fn project(&mut self, is_new: bool) -> Outcome {
        if is_new {
            self.follow(self.show.window())?;
            self.screen.upload(self.show.pixels())?;
        }
        let (picture, room) = (self.shown.size(), self.screen.size());
        self.show.handle(WindowEvent::Resized(room));
        let place = fit(picture, room);
        self.screen.draw(place, place.size().x / picture.x)
    }

    /// Changes only what the show has changed, so that a size that the player chose otherwise stays.
    fn follow(&mut self, wanted: Window) -> Outcome {
        let shown = std::mem::replace(&mut self.shown, wanted);
        if wanted.title != shown.title {
            self.screen.retitle(&title(&wanted));
        }
        if (wanted.fullscreen, opening_size(&wanted)) != (shown.fullscreen, opening_size(&shown)) {
            self.screen.reshape(&wanted)?;
        }
        if wanted.size() != shown.size() {
            self.screen.renew_picture(&wanted)?;
        }
        Ok(())
    }
}

/// The title, as a C library can take it.
pub fn title(window: &Window) -> String {
    window.title.replace('\0', "")
}

pub fn opening_size(window: &Window) -> (u32, u32) {
    (window.width.saturating_mul(window.scale), window.height.saturating_mul(window.scale))
}

/// For a screen that can only blend all pixels or none. Under twice the size, pixels of uneven widths would spoil text.
pub fn blends_at(scale: f32) -> bool {
    scale < 2.0 && scale != 1.0
}

/// Some libraries can say only by a panic that they found no display. Call the result once the window is open.
pub fn take_panics_for_no_display() -> impl FnOnce() {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|panic| cannot_open(panic.payload_as_str().unwrap_or("no reason given"))));
    || panic::set_hook(usual_hook)
}

fn cannot_open(reason: impl Display) -> ! {
    fail(format_args!("cannot open a window: {reason}\n  help: with no display, use --headless"))
}

fn fail(message: impl Display) -> ! {
    files::say(format_args!("error: {message}"));
    process::exit(1)
}
