//! Which pixels one line covers.

use std::ops::Range;

use super::Area;
use super::figure::{LONGEST_PLAIN_SIDE, held};
use crate::geometry::Vec2;

/// A line within its own picture. Its ends and thickness are rounded when it is used.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub from: Vec2,
    pub to: Vec2,
    pub thickness: f32,
}

impl Stroke {
    /// The size of a picture that holds only this line.
    pub fn size(self) -> Vec2 {
        let Self { from, to, thickness } = self.rounded();
        from.max(to) + Vec2::splat(thickness)
    }

    pub fn covers(self, x: i32, y: i32) -> bool {
        let line = self.rounded();
        if line.thickness > 1.0 { line.covers_unrounded(x, y) } else { line.thin_row(y).contains(&x) }
    }

    /// Visits the one run that it covers in each row of the area, at a cost that follows the line's outline.
    pub(crate) fn trace_rows(self, area: Area, visit: &mut dyn FnMut(Range<i32>, i32)) {
        let line = self.rounded();
        let Self { from, to, thickness } = line;
        let (least, most) = (from.min(to), from.max(to));
        let area =
            area.intersection(Area::sized(most - least + Vec2::splat(thickness)).moved(least.x as i32, least.y as i32));
        let within = |run: Range<i32>| run.start.max(area.left)..run.end.min(area.right);
        if thickness == 1.0 {
            let runs = area.rows().map(|y| (within(line.thin_row(y)), y));
            return runs.filter(|(run, _)| !run.is_empty()).for_each(|(run, y)| visit(run, y));
        }
        let x_at = |y: f32, if_level: f32| match to.y - from.y {
            0.0 => if_level,
            rise => from.x + (to.x - from.x) * held((y - from.y) / rise, 0.0, 1.0),
        };
        let mut run = 0..0;
        for y in area.rows() {
            // Only the part of the line that is within a thickness of this row can reach it.
            let (above, below) = (x_at(y as f32 - thickness, from.x), x_at(y as f32 + 1.0, to.x));
            let (left, right) = (above.min(below) as i32 - 1, (above.max(below) + thickness) as i32 + 2);
            if let Some(found) = find_run(within(left..right), &run, |x| line.covers_unrounded(x, y)) {
                run = found;
                visit(run.clone(), y);
            }
        }
    }

    /// Whether the pixel's centre is in the bar with round ends.
    pub(super) fn covers_unrounded(self, x: i32, y: i32) -> bool {
        // `f64` holds these products exactly, so a centre that is just on the rim is always inside.
        let radius = f64::from(self.thickness) / 2.0;
        let offset = |pixel: i32, end: f32| f64::from(pixel) + 0.5 - radius - f64::from(end);
        let (x, y) = (offset(x, self.from.x), offset(y, self.from.y));
        let (run, rise) = (f64::from(self.to.x - self.from.x), f64::from(self.to.y - self.from.y));
        let square = |value: f64| value * value;
        let (along, length_squared) = (x * run + y * rise, square(run) + square(rise));
        if along <= 0.0 {
            square(x) + square(y) <= square(radius)
        } else if along >= length_squared {
            square(x - run) + square(y - rise) <= square(radius)
        } else {
            square(x * rise - y * run) <= square(radius) * length_squared
        }
    }

    /// Whether that bar is no further than some distance from a point, give or take rounding.
    #[inline]
    pub(super) fn comes_within(self, distance: f32, point: Vec2) -> bool {
        let (radius, way) = (self.thickness / 2.0, self.to - self.from);
        let offset = point - Vec2::splat(radius) - self.from;
        let apart = offset - way * held(offset.dot(way) / way.dot(way), 0.0, 1.0);
        apart.length() <= radius + distance
    }

    /// The pixels of a row that a rounded line of thickness 1 covers. This is Bresenham's line in closed form: each
    /// step along the longer axis goes aside by `step * short / long`, rounded with halves away from the start.
    #[inline(always)]
    fn thin_row(self, y: i32) -> Range<i32> {
        let (x, run, rise) = (self.from.x as i32, (self.to.x - self.from.x) as i64, (self.to.y - self.from.y) as i64);
        let row = (i64::from(y) - self.from.y as i64) * if rise < 0 { -1 } else { 1 };
        let (across, down) = (run.abs(), rise.abs());
        let (first, end) = if !(0..=down).contains(&row) {
            (0, 0)
        } else if across < down {
            let aside = (2 * row * across + down) / (2 * down);
            (aside, aside + 1)
        } else {
            let first_step_in = |row: i64| ((2 * row - 1) * across + 2 * down - 1) / (2 * down);
            (
                if row == 0 { 0 } else { first_step_in(row) },
                if row == down { across + 1 } else { first_step_in(row + 1) },
            )
        };
        if run < 0 { x + 1 - end as i32..x + 1 - first as i32 } else { x + first as i32..x + end as i32 }
    }

    fn rounded(self) -> Self {
        let whole = |value: f32, least: f32| held(libm::roundf(value), least, LONGEST_PLAIN_SIDE);
        let end = |end: Vec2| end.map(|value| whole(value, 0.0));
        Self { from: end(self.from), to: end(self.to), thickness: whole(self.thickness, 1.0) }
    }
}

/// The one run of some columns that is covered. Its ends are looked for near those of the run in the row above.
fn find_run(columns: Range<i32>, above: &Range<i32>, covers: impl Fn(i32) -> bool) -> Option<Range<i32>> {
    let Range { start: least, end: most } = columns;
    let guess = above.start.min(most).max(least);
    let first = match (guess..most).find(|&x| covers(x)) {
        Some(first) if first > guess => first,
        found => {
            let inside = found.or_else(|| (least..guess).rfind(|&x| covers(x)))?;
            (least..inside).rfind(|&x| !covers(x)).map_or(least, |x| x + 1)
        }
    };
    let guess = above.end.min(most).max(first + 1);
    let last = (first + 1..guess).rfind(|&x| covers(x)).unwrap_or(first);
    Some(first..if last + 1 < guess { last + 1 } else { (guess..most).find(|&x| !covers(x)).unwrap_or(most) })
}
