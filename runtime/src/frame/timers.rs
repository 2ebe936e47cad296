//! Counts the timers of objects, states and scenes.

use super::Alarms;
use crate::data::{ObjectId, StageId, Timer};
use crate::game::Game;
use crate::math;
use crate::rules::Rules;
use crate::world::{Mark, Sources, Walk, World};

/// The frames that a timer has left to wait.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Countdown(u32);

impl Countdown {
    pub const UNSET: Self = Self(0);
    const FINISHED: Self = Self(u32::MAX);
}

impl<R: Rules> Game<R> {
    #[inline]
    pub(super) fn count_object_timers(&mut self) {
        if self.alarms.begin_round() {
            self.count_due_timers();
        }
    }

    #[inline(never)]
    fn count_due_timers(&mut self) {
        self.alarms.reached = ObjectId(0);
        self.ring_alarms();
        let mut due = Walk::over([Mark::Live, Mark::Timed, Mark::Due]);
        while let Some(me) = due.next(self) {
            self.alarms.reached = me;
            let (first, timers) = (self[me].first_timer as usize, self[me].kind.timers);
            for (index, timer) in timers.iter().enumerate() {
                if !self.counts(me, timer) {
                    continue;
                }
                let goes_off = self.count_down(first + index, timer, |game| R::interval(game, me, index as u32));
                if timer.time_left.is_some() {
                    self.show_time_left(me, first + index, timer);
                }
                if goes_off {
                    R::timer(self, me, index as u32);
                    if !self.is_in_play(me) {
                        break;
                    }
                }
            }
            let wait = self.frames_to_wait(me);
            self.begin_nap(me, wait);
        }
        self.alarms.reached = Alarms::PAST_ALL;
    }

    #[inline]
    pub(super) fn count_stage_timers(&mut self) {
        self.stage_changed = false;
        self.count_timers_of(self.state);
        if let Some(scene) = self.scene {
            self.count_timers_of(scene);
        }
    }

    #[inline]
    fn count_timers_of(&mut self, stage: StageId) {
        for (index, timer) in self.data.stages[stage.index()].timers.iter().enumerate() {
            if self.stage_changed {
                return;
            }
            let slot = self.fixed.stage_timers[stage.index()] as usize + index;
            if self.count_down(slot, timer, |game| R::stage_interval(game, stage, index as u32)) {
                R::stage_timer(self, stage, index as u32);
            }
        }
    }

    /// Counts one frame, and says whether the timer goes off.
    #[inline]
    fn count_down(&mut self, slot: usize, timer: &Timer, interval: impl FnOnce(&mut Self) -> f32) -> bool {
        let left = match self.cast.timers[slot] {
            Countdown::FINISHED => return false,
            Countdown::UNSET => math::frames(timer.seconds.unwrap_or_else(|| interval(self)), self.framerate),
            Countdown(left) => left,
        } - 1;
        self.cast.timers[slot] = if left == 0 && !timer.repeats { Countdown::FINISHED } else { Countdown(left) };
        left == 0
    }
}

impl World {
    /// Whether a timer of a live object counts.
    #[inline]
    fn counts(&self, object: ObjectId, timer: &Timer) -> bool {
        timer.look.is_none() || timer.look == self.look(object)
    }

    /// In how many frames an object's timers next need counting.
    #[inline]
    fn frames_to_wait(&self, object: ObjectId) -> u32 {
        if !self.has(object, Mark::Live) || !self.has(object, Mark::Timed) {
            return 0;
        }
        let timers = self[object].kind.timers.iter().zip(&self.cast.timers[self[object].timers()]);
        let counting = timers.filter(|(timer, _)| self.counts(object, timer));
        counting.map(|(timer, left)| if timer.time_left.is_some() { 0 } else { left.0 }).min().unwrap_or(u32::MAX)
    }

    /// Counts frames in which none of an object's timers can have gone off.
    #[inline]
    pub(super) fn count_quiet_frames(&mut self, object: ObjectId, frames: u32) {
        for (slot, timer) in self[object].timers().zip(self[object].kind.timers) {
            if self.cast.timers[slot] != Countdown::FINISHED && self.counts(object, timer) {
                self.cast.timers[slot].0 -= frames;
            }
        }
    }

    fn show_time_left(&mut self, object: ObjectId, slot: usize, timer: &Timer) {
        let Some(variable) = timer.time_left else { return };
        let seconds = match self.cast.timers[slot] {
            Countdown::FINISHED => 0.0,
            Countdown(left) => left.div_ceil(self.data.window.framerate) as f32,
        };
        if self.get(object, variable) != seconds {
            self.set(object, variable, seconds);
        }
    }

    pub(crate) fn restart_timers(&mut self, object: ObjectId) {
        self.rouse_timers_of(object);
        for (slot, timer) in self[object].timers().zip(self[object].kind.timers) {
            self.cast.timers[slot] = Countdown::UNSET;
            if let Some(variable) = timer.time_left {
                let time_left = self.slot_mut(object, variable.slot);
                time_left.now = time_left.start;
                self.note_change(Sources::of(variable));
            }
        }
    }
}
