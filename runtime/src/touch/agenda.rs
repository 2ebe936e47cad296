//! The touches still to come in this frame's sweep, in order. A pair's time is worked out again only when a
//! reaction has changed one of its objects, so a frame with many touches costs no more for each.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use super::neighbours::MOST_PAIRS;
use super::rebounds::Rebound;
use super::{Hit, Pair};
use crate::bits::sort;
use crate::data::ObjectId;
use crate::rules::Systems;
use crate::world::World;

/// A partner has a link already.
const LINKED: u64 = 1;

#[derive(Clone, Default)]
pub(crate) struct Agenda {
    /// How much of the frame has been played, from 0 to 1.
    pub time: f32,
    /// The objects that the latest reaction stirred.
    pub disturbed: Vec<ObjectId>,
    /// Whether the latest reaction ran a `<bounce>` or a `<knock>`.
    pub bounced: bool,
    pub(super) rebounds: Vec<Rebound>,
    /// The places of the links that have yet to be looked at.
    unseen: Range<usize>,
    foreseen: BinaryHeap<Reverse<Entry>>,
    /// The ids of those of the object being briefed, as words to sort. Each is followed by the bit [`LINKED`].
    partners: Vec<u64>,
}

/// A touch as one number, which is quick to compare: from the top, the bits of its time (which are ordered as times
/// are), its pair, and the place of its link. It holds only while that link still foresees that time.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry(u128);

impl Entry {
    #[inline]
    fn new(time: f32, pair: Pair, link: usize) -> Self {
        Self(u128::from(time.to_bits()) << 96 | u128::from(pair.rank()) << 32 | u128::from(link as u32))
    }

    #[inline]
    fn rank(self) -> u64 {
        (self.0 >> 32) as u64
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
            foreseen: BinaryHeap::with_capacity(ROOM),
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

    #[inline(never)]
    fn add(&mut self, entry: Entry) {
        self.foreseen.push(Reverse(entry));
    }
}

impl Systems {
    /// Where objects land, ride or hop, most touches are at the very start of a frame, and order pays for its upkeep.
    #[inline(always)]
    pub(super) fn orders_links(self) -> bool {
        self.footing
    }
}

impl World {
    /// The links must be tidy.
    #[inline(always)]
    pub(crate) fn open_agenda(&mut self) {
        let agenda = &mut self.agenda;
        (agenda.time, agenda.unseen) = (0.0, 0..self.neighbours.links.all.len());
        agenda.foreseen.clear();
        agenda.rebounds.clear();
        agenda.disturbed.clear();
    }

    /// The next touch, which then counts as having reacted. Its time is a share of the whole frame.
    #[inline(always)]
    pub(crate) fn next_touch(&mut self, systems: Systems) -> Option<(Pair, Hit)> {
        loop {
            let earliest = self.agenda.foreseen.peek().map(|&Reverse(entry)| entry);
            let until = earliest.filter(|entry| entry.time() == 0.0).map_or(u64::MAX, Entry::rank);
            if let found @ Some(_) = self.look_at_links(until, systems) {
                return found;
            }
            if self.agenda.foreseen.is_empty() {
                return None;
            }
            if let found @ Some(_) = self.take_earliest() {
                return found;
            }
        }
    }

    /// Puts the touches of the links on the agenda. If they are in order, it goes only up to a pair, and stops at a touch
    /// at the very start. Nothing can come before that, so it is played at once, and the later links are judged once.
    #[inline(always)]
    fn look_at_links(&mut self, until: u64, systems: Systems) -> Option<(Pair, Hit)> {
        for place in self.agenda.unseen.clone() {
            let link = &mut self.neighbours.links.all[place];
            let pair = link.pair;
            if systems.orders_links() && pair.rank() > until {
                self.agenda.unseen.start = place;
                return None;
            }
            link.clear();
            if link.dropped {
                continue;
            }
            let Some(hit) = self.foresee(pair, 0.0, |world, left| world.first_touch(pair, left, systems)) else {
                continue;
            };
            let link = &mut self.neighbours.links.all[place];
            if systems.orders_links() && hit.time == 0.0 {
                (link.done, self.agenda.unseen.start) = (true, place + 1);
                return Some((pair, hit));
            }
            link.foresee(Some(hit));
            self.agenda.add(Entry::new(hit.time, pair, place));
        }
        self.agenda.unseen = 0..0;
        None
    }

    /// Gives nothing for an entry that no longer holds.
    #[inline(never)]
    fn take_earliest(&mut self) -> Option<(Pair, Hit)> {
        let Reverse(entry) = self.agenda.foreseen.pop()?;
        let link = &mut self.neighbours.links.all[entry.link()];
        let pair = link.pair;
        if self.agenda.foreseen.len() > MOST_PAIRS {
            (self.agenda.foreseen, self.agenda.unseen) = Default::default();
            self.stop_pile_up(pair.b);
            return None;
        }
        let hit = link.foreseen().filter(|hit| hit.time == entry.time())?;
        link.foresee(None);
        link.done = true;
        Some((pair, hit))
    }

    /// Works out anew the touches of an object whose course has changed.
    #[inline(always)]
    pub(crate) fn revise_agenda(&mut self, id: ObjectId, systems: Systems) {
        let (mut chain, now) = (self.neighbours.links.chain_of(id), self.agenda.time);
        while let Some((place, link)) = self.neighbours.links.next(&mut chain) {
            let (pair, done) = (link.pair, link.done);
            let is_open = !link.dropped && (!done || (systems.pixels && !self.agenda.rebounds.is_empty()));
            if self.agenda.unseen.contains(&place) || !is_open {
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
                self.agenda.add(Entry::new(hit.time, pair, place));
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
        partners.extend(std::iter::from_fn(|| links.take_back(id)).map(|other| u64::from(other.0) << 1));
        sort(&mut partners);
        let mut chain = links.chain_of(id);
        while let Some((_, link)) = links.next(&mut chain) {
            if let Ok(place) = partners.binary_search_by_key(&link.pair.other_than(id).0.into(), |other| other >> 1) {
                (link.dropped, partners[place]) = (false, partners[place] | LINKED);
            }
        }
        for other in partners.drain(..).filter(|other| other & LINKED == 0).map(|other| ObjectId((other >> 1) as u32)) {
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
