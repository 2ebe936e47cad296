//! Remembers a draw list, and finds how the next one differs.
//!
//! Invariant: the entries that are paired off are alike and in the same order in both lists, and the boxes of all
//! the others are damaged. A pair that is missed costs only time.

use super::damage::Damage;
use super::{area_of, nearest_pixel};
use crate::data::{PaletteId, SpriteId};
use crate::geometry::Vec2;
use crate::picture::{Area, Drawn, MOST_SHOWN, Mask, Pictures, Pose, Stroke};

/// How many entries may come or go together before those that follow are no longer recognised.
const REACH: usize = 4;

/// A draw list that borrows nothing. Its memory is used again, so that a steady frame allocates nothing.
#[derive(Clone, Debug, Default)]
pub struct Listing {
    entries: Vec<Entry>,
    details: Vec<Details>,
    details_in_use: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub look: Look,
    position: Vec2,
    pub area: Area,
    /// Its place in `Listing::details`.
    pub details: Option<u32>,
}

/// All that decides the pixels of a picture that has no details.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Look {
    pub sprite: SpriteId,
    pose: Pose,
    palette: Option<PaletteId>,
}

/// The bulky parts of a `Drawn`, which few pictures use.
#[derive(Clone, Debug, Default, PartialEq)]
struct Details {
    erased: Option<Mask>,
    stroke: Option<Stroke>,
    values: [f32; MOST_SHOWN],
}

impl Listing {
    /// Becomes this list, and adds the areas in which it may look different from the `last`.
    pub fn follow<'a>(
        &mut self,
        last: &Self,
        pictures: &Pictures,
        list: impl Iterator<Item = Drawn<'a>>,
        damage: &mut Damage,
    ) {
        self.entries.clear();
        self.details_in_use = 0;
        let mut follower = Follower { next: self, last, pictures, damage, old: 0, new: 0, unchanged: 0 };
        // Taking it apart at once lets its fields stay in registers.
        list.for_each(|Drawn { sprite, position, pose, palette, erased, stroke, values }| {
            let look = Look { sprite, pose, palette };
            if erased.is_some() || stroke.is_some() || values.iter().fold(0, |any, value| any | value.to_bits()) != 0 {
                let details = follower.next.keep(erased, stroke, values);
                follower.add(look, position, Some(details));
            } else if follower.awaits(look, position) {
                follower.unchanged += 1;
            } else {
                follower.add(look, position, None);
            }
        });
        follower.catch_up();
        follower.pass_unpaired(last.entries.len());
    }

    /// From the back to the front.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// One of its entries as it was listed.
    #[inline]
    pub fn drawn(&self, entry: &Entry) -> Drawn<'_> {
        let Look { sprite, pose, palette } = entry.look;
        let (erased, stroke, values) = self
            .details(entry.details)
            .map_or_else(Default::default, |details| (details.erased.as_ref(), details.stroke, details.values));
        Drawn { sprite, position: entry.position, pose, palette, erased, stroke, values }
    }

    #[inline]
    fn details(&self, index: Option<u32>) -> Option<&Details> {
        index.map(|index| &self.details[index as usize])
    }

    fn keep(&mut self, erased: Option<&Mask>, stroke: Option<Stroke>, values: [f32; MOST_SHOWN]) -> u32 {
        let index = self.details_in_use;
        self.details_in_use += 1;
        if self.details.len() == index as usize {
            self.details.push(Details::default());
        }
        let kept = &mut self.details[index as usize];
        (kept.stroke, kept.values) = (stroke, values);
        match erased {
            Some(erased) => kept.erased.get_or_insert_default().clone_from(erased),
            None => kept.erased = None,
        }
        index
    }
}

/// Makes the `next` list, pairing its entries with those of the `last`.
struct Follower<'a> {
    next: &'a mut Listing,
    last: &'a Listing,
    pictures: &'a Pictures,
    damage: &'a mut Damage,
    /// The first entry after the latest pair, in the last list and in the next.
    old: usize,
    new: usize,
    /// How many entries from `old` on have come again just as they were. Most do, so they are copied together.
    unchanged: usize,
}

impl Follower<'_> {
    #[inline]
    fn awaits(&self, look: Look, position: Vec2) -> bool {
        let awaited = self.last.entries.get(self.old + self.unchanged);
        awaited.is_some_and(|entry| entry.position == position && entry.look == look && entry.details.is_none())
    }

    #[inline]
    fn add(&mut self, look: Look, position: Vec2, details: Option<u32>) {
        self.catch_up();
        // A move that ends on the same pixel is no change.
        let corner = nearest_pixel(position);
        let Self { next, last, old, new, .. } = self;
        let is_alike = |entry: &Entry| {
            (entry.area.left, entry.area.top) == corner
                && entry.look == look
                && last.details(entry.details) == next.details(details)
        };
        let expected = *old + next.entries.len() - *new;
        let mut near = expected.saturating_sub(REACH).max(*old)..last.entries.len().min(expected + REACH + 1);
        let area = if let Some(same) = near.find(|&index| is_alike(&last.entries[index])) {
            self.pass_unpaired(same);
            (self.old, self.new) = (same + 1, self.new + 1);
            self.last.entries[same].area
        } else {
            let (values, stroke) = next.details(details).map_or((&[][..], None), |it| (&it.values[..], it.stroke));
            area_of(self.pictures, look.sprite, corner, stroke, values)
        };
        self.next.entries.push(Entry { look, position, area, details });
    }

    #[inline]
    fn catch_up(&mut self) {
        if self.unchanged > 0 {
            self.pass_unpaired(self.old);
            let count = std::mem::take(&mut self.unchanged);
            self.next.entries.extend_from_slice(&self.last.entries[self.old..][..count]);
            (self.old, self.new) = (self.old + count, self.new + count);
        }
    }

    /// Damages what has come since the latest pair, and what has gone before the last list's entry `end`.
    fn pass_unpaired(&mut self, end: usize) {
        let (gone, come) = (&self.last.entries[self.old..end], &self.next.entries[self.new..]);
        // In turn, so that where a picture was and where it is can become one area.
        for index in 0..gone.len().max(come.len()) {
            gone.get(index).into_iter().chain(come.get(index)).for_each(|entry| self.damage.add(entry.area));
        }
        (self.old, self.new) = (end, self.next.entries.len());
    }
}
