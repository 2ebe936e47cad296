//! Lets an object's timers go uncounted while none of them can go off.
//!
//! Invariant: [`World::rouse_timers_of`] comes before any change to an object's countdowns, or to which of them count.

use crate::data::ObjectId;
use crate::world::{Mark, World, objects_in};

const DIAL: usize = u64::BITS as usize;

#[derive(Clone)]
pub(crate) struct Alarms {
    /// Counts the rounds in which timers are counted, one in each frame. No nap outlasts its wrapping.
    round: u8,
    /// The objects before this one have had the latest round.
    pub(super) reached: ObjectId,
    /// A bit for each of the coming rounds in which anything may be due.
    busy: u64,
    /// For each 64 objects, which to wake in each of the coming rounds. Waking one too early does no harm.
    dials: Vec<[u64; DIAL]>,
}

impl Alarms {
    pub(super) const PAST_ALL: ObjectId = ObjectId(u32::MAX);

    pub fn new() -> Self {
        Self { round: 0, reached: Self::PAST_ALL, busy: 0, dials: Vec::new() }
    }

    pub fn make_room(&mut self, objects: usize) {
        self.dials.resize(self.dials.len().max(objects.div_ceil(64)), [0; DIAL]);
    }

    /// Says whether there is anything to do in it.
    #[inline]
    pub(super) fn begin_round(&mut self) -> bool {
        self.round = self.round.wrapping_add(1);
        self.busy >> self.mark_after(0) & 1 != 0
    }

    #[inline]
    fn mark_after(&self, rounds: usize) -> usize {
        (usize::from(self.round) + rounds) % DIAL
    }

    #[inline]
    fn expect_work_after(&mut self, rounds: usize) {
        self.busy |= 1 << self.mark_after(rounds);
    }
}

impl World {
    /// Wakes the objects whose naps end in this round.
    #[inline]
    pub(super) fn ring_alarms(&mut self) {
        let now = self.alarms.mark_after(0);
        self.alarms.busy &= !(1 << now);
        for word in 0..self.alarms.dials.len() {
            for object in objects_in(word as u32, std::mem::take(&mut self.alarms.dials[word][now])) {
                if object.index() < self.cast.objects.len() {
                    self.end_nap(object);
                }
            }
        }
    }

    /// Leaves an object that has just been counted alone for some rounds.
    #[inline]
    pub(super) fn begin_nap(&mut self, object: ObjectId, rounds: u32) {
        let rounds = (rounds as usize).clamp(1, DIAL - 1);
        self.alarms.expect_work_after(rounds);
        if rounds > 1 {
            let end = self.alarms.mark_after(rounds);
            self.alarms.dials[object.index() / 64][end] |= 1 << (object.0 % 64);
            self[object].last_counted = self.alarms.round;
            self.mark(object, Mark::Due, false);
        }
    }

    #[inline]
    fn end_nap(&mut self, object: ObjectId) {
        if self.has(object, Mark::Timed) && !self.has(object, Mark::Due) {
            let missed = self.alarms.round.wrapping_sub(self[object].last_counted);
            let has_round_to_come = object >= self.alarms.reached;
            self.count_quiet_frames(object, u32::from(missed) - u32::from(has_round_to_come));
            self.mark(object, Mark::Due, true);
        }
    }

    /// Brings an object's countdowns up to date, and has them counted at the next chance.
    #[inline]
    pub(crate) fn rouse_timers_of(&mut self, object: ObjectId) {
        if self.has(object, Mark::Timed) {
            self.rouse_timed(object);
        }
    }

    #[inline(never)]
    fn rouse_timed(&mut self, object: ObjectId) {
        self.end_nap(object);
        self.alarms.expect_work_after(1);
    }

    pub(crate) fn rouse_timers(&mut self) {
        self.each([Mark::Live, Mark::Timed], Self::end_nap);
        self.alarms.expect_work_after(1);
    }
}
