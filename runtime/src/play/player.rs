//! Whoever is at the controls.

use std::collections::VecDeque;

use super::bot::Bot;
use super::script::{Input, Script};
use crate::data::Stage;

pub enum Player {
    Person,
    /// A person takes over when it runs out.
    Script(VecDeque<(u64, Input)>),
    Bot(Bot),
}

impl Player {
    pub fn script(script: Script) -> Self {
        Self::Script(script.inputs.into())
    }

    /// The next frame that has input, unless that is up to a person.
    pub fn next_turn(&self) -> Option<u64> {
        match self {
            Self::Person => None,
            Self::Script(inputs) => inputs.front().map(|&(frame, _)| frame),
            Self::Bot(bot) => Some(bot.next_turn()),
        }
    }

    /// Turns what a person has done since the last frame into this frame's input.
    pub fn decide(&mut self, frame: u64, state: &Stage, inputs: &mut Vec<Input>) {
        let Some(turn) = self.next_turn() else { return };
        inputs.clear();
        match self {
            Self::Script(script) => {
                while let Some((_, input)) = script.pop_front_if(|&mut (due, _)| due == frame) {
                    inputs.push(input);
                }
            }
            Self::Bot(bot) if turn == frame => bot.take_turn(state, inputs),
            Self::Bot(_) | Self::Person => {}
        }
    }
}
