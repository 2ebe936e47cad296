//! Short ways for tests to write sprites.

use super::{Glyph, Pictures, Typeface, pack_font};
use crate::data::*;

pub const RED: Color = Color(0xff00_00ff);
pub const GREEN: Color = Color(0x00ff_00ff);
pub const BLUE: Color = Color(0x0000_ffff);

/// With one font, a 2 by 1 image, and a palette that makes both `*` and `o` blue.
pub fn pictures(sprites: &[Sprite]) -> Pictures {
    let data = GameData {
        sprites: sprites.to_vec().leak(),
        fonts: vec![Font { glyphs: Blob(pack_font(&Hooks, " -.0123456789AV".chars()).leak()) }].leak(),
        images: &[Image { width: 2, height: 1, runs: Blob(&[1, 255, 0, 0, 255, 0, 255, 0, 1]) }],
        palettes: &[Palette { inks: &[('*', BLUE), ('o', BLUE)] }],
        ..GameData::DEFAULT
    };
    Pictures::new(Box::leak(Box::new(data)), &[])
}

pub fn sprite(shape: Shape) -> Sprite {
    Sprite { shape, ..Sprite::DEFAULT }
}

pub fn turning(sprite: Sprite) -> Sprite {
    Sprite { turns: true, ..sprite }
}

pub fn rectangle(width: f32, height: f32, color: Color) -> Sprite {
    sprite(Shape::Rectangle(Rectangle { width: Known(width), height: Known(height), color }))
}

pub fn circle(radius: f32, color: Color) -> Sprite {
    sprite(Shape::Circle(Circle { radius: Known(radius), color }))
}

pub fn line(from: (f32, f32), to: (f32, f32), thickness: f32) -> Sprite {
    sprite(Shape::Lines(
        vec![Line { from: point(from), to: point(to), thickness: Known(thickness), color: RED }].leak(),
    ))
}

pub fn polygon(corners: &[(f32, f32)]) -> Sprite {
    let points = Vec::leak(corners.iter().copied().map(point).collect());
    sprite(Shape::Polygons(vec![Polygon { points, color: RED }].leak()))
}

/// `*` is red from a style, and `o` is the bitmap's own green.
pub fn bitmap(rows: &'static [&'static str], scale: f32) -> Sprite {
    sprite(Shape::Bitmap(Bitmap {
        rows,
        scale: Known(scale),
        inks: &[('*', RED), ('o', GREEN)],
        styled: &['*'],
        stamps: &[],
    }))
}

pub fn text(pieces: &[Piece]) -> Sprite {
    sprite(Shape::Text(Text { pieces: pieces.to_vec().leak(), font: FontId(0), color: RED }))
}

pub fn live(format: Format) -> Piece {
    Piece::Shown(Shown { reading: Reading::Own(Field::X), format })
}

fn point((x, y): (f32, f32)) -> Point {
    Point { x: Known(x), y: Known(y) }
}

/// Every glyph is `##` over `#.`, and takes three pixels. `AV` is kerned by one.
struct Hooks;

impl Typeface for Hooks {
    fn glyph(&self, character: char) -> Option<Glyph<&[u8]>> {
        let hook = Glyph { advance: 3, left: 1, top: -2, width: 2, height: 2, bits: &[0b0111][..] };
        Some(if character == ' ' { Glyph { advance: 3, ..Glyph::default() } } else { hook })
    }

    fn kerning(&self, first: char, second: char) -> i16 {
        -i16::from((first, second) == ('A', 'V'))
    }

    fn line_height(&self) -> i16 {
        4
    }
}
