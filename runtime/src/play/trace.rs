//! `--trace`: a line of digests for each frame, by which two programs can be compared as they play.

use std::hash::{Hash, Hasher};
use std::io::{self, BufWriter, Stdout, Write};

use rustc_hash::FxHasher;

use super::playable::Playable;
use crate::render::Canvas;

/// What a line's digests stand for, after the number of the frame. The last is on every 100th line only.
pub const TRACED: [&str; 4] = ["world", "sounds", "draw list", "pixels"];
/// Begins an interpreter's last line. A 1 or a 0 follows for whether each rule fired, and after a space for whether
/// each state and scene was reached.
pub const FIRED_PREFIX: &str = "fired ";

pub struct Trace(BufWriter<Stdout>);

impl Trace {
    pub fn new() -> Self {
        Self(BufWriter::with_capacity(1 << 15, io::stdout()))
    }

    pub fn wants_pixels(frames_played: u64) -> bool {
        frames_played % 100 == 1
    }

    pub fn frame(&mut self, game: &dyn Playable, canvas: Option<&Canvas>) -> io::Result<()> {
        let world = game.world();
        let state = digest(|hasher| game.digest(hasher));
        let sounds = digest(|hasher| world.cues().hash(hasher));
        let drawn = digest(|hasher| world.draw_list().for_each(|drawn| drawn.hash_into(hasher)));
        write!(self.0, "{} {state:x} {sounds:x} {drawn:x}", world.frame() - 1)?;
        if let Some(canvas) = canvas {
            write!(self.0, " {:x}", digest(|hasher| hasher.write(canvas.pixels())))?;
        }
        writeln!(self.0)
    }

    pub fn finish(mut self, game: &dyn Playable) -> io::Result<()> {
        if let Some(fired) = game.fired() {
            let marks = |flags: &[bool]| String::from_iter(flags.iter().map(|&flag| if flag { '1' } else { '0' }));
            writeln!(self.0, "{FIRED_PREFIX}{} {}", marks(fired), marks(&game.world().reached))?;
        }
        self.0.flush()
    }
}

fn digest(feed: impl FnOnce(&mut FxHasher)) -> u64 {
    let mut hasher = FxHasher::default();
    feed(&mut hasher);
    hasher.finish()
}
