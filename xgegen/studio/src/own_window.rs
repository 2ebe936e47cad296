//! The game in a window of its own: a process that only shows the pictures it is sent, and reports input.

use std::path::Path;
use std::process::{self, Command};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::Duration;
use std::{io, mem, thread};

use anyhow::{Context as _, Error, Result};
use eframe::egui::Context;
use serde::{Deserialize, Serialize};
use xgegen_runtime::data::Window;
use xgegen_runtime::play::inspector::wire::{self, Parcel};
use xgegen_runtime::play::{Show, WindowEvent, backends, fit};
use xgegen_runtime::{Rect, Vec2};

use crate::link::{Ended, Link};
use crate::log::Log;

/// As the studio's first argument, makes it such a process. The second names the backend.
pub const VIEW: &str = "--view";

#[derive(Serialize, Deserialize)]
struct Picture {
    title: String,
    width: u32,
    height: u32,
    scale: u32,
}

#[derive(Serialize, Deserialize)]
enum Report {
    /// It is ready for another picture.
    Shown,
    /// The pointer is in game pixels.
    Input(WindowEvent),
}

/// The studio's end.
pub struct OwnWindow {
    pub backend: String,
    link: Link<Picture, Report>,
    pub is_out_of_date: bool,
    is_ready: bool,
}

impl OwnWindow {
    /// `studio` is this program.
    pub fn open(backend: &str, studio: &Path, context: &Context, log: &Log) -> io::Result<Self> {
        let link = Link::start(Command::new(studio).args([VIEW, backend]), context, log)?;
        Ok(Self { backend: backend.to_owned(), link, is_out_of_date: true, is_ready: true })
    }

    /// Hands on what the player has done, and sends the picture if it is due. A slow window skips pictures.
    pub fn exchange(&mut self, window: Window, pixels: &[u8], mut input: impl FnMut(WindowEvent)) -> Result<(), Ended> {
        while let Some(report) = self.link.receive()? {
            match report.message {
                Report::Shown => self.is_ready = true,
                Report::Input(event) => input(event),
            }
        }
        if self.is_ready && mem::take(&mut self.is_out_of_date) {
            let Window { title, width, height, scale, .. } = window;
            self.link.send(Picture { title: title.to_owned(), width, height, scale }, pixels.to_vec());
            self.is_ready = false;
        }
        Ok(())
    }
}

/// The other end. It runs until its window is closed, or the studio is.
pub fn view(backend: &str) -> Result<()> {
    let run = backends::window(backend).map_err(Error::msg)?;
    let (sender, pictures) = mpsc::channel();
    thread::spawn(move || {
        std::iter::from_fn(|| wire::receive(&mut io::stdin().lock(), |_| {}).ok()).try_for_each(|it| sender.send(it))
    });
    let first = pictures.recv().context("expected pictures from the studio")?;
    let mut viewer = Viewer { pictures, window: Window::DEFAULT, pixels: Vec::new(), size: None, is_over: false };
    viewer.take(first);
    run(Box::new(viewer));
    Ok(())
}

struct Viewer {
    pictures: Receiver<Parcel<Picture>>,
    window: Window,
    pixels: Vec<u8>,
    /// The window's, once it has said.
    size: Option<Vec2>,
    is_over: bool,
}

impl Viewer {
    fn take(&mut self, Parcel { message: Picture { title, width, height, scale }, pixels }: Parcel<Picture>) {
        let title = if title == self.window.title { self.window.title } else { title.leak() };
        (self.window, self.pixels) = (Window { title, width, height, scale, ..Window::DEFAULT }, pixels);
        self.report(&Report::Shown);
    }

    fn report(&mut self, report: &Report) {
        self.is_over |= wire::send(&mut io::stdout().lock(), report, &[]).is_err();
    }
}

impl Show for Viewer {
    fn window(&self) -> Window {
        self.window
    }

    fn handle(&mut self, event: WindowEvent) {
        let game = self.window.size();
        let picture: Rect = fit(game, self.size.unwrap_or(game));
        match event {
            WindowEvent::Resized(size) => self.size = Some(size),
            WindowEvent::PointerMoved(at) => {
                self.report(&Report::Input(WindowEvent::PointerMoved((at - picture.min) * (game.x / picture.size().x))))
            }
            other => self.report(&Report::Input(other)),
        }
    }

    fn advance(&mut self, _: Duration) -> bool {
        let picture = self.pictures.try_recv();
        self.is_over |= matches!(picture, Err(TryRecvError::Disconnected));
        picture.map(|picture| self.take(picture)).is_ok()
    }

    fn pixels(&mut self) -> &[u8] {
        &self.pixels
    }

    fn is_over(&self) -> bool {
        self.is_over
    }

    fn exit(&mut self) -> ! {
        process::exit(0)
    }
}
