//! Sound on Linux: a PulseAudio server, or PipeWire standing in for one.

use std::any::Any;
use std::error::Error;
use std::fs;
use std::os::unix::net::UnixStream;

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{self, ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client};

use super::Samples;
use crate::sound::SAMPLE_RATE;

/// A twentieth of a second, in bytes. The server's own choice is two seconds.
const LATENCY: u32 = SAMPLE_RATE / 20 * 2;
const SERVERS_CHOICE: u32 = u32::MAX;

pub fn play(mut samples: Samples) -> Result<Box<dyn Any>, Box<dyn Error>> {
    let parameters = PlaybackStreamParams {
        sample_spec: SampleSpec { format: SampleFormat::S16Le, channels: 1, sample_rate: SAMPLE_RATE },
        channel_map: ChannelMap::mono(),
        sink_name: Some(protocol::DEFAULT_SINK.to_owned()),
        buffer_attr: BufferAttr {
            target_length: LATENCY,
            max_length: SERVERS_CHOICE,
            pre_buffering: SERVERS_CHOICE,
            minimum_request_length: SERVERS_CHOICE,
            fragment_size: SERVERS_CHOICE,
        },
        flags: StreamFlags { adjust_latency: true, ..Default::default() },
        ..Default::default()
    };
    let mut buffer = Vec::new();
    let fill = move |bytes: &mut [u8]| {
        let (pairs, _) = bytes.as_chunks_mut();
        buffer.resize(pairs.len(), 0);
        samples(&mut buffer);
        pairs.iter_mut().zip(&buffer).for_each(|(pair, sample)| *pair = sample.to_le_bytes());
        size_of_val(pairs)
    };
    let client = connect()?;
    let stream = pollster::block_on(client.create_playback_stream(parameters, fill.as_playback_source()))?;
    Ok(Box::new((client, stream)))
}

/// `Client::from_env` sends an empty cookie for a user who has none. A server takes that for a broken
/// message, even if it needs no cookie.
fn connect() -> Result<Client, Box<dyn Error>> {
    const BLANK_COOKIE: [u8; 256] = [0; 256];
    let socket = pulseaudio::socket_path_from_env().ok_or("no PulseAudio or PipeWire server is running")?;
    let cookie = pulseaudio::cookie_path_from_env().and_then(|path| fs::read(path).ok());
    Ok(Client::new_unix(c"xgegen", UnixStream::connect(socket)?, cookie.or(Some(BLANK_COOKIE.into())))?)
}
