//! Sprites, and the fonts and images that were baked for them.

use super::{Field, FontId, ImageId, Known, Number, ObjectId, Point, Selection};

/// A colour as `0xRRGGBBAA`, not premultiplied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color(pub u32);

impl Color {
    pub const CLEAR: Self = Self(0);
    pub const BLACK: Self = Self(0x0000_00ff);
    pub const WHITE: Self = Self(0xffff_ffff);
}

/// Baked bytes, too many to spell out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blob(pub &'static [u8]);

plain_enum! {
    pub enum Shape {
        Circle(Circle),
        Rectangle(Rectangle),
        Lines(&'static [Line]),
        Polygons(&'static [Polygon]),
        Bitmap(Bitmap),
        /// An `<image>`, which touches as a box and never turns.
        Image(ImageId),
        /// An `<svg>`, which has solid pixels and turns.
        Drawing(ImageId),
        Text(Text),
        Tether(Tether),
    }

    /// One piece of a text. Those that are known while generating have become `Words` or `Letter`.
    pub enum Piece {
        Words(&'static str),
        /// A fixed `<letter>`, which takes no space between itself and another.
        Letter(char),
        Shown(Shown),
    }

    /// How a number appears in a text.
    pub enum Format {
        Number,
        Letter,
        Choose(&'static [&'static str]),
    }

    /// Where a text's number comes from.
    pub enum Reading {
        Fixed(Number),
        /// A number of the object that shows the text.
        Own(Field),
        Of((ObjectId, Field)),
        /// A number of whichever object the name means now.
        OfFirst((Selection, Field)),
    }
}

plain_struct! {
    pub struct Sprite {
        shape: Shape = Shape::Lines(&[]),
        /// Applied once, before any turning.
        flip: Option<Flip> = None,
        /// Whether it is drawn turned to its object's heading, in a square that holds every turn.
        turns: bool = false,
        /// The bitmap characters that touch. If there are none, every drawn pixel does.
        solid: &'static [char] = &[],
    }

    pub struct Circle {
        radius: Number = Known(0.0),
        color: Color = Color::WHITE,
    }

    pub struct Rectangle {
        width: Number = Known(0.0),
        height: Number = Known(0.0),
        color: Color = Color::WHITE,
    }

    pub struct Line {
        from: Point = Point::DEFAULT,
        to: Point = Point::DEFAULT,
        thickness: Number = Known(1.0),
        color: Color = Color::WHITE,
    }

    pub struct Polygon {
        points: &'static [Point] = &[],
        color: Color = Color::WHITE,
    }

    pub struct Bitmap {
        rows: &'static [&'static str] = &[],
        scale: Number = Known(1.0),
        /// The colour of each character but `.`; `*` has the plain colour.
        inks: &'static [(char, Color)] = &[],
        /// The characters whose colour came from a style, and so changes with the palette.
        styled: &'static [char] = &[],
        /// Drawn over its rows, in order.
        stamps: &'static [Stamp] = &[],
    }

    /// More rows for a bitmap, in its colours, which lets many bitmaps share their parts.
    pub struct Stamp {
        rows: &'static [&'static str] = &[],
        /// Its top left corner, in the bitmap's characters.
        x: i32 = 0,
        y: i32 = 0,
        /// How many characters each of its own covers each way.
        zoom: i32 = 1,
        /// By half a turn.
        turned: bool = false,
    }

    /// The colours of a style, by bitmap character.
    pub struct Palette {
        inks: &'static [(char, Color)] = &[],
    }

    pub struct Text {
        pieces: &'static [Piece] = &[],
        font: FontId = FontId(u32::MAX),
        color: Color = Color::WHITE,
    }

    pub struct Shown {
        reading: Reading = Reading::Fixed(Known(0.0)),
        format: Format = Format::Number,
    }

    /// A line between the middles of two objects.
    pub struct Tether {
        from: Selection = Selection::DEFAULT,
        to: Selection = Selection::DEFAULT,
        thickness: Number = Known(1.0),
        color: Color = Color::WHITE,
    }

    /// One typeface at one size, with the glyphs that the game's texts can show.
    pub struct Font {
        /// Metrics and pixels, in the layout that `picture/font.rs` documents.
        glyphs: Blob = Blob(&[]),
    }

    pub struct Image {
        width: u32 = 0,
        height: u32 = 0,
        /// Its pixels row by row, as [`Image::pack`] makes them.
runs: Blob = Blob(&[]),
    }
}

plain_words! {
    pub enum Flip {
        Horizontal = "horizontal",
        Vertical = "vertical",
    }
}

impl Shape {
    /// Whether it touches by its pixels and can turn.
    #[inline]
    pub fn has_pixels(&self) -> bool {
        match self {
            Self::Lines(_) | Self::Polygons(_) | Self::Bitmap(_) | Self::Drawing(_) => true,
            Self::Circle(_) | Self::Rectangle(_) | Self::Image(_) | Self::Text(_) | Self::Tether(_) => false,
        }
    }
}

/// Red, green, blue and alpha, not premultiplied.
type Rgba = [u8; 4];

/// A run's first byte is its length less one, plus this if one pixel follows that stands for them all.
const REPEATED: u8 = 128;

impl Image {
    /// Packs pixels into runs. Drawings are mostly flat colour, so this keeps a program many times smaller.
    pub fn pack(mut pixels: &[Rgba]) -> Vec<u8> {
        let mut runs = Vec::new();
        while let Some(first) = pixels.first() {
            let ahead = &pixels[..pixels.len().min(REPEATED.into())];
            let alike = ahead.iter().take_while(|&pixel| pixel == first).count();
            let unlike = || ahead.windows(2).position(|pair| pair[0] == pair[1]).unwrap_or(ahead.len());
            let (length, flag, written) = if alike > 1 { (alike, REPEATED, 1) } else { (unlike(), 0, unlike()) };
            runs.push(flag + (length - 1) as u8);
            runs.extend(ahead[..written].as_flattened());
            pixels = &pixels[length..];
        }
        runs
    }

    pub fn pixels(&self) -> Vec<Rgba> {
        let (mut runs, mut pixels) = (self.runs.0, Vec::with_capacity((self.width * self.height) as usize));
        while let Some((&first, rest)) = runs.split_first() {
            let length = usize::from(first % REPEATED) + 1;
            let written = &rest.as_chunks().0[..if first < REPEATED { length } else { 1 }];
            pixels.extend(written.iter().cycle().take(length));
            runs = &rest[written.as_flattened().len()..];
        }
        pixels
    }
}

impl Text {
    pub(crate) fn shows_values(&self) -> bool {
        self.pieces.iter().any(|piece| matches!(piece, Piece::Shown(_)))
    }
}
