//! Points, boxes and angles. Everything here gives the same bits on every platform.

use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

/// A point or a vector in game pixels: x grows rightward, y downward.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "interpreter", derive(serde::Serialize, serde::Deserialize))]
pub struct Vec2 {
    pub x: f32,
    pub y: f32,
}

#[inline]
pub const fn vec2(x: f32, y: f32) -> Vec2 {
    Vec2 { x, y }
}

impl Vec2 {
    pub const ZERO: Self = vec2(0.0, 0.0);

    #[inline]
    pub const fn splat(both: f32) -> Self {
        vec2(both, both)
    }

    #[inline]
    pub fn is_zero(self) -> bool {
        // Comparing floats takes twice as many instructions, for the sake of NaN.
        (self.x.to_bits() | self.y.to_bits()) << 1 == 0
    }

    #[inline]
    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    #[inline]
    pub fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    #[inline]
    pub fn length(self) -> f32 {
        // A square root is exactly rounded by IEEE 754, so it needs no `libm`.
        self.dot(self).sqrt()
    }

    /// The vector of length 1 that points the same way.
    #[inline]
    pub fn unit(self) -> Option<Self> {
        let length = self.length();
        (length > 0.0).then(|| self / length)
    }

    /// Turned a quarter clockwise on screen.
    #[inline]
    pub fn perpendicular(self) -> Self {
        vec2(-self.y, self.x)
    }

    /// Plain comparisons, which compile to one instruction where `f32::min` must mind NaN.
    #[inline]
    pub fn min(self, other: Self) -> Self {
        let least = |a: f32, b: f32| if a < b { a } else { b };
        vec2(least(self.x, other.x), least(self.y, other.y))
    }

    #[inline]
    pub fn max(self, other: Self) -> Self {
        let most = |a: f32, b: f32| if a > b { a } else { b };
        vec2(most(self.x, other.x), most(self.y, other.y))
    }

    #[inline]
    pub fn map(self, change: impl Fn(f32) -> f32) -> Self {
        vec2(change(self.x), change(self.y))
    }

    /// The unit vector of a heading, which is in degrees clockwise from straight up.
    pub fn ahead(heading: f32) -> Self {
        let (sine, cosine) = sine_and_cosine(heading);
        vec2(sine, -cosine)
    }

    pub fn heading(self) -> f32 {
        wrap_degrees(libm::atan2f(self.x, -self.y).to_degrees())
    }

    /// Turned clockwise on screen.
    pub fn turned(self, degrees: f32) -> Self {
        let (sine, cosine) = sine_and_cosine(degrees);
        vec2(self.x * cosine - self.y * sine, self.x * sine + self.y * cosine)
    }
}

/// The sine and cosine of an angle in degrees. Quarter turns are exact.
pub fn sine_and_cosine(degrees: f32) -> (f32, f32) {
    match wrap_degrees(degrees) {
        0.0 => (0.0, 1.0),
        90.0 => (1.0, 0.0),
        180.0 => (0.0, -1.0),
        270.0 => (-1.0, 0.0),
        _ => libm::sincosf(degrees.to_radians()),
    }
}

/// The same angle from 0 up to but not including 360.
#[inline]
pub fn wrap_degrees(degrees: f32) -> f32 {
    if (0.0..360.0).contains(&degrees) {
        return degrees;
    }
    let wrapped = degrees - 360.0 * libm::floorf(degrees / 360.0);
    if (0.0..360.0).contains(&wrapped) { wrapped } else { 0.0 }
}

/// The signed turn from one heading to another, by the shorter way.
pub fn turn_between(from: f32, to: f32) -> f32 {
    let turn = wrap_degrees(to - from);
    if turn > 180.0 { turn - 360.0 } else { turn }
}

macro_rules! operators {
    ($($trait:ident $method:ident($other:ident: $type:ty) |$this:ident| $result:expr;)*) => {$(
        impl $trait<$type> for Vec2 {
            type Output = Self;

            #[inline]
            fn $method(self, $other: $type) -> Self {
                let $this = self;
                $result
            }
        }
    )*};
}

operators! {
    Add add(b: Vec2) |a| vec2(a.x + b.x, a.y + b.y);
    Sub sub(b: Vec2) |a| vec2(a.x - b.x, a.y - b.y);
    Mul mul(factor: f32) |a| vec2(a.x * factor, a.y * factor);
    Div div(divisor: f32) |a| vec2(a.x / divisor, a.y / divisor);
}

impl Neg for Vec2 {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        vec2(-self.x, -self.y)
    }
}

impl AddAssign for Vec2 {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Vec2 {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

/// An upright box, by its top left and bottom right corners.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "interpreter", derive(serde::Serialize, serde::Deserialize))]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    /// A box that holds nothing and overlaps nothing.
    pub const NOWHERE: Self = Self { min: Vec2::splat(f32::INFINITY), max: Vec2::splat(f32::NEG_INFINITY) };

    /// A box that holds every point whose squared length is finite, or nearly.
    pub const EVERYWHERE: Self = Self { min: Vec2::splat(-1e18), max: Vec2::splat(1e18) };

    #[inline]
    pub fn new(position: Vec2, size: Vec2) -> Self {
        Self { min: position, max: position + size }
    }

    #[inline]
    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    /// Boxes that only share a boundary do not overlap.
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        (self.min.x < other.max.x)
            & (self.min.y < other.max.y)
            & (other.min.x < self.max.x)
            & (other.min.y < self.max.y)
    }

    #[inline]
    pub fn encloses(self, other: Self) -> bool {
        (self.min.x <= other.min.x)
            & (self.min.y <= other.min.y)
            & (other.max.x <= self.max.x)
            & (other.max.y <= self.max.y)
    }

    /// The left and top edges count as inside; the right and bottom do not.
    #[inline]
    pub fn holds(self, point: Vec2) -> bool {
        (self.min.x <= point.x) & (self.min.y <= point.y) & (point.x < self.max.x) & (point.y < self.max.y)
    }

    /// All its edges count as inside.
    #[inline]
    pub fn contains(self, point: Vec2) -> bool {
        let lower = [self.min.x, self.min.y, point.x, point.y];
        let upper = [point.x, point.y, self.max.x, self.max.y];
        // In this form it is one vector comparison.
        (0..4).fold(true, |all, lane| all & (lower[lane] <= upper[lane]))
    }

    #[inline]
    pub fn nearest_point(self, point: Vec2) -> Vec2 {
        point.max(self.min).min(self.max)
    }

    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    #[inline]
    pub fn intersection(self, other: Self) -> Self {
        Self { min: self.min.max(other.min), max: self.max.min(other.max) }
    }

    #[inline]
    pub fn moved(self, by: Vec2) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    #[inline]
    pub fn grown(self, by: Vec2) -> Self {
        Self { min: self.min - by, max: self.max + by }
    }

    /// All that the box covers on its way.
    #[inline]
    pub fn swept(self, travel: Vec2) -> Self {
        self.union(self.moved(travel))
    }
}
