//! Reads the point, slope and depth of a touch from the pixels round it.

use super::Pair;
use super::contact::Meeting;
use super::pixels::{Probe, Solid, narrow};
use crate::bits::{bits_between, places_in};
use crate::geometry::{Vec2, vec2};
use crate::math;
use crate::world::World;

/// Pixels up to this far from the point tell the slope.
const REACH: i32 = 4;
/// How far each row of those goes either way.
const HALF_WIDTHS: [i32; 9] = [0, 2, 3, 3, 4, 3, 3, 2, 0];
/// For each pattern of one such row: how many pixels it has, and the sums of their offsets and of the squares of those.
static MOMENTS: [[i8; 3]; 512] = {
    let mut moments = [[0; 3]; 512];
    let mut row = 1_usize;
    while row < moments.len() {
        let ([pixels, sum, squares], x) = (moments[row & (row - 1)], row.trailing_zeros() as i8 - REACH as i8);
        moments[row] = [pixels + 1, sum + x, squares + x * x];
        row += 1;
    }
    moments
};

impl World {
    pub(super) fn refine_by_pixels(&self, pair: Pair, shapes: Meeting) -> Meeting {
        let (a, b) = (self.solid(pair.a), self.solid(pair.b));
        let (point, normal) = match meeting_point(&a, &b) {
            Some(point) => (point, normal_at(&a, &b, point).unwrap_or(shapes.normal)),
            None => (shapes.point, shapes.normal),
        };
        Meeting { point, normal, depth: depth_along(&a, &b, normal) }
    }
}

/// The mean of the pixels that are solid for both or, failing that, of those of `a` that border on `b`.
fn meeting_point(a: &Solid, b: &Solid) -> Option<Vec2> {
    let mut mean = Mean::default();
    a.find_shared(b, |x, y, bits| mean.add(x, y, bits));
    if mean.count == 0.0 {
        let beside = [vec2(1.0, 0.0), vec2(-1.0, 0.0), vec2(0.0, 1.0), vec2(0.0, -1.0)].map(|step| b.moved(step));
        for (index, neighbour) in beside.iter().enumerate() {
            let counted =
                |x, y, bits| beside[..index].iter().fold(0, |counted, earlier| counted | earlier.rows_at(x)(y, bits));
            a.find_shared(neighbour, |x, y, bits| mean.add(x, y, bits & !counted(x, y, bits)));
        }
    }
    (mean.count > 0.0).then(|| vec2((mean.x / mean.count) as f32, (mean.y / mean.count) as f32) + Vec2::splat(0.5))
}

#[derive(Default)]
struct Mean {
    x: f64,
    y: f64,
    count: f64,
}

impl Mean {
    /// Adds a run of pixels, and never has enough.
    fn add(&mut self, x: i32, y: i32, bits: u64) -> bool {
        for step in places_in(bits) {
            *self = Self { x: self.x + f64::from(x + step), y: self.y + f64::from(y), count: self.count + 1.0 };
        }
        false
    }
}

fn normal_at(a: &Solid, b: &Solid, point: Vec2) -> Option<Vec2> {
    let (of_a, of_b) = (Spread::near(a, point), Spread::near(b, point));
    let apart = of_a.mean - of_b.mean;
    let surface = if of_a.flatness > of_b.flatness { of_a } else { of_b };
    let usable = surface.flatness >= 1.5
        && surface.count >= 3.0
        && (point - surface.mean).dot(surface.axis).abs() < surface.length / 2.0;
    if !usable {
        return apart.unit().filter(|_| apart.length() >= 0.01);
    }
    let across = surface.axis.perpendicular();
    (across.dot(apart).abs() >= 0.0001).then(|| across * math::sign(across.dot(apart)))
}

/// How one object's solid pixels lie round a point.
struct Spread {
    count: f32,
    mean: Vec2,
    axis: Vec2,
    /// The standard deviation along the axis.
    length: f32,
    flatness: f32,
}

impl Spread {
    fn near(solid: &Solid, point: Vec2) -> Self {
        let corner = vec2(math::floor_to_whole(point.x) as f32, math::floor_to_whole(point.y) as f32);
        let (mut count, mut sum, mut squares, mut product) = (0, (0, 0), (0, 0), 0);
        let row_at = solid.rows_at(corner.x as i32 - REACH);
        for (y, half) in (-REACH..).zip(HALF_WIDTHS) {
            let row = row_at(corner.y as i32 + y, bits_between(REACH - half, REACH + half + 1));
            let [pixels, across, across_squared] = MOMENTS[row as usize].map(i32::from);
            count += pixels;
            sum = (sum.0 + across, sum.1 + y * pixels);
            squares = (squares.0 + across_squared, squares.1 + y * y * pixels);
            product += y * across;
        }
        let (count, product) = (count as f32, product as f32);
        let [sum, squares] = [sum, squares].map(|(x, y)| vec2(x as f32, y as f32));
        if count == 0.0 {
            return Self { count, mean: point, axis: Vec2::ZERO, length: 0.0, flatness: 0.0 };
        }
        let variance = (squares * count - sum.map(|half| half * half)) / (count * count);
        let covariance = (product * count - sum.x * sum.y) / (count * count);
        let (middle, gap) =
            ((variance.x + variance.y) / 2.0, vec2((variance.x - variance.y) / 2.0, covariance).length());
        let (sine, cosine) = crate::geometry::sine_and_cosine(
            (math::atan2(2.0 * covariance, variance.x - variance.y) / 2.0).to_degrees(),
        );
        Self {
            count,
            mean: corner + Vec2::splat(0.5) + sum / count,
            axis: vec2(cosine, sine),
            length: (middle + gap).sqrt(),
            flatness: (middle + gap + 1.0 / 12.0) / (middle - gap + 1.0 / 12.0),
        }
    }
}

/// How far `a` must go along the normal for the pixels not to meet.
fn depth_along(a: &Solid, b: &Solid, normal: Vec2) -> f32 {
    let mut probe = Probe::default();
    let mut clear = |depth: f32| !probe.meets(&a.moved(normal * depth), b);
    let mut depths = (0..=(2.0 * (a.size.x + a.size.y)) as u32).map(|step| step as f32 / 2.0);
    match depths.find(|&depth| clear(depth)) {
        None | Some(0.0) => 0.0,
        Some(depth) => narrow(depth - 0.5, depth, 6, clear),
    }
}
