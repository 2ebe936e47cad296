//! The point, normal and depth of a touch.

use super::Pair;
use super::shapes::{Shape, depth_through};
use crate::data::Side;
use crate::geometry::{Rect, Vec2, vec2};
use crate::rules::Systems;
use crate::world::World;

/// Points nearer than this give no direction.
const SAME_POINT: f32 = 0.0001;

#[derive(Clone, Copy, Debug)]
pub(super) struct Meeting {
    pub point: Vec2,
    /// Out of the second object, toward the first.
    pub normal: Vec2,
    pub depth: f32,
}

/// A touch between a pair, worked out once for both.
pub(crate) struct Contact {
    meeting: Meeting,
    side_of_b: Side,
    /// Where the shapes' point lies along the touched side of each.
    along: (f32, f32),
}

/// A contact from one object's place.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Seen {
    /// Its own touched side.
    pub side: Side,
    pub point: Vec2,
    /// Out of the other, toward itself.
    pub normal: Vec2,
    pub along: f32,
    pub depth: f32,
}

impl Contact {
    #[inline]
    pub fn seen_by_a(&self) -> Seen {
        let Meeting { point, normal, depth } = self.meeting;
        Seen { side: self.side_of_b.opposite(), point, normal, along: self.along.1, depth }
    }

    #[inline]
    pub fn seen_by_b(&self) -> Seen {
        let Meeting { point, normal, depth } = self.meeting;
        Seen { side: self.side_of_b, point, normal: Vec2::ZERO - normal, along: self.along.0, depth }
    }
}

impl World {
    #[inline(always)]
    pub(crate) fn contact(&self, pair: Pair, side: Side, systems: Systems) -> Contact {
        let (a, b) = (self.shape_in(pair.a, systems), self.shape_in(pair.b, systems));
        let mut meeting =
            if a.round || b.round { rounds_meet(a, b, side) } else { boxes_meet(a.rect(), b.rect(), side) };
        let along = (along(a, meeting.point, side), along(b, meeting.point, side));
        if systems.pixels && systems.contacts && (self[pair.a].is_pixel() || self[pair.b].is_pixel()) {
            meeting = self.refine_by_pixels(pair, meeting);
        }
        Contact { meeting: Meeting { depth: meeting.depth.max(0.0), ..meeting }, side_of_b: side, along }
    }
}

#[inline(always)]
fn boxes_meet(a: Rect, b: Rect, side: Side) -> Meeting {
    let shared = a.intersection(b);
    let point = onto_side((shared.min + shared.max) / 2.0, b, side);
    Meeting { point, normal: side.outward(), depth: depth_through(a, b, side) }
}

/// At least one of the shapes is round.
fn rounds_meet(a: Shape, b: Shape, side: Side) -> Meeting {
    match (a.round, b.round) {
        (_, false) => circle_on_box(a, b.rect(), side),
        (false, true) => {
            let meeting = circle_on_box(b, a.rect(), side.opposite());
            Meeting { normal: Vec2::ZERO - meeting.normal, ..meeting }
        }
        (true, true) => {
            let apart = a.centre() - b.centre();
            let distance = apart.length();
            let normal = if distance > SAME_POINT { apart / distance } else { side.outward() };
            Meeting { point: b.centre() + normal * b.radius(), normal, depth: a.radius() + b.radius() - distance }
        }
    }
}

fn circle_on_box(circle: Shape, rect: Rect, side: Side) -> Meeting {
    let centre = circle.centre();
    let point = rect.nearest_point(centre);
    let distance = (centre - point).length();
    if distance > SAME_POINT {
        return Meeting { point, normal: (centre - point) / distance, depth: circle.radius() - distance };
    }
    let point = onto_side(centre, rect, side);
    Meeting { point, normal: side.outward(), depth: circle.radius() + (point - centre).length() }
}

#[inline]
fn onto_side(point: Vec2, rect: Rect, side: Side) -> Vec2 {
    match side {
        Side::Left => vec2(rect.min.x, point.y),
        Side::Right => vec2(rect.max.x, point.y),
        Side::Top => vec2(point.x, rect.min.y),
        Side::Bottom => vec2(point.x, rect.max.y),
    }
}

#[inline]
fn along(shape: Shape, point: Vec2, side: Side) -> f32 {
    let within = point - shape.position;
    let (at, length) = if side.is_horizontal() { (within.y, shape.size.y) } else { (within.x, shape.size.x) };
    if length > 0.0 { (at / length).clamp(0.0, 1.0) } else { 0.5 }
}
