//! The ways of showing a picture, playing samples and reading pads that are built in.
//!
//! The runtime makes every pixel and sample, so a backend knows nothing of games.

#[cfg(all(feature = "audio-alsa", target_os = "linux"))]
mod alsa;
#[cfg(all(feature = "audio", not(target_os = "linux")))]
mod cpal;
#[cfg(all(feature = "pads", target_os = "linux"))]
mod evdev;
#[cfg(all(feature = "pads", not(target_os = "linux")))]
mod gilrs;
#[cfg(feature = "window")]
mod opengl;
#[cfg(all(feature = "audio", target_os = "linux"))]
mod pulseaudio;
#[cfg(feature = "audio-raylib")]
mod raylib_sound;
#[cfg(feature = "window-raylib")]
mod raylib_window;
#[cfg(feature = "audio-sdl2")]
mod sdl2_sound;
#[cfg(feature = "window-sdl2")]
mod sdl2_window;
#[cfg(feature = "audio-sfml")]
mod sfml_sound;
#[cfg(feature = "window-sfml")]
mod sfml_window;
#[cfg(all(feature = "web", target_family = "wasm"))]
mod web;

#[allow(dead_code, reason = "what is used depends on the backends built in")]
mod feeder;
#[allow(dead_code, reason = "what is used depends on the backends built in")]
mod keys;
#[allow(dead_code, reason = "what is used depends on the backends built in")]
mod screen;

use std::any::Any;
use std::error::Error;

use super::Show;
use super::controls::Pad;

/// Runs an event loop that hands on events and elapsed time, and at last calls [`Show::exit`].
///
/// Call it on the main thread. Outside a web page it never returns:
/// if no window opens, it says why and ends the process with status 1.
pub type Window = fn(Box<dyn Show>);

/// Starts playing samples, for as long as the value that it returns is kept.
pub type Audio = fn(Samples) -> Result<Box<dyn Any>, Box<dyn Error>>;

/// Fills a buffer with the next mono samples at [`SAMPLE_RATE`](crate::sound::SAMPLE_RATE), from any thread.
pub type Samples = Box<dyn FnMut(&mut [i16]) + Send>;

/// Says how the two pads stand now.
pub(super) type Pads = Box<dyn FnMut() -> [Option<Pad>; 2]>;

/// The windows by name. The first is the default.
pub const WINDOWS: &[(&str, Window)] = &[
    #[cfg(feature = "window")]
    ("opengl", opengl::run),
    #[cfg(feature = "window-sdl2")]
    ("sdl2", screen::run::<sdl2_window::Sdl2>),
    #[cfg(feature = "window-raylib")]
    ("raylib", screen::run::<raylib_window::Raylib>),
    #[cfg(feature = "window-sfml")]
    ("sfml", screen::run::<sfml_window::Sfml>),
    #[cfg(all(feature = "web", target_family = "wasm"))]
    ("web", web::run),
];

/// The sound outputs by name. The first is the default.
pub const AUDIO: &[(&str, Audio)] = &[
    #[cfg(all(feature = "audio", target_os = "linux"))]
    ("pulseaudio", pulseaudio::play),
    #[cfg(all(feature = "audio", not(target_os = "linux")))]
    ("cpal", cpal::play),
    #[cfg(all(feature = "audio-alsa", target_os = "linux"))]
    ("alsa", alsa::play),
    #[cfg(feature = "audio-sdl2")]
    ("sdl2", sdl2_sound::play),
    #[cfg(feature = "audio-raylib")]
    ("raylib", raylib_sound::play),
    #[cfg(feature = "audio-sfml")]
    ("sfml", sfml_sound::play),
    #[cfg(all(feature = "web", target_family = "wasm"))]
    ("web", web::play),
    ("none", |_| Ok(Box::new(()))),
];

pub(super) const PADS: &[fn() -> Pads] = &[
    #[cfg(all(feature = "pads", target_os = "linux"))]
    evdev::watch,
    #[cfg(all(feature = "pads", not(target_os = "linux")))]
    gilrs::watch,
    #[cfg(all(feature = "web", target_family = "wasm"))]
    web::watch,
];

/// The window of this name, or a message that lists those that are built in.
pub fn window(name: &str) -> Result<Window, String> {
    named("window", name, WINDOWS)
}

/// The sound output of this name, or a message that lists those that are built in.
pub fn audio(name: &str) -> Result<Audio, String> {
    named("sound output", name, AUDIO)
}

fn named<T: Copy>(kind: &str, name: &str, built_in: &[(&str, T)]) -> Result<T, String> {
    built_in.iter().find(|&&(known, _)| known == name).map(|&(_, backend)| backend).ok_or_else(|| {
        let names: Vec<_> = built_in.iter().map(|&(known, _)| known).collect();
        format!("no {kind} named `{name}` is built in; this program has: {}", names.join(", "))
    })
}
