//! Works out which pictures show in each damaged area.

use std::ops::Range;

use super::damage::Damage;
use super::listing::Entry;
use crate::bits::places_in;
use crate::data::Color;
use crate::picture::{Area, Pictures};

/// A set of areas, one bit for each.
type Batch = u64;

/// How many stripes the window is cut into, each way.
const STRIPES: usize = 32;
/// Where areas overlap, a picture is painted in each. With this many more layers than the list has entries, it is
/// quicker to repaint the window.
const SPARE_LAYERS: usize = 1024;

/// A damaged area, which is a plain colour under some layers.
#[derive(Clone, Copy, Debug)]
pub struct Patch {
    /// The part of `whole` that is in the window. The ground and the layers hold for this part only.
    pub area: Area,
    pub whole: Area,
    pub ground: Color,
    lowest: Option<u32>,
}

#[derive(Clone, Copy, Debug)]
struct Layer {
    entry: u32,
    above: Option<u32>,
}

#[derive(Clone, Debug)]
pub struct Patches {
    window: Area,
    background: Color,
    patches: Vec<Patch>,
    layers: Vec<Layer>,
}

impl Patches {
    pub fn new(window: Area, background: Color) -> Self {
        Self { window, background, patches: Vec::new(), layers: Vec::new() }
    }

    /// Becomes the patches that mend the damage, which it widens to the whole window if that is less work.
    pub fn plan(&mut self, damage: &mut Damage, entries: &[Entry], pictures: &Pictures) {
        if damage.is_widespread() || self.try_plan(damage, entries, pictures).is_none() {
            damage.add_everything();
            self.try_plan(damage, entries, pictures).expect("one area has no more layers than entries");
        }
    }

    pub fn all(&self) -> &[Patch] {
        &self.patches
    }

    /// The entries that show in a patch, from the back to the front.
    pub fn layers<'a>(&'a self, patch: &Patch, entries: &'a [Entry]) -> impl Iterator<Item = &'a Entry> + Clone {
        let layer = |index: Option<u32>| index.map(|index| self.layers[index as usize]);
        std::iter::successors(layer(patch.lowest), move |below| layer(below.above))
            .map(|it| &entries[it.entry as usize])
    }

    fn try_plan(&mut self, damage: &Damage, entries: &[Entry], pictures: &Pictures) -> Option<()> {
        let Self { window, background, patches, layers } = self;
        layers.clear();
        patches.clear();
        patches.extend(damage.visible().zip(damage.areas()).map(|(area, &whole)| Patch {
            area,
            whole,
            ground: *background,
            lowest: None,
        }));
        for batch in patches.chunks_mut(Batch::BITS as usize) {
            let across = Stripes::new(*window, batch, Area::columns);
            let down = Stripes::new(*window, batch, Area::rows);
            // From the front, so that a patch can take an opaque box that covers it as its ground, and look no deeper.
            let mut open = Batch::MAX;
            for (index, entry) in entries.iter().enumerate().rev() {
                for bit in places_in(open & across.near(entry.area.columns()) & down.near(entry.area.rows())) {
                    let patch = &mut batch[bit as usize];
                    let shared = entry.area.intersection(patch.area);
                    if shared == patch.area
                        && let Some(color) = pictures.opaque_box(entry.look.sprite)
                    {
                        patch.ground = color;
                        open &= !(1 << bit);
                    } else if !shared.is_empty() {
                        if layers.len() > entries.len() + SPARE_LAYERS {
                            return None;
                        }
                        let above = patch.lowest.replace(layers.len() as u32);
                        layers.push(Layer { entry: index as u32, above });
                    }
                }
            }
        }
        Some(())
    }
}

/// Tells which of a batch of patches may overlap a span of one axis, in the same time for any span.
struct Stripes {
    /// The width of a stripe is this power of two.
    exponent: u32,
    /// The patches that begin in each stripe or before it.
    begun: [Batch; STRIPES],
    /// The patches that end in each stripe or after it.
    unended: [Batch; STRIPES],
}

impl Stripes {
    fn new(window: Area, batch: &[Patch], span_of: fn(Area) -> Range<i32>) -> Self {
        let exponent = span_of(window).len().div_ceil(STRIPES).next_power_of_two().ilog2();
        let mut stripes = Self { exponent, begun: [0; STRIPES], unended: [0; STRIPES] };
        for (bit, patch) in batch.iter().enumerate() {
            let span = span_of(patch.area);
            stripes.begun[stripes.of(span.start)] |= 1 << bit;
            stripes.unended[stripes.of(span.end)] |= 1 << bit;
        }
        for stripe in 1..STRIPES {
            stripes.begun[stripe] |= stripes.begun[stripe - 1];
            stripes.unended[STRIPES - 1 - stripe] |= stripes.unended[STRIPES - stripe];
        }
        stripes
    }

    #[inline]
    fn near(&self, span: Range<i32>) -> Batch {
        self.begun[self.of(span.end)] & self.unended[self.of(span.start)]
    }

    #[inline]
    fn of(&self, pixel: i32) -> usize {
        (pixel >> self.exponent).clamp(0, STRIPES as i32 - 1) as usize
    }
}
