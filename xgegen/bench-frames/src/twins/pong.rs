//! The twin of `pong_min`: two paddles and a square ball.

use xgegen_runtime::{Event, Key, Random, Vec2, math, vec2};

use super::{Flight, Slider, Twin, deflected, first_touch, key_toward};

const WINDOW: Vec2 = vec2(1280.0, 720.0);
const BALL: Vec2 = Vec2::splat(16.0);
const PADDLE: Vec2 = vec2(20.0, 120.0);
const PADDLE_X: [f32; 2] = [30.0, 1230.0];
const KEYS: [[Key; 2]; 2] = [[Key::W, Key::S], [Key::Up, Key::Down]];

#[derive(Clone)]
pub struct Pong {
    ball: Vec2,
    velocity: Vec2,
    paddles: [Slider; 2],
    random: Random,
}

impl Twin for Pong {
    fn new(seed: u32) -> Self {
        let paddles = [Slider::new((WINDOW.y - PADDLE.y) / 2.0); 2];
        let mut pong = Self { ball: Vec2::ZERO, velocity: Vec2::ZERO, paddles, random: Random::new(seed) };
        pong.serve();
        pong
    }

    #[inline]
    fn step(&mut self, events: &[Event]) {
        events.iter().for_each(|&event| self.take(event));
        if (self.ball.y < 0.0 && self.velocity.y < 0.0) || (self.ball.y > WINDOW.y - BALL.y && self.velocity.y > 0.0) {
            self.velocity.y = -self.velocity.y;
        }
        if self.ball.x < 0.0 || self.ball.x > WINDOW.x - BALL.x - 1.0 {
            self.serve();
        }

        let mut flight = Flight { from: self.ball, velocity: self.velocity, since: 0.0 };
        for (paddle, x) in self.paddles.iter_mut().zip(PADDLE_X) {
            let travel = self.velocity - vec2(0.0, paddle.speed);
            if let Some((time, side)) = first_touch(self.ball, BALL, travel, vec2(x, paddle.at), PADDLE) {
                let (ball, place) = (flight.at(time), vec2(x, paddle.at + paddle.speed * time));
                let velocity =
                    deflected(self.velocity, side, (ball + BALL / 2.0) - (place + PADDLE / 2.0), PADDLE, 45.0);
                flight = Flight { from: ball, velocity, since: time };
            }
            paddle.at += paddle.speed;
            paddle.stay_within(WINDOW.y - PADDLE.y);
        }
        (self.ball, self.velocity) = (flight.at(1.0), flight.velocity);
    }

    fn wanted_keys(&self, frame: u64, _: u32) -> Vec<Key> {
        // Each aims off by a changing amount, which gives steep shots and some misses.
        let goal = self.ball.y + 70.0 * math::sin(frame as f32 / 150.0);
        self.paddles
            .iter()
            .zip(KEYS)
            .filter_map(|(paddle, keys)| key_toward(goal, paddle.at + PADDLE.y / 2.0, keys))
            .collect()
    }

    fn is_over(&self) -> bool {
        false
    }

    fn numbers(&self) -> Vec<(&'static str, &'static str, f32)> {
        vec![
            ("ball", "x", self.ball.x),
            ("ball", "y", self.ball.y),
            ("paddle1", "y", self.paddles[0].at),
            ("paddle2", "y", self.paddles[1].at),
        ]
    }
}

impl Pong {
    fn serve(&mut self) {
        let angle = self.random.between(-30.0, 30.0) * std::f32::consts::PI / 180.0;
        let side = math::sign(self.random.between(-1.0, 1.0));
        (self.ball, self.velocity) =
            ((WINDOW - BALL) / 2.0, vec2(side * 6.0 * math::cos(angle), 6.0 * math::sin(angle)));
    }

    fn take(&mut self, event: Event) {
        let (Event::Press(key) | Event::Release(key)) = event else { return };
        let down = event == Event::Press(key);
        for (paddle, keys) in self.paddles.iter_mut().zip(KEYS) {
            let way = keys.iter().position(|&own| own == key);
            if let Some(way) = way {
                paddle.held[way] = down;
            }
            if way.is_some() || !down {
                paddle.steer(5.0);
            }
        }
    }
}
