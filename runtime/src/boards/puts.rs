//! The half of the move generator that puts pieces: places, falling, trapping, boxes and lines.

use super::{Bits, Position, Rulebook};
use crate::data::{Reach, Sort, Sorts, WinningLine};

/// How many of a board's directions are not diagonal.
const STRAIGHT: usize = 4;

impl<B: Rulebook, const WORDS: usize> Position<B, WORDS> {
    /// The cells in which a side may put a piece.
    #[inline(always)]
    pub fn puts(&self, side: Sorts) -> Bits<WORDS> {
        let mut cells = Bits::NONE;
        self.each_sort(
            side,
            #[inline(always)]
            |_, sort| {
                if sort.is_kind {
                    cells = cells | self.room_for(sort);
                }
            },
        );
        cells
    }

    /// Puts the first of a side's kinds that may go in one of its [`puts`](Self::puts).
    #[inline(always)]
    pub fn put(&mut self, side: Sorts, cell: usize) {
        let mut done = false;
        B::each(
            self.rules().sorts,
            #[inline(always)]
            |index, sort| {
                let is_only_choice = sort.class == Sorts(1 << index);
                if done || !side.has(index) || !sort.is_kind || !(is_only_choice || self.room_for(sort).has(cell)) {
                    return;
                }
                done = true;
                let filled = Bits::only(cell) | self.trapped(sort, cell);
                if sort.on.is_some() || !sort.flanks.is_empty() {
                    self.clear(filled);
                }
                self.fill(filled, Some(index));
            },
        );
    }

    /// The cells in which a piece of one sort may be put.
    #[inline(always)]
    pub(super) fn room_for(&self, sort: &Sort) -> Bits<WORDS> {
        let mut cells = sort.on.map_or(self.free(), |places| self.pieces(places));
        if sort.falls {
            cells = cells & self.landings();
        }
        if sort.flanks.is_empty() {
            return cells;
        }
        let (own, mut ends) = (self.pieces(sort.class), Bits::NONE);
        self.each_flank(
            sort,
            #[inline(always)]
            |flanked, way| ends = ends | self.line_from(own, flanked, way).ahead(way),
        );
        cells & ends
    }

    /// The pieces that a put would trap.
    #[inline(always)]
    pub(super) fn trapped(&self, sort: &Sort, cell: usize) -> Bits<WORDS> {
        let (own, mut trapped) = (self.pieces(sort.class), Bits::NONE);
        self.each_flank(
            sort,
            #[inline(always)]
            |flanked, way| {
                let line = self.line_from(Bits::only(cell), flanked, way);
                trapped = trapped | if (line.ahead(way) & own).any() { line } else { Bits::NONE };
            },
        );
        trapped
    }

    /// The lowest untaken cell of each column.
    #[inline(always)]
    pub(super) fn landings(&self) -> Bits<WORDS> {
        let (columns, rows) = (self.rules().columns as i32, self.rules().rows as i32);
        let (mut above_free, mut span) = (self.free().shifted(-columns), 1);
        while span < rows - 1 {
            above_free = above_free | above_free.shifted(-columns * span);
            span *= 2;
        }
        self.free() - above_free
    }

    /// The boxes beside a cell that are shut in on all four sides.
    #[inline(always)]
    pub(super) fn closed(&self, cell: usize, boxes: Sorts, places: Sorts) -> Bits<WORDS> {
        let walls = self.taken - self.pieces(places);
        let near = self.beside(Bits::only(cell)) & self.pieces(boxes);
        self.straight_ways().iter().fold(near, |boxes, way| boxes & walls.behind(way))
    }

    /// The cells that lie beside no box that has a wall.
    #[inline(always)]
    pub(super) fn quiet(&self, boxes: Sorts, places: Sorts) -> Bits<WORDS> {
        let begun = self.pieces(boxes) & self.beside(self.taken - self.pieces(places));
        self.all_cells() - self.beside(begun)
    }

