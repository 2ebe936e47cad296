//! The touches still to come in this frame's sweep, in order. A pair's time is worked out again only when a
//! reaction has changed one of its objects, so a frame with many touches costs no more for each.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::neighbours::MOST_PAIRS;
use super::rebounds::Rebound;
use super::{Hit, Pair};
use crate::data::ObjectId;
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
    /// What was foreseen when the sweep began, with the earliest last. Most frames need no more.
    first: Vec<Entry>,
    revised: BinaryHeap<Reverse<Entry>>,
    /// Those of the object being briefed, each with whether it has a link.
    partners: Vec<(ObjectId, bool)>,
}

/// A touch as one number, which is quick to compare: from the top, the bits of its time (which are ordered as times
/// are), its pair, and the place of its link. It holds only while that link still foresees that time.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry(u128);

impl Entry {
    #[inline]
    fn new(time: f32, Pair { a, b }: Pair, link: usize) -> Self {
        Self([time.to_bits(), a.0, b.0, link as u32].into_iter().fold(0, |bits, part| bits << 32 | u128::from(part)))
    }

    #[inline]
    fn time(self) -> f32 {
        f32::from_bits((self.0 >> 96) as u32)
    }

    #[inline]
    fn link(self) -> usize {
        self.0 as u32 as usize
    }
}

impl Agenda {
    pub fn new() -> Self {
        const ROOM: usize = 128;
        Self {
            disturbed: Vec::with_capacity(ROOM),
            first: Vec::with_capacity(ROOM),
            revised: BinaryHeap::with_capacity(ROOM),
            rebounds: Vec::with_capacity(ROOM),
            partners: Vec::with_capacity(ROOM),
            ..Self::default()
        }
    }

    #[inline(never)]
    pub fn disturb(&mut self, object: ObjectId) {
        if self.disturbed.last() != Some(&object) {
            self.disturbed.push(object);
        }
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Entry> {
        match self.revised.peek() {
            Some(Reverse(revised)) if self.first.last().is_none_or(|first| revised < first) => self.pop_revised(),
            _ => self.first.pop(),
        }
    }

    #[inline(never)]
    fn pop_revised(&mut self) -> Option<Entry> {
        self.revised.pop().map(|Reverse(entry)| entry)
    }
}

impl World {
    /// Foresees the touches of a whole frame.
    #[inline(always)]
    pub(crate) fn draw_up_agenda(&mut self, systems: Systems) {
        let agenda = &mut self.agenda;
        agenda.time = 0.0;
        agenda.first.clear();
        agenda.revised.clear();
        agenda.rebounds.clear();
        agenda.disturbed.clear();
        let mut links = std::mem::take(&mut self.neighbours.links.all);
        for (place, link) in links.iter_mut().enumerate() {
            let pair = link.pair;
            link.done = false;
            link.foresee(self.foresee(pair, 0.0, |world, left| world.first_touch(pair, left, systems)));
            if let Some(hit) = link.foreseen() {
                self.agenda.first.push(Entry::new(hit.time, pair, place));
            }
        }
        self.neighbours.links.all = links;
        self.agenda.first.sort_unstable_by_key(|&entry| Reverse(entry));
    }

    /// The next touch, which then counts as having reacted. Its time is a share of the whole frame.
    #[inline(always)]
    pub(crate) fn next_touch(&mut self) -> Option<(Pair, Hit)> {
        loop {
            let entry = self.agenda.pop()?;
            let link = &mut self.neighbours.links.all[entry.link()];
            let pair = link.pair;
            if self.agenda.revised.len() > MOST_PAIRS {
                self.stop_pile_up(pair.b);
                return None;
            }
            if let Some(hit) = link.foreseen().filter(|hit| hit.time == entry.time()) {
                link.foresee(None);
                link.done = true;
                return Some((pair, hit));
            }
        }
    }

    /// Works out anew the touches of an object whose course has changed.
    #[inline(always)]
    pub(crate) fn revise_agenda(&mut self, id: ObjectId, systems: Systems) {
        let (mut chain, now) = (self.neighbours.links.chain_of(id), self.agenda.time);
        while let Some((place, link)) = self.neighbours.links.next(&mut chain) {
            let (pair, done) = (link.pair, link.done);
            if link.dropped || (done && (!systems.pixels || self.agenda.rebounds.is_empty())) {
                continue;
            }
            self.bring_up(pair.other_than(id));
            let foreseen = self.foresee(pair, now, |world, left| {
                if systems.pixels && done {
                    world.touch_after_rebound(pair, left)
                } else {
                    world.first_touch(pair, left, systems)
                }
            });
            let link = &mut self.neighbours.links.all[place];
            let before = link.foreseen();
            link.foresee(foreseen);
            if let Some(hit) = foreseen.filter(|hit| before.is_none_or(|before| before.time != hit.time)) {
                self.agenda.revised.push(Reverse(Entry::new(hit.time, pair, place)));
            }
        }
    }

    #[inline(always)]
    fn foresee(&self, pair: Pair, now: f32, touch_in: impl FnOnce(&Self, f32) -> Option<Hit>) -> Option<Hit> {
        let left = 1.0 - now;
        let hit = self.paths_cross(pair, left).then(|| touch_in(self, left))??;
        Some(Hit { time: (now + hit.time * left).abs(), ..hit })
    }

    /// Settles the links that an object has just been given in mid-sweep. A pair that had a link gets that one back, so
    /// it stays done with, and no chain grows however often its object is thrown about.
    #[inline(never)]
    pub(super) fn brief_new_links(&mut self, id: ObjectId) {
        let mut partners = std::mem::take(&mut self.agenda.partners);
        let links = &mut self.neighbours.links;
        partners.extend(std::iter::from_fn(|| links.take_back(id)).map(|other| (other, false)));
        // The general sort is several KB of program, for a list that is nearly always short.
        let mut partners = BinaryHeap::from(partners).into_sorted_vec();
        let mut chain = links.chain_of(id);
        while let Some((_, link)) = links.next(&mut chain) {
            if let Ok(place) = partners.binary_search_by_key(&link.pair.other_than(id), |&(other, _)| other) {
                (link.dropped, partners[place].1) = (false, true);
            }
        }
        for (other, _) in partners.drain(..).filter(|&(_, linked)| !linked) {
            let done = !self.was_touchable(id) || !self.was_touchable(other);
            let links = &mut self.neighbours.links;
            let place = links.all.len();
            links.add(id, other);
            links.all[place].done = done;
        }
        self.agenda.partners = partners;
    }

    /// Whether it could touch when the sweep began. No pair is added after that.
    fn was_touchable(&self, object: ObjectId) -> bool {
        let (epoch, touchable) = self[object].touched_before;
        epoch != self.epoch || touchable
    }
}
