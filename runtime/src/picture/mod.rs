//! Turns sprites into sizes, solid pixels and colours.
//!
//! Invariant: what is drawn and what a pixel collision tests come from the same code. Nothing is rasterised
//! until it is asked for, and nothing twice.

mod canvas;
mod drawn;
mod figure;
mod font;
mod grid;
mod mask;
mod ruler;
#[cfg(test)]
pub(crate) mod samples;
mod stroke;
mod swung;
#[cfg(test)]
mod tests;
mod text;
mod turn;

use std::sync::OnceLock;

pub use drawn::{Drawn, MOST_SHOWN, Pose};
pub use figure::LONGEST_PLAIN_SIDE;
pub use figure::{LONGEST_SIDE, sprite_size};
pub use font::{Glyph, KERNED_BELOW, Typeface, pack_font};
pub(crate) use grid::{Area, Grid, Pixel};
pub use mask::{Mask, Strip};
pub use stroke::Stroke;
pub use swung::Swung;
pub use text::{text_size, write_shown, write_text};

use crate::data::{Color, GameData, Line, PaletteId, Shape, Sprite, SpriteId};
use crate::geometry::Vec2;
use canvas::Canvas;
use ruler::Ruler;
use turn::{Square, Turn};

/// The pictures of one game. It never changes, so every clone of a world can share it.
///
/// ```
/// use xgegen_runtime::data::*;
/// use xgegen_runtime::picture::{Pictures, Pose};
///
/// const STEP: Bitmap =
///     Bitmap { rows: &["*.", "**"], scale: Known(4.0), inks: &[('*', Color::WHITE)], ..Bitmap::DEFAULT };
/// static GAME: GameData =
///     GameData { sprites: &[Sprite { shape: Shape::Bitmap(STEP), ..Sprite::DEFAULT }], ..GameData::DEFAULT };
///
/// let pictures = Pictures::new(&GAME, &[]);
/// assert_eq!(pictures.size(SpriteId(0)), vec2(8.0, 8.0));
/// let solid = pictures.solid(SpriteId(0), Pose::default()).unwrap();
/// assert!(solid.get(3, 3) && !solid.get(4, 3));
/// ```
#[derive(Debug)]
pub struct Pictures {
    data: &'static GameData,
    constants: Box<[f32]>,
    /// Apart from the rest, because play reads them often.
    sizes: Box<[Vec2]>,
    /// Made at once, since play must not allocate for a score.
    rulers: Box<[Option<Box<Ruler>>]>,
    caches: Box<[OnceLock<Box<Cache>>]>,
}

/// What has been made so far of one sprite.
#[derive(Debug, Default)]
struct Cache {
    square: Square,
    colors: OnceLock<Grid>,
    by_palette: Table<Grid>,
    drawn: OnceLock<Mask>,
    solid: OnceLock<Mask>,
    mirrored: OnceLock<Mask>,
    by_degree: Table<Mask>,
    halos: Table<Mask>,
    /// Its lines from the top down, and whether each is solid.
    strokes: OnceLock<Box<[(Stroke, bool)]>>,
}

/// Values that are each made on first use, in a list that is too.
#[derive(Debug, Default)]
struct Table<T>(OnceLock<Box<[OnceLock<T>]>>);

impl<T> Table<T> {
    fn get_or_init(&self, index: usize, count: usize, make: impl FnOnce() -> T) -> &T {
        self.0.get_or_init(|| (0..count).map(|_| OnceLock::new()).collect())[index].get_or_init(make)
    }
}

impl Pictures {
    pub fn new(data: &'static GameData, constants: &[f32]) -> Self {
        let ruler = |sprite: &Sprite| match &sprite.shape {
            Shape::Text(text) if text.shows_values() => Ruler::of(&data.fonts[text.font.index()], text).map(Box::new),
            _ => None,
        };
        Self {
            data,
            rulers: data.sprites.iter().map(ruler).collect(),
            constants: constants.into(),
            sizes: data.sprites.iter().map(|sprite| sprite_size(data.fonts, data.images, sprite, constants)).collect(),
            caches: data.sprites.iter().map(|_| OnceLock::new()).collect(),
        }
    }

    /// The sprite's box: its square if it turns, and for a text its size with every live number 0.
    #[inline]
    pub fn size(&self, sprite: SpriteId) -> Vec2 {
        self.sizes[sprite.index()]
    }

    /// The box of a text whose `Piece::Shown` pieces have these values. Any other sprite has its usual size.
    pub fn measure(&self, sprite: SpriteId, values: &[f32]) -> Vec2 {
        let ruled = self.rulers[sprite.index()].as_ref().and_then(|ruler| ruler.measure(values));
        ruled.unwrap_or_else(|| match &self.sprite(sprite).shape {
            Shape::Text(text) if text.shows_values() => {
                text::measure(&self.data.fonts[text.font.index()], text, values.iter().copied())
            }
            _ => self.size(sprite),
        })
    }

    /// The point of the unturned drawing that a pivot's arm is measured from.
    pub fn pivot_centre(&self, sprite: SpriteId) -> Vec2 {
        self.cache(sprite).square.centre
    }

    /// Every drawn pixel of the unturned picture, if it is made of pixels.
    pub fn drawn(&self, sprite: SpriteId) -> Option<&Mask> {
        let make = || figure::rasterise(self.data.images, self.sprite(sprite), &self.constants);
        self.sprite(sprite).shape.has_pixels().then(|| self.cache(sprite).drawn.get_or_init(make))
    }

