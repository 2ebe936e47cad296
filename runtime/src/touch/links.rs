//! A list of pairs that can also be walked for one object.

use super::Hit;
use crate::bits::sort;
use crate::data::{ObjectId, Side};

/// Two objects in object order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pair {
    pub a: ObjectId,
    pub b: ObjectId,
}

impl Pair {
    /// A number that is ordered as pairs are.
    #[inline]
    pub fn rank(self) -> u64 {
        u64::from(self.a.0) << 32 | u64::from(self.b.0)
    }

    #[inline]
    fn of_rank(rank: u64) -> Self {
        Self { a: ObjectId((rank >> 32) as u32), b: ObjectId(rank as u32) }
    }

    #[inline]
    pub fn other_than(self, one: ObjectId) -> ObjectId {
        ObjectId(self.a.0 ^ self.b.0 ^ one.0)
    }
}

/// A listed pair, and how it stands in the latest sweep.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub pair: Pair,
    /// The place of the link before this one in each object's chain.
    before: [u32; 2],
    /// It no longer counts. It stays until the next tidying, so that no place changes during a sweep.
    pub dropped: bool,
    /// It has reacted, or may not.
    pub done: bool,
    /// The touch for which it waits on the agenda. As an `Option<Hit>` it would make a link a sixth larger.
    time: f32,
    side: Option<Side>,
}

impl Link {
    #[inline(always)]
    fn chained(pair: Pair, place: usize, newest: &mut [u32]) -> Self {
        let mut lengthen = |object: ObjectId| std::mem::replace(&mut newest[object.index()], place as u32);
        Self { pair, before: [lengthen(pair.a), lengthen(pair.b)], dropped: false, done: false, time: 0.0, side: None }
    }

    #[inline]
    pub fn foreseen(&self) -> Option<Hit> {
        self.side.map(|side| Hit { time: self.time, side })
    }

    /// Forgets the sweep before.
    #[inline]
    pub fn clear(&mut self) {
        (self.side, self.done) = (None, false);
    }

    #[inline]
    pub fn foresee(&mut self, hit: Option<Hit>) {
        (self.time, self.side) = hit.map_or((0.0, None), |hit| (hit.time, Some(hit.side)));
    }
}

/// A place in one object's chain of links, which runs from its newest to its oldest.
#[derive(Clone, Copy)]
pub(super) struct Chain {
    object: ObjectId,
    place: u32,
}

const END: u32 = u32::MAX;

#[derive(Clone, Default)]
pub(super) struct Links {
    pub all: Vec<Link>,
    /// The place of each object's newest link.
    newest: Vec<u32>,
    /// The links before this place are in the order of their pairs.
    in_order: usize,
    any_dropped: bool,
    /// Kept so that tidying allocates nothing.
    added: Vec<u64>,
}

impl Links {
    /// The objects beyond the number must have no links, dropped or not.
    pub fn resize(&mut self, objects: usize) {
        const ROOM: usize = 256;
        self.newest.resize(objects, END);
        self.all.reserve(ROOM.saturating_sub(self.all.len()));
        self.added.reserve(ROOM);
    }

    #[inline]
    pub fn add(&mut self, one: ObjectId, other: ObjectId) {
        let link = Link::chained(Pair { a: one.min(other), b: one.max(other) }, self.all.len(), &mut self.newest);
        self.all.push(link);
    }

    /// Undoes the latest [`add`](Self::add) if that link is an object's and still counts, and gives the other object.
    pub fn take_back(&mut self, object: ObjectId) -> Option<ObjectId> {
        let is_its_newest = self.all.len().checked_sub(1) == Some(self.newest[object.index()] as usize);
        let Link { pair, before, .. } = self.all.pop_if(|link| is_its_newest && !link.dropped)?;
        [self.newest[pair.a.index()], self.newest[pair.b.index()]] = before;
        Some(pair.other_than(object))
    }

    #[inline]
    pub fn chain_of(&self, object: ObjectId) -> Chain {
        Chain { object, place: self.newest[object.index()] }
    }

    /// The next link of a chain, with its place.
    #[inline(always)]
    pub fn next(&mut self, chain: &mut Chain) -> Option<(usize, &mut Link)> {
        let place = chain.place as usize;
        let link = self.all.get_mut(place)?;
        chain.place = link.before[usize::from(link.pair.b == chain.object)];
        Some((place, link))
    }

    #[inline]
    pub fn drop_those_of(&mut self, object: ObjectId) {
        let mut chain = self.chain_of(object);
        while let Some((_, link)) = self.next(&mut chain) {
            (link.dropped, link.side) = (true, None);
            self.any_dropped = true;
        }
    }

    /// Leaves only the links that count.
    #[inline]
    pub fn tidy(&mut self) {
        if self.any_dropped {
            self.remove_dropped();
        }
    }

    /// Likewise, and puts them in the order of their pairs.
    #[inline]
    pub fn tidy_in_order(&mut self) {
        if self.any_dropped || self.in_order < self.all.len() {
            self.put_in_order();
        }
    }

    #[inline(never)]
    fn remove_dropped(&mut self) {
        let kept = self.unchain(self.all.len());
        self.chain(kept);
        self.in_order = 0;
    }

    #[inline(never)]
    fn put_in_order(&mut self) {
        let mut kept = self.unchain(self.in_order);
        let Self { all, in_order, added, .. } = self;
        added.extend(all[*in_order..].iter().filter(|link| !link.dropped).map(|link| link.pair.rank()));
        sort(added);
        *in_order = kept + added.len();
        // Merged from the end, so that nothing is overwritten before it has moved.
        while let Some(rank) = added.pop() {
            while kept > 0 && all[kept - 1].pair.rank() > rank {
                kept -= 1;
                all[kept + added.len() + 1].pair = all[kept].pair;
            }
            all[kept + added.len()].pair = Pair::of_rank(rank);
        }
        self.chain(self.in_order);
    }

    /// Empties every chain, moves the pairs that count before some place to the front, and says how many they are.
    /// Only those pairs mean anything until they are chained again.
    #[inline(always)]
    fn unchain(&mut self, end: usize) -> usize {
        let (all, newest, mut kept) = (&mut self.all[..], &mut self.newest[..], 0);
        for place in 0..all.len() {
            let Link { pair, dropped, .. } = all[place];
            (newest[pair.a.index()], newest[pair.b.index()]) = (END, END);
            if place < end {
                all[kept].pair = pair;
                kept += usize::from(!dropped);
            }
        }
        kept
    }

    /// Makes fresh links of the first so many pairs.
    #[inline(always)]
    fn chain(&mut self, count: usize) {
        self.all.truncate(count);
        let newest = &mut self.newest[..];
        (0..).zip(&mut self.all).for_each(|(place, link)| *link = Link::chained(link.pair, place, newest));
        self.any_dropped = false;
    }
}
