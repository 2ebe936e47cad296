//! A shield of the invaders' twin: rows of pixels as bits, which shots wear away.

use std::ops::Range;

use xgegen_runtime::{Random, Rect, Vec2, vec2};

use super::first_touch;

const SIZE: Vec2 = vec2(88.0, 64.0);
const SCALE: usize = 4;

#[derive(Clone)]
pub struct Shield {
    position: Vec2,
    rows: [u128; SIZE.y as usize],
}

fn bits(columns: Range<i32>) -> u128 {
    ((1 << columns.end.clamp(0, 127)) - 1) & !((1 << columns.start.clamp(0, 127)) - 1)
}

/// The pixels from one coordinate up to another that the shield has.
fn within(from: f32, to: f32, size: f32) -> Range<i32> {
    from.max(0.0) as i32..to.min(size) as i32
}

impl Shield {
    /// An arch, with sloping shoulders and a doorway that widens toward the ground.
    pub fn new(position: Vec2) -> Self {
        let rows = std::array::from_fn(|y| {
            let (row, width) = ((y / SCALE) as i32, SIZE.x as i32);
            let (shoulder, post) = ((4 - row).max(0) * 4, (18 - row).max(5) * 4);
            bits(shoulder..width - shoulder) & !if row > 10 { bits(post..width - post) } else { 0 }
        });
        Self { position, rows }
    }

    /// When a box that travels straight up or down first meets one of its pixels.
    #[inline]
    pub fn first_touch(&self, shot: Vec2, size: Vec2, travel: Vec2) -> Option<f32> {
        let (start, _) = first_touch(shot, size, travel, self.position, SIZE)?;
        let meets = |time: f32| {
            let rect = Rect::new(shot + travel * time, size);
            let [first, end] = [rect.min, rect.max].map(|corner| corner.map(|at| (at - 0.5).ceil()) - self.position);
            let columns = bits(first.x as i32..end.x as i32);
            within(first.y, end.y, SIZE.y).any(|y| self.rows[y as usize] & columns != 0)
        };
        let tries = (2.0 * travel.y.abs() * (1.0 - start)).ceil().max(1.0);
        let time_of = |step: u32| start + (1.0 - start) * (step as f32 / tries);
        let step = (0..=tries as u32).find(|&step| meets(time_of(step)))?;
        let halve = |(clear, met): (f32, f32), _| {
            if meets((clear + met) / 2.0) { (clear, (clear + met) / 2.0) } else { ((clear + met) / 2.0, met) }
        };
        Some(if step == 0 { start } else { (0..8).fold((time_of(step - 1), time_of(step)), halve).1 })
    }

    pub fn wear_away(&mut self, shot: Rect, radius: f32, random: &mut Random) {
        let pixels = |min: Vec2, max: Vec2| {
            within(min.y, max.y, SIZE.y).flat_map(move |y| within(min.x, max.x, SIZE.x).map(move |x| (x, y)))
        };
        let centre_of = |(x, y): (i32, i32)| vec2(x as f32 + 0.5, y as f32 + 0.5);
        let shot = shot.moved(-self.position);
        let (middle, margin) = ((shot.min + shot.max) / 2.0, Vec2::splat(2.0));
        let struck = pixels(shot.min.map(f32::floor) - margin, shot.max.map(f32::ceil) + margin);
        let left = struck.filter(|&(x, y)| self.rows[y as usize] >> x & 1 != 0).map(centre_of);
        let centre = left.min_by(|a, b| (*a - middle).length().total_cmp(&(*b - middle).length())).unwrap_or(middle);
        for (x, y) in pixels(centre.map(|at| (at - radius).floor()), centre.map(|at| (at + radius).ceil() + 1.0)) {
            if (centre_of((x, y)) - centre).length() <= radius * (1.0 - 0.6 * random.between(0.0, 1.0)) {
                self.rows[y as usize] &= !(1 << x);
            }
        }
    }
}
