//! A player that uses the current state's controls at random. It has random numbers of its own.

use fastrand::Rng;

use super::script::Input;
use crate::data::{GameData, Moment, Stage};
use crate::{Axis, Event, Key, World, vec2};

const MOST_FRAMES_BETWEEN_TURNS: u64 = 12;
const MOST_KEYS_DOWN: usize = 3;

#[derive(Clone)]
pub struct Bot {
    random: Rng,
    data: &'static GameData,
    /// The score of the state that has the most to do, which is taken to be the play.
    liveliest: usize,
    next_turn: u64,
    /// Each key that is down, and the frame from which it may be let go.
    down: Vec<(Key, u64)>,
    // Kept so that a turn allocates nothing.
    inputs: Vec<Input>,
    events: Vec<Event>,
}

impl Bot {
    pub fn new(data: &'static GameData, seed: u32) -> Self {
        let liveliest = data.stages.iter().map(liveliness).max().unwrap_or(0);
        let random = Rng::with_seed(seed.into());
        Self { random, data, liveliest, next_turn: 1, down: Vec::new(), inputs: Vec::new(), events: Vec::new() }
    }

    /// What it does in the world's coming frame. Asked in every frame, it plays as `--bot` does with its seed.
    #[inline]
    pub fn events(&mut self, world: &World) -> &[Event] {
        if world.frame() < self.next_turn { &[] } else { self.events_of_turn(world) }
    }

    fn events_of_turn(&mut self, world: &World) -> &[Event] {
        // It may have been brought in part of the way through a game.
        self.next_turn = world.frame();
        let mut inputs = std::mem::take(&mut self.inputs);
        self.take_turn(world.state(), &mut inputs);
        Input::put_in_turn(&mut inputs);
        self.events.clear();
        inputs.drain(..).for_each(|input| input.add_events(self.data.window.size(), &mut self.events));
        self.inputs = inputs;
        &self.events
    }

    /// The next frame in which it does anything.
    pub fn next_turn(&self) -> u64 {
        self.next_turn
    }

    pub fn take_turn(&mut self, state: &Stage, inputs: &mut Vec<Input>) {
        let now = self.next_turn;
        self.next_turn += self.random.u64(1..=MOST_FRAMES_BETWEEN_TURNS);
        inputs.extend(self.down.extract_if(.., |&mut (_, until)| until <= now).map(|(key, _)| Input::Release(key)));

        let leaves = self.random.u32(..self.turns_to_stay(state)) == 0;
        if let Some(binding) = self.pick(state.bindings.iter().filter(|binding| binding.leaves == leaves))
            && let Some(&key) = self.pick(binding.keys.iter())
            && (leaves || self.down.len() < MOST_KEYS_DOWN)
            && self.down.iter().all(|&(down, _)| down != key)
        {
            let longest = match binding.moment {
                Moment::Press if binding.holds => 60,
                Moment::Press => 16,
                // Such a key often builds up a shot.
                Moment::Hold | Moment::Release => 120,
            };
            self.down.push((key, now + self.random.u64(1..longest)));
            inputs.push(Input::Press(key));
        }
        if let Some(&axis) = self.pick(state.axes.iter()).filter(|_| self.random.bool()) {
            inputs.push(self.point(axis));
        }
    }

    /// How long it waits, on average, before it uses a key that leaves the state.
    fn turns_to_stay(&self, state: &Stage) -> u32 {
        let is_title = std::ptr::eq(state, &self.data.stages[0]);
        match liveliness(state) {
            // An interlude that ends by itself, whose only key is likely to be the pause.
            0 if !state.timers.is_empty() && !is_title => 40,
            0 => 2,
            score if score * 2 > self.liveliest => 400,
            _ => 8,
        }
    }

    /// `Rng::choice` would pick differently where `usize` is narrower, as on the web.
    fn pick<T>(&mut self, mut candidates: impl Iterator<Item = T> + Clone) -> Option<T> {
        let last = candidates.clone().count().checked_sub(1)?;
        candidates.nth(self.random.u64(..=last as u64) as usize)
    }

    fn point(&mut self, axis: Axis) -> Input {
        let window = self.data.window;
        match axis {
            Axis::MouseX | Axis::MouseY => {
                Input::Pointer(vec2(self.random.u32(..window.width) as f32, self.random.u32(..window.height) as f32))
            }
            Axis::Pad1X | Axis::Pad1Y | Axis::Pad2X | Axis::Pad2Y => Input::Axis(axis, Some(self.random.f32())),
        }
    }
}

/// Steering is a surer sign of play than a key that might only move a menu's cursor.
fn liveliness(state: &Stage) -> usize {
    const STEERING: usize = 4;
    let controls = state.bindings.iter().filter(|binding| !binding.leaves);
    controls.map(|binding| if binding.holds { STEERING } else { 1 }).sum::<usize>() + STEERING * state.axes.len()
}
