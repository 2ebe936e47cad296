//! The twin of `breakout`: a ball, a paddle and 112 bricks, which are looked up on their grid.

use xgegen_runtime::data::Side;
use xgegen_runtime::{Event, Key, Random, Rect, Vec2, math, vec2};

use super::{Flight, Slider, Twin, deflected, first_touch, key_toward};

const WINDOW: Vec2 = vec2(640.0, 720.0);
const BALL: Vec2 = Vec2::splat(10.0);
const PADDLE_Y: f32 = 660.0;
const KEYS: [Key; 2] = [Key::A, Key::D];

const COLUMNS: usize = 14;
const ROWS: usize = 8;
const WHOLE_WALL: u128 = (1 << (COLUMNS * ROWS)) - 1;
const WALL: Vec2 = vec2(28.0, 110.0);
const BRICK: Vec2 = vec2(38.0, 14.0);
const PITCH: Vec2 = vec2(42.0, 18.0);

#[derive(Clone)]
pub struct Breakout {
    ball: Vec2,
    velocity: Vec2,
    hits: u32,
    reached_back_rows: bool,
    paddle: Slider,
    paddle_size: Vec2,
    /// A bit for each brick, in reading order.
    bricks: u128,
    score: u32,
    balls: u32,
    walls: u32,
    random: Random,
}

impl Twin for Breakout {
    fn new(seed: u32) -> Self {
        let mut game = Self {
            ball: Vec2::ZERO,
            velocity: Vec2::ZERO,
            hits: 0,
            reached_back_rows: false,
            paddle: Slider::new(288.0),
            paddle_size: vec2(64.0, 12.0),
            bricks: WHOLE_WALL,
            score: 0,
            balls: 3,
            walls: 0,
            random: Random::new(seed),
        };
        game.serve();
        game
    }

    #[inline]
    fn step(&mut self, events: &[Event]) {
        events.iter().for_each(|&event| self.take(event));
        self.meet_edges();
        self.fly();
        self.paddle.at += self.paddle.speed;
        self.paddle.stay_within(WINDOW.x - self.paddle_size.x);
        if self.bricks == 0 {
            (self.walls, self.bricks) = (self.walls + 1, WHOLE_WALL);
            self.serve();
        }
    }

    fn wanted_keys(&self, frame: u64, _: u32) -> Vec<Key> {
        if frame == 0 {
            return vec![Key::Space];
        }
        let goal = self.ball.x + BALL.x / 2.0 + 2.0 * self.velocity.x;
        Vec::from_iter(key_toward(goal, self.paddle.at + self.paddle_size.x / 2.0, KEYS))
    }

    fn is_over(&self) -> bool {
        self.balls == 0 || self.walls == 2
    }

    fn numbers(&self) -> Vec<(&'static str, &'static str, f32)> {
        vec![
            ("ball", "x", self.ball.x),
            ("ball", "y", self.ball.y),
            ("player", "x", self.paddle.at),
            ("status", "score", self.score as f32),
            ("status", "balls", self.balls as f32),
        ]
    }
}

impl Breakout {
    fn serve(&mut self) {
        (self.ball, self.velocity) = ((WINDOW - BALL) / 2.0, vec2(self.random.between(-3.0, 3.0), 4.0));
        (self.hits, self.reached_back_rows) = (0, false);
    }

    fn take(&mut self, event: Event) {
        let (Event::Press(key) | Event::Release(key)) = event else { return };
        if let Some(way) = KEYS.iter().position(|&own| own == key) {
            self.paddle.held[way] = event == Event::Press(key);
        }
        self.paddle.steer(8.0);
    }

    #[inline]
    fn meet_edges(&mut self) {
        if self.ball.y < 0.0 {
            self.velocity.y = self.velocity.y.abs();
            self.paddle_size.x = 32.0;
        } else if self.ball.y > WINDOW.y - BALL.y {
            self.balls -= 1;
            self.serve();
        }
        if self.ball.x < 0.0 {
            self.velocity.x = self.velocity.x.abs();
        } else if self.ball.x > WINDOW.x - BALL.x - 1.0 {
            self.velocity.x = -self.velocity.x.abs();
        }
    }

    #[inline]
    fn fly(&mut self) {
        let mut flight = Flight { from: self.ball, velocity: self.velocity, since: 0.0 };
        let (paddle, travel) = (vec2(self.paddle.at, PADDLE_Y), vec2(self.paddle.speed, 0.0) - self.velocity);
        if let Some((time, side)) = first_touch(paddle, self.paddle_size, travel, self.ball, BALL) {
            let (ball, paddle) = (flight.at(time), paddle + vec2(self.paddle.speed * time, 0.0));
            let apart = (ball + BALL / 2.0) - (paddle + self.paddle_size / 2.0);
            self.hits += 1;
            let velocity = deflected(self.velocity, side.opposite(), apart, self.paddle_size, 60.0);
            flight = Flight {
                from: ball,
                velocity: if matches!(self.hits, 4 | 12) { velocity * 1.25 } else { velocity },
                since: time,
            };
        }

        let mut time = flight.since;
        while let Some((share, side, brick)) =
            self.first_brick(flight.at(time), flight.velocity * (1.0 - time)).filter(|_| time < 1.0)
        {
            time += share * (1.0 - time);
            self.bricks &= !(1 << brick);
            self.score += 7 - 2 * (brick / COLUMNS / 2) as u32;
            let (ball, mut velocity) = (flight.at(time), flight.velocity);
            let closing = velocity.dot(side.outward());
            velocity -= side.outward() * (2.0 * math::max(closing, 0.0));
            if ball.y < WALL.y + 4.0 * PITCH.y && !std::mem::replace(&mut self.reached_back_rows, true) {
                velocity = velocity * 1.25;
            }
            if velocity != flight.velocity {
                flight = Flight { from: ball, velocity, since: time };
            }
        }
        (self.ball, self.velocity) = (flight.at(1.0), flight.velocity);
    }

    /// When the ball first meets a brick, with which of its own sides, and which brick.
    #[inline]
    fn first_brick(&self, ball: Vec2, travel: Vec2) -> Option<(f32, Side, usize)> {
        let path = Rect::new(ball - WALL, BALL).swept(travel).grown(Vec2::splat(1.0));
        if path.min.y > ROWS as f32 * PITCH.y || path.max.y < 0.0 {
            return None;
        }
        let cells = |from: f32, to: f32, pitch: f32, count: usize| {
            (from / pitch) as usize..((to / pitch) as usize + 1).min(count)
        };
        let mut first: Option<(f32, Side, usize)> = None;
        for row in cells(path.min.y, path.max.y, PITCH.y, ROWS) {
            for column in cells(path.min.x, path.max.x, PITCH.x, COLUMNS) {
                let (brick, place) =
                    (row * COLUMNS + column, WALL + vec2(column as f32 * PITCH.x, row as f32 * PITCH.y));
                if self.bricks & (1 << brick) != 0
                    && let Some((time, side)) = first_touch(place, BRICK, -travel, ball, BALL)
                    && first.is_none_or(|(earlier, ..)| time < earlier)
                {
                    first = Some((time, side, brick));
                }
            }
        }
        first
    }
}
