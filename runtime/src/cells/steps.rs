//! Steps, of which all movement on cells is made.

use super::Cell;
use crate::data::{Direction, MapId, ObjectId, Side};
use crate::game::Game;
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
        let [x, y] = [x, y].map(|cells| math::round(cells).max(1.0));
        let signs = bearing.signs();
        let stepped = self.step_by(me, Cell::rounded(signs.x * x, signs.y * y));
        if stepped {
            self.face_along(me, signs);
        }
        Outcome::done_if(stepped)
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
