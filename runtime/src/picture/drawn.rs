//! The draw list: all that the world tells the renderer.

use std::hash::{Hash, Hasher};

use super::{Mask, Stroke};
use crate::data::{PaletteId, SpriteId};
use crate::geometry::Vec2;

/// The most numbers, letters and choices that one text can work out during play.
pub const MOST_SHOWN: usize = 16;

/// How a picture is turned or mirrored. Only a sprite that `turns` heeds the degrees.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pose {
    /// Clockwise.
    pub degrees: u16,
    pub mirrored: bool,
}

/// One entry of the draw list.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Drawn<'a> {
    pub sprite: SpriteId,
    /// Where the picture's top left goes.
    pub position: Vec2,
    pub pose: Pose,
    pub palette: Option<PaletteId>,
    /// The pixels that holes have cleared.
    pub erased: Option<&'a Mask>,
    /// A tether's line, once it has one.
    pub stroke: Option<Stroke>,
    /// The present values of a text's `Piece::Shown` pieces, in order.
    pub values: [f32; MOST_SHOWN],
}

impl Drawn<'_> {
    pub fn hash_into(&self, hasher: &mut impl Hasher) {
        let bits = |point: Vec2| (point.x.to_bits(), point.y.to_bits());
        let Self { sprite, position, pose, palette, erased, stroke, values } = *self;
        let stroke = stroke.map(|stroke| (bits(stroke.from), bits(stroke.to), stroke.thickness.to_bits()));
        (sprite, bits(position), pose, palette, erased, stroke, values.map(f32::to_bits)).hash(hasher);
    }
}
