//! Pieces that are tied in a row. Each knows its two neighbours, so a row of any length needs no room of its own.

use crate::carry_over::Edit;
use crate::components::Handle;
use crate::data::ObjectId;
use crate::world::World;

#[derive(Clone, Copy)]
pub(super) enum Strand {
    /// A head, and then its links.
    Chain,
    /// A shape while it lives, and then its cells.
    Partners,
}

#[derive(Clone, Copy, Hash)]
pub(super) struct Knot {
    before: Option<Handle>,
    after: Option<Handle>,
}

impl Knot {
    pub const LOOSE: Self = Self { before: None, after: None };

    pub fn after_edit(self, edit: &Edit) -> Self {
        let [before, after] = [self.before, self.after].map(|neighbour| edit.handle(neighbour?));
        Self { before, after }
    }
}

impl World {
    pub(super) fn before(&self, strand: Strand, piece: ObjectId) -> Option<ObjectId> {
        self.find(self.piece(piece).knots[strand as usize].before?)
    }

    pub(super) fn after(&self, strand: Strand, piece: ObjectId) -> Option<ObjectId> {
        self.find(self.piece(piece).knots[strand as usize].after?)
    }

    /// The pieces after one, in order.
    pub(super) fn behind(&self, strand: Strand, piece: ObjectId) -> impl Iterator<Item = ObjectId> + Clone {
        std::iter::successors(self.after(strand, piece), move |&piece| self.after(strand, piece))
    }

    pub(super) fn front(&self, strand: Strand, piece: ObjectId) -> ObjectId {
        std::iter::successors(Some(piece), |&piece| self.before(strand, piece)).last().unwrap_or(piece)
    }

    /// Makes two pieces neighbours. With only one, the row ends there.
    pub(super) fn tie(&mut self, strand: Strand, before: Option<ObjectId>, after: Option<ObjectId>) {
        let [first, second] = [before, after].map(|piece| piece.map(|piece| self.handle(piece)));
        if let Some(before) = before {
            self.piece_mut(before).knots[strand as usize].after = second;
        }
        if let Some(after) = after {
            self.piece_mut(after).knots[strand as usize].before = first;
        }
    }

    /// Takes a piece out, and closes the row up.
    pub(super) fn untie(&mut self, strand: Strand, piece: ObjectId) {
        self.tie(strand, self.before(strand, piece), self.after(strand, piece));
        self.piece_mut(piece).knots[strand as usize] = Knot::LOOSE;
    }
}
