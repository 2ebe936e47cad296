//! What the studio looks like, and what its controls do.

mod bars;
mod keys;
mod messages;
mod opening;
mod outline;
mod overlay;
mod picture;
mod source;
mod style;
mod tree;

use std::path::Path;

use eframe::egui::style::ScrollAnimation;
use eframe::egui::{Align, CentralPanel, Frame, Margin, Panel, Rect, Ui, vec2};

use crate::Studio;
use outline::Item;
pub use style::set_style;

/// What the panels remember about the game that is open.
#[derive(Default)]
pub struct Panels {
    pub picture: picture::Picture,
    tree: tree::Tree,
    source: source::Source,
    dialog: opening::Dialog,
    selected: Option<Item>,
}

impl Studio {
    /// Lays out the whole window.
    pub fn show(&mut self, ui: &mut Ui) {
        let bar = Frame::new().fill(style::PANEL).inner_margin(Margin::symmetric(10, 7));
        self.take_chosen_file(ui);
        Panel::top("toolbar").frame(bar).show(ui, |ui| self.toolbar(ui));
        if self.sight().is_some() {
            let side = Panel::right("side").frame(Frame::new().fill(style::PANEL));
            side.default_size(410.0).size_range(280.0..=ui.available_width() - 480.0).show(ui, |ui| self.side(ui, bar));
        }
        if self.play.is_some() {
            Panel::bottom("transport").frame(bar).show(ui, |ui| self.transport(ui));
        }
        self.messages(ui, bar);
        CentralPanel::no_frame()
            .frame(Frame::new().fill(style::BACKDROP))
            .show(ui, |ui| if self.sight().is_some() { self.picture(ui) } else { self.stand_in(ui) });

        let size = ui.ctx().viewport_rect().size() * ui.ctx().zoom_factor();
        self.settings.size = [size.x, size.y].map(|side| side.round() as u16);
        self.store_settings();
        self.pass_on_orders();
    }

    fn side(&mut self, ui: &mut Ui, frame: Frame) {
        let height = ui.available_height();
        let source = Panel::bottom("source").frame(frame).resizable(true).default_size(height * 0.36);
        source.size_range(70.0..=height * 0.75).show(ui, |ui| self.source(ui));
        CentralPanel::no_frame().frame(frame).show(ui, |ui| self.tree(ui));
    }
}

/// Brings a row to the top, but for the one before it. `ui` holds the rows from `first_shown` on.
fn scroll_to_row(ui: &Ui, row: usize, first_shown: usize, height: f32) {
    let corner = ui.max_rect().min + vec2(0.0, (row as f32 - 1.0 - first_shown as f32) * height);
    ui.scroll_to_rect_animation(Rect::from_pos(corner), Some(Align::Min), ScrollAnimation::none());
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
