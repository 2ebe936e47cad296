//! Moves everything in play, and runs the rules of each touch on the way in time order.
//!
//! Invariant: an object that no reaction affects ends exactly one motion further on, whether or not
//! anything else touched.

use std::hint::cold_path;

use crate::data::{ObjectId, Side};
use crate::game::Game;
use crate::geometry::{Rect, Vec2};
use crate::rules::{Rules, Systems};
use crate::touch::{Hit, Pair, Touch};
use crate::world::{Cast, Mark, Phase, World};

/// Where an object was when its motion last changed. Positions are worked out from here, so no error builds up.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Anchor {
    position: Vec2,
    motion: Vec2,
    time: f32,
    /// The time for which the object was last placed.
    placed_at: f32,
}

impl Anchor {
    #[inline]
    fn position_at(&self, time: f32) -> Vec2 {
        self.position + self.motion * (time - self.time)
    }
}

impl<R: Rules> Game<R> {
    #[inline]
    pub(super) fn sweep(&mut self) {
        let systems = self.rules.systems();
        if self.cast.any_stirred {
            cold_path();
            self.judge_stirred();
        }
        if self.neighbours.any() && self.may_touch(systems) && self.fault().is_none() {
            cold_path();
            self.sweep_with_touches();
        } else {
            self.coast([]);
        }
    }

    #[inline(never)]
    fn sweep_with_touches(&mut self) {
        let systems = self.rules.systems();
        if systems.swings {
            self.each([Mark::Live, Mark::Swinging], World::aim_swing);
            self.swing_to(0.0);
        }
        self.open_agenda();
        self.phase = Phase::Sweeping;
        self.cast.marks.remove_where([], Mark::Anchored);
        while self.agenda.time < 1.0
            && let Some((pair, Hit { time, side })) = self.next_touch(systems)
        {
            if time > std::mem::replace(&mut self.agenda.time, time) {
                if systems.far_touches {
                    self.each([Mark::Live, Mark::Awake], World::bring_up);
                }
                if systems.swings {
                    self.swing_to(time);
                }
            }
            self.react(pair, side);
        }
        self.phase = Phase::Stepping;
        // Standing on a floor and riding are touches at the very start, which anchor nothing.
        if self.agenda.time == 0.0 && !systems.swings {
            return self.coast([]);
        }
        self.agenda.time = 1.0;
        self.coast([Mark::Anchored]);
        self.each([Mark::Live, Mark::Awake, Mark::Anchored], |world, object| {
            world.bring_up(object);
            if world.body(object).will_stray() {
                world.stir_motion(object);
            }
        });
        if systems.swings {
            self.swing_to(1.0);
        }
        self.agenda.time = 0.0;
    }

    #[inline(never)]
    fn react(&mut self, pair: Pair, side: Side) {
        self.run_touch_rules(pair, side);
        let systems = self.rules.systems();
        self.take_in_changes(systems);
    }

    #[inline]
    fn run_touch_rules(&mut self, pair: Pair, side: Side) {
        let systems = self.rules.systems();
        self.bring_up(pair.a);
        self.bring_up(pair.b);
        self.agenda.bounced = false;
        let contact = self.contact(pair, side, systems);
        if systems.pixels && self.end_rebound(pair) && !self.closes(pair, &contact) {
            // It is only grazing the wall that it bounced off.
            return self.begin_rebound(pair);
        }
        R::touch(self, pair.a, &Touch::new(self, pair.a, pair.b, contact.seen_by_a()));
        R::touch(self, pair.b, &Touch::new(self, pair.b, pair.a, contact.seen_by_b()));
        // A pair that still closes was not turned aside.
        if systems.pixels && self.agenda.bounced && !self.closes(pair, &contact) {
            self.begin_rebound(pair);
        }
    }
}

