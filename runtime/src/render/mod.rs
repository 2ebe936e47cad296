//! Draws a draw list into pixels, in software, so that every window and every screenshot shows the same.
//!
//! Invariant: the pixels depend only on the last list, although only what changed is repainted.

mod brush;
mod listing;
#[cfg(test)]
mod tests;
mod tiles;

use std::ops::Range;

use crate::data::{Color, Window};
use crate::geometry::Vec2;
use crate::picture::{Area, Drawn, Grid, Pictures, Stroke};
use listing::Listing;
use tiles::Tiles;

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
    tiles: Tiles,
    /// What the grid shows, unless it must be painted whole.
    shown: Option<Listing>,
    // The rest matters only during `draw`, and is kept so that a steady frame allocates nothing.
    spare: Listing,
    scratch: Grid,
}

impl Canvas {
    pub fn new(window: &Window) -> Self {
        let mut background = Color::BLACK.pixel();
        brush::blend(&mut background, window.background.pixel());
        let background = Color(u32::from_be_bytes(background));
        let mut grid = Grid::new(Area::sized(window.size()));
        grid.fill(grid.area(), background);
        let tiles = Tiles::new(grid.area());
        Self { grid, background, tiles, shown: None, spare: Listing::default(), scratch: Grid::default() }
    }

    /// Shows these pictures, later over earlier, in place of what was there.
    pub fn draw<'a>(&mut self, pictures: &Pictures, list: impl Iterator<Item = Drawn<'a>>) {
        let Self { grid, background, tiles, shown, spare, scratch } = self;
        tiles.clear();
        let shown = shown.get_or_insert_with(|| {
            tiles.change(grid.area());
            Listing::default()
        });
        spare.follow(shown, pictures, list, tiles);
        std::mem::swap(shown, spare);
        tiles.each_change_within(grid.area(), |area| grid.fill(area, *background));
        shown.each_change(tiles, |drawn, area, clip| brush::paint(grid, pictures, drawn, area, clip, scratch));
    }

    /// Gives the same pixels as [`draw`](Self::draw) by clearing and painting everything, as a reference for it.
    pub fn redraw<'a>(&mut self, pictures: &Pictures, list: impl Iterator<Item = Drawn<'a>>) {
        self.shown = None;
        self.tiles.change(self.grid.area());
        self.grid.fill(self.grid.area(), self.background);
        for drawn in list {
            let area = area_of(pictures, &drawn);
            let clip = area.intersection(self.grid.area());
            if !clip.is_empty() {
                brush::paint(&mut self.grid, pictures, &drawn, area, clip, &mut self.scratch);
            }
        }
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
        let mut changed = None::<Area>;
        self.tiles.each_change_within(self.grid.area(), |area| changed = Some(changed.unwrap_or(area).union(area)));
        changed.map_or(0..0, |area| area.top as u32..area.bottom as u32)
    }
}

fn area_of(pictures: &Pictures, drawn: &Drawn) -> Area {
    let size = drawn.stroke.map_or_else(|| pictures.measure(drawn.sprite, &drawn.values), Stroke::size);
    let (left, top) = nearest_pixel(drawn.position);
    Area::sized(size).moved(left, top)
}

/// Halves go down, which puts a picture on exactly the screen pixels that a pixel collision finds solid.
#[inline]
fn nearest_pixel(position: Vec2) -> (i32, i32) {
    let ceiling = |value: f32| (value as i32).saturating_add(((value as i32 as f32) < value).into());
    (ceiling(position.x - 0.5), ceiling(position.y - 0.5))
}
