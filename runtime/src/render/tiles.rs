//! Keeps track of the parts of the window that must be repainted, as one bit for each small tile.

use std::ops::Range;

use crate::picture::Area;

/// Sizes are powers of two, given by their exponents.
const HEIGHT: u32 = 3;
const LEAST_WIDTH: u32 = 3;

/// One row of tiles, with the leftmost in the lowest bit.
type Row = u128;

#[derive(Clone, Debug)]
pub struct Tiles {
    window: Area,
    /// Enough for a row to span the window.
    width: u32,
    changed: Vec<Row>,
    /// The columns that have a change in any row.
    columns: Row,
}

impl Tiles {
    pub fn new(window: Area) -> Self {
        let width = window.width().div_ceil(Row::BITS).next_power_of_two().ilog2().max(LEAST_WIDTH);
        Self { window, width, changed: vec![0; tiles_of(window.rows(), HEIGHT).len()], columns: 0 }
    }

    pub fn clear(&mut self) {
        if std::mem::take(&mut self.columns) != 0 {
            self.changed.fill(0);
        }
    }

    pub fn change(&mut self, area: Area) {
        let area = area.intersection(self.window);
        if !area.is_empty() {
            let columns = self.columns_of(area);
            self.columns |= columns;
            self.changed[tiles_of(area.rows(), HEIGHT)].iter_mut().for_each(|row| *row |= columns);
        }
    }

    /// Visits the changed parts of an area, which do not overlap. Rows that are alike are taken together.
    #[inline]
    pub fn each_change_within(&self, area: Area, mut visit: impl FnMut(Area)) {
        let area = area.intersection(self.window);
        let columns = if area.is_empty() { 0 } else { self.columns_of(area) & self.columns };
        if columns == 0 {
            return;
        }
        let rows = tiles_of(area.rows(), HEIGHT);
        let mut top = (rows.start as i32) << HEIGHT;
        for band in self.changed[rows].chunk_by(|above, below| (above ^ below) & columns == 0) {
            let (mut rest, bottom) = (band[0] & columns, top + ((band.len() as i32) << HEIGHT));
            while rest != 0 {
                let first = rest.trailing_zeros();
                let end = first + (rest >> first).trailing_ones();
                rest &= Row::MAX.unbounded_shl(end);
                let (left, right) = ((first << self.width) as i32, (end << self.width) as i32);
                visit(area.intersection(Area { left, top, right, bottom }));
            }
            top = bottom;
        }
    }

    /// For an area that is inside the window and not empty.
    #[inline]
    fn columns_of(&self, area: Area) -> Row {
        let columns = tiles_of(area.columns(), self.width);
        Row::MAX >> (Row::BITS as usize - columns.len()) << columns.start
    }
}

/// The tiles that a run of the window's pixels reaches.
#[inline]
fn tiles_of(pixels: Range<i32>, size: u32) -> Range<usize> {
    (pixels.start as usize >> size)..(pixels.end as usize + (1 << size) - 1) >> size
}
