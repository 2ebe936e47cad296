//! Measures a text of words and numbers again and again, without laying out its words each time.

use std::fmt::{self, Write};

use super::text::{Figures, Pen, taken_by, write_text};
use super::{Area, Typeface};
use crate::data::{Format, Piece, Text};
use crate::geometry::Vec2;

/// A number meets the rest of its text only across a space, which is listed after the figures.
const SPACE: usize = Figures::ALL.len();

/// With no more bytes than this between two numbers, no width can overflow.
const LONGEST_WORDS: usize = 1000;

#[derive(Debug)]
pub(super) struct Ruler {
    /// What comes before the first number, and after each.
    between: Vec<Option<Run>>,
    figures: [Run; SPACE],
    kerning: [[i16; SPACE + 1]; SPACE + 1],
}

/// Some characters, laid out from the start of a line.
#[derive(Clone, Copy, Debug)]
struct Run {
    bounds: Area,
    advance: i32,
}

impl Ruler {
    /// There is none for a text of several lines or of great length, one with a live letter or word, or a font that lacks a figure.
    #[inline(never)]
    pub fn of(typeface: &impl Typeface, text: &Text) -> Option<Self> {
        let character = |place: usize| Figures::ALL.get(place).map_or(' ', |&figure| figure.into());
        let spells_words = |piece: &Piece| matches!(piece, Piece::Shown(shown) if shown.format != Format::Number);
        if text.pieces.iter().any(spells_words) || (0..=SPACE).any(|place| typeface.glyph(character(place)).is_none()) {
            return None;
        }
        let mut between = SplitAtNumbers(vec![String::new()]);
        write_text(&mut between, text.pieces, []).ok()?;
        if between.0.iter().any(|words| words.len() > LONGEST_WORDS || words.contains('\n')) {
            return None;
        }
        let mut ruler = Self {
            between: between.0.iter().map(|words| (!words.is_empty()).then(|| Run::of(typeface, words))).collect(),
            figures: [Run::EMPTY; SPACE],
            kerning: Default::default(),
        };
        for (place, run) in ruler.figures.iter_mut().enumerate() {
            *run = Run::of(typeface, character(place).encode_utf8(&mut [0; 4]));
        }
        for (pair, kerning) in ruler.kerning.as_flattened_mut().iter_mut().enumerate() {
            *kerning = typeface.kerning(character(pair / (SPACE + 1)), character(pair % (SPACE + 1)));
        }
        Some(ruler)
    }

    /// Gives up on a number that is too large for [`Figures`].
    #[inline]
    pub fn measure(&self, values: &[f32]) -> Option<Vec2> {
        let (mut whole, mut previous) = (Run::EMPTY, None::<usize>);
        let mut add = |run: &Run, end: usize| {
            let kerning = previous.replace(end).map_or(0, |previous| self.kerning[previous][end]);
            let x = whole.advance + i32::from(kerning);
            let bounds = Area { left: x + run.bounds.left, right: x + run.bounds.right, ..run.bounds };
            whole = Run { bounds: whole.bounds.union(bounds), advance: x + run.advance };
        };
        for (place, words) in self.between.iter().enumerate() {
            if let Some(number) = place.checked_sub(1) {
                let figures = Figures::of(values.get(number).copied().unwrap_or(0.0))?;
                figures.each().for_each(|figure| add(&self.figures[figure], figure));
            }
            words.iter().for_each(|words| add(words, SPACE));
        }
        Some(whole.bounds.or_nothing().size())
    }
}

impl Run {
    const EMPTY: Self = Self { bounds: Area::NOWHERE, advance: 0 };

    #[inline(never)]
    fn of(typeface: &impl Typeface, words: &str) -> Self {
        let mut bounds = Area::NOWHERE;
        let mut pen = Pen::new(typeface, |glyph, place| bounds = bounds.union(taken_by(glyph, place)));
        pen.write_str(words).expect("a pen never fails");
        Self { advance: pen.x, bounds }
    }
}

/// Takes a text whose numbers are all 0. Only a number's figures are written as characters that are digits.
struct SplitAtNumbers(Vec<String>);

impl Write for SplitAtNumbers {
    fn write_str(&mut self, words: &str) -> fmt::Result {
        self.0.last_mut().ok_or(fmt::Error)?.write_str(words)
    }

    fn write_char(&mut self, character: char) -> fmt::Result {
        if character != '0' {
            return self.write_str(character.encode_utf8(&mut [0; 4]));
        }
        self.0.push(String::new());
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::samples::live;
    use crate::picture::{Glyph, text};

    /// No two characters are alike, and every pair is kerned.
    struct Uneven;

    impl Typeface for Uneven {
        fn glyph(&self, character: char) -> Option<Glyph<&[u8]>> {
            let code = character as i16;
            let (width, height) = if character == ' ' { (0, 0) } else { (code as u16 % 7 + 1, code as u16 % 5 + 1) };
            Some(Glyph { advance: code % 11, left: code % 4 - 2, top: -(code % 6), width, height, bits: &[] })
        }

        fn kerning(&self, first: char, second: char) -> i16 {
            (3 * first as i16 + second as i16) % 5 - 2
        }

        fn line_height(&self) -> i16 {
            9
        }
    }

    #[test]
    fn agrees_with_laying_out_every_glyph() {
        let choices = [live(Format::Number), Piece::Words("P0 x"), Piece::Words(""), Piece::Letter('Q')];
        for pick in 0..4_usize.pow(4) {
            for count in 1..=4 {
                let pieces = Vec::from_iter((0..count).map(|place| choices[pick >> (2 * place) & 3])).leak();
                let text = Text { pieces, ..Text::DEFAULT };
                let ruler = Ruler::of(&Uneven, &text).unwrap();
                for values in [[0.0, 1.0, 2.0, 3.0], [-45.0, 6.789, -0.001, 987_654_300.0]] {
                    let laid_out = text::measure(&Uneven, &text, values.into_iter());
                    assert_eq!(ruler.measure(&values), Some(laid_out), "{pieces:?} {values:?}");
                }
            }
        }
    }

    #[test]
    fn leaves_alone_what_it_cannot_measure() {
        let ruler = |pieces: Vec<Piece>| Ruler::of(&Uneven, &Text { pieces: pieces.leak(), ..Text::DEFAULT });
        assert!(ruler(vec![Piece::Words("A\nB"), live(Format::Number)]).is_none());
        assert!(ruler(vec![live(Format::Letter)]).is_none());
        assert_eq!(ruler(vec![live(Format::Number)]).unwrap().measure(&[1e9]), None);
    }
}
