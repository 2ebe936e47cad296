//! The groups and objects of a map, on the tiles that show their characters.

use std::collections::HashMap;
use std::rc::Rc;

use super::change::{Merge, keeping};
use super::names::Named;
use super::place::{Outcome, Placer, Shared, lacking_position};
use super::{Map, Place};
use crate::diagnostics::Diagnostic;
use crate::source::Span;
use crate::xml::Element;

/// One map while its pieces are placed.
struct Tiles<'a> {
    map: usize,
    name: &'a str,
    /// The column and row of each tile that shows a character, in reading order.
    showing: HashMap<char, Vec<(u32, u32)>>,
    picked: HashMap<char, Span>,
}

impl Placer<'_, '_> {
    pub fn map(&mut self, element: &Element) -> Outcome {
        let name = element.required("name");
        let pieces: Vec<_> = element.children.iter().filter(|child| matches!(child.tag, "group" | "object")).collect();
        let (tile, position) = frame(element).map_err(|mistake| self.report.lack(element, mistake))?;
        let (columns, rows) = size(element).map_err(|mistake| self.report.lack(element, mistake))?;
        if pieces.is_empty() {
            return Err(self.report.lack(element, needs(element, "a `<group>` or an `<object>`")));
        }

        let (map, first) = (self.placement.maps.len(), self.placement.objects.len());
        let mut tiles = Tiles { map, name, showing: HashMap::new(), picked: HashMap::new() };
        for (line, row) in element.children_named("row").zip(1..) {
            for (character, column) in line.text().chars().zip(1..) {
                tiles.showing.entry(character).or_default().push((column, row));
            }
        }
        let outer = Element { damaged: element.damaged, ..Element::new("object", element.span) };
        for piece in pieces {
            self.attempt(piece, |placer| placer.map_piece(&outer, piece, &mut tiles));
        }
        let objects = first..self.placement.objects.len();
        self.declare(name, Some(name.span), Named::Map(map), objects.clone());
        let name = format!("{}{name}", self.prefix);
        let (span, stage) = (element.span, self.scope);
        self.placement.maps.push(Map { name, span, stage, tile, position, columns, rows, objects });
        Ok(())
    }

    fn map_piece(&mut self, outer: &Element, piece: &Element, tiles: &mut Tiles) -> Outcome {
        let (name, map) = (piece.required("name"), tiles.map);
        let element = Merge::Inherit.apply(outer, &keeping(piece, |tag| tag != "group"));
        let group = format!("{}.{name}", tiles.name);
        if let Some(inner) = piece.child("group") {
            if piece.tag == "object" {
                return Err(Diagnostic::error(inner.span, format!("`{name}` is an `<object>`, so it has no groups")));
            }
            if let Some(character) = piece.attribute("char") {
                let message = format!("`{name}` has inner groups, so they pick the characters and it cannot");
                self.report.diagnostics.add(self.report.lack(&element, Diagnostic::error(character.span, message)));
            }
            return self.within_group(&group, name.span, |placer| {
                for inner in piece.children_named("group") {
                    placer.attempt(inner, |placer| placer.map_piece(&element, inner, tiles));
                }
                Ok(())
            });
        }
        let places = tiles.pick(piece).map_err(|mistake| self.report.lack(&element, mistake))?;
        self.make_room(places.len(), piece.span)?;
        self.require_sprite(&element, name);
        let mut shared = Shared::new(element);
        if piece.tag == "object" {
            let ((column, row), blueprint) = (places[0], self.share(&mut shared));
            self.push(name, Some(name.span), blueprint, Place::Tile { map, column, row, number: None });
            return Ok(());
        }
        self.within_group(&group, name.span, |placer| {
            for (&(column, row), number) in places.iter().zip(1..) {
                let (blueprint, place) =
                    (placer.share(&mut shared), Place::Tile { map, column, row, number: Some(number) });
                placer.push(&format!("{group}.{number}"), None, blueprint, place);
            }
            Ok(())
        })
    }
}

impl Tiles<'_> {
    /// The tiles of an object or an innermost group: one at least.
    fn pick(&mut self, piece: &Element) -> Result<&[(u32, u32)], Diagnostic> {
        let written = piece.attribute("char").ok_or_else(|| needs(piece, "`char=`, the character of its tiles"))?;
        let character = written.chars().next().expect("the grammar requires one character");
        let (map, refuse) = (self.name, |message| Diagnostic::error(written.span, message));
        if let Some(first) = self.picked.insert(character, written.span) {
            return Err(refuse(format!("`{written}` is picked twice in the map `{map}`")).related(first, "and here"));
        }
        match self.showing.get(&character) {
            None => Err(refuse(format!("no tile of the map `{map}` shows `{written}`"))),
            Some(places) if piece.tag == "object" && places.len() > 1 => {
                let message = format!("an `<object>` starts on one tile, but {} show `{written}`", places.len());
                Err(refuse(message).help("make it a `<group>`"))
            }
            Some(places) => Ok(places),
        }
    }
}

/// A map's `<tile>` and `<position>`.
fn frame(map: &Element) -> Result<(Rc<Element>, Rc<Element>), Diagnostic> {
    let tile = map.child("tile").ok_or_else(|| needs(map, "a `<tile>`"))?;
    match lacking_position(map) {
        Some(lacking) => Err(needs(map, lacking)),
        None => Ok((tile.clone(), map.child("position").expect("it has both halves").clone())),
    }
}

/// A map's columns and rows.
fn size(map: &Element) -> Result<(u32, u32), Diagnostic> {
    let mut rows = map.children_named("row");
    let (first, counted) = (rows.clone().next(), map.child("columns").or(map.child("rows")));
    let Some(first) = first else {
        let size = map.literal("columns").zip(map.literal("rows"));
        return size.ok_or_else(|| needs(map, "`<row>`s, or both `<columns>` and `<rows>`"));
    };
    if let Some(counted) = counted {
        return Err(Diagnostic::error(counted.span, format!("a map with `<row>`s cannot have `<{}>`", counted.tag)));
    }
    let width = |row: &Element| row.text().chars().count();
    let (columns, count) = (width(first), rows.clone().count());
    match rows.find(|row| width(row) != columns || columns == 0) {
        None => Ok((columns as u32, count as u32)),
        Some(row) if width(row) == 0 => Err(Diagnostic::error(row.span, "a map's `<row>` cannot be empty")),
        Some(row) => {
            let message = format!("this row has a width of {}, but the first has {columns}", width(row));
            Err(Diagnostic::error(row.text_span(), message)
                .help("spaces at the ends of a row are dropped; write a blank tile there with an unused character"))
        }
    }
}

fn needs(element: &Element, what: &str) -> Diagnostic {
    let name = element.required("name");
    Diagnostic::error(element.span, format!("`{name}` needs {what}"))
}
