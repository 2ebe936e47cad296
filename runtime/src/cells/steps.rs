//! Steps, of which all movement on cells is made.

use super::Cell;
use crate::data::{Direction, MapId, ObjectId, Selection, Side};
use crate::game::Game;
use crate::geometry::{Vec2, vec2};
use crate::math;
use crate::rules::Rules;
use crate::touch::{Edge, Seen, Touch};
use crate::verbs::{Bearing, Outcome};
use crate::world::World;

/// What is in the way of a step.
#[derive(Clone, Copy)]
enum Obstacle {
    Edge,
    Piece(ObjectId, Cell),
}

impl<R: Rules> Game<R> {
    /// `<hop>` on cells, by so many across and down.
    pub fn hop_cells(&mut self, me: ObjectId, bearing: Bearing, x: f32, y: f32) -> Outcome {
        let (size, signs) = (whole_cells(x, y), bearing.signs());
        let stepped = self.step_by(me, Cell::rounded(signs.x * size.x, signs.y * size.y));
        if stepped {
            self.face_along(me, signs);
        }
        Outcome::done_if(stepped)
    }

    /// `<hunt>` by straight hops on cells.
    pub fn hop_cells_toward(&mut self, me: ObjectId, quarry: Selection, cells: f32) -> Outcome {
        self.hunt_on_cells(me, quarry, Bearing::STRAIGHT, whole_cells(cells, cells))
    }

    /// `<hunt>` by diagonal hops on cells.
    pub fn hop_cells_diagonally_toward(&mut self, me: ObjectId, quarry: Selection, x: f32, y: f32) -> Outcome {
        self.hunt_on_cells(me, quarry, Bearing::DIAGONAL, whole_cells(x, y))
    }

    fn hunt_on_cells(&mut self, me: ObjectId, quarry: Selection, bearings: [Bearing; 4], size: Vec2) -> Outcome {
        let Some(map) = self.whereabouts(me).map(|(map, _)| self.map(map)) else { return Outcome::Refused };
        let possible = bearings.into_iter().filter(|bearing| {
            let by = bearing.travel(size.x, size.y);
            self.cells_of(me).all(|cell| map.has(cell + Cell::rounded(by.x, by.y)))
        });
        let tile = map.tile.resolve(&self.constants);
        match self.closest_hop(me, quarry, possible, vec2(size.x * tile.x, size.y * tile.y)) {
            Some(bearing) => self.hop_cells(me, bearing, size.x, size.y),
            None => Outcome::Refused,
        }
    }

    /// `<slide>`
    pub fn slide(&mut self, me: ObjectId, direction: Direction) {
        let Some((map, _)) = self.whereabouts(me) else { return };
        for _ in 0..self.map(map).columns + self.map(map).rows {
            if !self.step_by(me, Cell::toward(direction)) {
                break;
            }
        }
    }

    /// Makes one step, and says whether it succeeded.
    pub(super) fn step_by(&mut self, me: ObjectId, by: Cell) -> bool {
        let Some((map, from)) = self.whereabouts(me).filter(|_| self[me].exists) else { return false };
        self.find_links(me);
        let side = match (by.row, by.column) {
            (1.., _) => Side::Bottom,
            (..0, _) => Side::Top,
            (0, ..0) => Side::Left,
            (0, 0..) => Side::Right,
        };
        match self.obstacle(me, map, by) {
            None => {}
            Some(Obstacle::Edge) => {
                if self[me].collides {
                    self.nested(me, |game| R::edge(game, me, Edge { side, look: game.look(me) }));
                }
                return false;
            }
            Some(Obstacle::Piece(blocker, cell)) => {
                self.cast.cells.entering.push((map, cell));
                let passes = self.meet_blocker(me, blocker, side) || self.chains_ignore_each_other(me, blocker);
                self.cast.cells.entering.pop();
                let has_stayed = self[me].exists && self.whereabouts(me) == Some((map, from));
                // Going through one piece does not let another cell of a shape leave the map.
                let is_on_map = || self.cells_of(me).all(|cell| self.map(map).has(cell + by));
                if !has_stayed || !(passes && is_on_map() || self.obstacle(me, map, by).is_none()) {
                    return false;
                }
            }
        }
        self.carry_to(me, map, from + by);
        self.draw_chain_along(me, map, from);
        true
    }

    /// Runs the rules of both, and says whether one of them let the mover through.
    fn meet_blocker(&mut self, me: ObjectId, blocker: ObjectId, side: Side) -> bool {
        let outer = std::mem::take(&mut self.cast.cells.passes_through);
        let point = self.body(blocker).middle();
        let views = [(me, blocker, side), (blocker, me, side.opposite())];
        for (one, other, side) in views.map(|view| self[view.0].collides.then_some(view)).into_iter().flatten() {
            let seen = Seen { side, point, normal: side.opposite().outward(), along: 0.5, depth: 0.0 };
            let touch = Touch::new(self, one, other, seen);
            self.nested(one, |game| R::touch(game, one, &touch));
        }
        std::mem::replace(&mut self.cast.cells.passes_through, outer)
    }
}

impl World {
    /// Whether the follower of a path hops in cells.
    pub fn is_cell_piece(&self, me: ObjectId) -> bool {
        self.own_map(me).is_some()
    }

    /// Whether it hops in pixels.
    pub fn is_ordinary(&self, me: ObjectId) -> bool {
        !self.is_cell_piece(me)
    }

    /// `<through />`
    pub fn pass_through(&mut self) {
        self.cast.cells.passes_through = true;
    }

    fn obstacle(&self, me: ObjectId, map: MapId, by: Cell) -> Option<Obstacle> {
        let leaving = self.link_that_gives_way(me);
        let blocks = |&other: &ObjectId| !self.is_part_of(other, me) && Some(other) != leaving;
        self.cells_of(me).map(|cell| cell + by).find_map(|cell| {
            if !self.map(map).has(cell) {
                return Some(Obstacle::Edge);
            }
            self.occupants(map, cell).find(blocks).map(|blocker| Obstacle::Piece(blocker, cell))
        })
    }
}

/// How far a hop goes across and down.
fn whole_cells(x: f32, y: f32) -> Vec2 {
    vec2(math::round(x).max(1.0), math::round(y).max(1.0))
}
