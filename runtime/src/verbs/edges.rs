//! What an object can do at an edge of the window.

use crate::data::{ObjectId, Side};
use crate::geometry::Vec2;
use crate::touch::Edge;
use crate::world::World;

impl World {
    /// `<bounce>` in an edge rule.
    pub fn bounce_off_edge(&mut self, me: ObjectId, edge: Edge, share: f32) {
        if let Some(block) = self.block_of(me).filter(|_| edge.side.is_horizontal()) {
            // The step back brings the rest of the outer column inside, so that the rule runs once.
            return self.each_of(block, |world, member| {
                let member = world.stir(member);
                member.velocity.x = -member.velocity.x;
                member.position.x += member.velocity.x;
            });
        }
        if self.body(me).velocity.dot(edge.side.outward()) > 0.0 {
            *across(&mut self.stir(me).velocity, edge.side) *= -share;
        }
    }

    /// `<stick />` in an edge rule.
    pub fn stick_to_edge(&mut self, me: ObjectId, edge: Edge) {
        let (mut position, mut room) = (self.body(me).position, self.window - self.body(me).size);
        let at = across(&mut position, edge.side);
        *at = match edge.side {
            Side::Top | Side::Left => at.max(0.0),
            Side::Bottom | Side::Right => at.min(*across(&mut room, edge.side)),
        };
        if position != self.body(me).position {
            self.stir(me).position = position;
        }
        self.stop_through(me, edge.side);
    }

    /// `<wrap />`. The overshoot is kept, so that things in a lane keep their spacing.
    #[inline]
    pub fn wrap(&mut self, me: ObjectId, edge: Edge) {
        let (body, outward) = (self.body(me), edge.side.outward());
        let outside = match edge.side {
            Side::Top => body.rect().max.y <= 0.0,
            Side::Left => body.rect().max.x <= 0.0,
            Side::Bottom => body.position.y >= self.window.y,
            Side::Right => body.position.x >= self.window.x,
        };
        if outside && body.motion().dot(outward) > 0.0 {
            let lap = (self.window + body.size).dot(outward);
            *across(&mut self.stir(me).position, edge.side) -= lap;
        }
    }

    /// Removes the speed that points out through one side.
    #[inline]
    pub(super) fn stop_through(&mut self, me: ObjectId, side: Side) {
        if self.body(me).velocity.dot(side.outward()) > 0.0 {
            *across(&mut self.stir(me).velocity, side) = 0.0;
        }
    }
}

/// The half of a vector that crosses a side.
#[inline]
fn across(vector: &mut Vec2, side: Side) -> &mut f32 {
    if side.is_horizontal() { &mut vector.x } else { &mut vector.y }
}
