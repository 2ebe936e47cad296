//! Hops, jumps and leaps.

use super::Outcome;
use crate::data::{Direction, ObjectId, Selection};
use crate::geometry::{Rect, Vec2, vec2};
use crate::math;
use crate::world::{Mark, World};

plain_words! {
    /// The directions of a hop, in the order in which a hunter breaks ties.
    pub enum Bearing {
        Up = "up",
        Left = "left",
        Down = "down",
        Right = "right",
        UpLeft = "up-left",
        UpRight = "up-right",
        DownLeft = "down-left",
        DownRight = "down-right",
    }
}

/// A hop that is queued or under way.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hop {
    pub travel: Vec2,
    /// None for one that takes no time.
    frames: u32,
    frames_done: u32,
    arc: f32,
}

impl Hop {
    #[inline]
    pub fn is_timed(self) -> bool {
        self.frames > 0
    }

    pub fn is_rising(self) -> bool {
        self.frames - self.frames_done > self.frames / 2
    }
}

impl Bearing {
    pub(crate) const STRAIGHT: [Self; 4] = [Self::Up, Self::Left, Self::Down, Self::Right];
    pub(crate) const DIAGONAL: [Self; 4] = [Self::UpLeft, Self::UpRight, Self::DownLeft, Self::DownRight];

    pub(crate) fn signs(self) -> Vec2 {
        match self {
            Self::Up => vec2(0.0, -1.0),
            Self::Left => vec2(-1.0, 0.0),
            Self::Down => vec2(0.0, 1.0),
            Self::Right => vec2(1.0, 0.0),
            Self::UpLeft => vec2(-1.0, -1.0),
            Self::UpRight => vec2(1.0, -1.0),
            Self::DownLeft => vec2(-1.0, 1.0),
            Self::DownRight => vec2(1.0, 1.0),
        }
    }

    pub(crate) fn travel(self, x: f32, y: f32) -> Vec2 {
        vec2(self.signs().x * x, self.signs().y * y)
    }
}

impl World {
    /// `<hop>` by one distance, with no `<seconds>`.
    pub fn hop(&mut self, me: ObjectId, bearing: Bearing, distance: f32) -> Outcome {
        self.jump(me, bearing, distance, distance, 0.0, 0.0)
    }

    /// A timed `<hop>` or a `<jump>` by one distance.
    pub fn jump_by(&mut self, me: ObjectId, bearing: Bearing, distance: f32, seconds: f32, arc: f32) -> Outcome {
        self.jump(me, bearing, distance, distance, seconds, arc)
    }

    /// Any `<hop>` or `<jump>`. With no seconds it is made all at once, at the next move.
    pub fn jump(&mut self, me: ObjectId, bearing: Bearing, x: f32, y: f32, seconds: f32, arc: f32) -> Outcome {
        let travel = bearing.travel(x, y);
        if self.is_airborne(me) || !self.lands_inside(me, travel) {
            return Outcome::Refused;
        }
        let frames = if seconds > 0.0 { math::frames(seconds, self.framerate) } else { 0 };
        self.extras_mut(me).hop = Some(Hop { travel, frames, frames_done: 0, arc });
        self.face_along(me, bearing.signs());
        self.mark(me, Mark::Unsettled, true);
        self.judge_play(me);
        Outcome::Done
    }

    #[inline]
    pub(crate) fn is_airborne(&self, me: ObjectId) -> bool {
        self.extras(me).hop.is_some_and(Hop::is_timed)
    }

    /// Brings it down from a hop that it will not finish.
    pub(super) fn end_hop(&mut self, me: ObjectId) {
        if self.extras_mut(me).hop.take().is_some_and(|hop| hop.arc > 0.0) {
            self[me].drive.altitude = 0.0;
        }
    }

