//! Turns key and pointer events into the current state's bindings, and keeps track of what keys hold.

use std::hint::cold_path;

use crate::data::{Axis, Key, KeyEvent, Moment};
use crate::game::Game;
use crate::plain::Word;
use crate::rules::Rules;
use crate::verbs::HeldVerb;
use crate::world::{Chore, World};

/// Something that the player did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Press(Key),
    Release(Key),
    /// A pointing control's reading from 0 to 1, or that it has none.
    Point(Axis, Option<f32>),
}

/// An axis that has changed by less than this has not moved.
const LEAST_MOVE: f32 = 0.0005;

#[derive(Clone)]
pub(crate) struct Keys {
    down: Vec<Down>,
    /// The held verbs that are switched on, and by what.
    pub holds: Vec<(Holder, HeldVerb)>,
    pub pressing: Pressing,
    lists_begun: u64,
    readings: [Option<f32>; Axis::ALL.len()],
    /// They take effect after all of a frame's keys.
    latest_readings: [Option<f32>; Axis::ALL.len()],
    computer_has: Vec<Key>,
    computer_wants: Vec<Key>,
}

#[derive(Clone, Copy)]
struct Down {
    key: Key,
    /// It went down in the current state, so its `hold` and `release` bindings work.
    armed: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Holder {
    Key(Key),
    /// A `hold` or `release` binding, whose held verbs last one frame.
    Frame,
}

/// What set off the list that is running.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Pressing {
    /// A rule, timer, path or condition: a press with no let-go.
    Rule,
    Fresh(Holder),
    /// A key that was down before the state changed, which takes up held verbs only.
    Resumed(Key),
    Pointer(Axis, f32),
}

impl Keys {
    pub fn new() -> Self {
        const ROOM: usize = 32;
        Self {
            down: Vec::with_capacity(ROOM),
            holds: Vec::with_capacity(ROOM),
            pressing: Pressing::Rule,
            lists_begun: 0,
            readings: [None; Axis::ALL.len()],
            latest_readings: [None; Axis::ALL.len()],
            computer_has: Vec::with_capacity(ROOM),
            computer_wants: Vec::with_capacity(ROOM),
        }
    }

    /// The number of the key's list that ran last or is running.
    pub fn list(&self) -> u64 {
        self.lists_begun
    }

    pub fn reading(&self, axis: Axis) -> Option<f32> {
        self.readings[axis as usize]
    }

    pub fn forget(&mut self) {
        self.down.clear();
        self.computer_has.clear();
    }
}

impl World {
    /// Whether the running list may do what is done only once for each press.
    #[inline]
    pub fn is_fresh_press(&self) -> bool {
        matches!(self.keys.pressing, Pressing::Rule | Pressing::Fresh(_))
    }

    /// Whether a pointing control set off the running list, so that only `<track />` acts.
    #[inline]
    pub(crate) fn is_pointing(&self) -> bool {
        matches!(self.keys.pressing, Pressing::Pointer(..))
    }

    /// `<hold>`: a computer player wants this key down.
    pub fn hold_key(&mut self, key: Key) {
        if !self.keys.computer_wants.contains(&key) {
            self.keys.computer_wants.push(key);
        }
    }
}

impl<R: Rules> Game<R> {
    #[inline]
    pub(super) fn take_input(&mut self, events: &[Event]) {
        let systems = self.rules.systems();
        if systems.hold_bindings {
            self.let_go(Holder::Frame);
        }
        if systems.demo && self.demo.is_playing() {
            self.play_demo_frame(events);
        } else {
            self.take_events(events);
        }
        if self.chores.any() && self.chores.take(Chore::Readings) {
            cold_path();
            self.take_readings();
        }
        if systems.computer {
            self.let_computer_play();
        }
        if systems.hold_bindings {
            self.run_hold_bindings();
        }
        if self.chores.any() && self.chores.take(Chore::Copies) {
            cold_path();
            self.admit_copies();
        }
    }

    #[inline(always)]
    fn take_events(&mut self, events: &[Event]) {
        for &event in events {
            match event {
                Event::Press(key) => self.take_key(KeyEvent::Press(key)),
                Event::Release(key) => self.take_key(KeyEvent::Release(key)),
                Event::Point(axis, reading) => {
                    self.keys.latest_readings[axis as usize] = reading.map(|share| share.clamp(0.0, 1.0));
                    self.chores.add(Chore::Readings);
                }
            }
        }
    }

