//! Baked fonts: the one place that writes and reads `Font::glyphs`.
//!
//! The bytes are little-endian 16-bit fields, followed by pixels:
//!
//! | Part | Fields |
//! |---|---|
//! | header | line height; number of glyphs (2); number of kerned pairs (2) |
//! | each ASCII character | in one byte, how many glyphs come before its own |
//! | each glyph, by character | character (2); where its pixels begin (2); advance, left, top, width, height; how many kerned pairs come before those that it begins (2), and how many those are |
//! | each kerned pair, in order | second character (2), adjustment |
//! | pixels | each glyph's `bits` |

use crate::data::Font;

/// Only characters below this one are kerned. That covers Latin, Greek and Cyrillic, and bounds the number of pairs.
pub const KERNED_BELOW: char = '\u{530}';

const HEADER_BYTES: usize = 10;
const ASCII: usize = 128;
const GLYPH_BYTES: usize = 24;
const PAIR_BYTES: usize = 6;

/// One character at one size, in whole pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Glyph<Bits> {
    pub advance: i16,
    /// From the pen, which is on the baseline, to the top left of the pixels.
    pub left: i16,
    pub top: i16,
    pub width: u16,
    pub height: u16,
    /// One for each pixel in reading order, lowest bit first, with no padding between rows.
    pub bits: Bits,
}

/// What laying out a text needs. The generator also implements it, for a font that it has not finished baking.
pub trait Typeface {
    fn glyph(&self, character: char) -> Option<Glyph<&[u8]>>;
    fn kerning(&self, first: char, second: char) -> i16;
    fn line_height(&self) -> i16;
}

/// The bytes for `Font::glyphs`, holding the typeface's glyphs for these characters.
pub fn pack_font(typeface: &impl Typeface, characters: impl IntoIterator<Item = char>) -> Vec<u8> {
    let mut characters = Vec::from_iter(characters);
    characters.sort_unstable();
    characters.dedup();

    characters.retain(|&character| typeface.glyph(character).is_some());
    let places = (0..ASCII).map(|code| characters.partition_point(|&character| (character as usize) < code) as u8);
    let kerned = &characters[..characters.partition_point(|&character| character < KERNED_BELOW)];

    let (mut glyphs, mut pairs, mut pixels) = (Vec::new(), Vec::new(), Vec::new());
    for &character in &characters {
        let Some(Glyph { advance, left, top, width, height, bits }) = typeface.glyph(character) else { continue };
        glyphs.extend([character as u32, pixels.len() as u32].into_iter().flat_map(u32::to_le_bytes));
        glyphs.extend([advance, left, top, width as i16, height as i16].into_iter().flat_map(i16::to_le_bytes));
        pixels.extend(&bits[..(usize::from(width) * usize::from(height)).div_ceil(8)]);

        let pairs_before = pairs.len() / PAIR_BYTES;
        for &second in kerned.iter().filter(|_| character < KERNED_BELOW) {
            let adjustment = typeface.kerning(character, second);
            if adjustment != 0 {
                pairs.extend((second as u32).to_le_bytes());
                pairs.extend(adjustment.to_le_bytes());
            }
        }
        glyphs.extend((pairs_before as u32).to_le_bytes());
        glyphs.extend(((pairs.len() / PAIR_BYTES - pairs_before) as u16).to_le_bytes());
    }
    let counts = [glyphs.len() / GLYPH_BYTES, pairs.len() / PAIR_BYTES].map(|count| (count as u32).to_le_bytes());
    let header = [&typeface.line_height().to_le_bytes(), counts.as_flattened()].concat();
    [header, places.collect(), glyphs, pairs, pixels].concat()
}

impl Typeface for Font {
    #[inline]
    fn glyph(&self, character: char) -> Option<Glyph<&[u8]>> {
        let tables = Tables::of(self)?;
        let record = tables.glyph(character)?;
        Some(Glyph {
            advance: short(record, 8),
            left: short(record, 10),
            top: short(record, 12),
            width: short(record, 14) as u16,
            height: short(record, 16) as u16,
            bits: tables.pixels.get(long(record, 4) as usize..)?,
        })
    }

    #[inline]
    fn kerning(&self, first: char, second: char) -> i16 {
        Tables::of(self).and_then(|tables| tables.pair(first, second)).map_or(0, |record| short(record, 4))
    }

    fn line_height(&self) -> i16 {
        self.glyphs.0.first_chunk().map_or(0, |&bytes| i16::from_le_bytes(bytes))
    }
}

struct Tables {
    places: &'static [u8; ASCII],
    glyphs: &'static [[u8; GLYPH_BYTES]],
    pairs: &'static [[u8; PAIR_BYTES]],
    pixels: &'static [u8],
}

impl Tables {
    #[inline]
    fn of(font: &Font) -> Option<Self> {
        let (header, rest) = font.glyphs.0.split_at_checked(HEADER_BYTES)?;
        let (places, rest) = rest.split_first_chunk()?;
        let (glyphs, rest) = rest.split_at_checked(long(header, 2) as usize * GLYPH_BYTES)?;
        let (pairs, pixels) = rest.split_at_checked(long(header, 6) as usize * PAIR_BYTES)?;
        Some(Self { places, glyphs: glyphs.as_chunks().0, pairs: pairs.as_chunks().0, pixels })
    }

    #[inline]
    fn glyph(&self, character: char) -> Option<&'static [u8; GLYPH_BYTES]> {
        match self.places.get(character as usize) {
            Some(&place) => self.glyphs.get(usize::from(place)).filter(|record| long(*record, 0) == character as u32),
            None => find(self.glyphs, character),
        }
    }

    #[inline]
    fn pair(&self, first: char, second: char) -> Option<&'static [u8; PAIR_BYTES]> {
        let record = self.glyph(first)?;
        find(self.pairs.get(long(record, 18) as usize..)?.get(..short(record, 22) as usize)?, second)
    }
}

/// The record that begins with this character.
#[inline]
fn find<const BYTES: usize>(records: &[[u8; BYTES]], character: char) -> Option<&[u8; BYTES]> {
    records.binary_search_by_key(&(character as u32), |record| long(record, 0)).ok().map(|index| &records[index])
}

#[inline]
fn short(bytes: &[u8], at: usize) -> i16 {
    i16::from_le_bytes([bytes[at], bytes[at + 1]])
}

#[inline]
fn long(bytes: &[u8], at: usize) -> u32 {
    u32::from_le_bytes([bytes[at], bytes[at + 1], bytes[at + 2], bytes[at + 3]])
}
