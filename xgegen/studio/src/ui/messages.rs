//! The file's errors and warnings, and the log.

use eframe::egui::{Color32, Frame, Label, Panel, RichText, ScrollArea, Sides, Ui};

use super::style;
use crate::Studio;
use crate::studio::Status;

const LINE_HEIGHT: f32 = 16.0;

impl Studio {
    /// A panel as tall as its messages need, within reason, and none if there are none.
    pub(super) fn messages(&mut self, ui: &mut Ui, frame: Frame) {
        let about_file = self.file.as_ref().map_or("", |file| &file.messages);
        let log = self.log.lines().clone();
        let lines: Vec<&str> = about_file.lines().chain(log.iter().map(String::as_str)).collect();
        let usual_title = (!lines.is_empty()).then(|| ("Messages".to_owned(), style::TEXT));
        let Some((title, color)) = self.trouble().or(usual_title) else { return };

        let height = (50.0 + LINE_HEIGHT * lines.len() as f32).min(ui.available_height() * 0.35);
        Panel::bottom("messages").frame(frame).resizable(false).exact_size(height).show(ui, |ui| {
            let (heading, clear) = (
                |ui: &mut Ui| ui.colored_label(color, title),
                |ui: &mut Ui| !log.is_empty() && ui.button("Clear").clicked(),
            );
            if Sides::new().shrink_left().truncate().show(ui, heading, clear).1 {
                self.log.lines().clear();
            }
            // What is wrong with the file is read from its top, and the log from its end.
            let area = ScrollArea::both().id_salt(about_file).stick_to_bottom(about_file.is_empty());
            ui.spacing_mut().item_spacing.y = 0.0;
            area.auto_shrink(false).min_scrolled_height(0.0).show_rows(ui, LINE_HEIGHT, lines.len(), |ui, shown| {
                for &line in &lines[shown] {
                    let text = RichText::new(line).monospace().line_height(Some(LINE_HEIGHT)).color(color_of(line));
                    ui.add(Label::new(text).extend());
                }
            });
        });
    }

    /// Why what is playing is not the file as it stands, or is not playing at all.
    fn trouble(&self) -> Option<(String, Color32)> {
        let (play, status) = (self.play.as_ref()?, self.file.as_ref()?.status);
        let fault = play.sight.as_ref().and_then(|sight| sight.fault.as_ref());
        Some(match status {
            Status::Compiling => ("Compiling the handlers…".to_owned(), style::YELLOW),
            Status::Broken => ("The last save has errors, so the game is still as it was.".to_owned(), style::RED),
            _ if play.has_ended() => ("The game has crashed. Reset starts it again.".to_owned(), style::RED),
            _ => (format!("The game has stopped: {}.", fault?), style::RED),
        })
    }
}

fn color_of(line: &str) -> Color32 {
    let kinds = [("error", style::RED), ("warning", style::YELLOW)];
    kinds.into_iter().find(|(word, _)| line.starts_with(word)).map_or(style::TEXT, |(_, color)| color)
}
