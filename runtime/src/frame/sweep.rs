//! Moves everything in play, and runs the rules of each touch on the way in time order.
//!
//! Invariant: an object that no reaction affects ends exactly one motion further on, whether or not
//! anything else touched.

use crate::data::ObjectId;
use crate::game::Game;
use crate::geometry::Vec2;
use crate::rules::Rules;
use crate::touch::{Hit, Pair, Touch};
use crate::world::{Cast, Mark, Phase, World};

/// Where an object was when its motion last changed. Positions are worked out from here, so no error builds up.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Anchor {
    epoch: u64,
    position: Vec2,
    motion: Vec2,
    time: f32,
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
        self.each([Mark::Live, Mark::Stirred], World::watch_or_rest);
        if self.neighbours.any() && self.may_touch() {
            self.sweep_with_touches();
        } else {
            self.coast();
        }
    }

    #[inline(never)]
    fn sweep_with_touches(&mut self) {
        let systems = self.rules.systems();
        self.phase = Phase::Sweeping;
        self.neighbours.begin_frame();
        self.each([Mark::Live, Mark::Awake], |world, object| world.anchor(object, 0.0));
        if systems.swings {
            self.each([Mark::Live, Mark::Swinging], World::aim_swing);
            self.swing_to(0.0);
        }
        let mut time = 0.0;
        while time < 1.0 {
            let Some((pair, hit)) = self.earliest_touch(1.0 - time, systems) else { break };
            if hit.time > 0.0 {
                time += hit.time * (1.0 - time);
                self.each([Mark::Live, Mark::Awake], |world, object| world.bring_to(object, time));
                if systems.swings {
                    self.swing_to(time);
                }
            }
            self.react(pair, hit, 1.0 - time);
            self.each([Mark::Live, Mark::Stirred], |world, object| {
                world.anchor(object, time);
                world.watch(object);
            });
        }
        self.each([Mark::Live, Mark::Awake], |world, object| {
            world.bring_to(object, 1.0);
            if world[object].will_stray() {
                world.mark(object, Mark::Stirred, true);
            }
        });
        if systems.swings {
            self.swing_to(1.0);
        }
        self.phase = Phase::Stepping;
    }

    fn react(&mut self, pair: Pair, hit: Hit, left: f32) {
        let systems = self.rules.systems();
        self.neighbours.note_reacted(pair);
        let contact = self.contact(pair, hit.side, systems);
        if systems.pixels && self.end_rebound(pair) && !self.closes(pair, &contact) {
            // It is only grazing the wall that it bounced off.
            return self.begin_rebound(pair, left);
        }
        R::touch(self, pair.a, &Touch::new(&self[pair.a], pair.b, contact.seen_by_a()));
        R::touch(self, pair.b, &Touch::new(&self[pair.b], pair.a, contact.seen_by_b()));
        if systems.pixels && self.neighbours.bounced {
            self.begin_rebound(pair, left);
        }
    }
}

impl World {
    /// Keeps the neighbours of a stirred object up to date, and lets it sleep if it has not moved.
    #[inline]
    fn watch_or_rest(&mut self, id: ObjectId) {
        self.watch(id);
        let object = &self[id];
        let moved = object.has_moved(self.epoch);
        // One that was only put somewhere is looked at again, so that it sleeps in the next frame.
        let marks = [
            (Mark::Awake, moved),
            (Mark::Stirred, moved && object.motion().is_zero()),
            (Mark::NearEdge, object.near_edge),
        ];
        self.cast.marks.set_all(id, marks);
    }

    /// The whole move of a frame in which nothing touches.
    #[inline]
    fn coast(&mut self) {
        let Cast { objects, marks, .. } = &mut self.cast;
        marks.add_where([Mark::Live, Mark::Awake], Mark::Stirred, |id| {
            let object = &mut objects[id.index()];
            object.position += object.motion();
            object.will_stray()
        });
    }

    #[inline]
    fn anchor(&mut self, id: ObjectId, time: f32) {
        let epoch = self.epoch;
        let object = &mut self[id];
        object.note_position(epoch);
        let anchor = &object.anchor;
        if anchor.epoch != epoch || anchor.motion != object.motion() || anchor.position_at(time) != object.position {
            object.anchor = Anchor { epoch, position: object.position, motion: object.motion(), time };
        }
    }

    #[inline]
    fn bring_to(&mut self, id: ObjectId, time: f32) {
        let object = &mut self[id];
        object.position = object.anchor.position_at(time);
    }

    /// Notes where this frame's swing ends, before the sweep takes the object back to where it began.
    fn aim_swing(&mut self, id: ObjectId) {
        let drive = &mut self[id].drive;
        drive.swings_to = drive.heading;
        let swinging = drive.spin != 0.0;
        self.mark(id, Mark::Swinging, swinging);
    }

    fn swing_to(&mut self, time: f32) {
        self.each([Mark::Live, Mark::Swinging], |world, id| {
            let object = &world[id];
            if object.drive.spin != 0.0 {
                let before = object.position;
                world.turn_to(id, object.drive.swings_to - object.drive.spin * (1.0 - time));
                let object = &mut world[id];
                object.anchor.position += object.position - before;
            }
        });
    }
}
