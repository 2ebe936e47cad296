//! The square in which a picture turns, and where each of its pixels comes from.

use super::{Mask, Stroke};
use crate::geometry::{Vec2, sine_and_cosine, vec2};

#[derive(Clone, Copy, Debug, Default)]
pub struct Square {
    pub side: f32,
    /// The point of the unturned drawing that it turns about.
    pub centre: Vec2,
}

impl Square {
    pub fn around_grid(size: Vec2) -> Self {
        let (width, height) = (f64::from(size.x), f64::from(size.y));
        Self { side: libm::ceil((width * width + height * height).sqrt()) as f32, centre: size / 2.0 }
    }

    pub fn around_lines(strokes: impl Iterator<Item = Stroke> + Clone) -> Self {
        let ends = strokes.clone().flat_map(|stroke| [stroke.from, stroke.to]);
        let corner = |pick: fn(Vec2, Vec2) -> Vec2| ends.clone().reduce(pick).unwrap_or_default();
        let centre = (corner(Vec2::min) + corner(Vec2::max)) / 2.0;
        let reach = ends.map(|end| (end - centre).length()).fold(0.0, f32::max);
        let half = libm::ceilf(reach) + strokes.map(|stroke| stroke.thickness).fold(0.0, f32::max);
        Self { side: 2.0 * half + 1.0, centre }
    }
}

/// A square at one angle.
#[derive(Clone, Copy)]
pub struct Turn {
    square: Square,
    sine: f32,
    cosine: f32,
}

impl Turn {
    pub fn new(square: Square, degrees: f32) -> Self {
        let (sine, cosine) = sine_and_cosine(degrees);
        Self { square, sine, cosine }
    }

    /// Where a line of the unturned drawing lies in the square.
    pub fn stroke(self, stroke: Stroke) -> Stroke {
        let half = Vec2::splat((self.square.side - 1.0) / 2.0);
        let place = |end: Vec2| half + rotate(end - self.square.centre, self.sine, self.cosine);
        Stroke { from: place(stroke.from), to: place(stroke.to), ..stroke }
    }

    /// The pixel of the unturned grid that this pixel of the square copies.
    #[inline]
    pub fn source(self, x: i32, y: i32) -> (i32, i32) {
        let offset = vec2(x as f32 + 0.5, y as f32 + 0.5) - Vec2::splat(self.square.side / 2.0);
        // The nudge keeps a centre that falls on a boundary from wavering between two pixels.
        let point = rotate(offset, -self.sine, self.cosine) + self.square.centre + Vec2::splat(0.0001);
        // Everything negative is outside, so the cast can stand in for a slower `floor`.
        let pixel = |value: f32| if value < 0.0 { -1 } else { value as i32 };
        (pixel(point.x), pixel(point.y))
    }

    #[inline]
    pub fn samples_solid(self, unturned: &Mask, x: i32, y: i32) -> bool {
        let (x, y) = self.source(x, y);
        unturned.get(x, y)
    }
}

#[inline]
fn rotate(point: Vec2, sine: f32, cosine: f32) -> Vec2 {
    point * cosine + point.perpendicular() * sine
}
