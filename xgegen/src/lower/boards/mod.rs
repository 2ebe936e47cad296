//! Lowers board games: the pieces' `<moves>` to masks and shifts, and the picker's verbs and marks.

mod asked;
mod commands;
mod marks;
mod masks;
mod move_sets;
mod sorts;

use std::rc::Rc;

use xgegen_runtime::data::{Board, MOST_BOARD_CELLS};

use super::Lowering;
use super::selections::union;
use crate::layout::Scope;
use crate::xml::Element;
pub(super) use asked::MovesAsked;

/// The live number of a piece on cells.
pub const MOVES: &str = "moves";

impl<'a> Lowering<'a> {
    /// The cell maps that have a piece with `<moves>`, or one that can be put.
    pub(super) fn lower_boards(&mut self) -> Vec<Board> {
        let layout = self.layout;
        for blueprint in 0..layout.blueprints.len() {
            let parts = ["moves", "marks"].map(|tag| self.element_of(blueprint).child(tag));
            parts.into_iter().flatten().for_each(|part| _ = self.require_cells(blueprint, part));
        }
        let puts = self.puts();
        let is_put = |piece: &Element| {
            piece
                .attribute("class")
                .is_some_and(|class| puts.iter().any(|(_, put)| put.required("class").as_str() == class.as_str()))
        };
        let arrivals = ["spawn", "send"].map(|tag| self.commands_tagged(tag)).concat();
        let mut boards = Vec::new();
        for (index, map) in layout.maps.iter().enumerate().filter(|(_, map)| map.cells) {
            let mut pieces = Vec::from_iter(self.blueprints_in(std::slice::from_ref(&map.objects)));
            pieces.retain(|&piece| !self.is_shape(piece));
            if !pieces
                .iter()
                .map(|&piece| self.element_of(piece))
                .any(|piece| piece.child("moves").is_some() || is_put(piece))
            {
                continue;
            }
            if map.columns * map.rows > MOST_BOARD_CELLS {
                self.error(map.span, format!("this board has more than the limit of {MOST_BOARD_CELLS} cells"));
            } else {
                pieces.extend(self.guests_of(index, &arrivals));
                boards.extend(self.lower_board(index, &pieces, &puts));
            }
        }
        boards
    }

    /// Notes the pieces that puts and marks copy.
    pub(super) fn find_board_originals(&mut self) {
        let (layout, puts) = (self.layout, self.puts());
        let closes = puts.iter().filter_map(|&(scope, put)| Some((scope, &**put.child("close")?)));
        let named = closes
            .chain(self.marks())
            .filter_map(|(scope, by)| layout.lookup(scope, by.required("object"), by.span).ok());
        let classes = puts.iter().map(|(_, put)| layout.class(put.required("class")));
        for runs in named.map(|found| found.objects).chain(classes) {
            self.blueprints_in(runs).for_each(|blueprint| self.outlines[blueprint].copied = true);
        }
    }

    /// The commands and the marks that ask where a class can be put.
    fn puts(&self) -> Vec<(Scope, &'a Element)> {
        let marks = self.marks().filter(|(_, mark)| mark.tag == "put");
        self.commands_tagged("put").into_iter().chain(marks).collect()
    }

    fn marks(&self) -> impl Iterator<Item = (Scope, &'a Element)> + use<'a> {
        self.layout.blueprints.iter().flat_map(|picker| {
            picker.element.children_named("marks").flat_map(|marks| &marks.children).map(|mark| (picker.stage, &**mark))
        })
    }

    /// The blueprints from elsewhere that are spawned or sent into a map.
    fn guests_of(&self, map: usize, arrivals: &[(Scope, &Element)]) -> Vec<usize> {
        let layout = self.layout;
        let named = arrivals.iter().filter_map(|&(scope, command)| {
            layout
                .lookup_map(scope, command.attribute("into")?, command.span)
                .ok()
                .filter(|into| into.contains(&map))?;
            layout.lookup(scope, command.required("object"), command.span).ok()
        });
        let runs = union(named.flat_map(|found| found.objects.iter().cloned()));
        self.blueprints_in(&runs)
            .filter(|&guest| self.cell_map_of(guest) != Some(map) && !self.is_shape(guest))
            .collect()
    }

    /// Reports a part or a command of an object that is no piece of a cell map.
    fn require_cells(&mut self, blueprint: usize, needer: &Element) -> Option<()> {
        if self.cell_map_of(blueprint).is_some() {
            return Some(());
        }
        if !self.element_of(blueprint).damaged {
            let label = self.outlines[blueprint].label;
            self.error(needer.span, format!("`<{}>` needs `{label}` to be on a map with `<cells />`", needer.tag));
        }
        None
    }
}

/// An object's lists of commands.
fn lists_of(object: &Element) -> impl Iterator<Item = &Rc<Element>> {
    ["collisions", "actions", "timers"].into_iter().flat_map(|lists| object.list(lists))
}
