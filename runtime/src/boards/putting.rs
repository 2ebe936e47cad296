//! `<put>`: a picker puts a new piece, turns those that it traps, and closes boxes.

use super::survey::{CellSet, Survey};
use crate::cells::Cell;
use crate::data::{Board, BoardClass, ObjectId, Selection};
use crate::game::Game;
use crate::rules::Rules;
use crate::verbs::Outcome;
use crate::world::World;

/// A put that may be made.
struct Put {
    kind: ObjectId,
    cell: usize,
    trapped: CellSet,
}

impl<R: Rules> Game<R> {
    /// `<put>`
    pub fn put_piece(&mut self, me: ObjectId, class: Selection) -> Outcome {
        self.put_closing(me, class, Selection::DEFAULT, Selection::DEFAULT)
    }

    /// `<put>` with a `<close>`
    pub fn put_closing(&mut self, me: ObjectId, class: Selection, boxes: Selection, claim: Selection) -> Outcome {
        let Some((_, here)) = self.whereabouts(me) else { return Outcome::Refused };
        let put = self.homes_of(class).find_map(|(board, class)| {
            Some((board, class, self.survey(board, |world, survey| world.choose_put(board, class, here, survey))?))
        });
        let Some((board, class, Put { kind, cell, trapped })) = put.filter(|_| self.grasp(me).held.is_none()) else {
            return Outcome::Refused;
        };
        let cells = || [cell].into_iter().chain(trapped.cells());
        cells().for_each(|cell| self.vacate_on(board, cell));
        cells().for_each(|cell| _ = self.copy_into_cell(kind, board.map, board.cell(cell)));
        let closed_any = self.close_boxes(board, class, cell, boxes, claim);
        self.picker(me).grasp.last = Some((board.cell(cell), board.cell(cell)));
        self.ask_checks(board.map);
        self.count_moves();
        Outcome::done_if(!closed_any)
    }

    fn close_boxes(
        &mut self,
        board: &'static Board,
        class: &BoardClass,
        cell: usize,
        boxes: Selection,
        claim: Selection,
    ) -> bool {
        let Some((boxes, claim)) = board.class(boxes).zip(self.original_among(claim)) else { return false };
        let closed = self.survey(board, |_, survey| survey.closed_by(cell, boxes.sorts, class.places));
        let beside = board.rules.around.iter().filter(|way| CellSet::of(way.from).has(cell));
        for cell in beside.map(|way| cell.wrapping_add_signed(way.by as isize)).filter(|&cell| closed.has(cell)) {
            self.vacate_on(board, cell);
            self.copy_into_cell(claim, board.map, board.cell(cell));
        }
        closed.any()
    }

    fn vacate_on(&mut self, board: &Board, cell: usize) {
        if let Some(holder) = self.holder_on(board, cell) {
            self.despawn(holder);
        }
    }
}

impl World {
    /// The written object that a name gives to be copied: its first in the current scene.
    pub(super) fn original_among(&self, named: Selection) -> Option<ObjectId> {
        named.written().find(|&original| !self.is_elsewhere(original))
    }

    fn choose_put(&self, board: &'static Board, class: &BoardClass, here: Cell, survey: &dyn Survey) -> Option<Put> {
        self.kinds(board, class).find_map(|(kind, sort)| {
            let cell = match sort.falls {
                true => survey.lowest_free().cells().find(|&cell| board.cell(cell).column == here.column)?,
                false => board.index(here)?,
            };
            let may_go = survey.room(sort).has(cell) && !self.is_at_its_most(kind);
            may_go.then(|| Put { kind, cell, trapped: survey.turned_by(sort, cell) })
        })
    }
}
