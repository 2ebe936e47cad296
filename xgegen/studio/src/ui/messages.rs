//! The file's errors and warnings, and the log.

use eframe::egui::{Color32, Label, RichText, ScrollArea, Sides, TextStyle, Ui};

use super::style;
use crate::Studio;
use crate::studio::Status;

impl Studio {
    pub(super) fn has_messages(&self) -> bool {
        self.trouble().is_some()
            || self.file.as_ref().is_some_and(|file| !file.messages.is_empty())
            || !self.log.lines().is_empty()
    }

    pub(super) fn messages(&mut self, ui: &mut Ui) {
        let (title, color) = self.trouble().unwrap_or(("Messages".to_owned(), style::TEXT));
        let can_clear = !self.log.lines().is_empty();
        let heading = |ui: &mut Ui| ui.colored_label(color, title);
        let (_, cleared) =
            Sides::new().shrink_left().truncate().show(ui, heading, |ui| can_clear && ui.button("Clear").clicked());
        if cleared {
            self.log.lines().clear();
        }

        // What is wrong with the file is read from its top, and the log from its end.
        let about_file = self.file.as_ref().map_or("", |file| &file.messages);
        let lines: Vec<String> = about_file.lines().map(str::to_owned).chain(self.log.lines().clone()).collect();
        ui.spacing_mut().item_spacing.y = 1.0;
        let area = ScrollArea::both().id_salt(about_file).auto_shrink(false).stick_to_bottom(about_file.is_empty());
        area.show_rows(ui, ui.text_style_height(&TextStyle::Monospace), lines.len(), |ui, shown| {
            for line in &lines[shown] {
                ui.add(Label::new(RichText::new(line).monospace().color(color_of(line))).extend());
            }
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
