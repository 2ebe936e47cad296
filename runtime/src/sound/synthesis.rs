//! Notes to samples, with the same bits on every platform.

use std::f64::consts::TAU;

use crate::data::{Note, Sound, Wave};

/// Samples a second.
pub const SAMPLE_RATE: u32 = 44_100;

/// The limit on a note or a rest.
pub const LONGEST_NOTE_SECONDS: f32 = 10.0;

/// The limit on a whole sound, past which it is cut short.
pub const LONGEST_SOUND_SECONDS: u32 = 600;

/// About 2 ms, enough to keep a note from clicking as it starts and ends.
const LONGEST_FADE: usize = 88;

const NOISE_SEED: u32 = 0x2545_f491;

/// The whole of a sound, in mono.
///
/// ```
/// use xgegen_runtime::{data::*, sound::synthesize};
///
/// const BEEP: Note = Note { pitch: Some(440.0), seconds: Known(0.5), ..Note::DEFAULT };
/// assert_eq!(synthesize(&Sound { parts: &[&[BEEP]], ..Sound::DEFAULT }, &[]).len(), 22_050);
/// ```
pub fn synthesize(sound: &Sound, constants: &[f32]) -> Vec<i16> {
    let volume = sound.volume.resolve(constants).clamp(0.0, 1.0);
    let length =
        |note: &Note| (note.seconds.resolve(constants).min(LONGEST_NOTE_SECONDS) * SAMPLE_RATE as f32) as usize;
    let longest_part = sound.parts.iter().map(|part| part.iter().map(length).fold(0, usize::saturating_add)).max();
    let mut sum = vec![0.0; longest_part.unwrap_or(0).min((LONGEST_SOUND_SECONDS * SAMPLE_RATE) as usize)];

    let mut seed = 0_u32;
    for part in sound.parts {
        let mut unwritten = &mut sum[..];
        for note in *part {
            seed = seed.wrapping_add(NOISE_SEED);
            let (samples, rest) = unwritten.split_at_mut(length(note).min(unwritten.len()));
            add_note(samples, note, volume, Noise::new(seed));
            unwritten = rest;
        }
    }
    sum.into_iter().map(|level| libm::roundf(level.clamp(-1.0, 1.0) * 32767.0) as i16).collect()
}

/// The pitch of a note, numbered in semitones with 69 for the A above middle C.
pub fn note_hertz(note: i32) -> f32 {
    (440.0 * libm::exp2((f64::from(note) - 69.0) / 12.0)) as f32
}

fn add_note(samples: &mut [f32], note: &Note, volume: f32, mut noise: Noise) {
    let Some(pitch) = note.pitch.map(f64::from) else { return };
    let count = samples.len();
    let fade = (count / 4).min(LONGEST_FADE);
    // In `f64` the phase keeps its tune for ten seconds, and a slide can be one multiplication a sample.
    let slide = note.to.map_or(1.0, |to| libm::pow(f64::from(to) / pitch, 1.0 / count as f64));
    let (mut phase, mut step) = (0.0, pitch / f64::from(SAMPLE_RATE));

    for (index, sample) in samples.iter_mut().enumerate() {
        let level = match note.wave {
            Wave::Square if phase < 0.5 => 1.0,
            Wave::Square => -1.0,
            Wave::Sawtooth => 2.0 * phase - 1.0,
            Wave::Sine => libm::sin(TAU * phase),
            Wave::Triangle if phase < 0.25 => 4.0 * phase,
            Wave::Triangle if phase < 0.75 => 2.0 - 4.0 * phase,
            Wave::Triangle => 4.0 * phase - 4.0,
            Wave::Noise => noise.level(),
        };
        let from_an_end = index.min(count - 1 - index);
        let envelope = if from_an_end < fade { from_an_end as f32 / fade as f32 } else { 1.0 };
        *sample += level as f32 * envelope * volume;

        phase += step;
        step *= slide;
        if note.wave == Wave::Noise && phase >= 0.5 {
            phase -= 0.5;
            noise.draw();
        }
        if phase >= 1.0 {
            phase -= libm::floor(phase);
        }
    }
}

/// A xorshift generator, so that noise leaves the game's random numbers alone.
struct Noise(u32);

impl Noise {
    fn new(seed: u32) -> Self {
        let mut noise = Self(seed);
        noise.draw();
        noise
    }

    fn draw(&mut self) {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
    }

    fn level(&self) -> f64 {
        f64::from(self.0) / f64::from(1_u32 << 31) - 1.0
    }
}
