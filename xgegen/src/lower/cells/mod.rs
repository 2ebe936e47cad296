//! Lowers what a cell map adds to its pieces, and its checks.

mod commands;

use std::ops::Range;

use xgegen_runtime::data::{CellPiece, CellShape, Chain, Check, Joins, LineCheck, MapId, Variable};
use xgegen_runtime::interpreter::Hook;

use super::commands::{List, has_commands};
use super::functions::Cases;
use super::outline::Source;
use super::selections::{intersection, union};
use super::shared_runs::{SharedRuns, all_runs};
use super::{Lowering, Site, list};
use crate::diagnostics::Diagnostic;
use crate::xml::{Element, Text};

/// The variables that mirror a piece's cell.
pub const LIVE_NUMBERS: [&str; 2] = ["column", "row"];

impl<'a> Lowering<'a> {
    /// The cell map in which a blueprint is written.
    pub(super) fn cell_map_of(&self, blueprint: usize) -> Option<usize> {
        self.layout.cell_map_of(self.outlines[blueprint].first_object)
    }

    pub(super) fn is_shape(&self, blueprint: usize) -> bool {
        self.element_of(blueprint).child("shape").is_some()
    }

    /// Notes the pieces that shapes are made of, and those by which chains grow.
    pub(super) fn find_cell_originals(&mut self) {
        let layout = self.layout;
        let mut originals = Vec::new();
        for (index, blueprint) in layout.blueprints.iter().enumerate() {
            let Some(map) = self.cell_map_of(index) else { continue };
            let characters = blueprint.element.list("shape").iter().flat_map(|row| row.text().chars());
            originals.extend(characters.filter_map(|it| layout.maps[map].characters.get(&it).cloned()));
            let links = blueprint.element.child("chain").map(|chain| chain.required("object"));
            let links = links.and_then(|name| layout.lookup(blueprint.stage, name, name.span).ok());
            originals.extend(links.into_iter().flat_map(|found| found.objects.iter().cloned()));
        }
        for blueprint in self.blueprints_in(&union(originals)) {
            self.outlines[blueprint].copied = true;
        }
    }

    /// `met` is all that the piece's touch rules are about.
    pub(super) fn lower_cell_piece(&mut self, blueprint: usize, met: &[SharedRuns]) -> Option<CellPiece> {
        let element = self.element_of(blueprint);
        let joins = element.child("joins").and_then(|joins| self.lower_joins(blueprint, joins));
        let Some(map) = self.cell_map_of(blueprint) else {
            for part in ["shape", "chain"].into_iter().filter_map(|tag| element.child(tag)) {
                let label = self.outlines[blueprint].label;
                self.error(part.span, format!("`<{}>` needs `{label}` to be on a map with `<cells />`", part.tag));
            }
            return None;
        };
        let [column, row] = LIVE_NUMBERS.map(|name| {
            matches!(self.outlines[blueprint].variables[name].source, Source::Cell).then(|| self.variables[name])
        });
        let shape = element.child("shape").map(|shape| self.lower_shape(blueprint, map, shape));
        let chain = element.child("chain").and_then(|chain| {
            let links = self.selection_named(self.site_of(blueprint).scope, chain.required("object"))?;
            Some(Chain { links, minds: self.nameless_selection(&union(all_runs(met)), None) })
        });
        Some(CellPiece { map: MapId(map as u32), column, row, shape, chain, joins })
    }

    fn lower_joins(&mut self, blueprint: usize, joins: &'a Element) -> Option<Joins> {
        let [alone, up, down, left, right] = ["alone", "up", "down", "left", "right"]
            .map(|place| self.look_of(&[blueprint], joins.child(place)?.required("sprite")));
        Some(Joins { alone: alone?, toward: list([up?, down?, left?, right?]) })
    }

