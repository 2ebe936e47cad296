//! The runtime that generated games link: the world, the frame, the verbs, drawing and sound.
//!
//! A [`Game`] is made from [`data::GameData`] and an implementation of [`Rules`], and is advanced by
//! [`Game::step`]. The same game, seed and events give the same bits on every platform.

#[macro_use]
mod plain;

mod bits;
pub mod boards;
mod cards;
mod carry_over;
mod cells;
mod components;
pub mod data;
mod frame;
mod game;
mod geometry;
#[cfg(feature = "interpreter")]
pub mod interpreter;
mod key;
mod looking;
pub mod math;
pub mod picture;
#[cfg(feature = "play")]
pub mod play;
mod random;
pub mod render;
mod rules;
pub mod sound;
#[cfg(feature = "source")]
mod source;
mod touch;
mod verbs;
mod world;

pub use cards::{Card, Rating, Scorer};
pub use cells::Cell;
pub use components::{Components, Handle, NoComponents};
pub use frame::Event;
pub use game::Game;
pub use geometry::{Rect, Vec2, vec2};
pub use key::{Axis, Key};
pub use plain::Word;
#[cfg(feature = "interpreter")]
pub use plain::{Literal, Plain, Sink};
pub use random::Random;
pub use rules::{Rules, StartStep, Systems};
#[cfg(feature = "source")]
pub use source::source_files;
pub use touch::{Edge, Touch};
pub use verbs::{Bearing, CopyPart, MOST_THRUSTS, Outcome, Pick, Rotation};
pub use world::{KeptObject, ObjectReport, SourceLine, Target, Total, World};

/// All the names that generated data and rules use.
pub mod prelude {
    pub use crate::data::*;
    pub use crate::math::{self, Range, Test};
    pub use crate::{
        Bearing, CopyPart, Edge, NoComponents, Pick, Rotation, Rules, SourceLine, StartStep, Systems, Total, Touch,
    };
}
