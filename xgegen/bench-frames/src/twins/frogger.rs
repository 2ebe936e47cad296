//! The twin of `frogger`: ten lanes that wrap round, and a frog that meets only those in its own row.

use xgegen_runtime::{Event, Key, Vec2, vec2};

use super::{Twin, first_safe, first_touch};

const WINDOW: Vec2 = vec2(624.0, 672.0);
const CELL: f32 = 48.0;
const FROG: Vec2 = vec2(40.0, 32.0);
const START: Vec2 = vec2(292.0, 632.0);
const DIVING_ROW: usize = 3;
/// The frames for which the diving turtles are up, and then under. The frame of the dive counts toward both waits.
const DIVE: (u32, u32) = (210, 89);

struct Lane {
    row: usize,
    count: usize,
    first_x: f32,
    width: f32,
    /// The width by which its things are spaced.
    spaced_as: f32,
    speed: f32,
}

const fn lane(row: usize, count: usize, first_x: f32, width: f32, speed: f32) -> Lane {
    Lane { row, count, first_x, width, spaced_as: width, speed }
}

const LANES: [Lane; 10] = [
    lane(2, 3, 20.0, 180.0, 1.4),
    lane(3, 4, 60.0, 80.0, -1.6),
    lane(4, 2, 100.0, 228.0, 2.0),
    lane(5, 3, 0.0, 132.0, 1.0),
    lane(6, 3, 30.0, 120.0, -1.2),
    Lane { spaced_as: 88.0, ..lane(8, 2, 100.0, 96.0, -1.3) },
    lane(9, 2, 60.0, 40.0, 3.2),
    lane(10, 4, 40.0, 40.0, -1.6),
    lane(11, 3, 100.0, 40.0, 1.2),
    lane(12, 3, 30.0, 40.0, -1.0),
];

#[derive(Clone)]
pub struct Frogger {
    /// The left end of each thing in each lane.
    things: [[f32; 4]; 10],
    frog: Vec2,
    riding: bool,
    filled: [bool; 5],
    frames: u32,
    time: u32,
    lives: u32,
    score: u32,
}

impl Twin for Frogger {
    fn new(_: u32) -> Self {
        let things = LANES.map(|lane| {
            let gap = (WINDOW.x + lane.spaced_as) / lane.count as f32 - lane.spaced_as;
            std::array::from_fn(|index| lane.first_x + (0..index).fold(0.0, |left, _| left + lane.width + gap))
        });
        Self { things, frog: START, riding: false, filled: [false; 5], frames: 0, time: 40, lives: 3, score: 0 }
    }

    #[inline]
    fn step(&mut self, events: &[Event]) {
        let hop = events.iter().filter_map(|&event| hop_of(event)).rfind(|&hop| self.fits(hop));
        self.frames += 1;
        self.time -= u32::from(self.frames.is_multiple_of(60));
        for (lane, things) in LANES.iter().zip(&mut self.things) {
            for x in &mut things[..lane.count] {
                if lane.speed > 0.0 && *x >= WINDOW.x {
                    *x -= WINDOW.x + lane.width;
                } else if lane.speed < 0.0 && *x + lane.width <= 0.0 {
                    *x += WINDOW.x + lane.width;
                }
            }
        }
        if std::mem::take(&mut self.riding) && (self.frog.x < 0.0 || self.frog.x > WINDOW.x - FROG.x - 1.0) {
            self.lose();
        }
        if let Some(hop) = hop.filter(|&hop| self.fits(hop)) {
            self.frog += hop;
        }
        self.meet_own_row();
        for (lane, things) in LANES.iter().zip(&mut self.things) {
            things.iter_mut().for_each(|x| *x += lane.speed);
        }
        if self.time == 0 {
            self.lose();
        }
    }

    fn wanted_keys(&self, frame: u64, seed: u32) -> Vec<Key> {
        const SAFE_FOR: u32 = 30;
        // The game has no random numbers, so the seed sets the player's pace instead.
        match frame % u64::from(14 + seed) {
            _ if frame == 0 => vec![Key::Space],
            0 => {
                let choices = [vec![Key::Up], vec![], vec![Key::Down], vec![Key::Left], vec![Key::Right]];
                first_safe(self, &choices, SAFE_FOR, |later| later.lives < self.lives)
            }
            _ => Vec::new(),
        }
    }

    fn is_over(&self) -> bool {
        self.lives == 0 || self.filled == [true; 5]
    }

    fn numbers(&self) -> Vec<(&'static str, &'static str, f32)> {
        vec![
            ("frog", "x", self.frog.x),
            ("frog", "y", self.frog.y),
            ("frog", "lives", self.lives as f32),
            ("frog", "score", self.score as f32),
            ("logrow2.3.1", "x", self.things[0][2]),
            ("carrow9.2.1", "x", self.things[6][1]),
        ]
    }
}

impl Frogger {
    fn fits(&self, hop: Vec2) -> bool {
        let landing = self.frog + hop;
        landing.x >= 0.0 && landing.y >= 0.0 && landing.x + FROG.x <= WINDOW.x && landing.y + FROG.y <= WINDOW.y
    }

    #[inline]
    fn meet_own_row(&mut self) {
        let (row, frog) = ((self.frog.y / CELL) as usize, self.frog);
        let is_on = |x: f32, width: f32| x < frog.x + FROG.x && frog.x < x + width;
        match LANES.iter().zip(&self.things).find(|(lane, _)| lane.row == row) {
            Some((lane, cars)) if row > 7 => {
                let hits = |&x: &f32| {
                    first_touch(vec2(x, frog.y), vec2(lane.width, FROG.y), vec2(lane.speed, 0.0), frog, FROG).is_some()
                };
                if cars[..lane.count].iter().any(hits) {
                    self.lose();
                }
            }
            Some((lane, floats)) => {
                self.riding = floats[..lane.count].iter().any(|&x| is_on(x, lane.width));
                if !self.riding || (row == DIVING_ROW && self.frames % (DIVE.0 + DIVE.1) >= DIVE.0) {
                    self.lose();
                }
                if self.riding {
                    self.frog.x += lane.speed;
                }
            }
            None if row == 1 => match (0..5).find(|&bay| is_on(100.0 + 96.0 * bay as f32, 40.0) && !self.filled[bay]) {
                Some(bay) => {
                    self.filled[bay] = true;
                    self.score += 50 + 10 * self.time;
                    (self.frog, self.time) = (START, 40);
                }
                None => self.lose(),
            },
            None => {}
        }
    }

    fn lose(&mut self) {
        (self.frog, self.time, self.lives) = (START, 40, self.lives.saturating_sub(1));
    }
}

fn hop_of(event: Event) -> Option<Vec2> {
    match event {
        Event::Press(Key::Up) => Some(vec2(0.0, -CELL)),
        Event::Press(Key::Down) => Some(vec2(0.0, CELL)),
        Event::Press(Key::Left) => Some(vec2(-CELL, 0.0)),
        Event::Press(Key::Right) => Some(vec2(CELL, 0.0)),
        _ => None,
    }
}
