//! Changes velocities before the move: grip, acceleration, pulls and altitude.

use crate::data::{Altitude, ObjectId, Variable};
use crate::geometry::{Rect, Vec2, turn_between};
use crate::math;
use crate::verbs::Push;
use crate::world::{Extras, Mark, World, objects_in};

/// A gripping object that is this near to the speed of its keys has reached it.
const CAUGHT_UP: f32 = 0.05;

impl World {
    /// Drag has nothing to do until something sets its object going.
    #[inline]
    pub(super) fn rouse_drag(&mut self) {
        self.cast.marks.add_among([Mark::Dragged, Mark::Awake], Mark::Forced);
        // A lent velocity can cancel its own, and let it sleep.
        self.cast.marks.add_among([Mark::Dragged, Mark::Unsettled], Mark::Forced);
    }

    #[inline]
    pub(super) fn accelerate_object(&mut self, me: ObjectId) {
        let Extras { ladder, held, rest, .. } = self.extras(me);
        let (climbs, steers, rests) = (ladder.on, held.steers, rest.is_resting());
        let object = &mut self[me];
        object.drive.spin = 0.0;
        let (kind, slides, mut gain) = (object.kind, object.slides, object.drive.acceleration);
        if !climbs {
            let mut drag = self.number(me, kind.drag);
            if slides {
                drag = self.grip_ground(me, drag);
            }
            if !(rests && self.stays_at_rest(me)) {
                if steers {
                    gain = self.steer_by_held(me, gain);
                }
                let velocity = (self.body(me).velocity + gain) * (1.0 - drag);
                self.set_velocity(me, velocity);
                if gain.is_zero() && (drag == 0.0 || velocity.is_zero()) {
                    // One that was steered until now needs one more frame, to lose its spin.
                    self.mark(me, Mark::Forced, steers || slides || kind.altitude.is_some());
                }
            }
        }
        if let Some(altitude) = &kind.altitude {
            self.rise_and_fall(me, altitude);
        }
    }

    /// Applies its grip on what is under it, and gives the drag there.
    #[inline(never)]
    fn grip_ground(&mut self, me: ObjectId, own_drag: f32) -> f32 {
        let kind = self[me].kind;
        let (mut drag, mut grip) = (own_drag, self.number(me, kind.grip));
        let middle = self.body(me).middle();
        let near = self.scenery_near(Mark::Surface, Rect::new(middle, Vec2::ZERO));
        let under = self.cast.marks.words().rev().find_map(|word| {
            objects_in(word, near(self, word)).filter(|&ground| self.body(ground).rect().holds(middle)).last()
        });
        if let Some(ground) = under.filter(|_| kind.surface.is_none())
            && let Some(surface) = self[ground].kind.surface
        {
            let given = |number: Option<_>, own| number.map_or(own, |number| self.number(ground, number));
            (drag, grip) = (given(surface.drag, drag), given(surface.grip, grip));
        }
        self.apply_grip(me, grip);
        drag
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

    /// Turns it as its held verbs say, and adds its pushes and thrust to what it gains.
    #[inline(never)]
    fn steer_by_held(&mut self, me: ObjectId, mut gain: Vec2) -> Vec2 {
        let is_pushed = self.extras(me).held.is_pushed;
        if is_pushed {
            for (direction, push) in self.extras(me).held.pushes() {
                gain += direction.unit() * self.burn(me, push);
            }
        }
        let (turn, mut swings) = (self.extras(me).held.net_turn(), false);
        if self[me].kind.heading.is_some() {
            if turn != 0.0 {
                self.turn_to(me, self[me].drive.heading + turn);
            }
            swings = self.advance_swing(me);
            if is_pushed {
                for push in self.extras(me).held.thrusts() {
                    gain += Vec2::ahead(self[me].drive.heading) * self.burn(me, push);
                }
            }
        }
        self.extras_mut(me).held.steers = is_pushed || turn != 0.0 || swings;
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

    /// Says whether there was any of the stroke left.
    fn advance_swing(&mut self, me: ObjectId) -> bool {
        let Some(mut swing) = self.extras(me).held.swing else { return false };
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
            return false;
        }
        let before = self[me].drive.heading;
        let eased = (1.0 - math::cosine(180.0 * progress)) / 2.0;
        self.turn_to(me, self.start_heading(me) + swing.degrees * eased);
        self.mark(me, Mark::Swinging, true);
        self.stir(me);
        self[me].drive.spin = turn_between(before, self[me].drive.heading);
        self.extras_mut(me).held.swing = Some(swing);
        true
    }

    pub(super) fn pull_and_seek(&mut self, me: ObjectId) {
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

    fn rise_and_fall(&mut self, me: ObjectId, altitude: &Altitude) {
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
