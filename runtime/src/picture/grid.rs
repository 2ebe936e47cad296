//! Rectangles of coloured pixels.

use std::ops::Range;

use super::Mask;
use crate::bits::bits_between;
use crate::data::{Color, Flip, Image};
use crate::geometry::{Vec2, vec2};

/// Red, green, blue and alpha, not premultiplied.
pub type Pixel = [u8; 4];

pub const CLEAR: Pixel = [0; 4];

impl Color {
    #[inline]
    pub(crate) fn pixel(self) -> Pixel {
        self.0.to_be_bytes()
    }
}

/// Whole pixels from the left and top up to, but not including, the right and bottom.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Area {
    /// What a union begins with.
    pub const NOWHERE: Self = Self { left: i32::MAX, top: i32::MAX, right: i32::MIN, bottom: i32::MIN };

    /// Ends a union: along an axis on which it took in nothing, it lies at 0.
    pub fn or_nothing(self) -> Self {
        let span = |from: i32, to: i32| if from > to { (0, 0) } else { (from, to) };
        let ((left, right), (top, bottom)) = (span(self.left, self.right), span(self.top, self.bottom));
        Self { left, top, right, bottom }
    }

    pub fn size(self) -> Vec2 {
        vec2(self.width() as f32, self.height() as f32)
    }

    pub fn sized(size: Vec2) -> Self {
        Self { left: 0, top: 0, right: size.x as i32, bottom: size.y as i32 }
    }

    pub fn moved(self, x: i32, y: i32) -> Self {
        Self {
            left: self.left.saturating_add(x),
            top: self.top.saturating_add(y),
            right: self.right.saturating_add(x),
            bottom: self.bottom.saturating_add(y),
        }
    }

    /// Never inside out: areas that miss each other give one with no width or no height.
    pub fn intersection(self, other: Self) -> Self {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        Self { left, top, right: self.right.min(other.right).max(left), bottom: self.bottom.min(other.bottom).max(top) }
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub fn width(self) -> u32 {
        self.right.abs_diff(self.left)
    }

    pub fn height(self) -> u32 {
        self.bottom.abs_diff(self.top)
    }

    pub fn is_empty(self) -> bool {
        self.left == self.right || self.top == self.bottom
    }

    pub fn columns(self) -> Range<i32> {
        self.left..self.right
    }

    pub fn rows(self) -> Range<i32> {
        self.top..self.bottom
    }
}

/// The pixels of an area. Drawing outside it does nothing.
#[derive(Clone, Debug, Default)]
pub struct Grid {
    area: Area,
    pixels: Vec<Pixel>,
}

impl Grid {
    pub fn new(area: Area) -> Self {
        Self { area, pixels: vec![CLEAR; area.width() as usize * area.height() as usize] }
    }

    pub fn of_image(image: &Image) -> Self {
        let area = Area { left: 0, top: 0, right: image.width as i32, bottom: image.height as i32 };
        Self { area, pixels: image.pixels() }
    }

    /// Becomes a clear grid of another area, in the same memory.
    pub fn reset(&mut self, area: Area) {
        self.area = area;
        let pixels = &mut self.pixels;
        pixels.clear();
        pixels.resize(area.width() as usize * area.height() as usize, CLEAR);
    }

    pub fn area(&self) -> Area {
        self.area
    }

    pub fn bytes(&self) -> &[u8] {
        self.pixels.as_flattened()
    }

    #[inline]
    pub fn get(&self, x: i32, y: i32) -> Pixel {
        let inside = self.area.columns().contains(&x) && self.area.rows().contains(&y);
        if inside { self.pixels[self.index(x, y)] } else { CLEAR }
    }

    /// Part of a row, which must lie inside the grid.
    #[inline]
    pub fn run(&self, columns: Range<i32>, y: i32) -> &[Pixel] {
        &self.pixels[self.index(columns.start, y)..][..columns.len()]
    }

    #[inline]
    pub fn run_mut(&mut self, columns: Range<i32>, y: i32) -> &mut [Pixel] {
        let start = self.index(columns.start, y);
        &mut self.pixels[start..][..columns.len()]
    }

    pub fn fill(&mut self, area: Area, color: Color) {
        let area = area.intersection(self.area);
        if !area.is_empty() {
            area.rows().for_each(|y| self.run_mut(area.columns(), y).fill(color.pixel()));
        }
    }

    pub fn fill_with(&mut self, pixel_at: impl Fn(i32, i32) -> Pixel) {
        let area = self.area;
        for y in area.rows() {
            area.columns().zip(self.run_mut(area.columns(), y)).for_each(|(x, pixel)| *pixel = pixel_at(x, y));
        }
    }

    pub fn flipped(mut self, flip: Option<Flip>) -> Self {
        let Some(flip) = flip else { return self };
        if flip == Flip::Vertical {
            // This flips both ways, and reversing each row then undoes the horizontal one.
            self.pixels.reverse();
        }
        let area = self.area;
        area.rows().for_each(|y| self.run_mut(area.columns(), y).reverse());
        self
    }

    /// The pixels with any opacity at all.
    pub fn opaque_parts(&self) -> Mask {
        Mask::from_runs(self.area.width(), self.area.height(), |columns, y| {
            let run = self.run(columns, y);
            // Most runs are all clear or all opaque, which the processor finds out many pixels at a time.
            let opaque = run.iter().map(|&pixel| u32::from(u32::from_le_bytes(pixel) >> 24 > 0)).sum::<u32>();
            if opaque == 0 || opaque as usize == run.len() {
                return bits_between(0, opaque as i32);
            }
            run.iter().rfold(0, |bits, pixel| bits << 1 | u64::from(pixel[3] > 0))
        })
    }

    #[inline]
    fn index(&self, x: i32, y: i32) -> usize {
        (y - self.area.top) as usize * self.area.width() as usize + (x - self.area.left) as usize
    }
}
