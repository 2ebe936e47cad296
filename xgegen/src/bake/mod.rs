//! Turns the fonts, images and drawings that a game names into the bytes that it carries.
//!
//! Invariant: nothing is read outside the game's folder and the `assets` folder next to it. An error or a warning is
//! a plain message, which the caller gives a position.

mod assets;
mod color;
mod font;
mod glyph;
mod image;
mod pitch;
mod svg;
#[cfg(test)]
mod tests;

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use indexmap::IndexMap;
use xgegen_runtime::Vec2;
use xgegen_runtime::data::{Blob, Font, FontId, Image, ImageId, Shape, Sprite};
use xgegen_runtime::picture::{sprite_size, text_size};

use assets::Assets;
pub use color::{color_names, parse_color};
use font::{FontFile, SizedFont};
pub use font::{Licence, characters_of};
use image::Raster;
pub use pitch::parse_pitch;
use svg::Drawing;

/// The limit on a text's size, in pixels.
const LARGEST_TEXT_SIZE: u32 = 1024;

/// The limit on all of a game's images, drawings and glyphs together.
const MOST_BAKED_MEGABYTES: usize = 256;

/// Bakes each thing once, however often it is asked for.
pub struct Baker {
    assets: Assets,
    /// By the path as written.
    font_files: IndexMap<String, FontFile>,
    /// By font file and size.
    fonts: IndexMap<(usize, u32), SizedFont>,
    /// By path and hidden ids.
    drawings: IndexMap<(String, Vec<String>), Result<Drawing, String>>,
    images: Vec<Image>,
    image_ids: HashMap<Origin, Result<ImageId, String>>,
    baked_bytes: usize,
    warnings: Vec<String>,
}

#[derive(PartialEq, Eq, Hash)]
enum Origin {
    File(String),
    /// The numbers are the bits of floats.
    Drawing {
        drawing: usize,
        part: Option<[u32; 4]>,
        scale: u32,
    },
}

pub struct Baked {
    pub fonts: &'static [Font],
    pub images: &'static [Image],
    /// Of the built-in fonts that the game uses.
    pub licences: Vec<Licence>,
    /// Every file that was looked for, for whoever must notice an edit.
    pub files: Vec<PathBuf>,
}

impl Baker {
    pub fn new(game_file: &Path) -> Self {
        Self {
            assets: Assets::new(game_file),
            font_files: IndexMap::new(),
            fonts: IndexMap::new(),
            drawings: IndexMap::new(),
            images: Vec::new(),
            image_ids: HashMap::new(),
            baked_bytes: 0,
            warnings: Vec::new(),
        }
    }

    /// The font of a text, which from now on has these characters: see [`characters_of`].
    pub fn font(&mut self, path: Option<&str>, size: u32, characters: &str) -> Result<FontId, String> {
        if !(1..=LARGEST_TEXT_SIZE).contains(&size) {
            return Err(format!("a text's size must be from 1 to {LARGEST_TEXT_SIZE}, not {size}"));
        }
        let file = self.font_file(path.unwrap_or(font::DEFAULT_PATH))?;
        let entry = self.fonts.entry((file, size));
        let id = FontId(entry.index() as u32);
        let font = entry.or_default();
        let wanted: BTreeSet<char> = characters.chars().filter(|&character| !font.has(character)).collect();
        if wanted.is_empty() {
            return Ok(id);
        }

        let (path, file) = self.font_files.get_index(file).expect("the file was just found");
        let face = file.face();
        let mut lacking = Vec::new();
        for character in wanted {
            spend(&mut self.baked_bytes, font.add(&face, size, character))?;
            if face.glyph_index(character).is_none() && !character.is_whitespace() {
                lacking.push(format!("`{}`", character.escape_debug()));
            }
        }
        if !lacking.is_empty() {
            self.warnings.push(format!("the font `{path}` has no {}", lacking.join(", ")));
        }
        Ok(id)
    }

    /// A PNG or JPEG file.
    pub fn image(&mut self, path: &str) -> Result<ImageId, String> {
        self.intern(Origin::File(path.to_owned()), |baker| image::decode(path, &baker.assets.require(path)?))
    }

    /// An SVG file, or the `part` of it given as x, y, width and height, without the elements whose ids are in `hide`.
    pub fn svg(&mut self, path: &str, part: Option<[f32; 4]>, scale: f32, hide: &[&str]) -> Result<ImageId, String> {
        let entry = self.drawings.entry((path.to_owned(), hide.iter().map(|&id| id.to_owned()).collect()));
        let drawing = entry.index();
        entry.or_insert_with(|| Drawing::parse(path, &self.assets.require(path)?, hide, &mut self.warnings));
        let origin = Origin::Drawing { drawing, part: part.map(|part| part.map(f32::to_bits)), scale: scale.to_bits() };
        self.intern(origin, |baker| baker.drawings[drawing].as_ref()?.render(part, scale))
    }

    /// The box that the runtime will give a sprite whose font or image came from this baker.
    ///
    /// Every number that the size depends on must be `Known`.
    pub fn measure(&self, sprite: &Sprite) -> Vec2 {
        match &sprite.shape {
            Shape::Text(text) => text_size(&self.fonts[text.font.index()], text, &[]),
            _ => sprite_size(&[], &self.images, sprite, &[]),
        }
    }

    /// The warnings since this was last called.
    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    pub fn finish(self) -> Baked {
        let licences: BTreeSet<Licence> = self.font_files.values().filter_map(FontFile::licence).collect();
        Baked {
            fonts: Vec::leak(self.fonts.values().map(|font| Font { glyphs: Blob(font.pack().leak()) }).collect()),
            images: self.images.leak(),
            licences: licences.into_iter().collect(),
            files: self.assets.into_files_sought(),
        }
    }

    fn font_file(&mut self, path: &str) -> Result<usize, String> {
        if let Some(index) = self.font_files.get_index_of(path) {
            return Ok(index);
        }
        let file = match self.assets.read(path)? {
            Some(bytes) => FontFile::of_game(path, bytes)?,
            None => FontFile::built_in(path).unwrap_or_else(|| {
                self.warnings.push(format!("there is no font file `{path}`, so the built-in pixel font is used"));
                FontFile::FALLBACK
            }),
        };
        Ok(self.font_files.insert_full(path.to_owned(), file).0)
    }

    fn intern(
        &mut self,
        origin: Origin,
        bake: impl FnOnce(&mut Self) -> Result<Raster, String>,
    ) -> Result<ImageId, String> {
        if let Some(known) = self.image_ids.get(&origin) {
            return known.clone();
        }
        // Once over the limit, fail before doing the work.
        spend(&mut self.baked_bytes, 0)?;
        let result = bake(self).and_then(|Raster { width, height, pixels }| {
            spend(&mut self.baked_bytes, pixels.len())?;
            self.images.push(Image { width, height, runs: Blob(Image::pack(pixels.as_chunks().0).leak()) });
            Ok(ImageId(self.images.len() as u32 - 1))
        });
        self.image_ids.insert(origin, result.clone());
        result
    }
}

fn spend(baked_bytes: &mut usize, more: usize) -> Result<(), String> {
    *baked_bytes += more;
    if *baked_bytes > MOST_BAKED_MEGABYTES << 20 {
        return Err(format!("the game's images, drawings and glyphs take more than {MOST_BAKED_MEGABYTES} MB"));
    }
    Ok(())
}
