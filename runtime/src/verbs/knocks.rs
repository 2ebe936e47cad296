//! `<knock>`: an exchange of speed by mass. An object with no mass is immovable.

use super::rest::Blow;
use crate::data::{ObjectId, Side};
use crate::game::Game;
use crate::geometry::{Rect, Vec2};
use crate::rules::Rules;
use crate::touch::{Seen, Touch};
use crate::world::{Mark, Walk, World};

impl<R: Rules> Game<R> {
    pub fn knock(&mut self, me: ObjectId, touch: &Touch, bounciness: f32) {
        self.agenda.bounced = true;
        let arriving = self.body(me).velocity;
        self.exchange_speeds(me, touch, bounciness);
        if self[touch.other].kind.mass.is_none() && touch.is_direct() {
            self.knock_through(me, touch, arriving, bounciness);
        }
    }

    /// Passes a knock on to whatever rests on the far side of the immovable other.
    fn knock_through(&mut self, me: ObjectId, touch: &Touch, arriving: Vec2, bounciness: f32) {
        let (into, far_side) = (-touch.seen.normal, touch.seen.side);
        let mut massive = Walk::over([Mark::Live, Mark::Massive]);
        while let Some(third) = massive.next(self) {
            self.bring_up(third);
            let body = self.body(third);
            let closing = (arriving - body.velocity).dot(into);
            if third == me
                || !self[third].touchable
                || closing <= 0.0
                || !rests_on(body.rect(), self.body(touch.other).rect(), far_side)
            {
                continue;
            }
            self.stir(third).velocity += into * (closing + bounciness * closing);
            let point = self.body(third).rect().nearest_point(touch.seen.point);
            let seen = Seen { side: far_side.opposite(), point, normal: into, along: 0.5, depth: 0.0 };
            let mut felt = Touch::new(self, third, me, seen);
            felt.through = Some(touch.other);
            R::touch(self, third, &felt);
        }
    }
}

fn rests_on(object: Rect, ground: Rect, side: Side) -> bool {
    let shared = object.intersection(ground).size();
    let (gap, along) = match side {
        Side::Top => (object.max.y - ground.min.y, shared.x),
        Side::Bottom => (object.min.y - ground.max.y, shared.x),
        Side::Left => (object.max.x - ground.min.x, shared.y),
        Side::Right => (object.min.x - ground.max.x, shared.y),
    };
    gap.abs() <= 1.0 && along > 0.0
}

impl World {
    fn exchange_speeds(&mut self, me: ObjectId, touch: &Touch, bounciness: f32) {
        let (other, into) = (touch.other, -touch.seen.normal);
        let at_contact = |object: ObjectId| self.body(object).velocity + self.spin_velocity(object, touch.seen.point);
        let (own_velocity, other_velocity) = (at_contact(me), at_contact(other));
        let closing = own_velocity.dot(into) - other_velocity.dot(into);
        let mass = |object: ObjectId| self[object].kind.mass.map(|mass| self.number(object, mass));
        let (own_share, alone) = match (mass(me), mass(other)) {
            (Some(own), Some(others)) => (others / (own + others), None),
            (Some(_), None) => (1.0, Some((me, other, -into, other_velocity))),
            (None, Some(_)) => (0.0, Some((other, me, into, own_velocity))),
            (None, None) => return,
        };
        let blow = alone.map(|(movable, surface, normal, surface_velocity)| {
            (movable, Blow { surface, normal, surface_velocity, before: self.body(movable).velocity })
        });
        let settles = blow.as_ref().is_some_and(|(movable, blow)| closing < self.settling_speed(*movable, blow.normal));
        let change = closing.max(0.0) * if settles { 1.0 } else { 1.0 + bounciness };

        for (object, share) in [(me, -own_share), (other, 1.0 - own_share)] {
            if share != 0.0 {
                let body = self.stir(object);
                body.position += into * (touch.seen.depth * share);
                body.velocity += into * (change * share);
            }
        }
        if let Some((movable, blow)) = blow.filter(|_| closing > 0.0) {
            self.rub(movable, blow);
        }
    }
}
