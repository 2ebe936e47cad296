//! Changes velocities before the move: climbing, grip, acceleration, pulls and altitude.

use crate::data::{ObjectId, Variable};
use crate::geometry::{Rect, Vec2, turn_between};
use crate::math;
use crate::verbs::Push;
use crate::world::{Mark, World, objects_in};

/// A gripping object that is this near to the speed of its keys has reached it.
const CAUGHT_UP: f32 = 0.05;

impl World {
    pub(super) fn apply_forces(&mut self) {
        self.each([Mark::Live, Mark::Climber], Self::climb_ladder);
        self.each([Mark::Live, Mark::Forced], Self::accelerate_object);
        self.each([Mark::Live, Mark::Attracted], Self::pull_and_seek);
    }

    fn accelerate_object(&mut self, me: ObjectId) {
        self[me].drive.spin = 0.0;
        if !self.extras(me).ladder.on {
            let (drag, grip) = self.ground_under(me);
            if let Some(grip) = grip {
                self.apply_grip(me, grip);
            }
            if !self.stays_at_rest(me) {
                let gain = self.gain_of(me);
                self.set_velocity(me, (self.body(me).velocity + gain) * (1.0 - drag));
            }
        }
        self.rise_and_fall(me);
    }

    /// The drag that acts on it in this frame, and the grip if it has one.
    fn ground_under(&self, me: ObjectId) -> (f32, Option<f32>) {
        let kind = self[me].kind;
        let (drag, grip) = (self.number(me, kind.drag), self.number(me, kind.grip));
        if grip >= 1.0 {
            return (drag, None);
        }
        let middle = self.body(me).middle();
        let near = self.scenery_near(Mark::Surface, Rect::new(middle, Vec2::ZERO));
        let under = self.cast.marks.words().rev().find_map(|word| {
            objects_in(word, near(self, word)).filter(|&ground| self.body(ground).rect().holds(middle)).last()
        });
        match under.filter(|_| kind.surface.is_none()).and_then(|ground| Some((ground, self[ground].kind.surface?))) {
            Some((ground, surface)) => {
                let given = |number: Option<_>, own| number.map_or(own, |number| self.number(ground, number));
                (given(surface.drag, drag), Some(given(surface.grip, grip)))
            }
            None => (drag, Some(grip)),
        }
    }

    fn apply_grip(&mut self, me: ObjectId, grip: f32) {
        let object = &self[me];
        let mut velocity = self.body(me).velocity;
        if object.kind.heading.is_some() {
            let forward = Vec2::ahead(object.drive.heading);
            velocity -= (velocity - forward * velocity.dot(forward)) * grip;
        } else {
            let ease = |speed: f32, goal: f32| {
                let eased = speed + (goal - speed) * grip;
                if (goal - eased).abs() < CAUGHT_UP { goal } else { eased }
            };
            let goal = object.drive.steps.net();
            if !object.drive.leaping {
                velocity.x = ease(velocity.x, goal.x);
            }
            if object.drive.acceleration.y == 0.0 {
                velocity.y = ease(velocity.y, goal.y);
            }
        }
        self.set_velocity(me, velocity);
    }

    /// Turns it as its held verbs say, and adds up what it gains from acceleration, pushes and thrust.
    fn gain_of(&mut self, me: ObjectId) -> Vec2 {
        let mut gain = self[me].drive.acceleration;
        if !self.extras(me).held.steers {
            return gain;
        }
        let held = self.extras(me).held;
        for (direction, push) in held.pushes() {
            gain += direction.unit() * self.burn(me, push);
        }
        if self[me].kind.heading.is_some() {
            self.turn_to(me, self[me].drive.heading + held.net_turn());
            self.advance_swing(me);
            for push in held.thrusts() {
                gain += Vec2::ahead(self[me].drive.heading) * self.burn(me, push);
            }
        }
        gain
    }

    /// The strength of a push in this frame, paid for with fuel if it burns any.
    fn burn(&mut self, me: ObjectId, push: Push) -> f32 {
        match push.fuel {
            Some(slot) if self.slot(me, slot).now <= 0.0 => return 0.0,
            Some(slot) => self.dec(me, Variable { slot, ..Variable::DEFAULT }, 1.0),
            None => {}
        }
        push.strength
    }

    fn advance_swing(&mut self, me: ObjectId) {
        let Some(mut swing) = self.extras(me).held.swing else { return };
        let step = 1.0 / (swing.seconds * self.framerate);
        let progress = swing.progress + if swing.held { step } else { -step };
        // Steps that add up to the whole stroke must not leave a sliver for one more frame.
        let progress = if progress < step * 0.001 {
            0.0
        } else if progress > 1.0 - step * 0.001 {
            1.0
        } else {
            progress
        };
        if std::mem::replace(&mut swing.progress, progress) == progress {
            return;
        }
        let before = self[me].drive.heading;
        let eased = (1.0 - math::cosine(180.0 * progress)) / 2.0;
        self.turn_to(me, self.start_heading(me) + swing.degrees * eased);
        self.mark(me, Mark::Swinging, true);
        self.stir(me);
        self[me].drive.spin = turn_between(before, self[me].drive.heading);
        self.extras_mut(me).held.swing = Some(swing);
    }

    fn pull_and_seek(&mut self, me: ObjectId) {
        let kind = self[me].kind;
        let mut velocity = self.body(me).velocity;
        for &(toward, strength) in kind.pulls {
            if let Some(unit) = self.way_to(me, toward).and_then(Vec2::unit) {
                velocity += unit * self.number(me, strength);
            }
        }
        if let Some((target, most)) = kind.seek.filter(|_| !velocity.is_zero())
            && let Some(way) = self.way_to(me, target).filter(|way| !way.is_zero())
        {
            let most = self.number(me, most);
            let turn = math::clamp(turn_between(velocity.heading(), way.heading()), -most, most);
            if turn != 0.0 {
                velocity = velocity.turned(turn);
                self.face_heading_of(me, velocity);
            }
        }
        self.set_velocity(me, velocity);
    }

    fn rise_and_fall(&mut self, me: ObjectId) {
        let Some(altitude) = &self[me].kind.altitude else { return };
        let (fall, bounce) = (self.number(me, altitude.fall), self.number(me, altitude.bounce));
        let drive = &mut self[me].drive;
        drive.rise -= fall;
        drive.altitude += drive.rise;
        if drive.altitude <= 0.0 {
            drive.altitude = 0.0;
            if drive.rise < 0.0 {
                let up = -drive.rise * bounce;
                drive.rise = if up > fall { up } else { 0.0 };
            }
        }
    }
}
