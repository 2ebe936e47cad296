//! Adds up the sounds that are playing, for an audio device to pull.

use super::{Cue, synthesize};
use crate::data::GameData;

/// One voice for each sound. Only `new` allocates, so the rest is fit for an audio callback.
#[derive(Clone, Debug)]
pub struct Mixer {
    voices: Vec<Voice>,
}

#[derive(Clone, Debug)]
struct Voice {
    samples: Vec<i16>,
    next: usize,
    mode: Mode,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mode {
    Silent,
    Once,
    Looping,
}

impl Mixer {
    /// Synthesizes all the game's sounds.
    pub fn new(data: &GameData, constants: &[f32]) -> Self {
        let voice = |sound| Voice { samples: synthesize(sound, constants), next: 0, mode: Mode::Silent };
        Self { voices: data.sounds.iter().map(voice).collect() }
    }

    /// Ignores a sound that the game lacks: a cue may still be on its way when a game is reloaded.
    pub fn apply(&mut self, cue: Cue) {
        let (sound, mode) = match cue {
            Cue::Play(sound) => (sound, Mode::Once),
            Cue::Loop(sound) => (sound, Mode::Looping),
            Cue::Stop(sound) => (sound, Mode::Silent),
        };
        if let Some(voice) = self.voices.get_mut(sound.index())
            && (voice.mode, mode) != (Mode::Looping, Mode::Looping)
        {
            (voice.next, voice.mode) = (0, mode);
        }
    }

    /// Overwrites `out` with the next samples, in mono at [`SAMPLE_RATE`](super::SAMPLE_RATE).
    pub fn fill(&mut self, out: &mut [i16]) {
        const BLOCK: usize = 256;
        for block in out.chunks_mut(BLOCK) {
            // Clipping only the total keeps the result independent of the order of the sounds.
            let mut sums = [0; BLOCK];
            self.voices.iter_mut().for_each(|voice| voice.add_to(&mut sums[..block.len()]));
            for (sample, sum) in block.iter_mut().zip(sums) {
                *sample = sum.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
            }
        }
    }
}

impl Voice {
    fn add_to(&mut self, mut sums: &mut [i32]) {
        while self.mode != Mode::Silent && !sums.is_empty() {
            let unplayed = &self.samples[self.next..];
            let (now, later) = sums.split_at_mut(unplayed.len().min(sums.len()));
            now.iter_mut().zip(unplayed).for_each(|(sum, &sample)| *sum = sum.saturating_add(sample.into()));
            self.next += now.len();
            sums = later;
            if self.next == self.samples.len() {
                self.next = 0;
                if self.mode == Mode::Once || self.samples.is_empty() {
                    self.mode = Mode::Silent;
                }
            }
        }
    }
}
