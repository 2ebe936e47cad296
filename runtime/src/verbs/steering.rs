//! Verbs that set where an object is or how it is going, once.

use super::{Outcome, Steps};
use crate::data::{Direction, ObjectId, PathId, Selection};
use crate::frame::Pressing;
use crate::geometry::{Vec2, vec2};
use crate::math;
use crate::world::{Target, World};

impl World {
    /// `<move>` outside an action: displaces an object, or its whole lockstep block.
    pub fn displace(&mut self, me: ObjectId, direction: Direction, distance: f32) {
        let block = self.block_of(me).map_or(Target::One(me), Target::Many);
        self.each_of(block, |world, member| world.stir(member).position += direction.unit() * distance);
    }

    /// `<reverse />`
    pub fn reverse(&mut self, me: ObjectId) {
        self.set_velocity(me, Vec2::ZERO - self.body(me).velocity);
    }

    /// `<stop />`
    pub fn stop(&mut self, me: ObjectId) {
        self.stir(me).velocity = Vec2::ZERO;
        let drive = &mut self[me].drive;
        (drive.acceleration, drive.steps, drive.leaping) = (Vec2::ZERO, Steps::default(), false);
        if let Some(extras) = self.extras_if_used(me) {
            extras.held.forget();
            (extras.ladder, extras.following, extras.walking) = (extras.ladder.left(), None, None);
        }
    }

    /// `<chase>`
    pub fn chase(&mut self, me: ObjectId, quarry: Selection, speed: f32, near: f32) {
        let Some(way) = self.way_to(me, quarry) else { return };
        if way.length() <= near {
            return self.set_velocity(me, Vec2::ZERO);
        }
        self.set_velocity(me, way * speed / way.length());
        self.face(me, way);
    }

    /// `<aim>`
    pub fn aim(&mut self, me: ObjectId, target: Selection) {
        if let Some(way) = self.way_to(me, target) {
            self.aim_along(me, way);
        }
    }

    /// `<aim>` with `<lined>`: in one of eight directions, or not at all.
    pub fn aim_lined(&mut self, me: ObjectId, target: Selection, tolerance: f32) -> Outcome {
        let Some(way) = self.way_to(me, target).filter(|way| !way.is_zero()) else { return Outcome::Refused };
        let (apart, sign) = (way.map(f32::abs), way.map(math::sign));
        let lined = if apart.y <= tolerance && apart.x >= apart.y {
            vec2(sign.x, 0.0)
        } else if apart.x <= tolerance {
            vec2(0.0, sign.y)
        } else if (apart.x - apart.y).abs() <= tolerance {
            sign
        } else {
            return Outcome::Refused;
        };
        self.aim_along(me, lined);
        Outcome::Done
    }

    /// `<track />`
    pub fn track(&mut self, me: ObjectId) {
        let Pressing::Pointer(axis, share) = self.keys.pressing else { return };
        let window = self.window;
        let body = self.stir(me);
        let place = (window * share - body.size / 2.0).min(window - body.size).max(Vec2::ZERO);
        if axis.is_horizontal() {
            body.position.x = place.x;
        } else {
            body.position.y = place.y;
        }
    }

    /// `<track path>`
    pub fn track_path(&mut self, me: ObjectId, path: PathId) {
        if let Pressing::Pointer(_, share) = self.keys.pressing {
            let middle = self.point_along(path, share);
            self.stir(me).center_on(middle);
        }
    }

    #[inline]
    pub(crate) fn set_velocity(&mut self, me: ObjectId, velocity: Vec2) {
        if self.body(me).velocity != velocity {
            self.stir_motion(me).velocity = velocity;
        }
    }

    #[inline]
    pub(crate) fn face_heading_of(&mut self, me: ObjectId, way: Vec2) {
        if self[me].kind.heading.is_some() {
            self.set_heading(me, way.heading());
        }
    }

    /// The lockstep block that it moves with. A copy is in none.
    pub(crate) fn block_of(&self, me: ObjectId) -> Option<Selection> {
        self[me].kind.collisions.as_ref()?.lockstep.filter(|block| block.lists(me))
    }

    fn aim_along(&mut self, me: ObjectId, way: Vec2) {
        if let Some(unit) = way.unit() {
            self[me].drive.aim = Some(unit);
            self.face(me, unit);
        }
    }

    fn face(&mut self, me: ObjectId, way: Vec2) {
        self[me].drive.facing = Some(Direction::of(way));
        self.face_heading_of(me, way);
    }
}