    /// Whether a side has a winning line through a cell.
    #[inline(always)]
    pub fn has_line_through(&self, side: Sorts, cell: usize) -> bool {
        let (own, mut found) = (self.pieces(side), false);
        self.each_line(
            #[inline(always)]
            |line, way| {
                if line.class.is_none_or(|class| class.meets(side)) {
                    let starts = stretches(own, line, way);
                    found |= starts.any() && (0..line.length as i32).any(|n| starts.shifted(n * way.by).has(cell));
                }
            },
        );
        found
    }

    /// The sum of k² over the stretches that hold k of one side's pieces and none of the other's.
    #[inline(always)]
    pub(super) fn promise(&self, side: Sorts, other: Sorts) -> u32 {
        let (own, unblocked, mut sum) = (self.pieces(side), self.all_cells() - self.pieces(other), 0);
        self.each_line(
            #[inline(always)]
            |line, way| {
                // k² is how many ordered pairs the k pieces make, and those are counted for all stretches at once.
                let starts = stretches(unblocked, line, way);
                for first in (0..line.length as i32).take_while(|_| starts.any()) {
                    let with_first = starts & own.shifted(-first * way.by);
                    sum += with_first.count();
                    for second in 0..first {
                        sum += 2 * (with_first & own.shifted(-second * way.by)).count();
                    }
                }
            },
        );
        sum
    }

    #[inline(always)]
    pub(super) fn straight_ways(&self) -> &'static [Reach] {
        self.ways(true)
    }

    #[inline(always)]
    fn ways(&self, straight: bool) -> &'static [Reach] {
        let around = self.rules().around;
        if straight { &around[..STRAIGHT] } else { around }
    }

    #[inline(always)]
    fn beside(&self, cells: Bits<WORDS>) -> Bits<WORDS> {
        self.straight_ways().iter().fold(Bits::NONE, |beside, way| beside | cells.ahead(way))
    }

    /// The unbroken lines of the cells `through` that lead away from the cells `from`. Each round doubles the
    /// length that is found.
    #[inline(always)]
    fn line_from(&self, from: Bits<WORDS>, through: Bits<WORDS>, way: &Reach) -> Bits<WORDS> {
        let longest = self.rules().columns.max(self.rules().rows) as i32 - 2;
        // A line that ends at the board's edge traps nothing, and leaving such cells out stops any wrapping round.
        let mut through = through & Bits::of(way.from) & self.all_cells().ahead(way);
        let (mut line, mut span) = (from.shifted(way.by) & through, 1);
        while span < longest {
            line = line | line.shifted(way.by * span) & through;
            through = through & through.shifted(way.by * span);
            span *= 2;
        }
        line
    }

    #[inline(always)]
    fn each_flank(&self, sort: &Sort, mut visit: impl FnMut(Bits<WORDS>, &Reach)) {
        for flank in sort.flanks {
            let flanked = self.pieces(flank.class);
            B::each(
                self.rules().around,
                #[inline(always)]
                |index, way| {
                    if index < STRAIGHT || !flank.straight {
                        visit(flanked, way);
                    }
                },
            );
        }
    }

    /// Visits each line check with one direction of each pair of opposites.
    #[inline(always)]
    fn each_line(&self, mut visit: impl FnMut(&WinningLine, &Reach)) {
        B::each(
            self.rules().lines,
            #[inline(always)]
            |_, line| {
                B::each(
                    self.ways(line.straight),
                    #[inline(always)]
                    |index, way| {
                        if index % 2 == 0 {
                            visit(line, way);
                        }
                    },
                );
            },
        );
    }
}

/// The first cells of the stretches, as long as a line, that lie wholly within some cells.
#[inline(always)]
fn stretches<const WORDS: usize>(within: Bits<WORDS>, line: &WinningLine, way: &Reach) -> Bits<WORDS> {
    let (mut starts, mut length) = (within & within.behind(way), 2);
    // Stretches that overlap by a cell join into one, which cannot wrap round since neither of them does.
    while length < line.length as i32 {
        let more = (length - 1).min(line.length as i32 - length);
        starts = starts & starts.shifted(-more * way.by);
        length += more;
    }
    starts
}
