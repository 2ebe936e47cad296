//! What a shape is rasterised on. The same code draws its colours on a grid and its solid pixels on a mask, so a
//! picture that is only touched costs one bit for each pixel.

use super::{Area, Grid, Mask, Stroke};
use crate::bits::bits_between;
use crate::data::{Color, Flip, Image};

pub trait Canvas {
    /// The area begins at (0, 0).
    fn blank(area: Area) -> Self;
    fn of_image(image: &Image) -> Self;
    fn area(&self) -> Area;
    /// Does nothing outside its area.
    fn fill(&mut self, area: Area, color: Color);
    fn flipped(self, flip: Option<Flip>) -> Self;

    fn stroke(&mut self, stroke: Stroke, color: Color) {
        stroke.trace_rows(self.area(), &mut |columns, y| {
            self.fill(Area { left: columns.start, top: y, right: columns.end, bottom: y + 1 }, color);
        });
    }
}

impl Canvas for Grid {
    fn blank(area: Area) -> Self {
        Self::new(area)
    }

    fn of_image(image: &Image) -> Self {
        Self::of_image(image)
    }

    fn area(&self) -> Area {
        self.area()
    }

    fn fill(&mut self, area: Area, color: Color) {
        self.fill(area, color);
    }

    fn flipped(self, flip: Option<Flip>) -> Self {
        self.flipped(flip)
    }
}

/// It holds the pixels with any opacity at all.
impl Canvas for Mask {
    fn blank(area: Area) -> Self {
        Self::new(area.width(), area.height())
    }

    fn of_image(image: &Image) -> Self {
        Grid::of_image(image).opaque_parts()
    }

    fn area(&self) -> Area {
        Area { left: 0, top: 0, right: self.width() as i32, bottom: self.height() as i32 }
    }

    fn fill(&mut self, area: Area, color: Color) {
        let area = area.intersection(self.area());
        for word in area.left >> 6..(area.right + 63) >> 6 {
            let bits = bits_between(area.left - 64 * word, area.right - 64 * word);
            for y in area.rows() {
                if color.pixel()[3] > 0 { self.add(word, y, bits) } else { self.remove(word, y, bits) }
            }
        }
    }

    fn flipped(self, flip: Option<Flip>) -> Self {
        let bottom = self.area().bottom;
        match flip {
            None => self,
            Some(Flip::Horizontal) => self.mirrored(),
            Some(Flip::Vertical) => Self::from_fn(self.width(), self.height(), |x, y| self.get(x, bottom - 1 - y)),
        }
    }
}
