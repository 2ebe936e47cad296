//! Puts part of one picture on the canvas.

use crate::data::Color;
use crate::picture::{Area, Drawn, Grid, Paint, Pictures, Pixel};

/// Paints the picture whose box is `area`, within `clip`, which lies inside both that box and the canvas.
pub fn paint(canvas: &mut Grid, pictures: &Pictures, drawn: &Drawn, area: Area, clip: Area, scratch: &mut Grid) {
    let mirrored = drawn.pose.mirrored;
    let width = area.width() as i32;
    let mut part = clip.moved(-area.left, -area.top);
    if mirrored {
        part = Area { left: width - part.right, right: width - part.left, ..part };
    }
    let on_canvas = |x: i32| if mirrored { area.right - 1 - x } else { area.left + x };

    match pictures.paint(drawn, part, scratch) {
        Paint::Box(color) => clip.rows().for_each(|y| cover(canvas.run_mut(clip.columns(), y), color)),
        Paint::Disc(radius, color) => {
            for y in clip.rows() {
                let row = disc_row(radius, y - area.top).moved(area.left, area.top).intersection(clip);
                if !row.is_empty() {
                    cover(canvas.run_mut(row.columns(), y), color);
                }
            }
        }
        Paint::Stroke(None, _) => {}
        Paint::Stroke(Some(stroke), color) => stroke.trace_rows(part, &mut |run, y| {
            let left = on_canvas(if mirrored { run.end - 1 } else { run.start });
            cover(canvas.run_mut(left..left + run.len() as i32, area.top + y), color);
        }),
        Paint::Grid(grid) => {
            for y in part.rows() {
                let (source, target) = (grid.run(part.columns(), y), canvas.run_mut(clip.columns(), area.top + y));
                match (drawn.erased, mirrored) {
                    (None, false) => lay(target, source.iter()),
                    (None, true) => lay(target, source.iter().rev()),
                    (Some(erased), _) => {
                        for (x, &over) in part.columns().zip(source).filter(|&(x, _)| !erased.get(x, y)) {
                            blend(&mut target[(on_canvas(x) - clip.left) as usize], over);
                        }
                    }
                }
            }
        }
    }
}

/// Blends a run of pixels. Nearly all are solid or clear, and a loop with no branch takes several of those at once.
#[inline]
fn lay<'a>(target: &mut [Pixel], source: impl Iterator<Item = &'a Pixel> + Clone) {
    let mut translucent = 0;
    for (under, &over) in target.iter_mut().zip(source.clone()) {
        let over = u32::from_le_bytes(over);
        let solid = u32::from(over >> 24 == 255).wrapping_neg();
        *under = (over & solid | u32::from_le_bytes(*under) & !solid).to_le_bytes();
        translucent |= over & !solid;
    }
    if translucent >> 24 != 0 {
        target.iter_mut().zip(source).for_each(|(under, &over)| blend(under, over));
    }
}

/// The pixels of one row whose centres are in a disc that touches the left and top of its box.
fn disc_row(radius: f32, y: i32) -> Area {
    let radius = f64::from(radius);
    let rise = f64::from(y) + 0.5 - radius;
    if rise > radius {
        return Area::default();
    }
    let half = (radius * radius - rise * rise).sqrt();
    let (first, last) = (libm::ceil(radius - half - 0.5), libm::floor(radius + half - 0.5));
    Area { left: first as i32, top: y, right: last as i32 + 1, bottom: y + 1 }
}

fn cover(run: &mut [Pixel], color: Color) {
    match color.pixel() {
        over @ [.., 255] => run.fill(over),
        over => tint(run, over),
    }
}

/// Its loop is long once vectorised, so every shape shares one copy.
#[inline(never)]
fn tint(run: &mut [Pixel], over: Pixel) {
    run.iter_mut().for_each(|under| blend(under, over));
}

/// Lays a pixel over an opaque one.
#[inline]
pub fn blend(under: &mut Pixel, over: Pixel) {
    match u16::from(over[3]) {
        0 => {}
        255 => *under = over,
        alpha => {
            for (under, over) in under[..3].iter_mut().zip(over) {
                *under = ((u16::from(over) * alpha + u16::from(*under) * (255 - alpha) + 127) / 255) as u8;
            }
        }
    }
}
