//! First touch for a pair of which one is swinging.

use super::Pair;
use super::pixels::{Fill, Solid, Turning, first_meeting};
use super::shapes::{Hit, side_met};
use crate::data::{ObjectId, SpriteId};
use crate::geometry::{Vec2, wrap_degrees};
use crate::math;
use crate::picture::Pose;
use crate::world::World;

impl World {
    pub(super) fn first_swinging_touch(&self, Pair { a, b }: Pair, left: f32) -> Option<Hit> {
        let travel = (self[a].motion() - self[b].motion()) * left;
        let tries = 2.0 * (travel.x.abs().max(travel.y.abs()) + self.arc(a, left) + self.arc(b, left));
        // One look at all that the whole turn can reach usually spares trying its steps.
        let reach = travel.length() + self.arc(a, left) + self.arc(b, left);
        let (now_a, now_b) = (self.swung(a, 0.0), self.swung(b, 0.0));
        if !now_a.comes_near(&now_b, reach) || !now_b.comes_near(&now_a, reach) {
            return None;
        }
        let meet_at = |time: f32| {
            let (a, b) = (self.swung(a, left * time), self.swung(b, left * time));
            a.comes_near(&b, 0.0) && b.comes_near(&a, 0.0) && a.exactly(self, |a| b.exactly(self, |b| a.meets(b)))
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

    /// An object as it is a share of a frame from now.
    fn swung(&self, id: ObjectId, share: f32) -> Swung<'_> {
        let object = &self[id];
        let solid = self.solid(id, object.motion() * share);
        if object.drive.spin == 0.0 {
            return Swung { solid, turned: None };
        }
        let degrees = object.drive.heading + object.drive.spin * share;
        let mut solid = solid.moved(self.pivot_of(id) - self.arm(id).turned(degrees) - object.middle());
        let sprite = self.sprite_of(id).filter(|_| matches!(solid.fill, Fill::Mask { .. }));
        let pose = Pose { degrees: math::round(wrap_degrees(degrees)) as u16 % 360, mirrored: false };
        if let Some(nearest) = sprite.and_then(|sprite| self.fixed.pictures.solid(sprite, pose)) {
            solid.fill = Fill::Mask { solid: nearest, erased: &self.extras(id).erased };
        }
        Swung { solid, turned: sprite.map(|sprite| (sprite, degrees)) }
    }
}

struct Swung<'a> {
    /// Its pixels at the nearest whole degree.
    solid: Solid<'a>,
    /// The picture that swings, and its exact angle.
    turned: Option<(SpriteId, f32)>,
}

impl Swung<'_> {
    /// A quick test that passes whenever the exact one could, with the two up to `reach` nearer than they are.
    fn comes_near(&self, other: &Self, reach: f32) -> bool {
        self.turned.is_none() || self.solid.meets(&other.solid.grown(self.stray() + reach))
    }

    /// Half a degree at the picture's rim, and the rounding of its ends and of its place.
    fn stray(&self) -> f32 {
        math::ceil(2.0 + 0.005 * self.solid.size.length())
    }

    fn exactly(&self, world: &World, ask: impl FnOnce(&Solid) -> bool) -> bool {
        let (Some((sprite, degrees)), Fill::Mask { solid: nearest, .. }) = (self.turned, self.solid.fill) else {
            return ask(&self.solid);
        };
        let turning =
            Turning { nearest, stray: self.stray() as i32, is_solid: &world.fixed.pictures.swung(sprite, degrees) };
        ask(&Solid::new(self.solid.position, self.solid.size, Fill::Turning(&turning)))
    }
}
