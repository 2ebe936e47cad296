//! Advances a game by one frame.
//!
//! Invariant: the result depends only on the game and this frame's events.

mod alarms;
mod demo;
mod dressing;
mod edges;
mod forces;
mod input;
mod maze;
mod paths;
mod scenery;
mod sweep;
mod timers;

pub(crate) use alarms::Alarms;
pub(crate) use demo::DemoState;
pub use input::Event;
pub(crate) use input::{Holder, Keys, Pressing};
pub(crate) use maze::Walking;
pub(crate) use paths::Following;
pub(crate) use scenery::Scenery;
pub(crate) use sweep::Anchor;
pub(crate) use timers::Countdown;

use std::hint::cold_path;

use crate::data::ObjectId;
use crate::game::Game;
use crate::rules::{Rules, StartStep};
use crate::world::{Chore, Mark, Phase, Walk, World};

impl<R: Rules> Game<R> {
    /// Plays one frame. `events` are what the player has done since the last, in order.
    pub fn step(&mut self, events: &[Event]) {
        let systems = self.rules.systems();
        self.take_input(events);

        self.phase = Phase::Stepping;
        self.cast.clock += 1;
        if systems.blinking {
            self.each([Mark::Live, Mark::Blinking], World::count_blink);
        }
        if systems.timers {
            self.count_object_timers();
        }
        if systems.stage_timers {
            self.count_stage_timers();
        }
        if systems.components {
            self.tick_components();
        }
        if systems.paths {
            self.follow_paths();
        }
        if systems.mazes && systems.cells {
            self.each([Mark::Live, Mark::Walker], World::walk::<true>);
        } else if systems.mazes {
            self.each([Mark::Live, Mark::Walker], World::walk::<false>);
        }
        if systems.cells {
            self.count_paces();
        }
        if systems.ladders {
            self.each([Mark::Live, Mark::Climber], World::climb_ladder);
        }
        if systems.drag {
            self.rouse_drag();
        }
        if systems.forces {
            self.each([Mark::Live, Mark::Forced], World::accelerate_object);
        }
        if systems.pulls {
            self.each([Mark::Live, Mark::Attracted], World::pull_and_seek);
        }
        if self.cast.any_near_edge {
            cold_path();
            self.meet_edges();
        }
        if systems.footing {
            self.each([Mark::Live, Mark::Unsettled], World::settle);
        }
        if systems.carrying {
            self.each([Mark::Carrier], World::lend_to_load);
        }
        if systems.scenery {
            self.file_scenery();
        }
        self.sweep();
        if systems.sticks && self.cast.any_near_edge {
            cold_path();
            self.hold_sticks();
        }
        if systems.carrying {
            self.each([Mark::Carrier], World::place_load);
        }
        if systems.tethers {
            self.each([Mark::Tethered], World::stretch_tether);
        }
        if systems.shadows {
            self.each([Mark::Shadow], World::place_shadow);
        }
        if systems.darkness {
            self.light_up();
        }
        if systems.poses {
            self.each([Mark::Live, Mark::Posed], World::strike_pose);
        }
        self.remember_positions();
        self.phase = Phase::Between;

        if systems.cards {
            self.score_piles();
        }
        if systems.boards {
            self.count_moves();
        }
        if self.conditions_due {
            self.test_conditions();
        }
        if systems.boards {
            self.update_marks();
        }
        if systems.demo {
            self.start_or_end_demo();
        }
        if self.chores.any() {
            cold_path();
            self.do_chores();
        }
        if systems.cards {
            self.keep_hands_centred();
        }
        if systems.joins {
            self.show_joins();
        }
        self.frame += 1;
    }

    #[inline(always)]
    fn test_conditions(&mut self) {
        self.conditions_due = self.restless;
        let held = R::conditions(self, self.state)
            || (self.rules.systems().scenes && self.scene.is_some_and(|scene| R::conditions(self, scene)));
        if held {
            self.conditions_due = true;
        }
    }

    #[inline(never)]
    fn do_chores(&mut self) {
        if self.chores.take(Chore::Copies) {
            self.admit_copies();
        }
        self.take_up_keys();
        if self.chores.take(Chore::Texts) {
            self.measure_texts();
        }
        if self.chores.take(Chore::Sounds) {
            self.cue_sounds();
        }
    }

    /// Despawned copies leave, and new ones join.
    fn admit_copies(&mut self) {
        let places = self.cast.objects.len();
        self.update_copies();
        if self.rules.systems().cells && self.cast.objects.len() < places {
            self.renumber_pieces();
        }
    }

    /// Measures the texts that have changed, and places again whatever is placed by their size.
    pub(crate) fn measure_texts(&mut self) {
        let (changed, mut texts) = (std::mem::take(&mut self.changed), Walk::over([Mark::MayResize]));
        while let Some(text) = texts.next(self) {
            if !self[text].appearance.measure.follows.meet(changed) || !self.measure_text(text) {
                continue;
            }
            if self[text].kind.placed_by_own_size {
                self.place_again(text);
            }
            let mut placed = Walk::over([Mark::PlacedByText]);
            while let Some(object) = placed.next(self) {
                if self.selects(&self[object].kind.placed_by, text) {
                    self.place_again(object);
                }
            }
        }
    }

    fn place_again(&mut self, object: ObjectId) {
        R::start(self, object, StartStep::Position);
        self.stir(object).position = self.start_position(object);
    }
}

impl World {
    fn count_blink(&mut self, object: ObjectId) {
        let left = (self[object].appearance.blink - 1.0 / self.framerate).max(0.0);
        self[object].appearance.blink = left;
        self.mark(object, Mark::Blinking, left > 0.0);
    }
}
