//! Plays the recorded demo in place of the player.

use super::Event;
use crate::game::Game;
use crate::random::Random;
use crate::rules::Rules;
use crate::world::{KeptObject, World};

#[derive(Clone)]
pub(crate) enum DemoState {
    Off,
    Asked,
    Playing(Playback),
    /// A person is playing a new one.
    Recording,
}

#[derive(Clone)]
pub(crate) struct Playback {
    pub kept: Vec<KeptObject>,
    /// The player's own generator, which goes on afterward so that a seed still decides the whole run.
    random: Random,
    frames_played: u32,
    events_played: usize,
}

impl DemoState {
    #[inline]
    pub fn is_playing(&self) -> bool {
        matches!(self, Self::Playing(_))
    }
}

impl World {
    /// `<demo />`
    pub fn start_demo(&mut self) {
        if matches!(self.demo, DemoState::Off) {
            self.demo = DemoState::Asked;
        }
    }
}

impl<R: Rules> Game<R> {
    /// Begins as the playing back of a demo with this seed begins.
    pub fn record_demo(&mut self, seed: u32) {
        (self.demo, self.random) = (DemoState::Recording, Random::new(seed));
        self.begin_unattended();
        self.do_chores();
    }

    pub(super) fn play_demo_frame(&mut self, real: &[Event]) {
        if real.iter().any(|event| matches!(event, Event::Press(_))) {
            return self.end_demo();
        }
        let recorded = self.data.demo.map_or(&[][..], |demo| demo.events);
        let DemoState::Playing(playback) = &mut self.world.demo else { return };
        let unplayed = &recorded[playback.events_played..];
        let due = unplayed.iter().take_while(|&&(frame, _)| frame <= playback.frames_played).count();
        playback.events_played += due;
        playback.frames_played += 1;
        unplayed[..due].iter().for_each(|&(_, event)| self.take_key(event));
    }

    #[inline]
    pub(super) fn start_or_end_demo(&mut self) {
        let Some(recording) = &self.data.demo else { return };
        match &self.demo {
            DemoState::Asked => {
                let kept = self.kept();
                let random = std::mem::replace(&mut self.random, Random::new(recording.seed));
                self.demo = DemoState::Playing(Playback { kept, random, frames_played: 0, events_played: 0 });
                self.begin_unattended();
            }
            DemoState::Playing(playback) if playback.frames_played >= recording.frames => self.end_demo(),
            DemoState::Off | DemoState::Playing(_) | DemoState::Recording => {}
        }
    }

    fn end_demo(&mut self) {
        if let DemoState::Playing(playback) = std::mem::replace(&mut self.demo, DemoState::Off) {
            self.random = playback.random;
            self.begin_unattended();
            self.restore_kept(&playback.kept);
        }
    }

    fn begin_unattended(&mut self) {
        self.let_go_of_all();
        self.keys.forget();
        self.new_game();
        self.take_up_keys();
    }
}
