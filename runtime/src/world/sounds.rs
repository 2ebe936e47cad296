//! What the game asks to hear. Requests become cues once a frame, and never affect play.

use super::{Chore, World};
use crate::data::{GameData, SoundId};
use crate::sound::Cue;
use crate::verbs::HeldVerb;

#[derive(Clone)]
pub(super) struct Requests {
    /// By sound, up to the last that loops.
    loops: Vec<Loop>,
    silenced: Vec<SoundId>,
    /// One-shot sounds, in the order first asked for.
    asked: Vec<SoundId>,
    cues: Vec<Cue>,
    /// How many frames had been played when those were new.
    cued_by: u64,
}

#[derive(Clone, Copy, Default)]
struct Loop {
    switched_on: bool,
    sounding: bool,
}

impl Requests {
    pub(super) fn new(data: &GameData) -> Self {
        let sounds = data.sounds.len();
        Self {
            loops: vec![
                Loop::default();
                data.sounds.iter().rposition(|sound| sound.looping).map_or(0, |last| last + 1)
            ],
            silenced: Vec::with_capacity(sounds),
            asked: Vec::with_capacity(sounds),
            cues: Vec::with_capacity(2 * sounds),
            cued_by: 0,
        }
    }
}

impl World {
    /// `<play>`
    pub fn play(&mut self, sound: SoundId) {
        if self.data.sounds[sound.index()].looping {
            self.hold(HeldVerb::Loop(sound));
        } else if !self.sounds.asked.contains(&sound) {
            self.sounds.asked.push(sound);
            self.chores.add(Chore::Sounds);
        }
    }

    /// `<silence>`
    pub fn silence(&mut self, sound: SoundId) {
        self.switch_loop(sound, false);
        self.sounds.asked.retain(|&asked| asked != sound);
        if !self.data.sounds[sound.index()].looping && !self.sounds.silenced.contains(&sound) {
            self.sounds.silenced.push(sound);
        }
    }

    /// What the last frame told the mixer.
    #[inline]
    pub fn cues(&self) -> &[Cue] {
        if self.sounds.cued_by == self.frame { &self.sounds.cues } else { &[] }
    }

    /// The loops that the cues so far have left on.
    pub fn sounding_loops(&self) -> impl Iterator<Item = SoundId> {
        (0..).map(SoundId).zip(&self.sounds.loops).filter_map(|(sound, state)| state.sounding.then_some(sound))
    }

    pub(crate) fn switch_loop(&mut self, sound: SoundId, on: bool) {
        if let Some(state) = self.sounds.loops.get_mut(sound.index()) {
            state.switched_on = on;
        }
        self.chores.add(Chore::Sounds);
    }

    /// Sounds have no names, so their loops outlast only an edit that leaves the same ones looping.
    pub(crate) fn take_over_loops(&mut self, played: &World) {
        let looping = |world: &World| world.data.sounds.iter().map(|sound| sound.looping);
        if looping(self).eq(looping(played)) {
            (0..).map(SoundId).zip(&played.sounds.loops).for_each(|(id, it)| self.switch_loop(id, it.switched_on));
        }
        // The first state's tune is not to be heard again.
        self.sounds.asked.clear();
    }

    pub(crate) fn stop_loops(&mut self) {
        self.sounds.loops.iter_mut().for_each(|sound| sound.switched_on = false);
        self.chores.add(Chore::Sounds);
    }

    pub(crate) fn cue_sounds(&mut self) {
        let music = self.state().music.filter(|music| self.data.sounds[music.index()].looping);
        let Requests { loops, silenced, asked, cues, cued_by } = &mut self.sounds;
        cues.clear();
        cues.extend(silenced.drain(..).map(Cue::Stop));
        for (sound, state) in (0..).map(SoundId).zip(loops) {
            let wanted = state.switched_on || music == Some(sound);
            if std::mem::replace(&mut state.sounding, wanted) != wanted {
                cues.push(if wanted { Cue::Loop(sound) } else { Cue::Stop(sound) });
            }
        }
        cues.extend(asked.drain(..).map(Cue::Play));
        *cued_by = self.frame + 1;
    }
}
