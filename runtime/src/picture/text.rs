//! Spells a text's pieces and lays out their glyphs, without allocating.
//!
//! A text's box fits its glyphs. Spaces count toward its width, even at either end, but not toward its height.

use std::fmt::{self, Write};

use super::figure::held;
use super::{Area, Glyph, Grid, Typeface};
use crate::data::{Format, Piece, Reading, Shown, Text};
use crate::geometry::Vec2;

/// Spells the pieces, taking the next value for each `Piece::Shown`, or 0 when they run out. Words are written as
/// strings, and a number's figures one character at a time.
pub fn write_text(out: &mut impl Write, pieces: &[Piece], values: impl IntoIterator<Item = f32>) -> fmt::Result {
    let is_letter =
        |piece: &Piece| matches!(piece, Piece::Letter(_) | Piece::Shown(Shown { format: Format::Letter, .. }));
    let mut values = values.into_iter();
    for (index, piece) in pieces.iter().enumerate() {
        if index > 0 && !(is_letter(piece) && is_letter(&pieces[index - 1])) {
            out.write_char(' ')?;
        }
        match *piece {
            Piece::Words(words) => out.write_str(words)?,
            Piece::Letter(letter) => out.write_char(letter)?,
            Piece::Shown(shown) => write_shown(out, shown.format, values.next().unwrap_or(0.0))?,
        }
    }
    Ok(())
}

/// Spells one `<number>`, `<letter>` or `<choose>`.
///
/// ```
/// use xgegen_runtime::{data::Format, picture::write_shown};
///
/// let mut words = String::new();
/// write_shown(&mut words, Format::Number, 2.5).unwrap();
/// assert_eq!(words, "2.500000");
/// ```
pub fn write_shown(out: &mut impl Write, format: Format, value: f32) -> fmt::Result {
    let whole = || libm::floorf(value);
    match format {
        Format::Number => match Figures::of(value) {
            Some(figures) => figures.each().try_for_each(|figure| out.write_char(Figures::ALL[figure].into())),
            None => write!(out, "{value:.0}"),
        },
        Format::Letter => out.write_char(char::from(b'A' + (libm::fmodf(whole(), 26.0) as i8).rem_euclid(26) as u8)),
        Format::Choose(words) => {
            let chosen = words.get(held(whole(), 0.0, words.len() as f32 - 1.0) as usize);
            out.write_str(chosen.unwrap_or(&""))
        }
    }
}

/// A number that is small enough to be spelled quickly.
pub(super) struct Figures {
    /// Places in [`Self::ALL`], from the last figure to the first.
    backward: [u8; 16],
    count: usize,
}

impl Figures {
    pub const ALL: [u8; 12] = *b"0123456789.-";
    const POINT: u8 = 10;
    const MINUS: u8 = 11;

    /// As `{:.0}` or `{:.6}` would spell it, but with no negative zero.
    #[inline]
    pub fn of(value: f32) -> Option<Self> {
        // The product is exact, and the sum rounds it to a whole number, ties to even.
        const SHIFTER: f64 = (1_u64 << 52) as f64;
        let size = Some(value.abs()).filter(|&size| size < 1e9)?;
        let (places, scale) = if size as i32 as f32 == size { (0, 1.0) } else { (6, 1e6) };
        let mut rest = (f64::from(size) * scale + SHIFTER).to_bits() - SHIFTER.to_bits();
        let mut figures = Self { backward: [0; 16], count: 0 };
        while rest > 0 || figures.count <= places + places.min(1) {
            figures.put_first((rest % 10) as u8);
            rest /= 10;
            if figures.count == places {
                figures.put_first(Self::POINT);
            }
        }
        if value < 0.0 {
            figures.put_first(Self::MINUS);
        }
        Some(figures)
    }

    #[inline]
    fn put_first(&mut self, figure: u8) {
        self.backward[self.count] = figure;
        self.count += 1;
    }

    /// The place of each in [`Self::ALL`].
    #[inline]
    pub fn each(&self) -> impl Iterator<Item = usize> {
        self.backward[..self.count].iter().rev().map(|&figure| figure.into())
    }
}

