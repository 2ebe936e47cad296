//! Remembers a draw list, and finds how the next one differs.
//!
//! Invariant: the entries that are paired off are alike and in the same order in both lists, and the boxes of all
//! the others are changed. A pair that is missed costs only time.

use super::tiles::Tiles;
use super::{area_of, nearest_pixel};
use crate::geometry::Vec2;
use crate::picture::{Area, Drawn, Mask, Pictures};

/// How many entries may come or go together before those that follow are no longer recognised.
const REACH: usize = 4;

/// A draw list that borrows nothing. Its memory is used again, so that a steady frame allocates nothing.
#[derive(Clone, Debug, Default)]
pub struct Listing {
    entries: Vec<Entry>,
    holes: Vec<Mask>,
    holes_in_use: usize,
}

#[derive(Clone, Debug)]
struct Entry {
    /// With neither its position nor its holes.
    drawn: Drawn<'static>,
    area: Area,
    /// Its place in `Listing::holes`.
    holes: Option<usize>,
}

impl Listing {
    /// Becomes this list, and changes the tiles in which it may look different from the `last`.
    pub fn follow<'a>(
        &mut self,
        last: &Self,
        pictures: &Pictures,
        list: impl Iterator<Item = Drawn<'a>>,
        tiles: &mut Tiles,
    ) {
        self.entries.clear();
        self.holes_in_use = 0;
        // The first of the last list's entries that is still free, and the one that is likeliest to come next.
        let (mut free, mut expected) = (0, 0_usize);
        list.for_each(|placed| {
            // A move that ends on the same pixel is no change.
            let corner = nearest_pixel(placed.position);
            let Drawn { sprite, position: _, pose, palette, erased, stroke, values } = placed;
            let drawn = Drawn { sprite, position: Vec2::ZERO, pose, palette, erased: None, stroke, values };
            let is_alike = |&index: &usize| {
                let entry = &last.entries[index];
                (entry.area.left, entry.area.top) == corner && entry.drawn == drawn && last.holes_of(entry) == erased
            };
            let mut near = expected.saturating_sub(REACH).max(free)..last.entries.len().min(expected + REACH + 1);
            let area = if let Some(same) = near.find(is_alike) {
                last.entries[free..same].iter().for_each(|gone| tiles.change(gone.area));
                (free, expected) = (same + 1, same + 1);
                last.entries[same].area
            } else {
                expected += 1;
                let area = area_of(pictures, &placed);
                tiles.change(area);
                area
            };
            let holes = erased.map(|mask| self.keep(mask));
            self.entries.push(Entry { drawn, area, holes });
        });
        last.entries[free..].iter().for_each(|gone| tiles.change(gone.area));
    }

    /// Visits the changed parts of each picture, from the back to the front, with the picture's whole box.
    pub fn each_change(&self, tiles: &Tiles, mut visit: impl FnMut(&Drawn, Area, Area)) {
        for entry in &self.entries {
            tiles.each_change_within(entry.area, |clip| {
                visit(&Drawn { erased: self.holes_of(entry), ..entry.drawn }, entry.area, clip);
            });
        }
    }

    #[inline]
    fn holes_of(&self, entry: &Entry) -> Option<&Mask> {
        entry.holes.map(|index| &self.holes[index])
    }

    fn keep(&mut self, mask: &Mask) -> usize {
        match self.holes.get_mut(self.holes_in_use) {
            Some(kept) => kept.clone_from(mask),
            None => self.holes.push(mask.clone()),
        }
        self.holes_in_use += 1;
        self.holes_in_use - 1
    }
}
