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

pub struct Trace {
    out: BufWriter<Stdout>,
    reached: Vec<bool>,
}

impl Trace {
    pub fn new() -> Self {
        // Every game begins in its first state.
        Self { out: BufWriter::with_capacity(1 << 15, io::stdout()), reached: vec![true] }
    }

    pub fn wants_pixels(frames_played: u64) -> bool {
        frames_played % 100 == 1
    }

    pub fn frame(&mut self, game: &dyn Playable, canvas: Option<&Canvas>) -> io::Result<()> {
        let world = game.world();
        self.reached.resize(world.data.stages.len(), false);
        world.scene.into_iter().chain([world.state]).for_each(|stage| self.reached[stage.index()] = true);
        let state = digest(|hasher| game.digest(hasher));
        let sounds = digest(|hasher| world.cues().hash(hasher));
        let drawn = digest(|hasher| world.draw_list().for_each(|drawn| drawn.hash_into(hasher)));
        write!(self.out, "{} {state:x} {sounds:x} {drawn:x}", world.frame() - 1)?;
        if let Some(canvas) = canvas {
            write!(self.out, " {:x}", digest(|hasher| hasher.write(canvas.pixels())))?;
        }
        writeln!(self.out)
    }

    pub fn finish(mut self, game: &dyn Playable) -> io::Result<()> {
        if let Some(fired) = game.fired() {
            let marks = |flags: &[bool]| String::from_iter(flags.iter().map(|&flag| if flag { '1' } else { '0' }));
            writeln!(self.out, "{FIRED_PREFIX}{} {}", marks(fired), marks(&self.reached))?;
        }
        self.out.flush()
    }
}

fn digest(feed: impl FnOnce(&mut FxHasher)) -> u64 {
    let mut hasher = FxHasher::default();
    feed(&mut hasher);
    hasher.finish()
}
