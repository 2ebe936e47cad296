//! Sounds, as the notes from which they are synthesized.

use super::{Known, Number};

plain_struct! {
    pub struct Sound {
        name: &'static str = "",
        looping: bool = false,
        volume: Number = Known(0.3),
        /// Voices that start together. Loose notes make one part.
        parts: &'static [&'static [Note]] = &[],
    }

    pub struct Note {
        /// In hertz; a rest has none.
        pitch: Option<f32> = None,
        /// The pitch that it slides to.
        to: Option<f32> = None,
        wave: Wave = Wave::Square,
        seconds: Number = Known(0.0),
    }
}

plain_words! {
    pub enum Wave {
        Square = "square",
        Triangle = "triangle",
        Sawtooth = "sawtooth",
        Sine = "sine",
        Noise = "noise",
    }
}
