//! Sound on Linux without a sound server: ALSA's default device.

use std::any::Any;
use std::error::Error;

use alsa::pcm::{Access, Format, HwParams, PCM};
use alsa::{Direction, ValueOr};

use super::Samples;
use super::feeder::{self, SAMPLES_AT_ONCE};
use crate::sound::SAMPLE_RATE;

pub fn play(mut samples: Samples) -> Result<Box<dyn Any>, Box<dyn Error>> {
    feeder::start(move |cue| {
        let device = open()?;
        let output = device.io_i16()?;
        let mut buffer = [0; SAMPLES_AT_ONCE];
        while cue.keeps_playing() {
            samples(&mut buffer);
            if let Err(error) = output.writei(&buffer) {
                device.try_recover(error, true)?;
            }
        }
        Ok(())
    })
}

fn open() -> alsa::Result<PCM> {
    let device = PCM::new("default", Direction::Playback, false)?;
    {
        let wanted = HwParams::any(&device)?;
        wanted.set_access(Access::RWInterleaved)?;
        wanted.set_format(Format::s16())?;
        wanted.set_channels(1)?;
        wanted.set_rate(SAMPLE_RATE, ValueOr::Nearest)?;
        wanted.set_period_size_near(SAMPLES_AT_ONCE as _, ValueOr::Nearest)?;
        wanted.set_buffer_size_near((SAMPLES_AT_ONCE * 3) as _)?;
        device.hw_params(&wanted)?;
    }
    Ok(device)
}
