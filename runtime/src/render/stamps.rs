//! Keeps the pixels of patches that recur, so that they can be copied rather than painted.
//!
//! A picture that moves over a plain colour makes the same few patches wherever it goes, and so do its fellows.
//!
//! Invariant: a stamp is used only for a patch of the very same recipe. The digest merely finds it.

use std::hash::{Hash, Hasher};
use std::ops::Range;

use super::damage::pixels;
use super::listing::{Entry, Look};
use super::patches::Patch;
use crate::bits::mix;
use crate::data::Color;
use crate::picture::{Area, Grid, Pixel};

const SLOTS: usize = 1024;
/// When the stamps outgrow either of these, all are forgotten.
const MOST_PIXELS: usize = 1 << 18;
const MOST_LAYERS: usize = 1 << 12;
/// No stamp takes more than one of this many parts of either.
const PARTS: usize = 16;

#[derive(Clone, Debug, Default)]
pub struct Stamps {
    slots: Vec<Slot>,
    layers: Vec<Placed>,
    pixels: Vec<Pixel>,
    /// The layers of the patch in hand.
    wanted: Vec<Placed>,
}

/// A layer, with its corner measured from the patch's.
type Placed = (Look, i32, i32);

#[derive(Clone, Debug, Default)]
struct Slot {
    /// Of the latest recipe that came here. A stamp is made when that comes again, since many never do.
    digest: u64,
    stamp: Option<Stamp>,
}

#[derive(Clone, Debug)]
struct Stamp {
    base: Base,
    layers: Range<usize>,
    first_pixel: usize,
}

/// A patch's width, height and ground. With its layers, this is its recipe.
type Base = (u32, u32, Color);

impl Stamps {
    /// Gives the patch the pixels that `paint` would, and calls that only if there is no stamp of them.
    pub fn stamp_or<'a>(
        &mut self,
        grid: &mut Grid,
        patch: &Patch,
        layers: impl Iterator<Item = &'a Entry>,
        paint: impl FnOnce(&mut Grid),
    ) {
        let area = patch.whole;
        if self.want(area, layers).is_none() {
            return paint(grid);
        }
        let base = (area.width(), area.height(), patch.ground);
        let mut digest = Digest(0);
        (area.width(), area.height(), patch.ground.0, &self.wanted).hash(&mut digest);
        let index = (digest.0 >> 32) as usize % SLOTS;
        self.slots.resize_with(SLOTS, Slot::default);
        let slot = &mut self.slots[index];
        if let Some(stamp) = &slot.stamp
            && stamp.base == base
            && self.layers[stamp.layers.clone()] == self.wanted
        {
            return press(&self.pixels[stamp.first_pixel..], patch, grid);
        }
        paint(grid);
        if patch.area == area && std::mem::replace(&mut slot.digest, digest.0) == digest.0 {
            self.slots[index].stamp = Some(self.make(base, grid, area));
        }
    }

    /// Notes the layers of a patch, unless it is unfit for a stamp.
    fn want<'a>(&mut self, area: Area, layers: impl Iterator<Item = &'a Entry>) -> Option<()> {
        self.wanted.clear();
        for entry in layers {
            if entry.details.is_some() || self.wanted.len() == MOST_LAYERS / PARTS {
                return None;
            }
            self.wanted.push((entry.look, entry.area.left - area.left, entry.area.top - area.top));
        }
        (!self.wanted.is_empty() && pixels(area) <= (MOST_PIXELS / PARTS) as u64).then_some(())
    }

    fn make(&mut self, base: Base, grid: &Grid, area: Area) -> Stamp {
        if self.pixels.len() > MOST_PIXELS || self.layers.len() > MOST_LAYERS {
            self.slots.iter_mut().for_each(|slot| slot.stamp = None);
            self.layers.clear();
            self.pixels.clear();
        }
        let (first_layer, first_pixel) = (self.layers.len(), self.pixels.len());
        self.layers.extend_from_slice(&self.wanted);
        area.rows().for_each(|y| self.pixels.extend_from_slice(grid.run(area.columns(), y)));
        Stamp { base, layers: first_layer..self.layers.len(), first_pixel }
    }
}

/// Copies the part of a stamp that is in the window.
fn press(stamp: &[Pixel], &Patch { area, whole, .. }: &Patch, grid: &mut Grid) {
    let (part, stride) = (area.moved(-whole.left, -whole.top), whole.width() as usize);
    let mut start = part.top as usize * stride + part.left as usize;
    for y in area.rows() {
        grid.run_mut(area.columns(), y).copy_from_slice(&stamp[start..][..area.width() as usize]);
        start += stride;
    }
}

/// A hasher that is quick rather than strong.
struct Digest(u64);

impl Hasher for Digest {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        let word = bytes.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte));
        self.0 = mix(self.0, word);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
