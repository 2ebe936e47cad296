//! Keeps the cells right as pieces start, start again and leave.

use super::strands::Strand;
use super::{Cell, Occupancy, Piece};
use crate::data::{Members, ObjectId};
use crate::game::Game;
use crate::rules::Rules;
use crate::world::{Mark, Phase, World};

impl<R: Rules> Game<R> {
    /// Puts the written pieces in their cells.
    pub(crate) fn lay_out_cells(&mut self) {
        let sizes = self.data.maps.iter().map(|map| if map.cells { (map.columns * map.rows) as usize } else { 0 });
        self.cast.cells.firsts = sizes.map(|size| vec![None; size]).collect();
        // Room for the steps and checks of an ordinary game, so that play allocates nothing.
        let most = self.cast.cells.firsts.iter().map(Vec::len).max().unwrap_or(0);
        self.cast.cells.found.reserve(most);
        self.cast.cells.entering.reserve(8);
        self.cast.cells.moving.reserve(32);
        for piece in self.written() {
            self.own_map(piece).into_iter().for_each(|map| self.note_board(piece, map));
            self.start_on_tile(piece);
        }
    }

    /// What a full reset adds for a written piece.
    pub(crate) fn start_on_tile(&mut self, piece: ObjectId) {
        let Members::Tiles(tiles) = self[piece].placement.members else { return };
        if !self.map(tiles.map).cells {
            return;
        }
        self.leave_cells(piece);
        *self.piece_mut(piece) = Piece { handle: self.handle(piece), ..Piece::NOWHERE };
        let (column, row) = tiles.at[self[piece].member as usize];
        self.start_in_cell(piece, tiles.map, Cell::new(column as i32, row as i32));
        if self.phase == Phase::Between {
            self[piece].remembered.1 = self.body(piece).position;
        }
    }

    /// What a despawn adds for a piece.
    pub(crate) fn leave_cells(&mut self, piece: ObjectId) {
        if self.whereabouts(piece).is_none() {
            return;
        }
        self.unlist(piece);
        self.leave_chain(piece);
        self.stop_stepping(piece);
        while let Some(cell) = self.shape_of(piece).and_then(|_| self.after(Strand::Partners, piece)) {
            self.untie(Strand::Partners, cell);
            self.despawn(cell);
        }
        self.untie(Strand::Partners, piece);
        self.piece_mut(piece).shape = None;
    }
}

impl World {
    /// What a bare `<reset />`, a `<reveal>` or a `<release>` adds for a piece.
    pub(crate) fn return_to_cell(&mut self, piece: ObjectId) {
        if let Some((map, cell)) = self.piece(piece).start {
            self.carry_to(piece, map, cell);
        }
    }

    /// Puts the kept pieces where the last player left them, going as they were.
    pub(crate) fn take_up_kept_cells(&mut self, theirs: &Occupancy) {
        for piece in self.data.kept.written() {
            if let Some(&Piece { place: Some((map, cell)), go, held, .. }) = theirs.pieces.get(piece.index()) {
                self.carry_to(piece, map, cell);
                let ours = self.piece_mut(piece);
                (ours.go, ours.held) = (go, held);
            }
        }
    }

    /// Follows the copies to their new places, once the gaps among them have closed.
    pub(crate) fn renumber_pieces(&mut self) {
        let written = self.cast.written;
        let known = |world: &Self| (written..world.cast.cells.pieces.len() as u32).map(ObjectId);
        known(self).for_each(|copy| self.unlist(copy));
        let mut kept = written as usize;
        for copy in known(self) {
            let piece = self.cast.cells.pieces[copy.index()];
            if self.cast.objects.get(kept).is_some_and(|object| object.handle == piece.handle) {
                self.cast.cells.pieces[kept] = piece;
                kept += 1;
            }
        }
        self.cast.cells.pieces.truncate(kept);
        known(self).for_each(|copy| self.list(copy));
    }

    pub(super) fn is_at_home(&self, piece: ObjectId) -> bool {
        !self.has(piece, Mark::ForShow)
    }
}
