//! Where an object is and how it is going. That is all that a coasting object needs, so bodies have a list of their own.

use std::hint::cold_path;

use super::{Mark, Object, Phase, World};
use crate::data::ObjectId;
use crate::geometry::{Rect, Vec2};

/// One cache line.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(64))]
pub(crate) struct Body {
    pub position: Vec2,
    pub velocity: Vec2,
    /// The velocity that a ride or a carrier adds for one frame.
    pub lent: Vec2,
    pub size: Vec2,
    /// The positions at which it needs no attention: on its leash, and inland.
    pub calm: Rect,
    /// Holds all that can touch, measured from its position.
    pub bounds: Rect,
}

impl Body {
    pub const UNPLACED: Self = Self {
        position: Vec2::ZERO,
        velocity: Vec2::ZERO,
        lent: Vec2::ZERO,
        size: Vec2::ZERO,
        calm: Rect::NOWHERE,
        bounds: Rect::NOWHERE,
    };

    #[inline]
    pub fn motion(&self) -> Vec2 {
        self.velocity + self.lent
    }

    #[inline]
    pub fn middle(&self) -> Vec2 {
        self.position + self.size / 2.0
    }

    #[inline]
    pub fn center_on(&mut self, middle: Vec2) {
        self.position = middle - self.size / 2.0;
    }

    /// The picture's box.
    #[inline]
    pub fn rect(&self) -> Rect {
        Rect::new(self.position, self.size)
    }

    #[inline]
    pub fn next_position(&self) -> Vec2 {
        self.position + self.motion()
    }

    /// Whether one more move takes it where it needs attention.
    #[inline]
    pub fn will_stray(&self) -> bool {
        self.strays_at(self.velocity)
    }

    #[inline]
    pub fn strays_at(&self, velocity: Vec2) -> bool {
        !self.calm.contains(self.position + (velocity + self.lent))
    }
}

impl World {
    #[inline(always)]
    pub(crate) fn body(&self, object: ObjectId) -> &Body {
        &self.cast.bodies[object.index()]
    }

    /// For an object that has been [stirred](Self::stir) already, or a change that the frame need not notice.
    #[inline(always)]
    pub(crate) fn body_mut(&mut self, object: ObjectId) -> &mut Body {
        &mut self.cast.bodies[object.index()]
    }

    /// An object whose place, size or motion is about to change.
    ///
    /// Invariant: every such change outside the move itself goes through here. The frame then spends nothing
    /// on objects that stand still, and little on those that coast.
    #[inline]
    pub(crate) fn stir(&mut self, object: ObjectId) -> &mut Body {
        self.note_position(object);
        self.cast.any_near_edge = true;
        self.stir_with(object, [Mark::NearEdge, Mark::Awake, Mark::Stirred])
    }

    /// Like [`stir`](Self::stir), and cheaper, for a change of motion alone.
    #[inline(always)]
    pub(crate) fn stir_motion(&mut self, object: ObjectId) -> &mut Body {
        self.stir_with(object, [Mark::Awake, Mark::Stirred])
    }

    #[inline(always)]
    fn stir_with<const N: usize>(&mut self, object: ObjectId, marks: [Mark; N]) -> &mut Body {
        self.cast.marks.add(object, marks);
        self.cast.any_stirred = true;
        if self.phase == Phase::Sweeping {
            self.agenda.disturb(object);
        }
        self.body_mut(object)
    }

    /// Sets the velocity of an object that often starts and stops. That needs no stirring while it stays calm, which a
    /// sleeping object is not.
    #[inline(always)]
    pub(crate) fn steer_to(&mut self, object: ObjectId, velocity: Vec2) {
        let it = self.body_mut(object);
        // Asked first, since reading a pair straight after writing half of it stalls the processor.
        let strays = it.strays_at(velocity);
        it.velocity = velocity;
        if strays || self.phase == Phase::Sweeping {
            cold_path();
            self.stir_motion(object);
        }
    }

    #[inline]
    pub(crate) fn note_position(&mut self, object: ObjectId) {
        if self[object].remembered.0 != self.epoch {
            self[object].remembered = (self.epoch, self.body(object).position);
        }
    }

    #[inline]
    pub(crate) fn has_moved(&self, object: ObjectId) -> bool {
        let body = self.body(object);
        !body.motion().is_zero() || {
            let Object { remembered: (epoch, position), drive, .. } = &self[object];
            (*epoch == self.epoch && *position != body.position) | (drive.spin != 0.0)
        }
    }
}