    #[inline(never)]
    fn take_readings(&mut self) {
        let readings = self.keys.latest_readings;
        for &axis in Axis::ALL {
            let before = std::mem::replace(&mut self.keys.readings[axis as usize], readings[axis as usize]);
            let moved = |&now: &f32| before.is_none_or(|before| (now - before).abs() >= LEAST_MOVE);
            if let Some(now) = readings[axis as usize].filter(moved) {
                self.run_list(Pressing::Pointer(axis, now), |game| R::axis(game, game.state, axis));
            }
        }
    }

    #[inline(always)]
    pub(super) fn take_key(&mut self, event: KeyEvent) {
        let (KeyEvent::Press(key) | KeyEvent::Release(key)) = event;
        match (event, self.keys.down.iter().position(|down| down.key == key)) {
            (KeyEvent::Press(_), None) => {
                self.keys.down.push(Down { key, armed: true });
                self.run_binding(Pressing::Fresh(Holder::Key(key)), Moment::Press, key);
            }
            (KeyEvent::Release(_), Some(index)) => {
                let is_last = index + 1 == self.keys.down.len();
                let down = if is_last { self.keys.down.swap_remove(index) } else { self.keys.down.remove(index) };
                self.let_go(Holder::Key(key));
                if !self.keys.holds.is_empty() {
                    cold_path();
                    self.hold_again();
                }
                if down.armed && self.rules.systems().hold_bindings {
                    self.run_binding(Pressing::Fresh(Holder::Frame), Moment::Release, key);
                }
            }
            (KeyEvent::Press(_), Some(_)) | (KeyEvent::Release(_), None) => {}
        }
        self.take_up_keys();
    }

    /// After a change of state, gives the keys that are down the meaning that they have in the new one.
    #[inline]
    pub(super) fn take_up_keys(&mut self) {
        if self.chores.any() && self.chores.take(Chore::Keys) {
            cold_path();
            self.resume_keys();
        }
    }

    #[inline(never)]
    fn resume_keys(&mut self) {
        self.let_go_of_all();
        for index in 0..self.keys.down.len() {
            self.keys.down[index].armed = false;
            let key = self.keys.down[index].key;
            let mut pressed = self.state().bindings.iter().filter(|binding| binding.moment == Moment::Press);
            if pressed.any(|binding| binding.holds && binding.keys.contains(&key)) {
                self.run_binding(Pressing::Resumed(key), Moment::Press, key);
            }
        }
    }

    /// Keeps down the keys that were down before an edit, with the meaning that they have now.
    pub(crate) fn take_over_keys(&mut self, played: &World) {
        self.keys.clone_from(&played.keys);
        self.chores.add(Chore::Keys);
        self.take_up_keys();
        self.keys.down.clone_from(&played.keys.down);
    }

    fn let_computer_play(&mut self) {
        self.keys.computer_wants.clear();
        R::computer(self, self.state);
        if self.keys.computer_wants == self.keys.computer_has {
            return;
        }
        self.press_as_computer_wants();
    }

    #[inline(never)]
    fn press_as_computer_wants(&mut self) {
        while let Some(index) = self.keys.computer_has.iter().position(|key| !self.keys.computer_wants.contains(key)) {
            let key = self.keys.computer_has.remove(index);
            self.take_key(KeyEvent::Release(key));
        }
        for index in 0..self.keys.computer_wants.len() {
            let key = self.keys.computer_wants[index];
            if !self.keys.computer_has.contains(&key) {
                self.keys.computer_has.push(key);
                self.take_key(KeyEvent::Press(key));
            }
        }
    }

    fn run_hold_bindings(&mut self) {
        for index in 0..self.keys.down.len() {
            let Down { key, armed } = self.keys.down[index];
            if armed {
                self.run_binding(Pressing::Fresh(Holder::Frame), Moment::Hold, key);
                self.take_up_keys();
            }
        }
    }

    #[inline(always)]
    fn run_binding(&mut self, pressing: Pressing, moment: Moment, key: Key) {
        self.run_list(pressing, |game| R::key(game, game.state, moment, key));
    }

    #[inline(always)]
    fn run_list(&mut self, pressing: Pressing, list: impl FnOnce(&mut Self)) {
        self.keys.lists_begun += 1;
        self.keys.pressing = pressing;
        list(self);
        self.keys.pressing = Pressing::Rule;
    }
}
