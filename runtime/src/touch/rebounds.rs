//! Lets a fast ball meet one pixel picture twice in a frame.
//!
//! A pair reacts once a frame, which is enough for a box or a circle: what has bounced off one cannot meet it
//! again. A picture may be a whole room, and a ball that bounced near its corner would leave through the next wall.

use super::contact::Contact;
use super::shapes::side_met;
use super::{Hit, Pair};
use crate::world::World;

/// How far it goes, as a share of the smaller object's size, before it can touch again. That is too little to
/// carry its middle into a wall.
const CLEARANCE: f32 = 0.25;
/// The least share of a frame between two touches of one pair.
const LEAST_WAIT: f32 = 1.0 / 16.0;

/// A pair that has bounced in this frame.
#[derive(Clone, Copy)]
pub(super) struct Rebound {
    pair: Pair,
    /// How much of the frame will be left when it can touch again.
    left: f32,
}

impl World {
    /// Whether a pair is moving into its contact, by more than rounding leaves of a slide.
    pub(crate) fn closes(&self, pair: Pair, contact: &Contact) -> bool {
        (self.body(pair.a).motion() - self.body(pair.b).motion()).dot(contact.seen_by_a().normal) < -0.001
    }

    /// Stops waiting for a pair to touch again, and says whether it was waited for.
    pub(crate) fn end_rebound(&mut self, pair: Pair) -> bool {
        self.agenda.rebounds.extract_if(.., |rebound| rebound.pair == pair).count() > 0
    }

    pub(crate) fn begin_rebound(&mut self, pair: Pair) {
        let (a, b) = (&self[pair.a], &self[pair.b]);
        let smaller = self.shape(pair.a).size.min(self.shape(pair.b).size);
        let wait =
            CLEARANCE * smaller.x.min(smaller.y) / (self.body(pair.a).motion() - self.body(pair.b).motion()).length();
        let left = 1.0 - self.agenda.time - wait.max(LEAST_WAIT);
        if left > 0.0 && (a.is_pixel() || b.is_pixel()) && a.drive.spin == 0.0 && b.drive.spin == 0.0 {
            self.agenda.rebounds.push(Rebound { pair, left });
            self.agenda.disturbed.push(pair.a);
        }
    }

    /// When a pair that has reacted touches again, as a share of what is left of the frame.
    pub(super) fn touch_after_rebound(&self, pair: Pair, left: f32) -> Option<Hit> {
        let rebound = self.agenda.rebounds.iter().find(|rebound| rebound.pair == pair)?;
        let travels = (self.body(pair.a).motion() * left, self.body(pair.b).motion() * left);
        if self.passes_clear(pair, travels.0 - travels.1) {
            return None;
        }
        let earliest = Hit { time: (1.0 - rebound.left / left).max(0.0), side: side_met(travels.0 - travels.1) };
        self.first_pixel_touch(pair, travels, earliest)
    }
}
