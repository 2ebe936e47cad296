//! Draws a draw list into pixels, in software, so that every window and every screenshot shows the same.
//!
//! Invariant: the pixels depend only on the last list, although only what changed is repainted.

mod brush;
#[cfg(test)]
mod tests;
mod tiles;

use std::hash::Hasher;
use std::ops::Range;

use crate::data::{Color, Window};
use crate::geometry::vec2;
use crate::picture::{Area, Drawn, Grid, Mask, Pictures, Stroke};
use tiles::{Fingerprint, Tiles};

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
    // The rest matters only during `draw`, and is kept so that a steady frame allocates nothing.
    placed: Vec<Placed>,
    holes: Vec<Mask>,
    scratch: Grid,
}

/// An entry of the draw list that borrows nothing, with the pixels that its box takes.
#[derive(Clone, Debug)]
struct Placed {
    drawn: Drawn<'static>,
    area: Area,
    /// Where its erased pixels are in `Canvas::holes`.
    holes: Option<usize>,
}

impl Canvas {
    pub fn new(window: &Window) -> Self {
        let mut background = Color::BLACK.pixel();
        brush::blend(&mut background, window.background.pixel());
        let background = Color(u32::from_be_bytes(background));
        let mut grid = Grid::new(Area::sized(window.size()));
        grid.fill(grid.area(), background);
        let tiles = Tiles::new(grid.area());
        Self { grid, background, tiles, placed: Vec::new(), holes: Vec::new(), scratch: Grid::default() }
    }

    /// Shows these pictures, later over earlier, in place of what was there.
    pub fn draw<'a>(&mut self, pictures: &Pictures, list: impl Iterator<Item = Drawn<'a>>) {
        self.place(pictures, list);
        self.tiles.find_changes();
        for area in self.tiles.changes_within(self.grid.area()) {
            self.grid.fill(area, self.background);
        }
        for placed in &self.placed {
            let drawn = Drawn { erased: placed.holes.map(|index| &self.holes[index]), ..placed.drawn };
            for clip in self.tiles.changes_within(placed.area) {
                brush::paint(&mut self.grid, pictures, &drawn, placed.area, clip, &mut self.scratch);
            }
        }
    }

    /// Gives the same pixels as [`draw`](Self::draw) by clearing and painting everything, as a reference for it.
    pub fn redraw<'a>(&mut self, pictures: &Pictures, list: impl Iterator<Item = Drawn<'a>>) {
        self.tiles.forget();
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
        let changed = self.tiles.changes_within(self.grid.area()).reduce(Area::union).unwrap_or_default();
        changed.top as u32..changed.bottom as u32
    }

    fn place<'a>(&mut self, pictures: &Pictures, list: impl Iterator<Item = Drawn<'a>>) {
        self.placed.clear();
        let mut holed = 0;
        for drawn in list {
            let area = area_of(pictures, &drawn);
            if area.intersection(self.grid.area()).is_empty() {
                continue;
            }
            let Drawn { sprite, position: _, pose, palette, erased, stroke, values } = drawn;
            // A move that ends on the same pixel is no change.
            let position = vec2(area.left as f32, area.top as f32);
            let drawn = Drawn { sprite, position, pose, palette, erased: None, stroke, values };
            let mut fingerprint = Fingerprint::default();
            Drawn { erased, ..drawn }.hash_into(&mut fingerprint);
            self.tiles.cover(area, fingerprint.finish());

            let holes = erased.filter(|mask| !mask.is_empty()).map(|mask| {
                match self.holes.get_mut(holed) {
                    Some(kept) => kept.clone_from(mask),
                    None => self.holes.push(mask.clone()),
                }
                holed += 1;
                holed - 1
            });
            self.placed.push(Placed { drawn, area, holes });
        }
    }
}

fn area_of(pictures: &Pictures, drawn: &Drawn) -> Area {
    let size = drawn.stroke.map_or_else(|| pictures.measure(drawn.sprite, &drawn.values), Stroke::size);
    // Halves go down, which puts a picture on exactly the screen pixels that a pixel collision finds solid.
    let nearest_pixel = |position: f32| libm::ceilf(position - 0.5) as i32;
    Area::sized(size).moved(nearest_pixel(drawn.position.x), nearest_pixel(drawn.position.y))
}
