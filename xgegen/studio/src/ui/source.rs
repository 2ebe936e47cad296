//! The game's XML, at the line that defines what is selected.

use eframe::egui::text::{LayoutJob, TextFormat};
use eframe::egui::{Color32, Label, Rect, ScrollArea, TextStyle, Ui};

use super::{file_name, scroll_to_row, style};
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
        let area = ScrollArea::both().id_salt(&file.path).auto_shrink(false);
        let wanted_line = marked.filter(|&line| self.panels.source.shown != Some(line));
        self.panels.source.shown = marked;
        ui.spacing_mut().item_spacing.y = 0.0;
        // The panel is narrow, and what is selected often lies deep.
        let hidden_indent = marked.map_or(0, |line| indent_of(&lines[line - 1]));
        area.show_rows(ui, height, lines.len(), |ui, shown| {
            wanted_line.inspect(|line| scroll_to_row(ui, line - 1, shown.start, height));
            let mut in_comment = ends_in_comment(&lines[..shown.start]);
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
                let line = &line[indent_of(line).min(hidden_indent)..line.floor_char_boundary(MOST_BYTES_SHOWN)];
                for (piece, color) in colored(line, &mut in_comment) {
                    job.append(piece, 0.0, TextFormat { color, ..format.clone() });
                }
                ui.add(Label::new(job).extend());
            }
        });
    }
}

fn indent_of(line: &str) -> usize {
    line.bytes().take(MOST_BYTES_SHOWN).take_while(|&byte| byte == b' ').count()
}

fn ends_in_comment(lines: &[String]) -> bool {
    let mut last_marks = lines.iter().rev().map(|line| (line.rfind("<!--"), line.rfind("-->")));
    last_marks.find(|(opening, closing)| opening != closing).is_some_and(|(opening, closing)| opening > closing)
}

/// Tells tags, quoted values and comments from text.
fn colored<'a>(mut line: &'a str, in_comment: &mut bool) -> Vec<(&'a str, Color32)> {
    let (mut pieces, mut in_tag) = (Vec::new(), false);
    while let Some(first) = line.chars().next() {
        let (length, color) = match first {
            _ if *in_comment || line.starts_with("<!--") => {
                let end = line.find("-->").map(|end| end + "-->".len());
                *in_comment = end.is_none();
                (end, style::FAINT)
            }
            '"' if in_tag => (line[1..].find('"').map(|length| length + 2), style::YELLOW),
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
