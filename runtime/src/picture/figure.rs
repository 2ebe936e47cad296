//! The size and pixels of each kind of shape, unturned.
//!
//! A number drawn at start-up has not been checked by the generator, so each is held within its legal range here.

use super::canvas::Canvas;
use super::turn::Square;
use super::{Area, Stroke, text_size};
use crate::bits::sort;
use crate::data::{Bitmap, Circle, Color, Font, Image, Line, Number, Point, Polygon, Shape, Sprite, Stamp};
use crate::geometry::{Vec2, vec2};

/// The limit on the width and height of lines, polygons, bitmaps, images and drawings, which take memory by the pixel.
pub const LONGEST_SIDE: u32 = 4096;

/// The limit for circles, rectangles and tethers, which do not.
pub const LONGEST_PLAIN_SIDE: f32 = 1_048_576.0;

/// The box of a sprite: its square if it turns, and for a text its size with every live number 0.
pub fn sprite_size(fonts: &[Font], images: &[Image], sprite: &Sprite, constants: &[f32]) -> Vec2 {
    if sprite.turns && sprite.shape.has_pixels() {
        Vec2::splat(square(fonts, images, sprite, constants).side)
    } else {
        unturned_size(fonts, images, sprite, constants)
    }
}

pub fn square(fonts: &[Font], images: &[Image], sprite: &Sprite, constants: &[f32]) -> Square {
    match sprite.shape {
        Shape::Lines(lines) => Square::around_lines(strokes(lines, constants).map(|(stroke, _)| stroke)),
        _ => Square::around_grid(unturned_size(fonts, images, sprite, constants)),
    }
}

fn unturned_size(fonts: &[Font], images: &[Image], sprite: &Sprite, constants: &[f32]) -> Vec2 {
    let side = |length: Number| libm::ceilf(held(length.resolve(constants), 0.0, LONGEST_PLAIN_SIDE));
    match &sprite.shape {
        Shape::Circle(circle) => Vec2::splat(libm::ceilf(2.0 * radius(circle, constants))),
        Shape::Rectangle(rectangle) => vec2(side(rectangle.width), side(rectangle.height)),
        Shape::Lines(lines) => lines_size(lines, constants),
        Shape::Polygons(polygons) => polygons_size(polygons, constants),
        Shape::Bitmap(bitmap) => bitmap_size(bitmap) * bitmap_scale(bitmap, constants),
        Shape::Image(id) | Shape::Drawing(id) => {
            vec2(images[id.index()].width as f32, images[id.index()].height as f32)
        }
        Shape::Text(text) => text_size(&fonts[text.font.index()], text, constants),
        Shape::Tether(_) => Vec2::splat(1.0),
    }
}

/// Draws a sprite that is made of pixels.
pub fn rasterise<C: Canvas>(images: &[Image], sprite: &Sprite, constants: &[f32]) -> C {
    let canvas = match &sprite.shape {
        Shape::Lines(lines) => {
            let mut canvas = C::blank(Area::sized(lines_size(lines, constants)));
            strokes(lines, constants).for_each(|(stroke, color)| canvas.stroke(stroke, color));
            canvas
        }
        Shape::Polygons(polygons) => {
            let mut canvas = C::blank(Area::sized(polygons_size(polygons, constants)));
            polygons.iter().for_each(|polygon| fill_polygon(&mut canvas, polygon, constants));
            canvas
        }
        Shape::Bitmap(bitmap) => draw_bitmap(bitmap, constants, |character| ink(bitmap, &[], character)),
        Shape::Image(id) | Shape::Drawing(id) => C::of_image(&images[id.index()]),
        Shape::Circle(_) | Shape::Rectangle(_) | Shape::Text(_) | Shape::Tether(_) => {
            unreachable!("plain shapes and texts are painted without a kept grid")
        }
    };
    canvas.flipped(sprite.flip)
}

pub fn radius(circle: &Circle, constants: &[f32]) -> f32 {
    held(circle.radius.resolve(constants), 0.0, LONGEST_PLAIN_SIDE / 2.0)
}

pub fn strokes<'a>(
    lines: &'a [Line],
    constants: &'a [f32],
) -> impl DoubleEndedIterator<Item = (Stroke, Color)> + Clone + 'a {
    lines.iter().map(|line| {
        let thickness = held(libm::roundf(line.thickness.resolve(constants)), 1.0, LONGEST_SIDE as f32);
        let end = |end: Point| end.resolve(constants).map(|value| held(value, 0.0, LONGEST_SIDE as f32 - thickness));
        (Stroke { from: end(line.from), to: end(line.to), thickness }, line.color)
    })
}

