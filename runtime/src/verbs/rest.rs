//! Friction, and coming to rest on a surface.

use crate::components::Handle;
use crate::data::ObjectId;
use crate::geometry::Vec2;
use crate::world::World;

/// A speed that this many frames would undo is too small to keep.
const SETTLING_FRAMES: f32 = 4.0;

/// A meeting with something immovable, just after the verb that answered it.
pub(super) struct Blow {
    pub surface: ObjectId,
    /// Out of the surface.
    pub normal: Vec2,
    pub surface_velocity: Vec2,
    /// The object's velocity before the verb.
    pub before: Vec2,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Rest {
    /// The surface on which it last settled.
    settled: Option<Support>,
    /// Where it lies, and the second surface if it is wedged.
    resting: Option<(Vec2, Option<Support>)>,
}

impl Rest {
    #[inline]
    pub fn is_resting(&self) -> bool {
        self.resting.is_some()
    }
}

#[derive(Clone, Copy, Debug)]
struct Support {
    surface: Handle,
    position: Vec2,
    heading: f32,
    normal: Vec2,
    frame: u64,
}

impl World {
    /// The closing speed below which it settles on a surface instead of hopping.
    pub(super) fn settling_speed(&self, me: ObjectId, normal: Vec2) -> f32 {
        SETTLING_FRAMES * (-self[me].drive.acceleration.dot(normal)).max(0.0)
    }

    #[inline]
    pub(super) fn rub(&mut self, me: ObjectId, blow: Blow) {
        let friction = self.number(me, self[me].kind.friction);
        if friction > 0.0 {
            self.apply_friction(me, blow, friction);
        }
    }

    fn apply_friction(&mut self, me: ObjectId, blow: Blow, friction: f32) {
        let Blow { surface, normal, surface_velocity, before } = blow;
        let (incoming, mut outgoing) = (before - surface_velocity, self.body(me).velocity - surface_velocity);
        let impulse = (outgoing - incoming).dot(normal);
        let sliding = outgoing - normal * outgoing.dot(normal);
        if let Some(along) = sliding.unit().filter(|_| impulse > 0.0) {
            outgoing -= along * (friction * impulse).min(sliding.length());
        }
        self.stir(me).velocity = surface_velocity + outgoing;

        let settling = self.settling_speed(me, normal);
        if -incoming.dot(normal) >= settling {
            return;
        }
        let (ground, position, frame) = (&self[surface], self.body(surface).position, self.frame);
        let still = surface_velocity.is_zero() && ground.drive.spin == 0.0;
        let support = Support { surface: ground.handle, position, heading: ground.drive.heading, normal, frame };
        let rough = ground.is_pixel() || self[me].is_pixel();
        let earlier = self.extras_mut(me).rest.settled.replace(support);
        let second = earlier.filter(|earlier| earlier.frame + 2 >= frame && earlier.normal.dot(normal) < 0.95);

        let weight = self[me].drive.acceleration;
        let pressure = -weight.dot(normal);
        let downhill = (weight + normal * pressure).length();
        let gripped = downhill <= friction * pressure;
        let wedge = second.filter(|second| {
            weight.dot(second.normal) < 0.0 && second.normal.cross(-weight) * (-weight).cross(normal) > 0.0
        });
        // Pixels make the top of every curve level, so on them it rests only if it was about to stop anyway.
        let slowest = if rough { settling.min(SETTLING_FRAMES * (friction * pressure + downhill)) } else { settling };
        if still && outgoing.length() < slowest && pressure > 0.0 && (gripped || wedge.is_some()) {
            self.body_mut(me).velocity = Vec2::ZERO;
            self.extras_mut(me).rest.resting = Some((self.body(me).position, wedge.filter(|_| !gripped)));
        }
    }

    /// Whether it is at rest and nothing has woken it.
    #[inline(never)]
    pub(crate) fn stays_at_rest(&mut self, me: ObjectId) -> bool {
        let (body, rest) = (self.body(me), &self.extras(me).rest);
        let Some((position, wedge)) = &rest.resting else { return false };
        let mut supports = rest.settled.iter().chain(wedge);
        let stays =
            body.velocity.is_zero() && body.position == *position && supports.all(|support| self.still_holds(support));
        if !stays {
            self.extras_mut(me).rest.resting = None;
        }
        stays
    }

    fn still_holds(&self, support: &Support) -> bool {
        self.find(support.surface).filter(|&surface| self.is_in_play(surface)).is_some_and(|surface| {
            let (position, surface) = (self.body(surface).position, &self[surface]);
            surface.drive.spin == 0.0 && position == support.position && surface.drive.heading == support.heading
        })
    }
}
