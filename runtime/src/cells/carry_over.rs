//! Carries the pieces' cells, paces, chains and shapes over an edit.

use super::Piece;
use crate::carry_over::Edit;
use crate::data::ObjectId;
use crate::world::World;

impl World {
    pub(crate) fn take_over_cells(&mut self, edit: &Edit) {
        // Maps have no names, so they are known by their order.
        let (before, after) = (edit.played.data.maps, self.data.maps);
        if !before.iter().map(|map| map.cells).eq(after.iter().map(|map| map.cells)) {
            return;
        }
        let is_piece = |&(old, new): &(ObjectId, ObjectId)| {
            edit.played.whereabouts(old).is_some() && self[new].exists && self.as_written(new).is_some()
        };
        let pieces: Vec<_> = edit.pairs().filter(is_piece).collect();
        for &(old, new) in &pieces {
            let played = *edit.played.piece(old);
            self.unlist(new);
            self.piece_mut(new).shape = played.shape.and_then(|shape| edit.handle(shape));
            let is_unmoved = edit.played[old].copy == 0 && played.place == played.start;
            if let Some((map, cell)) = self.whereabouts(new).filter(|_| is_unmoved).or(played.place) {
                self.set_cell(new, map, cell);
                // A change of look may have left it off the centre.
                let (offset, was) = (edit.played[old].start.offset, edit.played.body(old));
                if (self[new].start.offset, self.body(new).size) == (offset, was.size) {
                    self.stir(new).position = was.position;
                }
            }
        }
        // Only now, since a piece that changes its map leaves its chain.
        for (old, new) in pieces {
            let (played, piece) = (*edit.played.piece(old), self.piece_mut(new));
            let Piece { handle, place, next, start, shape, .. } = *piece;
            let knots = played.knots.map(|knot| knot.after_edit(edit));
            *piece = Piece { handle, place, next, start: start.or(played.start), shape, knots, ..played };
        }
    }
}
