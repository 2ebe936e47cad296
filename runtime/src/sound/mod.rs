//! Makes a game's sounds from their notes, and mixes the ones that are playing.
//!
//! Invariant: sound never affects play. The world only hands out cues.

mod mixer;
mod synthesis;
#[cfg(test)]
mod tests;

pub use mixer::Mixer;
pub use synthesis::{LONGEST_NOTE_SECONDS, LONGEST_SOUND_SECONDS, SAMPLE_RATE, note_hertz, synthesize};

use crate::data::SoundId;

/// What the world asks of a sound's one voice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "interpreter", derive(serde::Serialize, serde::Deserialize))]
pub enum Cue {
    /// Plays once from the start, cutting itself off if it was playing.
    Play(SoundId),
    /// Repeats until stopped. A loop that is already on carries on undisturbed.
    Loop(SoundId),
    Stop(SoundId),
}