    /// The pixels that touch, if the picture is made of pixels.
    pub fn solid(&self, id: SpriteId, pose: Pose) -> Option<&Mask> {
        let sprite = self.sprite(id);
        if !sprite.shape.has_pixels() {
            return None;
        }
        Some(if sprite.turns {
            let degrees = pose.degrees % 360;
            self.cache(id).by_degree.get_or_init(degrees.into(), 360, || self.turned_solid(id, degrees))
        } else if pose.mirrored {
            self.cache(id).mirrored.get_or_init(|| self.unturned_solid(id).mirrored())
        } else {
            self.unturned_solid(id)
        })
    }

    /// The colour of a sprite that fills its box with one, and hides all that is under it.
    pub(crate) fn opaque_box(&self, sprite: SpriteId) -> Option<Color> {
        let Shape::Rectangle(rectangle) = &self.sprite(sprite).shape else { return None };
        Some(rectangle.color).filter(|color| color.pixel()[3] == 255)
    }

    /// How the renderer is to paint the `area` of a picture. Turns and texts are too many to keep, so they are
    /// drawn afresh in `scratch`.
    pub(crate) fn paint<'a>(&'a self, drawn: &Drawn, area: Area, scratch: &'a mut Grid) -> Paint<'a> {
        let sprite = self.sprite(drawn.sprite);
        match &sprite.shape {
            Shape::Circle(circle) => Paint::Disc(figure::radius(circle, &self.constants), circle.color),
            Shape::Rectangle(rectangle) => Paint::Box(rectangle.color),
            Shape::Tether(tether) => Paint::Stroke(drawn.stroke, tether.color),
            Shape::Text(text) => {
                scratch.reset(area);
                text::paint(&self.data.fonts[text.font.index()], text, &drawn.values, scratch);
                Paint::Grid(scratch)
            }
            Shape::Lines(_) | Shape::Polygons(_) | Shape::Bitmap(_) | Shape::Drawing(_) if sprite.turns => {
                scratch.reset(area);
                self.paint_turned(drawn.sprite, drawn.pose.degrees, scratch);
                Paint::Grid(scratch)
            }
            Shape::Lines(_) | Shape::Polygons(_) | Shape::Bitmap(_) | Shape::Drawing(_) | Shape::Image(_) => {
                Paint::Grid(self.colors(drawn.sprite, drawn.palette))
            }
        }
    }

    fn sprite(&self, sprite: SpriteId) -> &'static Sprite {
        &self.data.sprites[sprite.index()]
    }

    fn cache(&self, id: SpriteId) -> &Cache {
        self.caches[id.index()].get_or_init(|| {
            let square = figure::square(self.data.fonts, self.data.images, self.sprite(id), &self.constants);
            Box::new(Cache { square, ..Cache::default() })
        })
    }

    fn colors(&self, id: SpriteId, palette: Option<PaletteId>) -> &Grid {
        let (sprite, cache, palettes) = (self.sprite(id), self.cache(id), self.data.palettes);
        match (&sprite.shape, palette) {
            (Shape::Bitmap(bitmap), Some(palette)) if !bitmap.styled.is_empty() => {
                cache.by_palette.get_or_init(palette.index(), palettes.len(), || {
                    let ink = |character| figure::ink(bitmap, palettes[palette.index()].inks, character);
                    figure::draw_bitmap::<Grid>(bitmap, &self.constants, ink).flipped(sprite.flip)
                })
            }
            _ => cache.colors.get_or_init(|| figure::rasterise(self.data.images, sprite, &self.constants)),
        }
    }

    fn unturned_solid(&self, id: SpriteId) -> &Mask {
        let sprite = self.sprite(id);
        self.cache(id).solid.get_or_init(|| match &sprite.shape {
            Shape::Bitmap(bitmap) if !sprite.solid.is_empty() => {
                let ink = |character| if sprite.solid.contains(&character) { Color::WHITE } else { Color::CLEAR };
                figure::draw_bitmap::<Mask>(bitmap, &self.constants, ink).flipped(sprite.flip)
            }
            _ => figure::rasterise(self.data.images, sprite, &self.constants),
        })
    }

    fn turned_solid(&self, id: SpriteId, degrees: u16) -> Mask {
        let square = self.cache(id).square;
        let area = Area::sized(Vec2::splat(square.side));
        let turn = Turn::new(square, degrees.into());
        if let Shape::Lines(lines) = self.sprite(id).shape {
            let mut mask = Mask::blank(area);
            self.draw_turned_lines(lines, turn, &mut mask);
            return mask;
        }
        turn.sample_all(self.unturned_solid(id))
    }

    fn draw_turned_lines(&self, lines: &[Line], turn: Turn, canvas: &mut impl Canvas) {
        figure::strokes(lines, &self.constants).for_each(|(stroke, color)| canvas.stroke(turn.stroke(stroke), color));
    }

    fn paint_turned(&self, id: SpriteId, degrees: u16, grid: &mut Grid) {
        let turn = Turn::new(self.cache(id).square, (degrees % 360).into());
        if let Shape::Lines(lines) = self.sprite(id).shape {
            self.draw_turned_lines(lines, turn, grid);
        } else {
            let unturned = self.colors(id, None);
            grid.fill_with(|x, y| {
                let (x, y) = turn.source(x, y);
                unturned.get(x, y)
            });
        }
    }
}

/// A picture in the form that is quickest to put on a canvas.
pub(crate) enum Paint<'a> {
    Box(Color),
    /// With its radius.
    Disc(f32, Color),
    Stroke(Option<Stroke>, Color),
    Grid(&'a Grid),
}
