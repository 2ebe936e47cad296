//! Which screen pixels an object makes solid, and when those of two objects first meet.

use super::Pair;
use super::shapes::{Hit, side_met};
use crate::data::{ObjectId, SpriteId};
use crate::geometry::{Rect, Vec2, vec2};
use crate::picture::{Mask, Pictures, Stroke};
use crate::world::World;

/// The most places tried along one path.
pub(super) const MOST_TRIES: f32 = 4000.0;

/// The solid pixels of one object at one place.
#[derive(Clone, Copy)]
pub(super) struct Solid<'a> {
    pub position: Vec2,
    pub size: Vec2,
    pub fill: Fill<'a>,
}

#[derive(Clone, Copy)]
pub(super) enum Fill<'a> {
    Box,
    Disc,
    Mask {
        solid: &'a Mask,
        erased: &'a Mask,
    },
    Stroke(Stroke),
    /// A picture in mid-swing, at an angle that is not rounded.
    Turning {
        pictures: &'a Pictures,
        sprite: SpriteId,
        degrees: f32,
    },
}

/// The first pixel whose centre is at or past a coordinate.
#[inline]
fn first_pixel(at: f32) -> i32 {
    const FAR: f32 = 1e9;
    let at = (at - 0.5).clamp(-FAR, FAR);
    at as i32 + i32::from((at as i32 as f32) < at)
}

impl Solid<'_> {
    pub fn moved(self, by: Vec2) -> Self {
        Self { position: self.position + by, ..self }
    }

    pub fn rect(&self) -> Rect {
        Rect::new(self.position, self.size)
    }

    pub fn covers(&self, x: i32, y: i32) -> bool {
        let centre = vec2(x as f32 + 0.5, y as f32 + 0.5);
        self.rect().holds(centre) && self.row(x, y, 1) & 1 != 0
    }

    /// At least `count` pixels from one rightward, as bits. They must lie within its box.
    #[inline]
    fn row(&self, x: i32, y: i32, count: i32) -> u64 {
        let (column, row) = (x - first_pixel(self.position.x), y - first_pixel(self.position.y));
        let centre = |step: i32| vec2((x + step) as f32 + 0.5, y as f32 + 0.5) - self.position;
        let gather =
            |solid: &dyn Fn(i32) -> bool| (0..count).fold(0, |bits, step| bits | u64::from(solid(step)) << step);
        match self.fill {
            Fill::Box => !0,
            Fill::Mask { solid, erased } if erased.is_empty() => solid.row_bits(column, row),
            Fill::Mask { solid, erased } => solid.row_bits(column, row) & !erased.row_bits(column, row),
            Fill::Disc => gather(&|step| {
                let outward = centre(step) - self.size / 2.0;
                outward.dot(outward) <= self.size.x * self.size.x / 4.0
            }),
            Fill::Stroke(stroke) => gather(&|step| stroke.covers(column + step, row)),
            Fill::Turning { pictures, sprite, degrees } => {
                gather(&|step| pictures.solid_at_angle(sprite, degrees, centre(step)))
            }
        }
    }

    /// The pixels that are solid for both, as runs of up to 64 with the place of each run.
    #[inline]
    pub fn shared<'s>(&'s self, other: &'s Self) -> impl Iterator<Item = (i32, i32, u64)> {
        let both = self.rect().intersection(other.rect());
        let (left, right) = (first_pixel(both.min.x), first_pixel(both.max.x));
        let rows = if left < right { first_pixel(both.min.y)..first_pixel(both.max.y) } else { 0..0 };
        // The one that is quick to ask goes first, and often spares asking the other.
        let (quick, slow) = if matches!(other.fill, Fill::Mask { .. }) { (other, self) } else { (self, other) };
        rows.flat_map(move |y| (left..right).step_by(64).map(move |x| (x, y))).filter_map(move |(x, y)| {
            let count = (right - x).min(64);
            let bits = quick.row(x, y, count) & (!0 >> (64 - count));
            let bits = if bits == 0 { 0 } else { bits & slow.row(x, y, count) };
            (bits != 0).then_some((x, y, bits))
        })
    }

    pub fn meets(&self, other: &Self) -> bool {
        self.shared(other).any(|_| true)
    }
}

impl World {
    pub(super) fn solid(&self, id: ObjectId, moved: Vec2) -> Solid<'_> {
        let (object, shape) = (&self[id], self.shape(id));
        let picture = object.appearance.sprite.filter(|_| object.is_pixel()).and_then(|sprite| {
            let solid = self.fixed.pictures.solid(sprite, self.pose(id, sprite));
            solid
                .map(|solid| Fill::Mask { solid, erased: &object.erased })
                .or(object.appearance.stroke.map(Fill::Stroke))
        });
        let fill = picture.unwrap_or(if shape.round { Fill::Disc } else { Fill::Box });
        Solid { position: shape.position + moved, size: shape.size, fill }
    }

    /// Follows a pair on from where their shapes touch until their pixels meet.
    pub(super) fn first_pixel_touch(&self, pair: Pair, travels: (Vec2, Vec2), shapes: Hit) -> Option<Hit> {
        let (a, b) = (self.solid(pair.a, Vec2::ZERO), self.solid(pair.b, Vec2::ZERO));
        let travel = travels.0 - travels.1;
        let tries = 2.0 * travel.x.abs().max(travel.y.abs()) * (1.0 - shapes.time);
        let time =
            first_meeting(shapes.time, tries, |time| a.moved(travels.0 * time).meets(&b.moved(travels.1 * time)))?;
        Some(Hit { time, side: if time == 0.0 { shapes.side } else { side_met(travel) } })
    }
}

/// The first time from `start` to 1 at which something holds, found by even tries and then by halving.
pub(super) fn first_meeting(start: f32, tries: f32, meets: impl Fn(f32) -> bool) -> Option<f32> {
    let tries = crate::math::ceil(tries).clamp(1.0, MOST_TRIES);
    let time_of = |step: u32| start + (1.0 - start) * (step as f32 / tries);
    match (0..=tries as u32).find(|&step| meets(time_of(step)))? {
        0 => Some(start),
        step => Some(narrow(time_of(step - 1), time_of(step), 8, meets)),
    }
}

/// Halves the gap between a value that fails a test and one that passes, and gives the end that passes.
pub(super) fn narrow(mut failing: f32, mut passing: f32, halvings: u32, passes: impl Fn(f32) -> bool) -> f32 {
    for _ in 0..halvings {
        let middle = (failing + passing) / 2.0;
        *(if passes(middle) { &mut passing } else { &mut failing }) = middle;
    }
    passing
}
