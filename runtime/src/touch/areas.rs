//! A box for each object, laid out so that many are tested at once.

use std::hint::black_box;
use std::ops::Range;

use crate::bits::places_in;
use crate::data::ObjectId;
use crate::geometry::Rect;

const BLOCK: usize = 16;
static LANE_BITS: [u32; BLOCK] = [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768];

#[derive(Clone, Default)]
pub(super) struct Areas {
    each: Vec<Rect>,
    blocks: Vec<Block>,
}

/// The areas of a run of objects again, side by side.
#[derive(Clone)]
#[repr(align(16))]
struct Block {
    /// A box round every area that they have had. It spares looking at a wall from afar.
    all: Rect,
    sides: [[f32; BLOCK]; 4],
}

impl Block {
    const EMPTY: Self = Self {
        all: Rect::NOWHERE,
        sides: [[f32::INFINITY; BLOCK], [f32::INFINITY; BLOCK], [f32::NEG_INFINITY; BLOCK], [f32::NEG_INFINITY; BLOCK]],
    };

    /// A bit for each area that overlaps one.
    #[inline(always)]
    fn overlapping(&self, area: Rect) -> u64 {
        let [left, top, right, bottom] = &self.sides;
        // Were the compiler to see these, it would treat some lanes specially and spoil the vector code.
        let lane_bits = black_box(&LANE_BITS);
        let mut bits = 0;
        for lane in 0..BLOCK {
            let across = (area.min.x < right[lane]) & (left[lane] < area.max.x);
            let down = (area.min.y < bottom[lane]) & (top[lane] < area.max.y);
            bits += lane_bits[lane] & u32::from(across & down).wrapping_neg();
        }
        bits.into()
    }
}

impl Areas {
    /// New objects are nowhere.
    pub fn resize(&mut self, objects: usize) {
        (objects..self.each.len()).for_each(|gone| self.set(ObjectId(gone as u32), Rect::NOWHERE));
        self.each.resize(objects, Rect::NOWHERE);
        self.blocks.resize(objects.div_ceil(BLOCK), Block::EMPTY);
    }

    #[inline]
    pub fn each(&self) -> &[Rect] {
        &self.each
    }

    #[inline]
    pub fn set(&mut self, object: ObjectId, area: Rect) {
        self.each[object.index()] = area;
        let block = &mut self.blocks[object.index() / BLOCK];
        block.all = block.all.union(area);
        for (side, at) in block.sides.iter_mut().zip([area.min.x, area.min.y, area.max.x, area.max.y]) {
            side[object.index() % BLOCK] = at;
        }
    }

    /// Visits the objects of a run whose areas overlap one.
    #[inline]
    pub fn visit(&self, run: Range<u32>, area: Rect, mut meet: impl FnMut(ObjectId)) {
        for index in run.start as usize / BLOCK..(run.end as usize).div_ceil(BLOCK) {
            let (block, first) = (&self.blocks[index], (index * BLOCK) as i32);
            if area.overlaps(block.all) {
                let found = places_in(block.overlapping(area)).map(|lane| (first + lane) as u32);
                found.filter(|other| run.contains(other)).for_each(|other| meet(ObjectId(other)));
            }
        }
    }
}
