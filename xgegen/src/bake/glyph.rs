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

    let fitted = size <= LARGEST_FITTED_SIZE;
    let slides: &[f32] = if fitted { &[0.0, -0.25, 0.25, -0.5] } else { &[0.0] };
    let cover = |slide| {
        Coverage::of(&path, width, height, Transform::from_row(across, 0.0, 0.0, -up, slide - left, -top), fitted)
    };
    let Some(coverage) = slides.iter().filter_map(cover).min_by_key(Coverage::blur) else { return Glyph::default() };

    let glyph = coverage.trimmed(is_digit);
    Glyph { left: glyph.left + left as i16, top: glyph.top + top as i16, ..glyph }
}

/// How much of each pixel the outline covers, from 0 to 255.
struct Coverage(Mask);

impl Coverage {
    fn of(path: &Path, width: f32, height: f32, transform: Transform, partial: bool) -> Option<Self> {
        let mut mask = Mask::new(width as u32, height as u32)?;
        mask.fill_path(path, FillRule::Winding, partial, transform);
        Some(Self(mask))
    }

    fn blur(&self) -> u32 {
        self.0.data().iter().map(|&share| u32::from(share) * u32::from(255 - share)).sum()
    }

    fn share(&self, x: usize, y: usize) -> u32 {
        let width = self.0.width() as usize;
        if x < width && y < self.0.height() as usize { self.0.data()[y * width + x].into() } else { 0 }
    }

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
        for (y, row) in self.0.data().chunks(self.0.width() as usize).enumerate() {
            ink.extend(
                row.iter()
                    .enumerate()
                    .filter(|&(x, &share)| share > 0 && self.is_ink(x, y, share))
                    .map(|(x, _)| (x, y)),
            );
        }
        let (Some(&(_, first)), Some(&(_, last))) = (ink.first(), ink.last()) else { return Glyph::default() };
        let (top, height) = if keep_rows { (0, self.0.height() as usize) } else { (first, last + 1 - first) };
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
