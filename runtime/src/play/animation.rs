//! What `--gif` saves: a run as an animation that repeats. Each picture holds only what has changed.

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use crate::data::Window;

/// In the format's unit, hundredths of a second. Browsers slow down any picture that asks for less.
const LEAST_DELAY: u64 = 2;
/// How coarsely a picture of more than 256 colours is sampled for its palette, from 1 to 30.
const COARSENESS: i32 = 10;
const FITS_IN_MEMORY: &str = "a picture of a window's size can be written to memory";

pub struct Animation {
    encoder: Encoder<Vec<u8>>,
    width: usize,
    framerate: u64,
    shown: Vec<[u8; 4]>,
    /// The latest picture and when it began. It is written once its length is known.
    pending: Option<(Frame<'static>, u64)>,
}

impl Animation {
    pub fn new(window: &Window) -> Self {
        let mut encoder =
            Encoder::new(Vec::new(), window.width as u16, window.height as u16, &[]).expect(FITS_IN_MEMORY);
        encoder.set_repeat(Repeat::Infinite).expect(FITS_IN_MEMORY);
        let (width, height) = (window.width as usize, window.height as usize);
        Self { encoder, width, framerate: window.framerate.into(), shown: vec![[0; 4]; width * height], pending: None }
    }

    /// Whether the picture after so many frames is to be taken. They are evenly spaced, so that motion is smooth.
    pub fn wants(&self, frames: u64) -> bool {
        frames.is_multiple_of((LEAST_DELAY * self.framerate).div_ceil(100))
    }

    pub fn add(&mut self, frames: u64, pixels: &[u8]) {
        if let Some(change) = self.change_to(pixels.as_chunks().0) {
            self.write_pending(frames);
            self.pending = Some((change, frames));
        }
    }

    pub fn finish(mut self, frames: u64) -> Vec<u8> {
        self.write_pending(frames);
        self.encoder.into_inner().expect(FITS_IN_MEMORY)
    }

    fn write_pending(&mut self, until: u64) {
        let Some((mut picture, since)) = self.pending.take() else { return };
        let [since, until] = [since, until].map(|frames| frames * 100 / self.framerate);
        picture.delay = (until - since).clamp(LEAST_DELAY, u16::MAX.into()) as u16;
        self.encoder.write_frame(&picture).expect(FITS_IN_MEMORY);
    }

    /// The box around the changed pixels, with the others in it transparent.
    fn change_to(&mut self, pixels: &[[u8; 4]]) -> Option<Frame<'static>> {
        let rows = || pixels.chunks(self.width).zip(self.shown.chunks(self.width));
        let (mut left, mut right, mut changed_rows) = (self.width, 0, None);
        for (y, (now, before)) in rows().enumerate().filter(|(_, (now, before))| now != before) {
            let differs = |&x: &usize| now[x] != before[x];
            left = (0..left).find(differs).unwrap_or(left);
            right = (right..self.width).rfind(differs).unwrap_or(right);
            changed_rows = Some((changed_rows.map_or(y, |(top, _)| top), y));
        }
        let (top, bottom) = changed_rows?;
        let mut change = Vec::new();
        for (now, before) in rows().take(bottom + 1).skip(top) {
            change.extend((left..=right).map(|x| if now[x] == before[x] { [0; 4] } else { now[x] }));
        }
        self.shown.copy_from_slice(pixels);
        let (width, height) = ((right - left + 1) as u16, (bottom - top + 1) as u16);
        let picture = Frame::from_rgba_speed(width, height, change.as_flattened_mut(), COARSENESS);
        Some(Frame { left: left as u16, top: top as u16, dispose: DisposalMethod::Keep, ..picture })
    }
}
