//! The square in which a picture turns, and where each of its pixels comes from.

use super::{Mask, Stroke};
use crate::bits::{bits_between, bits_of, places_in};
use crate::geometry::{Vec2, sine_and_cosine, vec2};
use crate::math;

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
        (math::floor_of_small(point.x), math::floor_of_small(point.y))
    }

    /// The whole square. It skips the pixels of each row that lie beyond the unturned picture.
    pub fn sample_all(self, unturned: &Mask) -> Mask {
        let side = self.square.side as u32;
        Mask::from_runs(side, side, |columns, y| {
            let (mut sources, mut inside) = ([[0; 64]; 2], [false; 64]);
            let count = columns.len().next_multiple_of(8).min(64);
            for step in 0..count {
                let (x, y) = self.source(columns.start + step as i32, y);
                (sources[0][step], sources[1][step]) = (x, y);
                inside[step] = ((x as u32) < unturned.width()) & ((y as u32) < unturned.height());
            }
            let solid = |step: i32| unturned.get(sources[0][step as usize], sources[1][step as usize]);
            let wanted = bits_of(&inside[..count]) & bits_between(0, columns.len() as i32);
            places_in(wanted).fold(0, |bits, step| bits | u64::from(solid(step)) << step)
        })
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
