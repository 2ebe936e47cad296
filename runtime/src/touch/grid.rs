//! Finds the areas that overlap one, among very many, by the squares of an endless grid that they cover.

use super::areas::{LANES, Lanes};
use crate::bits::places_in;
use crate::data::ObjectId;
use crate::geometry::{Rect, Vec2};
use crate::math::floor_to_whole;

/// An area that spans more squares than this is kept apart, and is looked at by every search.
const MOST_ACROSS: i32 = 6;
/// Enough that the squares under one area all have different bins.
const FEWEST_BINS: usize = 128;
const OBJECTS_FOR_A_BIN: usize = 6;
const NARROWEST_SQUARE: f32 = 56.0;
const WIDEST_SQUARE: f32 = 256.0;
const END: u32 = u32::MAX;

type Square = (i32, i32);

#[derive(Clone)]
pub(super) struct Grid {
    squares_per_pixel: f32,
    /// A power of two. Squares far apart share bins, and there is one more for large areas.
    bins: usize,
    /// From a square's bin to that of the one below it.
    stride: usize,
    /// The first tray of each bin, and then the rest.
    trays: Vec<Tray>,
    /// The chain of trays that can be used again.
    spare: u32,
}

#[derive(Clone)]
struct Tray {
    areas: Lanes,
    objects: [ObjectId; LANES],
    /// A bit for each lane in use.
    used: u16,
    next: u32,
}

impl Tray {
    const EMPTY: Self = Self { areas: Lanes::EMPTY, objects: [ObjectId(END); LANES], used: 0, next: END };
}

impl Grid {
    /// The grid, made anew if there is none or the objects have outgrown it.
    #[inline]
    pub fn fitted<'g>(grid: &'g mut Option<Self>, areas: &[Rect]) -> &'g Self {
        grid.take_if(|grid| 2 * OBJECTS_FOR_A_BIN * grid.bins < areas.len());
        grid.get_or_insert_with(|| Self::of(areas))
    }

    #[cold]
    fn of(areas: &[Rect]) -> Self {
        let listed = (0..).map(ObjectId).zip(areas).filter(|(_, area)| **area != Rect::NOWHERE);
        let sides = listed.clone().map(|(_, area)| area.size().x.max(area.size().y).min(WIDEST_SQUARE));
        let usual = sides.sum::<f32>() / listed.clone().count().max(1) as f32;
        let bins = (areas.len() / OBJECTS_FOR_A_BIN).next_power_of_two().max(FEWEST_BINS);
        let mut trays = Vec::with_capacity(2 * bins);
        trays.resize(bins + 1, Tray::EMPTY);
        let squares_per_pixel = 1.0 / (2.0 * usual).clamp(NARROWEST_SQUARE, WIDEST_SQUARE);
        let mut grid = Self { squares_per_pixel, bins, stride: bins.isqrt() | 1, trays, spare: END };
        listed.for_each(|(object, &area)| grid.insert(object, area));
        grid
    }

    #[inline(never)]
    pub fn replace(&mut self, object: ObjectId, before: Rect, after: Rect) {
        if before != Rect::NOWHERE {
            self.each_bin_under(before, |grid, bin| grid.take_out(bin, object));
        }
        if after != Rect::NOWHERE {
            self.insert(object, after);
        }
    }

    /// Visits each object whose area overlaps one, once. Does nothing, and says so, if that area is too large.
    #[inline(never)]
    pub fn visit(&self, area: Rect, mut meet: impl FnMut(ObjectId)) -> bool {
        let Some((first, last)) = self.squares_under(area) else { return false };
        for y in first.1..last.1 + 1 {
            for x in first.0..last.0 + 1 {
                // Two areas may share many squares, but their overlap begins in only one.
                self.search(self.bin_of((x, y)), area, |other, corner| {
                    if self.square_at(area.min.max(corner)) == (x, y) {
                        meet(other);
                    }
                });
            }
        }
        if self.trays[self.bins].used != 0 || self.trays[self.bins].next != END {
            self.search(self.bins, area, |other, _| meet(other));
        }
        true
    }

    #[inline(always)]
    fn search(&self, mut at: usize, area: Rect, mut meet: impl FnMut(ObjectId, Vec2)) {
        while let Some(tray) = self.trays.get(at) {
            for lane in places_in(tray.areas.overlapping(area)).map(|lane| lane as usize % LANES) {
                meet(tray.objects[lane], tray.areas.corner(lane));
            }
            at = tray.next as usize;
        }
    }

    fn insert(&mut self, object: ObjectId, area: Rect) {
        self.each_bin_under(area, |grid, mut at| {
            while grid.trays[at].used == u16::MAX {
                if grid.trays[at].next == END {
                    grid.trays[at].next = grid.empty_tray();
                }
                at = grid.trays[at].next as usize;
            }
            let tray = &mut grid.trays[at];
            let lane = tray.used.trailing_ones() as usize % LANES;
            tray.used |= 1 << lane;
            tray.objects[lane] = object;
            tray.areas.set(lane, area);
        });
    }

    #[inline]
    fn take_out(&mut self, bin: usize, object: ObjectId) {
        let (mut before, mut at) = (bin, bin);
        loop {
            let tray = &mut self.trays[at];
            let Some(lane) = tray.objects.iter().position(|&held| held == object) else {
                (before, at) = (at, tray.next as usize);
                continue;
            };
            tray.used &= !(1 << lane);
            tray.objects[lane] = ObjectId(END);
            tray.areas.set(lane, Rect::NOWHERE);
            if tray.used == 0 && at != bin {
                self.trays[before].next = std::mem::replace(&mut tray.next, self.spare);
                self.spare = at as u32;
            }
            return;
        }
    }

    fn empty_tray(&mut self) -> u32 {
        let Some(spare) = self.trays.get_mut(self.spare as usize) else {
            self.trays.push(Tray::EMPTY);
            return self.trays.len() as u32 - 1;
        };
        std::mem::replace(&mut self.spare, std::mem::replace(&mut spare.next, END))
    }

    #[inline(always)]
    fn each_bin_under(&mut self, area: Rect, mut act: impl FnMut(&mut Self, usize)) {
        let Some((first, last)) = self.squares_under(area) else { return act(self, self.bins) };
        for y in first.1..last.1 + 1 {
            (first.0..last.0 + 1).for_each(|x| act(self, self.bin_of((x, y))));
        }
    }

    /// The first and last, unless they are too far apart.
    #[inline]
    fn squares_under(&self, area: Rect) -> Option<(Square, Square)> {
        let (first, last) = (self.square_at(area.min), self.square_at(area.max));
        (last.0 - first.0 < MOST_ACROSS && last.1 - first.1 < MOST_ACROSS).then_some((first, last))
    }

    /// Squares side by side have bins side by side, which is kind to the cache.
    #[inline]
    fn bin_of(&self, (x, y): Square) -> usize {
        (x as usize).wrapping_add((y as usize).wrapping_mul(self.stride)) & (self.bins - 1)
    }

    #[inline]
    fn square_at(&self, point: Vec2) -> Square {
        let scaled = point * self.squares_per_pixel;
        (floor_to_whole(scaled.x), floor_to_whole(scaled.y))
    }
}
