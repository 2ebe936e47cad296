//! Moves a picker straight to a cell: the one under the pointer, or the next of some target cells.

use crate::cells::Cell;
use crate::data::{Direction, Map, ObjectId, Selection};
use crate::frame::Pressing;
use crate::geometry::{Vec2, vec2};
use crate::math;
use crate::verbs::Outcome;
use crate::world::World;

impl World {
    /// `<track />` of a cell piece.
    pub fn track_cell(&mut self, me: ObjectId) {
        let (Pressing::Pointer(axis, share), Some((map, cell))) = (self.keys.pressing, self.whereabouts(me)) else {
            return;
        };
        let under = self.cell_under(&self.data.maps[map.index()], self.window * share);
        self.send_picker(
            me,
            if axis.is_horizontal() { Cell { column: under.column, ..cell } } else { Cell { row: under.row, ..cell } },
        );
    }

    /// `<track>` with `<onto>`
    pub fn track_onto(&mut self, me: ObjectId, targets: Selection) {
        let (Pressing::Pointer(axis, share), Some((map, cell))) = (self.keys.pressing, self.whereabouts(me)) else {
            return;
        };
        let (map, reading) = (&self.data.maps[map.index()], self.window * share);
        let heard = &mut self.picker(me).pointer;
        *heard = if axis.is_horizontal() { [Some(reading.x), heard[1]] } else { [heard[0], Some(reading.y)] };
        let ([x, y], present) = (*heard, self.centre_of(map, cell));
        let pointer = vec2(x.unwrap_or(present.x), y.unwrap_or(present.y));
        let distance = |&cell: &Cell| (self.centre_of(map, cell) - pointer).length();
        let nearest = self.target_cells(map, targets).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        if let Some(nearest) = nearest.filter(|_| map.has(self.cell_under(map, pointer))) {
            self.send_picker(me, nearest);
        }
    }

    /// `<hop>` with `<onto>`
    pub fn hop_onto(&mut self, me: ObjectId, direction: Direction, targets: Selection) -> Outcome {
        let Some((map, from)) = self.whereabouts(me) else { return Outcome::Refused };
        let kept = self.kept_column(me).unwrap_or(from.column);
        let way = direction.unit();
        let ahead = |cell: &Cell| (cell.column - from.column) * way.x as i32 + (cell.row - from.row) * way.y as i32;
        let cells = self.target_cells(&self.data.maps[map.index()], targets);
        let reachable = cells.filter(|cell| ahead(cell) > 0 && (cell.row == from.row || !direction.is_horizontal()));
        let Some(to) = reachable.min_by_key(|cell| (ahead(cell), (cell.column - kept).abs(), cell.column)) else {
            return Outcome::Refused;
        };
        self.send_picker(me, to);
        *self.kept_column(me) = (!direction.is_horizontal()).then_some(kept);
        self[me].drive.facing = Some(direction);
        Outcome::Done
    }

    fn target_cells(&self, map: &Map, targets: Selection) -> impl Iterator<Item = Cell> {
        let pieces = self.all(targets).filter(|&piece| self.is_in_play(piece));
        pieces.filter_map(|piece| Some(self.whereabouts(piece)?.1)).filter(|&cell| map.has(cell))
    }

    fn cell_under(&self, map: &Map, point: Vec2) -> Cell {
        let (within, tile) = (point - map.origin.resolve(&self.constants), map.tile.resolve(&self.constants));
        let [column, row] = [within.x / tile.x, within.y / tile.y].map(|tiles| (math::floor(tiles) + 1.0) as i32);
        Cell { column, row }
    }
}
