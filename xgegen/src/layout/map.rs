//! The groups and objects of a map, on the tiles that show their characters.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use super::change::{Merge, keeping};
use super::names::Named;
use super::place::{Outcome, Placer, Shared, lacking_position};
use super::{Map, Place, Placed};
use crate::diagnostics::Diagnostic;
use crate::source::Span;
use crate::xml::Element;

/// A cell map keeps what each cell holds, and its checks look at them all.
const MOST_CELLS: u64 = 1_000_000;

/// One map while its pieces are placed.
struct Tiles<'a> {
    map: usize,
    name: &'a str,
    cells: bool,
    /// The column and row of each tile that shows a character, in reading order.
    showing: HashMap<char, Vec<(u32, u32)>>,
    picked: HashMap<char, Span>,
    characters: HashMap<char, Range<usize>>,
    shapes: Vec<Range<usize>>,
}

impl Placer<'_, '_> {
    pub fn map(&mut self, element: &Element) -> Outcome {
        let (name, cells) = (element.required("name"), element.child("cells").is_some());
        let pieces: Vec<_> = element.children.iter().filter(|child| matches!(child.tag, "group" | "object")).collect();
        let (tile, position) = frame(element).map_err(|mistake| self.report.lack(element, mistake))?;
        let (columns, rows) = size(element).map_err(|mistake| self.report.lack(element, mistake))?;
        if pieces.is_empty() && !cells {
            return Err(self.report.lack(element, needs(element, "a `<group>` or an `<object>`")));
        }
        if cells && u64::from(columns) * u64::from(rows) > MOST_CELLS {
            return Err(Diagnostic::error(
                element.span,
                format!("`{name}` has more than the limit of {MOST_CELLS} cells"),
            ));
        }
        let checks = element.child("checks").cloned();
        if let Some(checks) = checks.as_ref().filter(|_| !cells) {
            return Err(Diagnostic::error(
                checks.span,
                format!("`{name}` has no `<cells />`, so it cannot have `<checks>`"),
            ));
        }

        let (map, first) = (self.placement.maps.len(), self.placement.objects.len());
        let mut showing = HashMap::<_, Vec<_>>::new();
        for (line, row) in element.children_named("row").zip(1..) {
            for (character, column) in line.text().chars().zip(1..) {
                showing.entry(character).or_default().push((column, row));
            }
        }
        let (picked, characters, shapes) = Default::default();
        let mut tiles = Tiles { map, name, cells, showing, picked, characters, shapes };
        let outer = Element { damaged: element.damaged, ..Element::new("object", element.span) };
        for piece in pieces {
            self.attempt(piece, |placer| placer.map_piece(&outer, piece, &mut tiles));
        }
        let objects = first..self.placement.objects.len();
        self.placement.maps.push(Map {
            name: format!("{}{name}", self.prefix),
            span: element.span,
            stage: self.scope,
            tile,
            position,
            columns,
            rows,
            objects: objects.clone(),
            cells,
            checks,
            characters: tiles.characters,
            shapes: tiles.shapes,
        });
        self.declare(name, Some(name.span), Named::Map(map), objects);
        Ok(())
    }

    fn map_piece(&mut self, outer: &Element, piece: &Element, tiles: &mut Tiles) -> Outcome {
        let element = Merge::Inherit.apply(outer, &keeping(piece, |tag| tag != "group"));
        if let (Some(own), Some(around), true) = (piece.attribute("char"), outer.attribute("char"), tiles.cells) {
            let message = "a group that picks a character cannot be inside another that does";
            return Err(Diagnostic::error(own.span, message).related(around.span, "the other is here"));
        }
        let first = self.placement.objects.len();
        let is_shape = element.child("shape").is_some();
        if piece.child("group").is_some() {
            self.outer_group(&element, piece, tiles)?;
        } else {
            self.innermost(element, piece, tiles)?;
            tiles.shapes.extend(is_shape.then_some(first..self.placement.objects.len()));
        }
        let pieces = first..self.placement.objects.len();
        if let Some(character) = piece.attribute("char").filter(|_| !pieces.is_empty()) {
            tiles.characters.extend(character.chars().next().zip(Some(pieces)));
        }
        Ok(())
    }

