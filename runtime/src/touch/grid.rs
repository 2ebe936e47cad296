//! Finds the areas that overlap one, among very many, by the squares of an endless grid that they cover.
//!
//! Nothing is taken out when an area changes: its old entries are stale, and go when a search meets them or the
//! grid is tidied.

use super::neighbours::Stamp;
use crate::data::ObjectId;
use crate::geometry::{Rect, Vec2};
use crate::math::floor_to_whole;

/// An area that covers more squares than this is kept apart, and is looked at by every search.
const MOST_SQUARES: i64 = 36;
const END: u32 = u32::MAX;

type Square = (i32, i32);

#[derive(Clone)]
pub(super) struct Grid {
    squares_per_pixel: f32,
    /// The first entry of each chain. Squares far apart share chains, and the last chain is for large areas.
    chains: Vec<u32>,
    entries: Vec<Entry>,
    /// The chain of entries that can be used again.
    free: u32,
    /// How many more entries are added before the next tidying.
    room: usize,
}

#[derive(Clone, Copy)]
struct Entry {
    object: ObjectId,
    next: u32,
    square: Square,
    listed: Stamp,
}

impl Grid {
    /// The grid, made anew if there is none or the objects have outgrown it.
    pub fn fitted<'g>(grid: &'g mut Option<Self>, areas: &[Rect], changed: &[Stamp]) -> &'g mut Self {
        grid.take_if(|grid| grid.chains.len() < areas.len());
        grid.get_or_insert_with(|| {
            let listed = (0..).map(ObjectId).zip(areas).filter(|(_, area)| **area != Rect::NOWHERE);
            let mut sides: Vec<_> = listed.clone().map(|(_, area)| area.size().x.max(area.size().y)).collect();
            let middle = sides.len() / 2;
            let usual = *sides.select_nth_unstable_by(middle, f32::total_cmp).1;
            let chains = vec![END; (2 * areas.len()).next_power_of_two() + 1];
            let mut grid = Self {
                squares_per_pixel: 1.0 / (2.0 * usual).clamp(48.0, 256.0),
                chains,
                entries: Vec::new(),
                free: END,
                room: 0,
            };
            listed.for_each(|(object, &area)| grid.insert(object, area, changed));
            grid
        })
    }

    pub fn insert(&mut self, object: ObjectId, area: Rect, changed: &[Stamp]) {
        let listed = changed[object.index()];
        let add = |grid: &mut Self, chain: usize, square| {
            if grid.room == 0 {
                grid.tidy(changed);
            }
            grid.room -= 1;
            let entry = Entry { object, next: grid.chains[chain], square, listed };
            grid.chains[chain] = match grid.entries.get_mut(grid.free as usize) {
                Some(unused) => std::mem::replace(&mut grid.free, std::mem::replace(unused, entry).next),
                None => {
                    grid.entries.push(entry);
                    grid.entries.len() as u32 - 1
                }
            };
        };
        match self.squares_under(area) {
            Some(squares) => squares.for_each(|square| add(self, self.chain_of(square), square)),
            None => add(self, self.chains.len() - 1, (0, 0)),
        }
    }

    /// Visits each object whose area overlaps one, once. Does nothing, and says so, if that area is too large.
    pub fn visit(&mut self, area: Rect, areas: &[Rect], changed: &[Stamp], mut meet: impl FnMut(ObjectId)) -> bool {
        let Some(squares) = self.squares_under(area) else { return false };
        let scale = self.squares_per_pixel;
        for square in squares {
            self.walk(self.chain_of(square), changed, |entry| {
                let other = areas[entry.object.index()];
                // Two areas may share many squares, but their overlap begins in only one.
                if entry.square == square && area.overlaps(other) && square_at(area.min.max(other.min), scale) == square
                {
                    meet(entry.object);
                }
            });
        }
        self.walk(self.chains.len() - 1, changed, |entry| {
            if area.overlaps(areas[entry.object.index()]) {
                meet(entry.object);
            }
        });
        true
    }

    /// Frees every stale entry, seldom enough that each new one pays a constant share of it.
    #[inline(never)]
    fn tidy(&mut self, changed: &[Stamp]) {
        let mut fresh = 0;
        (0..self.chains.len()).for_each(|chain| self.walk(chain, changed, |_| fresh += 1));
        self.room = fresh + self.chains.len();
        self.entries.reserve((fresh + self.room).saturating_sub(self.entries.len()));
    }

    /// Visits a chain's entries, and frees those that are stale.
    #[inline]
    fn walk(&mut self, chain: usize, changed: &[Stamp], mut visit: impl FnMut(&Entry)) {
        let (mut before, mut at) = (END, self.chains[chain]);
        while let Some(&entry) = self.entries.get(at as usize) {
            if changed.get(entry.object.index()) == Some(&entry.listed) {
                visit(&entry);
                before = at;
            } else {
                *self.entries.get_mut(before as usize).map_or(&mut self.chains[chain], |entry| &mut entry.next) =
                    entry.next;
                self.entries[at as usize].next = std::mem::replace(&mut self.free, at);
            }
            at = entry.next;
        }
    }

    fn squares_under(&self, area: Rect) -> Option<impl Iterator<Item = Square> + use<>> {
        let (first, last) = (square_at(area.min, self.squares_per_pixel), square_at(area.max, self.squares_per_pixel));
        let count = (i64::from(last.0) - i64::from(first.0) + 1) * (i64::from(last.1) - i64::from(first.1) + 1);
        (count <= MOST_SQUARES).then(|| (first.1..=last.1).flat_map(move |y| (first.0..=last.0).map(move |x| (x, y))))
    }

    /// Squares side by side have chains side by side, which is kind to the cache.
    fn chain_of(&self, (x, y): Square) -> usize {
        (x as usize).wrapping_add((y as usize).wrapping_mul(0x9e37_79b1)) & (self.chains.len() - 2)
    }
}

fn square_at(point: Vec2, squares_per_pixel: f32) -> Square {
    (floor_to_whole(point.x * squares_per_pixel), floor_to_whole(point.y * squares_per_pixel))
}
