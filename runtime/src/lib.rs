//! The runtime that generated games link.

#[macro_use]
mod plain;

pub mod data;
mod geometry;
mod key;
pub mod picture;
pub mod render;
pub mod sound;

pub use geometry::{Rect, Vec2, vec2};
pub use key::{Axis, Key};
pub use plain::Word;
#[cfg(feature = "interpreter")]
pub use plain::{Literal, Plain};
