//! Font files, and the glyphs of one that a game needs at one size.

use std::borrow::Cow;
use std::collections::BTreeMap;

use ttf_parser::{Face, GlyphId};
use xgegen_runtime::data::{Format, Piece};
use xgegen_runtime::picture::{Glyph, KERNED_BELOW, Typeface, pack_font};

use super::glyph;

pub const DEFAULT_PATH: &str = "assets/tuffy.ttf";

/// Every character that a text with these pieces can come to show.
pub fn characters_of(pieces: &[Piece]) -> String {
    let mut characters = String::from(" ");
    for piece in pieces {
        match *piece {
            Piece::Words(words) => characters.push_str(words),
            Piece::Letter(letter) => characters.push(letter),
            Piece::Shown(shown) => match shown.format {
                Format::Number => characters.push_str("-.0123456789"),
                Format::Letter => characters.extend('A'..='Z'),
                Format::Choose(words) => characters.extend(words.iter().copied()),
            },
        }
    }
    characters
}

/// The terms that go with a built-in font's glyphs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Licence {
    pub font: &'static str,
    pub text: &'static str,
}

/// Bytes that are known to be a font.
pub struct FontFile {
    bytes: Cow<'static, [u8]>,
    licence: Option<Licence>,
}

impl FontFile {
    const TUFFY: Self = Self {
        bytes: Cow::Borrowed(include_bytes!("../../fonts/tuffy.ttf")),
        licence: Some(Licence { font: "Tuffy", text: include_str!("../../fonts/tuffy-licence.txt") }),
    };

    pub const FALLBACK: Self = Self {
        bytes: Cow::Borrowed(include_bytes!("../../fonts/pressstart2p.ttf")),
        licence: Some(Licence { font: "Press Start 2P", text: include_str!("../../fonts/pressstart2p-licence.txt") }),
    };

    pub fn built_in(path: &str) -> Option<Self> {
        match path {
            DEFAULT_PATH => Some(Self::TUFFY),
            "assets/pressstart2p.ttf" => Some(Self::FALLBACK),
            _ => None,
        }
    }

    pub fn of_game(path: &str, bytes: Vec<u8>) -> Result<Self, String> {
        Face::parse(&bytes, 0)
            .map_err(|error| format!("cannot read `{path}` as a TrueType or OpenType font: {error}"))?;
        Ok(Self { bytes: bytes.into(), licence: None })
    }

    /// Cheap: only the table of contents is read.
    pub fn face(&self) -> Face<'_> {
        Face::parse(&self.bytes, 0).expect("the font was checked when it was read")
    }

    pub fn licence(&self) -> Option<Licence> {
        self.licence
    }
}

/// A font that is still gaining glyphs.
#[derive(Default)]
pub struct SizedFont {
    line_height: i16,
    glyphs: BTreeMap<char, (GlyphId, Glyph<Vec<u8>>)>,
    kerning: BTreeMap<(char, char), i16>,
}

impl SizedFont {
    pub fn has(&self, character: char) -> bool {
        self.glyphs.contains_key(&character)
    }

    /// Bakes a character, as the face's mark for a missing one if need be, and tells how many bytes that took.
    pub fn add(&mut self, face: &Face, size: u32, character: char) -> usize {
        let pixels = |units: f32| (units * size as f32 / f32::from(face.units_per_em())).round() as i16;
        self.line_height =
            pixels(f32::from(face.ascender()) - f32::from(face.descender()) + f32::from(face.line_gap()));

        let shown = if character.is_whitespace() { ' ' } else { character };
        let id = face.glyph_index(shown).unwrap_or_default();
        let advance = pixels(face.glyph_hor_advance(id).unwrap_or(0).into());
        let glyph = Glyph { advance, ..glyph::rasterise(face, id, size, character.is_ascii_digit()) };
        let bytes = glyph.bits.len();
        self.glyphs.insert(character, (id, glyph));

        if let Some(table) = face.tables().kern.filter(|_| character < KERNED_BELOW) {
            for subtable in
                table.subtables.into_iter().filter(|subtable| subtable.horizontal && !subtable.has_cross_stream)
            {
                for (&other, &(other_id, _)) in self.glyphs.range(..KERNED_BELOW) {
                    for (pair, (first, second)) in
                        [((character, other), (id, other_id)), ((other, character), (other_id, id))]
                    {
                        if let Some(units) = subtable.glyphs_kerning(first, second) {
                            self.kerning.insert(pair, pixels(units.into()));
                        }
                    }
                }
            }
        }
        bytes
    }

    pub fn pack(&self) -> Vec<u8> {
        pack_font(self, self.glyphs.keys().copied())
    }
}

impl Typeface for SizedFont {
    fn glyph(&self, character: char) -> Option<Glyph<&[u8]>> {
        let (_, Glyph { advance, left, top, width, height, ref bits }) = *self.glyphs.get(&character)?;
        Some(Glyph { advance, left, top, width, height, bits })
    }

    fn kerning(&self, first: char, second: char) -> i16 {
        self.kerning.get(&(first, second)).copied().unwrap_or(0)
    }

    fn line_height(&self) -> i16 {
        self.line_height
    }
}
