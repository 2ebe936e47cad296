//! One bit for each pixel of a picture.

/// How many rows make one band.
const BAND: i32 = 8;

/// Rows of bits, laid out so that 64 pixels can be tested at once.
#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub struct Mask {
    width: u32,
    height: u32,
    any_set: bool,
    /// Each row begins a new word, and bits past its end stay 0.
    words: Vec<u64>,
    /// The rows of each band, laid over one another, so that empty parts are quick to pass.
    bands: Vec<u64>,
}

impl Mask {
    pub fn new(width: u32, height: u32) -> Self {
        let rows = |count: u32| vec![0; width.div_ceil(64) as usize * count as usize];
        Self { width, height, any_set: false, words: rows(height), bands: rows(height.div_ceil(BAND as u32)) }
    }

    pub fn from_fn(width: u32, height: u32, is_set: impl Fn(i32, i32) -> bool) -> Self {
        let mut mask = Self::new(width, height);
        for y in 0..height as i32 {
            for left in (0..width as i32).step_by(64) {
                let columns = left..(left + 64).min(width as i32);
                mask.add(left >> 6, y, columns.fold(0, |bits, x| bits | u64::from(is_set(x, y)) << (x & 63)));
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
        self.word(x >> 6, y) >> (x & 63) & 1 == 1
    }

    /// The 64 pixels from `x` rightward, the first in bit 0, with zeros outside the mask.
    #[inline]
    pub fn row_bits(&self, x: i32, y: i32) -> u64 {
        let pair = u128::from(self.word(x >> 6, y)) | u128::from(self.word((x >> 6) + 1, y)) << 64;
        (pair >> (x & 63)) as u64
    }

    /// The first row from `y` down, short of `end`, whose band has any of the `wanted` pixels from `x` rightward.
    #[inline]
    pub fn next_row_with(&self, x: i32, mut y: i32, end: i32, wanted: u64) -> i32 {
        let word = |column, y: i32| {
            self.index(column, y / BAND).and_then(|index| self.bands.get(index)).map_or(0, |&bits| u128::from(bits))
        };
        while y < end && ((word(x >> 6, y) | word((x >> 6) + 1, y) << 64) >> (x & 63)) as u64 & wanted == 0 {
            y = (y / BAND + 1) * BAND;
        }
        y
    }

    /// Does nothing outside the mask.
    #[inline]
    pub fn set(&mut self, x: i32, y: i32) {
        if (x as u32) < self.width {
            self.add(x >> 6, y, 1 << (x & 63));
        }
    }

    #[inline]
    fn add(&mut self, column: i32, y: i32, bits: u64) {
        if let Some((row, band)) = self.index(column, y).zip(self.index(column, y / BAND)) {
            self.words[row] |= bits;
            self.bands[band] |= bits;
            self.any_set |= bits != 0;
        }
    }

    /// Unsets every bit, and keeps the size.
    pub fn clear(&mut self) {
        if std::mem::take(&mut self.any_set) {
            self.words.fill(0);
            self.bands.fill(0);
        }
    }

    pub(super) fn mirrored(&self) -> Self {
        Self::from_fn(self.width, self.height, |x, y| self.get(self.width as i32 - 1 - x, y))
    }

    #[inline]
    fn word(&self, column: i32, y: i32) -> u64 {
        self.index(column, y).map_or(0, |index| self.words[index])
    }

    #[inline]
    fn index(&self, column: i32, y: i32) -> Option<usize> {
        let (column, y, columns) = (column as u32, y as u32, self.width.div_ceil(64));
        (column < columns && y < self.height).then(|| y as usize * columns as usize + column as usize)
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
