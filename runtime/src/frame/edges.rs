//! Runs the rules about the window's edges.

use crate::data::{ObjectId, Side};
use crate::game::Game;
use crate::plain::Word;
use crate::rules::Rules;
use crate::touch::Edge;
use crate::world::{Mark, Walk, World};

impl<R: Rules> Game<R> {
    #[inline]
    pub(super) fn meet_edges(&mut self) {
        let Some(mut near) = Walk::if_any([Mark::Live, Mark::Awake, Mark::NearEdge, Mark::MindsEdges], self) else {
            return;
        };
        while let Some(me) = near.next(self) {
            if self.is_past_any(me) {
                self.run_edge_rules(me);
            }
        }
    }

    #[inline]
    fn run_edge_rules(&mut self, me: ObjectId) {
        if !self[me].collides || !self[me].has_moved(self.epoch) {
            return;
        }
        for &side in Side::ALL {
            if self.is_past(me, side) {
                R::edge(self, me, Edge { side, look: self.look(me) });
            }
        }
    }
}

impl World {
    #[inline]
    fn is_past(&self, me: ObjectId, edge: Side) -> bool {
        let (position, room) = (self[me].position, self.window - self[me].size);
        match edge {
            Side::Top => position.y < 0.0,
            Side::Bottom => position.y > room.y,
            Side::Left => position.x < 0.0,
            Side::Right => position.x > room.x - 1.0,
        }
    }

    #[inline]
    fn is_past_any(&self, me: ObjectId) -> bool {
        Side::ALL.iter().fold(false, |past, &edge| past | self.is_past(me, edge))
    }

    /// Applies `<stick />` again after the move, so that the object is never drawn outside.
    #[inline]
    pub(super) fn hold_sticks(&mut self, me: ObjectId) {
        if self.is_past_any(me) {
            self.stick_again(me);
        }
    }

    fn stick_again(&mut self, me: ObjectId) {
        let Some(collisions) = self[me].kind.collisions.as_ref().filter(|_| self[me].collides) else { return };
        for &side in Side::ALL {
            let edge = Edge { side, look: self.look(me) };
            let mut rules = collisions.sticks.iter().filter(|rule| edge.is(rule.sides));
            if self.is_past(me, side)
                && rules.any(|rule| {
                    rule.look.is_none_or(|look| edge.showed(look))
                        && rule.unless.is_none_or(|class| self.is_clear_of(me, me, class))
                })
            {
                self.stick_to_edge(me, edge);
            }
        }
    }
}
