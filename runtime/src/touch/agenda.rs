//! The touches still to come in this frame's sweep, in order. A pair's time is worked out again only when a
//! reaction has changed one of its objects, so a frame with many touches costs no more for each.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::neighbours::MOST_PAIRS;
use super::rebounds::Rebound;
use super::{Hit, Pair};
use crate::data::{ObjectId, Side};
use crate::plain::Word;
use crate::rules::Systems;
use crate::world::World;

#[derive(Clone, Default)]
pub(crate) struct Agenda {
    /// How much of the frame has been played, from 0 to 1.
    pub time: f32,
    /// The objects that the latest reaction stirred.
    pub disturbed: Vec<ObjectId>,
    /// Whether the latest reaction ran a `<bounce>` or a `<knock>`.
    pub bounced: bool,
    pub(super) rebounds: Vec<Rebound>,
    foreseen: BinaryHeap<Reverse<Foreseen>>,
    changes: u32,
    /// Who has reacted with whom: the other object, and the place of the same object's note before.
    reacted: Vec<(ObjectId, Option<u32>)>,
    pairs: Vec<Pair>,
}

/// A touch as one number, which is quick to compare: from the top, the bits of its time (which are ordered as times
/// are), its pair, how many changes there had been when it was worked out, and its side.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Foreseen(u128);

impl Foreseen {
    #[inline]
    fn new(time: f32, Pair { a, b }: Pair, after: u32, side: Side) -> Self {
        Self(
            [time.abs().to_bits(), a.0, b.0, after << 2 | side as u32]
                .into_iter()
                .fold(0, |bits, part| bits << 32 | u128::from(part)),
        )
    }

    #[inline]
    fn parts(self) -> (Pair, u32, Hit) {
        let [time, a, b, rest] = [96, 64, 32, 0].map(|shift| (self.0 >> shift) as u32);
        (
            Pair { a: ObjectId(a), b: ObjectId(b) },
            rest >> 2,
            Hit { time: f32::from_bits(time), side: Side::ALL[rest as usize & 3] },
        )
    }
}

/// What one object has been through in a sweep.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct History {
    epoch: u64,
    last_change: u32,
    last_reaction: Option<u32>,
    /// The latest change to an object with which it has reacted.
    partner_change: u32,
}

impl Agenda {
    pub fn new() -> Self {
        const ROOM: usize = 128;
        Self {
            disturbed: Vec::with_capacity(ROOM),
            foreseen: BinaryHeap::with_capacity(ROOM),
            reacted: Vec::with_capacity(ROOM),
            rebounds: Vec::with_capacity(ROOM),
            pairs: Vec::with_capacity(ROOM),
            ..Self::default()
        }
    }

    #[inline(never)]
    pub fn disturb(&mut self, object: ObjectId) {
        if self.disturbed.last() != Some(&object) {
            self.disturbed.push(object);
        }
    }
}

impl World {
    /// Foresees the touches of a whole frame.
    #[inline]
    pub(crate) fn draw_up_agenda(&mut self, systems: Systems) {
        let agenda = &mut self.agenda;
        (agenda.time, agenda.changes) = (0.0, 0);
        agenda.foreseen.clear();
        agenda.reacted.clear();
        agenda.rebounds.clear();
        agenda.disturbed.clear();
        let mut index = 0;
        while let Some(pair) = self.neighbours.pair(index) {
            self.foresee(pair, |world, left| world.first_touch(pair, left, systems));
            index += 1;
        }
    }

    /// The next touch, which then counts as having reacted. Its time is a share of the whole frame.
    pub(crate) fn next_touch(&mut self) -> Option<(Pair, Hit)> {
        loop {
            let (pair, after, hit) = self.agenda.foreseen.pop()?.0.parts();
            if self.agenda.foreseen.len() > MOST_PAIRS {
                self.stop_pile_up(pair.b);
                return None;
            }
            if after < self.history(pair.a).last_change || after < self.history(pair.b).last_change {
                continue;
            }
            for (me, other) in [(pair.a, pair.b), (pair.b, pair.a)] {
                let note = self.agenda.reacted.len() as u32;
                let before = self.history(me).last_reaction.replace(note);
                self.agenda.reacted.push((other, before));
            }
            return Some((pair, hit));
        }
    }

    /// Works out anew the touches of an object whose course has changed.
    #[inline]
    pub(crate) fn revise_agenda(&mut self, id: ObjectId, systems: Systems) {
        self.agenda.changes += 1;
        self.history(id).last_change = self.agenda.changes;
        let mut pairs = std::mem::take(&mut self.agenda.pairs);
        self.pairs_of(id, &mut pairs);
        self.tell_partners_of_change(id);
        for pair in pairs.drain(..) {
            let other = if pair.a == id { pair.b } else { pair.a };
            if !self.was_touchable(id) || !self.was_touchable(other) {
                continue;
            }
            self.bring_up(other);
            if self.history(other).partner_change != self.agenda.changes {
                self.foresee(pair, |world, left| world.first_touch(pair, left, systems));
            } else if systems.pixels {
                self.foresee(pair, |world, left| world.touch_after_rebound(pair, left));
            }
        }
        self.agenda.pairs = pairs;
    }

    #[inline(always)]
    fn foresee(&mut self, pair: Pair, touch_in: impl FnOnce(&Self, f32) -> Option<Hit>) {
        let (now, after) = (self.agenda.time, self.agenda.changes);
        if self.paths_cross(pair, 1.0 - now)
            && let Some(Hit { time, side }) = touch_in(self, 1.0 - now)
        {
            self.agenda.foreseen.push(Reverse(Foreseen::new(now + time * (1.0 - now), pair, after, side)));
        }
    }

    /// Marks all that have reacted with an object, so that each of its pairs can be told apart in one look.
    #[inline]
    fn tell_partners_of_change(&mut self, id: ObjectId) {
        let mut next = self.history(id).last_reaction;
        while let Some((partner, before)) = next.map(|note| self.agenda.reacted[note as usize]) {
            self.history(partner).partner_change = self.agenda.changes;
            next = before;
        }
    }

    /// Whether it could touch when the sweep began. No pair is added after that.
    #[inline]
    fn was_touchable(&self, object: ObjectId) -> bool {
        let (epoch, touchable) = self[object].touched_before;
        epoch != self.epoch || touchable
    }

    #[inline]
    fn history(&mut self, object: ObjectId) -> &mut History {
        let epoch = self.epoch;
        let history = &mut self[object].history;
        if history.epoch != epoch {
            *history = History { epoch, ..History::default() };
        }
        history
    }
}
