//! Sound through SFML. If there is no device, SFML says so itself and plays nothing.

use std::any::Any;
use std::error::Error;

use sfml::audio::{SoundStream, SoundStreamPlayer};
use sfml::system::Time;

use super::Samples;
use super::feeder::{self, SAMPLES_AT_ONCE};
use crate::sound::SAMPLE_RATE;

pub fn play(samples: Samples) -> Result<Box<dyn Any>, Box<dyn Error>> {
    feeder::start(|cue| {
        let mut source = Source { samples, buffer: [0; SAMPLES_AT_ONCE] };
        let mut player = SoundStreamPlayer::new(&mut source);
        player.play();
        cue.wait_for_the_end();
        Ok(())
    })
}

struct Source {
    samples: Samples,
    buffer: [i16; SAMPLES_AT_ONCE],
}

impl SoundStream for Source {
    fn get_data(&mut self) -> (&[i16], bool) {
        (self.samples)(&mut self.buffer);
        (&self.buffer, true)
    }

    fn seek(&mut self, _: Time) {}

    fn channel_count(&self) -> u32 {
        1
    }

    fn sample_rate(&self) -> u32 {
        SAMPLE_RATE
    }
}
