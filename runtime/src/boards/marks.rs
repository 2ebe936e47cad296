//! A picker's `<marks>`: copies of pieces that show the state of play.

use crate::cells::Cell;
use crate::components::Handle;
use crate::data::{CellMark, Marked, Marker, ObjectId};
use crate::game::Game;
use crate::rules::Rules;

impl<R: Rules> Game<R> {
    pub(crate) fn update_marks(&mut self) {
        for marker in self.data.markers {
            let mut pickers = self.members(marker.pickers);
            while let Some(picker) = pickers.next(self) {
                if self.is_in_play(picker) && !self.has_current_marks(picker, marker) {
                    self.update_marks_of(picker, marker);
                }
            }
        }
    }

    fn has_current_marks(&self, me: ObjectId, marker: &Marker) -> bool {
        self.find_picker(me).is_some_and(|picker| {
            picker.marked_for == Some((self.cast.revision, picker.grasp))
                && marker.marks.iter().map(|mark| self.original_of(me, mark)).eq(picker.applied.iter().copied())
                && self.all_remain(&picker.mark_copies)
        })
    }

    /// A reset takes the copies away, although the list of marks may come out the same.
    fn all_remain(&self, copies: &[Handle]) -> bool {
        copies.iter().all(|&copy| self.find(copy).is_some())
    }

    fn update_marks_of(&mut self, me: ObjectId, marker: &Marker) {
        // The new list is built behind the old one, so that a steady frame allocates nothing.
        let mut marks = std::mem::take(&mut self.picker(me).marks);
        let mut copies = std::mem::take(&mut self.picker(me).mark_copies);
        let old = marks.len();
        self.picker(me).marked_for = Some((self.cast.revision, self.grasp(me)));
        self.picker(me).applied.clear();
        for mark in marker.marks {
            let original = self.original_of(me, mark);
            self.picker(me).applied.push(original);
            if let Some(original) = original {
                self.list_marked(me, mark.cells, original, &mut marks);
            }
        }
        if marks[..old] != marks[old..] || !self.all_remain(&copies) {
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

    /// The object whose copies show a mark, if the mark applies.
    fn original_of(&self, me: ObjectId, mark: &CellMark) -> Option<ObjectId> {
        let is_on =
            |(owner, number): (Option<_>, _)| self.get(owner.map_or(me, |owner| self.first(owner)), number) != 0.0;
        let applies = (mark.look.is_none() || mark.look == self.look(me)) && mark.switch.is_none_or(is_on);
        applies.then(|| self.original_among(mark.original))?
    }

    fn list_marked(&mut self, me: ObjectId, marked: Marked, original: ObjectId, marks: &mut Vec<(ObjectId, Cell)>) {
        let (grasp, first) = (self.grasp(me), marks.len());
        let mut visit = |cell| marks.push((original, cell));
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
                for (board, class) in self.homes_of(class) {
                    let room = self.survey(board, |world, survey| world.room_for(board, class, survey));
                    // In reading order, and once only where several boards have room.
                    for cell in room.cells().map(|cell| board.cell(cell)) {
                        let order = |(_, cell): &(_, Cell)| (cell.row, cell.column);
                        if let Err(place) = marks[first..].binary_search_by_key(&(cell.row, cell.column), order) {
                            marks.insert(first + place, (original, cell));
                        }
                    }
                }
            }
        }
    }
}
