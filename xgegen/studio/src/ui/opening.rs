//! The ways of opening a game, and what stands in for the picture until there is one.

use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

use eframe::egui::{Button, RichText, Ui};

use super::{file_name, style};
use crate::studio::Status;
use crate::{Opening, Studio};

/// The system's file dialog, while it is open. It has a thread of its own, so that the game goes on.
#[derive(Default)]
pub struct Dialog(Option<JoinHandle<Option<PathBuf>>>);

impl Studio {
    pub(super) fn ask_for_file(&mut self) {
        let mut dialog = rfd::FileDialog::new().set_title("Open a game").add_filter("Games", &["xml"]);
        if let Some(folder) = self.settings.recent.first().and_then(|latest| latest.parent()) {
            dialog = dialog.set_directory(folder);
        }
        self.panels.dialog.0.get_or_insert_with(|| thread::spawn(move || dialog.pick_file()));
    }

    /// Opens the file that was chosen in the dialog, or dropped on the window.
    pub(super) fn take_chosen_file(&mut self, ui: &Ui) {
        let dialog = &mut self.panels.dialog.0;
        if dialog.is_some() {
            ui.ctx().request_repaint_after_secs(0.1);
        }
        let chosen = dialog.take_if(|dialog| dialog.is_finished()).and_then(|dialog| dialog.join().ok()?);
        let dropped = ui.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()));
        if let Some(path) = chosen.or(dropped) {
            self.open(&path, Opening::default());
        }
    }

    pub(super) fn recent_files(&mut self, ui: &mut Ui) {
        for path in self.settings.recent.clone() {
            let folder = path.parent().map_or_default(file_name);
            let button = Button::new(file_name(&path)).right_text(RichText::new(folder).weak());
            let button = ui.add(button.frame_when_inactive(false).min_size([280.0, 0.0].into()));
            if button.accessible_name(file_name(&path)).on_hover_text(path.to_string_lossy()).clicked() {
                self.open(&path, Opening::default());
            }
        }
    }

    pub(super) fn stand_in(&mut self, ui: &mut Ui) {
        ui.add_space(ui.available_height() * 0.28);
        ui.vertical_centered(|ui| match self.file.as_ref().map(|file| (file.status, file.path.clone())) {
            None => self.welcome(ui),
            Some((Status::Broken, path)) => notice(ui, &path, "has errors", "It will start once they are put right."),
            Some((Status::Compiling, path)) => {
                notice(ui, &path, "is on its way", "Compiling its handlers, which takes longest the first time.");
                ui.add_space(8.0);
                ui.spinner();
            }
            Some((Status::Loading | Status::Loaded, _)) => {}
        });
    }

    fn welcome(&mut self, ui: &mut Ui) {
        ui.heading("xgegen studio");
        ui.weak("Open a game's XML file, or drop one here.");
        ui.add_space(12.0);
        if ui.add(Button::new("Open a game…").fill(style::CHOSEN).min_size([150.0, 32.0].into())).clicked() {
            self.ask_for_file();
        }
        ui.add_space(16.0);
        self.recent_files(ui);
    }
}

fn notice(ui: &mut Ui, path: &Path, news: &str, explanation: &str) {
    ui.heading(format!("{} {news}", file_name(path)));
    ui.weak(explanation);
}