fn lines_size(lines: &[Line], constants: &[f32]) -> Vec2 {
    strokes(lines, constants).map(|(stroke, _)| stroke.size()).fold(Vec2::ZERO, Vec2::max)
}

fn corners(polygon: &Polygon, constants: &[f32]) -> impl Iterator<Item = Vec2> + Clone {
    polygon.points.iter().map(|point| point.resolve(constants).map(|value| held(value, 0.0, LONGEST_SIDE as f32)))
}

fn polygons_size(polygons: &[Polygon], constants: &[f32]) -> Vec2 {
    polygons.iter().flat_map(|polygon| corners(polygon, constants)).fold(Vec2::ZERO, Vec2::max).map(libm::ceilf)
}

/// Fills by the even-odd rule. A centre on a left or top edge is inside, so polygons that share an edge tile.
fn fill_polygon(canvas: &mut impl Canvas, polygon: &Polygon, constants: &[f32]) {
    let first_centre_from = |edge: f32| libm::ceilf(edge - 0.5) as i32;
    let corners = corners(polygon, constants);
    let mut crossings = Vec::new();
    for (a, b) in corners.clone().zip(corners.cycle().skip(1)) {
        let (top, bottom) = if a.y < b.y { (a, b) } else { (b, a) };
        for y in first_centre_from(top.y)..first_centre_from(bottom.y) {
            let x = top.x + (bottom.x - top.x) * (y as f32 + 0.5 - top.y) / (bottom.y - top.y);
            crossings.push((y as u64) << 32 | first_centre_from(x).max(0) as u64);
        }
    }
    sort(&mut crossings);
    // A closed outline crosses each row an even number of times, so no pair spans two rows.
    for &[left, right] in crossings.as_chunks().0 {
        let y = (left >> 32) as i32;
        canvas.fill(Area { left: left as i32, top: y, right: right as i32, bottom: y + 1 }, polygon.color);
    }
}

/// In characters.
fn bitmap_size(bitmap: &Bitmap) -> Vec2 {
    let columns = bitmap.rows.first().map_or(0, |row| row.chars().count());
    vec2(columns as f32, bitmap.rows.len() as f32)
}

fn bitmap_scale(bitmap: &Bitmap, constants: &[f32]) -> f32 {
    let size = bitmap_size(bitmap);
    let most = libm::floorf(LONGEST_SIDE as f32 / size.x.max(size.y).max(1.0));
    held(libm::roundf(bitmap.scale.resolve(constants)), 1.0, most)
}

pub fn draw_bitmap<C: Canvas>(bitmap: &Bitmap, constants: &[f32], ink: impl Fn(char) -> Color) -> C {
    let scale = bitmap_scale(bitmap, constants);
    let mut canvas = C::blank(Area::sized(bitmap_size(bitmap) * scale));
    for stamp in [Stamp { rows: bitmap.rows, ..Stamp::DEFAULT }].iter().chain(bitmap.stamps) {
        let (scale, last_row) = (scale as i32, stamp.rows.len() as i32 - 1);
        let side = scale * stamp.zoom;
        let cell = Area::sized(Vec2::splat(side as f32)).moved(stamp.x * scale, stamp.y * scale);
        for (y, row) in (0..).zip(stamp.rows) {
            let last_column = row.chars().count() as i32 - 1;
            for (x, character) in (0..).zip(row.chars()).filter(|&(_, character)| character != '.') {
                let (x, y) = if stamp.turned { (last_column - x, last_row - y) } else { (x, y) };
                canvas.fill(cell.moved(x * side, y * side), ink(character));
            }
        }
    }
    canvas
}

/// The colour of a bitmap's character while its object wears a palette.
pub fn ink(bitmap: &Bitmap, palette: &[(char, Color)], character: char) -> Color {
    let worn = if bitmap.styled.contains(&character) { palette } else { &[] };
    worn.iter().chain(bitmap.inks).find(|ink| ink.0 == character).map_or(Color::CLEAR, |ink| ink.1)
}

/// Unlike `clamp`, gives the lower bound for NaN and for crossed bounds.
pub fn held(value: f32, least: f32, most: f32) -> f32 {
    if value > least { value.min(most).max(least) } else { least }
}
