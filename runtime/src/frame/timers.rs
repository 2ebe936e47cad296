//! Counts the timers of objects, states and scenes.

use crate::data::{ObjectId, StageId, Timer};
use crate::game::Game;
use crate::math;
use crate::rules::Rules;
use crate::world::{Chore, Mark, Walk, World};

/// The frames that a timer has left to wait.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Countdown(u32);

impl Countdown {
    pub const UNSET: Self = Self(0);
    const FINISHED: Self = Self(u32::MAX);
}

/// Lets the objects' timers go uncounted while none can go off.
///
/// Invariant: [`World::rouse_timers`] comes before any change to a countdown, or to which timers count.
#[derive(Clone, Copy, Default)]
pub(crate) struct Nap {
    /// Frames that can still pass uncounted.
    left: u32,
    /// Frames that have.
    owed: u32,
}

impl<R: Rules> Game<R> {
    #[inline]
    pub(super) fn count_object_timers(&mut self) {
        match self.cast.nap {
            Nap { left: 0, .. } => self.count_each_timer(),
            Nap { left, owed } => self.cast.nap = Nap { left: left - 1, owed: owed + 1 },
        }
    }

    #[inline(never)]
    fn count_each_timer(&mut self) {
        self.rouse_timers();
        self.cast.nap.left = u32::MAX;
        let mut timed = Walk::over([Mark::Live, Mark::Timed]);
        while let Some(me) = timed.next(self) {
            let (first, timers) = (self[me].first_timer as usize, self[me].kind.timers);
            for (index, timer) in timers.iter().enumerate() {
                if !self.counts(me, timer) {
                    continue;
                }
                let due = self.count_down(first + index, timer, |game| R::interval(game, me, index as u32));
                self.cast.nap.left = self.cast.nap.left.min(self.cast.timers[first + index].0.saturating_sub(1));
                if timer.time_left.is_some() {
                    self.show_time_left(me, first + index, timer);
                    self.cast.nap.left = 0;
                }
                if due {
                    R::timer(self, me, index as u32);
                    if !self.is_in_play(me) {
                        break;
                    }
                }
            }
        }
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

    /// Ends the timers' nap, and takes the frames of it off their countdowns.
    #[inline]
    pub(crate) fn rouse_timers(&mut self) {
        let owed = std::mem::take(&mut self.cast.nap).owed;
        if owed > 0 {
            self.each([Mark::Live, Mark::Timed], |world, object| {
                for (slot, timer) in world[object].timers().zip(world[object].kind.timers) {
                    if world.cast.timers[slot] != Countdown::FINISHED && world.counts(object, timer) {
                        world.cast.timers[slot].0 -= owed;
                    }
                }
            });
        }
    }

    #[inline]
    pub(crate) fn rouse_timers_of(&mut self, object: ObjectId) {
        if self.has(object, Mark::Timed) {
            self.rouse_timers();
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
                self.chores.add(Chore::Texts);
            }
        }
    }
}
