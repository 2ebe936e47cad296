//! Overlap and first touch of boxes and circles. Every side given here is a side of the second shape.

use crate::data::{ObjectId, Side};
use crate::geometry::{Rect, Vec2, vec2};
use crate::math;
use crate::rules::Systems;
use crate::world::World;

/// A root this far before the start still counts, since rounding can leave flush shapes a hair apart.
const EARLIEST_ROOT: f32 = -0.0001;

/// A box, or the circle that fills one.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Shape {
    pub position: Vec2,
    pub size: Vec2,
    pub round: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Hit {
    /// A share of the travel, from 0 to 1.
    pub time: f32,
    pub side: Side,
}

impl World {
    #[inline(always)]
    pub(crate) fn shape(&self, id: ObjectId) -> Shape {
        let shape = self[id].shape;
        Shape { position: self.body(id).position + shape.position, ..shape }
    }

    /// The same, from the body alone in a game that has only boxes.
    #[inline(always)]
    pub(super) fn shape_in(&self, id: ObjectId, systems: Systems) -> Shape {
        let body = self.body(id);
        if systems.shapes {
            self.shape(id)
        } else {
            Shape { position: body.position + Vec2::ZERO, size: body.size, round: false }
        }
    }
}

impl Shape {
    #[inline]
    pub fn rect(self) -> Rect {
        Rect::new(self.position, self.size)
    }

    #[inline]
    pub fn centre(self) -> Vec2 {
        self.position + self.size / 2.0
    }

    #[inline]
    pub fn radius(self) -> f32 {
        self.size.x / 2.0
    }

    /// Shapes that only share a boundary do not overlap.
    #[inline]
    pub fn overlap(self, other: Self) -> Option<Side> {
        match (self.round, other.round) {
            (false, false) => boxes_overlap(self.rect(), other.rect()),
            (true, false) => circle_overlaps_box(self, other.rect()),
            (false, true) => circle_overlaps_box(other, self.rect()).map(Side::opposite),
            (true, true) => {
                let apart = self.centre() - other.centre();
                if apart.is_zero() {
                    return boxes_overlap(self.rect(), other.rect());
                }
                (apart.length() < self.radius() + other.radius()).then(|| Side::toward(apart))
            }
        }
    }

    /// When this shape, travelling in a straight line, first touches the other, which stands still. At least one of
    /// them is round.
    #[inline]
    pub fn first_touch_of_rounds(self, other: Self, travel: Vec2) -> Option<Hit> {
        if let Some(side) = self.overlap(other) {
            return Some(Hit { time: 0.0, side });
        }
        match (self.round, other.round) {
            _ if travel.is_zero() => None,
            (_, false) => circle_meets_box(self, travel, other.rect()),
            (false, true) => {
                circle_meets_box(other, -travel, self.rect()).map(|hit| Hit { side: hit.side.opposite(), ..hit })
            }
            (true, true) => approach(self.centre() - other.centre(), travel, self.radius() + other.radius()),
        }
    }

    #[inline(always)]
    pub fn first_touch_of_boxes(self, other: Self, travel: Vec2) -> Option<Hit> {
        match boxes_overlap(self.rect(), other.rect()) {
            Some(side) => Some(Hit { time: 0.0, side }),
            None if travel.is_zero() => None,
            None => enter(self.position, travel, Rect { min: other.position - self.size, max: other.rect().max }),
        }
    }
}

/// How far the first box reaches in through one side of the second.
#[inline]
pub(super) fn depth_through(a: Rect, b: Rect, side: Side) -> f32 {
    match side {
        Side::Left => a.max.x - b.min.x,
        Side::Right => b.max.x - a.min.x,
        Side::Top => a.max.y - b.min.y,
        Side::Bottom => b.max.y - a.min.y,
    }
}

#[inline]
fn boxes_overlap(a: Rect, b: Rect) -> Option<Side> {
    if !a.overlaps(b) {
        return None;
    }
    let depth = |side| depth_through(a, b, side);
    let shallower = |one, other| if depth(one) < depth(other) { one } else { other };
    Some(shallower(shallower(Side::Left, Side::Right), shallower(Side::Top, Side::Bottom)))
}

fn circle_overlaps_box(circle: Shape, rect: Rect) -> Option<Side> {
    let centre = circle.centre();
    let outward = centre - rect.nearest_point(centre);
    if outward.length() >= circle.radius() {
        return None;
    }
    if !outward.is_zero() {
        return Some(Side::toward(outward));
    }
    let depth = |side| depth_through(Rect::new(centre, Vec2::ZERO), rect, side);
    [Side::Left, Side::Right, Side::Top, Side::Bottom].into_iter().min_by(|&a, &b| depth(a).total_cmp(&depth(b)))
}

/// When a travelling point enters a rectangle.
#[inline(always)]
fn enter(point: Vec2, travel: Vec2, rect: Rect) -> Option<Hit> {
    // Along an axis with no travel the times are infinite, or NaN on the boundary. The order of `min` and `max` makes
    // that a miss, once this has turned -0 into 0.
    let travel = travel + Vec2::ZERO;
    let reaches = |corner: Vec2| vec2((corner.x - point.x) / travel.x, (corner.y - point.y) / travel.y);
    let (one, other) = (reaches(rect.min), reaches(rect.max));
    let (near, far) = (one.min(other), other.max(one));
    let (entering, side) = if near.x >= near.y {
        (near.x, if travel.x > 0.0 { Side::Left } else { Side::Right })
    } else {
        (near.y, if travel.y > 0.0 { Side::Top } else { Side::Bottom })
    };
    let time = math::max(entering, 0.0);
    ((time < far.x) & (time < far.y) & (entering <= 1.0)).then_some(Hit { time, side })
}

fn circle_meets_box(circle: Shape, travel: Vec2, rect: Rect) -> Option<Hit> {
    let centre = circle.centre();
    let hit = enter(centre, travel, rect.grown(Vec2::splat(circle.radius())))?;
    let entry = centre + travel * hit.time;
    if (rect.min.x..=rect.max.x).contains(&entry.x) || (rect.min.y..=rect.max.y).contains(&entry.y) {
        return Some(hit);
    }
    approach(centre - rect.nearest_point(entry), travel, circle.radius())
}

/// When a travelling point first comes within a distance of the origin.
fn approach(point: Vec2, travel: Vec2, distance: f32) -> Option<Hit> {
    let (a, half_b, c) = (travel.dot(travel), point.dot(travel), point.dot(point) - distance * distance);
    let discriminant = half_b * half_b - a * c;
    if half_b >= 0.0 || discriminant < 0.0 {
        return None;
    }
    let root = (-half_b - discriminant.sqrt()) / a;
    let time = root.max(0.0);
    (EARLIEST_ROOT..=1.0).contains(&root).then(|| Hit { time, side: Side::toward(point + travel * time) })
}

/// The side that something travelling this way runs into.
pub(super) fn side_met(travel: Vec2) -> Side {
    match (travel.x.abs() >= travel.y.abs(), travel.x > 0.0, travel.y > 0.0) {
        (true, true, _) => Side::Left,
        (true, false, _) => Side::Right,
        (false, _, true) => Side::Top,
        (false, _, false) => Side::Bottom,
    }
}
