//! Keeps track of the areas of the window that must be repainted.

use crate::picture::Area;

/// The upkeep of an area takes about as long as repainting this many pixels.
const UPKEEP: u64 = 128;
/// Beyond this many pixels an area takes in no mere neighbours, so that it is likelier to recur and fit a stamp.
const LARGE: u64 = 8192;
/// How far an area may reach beyond the window.
const OVERHANG: i32 = 256;
/// With more areas than this, the whole window is as quick to repaint.
const MOST_AREAS: usize = 512;

/// Its areas may overlap. Each shows in the window, but may reach beyond it, so as to keep its shape at an edge.
#[derive(Clone, Debug)]
pub struct Damage {
    window: Area,
    areas: Vec<Area>,
}

impl Damage {
    pub fn new(window: Area) -> Self {
        Self { window, areas: Vec::new() }
    }

    pub fn clear(&mut self) {
        self.areas.clear();
    }

    #[inline]
    pub fn add(&mut self, area: Area) {
        if area.intersection(self.window).is_empty() {
            return;
        }
        let Area { right, bottom, .. } = self.window.moved(OVERHANG, OVERHANG);
        let area = area.intersection(Area { left: -OVERHANG, top: -OVERHANG, right, bottom });
        match self.areas.last_mut() {
            Some(last) if are_better_as_one(*last, area) => *last = last.union(area),
            _ => self.areas.push(area),
        }
    }

    pub fn add_everything(&mut self) {
        self.clear();
        self.add(self.window);
    }

    /// Whether repainting the areas one by one is likely to take longer than repainting the window.
    pub fn is_widespread(&self) -> bool {
        self.areas.len() > MOST_AREAS || self.visible().map(pixels).sum::<u64>() > pixels(self.window)
    }

    pub fn areas(&self) -> &[Area] {
        &self.areas
    }

    /// The part of each area that is in the window.
    pub fn visible(&self) -> impl Iterator<Item = Area> {
        self.areas.iter().map(|area| area.intersection(self.window))
    }
}

#[inline]
fn are_better_as_one(first: Area, second: Area) -> bool {
    let (both, first, second) = (pixels(first.union(second)), pixels(first), pixels(second));
    if both <= LARGE { both <= first + second + UPKEEP } else { both <= first + second - first.min(second) / 2 }
}

#[inline]
pub fn pixels(area: Area) -> u64 {
    u64::from(area.width()) * u64::from(area.height())
}
