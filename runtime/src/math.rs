//! The functions of the language's arithmetic. Play and constant folding both call these.

use crate::geometry::sine_and_cosine;

pub use libm::{
    atan2f as atan2, ceilf as ceil, cosf as cos, fabsf as abs, floorf as floor, hypotf as hypot, powf as pow,
    roundf as round, sinf as sin, sqrtf as sqrt, tanf as tan,
};

#[inline]
pub fn min(a: f32, b: f32) -> f32 {
    if b < a { b } else { a }
}

#[inline]
pub fn max(a: f32, b: f32) -> f32 {
    if b > a { b } else { a }
}

/// With crossed bounds the upper one wins.
#[inline]
pub fn clamp(value: f32, least: f32, most: f32) -> f32 {
    min(max(value, least), most)
}

#[inline]
pub fn sign(value: f32) -> f32 {
    one_if(value > 0.0) - one_if(value < 0.0)
}

#[inline]
pub fn one_if(holds: bool) -> f32 {
    f32::from(holds)
}

/// Takes the sign of the divisor, so −1 by 4 gives 3.
#[inline]
pub fn remainder(dividend: f32, divisor: f32) -> f32 {
    dividend - divisor * floor(dividend / divisor)
}

#[inline]
pub fn sine(degrees: f32) -> f32 {
    sine_and_cosine(degrees).0
}

#[inline]
pub fn cosine(degrees: f32) -> f32 {
    sine_and_cosine(degrees).1
}

/// `floor` without the call that it takes on processors that lack the instruction.
#[inline]
pub(crate) fn floor_to_whole(value: f32) -> i32 {
    const FAR: f32 = 1e9;
    // Adding this leaves the nearest whole number in the low bits. A cast would have to mind NaN and overflow.
    const SHIFTER: f64 = 1.5 * (1_u64 << 52) as f64;
    let value = f64::from(clamp(value, -FAR, FAR));
    let shifted = value + SHIFTER;
    shifted.to_bits() as i32 - i32::from(shifted - SHIFTER > value)
}

/// Like that, and quicker on several at once, for a value within four million of 0.
#[inline]
pub(crate) fn floor_of_small(value: f32) -> i32 {
    const SHIFTER: f32 = 1.5 * (1 << 23) as f32;
    let shifted = value + SHIFTER;
    (shifted.to_bits() as i32).wrapping_sub(SHIFTER.to_bits() as i32) - i32::from(shifted - SHIFTER > value)
}

/// A duration as a count of frames, which is never less than one.
#[inline]
pub fn frames(seconds: f32, framerate: f32) -> u32 {
    (round(seconds * framerate) as u32).clamp(1, u32::MAX - 1)
}

plain_enum! {
    /// How one number must compare with another.
    pub enum Test {
        AtLeast,
        AtMost,
        Above,
        Below,
        Equal,
    }

    /// The numbers that one part or verb of the language accepts.
    pub enum Range {
        Positive,
        NotNegative,
        /// From 0 to 1.
        Share,
        /// From 0 up to but not including 1.
        Loss,
        /// Above 0, and at most 1.
        Grip,
        /// From 0 up to but not including 90.
        Acute,
    }
}

impl Test {
    #[inline]
    pub fn passes(self, value: f32, bound: f32) -> bool {
        match self {
            Self::AtLeast => value >= bound,
            Self::AtMost => value <= bound,
            Self::Above => value > bound,
            Self::Below => value < bound,
            Self::Equal => value == bound,
        }
    }
}

impl Range {
    #[inline]
    pub fn holds(self, value: f32) -> bool {
        match self {
            Self::Positive => value > 0.0,
            Self::NotNegative => value >= 0.0,
            Self::Share => (0.0..=1.0).contains(&value),
            Self::Loss => (0.0..1.0).contains(&value),
            Self::Grip => value > 0.0 && value <= 1.0,
            Self::Acute => (0.0..90.0).contains(&value),
        }
    }

    /// Completes "it must be ...".
    pub fn describe(self) -> &'static str {
        match self {
            Self::Positive => "above 0",
            Self::NotNegative => "0 or more",
            Self::Share => "from 0 to 1",
            Self::Loss => "from 0 up to but not including 1",
            Self::Grip => "above 0 and at most 1",
            Self::Acute => "from 0 up to but not including 90",
        }
    }
}
