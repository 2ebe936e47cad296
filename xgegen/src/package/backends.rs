//! The windows and sound outputs that a generated crate can be built with, each a Cargo feature.

pub struct Backend {
    pub name: &'static str,
    /// Of the runtime, and of a generated crate.
    pub feature: &'static str,
    /// The packages that building it needs on Debian and Ubuntu.
    pub needs: &'static str,
}

const fn backend(name: &'static str, feature: &'static str, needs: &'static str) -> Backend {
    Backend { name, feature, needs }
}

const SDL2: &str = "libsdl2-dev";
const RAYLIB: &str = "cmake libclang-dev libgl-dev libxcursor-dev libxi-dev libxinerama-dev libxrandr-dev";
const SFML_WINDOW: &str = "cmake g++ libfreetype-dev libgl-dev libudev-dev libxcursor-dev libxrandr-dev";
const SFML_SOUND: &str = "cmake g++ libflac-dev libopenal-dev libudev-dev libvorbis-dev pkg-config";

/// In each list the first is the default.
pub const WINDOWS: &[Backend] = &[
    backend("opengl", "window", ""),
    backend("sdl2", "window-sdl2", SDL2),
    backend("raylib", "window-raylib", RAYLIB),
    backend("sfml", "window-sfml", SFML_WINDOW),
];

pub const AUDIO: &[Backend] = &[
    backend("default", "audio", ""),
    backend("alsa", "audio-alsa", "libasound2-dev pkg-config"),
    backend("sdl2", "audio-sdl2", SDL2),
    backend("raylib", "audio-raylib", RAYLIB),
    backend("sfml", "audio-sfml", SFML_SOUND),
    backend("none", "", ""),
];

pub fn with_features() -> impl Iterator<Item = &'static Backend> {
    WINDOWS.iter().chain(AUDIO).filter(|backend| !backend.feature.is_empty())
}
