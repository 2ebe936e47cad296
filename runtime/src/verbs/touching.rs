//! What an object can do to itself when it touches another.

use super::rest::Blow;
use crate::data::{ObjectId, Side};
use crate::geometry::{Vec2, sine_and_cosine, vec2};
use crate::touch::Touch;
use crate::world::{Mark, World};

impl World {
    /// Mirrors the velocity about the surface, keeping `share` of the closing speed.
    pub fn bounce(&mut self, me: ObjectId, touch: &Touch, share: f32) {
        self.agenda.bounced = true;
        let (before, normal) = (self.body(me).velocity, touch.seen.normal);
        let closing = -before.dot(normal);
        if closing <= 0.0 {
            return;
        }
        let share = if share <= 1.0 && closing < self.settling_speed(me, normal) { 0.0 } else { share };
        self.stir(me).velocity += normal * ((1.0 + share) * closing);
        self.rub(me, Blow { surface: touch.other, normal, surface_velocity: Vec2::ZERO, before });
    }

    /// `<deflect>`: leaves at the same speed, the more steeply the further from the other's middle.
    pub fn deflect(&mut self, me: ObjectId, touch: &Touch, degrees: f32) {
        let (other, side) = (self.body(touch.other), touch.seen.side);
        let apart = self.body(me).middle() - other.middle();
        let (offset, extent) = if side.is_horizontal() { (apart.y, other.size.y) } else { (apart.x, other.size.x) };
        let share = if extent > 0.0 { (offset / (extent / 2.0)).clamp(-1.0, 1.0) } else { 0.0 };
        let (along, away) = sine_and_cosine(share * degrees);
        let direction = match side {
            Side::Left => vec2(away, along),
            Side::Right => vec2(-away, along),
            Side::Top => vec2(along, away),
            Side::Bottom => vec2(along, -away),
        };
        let body = self.stir(me);
        body.velocity = direction * body.velocity.length();
    }

    /// `<stick />` in an object rule.
    pub fn stick(&mut self, me: ObjectId, touch: &Touch) {
        self.stop_through(me, touch.seen.side);
    }

    /// `<stop />` in an object rule, which also moves it out of the other.
    pub fn stop_against(&mut self, me: ObjectId, touch: &Touch) {
        self.stop(me);
        self.stir(me).position += touch.seen.normal * touch.seen.depth;
    }

    /// `<land />`
    pub fn land(&mut self, me: ObjectId, touch: &Touch) {
        if touch.seen.side != Side::Bottom || self.body(me).velocity.y < 0.0 || self.extras(me).ladder.on {
            return;
        }
        let (floor, slides) = (self.body(touch.other).position.y, self[me].slides);
        self.mark(me, Mark::Unsettled, true);
        let drive = &mut self[me].drive;
        drive.grounded = true;
        let walk = (std::mem::take(&mut drive.leaping) && !slides).then(|| drive.steps.net().x);
        let body = self.stir(me);
        body.position.y = floor - body.size.y;
        body.velocity = vec2(walk.unwrap_or(body.velocity.x), 0.0);
    }

    /// `<ride />`
    pub fn ride(&mut self, me: ObjectId, touch: &Touch) {
        self.lend(me, self.body(touch.other).velocity);
    }

    /// Adds to an object's motion until the next move begins.
    pub(super) fn lend(&mut self, me: ObjectId, velocity: Vec2) {
        self.stir_motion(me).lent = velocity;
        self.mark(me, Mark::Unsettled, true);
    }
}
