//! Pieces of several cells: moving as one, turning, settling, and the joins that outlast them.

use super::strands::Strand::Partners;
use super::{Cell, kicks};
use crate::data::{CellShape, Direction, MapId, ObjectId};
use crate::game::Game;
use crate::plain::Word;
use crate::rules::Rules;
use crate::verbs::{Outcome, Rotation};
use crate::world::{Mark, World};

impl<R: Rules> Game<R> {
    /// `<settle />`
    pub fn settle_piece(&mut self, me: ObjectId) {
        let Some((map, _)) = self.whereabouts(me) else { return };
        if self.shape_of(me).is_some() {
            self.each_cell_of(me, |world, piece, _| world.piece_mut(piece).shape = None);
            self.untie(Partners, me);
            self.despawn(me);
        }
        self.ask_checks(map);
    }
}

impl World {
    /// `<turn>` of a shape.
    pub fn turn_shape(&mut self, me: ObjectId, rotation: Rotation) -> Outcome {
        let (Some(shape), Some((map, corner)), true) = (self.shape_of(me), self.whereabouts(me), self.is_fresh_press())
        else {
            return Outcome::Done;
        };
        let last = shape.side as i32 - 1;
        let turned = |cell: Cell| match (cell - corner, rotation) {
            (Cell { column, row }, Rotation::Clockwise) => corner + Cell::new(last - row, column),
            (Cell { column, row }, Rotation::Counterclockwise) => corner + Cell::new(row, last - column),
        };
        let orientation = self.piece(me).orientation;
        let Some(kick) =
            kicks::tries(shape, orientation, rotation).find(|&kick| self.fits(me, map, |cell| turned(cell) + kick))
        else {
            return Outcome::Refused;
        };
        self.each_cell_of(me, |world, piece, cell| world.set_cell(piece, map, turned(cell) + kick));
        self.set_cell(me, map, corner + kick);
        self.piece_mut(me).orientation = kicks::turned(orientation, rotation);
        Outcome::Done
    }

    /// `<cycle />`
    pub fn cycle(&mut self, me: ObjectId) {
        let last = self.shape_of(me).and_then(|_| self.behind(Partners, me).last());
        let Some(last) = last else { return };
        // The last piece changes places with each of the others, from the back to the front.
        while let Some(earlier) = self.before(Partners, last).filter(|&earlier| earlier != me) {
            if let (Some((map, mine)), Some((_, theirs))) = (self.whereabouts(last), self.whereabouts(earlier)) {
                self.set_cell(last, map, theirs);
                self.set_cell(earlier, map, mine);
            }
            self.untie(Partners, last);
            self.tie(Partners, self.before(Partners, earlier), Some(last));
            self.tie(Partners, Some(last), Some(earlier));
        }
    }

    /// Has each piece with `<joins>` show where its partner lies.
    pub(crate) fn show_joins(&mut self) {
        self.each([Mark::InPlay, Mark::Joined], |world, piece| {
            let Some(joins) = world.as_written(piece).and_then(|written| written.joins) else { return };
            let way = world.with_partners(piece).find_map(|partner| world.way_beside(piece, partner));
            let wanted = way.map_or(joins.alone, |way| joins.toward[way as usize]);
            let is_stale = |look| look != wanted && (look == joins.alone || joins.toward.contains(&look));
            if world.look(piece).is_some_and(is_stale) {
                world.become_look(piece, wanted);
            }
        });
    }

    /// A piece and, if it has `<joins>`, its partners, in the order of their shape.
    pub(super) fn with_partners(&self, piece: ObjectId) -> impl Iterator<Item = ObjectId> {
        let keeps_them = self.has(piece, Mark::Joined);
        let first = if keeps_them { self.front(Partners, piece) } else { piece };
        let others = self.behind(Partners, first).take_while(move |_| keeps_them);
        std::iter::once(first).filter(|&first| self.shape_of(first).is_none()).chain(others)
    }

    /// The way from one piece to another that is directly beside it.
    pub(super) fn way_beside(&self, piece: ObjectId, other: ObjectId) -> Option<Direction> {
        let (map, cell) = self.whereabouts(piece)?;
        Direction::ALL.iter().copied().find(|&way| self.whereabouts(other) == Some((map, cell + Cell::toward(way))))
    }

    /// Puts a piece in a cell. A shape takes its cells along.
    pub(super) fn carry_to(&mut self, piece: ObjectId, map: MapId, to: Cell) {
        if let (Some(_), Some((_, from))) = (self.shape_of(piece), self.whereabouts(piece)) {
            self.each_cell_of(piece, |world, part, cell| world.set_cell(part, map, cell + (to - from)));
        }
        self.set_cell(piece, map, to);
    }

    /// Whether there is room for all of a piece, with each of its cells moved somehow.
    pub(super) fn fits(&self, piece: ObjectId, map: MapId, moved: impl Fn(Cell) -> Cell) -> bool {
        self.cells_of(piece).all(|cell| self.has_room(map, moved(cell), |other| self.is_part_of(other, piece)))
    }

    /// The cells that a shape covers, or a plain piece's one.
    pub(super) fn cells_of(&self, piece: ObjectId) -> impl Iterator<Item = Cell> {
        let is_shape = self.shape_of(piece).is_some();
        let parts = (!is_shape).then_some(piece).into_iter();
        let parts = parts.chain(self.behind(Partners, piece).take_while(move |_| is_shape));
        parts.filter_map(|part| Some(self.whereabouts(part)?.1))
    }

    pub(super) fn is_part_of(&self, part: ObjectId, whole: ObjectId) -> bool {
        part == whole || self.piece(part).shape == Some(self.handle(whole))
    }

    pub(super) fn is_loose(&self, piece: ObjectId) -> bool {
        self.piece(piece).shape.is_none()
    }

    pub(super) fn shape_of(&self, piece: ObjectId) -> Option<&'static CellShape> {
        self.as_written(piece)?.shape.as_ref()
    }

    fn each_cell_of(&mut self, shape: ObjectId, mut act: impl FnMut(&mut Self, ObjectId, Cell)) {
        let mut last = shape;
        while let Some(part) = self.after(Partners, last) {
            if let Some((_, cell)) = self.whereabouts(part) {
                act(self, part, cell);
            }
            last = part;
        }
    }
}
