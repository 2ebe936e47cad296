//! First touch for a pair of which one is swinging.

use super::Pair;
use super::pixels::{Fill, Solid, first_meeting};
use super::shapes::{Hit, side_met};
use crate::data::ObjectId;
use crate::geometry::Vec2;
use crate::world::World;

impl World {
    pub(super) fn first_swinging_touch(&self, Pair { a, b }: Pair, left: f32) -> Option<Hit> {
        let travel = (self[a].motion() - self[b].motion()) * left;
        let tries = 2.0 * (travel.x.abs().max(travel.y.abs()) + self.arc(a, left) + self.arc(b, left));
        let time = first_meeting(0.0, tries, |time| {
            self.solid_after(a, left * time).meets(&self.solid_after(b, left * time))
        })?;
        let swung = self.spin_velocity(a, self[b].middle()) - self.spin_velocity(b, self[a].middle());
        Some(Hit { time, side: side_met(travel + swung * left) })
    }

    /// The velocity that an object's spin gives to a point.
    pub(crate) fn spin_velocity(&self, id: ObjectId, point: Vec2) -> Vec2 {
        match self[id].drive.spin {
            0.0 => Vec2::ZERO,
            spin => (point - self.pivot_of(id)).perpendicular() * spin.to_radians(),
        }
    }

    /// How far the rest of its turn can take any point of it.
    fn arc(&self, id: ObjectId, left: f32) -> f32 {
        (self[id].drive.spin * left).abs().to_radians() * (self.arm(id).length() + self[id].size.length() / 2.0)
    }

    fn solid_after(&self, id: ObjectId, share: f32) -> Solid<'_> {
        let object = &self[id];
        let mut solid = self.solid(id, object.motion() * share);
        if object.drive.spin == 0.0 {
            return solid;
        }
        let degrees = object.drive.heading + object.drive.spin * share;
        if let (Fill::Mask { .. }, Some(sprite)) = (solid.fill, object.appearance.sprite) {
            solid.fill = Fill::Turning { pictures: &self.fixed.pictures, sprite, degrees };
        }
        solid.moved(self.pivot_of(id) - self.arm(id).turned(degrees) - object.middle())
    }
}
