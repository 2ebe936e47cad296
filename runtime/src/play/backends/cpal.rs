//! Sound on Windows and macOS, which both convert our rate to the device's.

use std::any::Any;
use std::error::Error;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, Sample, StreamConfig};

use super::Samples;
use crate::play::files;
use crate::sound::SAMPLE_RATE;

pub fn play(mut samples: Samples) -> Result<Box<dyn Any>, Box<dyn Error>> {
    let device = cpal::default_host().default_output_device().ok_or("there is no sound device")?;
    let channels = device.default_output_config()?.channels();
    let mut buffer = Vec::new();
    let fill = move |output: &mut [f32], _: &_| {
        let moments = output.chunks_exact_mut(channels.into());
        buffer.resize(moments.len(), 0);
        samples(&mut buffer);
        moments.zip(&buffer).for_each(|(moment, sample)| moment.fill(sample.to_sample()));
    };
    let config = StreamConfig { channels, sample_rate: SAMPLE_RATE, buffer_size: BufferSize::Default };
    let stream = device.build_output_stream(config, fill, |error| files::warn(format_args!("sound: {error}")), None)?;
    stream.play()?;
    Ok(Box::new(stream))
}
