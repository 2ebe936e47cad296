//! A position as one set of cells for each sort of piece.

use super::{Bits, Rulebook};
use crate::data::{BoardRules, MOST_SORTS, Sorts};

/// The pieces on a board. Its methods are the move generator, which play and the search share.
#[derive(Clone, Copy)]
pub struct Position<B, const WORDS: usize> {
    book: B,
    pub(super) taken: Bits<WORDS>,
    pub(super) layers: [Bits<WORDS>; MOST_SORTS],
}

impl<B: Rulebook, const WORDS: usize> Position<B, WORDS> {
    pub fn empty(book: B) -> Self {
        Self { book, taken: Bits::NONE, layers: [Bits::NONE; MOST_SORTS] }
    }

    #[inline(always)]
    pub fn rules(&self) -> &'static BoardRules {
        self.book.rules()
    }

    #[inline(always)]
    pub fn all_cells(&self) -> Bits<WORDS> {
        Bits::of(self.rules().cells)
    }

    #[inline(always)]
    pub fn free(&self) -> Bits<WORDS> {
        self.all_cells() - self.taken
    }

    /// The cells of the pieces of some sorts.
    #[inline(always)]
    pub fn pieces(&self, sorts: Sorts) -> Bits<WORDS> {
        let mut cells = Bits::NONE;
        for (sort, &layer) in self.layers[..self.rules().sorts.len()].iter().enumerate() {
            if sorts.has(sort) {
                cells = cells | layer;
            }
        }
        cells
    }

    /// Fills free cells with pieces of one sort, or with pieces of which the rules know nothing.
    #[inline(always)]
    pub fn fill(&mut self, cells: Bits<WORDS>, sort: Option<usize>) {
        self.taken = self.taken | cells;
        if let Some(sort) = sort {
            self.layers[sort % MOST_SORTS] = self.layers[sort % MOST_SORTS] | cells;
        }
    }

    #[inline(always)]
    pub(super) fn clear(&mut self, cells: Bits<WORDS>) {
        self.taken = self.taken - cells;
        for sort in 0..self.rules().sorts.len() {
            self.layers[sort] = self.layers[sort] - cells;
        }
    }
}
