//! The game's sound, which is mixed here so that any output built into the studio can play it.

use std::any::Any;
use std::sync::{Arc, Mutex, MutexGuard};

use xgegen_runtime::data::{GameData, SoundId};
use xgegen_runtime::play::backends;
use xgegen_runtime::play::inspector::Sight;
use xgegen_runtime::sound::{Cue, Mixer};

use crate::log::Log;

#[derive(Default)]
pub struct Speaker {
    sound: Arc<Mutex<Sound>>,
    /// The output that was last asked for, and its stream if it opened.
    output: Option<(String, Option<Box<dyn Any>>)>,
}

#[derive(Default)]
struct Sound {
    mixer: Option<Mixer>,
    /// While it is not, every sound keeps its place.
    is_playing: bool,
}

impl Speaker {
    /// Opens this output in place of any other. The sounds that are playing carry on in it.
    pub fn use_output(&mut self, name: &str, log: &Log) {
        if self.output.as_ref().is_some_and(|(current, _)| current == name) {
            return;
        }
        // Some libraries cannot be open twice at once.
        self.output = None;
        let sound = Arc::clone(&self.sound);
        let opened = backends::audio(name)
            .map_err(Into::into)
            .and_then(|open| open(Box::new(move |samples| lock(&sound).fill(samples))));
        let stream = opened.map_err(|error| log.add(&format!("warning: playing without sound: {error}")));
        self.output = Some((name.to_owned(), stream.ok()));
    }

    pub fn load(&self, data: &GameData, sight: &Sight) {
        let mixer = Mixer::new(data, &sight.constants);
        lock(&self.sound).mixer = Some(mixer);
    }

    pub fn set_playing(&self, is_playing: bool) {
        lock(&self.sound).is_playing = is_playing;
    }

    pub fn follow(&self, data: &GameData, sight: &Sight) {
        let Some(mixer) = &mut lock(&self.sound).mixer else { return };
        sight.cues.iter().for_each(|&cue| mixer.apply(cue));
        for (id, sound) in (0..).map(SoundId).zip(data.sounds) {
            if sight.loops.contains(&id) {
                mixer.apply(Cue::Loop(id));
            } else if sound.looping || sight.has_jumped {
                mixer.apply(Cue::Stop(id));
            }
        }
    }
}

impl Sound {
    fn fill(&mut self, samples: &mut [i16]) {
        match &mut self.mixer {
            Some(mixer) if self.is_playing => mixer.fill(samples),
            _ => samples.fill(0),
        }
    }
}

fn lock(sound: &Mutex<Sound>) -> MutexGuard<'_, Sound> {
    sound.lock().expect("mixing does not panic")
}

#[cfg(test)]
mod tests {
    use xgegen::{Diagnostics, Sources};

    use super::*;

    #[test]
    fn a_pause_is_silent_and_the_sound_goes_on_where_it_was() {
        let pong = concat!(env!("CARGO_MANIFEST_DIR"), "/../../games/pong.xml").as_ref();
        let data =
            xgegen::load_game(pong, None, None, &mut Sources::default(), &mut Diagnostics::default()).unwrap().data;
        let sight = Sight { cues: vec![Cue::Play(SoundId(0))], ..Sight::default() };
        let speaker = Speaker::default();
        speaker.load(data, &sight);
        speaker.follow(data, &sight);
        let hear = |is_playing| {
            let mut samples = [1; 100];
            speaker.set_playing(is_playing);
            lock(&speaker.sound).fill(&mut samples);
            samples
        };
        let whole = xgegen_runtime::sound::synthesize(&data.sounds[0], &[]);
        assert!(whole[100..200].iter().any(|&sample| sample != 0));
        assert_eq!(hear(true), whole[..100]);
        assert_eq!(hear(false), [0; 100]);
        assert_eq!(hear(true), whole[100..200]);
    }
}
