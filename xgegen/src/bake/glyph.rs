//! Turns one outline into pixels that are on or off.
//!
//! Without smoothing, small text is legible only if it is fitted to the grid. So capitals get a whole height,
//! each glyph slides sideways to where it is crispest, and a stroke thinner than a pixel keeps one.

use resvg::tiny_skia::{FillRule, Mask, Path, PathBuilder, Transform};
use ttf_parser::{Face, GlyphId, OutlineBuilder};
use xgegen_runtime::picture::Glyph;

/// Above this size, a pixel more or less in a stroke does not show.
const LARGEST_FITTED_SIZE: u32 = 40;

/// How far from the pen, in ems, a glyph may reach. A font can claim any size, and memory must not follow it.
const REACH: f32 = 4.0;

/// All but the advance. Every digit gets the same rows, so that a changing number stays on its line.
pub fn rasterise(face: &Face, id: GlyphId, size: u32, is_digit: bool) -> Glyph<Vec<u8>> {
    let mut outline = Outline(PathBuilder::new());
    let (Some(bounds), Some(path)) = (face.outline_glyph(id, &mut outline), outline.0.finish()) else {
        return Glyph::default();
    };
    let bounds_of = |character| face.glyph_bounding_box(face.glyph_index(character)?);
    let across = size as f32 / f32::from(face.units_per_em());
    let capital = bounds_of('H').map(|bounds| f32::from(bounds.y_max)).filter(|&height| height > 0.0);
    let up = capital.map_or(across, |height| (height * across).round().max(1.0) / height);

    let digits = ('0'..='9').filter(|_| is_digit).filter_map(bounds_of);
    let (highest, lowest) =
        digits.fold((bounds.y_max, bounds.y_min), |(high, low), digit| (high.max(digit.y_max), low.min(digit.y_min)));
    let pixel =
        |units: i16, scale: f32| (f32::from(units) * scale).clamp(-REACH * size as f32, REACH * size as f32).round();
    let (left, top) = (pixel(bounds.x_min, across) - 1.0, pixel(highest, -up));
    let (width, height) = (pixel(bounds.x_max, across) + 1.0 - left, (pixel(lowest, -up) - top).max(1.0));

    let place = Transform::from_row(across, 0.0, 0.0, -up, -left, -top);
    let cover = if size <= LARGEST_FITTED_SIZE { Coverage::crispest } else { Coverage::at_centres };
    let Some(coverage) = cover(&path, width as u32, height as u32, place) else { return Glyph::default() };

    let glyph = coverage.trimmed(is_digit);
    Glyph { left: glyph.left + left as i16, top: glyph.top + top as i16, ..glyph }
}

/// How much of each pixel the outline covers, from 0 to 255.
struct Coverage {
    width: usize,
    shares: Vec<u8>,
}

impl Coverage {
    fn at_centres(path: &Path, width: u32, height: u32, place: Transform) -> Option<Self> {
        let mut mask = Mask::new(width, height)?;
        mask.fill_path(path, FillRule::Winding, false, place);
        Some(Self { width: width as usize, shares: mask.take() })
    }

    /// The best of four slides, all read from one rendering in quarters of a pixel.
    fn crispest(path: &Path, width: u32, height: u32, place: Transform) -> Option<Self> {
        // A spare pixel on each row, and a spare row, give the slides room.
        let width = width + 1;
        let mut quarters = Mask::new(4 * width, height + 1)?;
        quarters.fill_path(path, FillRule::Winding, true, place.post_scale(4.0, 1.0).post_translate(1.0, 0.0));
        let slid = |first: usize| -> Vec<u8> {
            let pixels = &quarters.data()[first..].as_chunks::<4>().0[..(width * height) as usize];
            pixels
                .iter()
                .map(|pixel| (pixel.iter().map(|&quarter| u16::from(quarter)).sum::<u16>() / 4) as u8)
                .collect()
        };
        let blur =
            |shares: &Vec<u8>| shares.iter().map(|&share| u32::from(share) * u32::from(255 - share)).sum::<u32>();
        // The first is no slide at all, and wins a tie.
        let shares = [1, 2, 0, 3].into_iter().map(slid).min_by_key(blur)?;
        Some(Self { width: width as usize, shares })
    }

    fn height(&self) -> usize {
        self.shares.len() / self.width
    }

    fn share(&self, x: usize, y: usize) -> u32 {
        if x < self.width && y < self.height() { self.shares[y * self.width + x].into() } else { 0 }
    }

    /// A pixel is ink if half of it is covered, or if it holds the most of a stroke that covers half of none.
    fn is_ink(&self, x: usize, y: usize, share: u8) -> bool {
        let share = u32::from(share);
        let is_ridge = |before: u32, after: u32| share > before && share >= after && before + share + after >= 112;
        share >= 128
            || share >= 56
                && (is_ridge(self.share(x.wrapping_sub(1), y), self.share(x + 1, y))
                    || is_ridge(self.share(x, y.wrapping_sub(1)), self.share(x, y + 1)))
    }

    /// The smallest box of pixels that holds the ink.
    fn trimmed(&self, keep_rows: bool) -> Glyph<Vec<u8>> {
        let mut ink = Vec::new();
        for (y, row) in self.shares.chunks(self.width).enumerate() {
            ink.extend(
                row.iter()
                    .enumerate()
                    .filter(|&(x, &share)| share > 0 && self.is_ink(x, y, share))
                    .map(|(x, _)| (x, y)),
            );
        }
        let (Some(&(_, first)), Some(&(_, last))) = (ink.first(), ink.last()) else { return Glyph::default() };
        let (top, height) = if keep_rows { (0, self.height()) } else { (first, last + 1 - first) };
        let (left, right) = ink.iter().fold((usize::MAX, 0), |(left, right), &(x, _)| (left.min(x), right.max(x + 1)));
        let width = right - left;

        let mut bits = vec![0; (width * height).div_ceil(8)];
        for (x, y) in ink {
            let bit = (y - top) * width + x - left;
            bits[bit / 8] |= 1 << (bit % 8);
        }
        Glyph { advance: 0, left: left as i16, top: top as i16, width: width as u16, height: height as u16, bits }
    }
}

struct Outline(PathBuilder);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
