//! Sound through SDL2.

use std::any::Any;
use std::error::Error;

use sdl2::audio::{AudioCallback, AudioSpecDesired};

use super::Samples;
use super::feeder::SAMPLES_AT_ONCE;
use crate::sound::SAMPLE_RATE;

pub fn play(samples: Samples) -> Result<Box<dyn Any>, Box<dyn Error>> {
    // SDL would turn Ctrl+C into an event, which only a window of its own reads.
    sdl2::hint::set("SDL_NO_SIGNAL_HANDLERS", "1");
    let wanted =
        AudioSpecDesired { freq: Some(SAMPLE_RATE as i32), channels: Some(1), samples: Some(SAMPLES_AT_ONCE as u16) };
    let device = sdl2::init()?.audio()?.open_playback(None, &wanted, |_| Source(samples))?;
    device.resume();
    Ok(Box::new(device))
}

struct Source(Samples);

impl AudioCallback for Source {
    type Channel = i16;

    fn callback(&mut self, buffer: &mut [i16]) {
        self.0(buffer);
    }
}
