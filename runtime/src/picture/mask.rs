//! One bit for each pixel of a picture.

use std::ops::Range;

/// How many rows make one band. It is a power of two.
const BAND: u32 = 8;

/// Rows of bits, laid out so that 64 pixels can be tested at once.
#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub struct Mask {
    width: u32,
    height: u32,
    any_set: bool,
    /// The first 64 pixels of every row, then the next 64, and so on. Bits past a row's end stay 0.
    words: Vec<u64>,
    /// The rows of each band, laid over one another, so that empty parts are quick to pass.
    bands: Vec<u64>,
}

/// The 64 pixels from one column rightward, in every row.
#[derive(Clone, Copy, Default)]
pub struct Strip<'a> {
    left: &'a [u64],
    right: &'a [u64],
    shift: u32,
}

impl<'a> Strip<'a> {
    #[inline]
    fn of(words: &'a [u64], rows: u32, x: i32) -> Self {
        let column = |column: i32| {
            let first = usize::try_from(column).ok()?.checked_mul(rows as usize)?;
            words.get(first..)?.get(..rows as usize)
        };
        Self { left: column(x >> 6).unwrap_or(&[]), right: column((x >> 6) + 1).unwrap_or(&[]), shift: x as u32 & 63 }
    }

    /// The first pixel is in bit 0, and those outside the mask are 0.
    #[inline]
    pub fn row(self, y: i32) -> u64 {
        let word = |column: &[u64]| u128::from(column.get(y as usize).copied().unwrap_or(0));
        ((word(self.left) | word(self.right) << 64) >> (self.shift & 63)) as u64
    }
}

impl Mask {
    pub fn new(width: u32, height: u32) -> Self {
        let rows = |count: u32| vec![0; width.div_ceil(64) as usize * count as usize];
        Self { width, height, any_set: false, words: rows(height), bands: rows(height.div_ceil(BAND)) }
    }

    pub fn from_fn(width: u32, height: u32, is_set: impl Fn(i32, i32) -> bool) -> Self {
        Self::from_runs(width, height, |columns, y| columns.rfold(0, |bits, x| bits << 1 | u64::from(is_set(x, y))))
    }

    /// Asks for up to 64 pixels of a row at a time, the first in bit 0.
    pub(super) fn from_runs(width: u32, height: u32, bits_of: impl Fn(Range<i32>, i32) -> u64) -> Self {
        let mut mask = Self::new(width, height);
        for y in 0..height as i32 {
            for left in (0..width as i32).step_by(64) {
                mask.add(left >> 6, y, bits_of(left..(left + 64).min(width as i32), y));
            }
        }
        mask
    }

    #[inline]
    pub fn width(&self) -> u32 {
        self.width
    }

    #[inline]
    pub fn height(&self) -> u32 {
        self.height
    }

    /// Whether no bit is set.
    #[inline]
    pub fn is_empty(&self) -> bool {
        !self.any_set
    }

    /// False outside the mask.
    #[inline]
    pub fn get(&self, x: i32, y: i32) -> bool {
        self.index(x >> 6, y).is_some_and(|index| self.words[index] >> (x & 63) & 1 == 1)
    }

    /// One row's `column`th word; 0 outside the mask.
    #[inline]
    pub fn word(&self, column: u32, y: u32) -> u64 {
        self.index(column as i32, y as i32).map_or(0, |index| self.words[index])
    }

    #[inline]
    pub fn strip(&self, x: i32) -> Strip<'_> {
        Strip::of(&self.words, self.height, x)
    }

    /// Visits those of some `rows` of the `column`th word that have any of the `wanted` pixels, with those pixels,
    /// until `enough` says so.
    #[inline(always)]
    pub fn find_in(
        &self,
        column: u32,
        rows: Range<u32>,
        wanted: u64,
        mut enough: impl FnMut(u32, u64) -> bool,
    ) -> bool {
        let words = &self.words[(column * self.height) as usize..][..rows.end as usize];
        let bands = &self.bands[(column * self.height.div_ceil(BAND)) as usize..];
        let mut y = rows.start;
        while let Some(&word) = words.get(y as usize) {
            if bands[(y / BAND) as usize] & wanted == 0 {
                y |= BAND - 1;
            } else if word & wanted != 0 && enough(y, word & wanted) {
                return true;
            }
            y += 1;
        }
        false
    }

    /// Does nothing outside the mask.
    #[cfg(test)]
    pub fn set(&mut self, x: i32, y: i32) {
        if (x as u32) < self.width {
            self.add(x >> 6, y, 1 << (x & 63));
        }
    }

    /// Sets pixels of one row's `column`th word, which must not reach past the row's end.
    #[inline]
    pub(crate) fn add(&mut self, column: i32, y: i32, bits: u64) {
        if let Some(index) = self.index(column, y) {
            self.words[index] |= bits;
            self.bands[column as usize * self.height.div_ceil(BAND) as usize + (y as u32 / BAND) as usize] |= bits;
            self.any_set |= bits != 0;
        }
    }

    /// The opposite of [`add`](Self::add), but that the mask and the band do not become empty again.
    pub(super) fn remove(&mut self, column: i32, y: i32, bits: u64) {
        if let Some(index) = self.index(column, y) {
            self.words[index] &= !bits;
        }
    }

    /// Unsets every bit, and keeps the size.
    pub fn clear(&mut self) {
        if std::mem::take(&mut self.any_set) {
            self.words.fill(0);
            self.bands.fill(0);
        }
    }

    /// The pixels that are no more than some rows and columns from one that is set. It grows only to the
    /// right and downward, and by no more than 32.
    pub(super) fn widened(&self, by: i32) -> Self {
        let mut wide = Self::new(self.width + by as u32, self.height + by as u32);
        for column in 0..self.width.div_ceil(64) {
            self.find_in(column, 0..self.height, !0, |y, bits| {
                let spread = (0..=2 * by).fold(0, |spread, shift| spread | u128::from(bits) << shift);
                let parts = [(spread << (64 - by)) as u64, (spread >> by) as u64, (spread >> (64 + by)) as u64];
                for (column, bits) in (column as i32 - 1..).zip(parts).filter(|&(_, bits)| bits != 0) {
                    (y as i32 - by..=y as i32 + by).for_each(|y| wide.add(column, y, bits));
                }
                false
            });
        }
        wide
    }

    pub(super) fn mirrored(&self) -> Self {
        Self::from_fn(self.width, self.height, |x, y| self.get(self.width as i32 - 1 - x, y))
    }

    #[inline]
    fn index(&self, column: i32, y: i32) -> Option<usize> {
        let (column, y, columns) = (column as u32, y as u32, self.width.div_ceil(64));
        (column < columns && y < self.height).then(|| column as usize * self.height as usize + y as usize)
    }
}

// Written out because a derived `clone_from` would allocate.
impl Clone for Mask {
    fn clone(&self) -> Self {
        Self { words: self.words.clone(), bands: self.bands.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        (self.width, self.height, self.any_set) = (source.width, source.height, source.any_set);
        self.words.clone_from(&source.words);
        self.bands.clone_from(&source.bands);
    }
}
