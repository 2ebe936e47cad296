//! Sound through raylib.

use std::any::Any;
use std::error::Error;

use raylib::audio::RaylibAudio;
use raylib::callbacks::audio_stream_callback::{set_audio_stream_callback, unset_audio_stream_callback};

use super::{Samples, feeder};
use crate::sound::SAMPLE_RATE;

pub fn play(samples: Samples) -> Result<Box<dyn Any>, Box<dyn Error>> {
    feeder::start(|cue| {
        let device = RaylibAudio::init_audio_device()?;
        let stream = device.new_audio_stream(SAMPLE_RATE, i16::BITS, 1);
        set_audio_stream_callback(&stream, samples)?;
        stream.play();
        cue.wait_for_the_end();
        unset_audio_stream_callback(&stream);
        Ok(())
    })
}
