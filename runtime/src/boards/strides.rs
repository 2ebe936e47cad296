//! The half of the move generator that moves pieces: steps, jumps and runs of jumps.

use super::{Bits, Position, Rulebook};
use crate::data::{Sort, Sorts, Stride};

/// A step, or a whole run of jumps.
#[derive(Clone, Copy)]
pub struct Move<const WORDS: usize> {
    /// Where the piece stood, and the pieces that it jumped.
    pub vacated: Bits<WORDS>,
    pub to: u16,
    /// The piece's sort on arriving.
    pub sort: u16,
}

/// The cells that a moving piece has stood in, the latest first.
pub struct Trail<'a> {
    pub cell: usize,
    pub before: Option<&'a Trail<'a>>,
}

impl<const WORDS: usize> Move<WORDS> {
    pub fn is_jump(&self) -> bool {
        self.vacated.count() > 1
    }
}

impl Stride {
    #[inline(always)]
    pub(super) fn landing(&self, from: usize) -> usize {
        from.wrapping_add_signed(self.to.by as isize)
    }

    #[inline(always)]
    pub(super) fn jumped(&self, from: usize) -> Option<usize> {
        self.over.map(|_| from.wrapping_add_signed(self.to.by as isize / 2))
    }
}

impl Sort {
    /// The sort that a piece becomes by arriving in a cell, if it is promoted there.
    #[inline(always)]
    pub(super) fn promoted_at<const WORDS: usize>(&self, cell: usize) -> Option<usize> {
        self.promotion.filter(|promotion| Bits::<WORDS>::of(promotion.row).has(cell)).map(|to| to.sort as usize)
    }
}

impl<B: Rulebook, const WORDS: usize> Position<B, WORDS> {
    /// Visits the moves of those of a side's pieces that stand in the cells `among`. One piece's jumps come before
    /// its steps, and each in the order written.
    #[inline(always)]
    pub fn moves(&self, side: Sorts, among: Bits<WORDS>, visit: &mut impl FnMut(Move<WORDS>, &Trail)) {
        let (mut forced, mut can_jump) = (false, false);
        self.each_sort(
            side,
            #[inline(always)]
            |index, sort| {
                let jumpers = self.jumpers(sort) & self.layers[index];
                forced |= sort.forced && self.layers[index].any();
                can_jump |= jumpers.any();
                for cell in (jumpers & among).cells() {
                    self.jump_on(index, Bits::only(cell), &Trail { cell, before: None }, visit);
                }
            },
        );
        if !(forced && can_jump) {
            self.steps(side, among, visit);
        }
    }

    #[inline(always)]
    pub fn make(&mut self, made: Move<WORDS>) {
        self.clear(made.vacated);
        self.fill(Bits::only(made.to.into()), Some(made.sort.into()));
    }

    #[inline(always)]
    pub(super) fn can_move(&self, side: Sorts) -> bool {
        let mut movers = Bits::NONE;
        self.each_sort(
            side,
            #[inline(always)]
            |index, sort| movers = movers | self.open_to(sort, |_| true) & self.layers[index],
        );
        movers.any()
    }

    /// Whether any piece of some sorts has a jump.
    pub(super) fn can_jump(&self, sorts: Sorts) -> bool {
        let mut found = false;
        self.each_sort(sorts, |index, sort| found |= (self.jumpers(sort) & self.layers[index]).any());
        found
    }

    /// The cells from which a step or jump is open, once the pieces in the cells `gone` have left.
    #[inline(always)]
    pub(super) fn open(&self, stride: &Stride, gone: Bits<WORDS>) -> Bits<WORDS> {
        let lands = (self.free() | gone).behind(&stride.to);
        match stride.over {
            Some(class) => lands & (self.pieces(class) - gone).shifted(-stride.to.by / 2),
            None => lands,
        }
    }

    #[inline(always)]
    pub(super) fn each_sort(&self, sorts: Sorts, mut visit: impl FnMut(usize, &'static Sort)) {
        B::each(
            self.rules().sorts,
            #[inline(always)]
            |index, sort| {
                if sorts.has(index) {
                    visit(index, sort);
                }
            },
        );
    }

    #[inline(always)]
    fn jumpers(&self, sort: &Sort) -> Bits<WORDS> {
        self.open_to(sort, |stride| stride.over.is_some())
    }

    #[inline(always)]
    fn open_to(&self, sort: &Sort, counts: impl Fn(&Stride) -> bool) -> Bits<WORDS> {
        let mut cells = Bits::NONE;
        B::each(
            sort.strides,
            #[inline(always)]
            |_, stride| {
                if counts(stride) {
                    cells = cells | self.open(stride, Bits::NONE);
                }
            },
        );
        cells
    }

    #[inline(always)]
    fn steps(&self, side: Sorts, among: Bits<WORDS>, visit: &mut impl FnMut(Move<WORDS>, &Trail)) {
        self.each_sort(
            side,
            #[inline(always)]
            |index, sort| {
                B::each(
                    sort.strides,
                    #[inline(always)]
                    |_, stride| {
                        if stride.over.is_some() {
                            return;
                        }
                        for from in (self.open(stride, Bits::NONE) & self.layers[index] & among).cells() {
                            let to = stride.landing(from);
                            let sort = sort.promoted_at::<WORDS>(to).unwrap_or(index);
                            let trail = Trail { cell: to, before: Some(&Trail { cell: from, before: None }) };
                            visit(Move { vacated: Bits::only(from), to: to as u16, sort: sort as u16 }, &trail);
                        }
                    },
                );
            },
        );
    }

    /// Follows every way in which a run can go on, and visits it where it ends.
    fn jump_on(&self, index: usize, gone: Bits<WORDS>, trail: &Trail, visit: &mut impl FnMut(Move<WORDS>, &Trail)) {
        let (from, mut ended) = (trail.cell, true);
        self.each_sort(
            Sorts(1 << index),
            #[inline(always)]
            |_, sort| {
                B::each(
                    sort.strides,
                    #[inline(always)]
                    |_, stride| {
                        let Some(jumped) = stride.jumped(from).filter(|_| self.open(stride, gone).has(from)) else {
                            return;
                        };
                        ended = false;
                        let (to, vacated) = (stride.landing(from), gone | Bits::only(jumped));
                        let trail = Trail { cell: to, before: Some(trail) };
                        match sort.promoted_at::<WORDS>(to) {
                            Some(sort) => visit(Move { vacated, to: to as u16, sort: sort as u16 }, &trail),
                            None => self.jump_on(index, vacated, &trail, visit),
                        }
                    },
                );
            },
        );
        if ended {
            visit(Move { vacated: gone, to: from as u16, sort: index as u16 }, trail);
        }
    }
}