/// The size of a text before play, with every live number 0.
pub fn text_size(typeface: &impl Typeface, text: &Text, constants: &[f32]) -> Vec2 {
    let values = text.pieces.iter().filter_map(|piece| match piece {
        Piece::Words(_) | Piece::Letter(_) => None,
        Piece::Shown(shown) => Some(match shown.reading {
            Reading::Fixed(number) => number.resolve(constants),
            Reading::Own(_) | Reading::Of(_) | Reading::OfFirst(_) => 0.0,
        }),
    });
    measure(typeface, text, values)
}

pub fn measure(typeface: &impl Typeface, text: &Text, values: impl Iterator<Item = f32>) -> Vec2 {
    bounds(typeface, text, values).size()
}

/// Draws the text with the top left of its box at (0, 0).
pub fn paint(typeface: &impl Typeface, text: &Text, values: &[f32], grid: &mut Grid) {
    let bounds = bounds(typeface, text, values.iter().copied());
    lay_out(typeface, text, values.iter().copied(), |glyph, place| {
        let place = place.moved(-bounds.left, -bounds.top);
        let seen = place.intersection(grid.area());
        if seen.is_empty() || glyph.width == 0 {
            return;
        }
        for y in seen.rows() {
            let first = (y - place.top) as usize * usize::from(glyph.width) + (seen.left - place.left) as usize;
            for (bit, pixel) in (first..).zip(grid.run_mut(seen.columns(), y)) {
                if glyph.bits[bit / 8] >> (bit % 8) & 1 == 1 {
                    *pixel = text.color.pixel();
                }
            }
        }
    });
}

fn bounds(typeface: &impl Typeface, text: &Text, values: impl Iterator<Item = f32>) -> Area {
    let mut bounds = Area::NOWHERE;
    lay_out(typeface, text, values, |glyph, place| bounds = bounds.union(taken_by(glyph, place)));
    bounds.or_nothing()
}

/// What a glyph adds to the box of its text.
pub(super) fn taken_by(glyph: Glyph<&[u8]>, place: Area) -> Area {
    if glyph.width > 0 { place } else { Area { left: place.left, right: place.right, ..Area::NOWHERE } }
}

/// Visits each glyph with the area that it takes, measured from the start of the first baseline.
fn lay_out(
    typeface: &impl Typeface,
    text: &Text,
    values: impl Iterator<Item = f32>,
    visit: impl FnMut(Glyph<&[u8]>, Area),
) {
    write_text(&mut Pen::new(typeface, visit), text.pieces, values).expect("a pen never fails");
}

pub(super) struct Pen<'a, Face, Visit> {
    typeface: &'a Face,
    pub x: i32,
    y: i32,
    previous: Option<char>,
    visit: Visit,
}

impl<'a, Face, Visit: FnMut(Glyph<&[u8]>, Area)> Pen<'a, Face, Visit> {
    pub fn new(typeface: &'a Face, visit: Visit) -> Self {
        Self { typeface, x: 0, y: 0, previous: None, visit }
    }
}

impl<Face: Typeface, Visit: FnMut(Glyph<&[u8]>, Area)> Write for Pen<'_, Face, Visit> {
    fn write_str(&mut self, words: &str) -> fmt::Result {
        words.chars().try_for_each(|character| self.write_char(character))
    }

    fn write_char(&mut self, character: char) -> fmt::Result {
        if character == '\n' {
            (self.x, self.y, self.previous) = (0, self.y.saturating_add(self.typeface.line_height().into()), None);
        } else if let Some(glyph) = self.typeface.glyph(character) {
            let kerning = self.previous.replace(character).map_or(0, |first| self.typeface.kerning(first, character));
            self.x = self.x.saturating_add(kerning.into());
            let width = if glyph.width == 0 { glyph.advance.max(0).into() } else { i32::from(glyph.width) };
            let (left, top) = (glyph.left.into(), glyph.top.into());
            let place = Area { left, top, right: left + width, bottom: top + i32::from(glyph.height) };
            (self.visit)(glyph, place.moved(self.x, self.y));
            self.x = self.x.saturating_add(glyph.advance.into());
        }
        Ok(())
    }
}
