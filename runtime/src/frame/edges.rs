//! Runs the rules about the window's edges.

use crate::data::{ObjectId, Side, Sides};
use crate::game::Game;
use crate::geometry::{Rect, Vec2, vec2};
use crate::plain::Word;
use crate::rules::Rules;
use crate::touch::Edge;
use crate::world::{Mark, Walk, World};

impl<R: Rules> Game<R> {
    #[inline]
    pub(super) fn meet_edges(&mut self) {
        let mut near = Walk::over([Mark::Live, Mark::Awake, Mark::NearEdge, Mark::MindsEdges]);
        while let Some(me) = near.next(self) {
            if !self[me].inland.contains(self.body(me).position) {
                self.run_edge_rules(me);
            }
        }
    }

    #[inline(never)]
    fn run_edge_rules(&mut self, me: ObjectId) {
        if !self[me].collides || !self.has_moved(me) {
            return;
        }
        for &side in Side::ALL {
            if self.is_past(me, side) {
                R::edge(self, me, Edge { side, look: self.look(me) });
            }
        }
    }

    /// Applies `<stick />` again after the move, so that an object is never drawn outside.
    #[inline]
    pub(super) fn hold_sticks(&mut self) {
        let mut near = Walk::over([Mark::Live, Mark::Sticky, Mark::NearEdge]);
        while let Some(me) = near.next(self) {
            if !self[me].inland.contains(self.body(me).position) {
                self.stick_again(me);
            }
        }
    }

    #[inline(never)]
    fn stick_again(&mut self, me: ObjectId) {
        let Some(collisions) = self[me].kind.collisions.as_ref().filter(|_| self[me].collides) else { return };
        for &side in Side::ALL {
            if !self.is_past(me, side) {
                continue;
            }
            let edge = Edge { side, look: self.look(me) };
            let mut rules = collisions.sticks.iter().filter(|rule| edge.is(rule.sides));
            if rules.any(|rule| {
                rule.look.is_none_or(|look| edge.showed(look))
                    && rule.unless.is_none_or(|class| self.is_clear_of(me, me, class))
            }) {
                self.stick_to_edge(me, edge);
            }
        }
    }
}

impl World {
    /// The positions at which no edge rule can do anything to an object.
    pub(crate) fn inland_of(&self, me: ObjectId) -> Rect {
        let Some(collisions) = &self[me].kind.collisions else { return Rect::EVERYWHERE };
        // Half a pixel covers rounding.
        let in_sight = Rect { min: -self.body(me).size, max: self.window }.grown(Vec2::splat(-0.5));
        let bounded = |rect: Rect, edges: &[Sides]| {
            let at = |side| if edges.iter().any(|sides| sides.include(side)) { rect } else { Rect::EVERYWHERE };
            Rect {
                min: vec2(at(Side::Left).min.x, at(Side::Top).min.y),
                max: vec2(at(Side::Right).max.x, at(Side::Bottom).max.y),
            }
        };
        bounded(self.room_of(me), collisions.edges).intersection(bounded(in_sight, collisions.wraps))
    }

    /// The positions at which an object is past no edge.
    #[inline]
    fn room_of(&self, me: ObjectId) -> Rect {
        Rect { min: Vec2::ZERO, max: self.window - self.body(me).size - vec2(1.0, 0.0) }
    }

    #[inline]
    fn is_past(&self, me: ObjectId, edge: Side) -> bool {
        let (position, room) = (self.body(me).position, self.room_of(me));
        match edge {
            Side::Top => position.y < room.min.y,
            Side::Bottom => position.y > room.max.y,
            Side::Left => position.x < room.min.x,
            Side::Right => position.x > room.max.x,
        }
    }
}
