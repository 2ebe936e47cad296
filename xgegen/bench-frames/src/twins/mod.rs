//! Games written by hand, as the baseline for generated ones. They alone may repeat the runtime's logic.

mod breakout;
mod frogger;
mod invaders;
mod pong;
mod shield;

pub use breakout::Breakout;
pub use frogger::Frogger;
pub use invaders::Invaders;
pub use pong::Pong;
use xgegen_runtime::data::Side;
use xgegen_runtime::{Event, Key, Rect, Vec2, math, vec2};

pub trait Twin: Clone {
    fn new(seed: u32) -> Self;

    fn step(&mut self, events: &[Event]);

    /// The keys that a fair player holds in this frame.
    fn wanted_keys(&self, frame: u64, seed: u32) -> Vec<Key>;

    fn is_over(&self) -> bool;

    /// The positions and scores that the generated game must match: object, number and value.
    fn numbers(&self) -> Vec<(&'static str, &'static str, f32)>;
}

/// Something that travels in a straight line through a frame, from where it last changed course.
#[derive(Clone, Copy)]
struct Flight {
    from: Vec2,
    velocity: Vec2,
    since: f32,
}

impl Flight {
    fn at(self, time: f32) -> Vec2 {
        self.from + self.velocity * (time - self.since)
    }
}

/// When a travelling box first touches a still one, and which side of the still one it touches.
#[inline]
fn first_touch(position: Vec2, size: Vec2, travel: Vec2, other: Vec2, other_size: Vec2) -> Option<(f32, Side)> {
    let (a, b) = (Rect::new(position, size), Rect::new(other, other_size));
    if !a.swept(travel).grown(Vec2::splat(1.0)).overlaps(b) {
        return None;
    }
    if a.overlaps(b) {
        let (left, right, top, bottom) = (a.max.x - b.min.x, b.max.x - a.min.x, a.max.y - b.min.y, b.max.y - a.min.y);
        let across = if left < right { Side::Left } else { Side::Right };
        let down = if top < bottom { Side::Top } else { Side::Bottom };
        return Some((0.0, if left.min(right) < top.min(bottom) { across } else { down }));
    }
    let slab = |at: f32, travel: f32, near: f32, far: f32| {
        let (one, other) = ((near - at) / travel, (far - at) / travel);
        if travel != 0.0 {
            Some((one.min(other), one.max(other)))
        } else {
            (near < at && at < far).then_some((f32::MIN, f32::MAX))
        }
    };
    let across = slab(position.x, travel.x, other.x - size.x, b.max.x)?;
    let down = slab(position.y, travel.y, other.y - size.y, b.max.y)?;
    let (entering, leaving) = (across.0.max(down.0), across.1.min(down.1));
    let side = match (across.0 >= down.0, travel.x > 0.0, travel.y > 0.0) {
        (true, true, _) => Side::Left,
        (true, false, _) => Side::Right,
        (false, _, true) => Side::Top,
        (false, _, false) => Side::Bottom,
    };
    (entering < leaving && leaving > 0.0 && entering <= 1.0).then_some((entering.max(0.0), side))
}

/// The velocity with which a ball leaves one side of a paddle. `apart` runs from the paddle's middle to the ball's.
fn deflected(velocity: Vec2, side: Side, apart: Vec2, paddle: Vec2, degrees: f32) -> Vec2 {
    let share = if side.is_horizontal() { apart.y / (paddle.y / 2.0) } else { apart.x / (paddle.x / 2.0) };
    let angle = share.clamp(-1.0, 1.0) * degrees;
    let (along, away) = (math::sine(angle), math::cosine(angle));
    let direction = match side {
        Side::Left => vec2(-away, along),
        Side::Right => vec2(away, along),
        Side::Top => vec2(along, -away),
        Side::Bottom => vec2(along, away),
    };
    direction * velocity.length()
}

/// A paddle's place and speed along its one axis.
#[derive(Clone, Copy)]
struct Slider {
    at: f32,
    speed: f32,
    /// Whether the keys for back and for forward are down.
    held: [bool; 2],
}

impl Slider {
    fn new(at: f32) -> Self {
        Self { at, speed: 0.0, held: [false; 2] }
    }

    fn steer(&mut self, step: f32) {
        self.speed = step * (f32::from(self.held[1]) - f32::from(self.held[0]));
    }

    fn stay_within(&mut self, room: f32) {
        if !(0.0..=room).contains(&self.at) {
            (self.at, self.speed) = (self.at.clamp(0.0, room), 0.0);
        }
    }
}

/// The key that takes a paddle's middle toward a goal, unless it is near enough.
fn key_toward(goal: f32, middle: f32, keys: [Key; 2]) -> Option<Key> {
    ((goal - middle).abs() > 20.0).then(|| keys[usize::from(goal > middle)])
}

/// The first choice of keys that, held from now on, does no harm for some frames.
fn first_safe<T: Twin>(twin: &T, choices: &[Vec<Key>], frames: u32, is_harmed: impl Fn(&T) -> bool) -> Vec<Key> {
    let is_safe = |keys: &&Vec<Key>| {
        let others = choices.iter().flatten().map(|&key| Event::Release(key));
        let mut later = twin.clone();
        later.step(&Vec::from_iter(others.chain(keys.iter().map(|&key| Event::Press(key)))));
        (1..frames).for_each(|_| later.step(&[]));
        !is_harmed(&later)
    };
    choices.iter().find(is_safe).cloned().unwrap_or_default()
}
