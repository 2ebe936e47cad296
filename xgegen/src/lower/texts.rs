//! Lowers a `<text>`: which of its pieces follow a variable, and which glyphs it can show.

use xgegen_runtime::data::{Color, Field, Format, Known, Piece, Reading, Shown, Text};
use xgegen_runtime::interpreter::{Call, Expr, Value};
use xgegen_runtime::picture::{MOST_SHOWN, write_shown};

use super::numbers::{maybe, own};
use super::outline::Outline;
use super::selections::Set;
use super::sprites::{file_stem, from_either};
use super::{Lowering, Site, list, text};
use crate::bake::characters_of;
use crate::model::Namespace;
use crate::value::Node;
use crate::xml::Element;

pub fn is_live(text: &Text) -> bool {
    text.pieces.iter().any(|piece| matches!(piece, Piece::Shown(shown) if !matches!(shown.reading, Reading::Fixed(_))))
}

impl<'a> Lowering<'a> {
    pub(super) fn text(&mut self, site: Site, written: &'a Element) -> Option<Text> {
        let style = written.attribute("style").map(|name| self.style(name));
        let pieces = list(written.children.iter().filter_map(|piece| self.piece(site, piece)));
        if pieces.is_empty() {
            self.lacks(written, "a `<content>`, `<number>`, `<letter>` or `<choose>`");
        } else if pieces.iter().filter(|piece| matches!(piece, Piece::Shown(_))).count() > MOST_SHOWN {
            self.error(written.span, format!("a text can show at most {MOST_SHOWN} numbers that change"));
        }
        let givers = std::iter::once(written).chain(style.flatten());
        let plain =
            givers.flat_map(|giver| giver.children_named("color")).find(|color| color.attribute("char").is_none());
        let color = plain.map_or(Color::WHITE, |color| self.color(color));
        let (_, file) = from_either(site, written, style.flatten(), "font");
        let (size_site, Some(size)) = from_either(site, written, style.flatten(), "size") else {
            if style.is_none_or(|style| style.is_some_and(|style| !style.damaged)) {
                self.lacks(written, "a `<size>`, or a style that gives one");
            }
            return None;
        };
        let pixels = self.baked_number(size_site, maybe(Some(size)))? as u32;
        let font = self.baker.font(file.map(|file| file.text()), pixels, &characters_of(pieces));
        let at_fault = file.filter(|_| font.as_ref().is_err_and(|message| !message.contains("size"))).unwrap_or(size);
        let span = if font.is_ok() { file.map_or(written.span, |file| file.text_span()) } else { at_fault.text_span() };
        let font = self.baked(font, span)?;
        let face = file.map_or("tuffy".to_owned(), |file| file_stem(file.text()));
        self.names.give(Namespace::Fonts, &format!("{face} {pixels}"), &font);
        Some(Text { pieces, font, color })
    }

    fn piece(&mut self, site: Site, piece: &Element) -> Option<Piece> {
        let (format, value) = match piece.tag {
            "content" => return Some(Piece::Words(text(piece.text()))),
            "number" => (Format::Number, piece),
            "letter" => (Format::Letter, piece),
            "choose" => (
                Format::Choose(list(piece.children_named("word").map(|word| text(word.text())))),
                &**piece.child("by")?,
            ),
            _ => return None,
        };
        let reading = self.live_reading(site, value).unwrap_or_else(|| Reading::Fixed(self.fixed(site, own(value))));
        let Reading::Fixed(Known(value)) = reading else { return Some(Piece::Shown(Shown { reading, format })) };
        let mut words = String::new();
        write_shown(&mut words, format, value).expect("a string takes any text");
        Some(
            words.chars().next().filter(|_| format == Format::Letter).map_or(Piece::Words(text(&words)), Piece::Letter),
        )
    }

    /// Where a piece reads from, if its value is exactly one variable of an object.
    fn live_reading(&mut self, site: Site, written: &Element) -> Option<Reading> {
        let value = self.parse(written)?;
        let Node::Name(name) = &value.node else { return None };
        if self.constant(site.scope, name, value.span).is_some() {
            return None;
        }
        let reference = self
            .find_number(site, name, value.span)
            .ok()
            .filter(|found| matches!(found.field, Field::Variable(_) | Field::Either(_)))?;
        let Outline { first_object: first, is_lone, .. } = self.outlines[site.blueprint()?];
        // Of cells that are built alike, a name that stops at the first is that cell's and not their group's.
        let holds_all = |owners: &Set| owners.holds(first) && (is_lone || owners.holds(first + 1));
        if reference.owners.as_ref().is_none_or(|owners| owners.copy.is_none() && holds_all(owners)) {
            return Some(Reading::Own(reference.field));
        }
        Some(match self.one_owner(site, &reference) {
            Expr::Constant(Value::Object(object)) => Reading::Of((object, reference.field)),
            Expr::Call((Call::First, &[Expr::Constant(Value::Selection(owners))])) => {
                Reading::OfFirst((owners, reference.field))
            }
            _ => Reading::Own(reference.field),
        })
    }
}