impl World {
    #[inline(never)]
    fn judge_stirred(&mut self) {
        [self.cast.any_near_edge, _, self.cast.any_stirred] =
            self.judge_again(Mark::Stirred, [Mark::NearEdge, Mark::Awake, Mark::Stirred], Self::watch_or_rest);
    }

    /// Keeps the neighbours of a stirred object up to date, and lets it sleep if it has not moved.
    #[inline(always)]
    fn watch_or_rest(&mut self, id: ObjectId) -> [bool; 3] {
        let near_edge = self.watch(id);
        let moved = self.has_moved(id);
        // One that was only put somewhere is looked at again, so that it sleeps in the next frame.
        let put = moved & self.body(id).motion().is_zero();
        if !moved {
            self.body_mut(id).calm = Rect::NOWHERE;
        }
        [near_edge, moved, put]
    }

    /// The whole move of the objects that have none of some marks.
    #[inline]
    fn coast<const N: usize>(&mut self, without: [Mark; N]) {
        let Cast { bodies, marks, any_stirred, .. } = &mut self.cast;
        marks.add_where([Mark::Live, Mark::Awake], without, Mark::Stirred, bodies, |body| {
            body.position += body.motion();
            let strays = body.will_stray();
            if strays {
                cold_path();
                *any_stirred = true;
            }
            strays
        });
    }

    /// Sets the objects that a reaction has stirred on their new courses.
    #[inline(always)]
    fn take_in_changes(&mut self, systems: Systems) {
        for index in 0..self.agenda.disturbed.len() {
            let object = self.agenda.disturbed[index];
            // What changes at the very start is anchored when it is first brought up, if it ever is.
            if self.agenda.time > 0.0 {
                self.anchor(object);
            }
            let near_edge = self.watch(object);
            self.mark(object, Mark::NearEdge, near_edge);
            self.cast.any_near_edge |= near_edge;
        }
        while let Some(object) = self.agenda.disturbed.pop() {
            self.revise_agenda(object, systems);
        }
    }

    #[inline]
    fn anchor(&mut self, id: ObjectId) {
        let (anchored, time) = (self.has(id, Mark::Anchored), self.agenda.time);
        let (anchor, body) = (&self[id].anchor, self.body(id));
        if !anchored || anchor.motion != body.motion() || anchor.position_at(time) != body.position {
            self.drop_anchor(id, time);
        }
    }

    #[inline]
    fn drop_anchor(&mut self, id: ObjectId, time: f32) {
        self.cast.marks.add(id, [Mark::Anchored]);
        self.note_position(id);
        let body = self.body(id);
        self[id].anchor = Anchor { position: body.position, motion: body.motion(), time, placed_at: time };
    }

    /// Puts an object where it is at this moment of the sweep. Unless the rules can look at anything, only
    /// those that touch are brought up, and the rest coast at the end.
    #[inline]
    pub(crate) fn bring_up(&mut self, id: ObjectId) {
        let time = self.agenda.time;
        if time == 0.0 {
            return;
        }
        if !self.has(id, Mark::Anchored) {
            self.drop_anchor(id, 0.0);
        }
        let anchor = &mut self[id].anchor;
        if std::mem::replace(&mut anchor.placed_at, time) != time {
            self.body_mut(id).position = anchor.position_at(time);
        }
    }

    /// Notes where this frame's swing ends, before the sweep takes the object back to where it began.
    fn aim_swing(&mut self, id: ObjectId) {
        self.extras_mut(id).swings_to = self[id].drive.heading;
        self.mark(id, Mark::Swinging, self[id].drive.spin != 0.0);
    }

    fn swing_to(&mut self, time: f32) {
        self.each([Mark::Live, Mark::Swinging], |world, id| {
            let (spin, before) = (world[id].drive.spin, world.body(id).position);
            if spin != 0.0 {
                world.turn_to(id, world.extras(id).swings_to - spin * (1.0 - time));
                let moved = world.body(id).position - before;
                world[id].anchor.position += moved;
            }
        });
    }
}
