//! A set of cells as bits, in as many machine words as the board needs.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Sub};

use crate::data::Reach;

/// Bit `n` is the cell that comes `n`th in reading order, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bits<const WORDS: usize>(pub [u64; WORDS]);

impl<const WORDS: usize> Bits<WORDS> {
    pub const NONE: Self = Self([0; WORDS]);

    #[inline(always)]
    pub fn of(mask: &[u64]) -> Self {
        Self(from_fn(|word| mask.get(word).copied().unwrap_or(0)))
    }

    #[inline(always)]
    pub fn only(cell: usize) -> Self {
        Self(from_fn(|word| if WORDS == 1 || word == cell / 64 { 1 << (cell % 64) } else { 0 }))
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        self != Self::NONE
    }

    #[inline(always)]
    pub fn has(self, cell: usize) -> bool {
        self.0[cell / 64 % WORDS] >> (cell % 64) & 1 != 0
    }

    #[inline(always)]
    pub fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// The cells in reading order.
    #[inline(always)]
    pub fn cells(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let (index, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
            let bit = word.trailing_zeros() as usize;
            *word &= *word - 1;
            Some(index * 64 + bit)
        })
    }

    /// The cells that these lead to.
    #[inline(always)]
    pub fn ahead(self, reach: &Reach) -> Self {
        (self & Self::of(reach.from)).shifted(reach.by)
    }

    /// The cells that lead to these.
    #[inline(always)]
    pub fn behind(self, reach: &Reach) -> Self {
        self.shifted(-reach.by) & Self::of(reach.from)
    }

    /// Each cell moved on in reading order, with no regard for the board's edges.
    #[inline(always)]
    pub fn shifted(self, by: i32) -> Self {
        let (words, bits) = (by.div_euclid(64) as isize, by.rem_euclid(64));
        let source = |word: isize| self.0.get(word as usize).copied().unwrap_or(0);
        Self(from_fn(|word| {
            let from = word as isize - words;
            source(from) << bits | source(from - 1) >> 1 >> (63 - bits)
        }))
    }
}

macro_rules! word_by_word {
    ($($operator:ident $method:ident |$a:ident, $b:ident| $word:expr;)*) => {$(
        impl<const WORDS: usize> $operator for Bits<WORDS> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let join = |$a: u64, $b: u64| $word;
                Self(from_fn(|word| join(self.0[word], other.0[word])))
            }
        }
    )*};
}

word_by_word! {
    BitAnd bitand |a, b| a & b;
    BitOr bitor |a, b| a | b;
    Sub sub |a, b| a & !b;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shift_carries_between_words_and_drops_what_leaves() {
        for cell in [0, 1, 63, 64, 100, 191] {
            for by in -200..200 {
                let landing = Some(cell + by).filter(|landing| (0..192).contains(landing));
                let shifted = Bits::<3>::only(cell as usize).shifted(by);
                assert!(shifted.cells().eq(landing.map(|landing| landing as usize)), "{cell} by {by}");
            }
        }
    }
}
