//! Draws a draw list into pixels, in software, so that every window and every screenshot shows the same.
//!
//! A frame is compared with the last (`listing`) to find the areas that differ (`damage`). Each of those is a colour under
//! some pictures (`patches`), and is copied if it has been seen before (`stamps`), or else painted (`brush`).
//!
//! Invariant: the pixels depend only on the last list, although only what changed is repainted.

mod brush;
mod damage;
mod listing;
mod patches;
mod stamps;
#[cfg(test)]
mod tests;

use std::ops::Range;

use crate::data::{Color, SpriteId, Window};
use crate::geometry::Vec2;
use crate::picture::{Area, Drawn, Grid, Pictures, Stroke};
use damage::Damage;
use listing::Listing;
use patches::Patches;
use stamps::Stamps;

/// The window's pixels. It remembers what it drew, so a game with other pictures needs a new canvas.
///
/// ```
/// use xgegen_runtime::data::*;
/// use xgegen_runtime::picture::{Drawn, Pictures};
/// use xgegen_runtime::render::Canvas;
///
/// const DOT: Rectangle = Rectangle { width: Known(1.0), height: Known(1.0), color: Color(0xff8000ff) };
/// static GAME: GameData = GameData {
///     window: Window { width: 2, height: 1, ..Window::DEFAULT },
///     sprites: &[Sprite { shape: Shape::Rectangle(DOT), ..Sprite::DEFAULT }],
///     ..GameData::DEFAULT
/// };
///
/// let mut canvas = Canvas::new(&GAME.window);
/// canvas.draw(&Pictures::new(&GAME, &[]), [Drawn { position: vec2(1.0, 0.0), ..Drawn::default() }].into_iter());
/// assert_eq!(canvas.pixels(), [0, 0, 0, 255, 255, 128, 0, 255]);
/// ```
#[derive(Clone, Debug)]
pub struct Canvas {
    grid: Grid,
    background: Color,
    damage: Damage,
    /// What the grid shows, unless it must be painted whole.
    shown: Option<Listing>,
    stamps: Stamps,
    // The rest matters only during `draw`, and is kept so that a steady frame allocates nothing.
    spare: Listing,
    patches: Patches,
    scratch: Grid,
}

impl Canvas {
    pub fn new(window: &Window) -> Self {
        let mut background = Color::BLACK.pixel();
        brush::blend(&mut background, window.background.pixel());
        let background = Color(u32::from_be_bytes(background));
        let area = Area::sized(window.size());
        let mut grid = Grid::new(area);
        grid.fill(area, background);
        Self {
            grid,
            background,
            damage: Damage::new(area),
            shown: None,
            stamps: Stamps::default(),
            spare: Listing::default(),
            patches: Patches::new(area, background),
            scratch: Grid::default(),
        }
    }

    /// Shows these pictures, later over earlier, in place of what was there.
    pub fn draw<'a>(&mut self, pictures: &Pictures, list: impl Iterator<Item = Drawn<'a>>) {
        let Self { grid, damage, shown, stamps, spare, patches, scratch, .. } = self;
        damage.clear();
        let shown = shown.get_or_insert_with(|| {
            damage.add_everything();
            Listing::default()
        });
        spare.follow(shown, pictures, list, damage);
        std::mem::swap(shown, spare);
        patches.plan(damage, shown.entries(), pictures);
        for patch in patches.all() {
            let layers = patches.layers(patch, shown.entries());
            stamps.stamp_or(grid, patch, layers.clone(), |grid| {
                grid.fill(patch.area, patch.ground);
                for entry in layers {
                    let clip = entry.area.intersection(patch.area);
                    brush::paint(grid, pictures, &shown.drawn(entry), entry.area, clip, scratch);
                }
            });
        }
    }

    /// Gives the same pixels as [`draw`](Self::draw) by clearing and painting everything, as a reference for it.
    pub fn redraw<'a>(&mut self, pictures: &Pictures, list: impl Iterator<Item = Drawn<'a>>) {
        self.shown = None;
        self.damage.add_everything();
        self.grid.fill(self.grid.area(), self.background);
        list.for_each(|drawn| {
            let area = area_of(pictures, drawn.sprite, nearest_pixel(drawn.position), drawn.stroke, &drawn.values);
            let clip = area.intersection(self.grid.area());
            if !clip.is_empty() {
                brush::paint(&mut self.grid, pictures, &drawn, area, clip, &mut self.scratch);
            }
        });
    }

    pub fn width(&self) -> u32 {
        self.grid.area().width()
    }

    pub fn height(&self) -> u32 {
        self.grid.area().height()
    }

    /// Red, green, blue and alpha for each pixel, row by row from the top. Alpha is always 255.
    pub fn pixels(&self) -> &[u8] {
        self.grid.bytes()
    }

    /// The rows that the last `draw` may have changed: all of them the first time, and none if the frame is the same.
    pub fn changed_rows(&self) -> Range<u32> {
        let changed = self.damage.visible().reduce(Area::union);
        changed.map_or(0..0, |area| area.top as u32..area.bottom as u32)
    }
}

#[inline]
fn area_of(pictures: &Pictures, sprite: SpriteId, corner: (i32, i32), stroke: Option<Stroke>, values: &[f32]) -> Area {
    Area::sized(stroke.map_or_else(|| pictures.measure(sprite, values), Stroke::size)).moved(corner.0, corner.1)
}

/// Halves go down, which puts a picture on exactly the screen pixels that a pixel collision finds solid.
#[inline]
fn nearest_pixel(position: Vec2) -> (i32, i32) {
    let ceiling = |value: f32| (value as i32).saturating_add(((value as i32 as f32) < value).into());
    (ceiling(position.x - 0.5), ceiling(position.y - 0.5))
}
