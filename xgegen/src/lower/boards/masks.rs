//! Works out the masks and shifts of a board of one size.

use xgegen_runtime::data::Reach;

#[derive(Clone, Copy)]
pub struct Size {
    pub columns: i32,
    pub rows: i32,
}

impl Size {
    /// The cells that pass a test of their column and row, counted from 0.
    pub fn mask(self, includes: impl Fn(i32, i32) -> bool) -> &'static [u64] {
        let cells = self.columns * self.rows;
        let mut words = vec![0; (cells as usize).div_ceil(64)];
        for cell in (0..cells).filter(|cell| includes(cell % self.columns, cell / self.columns)) {
            words[cell as usize / 64] |= 1 << (cell % 64);
        }
        words.leak()
    }

    pub fn reach(self, (across, down): (i32, i32)) -> Reach {
        let stays =
            |column, row| (0..self.columns).contains(&(column + across)) && (0..self.rows).contains(&(row + down));
        Reach { by: down * self.columns + across, from: self.mask(stays) }
    }
}
