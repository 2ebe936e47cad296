//! A map's `<checks>`, and the commands that only they can run.

use super::Cell;
use crate::data::{LineCheck, MapId, ObjectId, Selection};
use crate::game::Game;
use crate::rules::Rules;
use crate::world::World;

const DOWN: Cell = Cell::new(0, 1);
/// The straight ways come first.
const WAYS_OF_LINES: [Cell; 4] = [Cell::new(1, 0), DOWN, Cell::new(1, 1), Cell::new(-1, 1)];

/// What the check whose commands are running has found.
#[derive(Clone, Copy, Default)]
pub(super) struct Finding {
    map: MapId,
    /// Where its pieces begin among the found.
    first: usize,
    full_row: Option<i32>,
}

impl<R: Rules> Game<R> {
    /// Asks each of a map's checks, to completion.
    pub fn ask_checks(&mut self, map: MapId) {
        let (outer, size) = (self.cast.cells.finding, self.map(map));
        let first = self.cast.cells.found.len();
        for (check, index) in size.checks.iter().zip(0..) {
            let mut row = size.rows as i32;
            // Commands that refill what they clear must not keep a check going for ever.
            let mut repeats = 1..size.columns * size.rows + u32::from(check.line.is_none());
            while row > 0 {
                self.cast.cells.finding = Finding { map, first, full_row: check.line.is_none().then_some(row) };
                match check.line {
                    Some(line) => self.find_lines(map, check.class, line),
                    None => self.find_full_row(map, check.class, row),
                }
                if let Some(&found) = self.cast.cells.found.get(first) {
                    self.nested(found, |game| R::check(game, map, index));
                }
                let asks_again = self.has_lost_a_found_piece() && repeats.next().is_some();
                self.cast.cells.found.truncate(first);
                match (asks_again, check.line) {
                    (true, _) => {}
                    (false, None) => row -= 1,
                    (false, Some(_)) => break,
                }
            }
        }
        self.cast.cells.finding = outer;
    }

    /// `<clear />`
    pub fn clear_found(&mut self) {
        for index in self.cast.cells.finding.first..self.cast.cells.found.len() {
            self.despawn(self.world.cast.cells.found[index]);
        }
    }
}

impl World {
    /// `<collapse />`
    pub fn collapse(&mut self) {
        let Finding { map, full_row: Some(full_row), .. } = self.cast.cells.finding else { return };
        let size = self.map(map);
        for cell in (1..full_row).rev().flat_map(|row| size.row(row)) {
            while let Some(piece) = self.first_loose_in(map, cell) {
                self.set_cell(piece, map, cell + DOWN);
            }
        }
    }

    /// `<fall />`, of the pieces that are among some.
    pub fn fall(&mut self, among: Selection) {
        let map = self.cast.cells.finding.map;
        let size = self.map(map);
        let mut has_moved = true;
        while std::mem::take(&mut has_moved) {
            for cell in (1..=size.rows as i32).rev().flat_map(|row| size.row(row)) {
                let piece = self.occupants(map, cell).find(|&piece| self.counts_for(Some(among), piece));
                has_moved |= piece.is_some_and(|piece| self.drop_with_partners(piece, map, among));
            }
        }
    }

    fn drop_with_partners(&mut self, piece: ObjectId, map: MapId, among: Selection) -> bool {
        let mut moving = std::mem::take(&mut self.cast.cells.moving);
        moving.clear();
        let is_here = |it| self.is_in_play(it) && self.whereabouts(it).is_some_and(|(on, _)| on == map);
        moving.extend(self.with_partners(piece).filter(|&it| is_here(it) && self.counts_for(Some(among), it)));
        let below = |world: &Self, it, rows| world.whereabouts(it).map_or(DOWN, |(_, cell)| cell + Cell::new(0, rows));
        let has_room = |it, rows| self.has_room(map, below(self, it, rows), |other| moving.contains(&other));
        let depths = 1..self.map(map).rows as i32;
        let depth = depths.take_while(|&rows| moving.iter().all(|&it| has_room(it, rows))).last();
        if let Some(depth) = depth {
            moving.iter().for_each(|&it| self.set_cell(it, map, below(self, it, depth)));
        }
        self.cast.cells.moving = moving;
        depth.is_some()
    }

    fn first_loose_in(&self, map: MapId, cell: Cell) -> Option<ObjectId> {
        self.occupants(map, cell).find(|&piece| self.is_loose(piece))
    }

    fn find_full_row(&mut self, map: MapId, class: Option<Selection>, row: i32) {
        for cell in self.map(map).row(row) {
            let Some(piece) = self.counted_holder(map, cell, class) else {
                return self.cast.cells.found.truncate(self.cast.cells.finding.first);
            };
            self.cast.cells.found.push(piece);
        }
    }

    fn find_lines(&mut self, map: MapId, class: Option<Selection>, line: LineCheck) {
        let ways = &WAYS_OF_LINES[..if line.diagonals { 4 } else { 2 }];
        let others = line.at_least as usize - 1;
        for cell in self.map(map).in_reading_order() {
            let Some(piece) = self.counted_holder(map, cell, class) else { continue };
            let is_alike = |&cell: &Cell| {
                self.counted_holder(map, cell, class).is_some_and(|other| self.are_alike(piece, other, line))
            };
            let run = |way| std::iter::successors(Some(cell + way), move |&cell| Some(cell + way)).take_while(is_alike);
            if ways.iter().any(|&way| run(way).chain(run(Cell::default() - way)).take(others).count() == others) {
                self.cast.cells.found.push(piece);
            }
        }
    }

    fn are_alike(&self, one: ObjectId, other: ObjectId, line: LineCheck) -> bool {
        let Some(variable) = line.alike else {
            // A placement has the name of its innermost group, or of its lone object.
            return self[one].placement.name == self[other].placement.name;
        };
        self.has_variable(one, variable)
            && self.has_variable(other, variable)
            && self.get(one, variable) == self.get(other, variable)
    }

    fn counted_holder(&self, map: MapId, cell: Cell, class: Option<Selection>) -> Option<ObjectId> {
        self.holder(map, cell).filter(|&holder| self.counts_for(class, holder))
    }

    fn counts_for(&self, class: Option<Selection>, piece: ObjectId) -> bool {
        self.is_loose(piece) && class.is_none_or(|class| self.selects(&class, piece))
    }

    /// Whether a found piece has been despawned, or has left the row in which it was found.
    fn has_lost_a_found_piece(&self) -> bool {
        let Finding { map, first, full_row } = self.cast.cells.finding;
        let is_in = |piece, row| self.whereabouts(piece).is_some_and(|(on, cell)| (on, cell.row) == (map, row));
        let remains = |&piece: &ObjectId| self[piece].exists && full_row.is_none_or(|row| is_in(piece, row));
        !self.cast.cells.found[first..].iter().all(remains)
    }
}
