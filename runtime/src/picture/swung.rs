//! A picture in mid-swing, at an angle that is not rounded.

use super::turn::Turn;
use super::{Mask, Pictures, Pose, Stroke, figure};
use crate::data::{Shape, SpriteId};
use crate::geometry::{Vec2, wrap_degrees};
use crate::math;

/// Says which points of a swinging picture's square are solid. It is slow, so ask only within the picture's halo.
pub struct Swung<'a> {
    size: Vec2,
    turn: Turn,
    source: Source<'a>,
}

enum Source<'a> {
    Lines(&'a [(Stroke, bool)]),
    Turned(&'a Mask),
    Unturned(&'a Mask),
}

impl Pictures {
    /// The sprite must be made of pixels.
    pub fn swung(&self, id: SpriteId, degrees: f32) -> Swung<'_> {
        let (sprite, cache) = (self.sprite(id), self.cache(id));
        let source = match sprite.shape {
            _ if !sprite.turns => Source::Unturned(self.unturned_solid(id)),
            Shape::Lines(lines) => Source::Lines(cache.strokes.get_or_init(|| {
                figure::strokes(lines, &self.constants)
                    .rev()
                    .map(|(stroke, color)| (stroke, color.pixel()[3] > 0))
                    .collect()
            })),
            _ => Source::Turned(self.unturned_solid(id)),
        };
        Swung { size: self.size(id), turn: Turn::new(cache.square, degrees), source }
    }

    /// The solid pixels at the whole degree that is nearest to an angle.
    pub(crate) fn nearest_solid(&self, id: SpriteId, degrees: f32) -> Option<&Mask> {
        self.solid(id, Pose { degrees: nearest_degree(degrees), mirrored: false })
    }

    /// How many pixels the true picture can lie outside that: half a degree at its rim, and the rounding of its
    /// ends and of its place.
    pub(crate) fn stray(&self, id: SpriteId) -> f32 {
        math::ceil(2.0 + 0.005 * self.size(id).length())
    }

    /// The pixels that can be solid at an angle, if the sprite is made of pixels.
    pub(crate) fn halo(&self, id: SpriteId, degrees: f32) -> Option<&Mask> {
        let make = || self.nearest_solid(id, degrees).expect("it has pixels").widened((self.stray(id) as i32).min(32));
        let halo = || self.cache(id).halos.get_or_init(nearest_degree(degrees).into(), 360, make);
        self.sprite(id).shape.has_pixels().then(halo)
    }
}

impl Swung<'_> {
    /// A quick test that fails only if no solid point lies in a circle. Only lines can tell.
    #[inline]
    pub(crate) fn may_reach(&self, centre: Vec2, radius: f32) -> bool {
        /// A point is solid if the centre of its pixel is.
        const HALF_A_PIXEL: f32 = 0.75;
        let Source::Lines(lines) = self.source else { return true };
        lines.iter().any(|&(stroke, _)| self.turn.stroke(stroke).comes_within(radius + HALF_A_PIXEL, centre))
    }

    #[inline]
    pub fn is_solid(&self, point: Vec2) -> bool {
        if !((0.0..self.size.x).contains(&point.x) && (0.0..self.size.y).contains(&point.y)) {
            return false;
        }
        let (x, y) = (point.x as i32, point.y as i32);
        match self.source {
            Source::Lines(lines) => {
                let topmost = lines.iter().find(|(stroke, _)| self.turn.stroke(*stroke).covers_unrounded(x, y));
                topmost.is_some_and(|&(_, solid)| solid)
            }
            Source::Turned(mask) => self.turn.samples_solid(mask, x, y),
            Source::Unturned(mask) => mask.get(x, y),
        }
    }
}

#[inline]
fn nearest_degree(degrees: f32) -> u16 {
    math::round(wrap_degrees(degrees)) as u16 % 360
}
