//! Which screen pixels an object makes solid, and when those of two objects first meet.

use super::Pair;
use super::shapes::{Hit, side_met};
use crate::bits::{bits_between, places_in};
use crate::data::ObjectId;
use crate::geometry::Vec2;
use crate::math;
use crate::picture::{Mask, Strip, Stroke};
use crate::world::World;

/// The most places tried along one path.
pub(super) const MOST_TRIES: f32 = 4000.0;

/// The solid pixels of one object at one place.
#[derive(Clone, Copy)]
pub(super) struct Solid<'a> {
    pub position: Vec2,
    pub size: Vec2,
    pub fill: Fill<'a>,
    /// The screen pixels whose centres lie in its box: the first column and row, and those just past the last.
    first: (i32, i32),
    end: (i32, i32),
}

#[derive(Clone, Copy)]
pub(super) enum Fill<'a> {
    Box,
    Disc,
    Mask { solid: &'a Mask, erased: &'a Mask },
    Stroke(Stroke),
}

/// Tests one pair at many places. Halving soon moves it by less than a pixel, which changes only a disc's pixels.
#[derive(Default)]
pub(super) struct Probe {
    /// The pixel boxes with which it last missed, and last met.
    latest: [Option<[(i32, i32); 4]>; 2],
}

impl Probe {
    #[inline]
    pub fn meets(&mut self, a: &Solid, b: &Solid) -> bool {
        if matches!(a.fill, Fill::Disc) || matches!(b.fill, Fill::Disc) {
            return a.meets(b);
        }
        let boxes = Some([a.first, a.end, b.first, b.end]);
        let met = self.latest[1] == boxes || (self.latest[0] != boxes && a.meets(b));
        self.latest[usize::from(met)] = boxes;
        met
    }
}

/// The first pixel whose centre is at or past a coordinate.
#[inline]
fn first_pixel(at: f32) -> i32 {
    -math::floor_to_whole(0.5 - at)
}

/// Those of some pixels that pass a test.
#[inline(never)]
fn each(wanted: u64, is_solid: &dyn Fn(i32) -> bool) -> u64 {
    places_in(wanted).fold(0, |bits, step| bits | u64::from(is_solid(step)) << step)
}

impl<'a> Solid<'a> {
    #[inline]
    pub fn new(position: Vec2, size: Vec2, fill: Fill<'a>) -> Self {
        let pixel = |corner: Vec2| (first_pixel(corner.x), first_pixel(corner.y));
        Self { position, size, fill, first: pixel(position), end: pixel(position + size) }
    }

    #[inline]
    pub fn moved(&self, by: Vec2) -> Self {
        if by.is_zero() { *self } else { Self::new(self.position + by, self.size, self.fill) }
    }

    /// The centre and radius of a circle that holds the centres of its pixels.
    #[inline]
    pub fn circle(&self) -> (Vec2, f32) {
        let across = if matches!(self.fill, Fill::Disc) { self.size.x } else { self.size.length() };
        (self.position + self.size / 2.0, across / 2.0)
    }

    /// A plain shape that holds all within some distance of it.
    pub fn grown(&self, by: f32) -> Solid<'static> {
        let fill = if matches!(self.fill, Fill::Disc) { Fill::Disc } else { Fill::Box };
        Solid::new(self.position - Vec2::splat(by), self.size + Vec2::splat(2.0 * by), fill)
    }

    /// Gives, for any row, which of the `wanted` among the 64 pixels from `x` rightward are solid.
    #[inline(always)]
    pub fn rows_at(&self, x: i32) -> impl Fn(i32, u64) -> u64 {
        let (inside, row) = (bits_between(self.first.0 - x, self.end.0 - x), self.rows_within(x));
        move |y, wanted| if (self.first.1..self.end.1).contains(&y) { row(y, wanted & inside) } else { 0 }
    }

    /// Like [`rows_at`](Self::rows_at), but only for pixels of its box.
    #[inline(always)]
    fn rows_within(&self, x: i32) -> impl Fn(i32, u64) -> u64 {
        let column = x - self.first.0;
        let (mut solid_strip, mut erased_strip) = (Strip::default(), None);
        if let Fill::Mask { solid, erased } = self.fill {
            (solid_strip, erased_strip) = (solid.strip(column), (!erased.is_empty()).then(|| erased.strip(column)));
        }
        #[inline(always)]
        move |y, wanted| match self.fill {
            Fill::Box => wanted,
            Fill::Mask { .. } => {
                let row = y - self.first.1;
                wanted & solid_strip.row(row) & !erased_strip.map_or(0, |erased| erased.row(row))
            }
            Fill::Disc => {
                let (centre, radius) = (self.position + self.size / 2.0, self.size.x / 2.0);
                let down = y as f32 + 0.5 - centre.y;
                let half = math::max(radius * radius - down * down, 0.0).sqrt();
                wanted & bits_between(first_pixel(centre.x - half) - x, math::floor_to_whole(centre.x + half + 0.5) - x)
            }
            Fill::Stroke(stroke) => each(wanted, &|step| stroke.covers(column + step, y - self.first.1)),
        }
    }

    /// Visits the pixels that are solid for both, in runs of up to 64, until `enough` says so.
    #[inline]
    pub fn find_shared(&self, other: &Solid, mut enough: impl FnMut(i32, i32, u64) -> bool) -> bool {
        // The one that is quick to ask goes first, and often spares asking the other.
        let (quick, slow) = if other.cost() < self.cost() { (other, self) } else { (self, other) };
        let columns = self.first.0.max(other.first.0)..self.end.0.min(other.end.0);
        let rows = self.first.1.max(other.first.1)..self.end.1.min(other.end.1);
        if columns.is_empty() || rows.is_empty() {
            return false;
        }
        let Fill::Mask { solid, erased } = quick.fill else {
            return columns.clone().step_by(64).any(|x| {
                let (quick_row, slow_row) = (quick.rows_within(x), slow.rows_within(x));
                rows.clone().any(|y| match slow_row(y, quick_row(y, bits_between(0, columns.end - x))) {
                    0 => false,
                    bits => enough(x, y, bits),
                })
            });
        };
        // The runs are the mask's own words, which need no shifting.
        let (left, top) = quick.first;
        let rows = (rows.start - top) as u32..((rows.end - top) as u32).min(solid.height());
        let mut words =
            (columns.start - left) as u32 / 64..((columns.end - left) as u32).min(solid.width()).div_ceil(64);
        words.any(|word| {
            let (x, mut slow_row) = (left + 64 * word as i32, None);
            solid.find_in(word, rows.clone(), bits_between(columns.start - x, columns.end - x), |row, bits| {
                let y = top + row as i32;
                let bits = if erased.is_empty() { bits } else { bits & !erased.word(word, row) };
                let bits = slow_row.get_or_insert_with(|| slow.rows_within(x))(y, bits);
                bits != 0 && enough(x, y, bits)
            })
        })
    }

    pub fn meets(&self, other: &Solid) -> bool {
        self.find_shared(other, |_, _, _| true)
    }

    fn cost(&self) -> i32 {
        match self.fill {
            // The larger of two pictures is the likelier to be clear where they overlap.
            Fill::Mask { solid, .. } => -(solid.width() as i32),
            Fill::Box | Fill::Disc => 1,
            Fill::Stroke(_) => 2,
        }
    }
}

