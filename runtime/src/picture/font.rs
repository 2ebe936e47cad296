//! Baked fonts: the one place that writes and reads `Font::glyphs`.
//!
//! The bytes are little-endian 16-bit fields, followed by pixels:
//!
//! | Part | Fields |
//! |---|---|
//! | header | line height; number of glyphs (2); number of kerned pairs (2) |
//! | each glyph, by character | character (2); where its pixels begin (2); advance, left, top, width, height |
//! | each kerned pair, in order | second character, first character, adjustment |
//! | pixels | each glyph's `bits` |

use crate::data::Font;

/// Only characters below this one are kerned. That covers Latin, Greek and Cyrillic, and bounds the number of pairs.
pub const KERNED_BELOW: char = '\u{530}';

const HEADER_BYTES: usize = 10;
const GLYPH_BYTES: usize = 18;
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

    let (mut glyphs, mut pairs, mut pixels) = (Vec::new(), Vec::new(), Vec::new());
    for &character in &characters {
        let Some(Glyph { advance, left, top, width, height, bits }) = typeface.glyph(character) else { continue };
        glyphs.extend([character as u32, pixels.len() as u32].into_iter().flat_map(u32::to_le_bytes));
        glyphs.extend([advance, left, top, width as i16, height as i16].into_iter().flat_map(i16::to_le_bytes));
        pixels.extend(&bits[..(usize::from(width) * usize::from(height)).div_ceil(8)]);
    }
    let kerned = &characters[..characters.partition_point(|&character| character < KERNED_BELOW)];
    for &first in kerned {
        for &second in kerned {
            let adjustment = typeface.kerning(first, second);
            if adjustment != 0 {
                pairs.extend(pair_key(first, second).to_le_bytes());
                pairs.extend(adjustment.to_le_bytes());
            }
        }
    }
    let counts = [glyphs.len() / GLYPH_BYTES, pairs.len() / PAIR_BYTES].map(|count| (count as u32).to_le_bytes());
    [&typeface.line_height().to_le_bytes(), counts.as_flattened(), &glyphs, &pairs, &pixels].concat()
}

impl Typeface for Font {
    fn glyph(&self, character: char) -> Option<Glyph<&[u8]>> {
        let tables = Tables::of(self)?;
        let record = find(tables.glyphs, character as u32)?;
        Some(Glyph {
            advance: short(record, 8),
            left: short(record, 10),
            top: short(record, 12),
            width: short(record, 14) as u16,
            height: short(record, 16) as u16,
            bits: tables.pixels.get(long(record, 4) as usize..)?,
        })
    }

    fn kerning(&self, first: char, second: char) -> i16 {
        let tables = Tables::of(self).filter(|_| first.max(second) < KERNED_BELOW);
        tables.and_then(|tables| find(tables.pairs, pair_key(first, second))).map_or(0, |record| short(record, 4))
    }

    fn line_height(&self) -> i16 {
        self.glyphs.0.first_chunk().map_or(0, |&bytes| i16::from_le_bytes(bytes))
    }
}

struct Tables {
    glyphs: &'static [[u8; GLYPH_BYTES]],
    pairs: &'static [[u8; PAIR_BYTES]],
    pixels: &'static [u8],
}

impl Tables {
    fn of(font: &Font) -> Option<Self> {
        let (header, rest) = font.glyphs.0.split_at_checked(HEADER_BYTES)?;
        let (glyphs, rest) = rest.split_at_checked(long(header, 2) as usize * GLYPH_BYTES)?;
        let (pairs, pixels) = rest.split_at_checked(long(header, 6) as usize * PAIR_BYTES)?;
        Some(Self { glyphs: glyphs.as_chunks().0, pairs: pairs.as_chunks().0, pixels })
    }
}

fn pair_key(first: char, second: char) -> u32 {
    (first as u32) << 16 | second as u32
}

/// The record that begins with this key.
fn find<const BYTES: usize>(records: &[[u8; BYTES]], key: u32) -> Option<&[u8]> {
    records.binary_search_by_key(&key, |record| long(record, 0)).ok().map(|index| &records[index][..])
}

fn short(bytes: &[u8], at: usize) -> i16 {
    i16::from_le_bytes([bytes[at], bytes[at + 1]])
}

fn long(bytes: &[u8], at: usize) -> u32 {
    u32::from_le_bytes([bytes[at], bytes[at + 1], bytes[at + 2], bytes[at + 3]])
}