    /// `element` holds the group's own parts and those that it inherits.
    fn outer_group(&mut self, element: &Element, group: &Element, tiles: &mut Tiles) -> Outcome {
        let name = group.required("name");
        if let (Some(inner), "object") = (group.child("group"), group.tag) {
            return Err(Diagnostic::error(inner.span, format!("`{name}` is an `<object>`, so it has no groups")));
        }
        // On cells it may pick a character that no tile shows, to stand for any of its inner groups in a shape.
        if let Some(character) = group.attribute("char")
            && !(tiles.cells && tiles.pick(group)?.is_empty())
        {
            let message = format!("`{name}` has inner groups, so they pick the characters and it cannot");
            self.report.diagnostics.add(self.report.lack(element, Diagnostic::error(character.span, message)));
        }
        self.within_group(&format!("{}.{name}", tiles.name), name.span, |placer| {
            for inner in group.children_named("group") {
                placer.attempt(inner, |placer| placer.map_piece(element, inner, tiles));
            }
            Ok(())
        })
    }

    /// Places an object, or a group that has no inner groups.
    fn innermost(&mut self, element: Element, piece: &Element, tiles: &mut Tiles) -> Outcome {
        let (name, map) = (piece.required("name"), tiles.map);
        let group = format!("{}.{name}", tiles.name);
        let places = tiles.pick(piece).map_err(|mistake| self.report.lack(&element, mistake))?;
        self.make_room(places.len().max(1), piece.span)?;
        self.require_sprite(&element, name);
        let mut shared = Shared::new(element);
        if piece.tag == "object" {
            let blueprint = self.share(&mut shared);
            if let Some(&(column, row)) = places.first() {
                self.push(name, Some(name.span), blueprint, Place::Tile { map, column, row, number: None });
            } else {
                let waiting = self.push_waiting(name, blueprint);
                self.declare(name, Some(name.span), Named::Object, waiting);
            }
            return Ok(());
        }
        self.within_group(&group, name.span, |placer| {
            if places.is_empty() {
                let blueprint = placer.share(&mut shared);
                placer.push_waiting(&group, blueprint);
            }
            for (&(column, row), number) in places.iter().zip(1..) {
                let (blueprint, place) =
                    (placer.share(&mut shared), Place::Tile { map, column, row, number: Some(number) });
                placer.push(&format!("{group}.{number}"), None, blueprint, place);
            }
            Ok(())
        })
    }

    /// Adds a piece that is in no cell, and is only there to be copied.
    fn push_waiting(&mut self, name: &str, blueprint: usize) -> Range<usize> {
        let objects = &mut self.placement.objects;
        objects.push(Placed { name: [&self.prefix, name].concat(), blueprint, template: true, place: Place::Alone });
        objects.len() - 1..objects.len()
    }
}

impl Tiles<'_> {
    /// The tiles that show a piece's character. Only on cells can there be none.
    fn pick(&mut self, piece: &Element) -> Result<&[(u32, u32)], Diagnostic> {
        let written = match piece.attribute("char") {
            Some(written) => written,
            None if self.cells => return Ok(&[]),
            None => return Err(needs(piece, "`char=`, the character of its tiles")),
        };
        let character = written.chars().next().expect("the grammar requires one character");
        let (map, refuse) = (self.name, |message| Diagnostic::error(written.span, message));
        if let Some(first) = self.picked.insert(character, written.span) {
            return Err(refuse(format!("`{written}` is picked twice in the map `{map}`")).related(first, "and here"));
        }
        match self.showing.get(&character) {
            None if self.cells => Ok(&[]),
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
    if let (Some(_), Some(counted)) = (map.child("row"), map.child("columns").or(map.child("rows"))) {
        return Err(Diagnostic::error(counted.span, format!("a map with `<row>`s cannot have `<{}>`", counted.tag)));
    }
    let size = size_of_rows(map)?.or(map.literal("columns").zip(map.literal("rows")));
    size.ok_or_else(|| needs(map, "`<row>`s, or both `<columns>` and `<rows>`"))
}

/// The width and height of the `<row>`s of a map or a shape, if it has any.
pub fn size_of_rows(owner: &Element) -> Result<Option<(u32, u32)>, Diagnostic> {
    let mut rows = owner.children_named("row");
    let width = |row: &Element| row.text().chars().count();
    let (Some(columns), count) = (owner.child("row").map(|first| width(first)), rows.clone().count()) else {
        return Ok(None);
    };
    match rows.find(|row| width(row) != columns || columns == 0) {
        None => Ok(Some((columns as u32, count as u32))),
        Some(row) if width(row) == 0 => {
            Err(Diagnostic::error(row.span, format!("a {}'s `<row>` cannot be empty", owner.tag)))
        }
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
