//! Finds the parts of the window that changed since the last frame.
//!
//! Each tile has a 64-bit fingerprint of the pictures over it, in order. Unlike a comparison of two draw lists,
//! that is not upset by an entry that comes or goes in the middle.

use std::hash::Hasher;
use std::ops::Range;

use crate::picture::Area;

const TILE_WIDTH: i32 = 32;
const TILE_HEIGHT: i32 = 16;
/// Unlike any frame, so that the next is painted whole.
const UNKNOWN: Fingerprint = Fingerprint(0);

#[derive(Clone, Debug)]
pub struct Tiles {
    window: Area,
    columns: usize,
    /// The fingerprints of the frame being gathered.
    next: Vec<Fingerprint>,
    /// Those of the frame last painted.
    shown: Vec<Fingerprint>,
    changed: Vec<bool>,
}

impl Tiles {
    pub fn new(window: Area) -> Self {
        let columns = tiles_of(window.columns(), TILE_WIDTH).len();
        let count = columns * tiles_of(window.rows(), TILE_HEIGHT).len();
        let shown = vec![UNKNOWN; count];
        Self { window, columns, next: vec![Fingerprint::default(); count], shown, changed: vec![false; count] }
    }

    /// Notes a picture of the coming frame.
    pub fn cover(&mut self, area: Area, picture: u64) {
        let area = area.intersection(self.window);
        for row in tiles_of(area.rows(), TILE_HEIGHT) {
            for tile in &mut self.next[row * self.columns..][tiles_of(area.columns(), TILE_WIDTH)] {
                tile.write_u64(picture);
            }
        }
    }

    /// Ends the frame that `cover` has described.
    pub fn find_changes(&mut self) {
        for ((next, shown), changed) in self.next.iter_mut().zip(&mut self.shown).zip(&mut self.changed) {
            *changed = next != shown;
            *shown = std::mem::take(next);
        }
    }

    /// Notes that the whole window was painted with something else.
    pub fn forget(&mut self) {
        self.shown.fill(UNKNOWN);
        self.changed.fill(true);
    }

    /// The changed parts of an area, which do not overlap.
    pub fn changes_within(&self, area: Area) -> impl Iterator<Item = Area> {
        let area = area.intersection(self.window);
        tiles_of(area.rows(), TILE_HEIGHT).flat_map(move |row| {
            let changed = &self.changed[row * self.columns..];
            let mut columns = tiles_of(area.columns(), TILE_WIDTH);
            std::iter::from_fn(move || {
                let first = columns.find(|&column| changed[column])?;
                let end = columns.find(|&column| !changed[column]).unwrap_or(columns.end);
                let (left, right, top) = (first as i32 * TILE_WIDTH, end as i32 * TILE_WIDTH, row as i32 * TILE_HEIGHT);
                Some(area.intersection(Area { left, top, right, bottom: top + TILE_HEIGHT }))
            })
        })
    }
}

/// The tiles that a run of the window's pixels reaches.
fn tiles_of(pixels: Range<i32>, tile: i32) -> Range<usize> {
    (pixels.start / tile) as usize..(pixels.end as usize).div_ceil(tile as usize)
}

/// A hash that takes one multiplication for each eight bytes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fingerprint(u64);

impl Default for Fingerprint {
    fn default() -> Self {
        Self(0x243f_6a88_85a3_08d3)
    }
}

impl Hasher for Fingerprint {
    #[inline]
    fn write_u64(&mut self, word: u64) {
        let product = u128::from(self.0 ^ word) * 0x9e37_79b9_7f4a_7c15;
        self.0 = product as u64 ^ (product >> 64) as u64;
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        let (words, rest) = bytes.as_chunks();
        words.iter().for_each(|&word| self.write_u64(u64::from_le_bytes(word)));
        if !rest.is_empty() {
            self.write_u64(rest.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)));
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