impl World {
    pub(super) fn solid(&self, id: ObjectId) -> Solid<'_> {
        let (object, shape) = (&self[id], self.shape(id));
        let picture = object.is_pixel().then(|| self.sprite_of(id)).flatten().and_then(|sprite| {
            let solid = self.fixed.pictures.solid(sprite, self.pose(id, sprite));
            solid
                .map(|solid| Fill::Mask { solid, erased: &self.extras(id).erased })
                .or(self.extras(id).stroke.map(Fill::Stroke))
        });
        let fill = picture.unwrap_or(if shape.round { Fill::Disc } else { Fill::Box });
        Solid::new(shape.position, shape.size, fill)
    }

    /// Whether the smaller of a pair stays in clear parts of the larger's picture all the way, as it mostly does. That
    /// takes one look, and none at the smaller's pixels. `travel` is the first's against the second's.
    #[inline(never)]
    pub(super) fn passes_clear(&self, Pair { a, b }: Pair, travel: Vec2) -> bool {
        let width = |id: ObjectId| if self[id].is_pixel() { self[id].shape.size.x } else { 0.0 };
        let (larger, smaller, way) = if width(a) > width(b) { (a, b, -travel) } else { (b, a, travel) };
        let picture = self.solid(larger);
        let path = self.shape(smaller).rect().swept(way).grown(Vec2::splat(1.0));
        matches!(picture.fill, Fill::Mask { .. }) && !picture.meets(&Solid::new(path.min, path.size(), Fill::Box))
    }

    /// Follows a pair on from where their shapes touch until their pixels meet.
    pub(super) fn first_pixel_touch(&self, pair: Pair, travels: (Vec2, Vec2), shapes: Hit) -> Option<Hit> {
        let (a, b) = (self.solid(pair.a), self.solid(pair.b));
        let travel = travels.0 - travels.1;
        let tries = 2.0 * travel.x.abs().max(travel.y.abs()) * (1.0 - shapes.time);
        let mut probe = Probe::default();
        let meet_at = |time| probe.meets(&a.moved(travels.0 * time), &b.moved(travels.1 * time));
        let time = first_meeting(shapes.time, tries, meet_at)?;
        Some(Hit { time, side: if time == 0.0 { shapes.side } else { side_met(travel) } })
    }
}

/// The first time from `start` to 1 at which something holds, found by even tries and then by halving.
pub(super) fn first_meeting(start: f32, tries: f32, mut meets: impl FnMut(f32) -> bool) -> Option<f32> {
    let tries = math::ceil(tries).clamp(1.0, MOST_TRIES);
    let time_of = |step: u32| start + (1.0 - start) * (step as f32 / tries);
    match (0..=tries as u32).find(|&step| meets(time_of(step)))? {
        0 => Some(start),
        step => Some(narrow(time_of(step - 1), time_of(step), 8, meets)),
    }
}

/// Halves the gap between a value that fails a test and one that passes, and gives the end that passes.
pub(super) fn narrow(mut failing: f32, mut passing: f32, halvings: u32, mut passes: impl FnMut(f32) -> bool) -> f32 {
    for _ in 0..halvings {
        let middle = (failing + passing) / 2.0;
        *(if passes(middle) { &mut passing } else { &mut failing }) = middle;
    }
    passing
}
