//! A box for each object, laid out so that many are tested at once.

use std::hint::black_box;
use std::ops::{ControlFlow, Range};

use crate::bits::places_in;
use crate::data::ObjectId;
use crate::geometry::{Rect, Vec2, vec2};

pub(super) const LANES: usize = 16;
static LANE_BITS: [u32; LANES] = [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768];

#[derive(Clone, Default)]
pub(super) struct Areas {
    each: Vec<Rect>,
    blocks: Vec<Block>,
}

/// The areas of a run of objects again, side by side.
#[derive(Clone)]
struct Block {
    /// A box round every area that they have had since all were last nowhere. It spares looking at a wall from afar.
    all: Rect,
    /// A bit for each that is anywhere.
    present: u64,
    lanes: Lanes,
}

/// Some boxes: their left sides, then their tops, their right sides and their bottoms.
#[derive(Clone)]
#[repr(align(16))]
pub(super) struct Lanes([[f32; LANES]; 4]);

impl Lanes {
    pub const EMPTY: Self =
        Self([[f32::INFINITY; LANES], [f32::INFINITY; LANES], [f32::NEG_INFINITY; LANES], [f32::NEG_INFINITY; LANES]]);

    #[inline]
    pub fn set(&mut self, lane: usize, area: Rect) {
        for (side, at) in self.0.iter_mut().zip([area.min.x, area.min.y, area.max.x, area.max.y]) {
            side[lane] = at;
        }
    }

    /// The top left corner of one.
    #[inline]
    pub fn corner(&self, lane: usize) -> Vec2 {
        vec2(self.0[0][lane], self.0[1][lane])
    }

    /// A bit for each box that overlaps one.
    #[inline(always)]
    pub fn overlapping(&self, area: Rect) -> u64 {
        let [left, top, right, bottom] = &self.0;
        // Were the compiler to see these, it would treat some lanes specially and spoil the vector code.
        let lane_bits = black_box(&LANE_BITS);
        let mut bits = 0;
        for lane in 0..LANES {
            let across = (area.min.x < right[lane]) & (left[lane] < area.max.x);
            let down = (area.min.y < bottom[lane]) & (top[lane] < area.max.y);
            bits += lane_bits[lane] & u32::from(across & down).wrapping_neg();
        }
        bits.into()
    }
}

impl Areas {
    /// New objects are nowhere, and so must those beyond the number be.
    pub fn resize(&mut self, objects: usize) {
        self.each.resize(objects, Rect::NOWHERE);
        self.blocks.resize(objects.div_ceil(LANES), Block { all: Rect::NOWHERE, present: 0, lanes: Lanes::EMPTY });
    }

    #[inline]
    pub fn each(&self) -> &[Rect] {
        &self.each
    }

    #[inline]
    pub fn set(&mut self, object: ObjectId, area: Rect) {
        self.each[object.index()] = area;
        let block = &mut self.blocks[object.index() / LANES];
        let lane = object.index() % LANES;
        block.present = block.present & !(1 << lane) | u64::from(area.min.x != Rect::NOWHERE.min.x) << lane;
        block.all = if block.present == 0 { Rect::NOWHERE } else { block.all.union(area) };
        block.lanes.set(lane, area);
    }

    /// Visits the objects of a run whose areas overlap one.
    #[inline(always)]
    pub fn visit(
        &self,
        run: Range<u32>,
        area: Rect,
        mut meet: impl FnMut(ObjectId) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (first, end) = (run.start as usize / LANES, (run.end as usize).div_ceil(LANES));
        for (index, block) in (first..).zip(self.blocks.get(first..end).unwrap_or_default()) {
            if area.overlaps(block.all) {
                for lane in places_in(block.lanes.overlapping(area)) {
                    let other = (index * LANES) as u32 + lane as u32;
                    if run.contains(&other) {
                        meet(ObjectId(other))?;
                    }
                }
            }
        }
        ControlFlow::Continue(())
    }
}
