//! What a picker remembers, and the verbs with which it moves pieces.

use super::survey::{MOST_WORDS, Standing};
use crate::carry_over::Edit;
use crate::cells::Cell;
use crate::components::Handle;
use crate::data::{ObjectId, Selection};
use crate::game::Game;
use crate::rules::Rules;
use crate::verbs::Outcome;
use crate::world::World;

/// Kept only for the pieces that have acted as pickers.
#[derive(Clone)]
pub(crate) struct Picker {
    handle: Handle,
    pub(super) grasp: Grasp,
    /// Where the pointer was last heard to be, across and down.
    pub(super) pointer: [Option<f32>; 2],
    /// The original and the cell of each of its marks, and the copies that show them.
    pub(super) marks: Vec<(ObjectId, Cell)>,
    pub(super) mark_copies: Vec<Handle>,
    /// All that those cells follow from: the revision, its grasp, and the original of each mark that applied.
    pub(super) marked_for: Option<(u64, Grasp)>,
    pub(super) applied: Vec<Option<ObjectId>>,
}

/// All that a reset clears.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Grasp {
    pub held: Option<Handle>,
    pub in_a_run: bool,
    /// Where its last move began and ended.
    pub last: Option<(Cell, Cell)>,
}

impl<R: Rules> Game<R> {
    /// `<pick>`
    pub fn pick_piece(&mut self, me: ObjectId, class: Selection) -> Outcome {
        let here = self.whereabouts(me).map(|(_, cell)| cell);
        let piece = self.side(class).find(|piece| piece.object != me && Some(piece.board.cell(piece.cell)) == here);
        let Some(piece) = piece.filter(|&piece| !self.grasp(me).in_a_run && self.can_move(piece)) else {
            return Outcome::Refused;
        };
        self.picker(me).grasp.held = Some(self.handle(piece.object));
        Outcome::Done
    }

    /// `<pick><only /></pick>`
    pub fn pick_only(&mut self, me: ObjectId, class: Selection) -> Outcome {
        let (mut movable, mut last) = (0, None);
        self.each_movable(class, |piece| (movable, last) = (movable + 1, Some(piece)));
        let Some(piece) = last.filter(|_| movable == 1 && self.grasp(me).held.is_none()) else {
            return Outcome::Refused;
        };
        self.picker(me).grasp.held = Some(self.handle(piece.object));
        self.send_picker(me, piece.board.cell(piece.cell));
        Outcome::Done
    }

    /// `<place />`
    pub fn place_piece(&mut self, me: ObjectId) -> Outcome {
        let grasp = self.grasp(me);
        let Some(piece) = self.held_by(me) else {
            self.picker(me).grasp = Grasp { last: grasp.last, ..Grasp::default() };
            return Outcome::Refused;
        };
        let board = piece.board;
        let Some(to) = self.whereabouts(me).and_then(|(_, cell)| board.index(cell)) else { return Outcome::Refused };
        let chosen = self.survey(board, |_, survey| {
            piece.legal_moves(survey, grasp.in_a_run).find(|stride| stride.landing(piece.cell) == to)
        });
        let Some(stride) = chosen else { return Outcome::Refused };

        if let Some(jumped) = stride.jumped(piece.cell).and_then(|cell| self.holder_on(board, cell)) {
            self.despawn(jumped);
        }
        self.move_to_cell(piece.object, board.cell(to));
        let crown = piece.sort.promoted_at::<MOST_WORDS>(to).and_then(|sort| board.rules.sorts[sort].look);
        if let Some(look) = crown {
            self.show(piece.object, look);
        }
        let landed = Standing { cell: to, ..piece };
        let goes_on = stride.over.is_some()
            && crown.is_none()
            && self.survey(board, |_, survey| landed.legal_moves(survey, true).next().is_some());
        let began = grasp.last.filter(|_| grasp.in_a_run).map_or(board.cell(piece.cell), |(began, _)| began);
        self.picker(me).grasp =
            Grasp { held: grasp.held.filter(|_| goes_on), in_a_run: goes_on, last: Some((began, board.cell(to))) };
        self.count_moves();
        Outcome::done_if(!goes_on)
    }

    #[inline]
    pub(crate) fn reset_picker(&mut self, me: ObjectId) {
        if self.rules.systems().boards && self.cast.pickers.iter().any(|picker| picker.handle == self.handle(me)) {
            self.picker(me).grasp = Grasp::default();
        }
    }

    /// Visits the pieces of a class that have a legal move, in object order on each board.
    pub(super) fn each_movable(&mut self, class: Selection, mut visit: impl FnMut(Standing)) {
        for board in self.boards().iter().filter(|board| board.class(class).is_some()) {
            self.survey(board, |world, survey| {
                let pieces = world.side(class).filter(|piece| piece.board.map == board.map);
                pieces.filter(|piece| piece.legal_moves(survey, false).next().is_some()).for_each(&mut visit);
            });
        }
    }
}

impl World {
    /// `<drop />` of a picker.
    pub fn drop_piece(&mut self, me: ObjectId) -> Outcome {
        let grasp = &mut self.picker(me).grasp;
        Outcome::done_if(!grasp.in_a_run && grasp.held.take().is_some())
    }

    /// Sets a picker's cell directly. It stays where it is if its own map has no such cell.
    pub(super) fn send_picker(&mut self, me: ObjectId, cell: Cell) {
        let Some((map, present)) = self.whereabouts(me) else { return };
        if cell != present && self.data.maps[map.index()].has(cell) {
            self.move_to_cell(me, cell);
        }
    }

    pub(super) fn held_by(&self, me: ObjectId) -> Option<Standing> {
        self.standing(self.find(self.grasp(me).held?)?)
    }

    pub(super) fn grasp(&self, me: ObjectId) -> Grasp {
        self.find_picker(me).map_or_default(|picker| picker.grasp)
    }

    pub(super) fn find_picker(&self, me: ObjectId) -> Option<&Picker> {
        self.cast.pickers.iter().find(|picker| picker.handle == self.handle(me))
    }

    pub(crate) fn take_over_pickers(&mut self, edit: &Edit) {
        let after_edit = |old: &Picker| {
            Some(Picker {
                handle: edit.handle(old.handle)?,
                grasp: Grasp { held: old.grasp.held.and_then(|held| edit.handle(held)), ..old.grasp },
                marks: old.marks.iter().filter_map(|&(mark, cell)| Some((edit.object(mark)?, cell))).collect(),
                mark_copies: old.mark_copies.iter().filter_map(|&copy| edit.handle(copy)).collect(),
                marked_for: None,
                applied: Vec::new(),
                ..*old
            })
        };
        self.cast.pickers = edit.played.cast.pickers.iter().filter_map(after_edit).collect();
    }

    pub(super) fn picker(&mut self, me: ObjectId) -> &mut Picker {
        let handle = self.handle(me);
        let place = self.cast.pickers.iter().position(|picker| picker.handle == handle).unwrap_or_else(|| {
            let mut pickers = std::mem::take(&mut self.cast.pickers);
            pickers.retain(|picker| self.find(picker.handle).is_some());
            let (grasp, pointer, marks, mark_copies, marked_for, applied) = Default::default();
            pickers.push(Picker { handle, grasp, pointer, marks, mark_copies, marked_for, applied });
            self.cast.pickers = pickers;
            self.cast.pickers.len() - 1
        });
        &mut self.cast.pickers[place]
    }
}
