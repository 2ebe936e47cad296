//! What the studio remembers from one run to the next.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Error, Result};
use serde::{Deserialize, Serialize};
use xgegen_runtime::play::{self, backends};

const MOST_RECENT: usize = 8;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The backends of the game's own window and of its sound.
    pub window: String,
    pub audio: String,
    pub own_window: bool,
    pub hitboxes: bool,
    pub velocities: bool,
    pub touches: bool,
    /// Points for each game pixel. Without it, the picture is as large as fits.
    pub zoom: Option<f32>,
    /// Of the studio's window, in points.
    pub size: [u16; 2],
    /// Latest first.
    pub recent: Vec<PathBuf>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            window: backends::WINDOWS[0].0.to_owned(),
            audio: backends::AUDIO[0].0.to_owned(),
            own_window: false,
            hitboxes: false,
            velocities: false,
            touches: false,
            zoom: None,
            size: [1280, 800],
            recent: Vec::new(),
        }
    }
}

impl Settings {
    pub fn read(file: &Path) -> Result<Self> {
        let read = match fs::read_to_string(file) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Self::default()),
            text => text.map_err(Error::new).and_then(|text| Ok(toml::from_str(&text)?)),
        };
        read.with_context(|| format!("cannot read the settings in {}", file.display()))
    }

    pub fn write(&self, file: &Path) -> Result<()> {
        file.parent().map(fs::create_dir_all).transpose()?;
        play::write_whole(file, toml::to_string(self)?.as_bytes()).map_err(Error::msg)
    }

    pub fn note_opened(&mut self, game: &Path) {
        // TOML holds only Unicode.
        let Some(game) = game.canonicalize().ok().filter(|game| game.to_str().is_some()) else { return };
        self.recent.retain(|earlier| *earlier != game);
        self.recent.insert(0, game);
        self.recent.truncate(MOST_RECENT);
    }
}