    fn lower_shape(&mut self, blueprint: usize, map: usize, shape: &Element) -> CellShape {
        let (element, map) = (self.element_of(blueprint), &self.layout.maps[map]);
        if let Some(picture) = element.child("sprite").or(element.child("animation")) {
            let label = self.outlines[blueprint].label;
            let message = format!("`{label}` is a shape, so it cannot have `<{}>`", picture.tag);
            self.diagnostics.add(Diagnostic::error(picture.span, message).help("its cells show their own pictures"));
        }
        let Some((width, height)) = self.reported(crate::layout::size_of_rows(shape)).flatten() else {
            return CellShape::DEFAULT;
        };
        let mut cells = Vec::new();
        for (row, down) in shape.children.iter().zip(0..) {
            for (character, across) in row.text().chars().zip(0..) {
                let Some(pieces) = map.characters.get(&character).map(std::slice::from_ref) else { continue };
                if self.blueprints_in(pieces).any(|piece| self.is_shape(piece)) {
                    self.error(row.text_span(), format!("`{character}` stands for a shape, which cannot be a cell"));
                }
                cells.push(((across, down), self.nameless_selection(pieces, None)));
            }
        }
        if cells.is_empty() && !self.diagnostics.has_errors() {
            let message = format!("this shape has no character that a piece of the map `{}` picks", map.name);
            self.diagnostics.add(Diagnostic::error(shape.span, message).help("a piece picks one with `char=`"));
        }
        CellShape { side: width.max(height), cells: cells.leak() }
    }

    /// Those of some objects that a blueprint can touch by pixels. Pieces of cell maps meet only through steps.
    pub(super) fn touched_by_pixels(&self, blueprint: usize, objects: Vec<Range<usize>>) -> Vec<Range<usize>> {
        if self.is_shape(blueprint) {
            return Vec::new();
        }
        let cell_maps = self.layout.maps.iter().filter(|map| map.cells);
        let apart = match self.cell_map_of(blueprint) {
            Some(_) => union(cell_maps.map(|map| map.objects.clone()).filter(|pieces| !pieces.is_empty())),
            None => union(cell_maps.flat_map(|map| map.shapes.iter().cloned())),
        };
        let starts = std::iter::once(0).chain(apart.iter().map(|run| run.end));
        let ends = apart.iter().map(|run| run.start).chain([self.layout.objects.len()]);
        let others: Vec<_> = starts.zip(ends).map(|(start, end)| start..end).filter(|run| !run.is_empty()).collect();
        intersection(&objects, &others)
    }

    pub(super) fn lower_checks(&mut self, map: usize) -> &'static [Check] {
        let written = &self.layout.maps[map];
        let site = Site::of_stage(written.stage);
        let mut cases = Cases::default();
        let checks = written.checks.iter().flat_map(|checks| &checks.children).zip(0_u32..).map(|(check, index)| {
            let body = self.commands(site, check, List::Plain).leak();
            let function = self.functions.add_rule(check, &format!("finds {}", check.tag), has_commands(check), body);
            cases.add(Hook::Check, &[index.into()], function);
            Check {
                class: check.attribute("class").map(|class| self.class_selection(class)),
                line: (check.tag == "line").then(|| self.lower_line(check)),
            }
        });
        let checks = list(checks);
        self.functions.cases.extend(cases.of(MapId(map as u32).into()));
        checks
    }

    fn lower_line(&mut self, line: &Element) -> LineCheck {
        let at_least = line.literal("atleast").unwrap_or(LineCheck::DEFAULT.at_least);
        if let (..2, Some(written)) = (at_least, line.child("atleast")) {
            self.error(written.text_span(), "a line is made of 2 pieces or more");
        }
        let alike = line.child("alike").and_then(|alike| self.variable_of_any(alike.required("variable")));
        LineCheck { at_least, diagonals: line.child("straight").is_none(), alike }
    }

    fn variable_of_any(&mut self, name: &Text) -> Option<Variable> {
        let found = (0..self.outlines.len()).find_map(|blueprint| self.variable_of(blueprint, name));
        if found.is_none() {
            let known: Vec<_> = self.outlines.iter().flat_map(|outline| outline.variables.keys().copied()).collect();
            self.unknown(format!("no piece has a variable `{name}`"), name, name.span, known);
        }
        found
    }
}
