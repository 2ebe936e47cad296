//! A picker's `<marks>`: copies of pieces that show the state of play.

use crate::cells::Cell;
use crate::data::{CellMark, Marked, Marker, ObjectId};
use crate::game::Game;
use crate::rules::Rules;

impl<R: Rules> Game<R> {
    pub(crate) fn update_marks(&mut self) {
        for marker in self.data.markers {
            let mut pickers = self.members(marker.pickers);
            while let Some(picker) = pickers.next(self) {
                if self.is_in_play(picker) {
                    self.update_marks_of(picker, marker);
                }
            }
        }
    }

    fn update_marks_of(&mut self, me: ObjectId, marker: &Marker) {
        // The new list is built behind the old one, so that a steady frame allocates nothing.
        let mut marks = std::mem::take(&mut self.picker(me).marks);
        let mut copies = std::mem::take(&mut self.picker(me).mark_copies);
        let old = marks.len();
        for mark in marker.marks {
            if let Some(original) = self.original_among(mark.original).filter(|_| self.mark_applies(me, mark)) {
                self.each_marked(me, mark.cells, |cell| marks.push((original, cell)));
            }
        }
        // A reset takes the copies away, although the list may come out the same.
        if marks[..old] != marks[old..] || copies.iter().any(|&copy| self.find(copy).is_none()) {
            for copy in copies.drain(..) {
                self.find(copy).into_iter().for_each(|copy| self.despawn(copy));
            }
            for &(original, cell) in &marks[old..] {
                let copy = self.own_map(original).and_then(|map| self.copy_into_cell(original, map, cell));
                copies.extend(copy.map(|copy| self.handle(copy)));
            }
        }
        marks.drain(..old);
        let picker = self.picker(me);
        (picker.marks, picker.mark_copies) = (marks, copies);
    }

    fn mark_applies(&self, me: ObjectId, mark: &CellMark) -> bool {
        let is_on =
            |(owner, number): (Option<_>, _)| self.get(owner.map_or(me, |owner| self.first(owner)), number) != 0.0;
        (mark.look.is_none() || mark.look == self.look(me)) && mark.switch.is_none_or(is_on)
    }

    fn each_marked(&mut self, me: ObjectId, marked: Marked, mut visit: impl FnMut(Cell)) {
        let grasp = self.grasp(me);
        match marked {
            Marked::Held => self.held_by(me).into_iter().for_each(|piece| visit(piece.board.cell(piece.cell))),
            Marked::Moves => {
                let Some(piece) = self.held_by(me) else { return };
                self.survey(piece.board, |_, survey| {
                    let moves = piece.legal_moves(survey, grasp.in_a_run);
                    moves.for_each(|stride| visit(piece.board.cell(stride.landing(piece.cell))));
                });
            }
            Marked::Last => {
                let Some((began, ended)) = grasp.last else { return };
                [began].into_iter().chain((ended != began).then_some(ended)).for_each(visit);
            }
            Marked::Movable(class) => self.each_movable(class, |piece| visit(piece.board.cell(piece.cell))),
            Marked::Put(class) => {
                let Some((board, class)) = self.home_of(class) else { return };
                let room = self.survey(board, |world, survey| world.room_for(board, class, survey));
                room.cells().for_each(|cell| visit(board.cell(cell)));
            }
        }
    }
}
