//! What each command does. Generated code and the interpreter both call these, and nothing else spells them out.

mod carrying;
mod edges;
mod held;
mod holes;
mod hops;
mod knocks;
mod ladders;
mod lifecycle;
mod messages;
mod resets;
mod rest;
mod steering;
mod touching;
mod triggers;
mod turns;

pub(crate) use carrying::Carrying;
pub(crate) use held::{Held, HeldVerb, Push, Steps};
pub use held::{MOST_THRUSTS, Rotation};
pub use hops::Bearing;
pub(crate) use hops::Hop;
pub(crate) use ladders::Ladder;
pub use lifecycle::{CopyPart, Pick};
pub(crate) use messages::Notices;
pub(crate) use rest::Rest;
pub(crate) use turns::Turns;

/// Whether a verb acted. One that is refused does nothing, and ends its list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Done,
    Refused,
}

impl Outcome {
    #[inline]
    pub fn is_refused(self) -> bool {
        self == Self::Refused
    }

    #[inline]
    pub(crate) fn done_if(acted: bool) -> Self {
        if acted { Self::Done } else { Self::Refused }
    }
}