    /// Faces the way of a hop, given by the signs of its two halves.
    pub(crate) fn face_along(&mut self, me: ObjectId, signs: Vec2) {
        let object = &mut self[me];
        object.drive.facing = Some(Direction::of(if signs.y == 0.0 { signs } else { vec2(0.0, signs.y) }));
        object.drive.aim = None;
        if signs.x != 0.0 {
            object.appearance.leftward = signs.x < 0.0;
        }
    }

    /// `<hunt>` by straight hops.
    pub fn hop_toward(&mut self, me: ObjectId, quarry: Selection, distance: f32, seconds: f32, arc: f32) -> Outcome {
        match self.best_hop(me, quarry, Bearing::STRAIGHT, Vec2::splat(distance)) {
            Some(bearing) => self.jump(me, bearing, distance, distance, seconds, arc),
            None => Outcome::Refused,
        }
    }

    /// `<hunt>` by diagonal hops.
    pub fn hop_diagonally_toward(
        &mut self,
        me: ObjectId,
        quarry: Selection,
        x: f32,
        y: f32,
        seconds: f32,
        arc: f32,
    ) -> Outcome {
        match self.best_hop(me, quarry, Bearing::DIAGONAL, vec2(x, y)) {
            Some(bearing) => self.jump(me, bearing, x, y, seconds, arc),
            None => Outcome::Refused,
        }
    }

    /// `<leap>`
    pub fn leap(&mut self, me: ObjectId, height: f32) -> Outcome {
        let drive = &self[me].drive;
        if !drive.grounded || self.extras(me).ladder.on || drive.acceleration.y <= 0.0 {
            return Outcome::Refused;
        }
        self.stir(me).velocity.y = -(2.0 * drive.acceleration.y * height).sqrt();
        let drive = &mut self[me].drive;
        (drive.grounded, drive.leaping) = (false, true);
        Outcome::Done
    }

    /// Begins an object's move: last frame's ride and footing end, and a hop goes on.
    pub(crate) fn settle(&mut self, me: ObjectId) {
        if !self.body(me).lent.is_zero() {
            self.stir_motion(me).lent = Vec2::ZERO;
        }
        self[me].drive.grounded = false;
        let Some(mut hop) = self.extras_if_used(me).and_then(|extras| extras.hop.take()) else {
            return self.mark(me, Mark::Unsettled, false);
        };
        hop.frames_done += 1;
        let frames = hop.frames.max(1) as f32;
        if self.lands_inside(me, hop.travel / frames) {
            self.stir(me).position += hop.travel / frames;
        }
        if hop.arc > 0.0 {
            let share = hop.frames_done as f32 / frames;
            self[me].drive.altitude = hop.arc * (4.0 * share * (1.0 - share));
        }
        if hop.frames_done < hop.frames {
            self.extras_mut(me).hop = Some(hop);
        } else {
            self.judge_play(me);
        }
    }

    fn best_hop(&self, me: ObjectId, quarry: Selection, bearings: [Bearing; 4], size: Vec2) -> Option<Bearing> {
        let possible = bearings.into_iter().filter(|bearing| self.lands_inside(me, bearing.travel(size.x, size.y)));
        self.closest_hop(me, quarry, possible, size)
    }

    /// The first of the hops that end closest to the nearest quarry.
    pub(crate) fn closest_hop(
        &self,
        me: ObjectId,
        quarry: Selection,
        possible: impl Iterator<Item = Bearing>,
        size: Vec2,
    ) -> Option<Bearing> {
        let way = self.way_to(me, quarry).filter(|_| self.is_in_play(me))?;
        let left = |bearing: Bearing| (way - bearing.travel(size.x, size.y)).length();
        possible.min_by(|&a, &b| left(a).total_cmp(&left(b)))
    }

    fn lands_inside(&self, me: ObjectId, travel: Vec2) -> bool {
        Rect::new(Vec2::ZERO, self.window).encloses(Rect::new(self.body(me).position + travel, self.body(me).size))
    }
}
