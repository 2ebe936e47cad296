//! The game's XML, at the line that defines what is selected.

use eframe::egui::text::{LayoutJob, TextFormat};
use eframe::egui::{Color32, Label, Rect, ScrollArea, TextStyle, Ui, vec2};

use super::{file_name, style};
use crate::Studio;

/// No screen is this wide, and a longer line would only take time to lay out.
const MOST_BYTES_SHOWN: usize = 1000;

#[derive(Default)]
pub struct Source {
    /// The line that it last scrolled to.
    shown: Option<usize>,
}

impl Studio {
    pub(super) fn source(&mut self, ui: &mut Ui) {
        let (Some(play), Some(file)) = (&self.play, &self.file) else { return };
        let defined = self.panels.selected.as_ref().zip(play.sight.as_ref());
        let marked = defined.and_then(|(item, sight)| item.line(&play.game, sight));
        ui.horizontal(|ui| match marked {
            Some(line) => ui.label(format!("{}:{line}", file_name(&file.path))),
            None => ui.label(file_name(&file.path)) | ui.weak("Click an object to see where it is defined."),
        });

        let (lines, height) = (&play.game.source, ui.text_style_height(&TextStyle::Monospace).ceil() + 2.0);
        let mut area = ScrollArea::both().id_salt(&file.path).auto_shrink(false);
        if let Some(line) = marked.filter(|&line| self.panels.source.shown != Some(line)) {
            area = area.scroll_offset(vec2(0.0, line.saturating_sub(2) as f32 * height));
        }
        self.panels.source.shown = marked;
        ui.spacing_mut().item_spacing.y = 0.0;
        area.show_rows(ui, height, lines.len(), |ui, shown| {
            for (line, number) in lines[shown.clone()].iter().zip(shown.start + 1..) {
                if marked == Some(number) {
                    let row =
                        Rect::from_x_y_ranges(ui.clip_rect().x_range(), ui.cursor().top()..=ui.cursor().top() + height);
                    ui.painter().rect_filled(row, 2, style::CHOSEN);
                }
                let format = TextFormat {
                    line_height: Some(height),
                    ..TextFormat::simple(TextStyle::Monospace.resolve(ui.style()), style::FAINT)
                };
                let mut job = LayoutJob::single_section(format!("{number:>4} "), format.clone());
                for (piece, color) in colored(&line[..line.floor_char_boundary(MOST_BYTES_SHOWN)]) {
                    job.append(piece, 0.0, TextFormat { color, ..format.clone() });
                }
                ui.add(Label::new(job).extend());
            }
        });
    }
}

/// Tells tags, quoted values and comments from text, as far as one line shows them.
fn colored(mut line: &str) -> Vec<(&str, Color32)> {
    let (mut pieces, mut in_tag) = (Vec::new(), false);
    while let Some(first) = line.chars().next() {
        let after = |end: &str| line.match_indices(end).find(|&(at, _)| at > 0).map(|(at, _)| at + end.len());
        let (length, color) = match first {
            '<' if line.starts_with("<!--") => (after("-->"), style::FAINT),
            '"' if in_tag => (after("\""), style::YELLOW),
            _ if in_tag || first == '<' => {
                in_tag = first != '>';
                (if in_tag { line.find(['"', '>']) } else { Some(1) }, style::BLUE)
            }
            _ => (line.find('<'), style::TEXT),
        };
        let (piece, rest) = line.split_at(length.unwrap_or(line.len()));
        pieces.push((piece, color));
        line = rest;
    }
    pieces
}
