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
        let meet_at = |time: f32| {
            self.with_solid_after(a, left * time, |a| self.with_solid_after(b, left * time, |b| a.meets(b)))
        };
        let time = first_meeting(0.0, tries, meet_at)?;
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

    /// Asks something of an object's pixels as they are a share of a frame from now.
    fn with_solid_after(&self, id: ObjectId, share: f32, ask: impl FnOnce(&Solid) -> bool) -> bool {
        let object = &self[id];
        if object.drive.spin == 0.0 {
            return ask(&self.solid(id, object.motion() * share));
        }
        let degrees = object.drive.heading + object.drive.spin * share;
        let solid = self
            .solid(id, object.motion() * share + self.pivot_of(id) - self.arm(id).turned(degrees) - object.middle());
        match (solid.fill, self.sprite_of(id)) {
            (Fill::Mask { .. }, Some(sprite)) => {
                ask(&Solid::new(solid.position, solid.size, Fill::Turning(&self.fixed.pictures.swung(sprite, degrees))))
            }
            _ => ask(&solid),
        }
    }
}
