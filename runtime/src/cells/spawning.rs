//! `<spawn>` into a cell, and `<send>`.

use super::Cell;
use super::strands::Strand;
use crate::data::{MapId, Members, ObjectId, Selection};
use crate::game::Game;
use crate::math;
use crate::rules::Rules;
use crate::verbs::{Outcome, Pick};
use crate::world::{Mark, World};

impl<R: Rules> Game<R> {
    /// Spawns the chosen original at a column and a row. `into` is empty for its own map.
    pub fn spawn_at(&mut self, into: &[MapId], column: f32, row: f32) -> Outcome {
        self.spawn_where(into, |_, _| Some(Cell::rounded(column, row)))
    }

    /// Spawns the chosen original in any free cell below a row.
    pub fn spawn_in_free_cell(&mut self, into: &[MapId], below: f32) -> Outcome {
        self.spawn_where(into, |world, map| world.pick_free_cell(map, math::round(below) as i32))
    }

    /// Spawns the chosen original in the spawner's cell, if that is on the map.
    pub fn spawn_here(&mut self, me: ObjectId, into: &[MapId]) -> Outcome {
        self.spawn_where(into, |world, map| match world.whereabouts(me) {
            Some((on, cell)) if on == map => Some(cell),
            _ => Some(world.default_cell(map)),
        })
    }

    /// Spawns the chosen original where nothing says which cell.
    pub fn spawn_as_written(&mut self, into: &[MapId]) -> Outcome {
        self.spawn_where(into, |world, map| Some(world.default_cell(map)))
    }

    fn spawn_where(&mut self, into: &[MapId], find: impl FnOnce(&mut World, MapId) -> Option<Cell>) -> Outcome {
        let original = self.newest;
        let Some(map) = self.current_map(into).or(self.own_map(original)) else { return Outcome::Refused };
        let cell = find(self, map).filter(|&cell| self.would_fit(original, map, cell));
        Outcome::done_if(cell.and_then(|cell| self.copy_into_cell(original, map, cell)).is_some())
    }

    /// Makes a copy of a written piece in a cell, taken or not, unless its `<most>` are out.
    pub fn copy_into_cell(&mut self, original: ObjectId, map: MapId, cell: Cell) -> Option<ObjectId> {
        self.copy_and(original, |game, copy| {
            if game.own_map(copy).is_some() {
                // Unlike the copy of a kit piece, it lasts as long as its map does.
                game[copy].owner = game[copy].placement.owner;
                game.judge_play(copy);
            }
            game.start_in_cell(copy, map, cell);
        })
    }

    /// Gives a piece its first cell, and a shape its copies.
    pub(super) fn start_in_cell(&mut self, piece: ObjectId, map: MapId, cell: Cell) {
        self.piece_mut(piece).start = Some((map, cell));
        self.set_cell(piece, map, cell);
        let has_joins = self.as_written(piece).is_some_and(|written| written.joins.is_some());
        self.mark(piece, Mark::Joined, has_joins);
        let mut last = piece;
        for &((across, down), originals) in self.shape_of(piece).map_or(&[][..], |shape| shape.cells) {
            let original = self.pick_original(originals, Pick::AtRandom);
            let place = cell + Cell::new(across as i32, down as i32);
            if let Some(copy) = original.and_then(|original| self.copy_into_cell(original, map, place)) {
                self.piece_mut(copy).shape = Some(self.handle(piece));
                self.tie(Strand::Partners, Some(std::mem::replace(&mut last, copy)), Some(copy));
            }
        }
    }
}

impl World {
    /// The first half of a `<spawn>` into a cell, which comes before the cell is worked out.
    pub fn choose_original(&mut self, originals: Selection, pick: Pick) -> Outcome {
        let original = self.pick_original(originals, pick).filter(|&original| !self.is_at_its_most(original));
        self.newest = original.unwrap_or(self.newest);
        Outcome::done_if(original.is_some())
    }

    /// `<send>` that keeps the column and the row.
    pub fn send(&mut self, among: Selection, from: &[MapId], into: &[MapId]) -> Outcome {
        Outcome::done_if(self.try_to_send(among, from, into, None).is_some())
    }

    /// `<send>` to a column and a row.
    pub fn send_to(&mut self, among: Selection, from: &[MapId], into: &[MapId], column: f32, row: f32) -> Outcome {
        Outcome::done_if(self.try_to_send(among, from, into, Some(Cell::rounded(column, row))).is_some())
    }

    fn try_to_send(&mut self, among: Selection, from: &[MapId], into: &[MapId], to: Option<Cell>) -> Option<()> {
        let (from, into) = (self.current_map(from)?, self.current_map(into)?);
        let mut candidates = self.all(among).filter(|&piece| self.has(piece, Mark::Live) && self.is_loose(piece));
        let (piece, (_, cell)) =
            candidates.find_map(|piece| Some(piece).zip(self.whereabouts(piece).filter(|&(on, _)| on == from)))?;
        drop(candidates);
        let to = to.unwrap_or(cell);
        self.fits(piece, into, |own| own + (to - cell)).then(|| self.carry_to(piece, into, to))
    }

    /// The one map of a name, or the current scene's.
    fn current_map(&self, like_named: &[MapId]) -> Option<MapId> {
        let is_current = |&map: &MapId| self.cast.scenes.contains(&self.map(map).owner);
        like_named.iter().copied().find(is_current).or(like_named.first().copied())
    }

    fn would_fit(&self, original: ObjectId, map: MapId, cell: Cell) -> bool {
        let is_free = |cell| self.has_room(map, cell, |_| false);
        match self.shape_of(original) {
            Some(shape) => {
                shape.cells.iter().all(|&((across, down), _)| is_free(cell + Cell::new(across as i32, down as i32)))
            }
            None => is_free(cell),
        }
    }

    fn default_cell(&self, map: MapId) -> Cell {
        let original = &self[self.newest];
        match original.placement.members {
            Members::Tiles(tiles) if tiles.map == map => {
                let (column, row) = tiles.at[original.member as usize];
                Cell::new(column as i32, row as i32)
            }
            Members::Tiles(_) | Members::One | Members::Cells(_) => Cell::FIRST,
        }
    }

    fn pick_free_cell(&mut self, map: MapId, below: i32) -> Option<Cell> {
        let count = self.free_cells(map, below).count();
        let index = (count > 0).then(|| self.random.choice(count))?;
        self.free_cells(map, below).nth(index)
    }

    fn free_cells(&self, map: MapId, below: i32) -> impl Iterator<Item = Cell> {
        self.map(map).in_reading_order().filter(move |&cell| {
            cell.row > below && self.holder(map, cell).is_none() && !self.cast.cells.entering.contains(&(map, cell))
        })
    }
}
