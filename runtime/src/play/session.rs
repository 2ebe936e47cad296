//! One run of one game. A window backend owns the event loop, and hands the session events and elapsed time.

use std::any::Any;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::animation::Animation;
use super::backends::{self, Pads};
use super::controls::Controls;
use super::options::Options;
use super::pacing::Pacing;
use super::playable::Playable;
use super::player::Player;
use super::saves::Saves;
use super::script::{Input, Script};
use super::show::{Show, WindowEvent};
use super::trace::Trace;
use super::{Failure, conclude, dump, files, host, interruption};
use crate::data::{GameData, Window};
use crate::render::Canvas;
use crate::sound::Mixer;
use crate::{Axis, Event, Key};

const MIXER_NEVER_PANICS: &str = "mixing does not panic";
/// Some milliseconds of a computer player's search.
pub(super) const POSITIONS_A_PICTURE: u64 = 100_000;

/// Asked before each picture, with the game and its seed, for news of the game's file.
pub type Editor = Box<dyn FnMut(&dyn Playable, u32) -> Option<News>>;

#[cfg_attr(not(feature = "interpreter"), expect(dead_code, reason = "only an interpreter can take an edit"))]
pub enum News {
    /// This game goes on in place of the old.
    Edited(Box<dyn Playable>),
    Closed,
}

/// A game being played.
pub struct Session {
    data: &'static GameData,
    game: Box<dyn Playable>,
    seed: u32,
    options: Options,
    pub(super) editor: Option<Editor>,
    player: Player,
    controls: Controls,
    /// This frame's, kept here so that a steady frame allocates nothing.
    events: Vec<Event>,
    pacing: Pacing,
    /// Made when first needed, since most headless runs draw nothing.
    canvas: Option<Canvas>,
    speaker: Option<Speaker>,
    pads: Option<Pads>,
    saves: Option<Saves>,
    recording: Script,
    animation: Option<Animation>,
    trace: Option<Trace>,
    failure: Option<Failure>,
}

struct Speaker {
    mixer: Arc<Mutex<Mixer>>,
    _stream: Box<dyn Any>,
}

impl Session {
    pub(super) fn new(
        data: &'static GameData,
        mut game: Box<dyn Playable>,
        seed: u32,
        player: Player,
        options: Options,
    ) -> Self {
        if options.as_demo {
            game.record_demo(seed);
        }
        let mut session = Self {
            data,
            seed,
            editor: None,
            animation: options.gif.is_some().then(|| Animation::new(&data.window)),
            saves: Saves::open(data, &options, &mut *game),
            game,
            player,
            controls: Controls::new(data.window.size()),
            events: Vec::new(),
            pacing: Pacing::new(data.window.framerate),
            canvas: None,
            speaker: None,
            pads: None,
            recording: Script { seed: Some(seed), ..Script::default() },
            trace: options.trace.then(Trace::new),
            failure: None,
            options,
        };
        session.film();
        session
    }

    pub(super) fn play_to_the_end(mut self) -> Result<(), Failure> {
        self.play(u64::MAX);
        self.finish()
    }

    /// Opens the sound output and the pads, if the game has any use for them.
    pub(super) fn connect_devices(&mut self) {
        if !self.data.sounds.is_empty() {
            let mixer = Arc::new(Mutex::new(Mixer::new(self.data, self.game.world().constants())));
            let source = Arc::clone(&mixer);
            let play = self.options.audio.unwrap_or(backends::AUDIO[0].1);
            match play(Box::new(move |samples| source.lock().expect(MIXER_NEVER_PANICS).fill(samples))) {
                Ok(_stream) => self.speaker = Some(Speaker { mixer, _stream }),
                Err(error) => files::warn(format_args!("playing without sound: {error}")),
            }
        }
        self.pads = pads_for(self.data);
    }

    /// Says whether the game has been edited.
    fn take_edit(&mut self) -> bool {
        match self.editor.as_mut().and_then(|editor| editor(&*self.game, self.seed)) {
            None => return false,
            Some(News::Closed) => self.exit(),
            Some(News::Edited(game)) => self.game = game,
        }
        self.data = self.game.world().data();
        self.controls.fit_game(self.data.window.size());
        self.pacing = Pacing::new(self.data.window.framerate);
        (self.canvas, self.speaker) = (None, None);
        self.connect_devices();
        true
    }

    fn frame(&self) -> u64 {
        self.game.world().frame()
    }

    fn play(&mut self, frames: u64) {
        let end = self.frame().saturating_add(frames).min(self.options.frames.unwrap_or(u64::MAX));
        let watches_each_frame =
            self.speaker.is_some() || self.animation.is_some() || self.saves.is_some() || self.trace.is_some();
        while let frame = self.frame()
            && frame < end
            && !self.is_over()
        {
            self.gather_events(frame);
            let until = if watches_each_frame { frame + 1 } else { self.player.next_turn().unwrap_or(end).min(end) };
            self.game.play(&self.events, until - frame);
            self.failure = self.pass_on_effects().err();
        }
    }

    fn gather_events(&mut self, frame: u64) {
        let inputs = &mut self.controls.waiting;
        self.player.decide(frame, self.game.world().state(), inputs);
        if self.options.as_demo {
            inputs.retain(|input| matches!(input, Input::Press(_) | Input::Release(_)));
        }
        Input::put_in_turn(inputs);
        if self.options.record.is_some() {
            self.recording.inputs.extend(inputs.iter().map(|&input| (frame, input)));
        }
        self.events.clear();
        inputs.drain(..).for_each(|input| input.add_events(self.data.window.size(), &mut self.events));
    }

    fn pass_on_effects(&mut self) -> Result<(), Failure> {
        self.warn();
        self.film();
        let world = self.game.world();
        if let Some(speaker) = &self.speaker {
            let mut mixer = speaker.mixer.lock().expect(MIXER_NEVER_PANICS);
            world.cues().iter().for_each(|&cue| mixer.apply(cue));
        }
        if let Some(saves) = self.saves.as_ref().filter(|_| world.should_save()) {
            saves.write(world);
        }
        if host::HAS_FILES
            && let Some(trace) = &mut self.trace
        {
            let canvas = Trace::wants_pixels(world.frame()).then(|| draw(&mut self.canvas, &*self.game));
            trace.frame(&*self.game, canvas).map_err(files::print_failure)?;
        }
        match world.fault() {
            Some(fault) => Err(Failure::mistake(format_args!("stopped in frame {}: {fault}", world.frame() - 1))),
            None => Ok(()),
        }
    }

    fn film(&mut self) {
        let frames = self.frame();
        if let Some(animation) = self.animation.as_mut().filter(|animation| host::HAS_FILES && animation.wants(frames))
        {
            animation.add(frames, draw(&mut self.canvas, &*self.game).pixels());
        }
    }

    fn warn(&mut self) {
        for warning in self.game.world_mut().take_warnings() {
            files::warn(format_args!("{warning}"));
        }
    }

    /// Writes all that was asked for, even after a failure: a recording is then at its most useful.
    fn finish(&mut self) -> Result<(), Failure> {
        self.warn();
        self.save();
        let mut mistakes = if host::HAS_FILES { self.write_files() } else { Vec::new() };
        let printed = self.print_results();
        for failure in [self.failure.take(), printed.err()].into_iter().flatten() {
            if let Failure::Mistakes(more) = failure {
                mistakes.extend(more);
            }
        }
        if mistakes.is_empty() { Ok(()) } else { Err(Failure::Mistakes(mistakes)) }
    }

    /// Gives a message for each that could not be written.
    fn write_files(&mut self) -> Vec<String> {
        self.recording.frames = Some(self.frame());
        let recorded =
            self.options.record.as_ref().map(|path| files::write(path, self.recording.to_string().as_bytes()));
        let shot = self
            .options
            .screenshot
            .clone()
            .map(|path| files::write(&path, &files::png(draw(&mut self.canvas, &*self.game))));
        let filmed = self.options.gif.as_ref().zip(self.animation.take());
        let filmed = filmed.map(|(path, animation)| files::write(path, &animation.finish(self.frame())));
        [recorded, shot, filmed].into_iter().flatten().filter_map(Result::err).collect()
    }

    fn print_results(&mut self) -> Result<(), Failure> {
        if let Some(trace) = self.trace.take() {
            trace.finish(&*self.game).map_err(files::print_failure)?;
        }
        if self.options.dump {
            files::print(|out| dump::write(&*self.game, host::HAS_FILES && self.options.trace, out))?;
        }
        Ok(())
    }
}

impl Show for Session {
    fn window(&self) -> Window {
        self.data.window
    }

    fn handle(&mut self, event: WindowEvent) {
        self.controls.handle(event);
    }

    fn advance(&mut self, elapsed: Duration) -> bool {
        if let Some(read_pads) = &mut self.pads {
            self.controls.handle_pads(read_pads());
        }
        let is_edited = self.take_edit();
        let due = self.pacing.frames_due(elapsed);
        if self.data.boards.is_empty() {
            self.play(due);
            return is_edited || due > 0;
        }
        // Game time stands still while a frame waits for the computer's search, which gets one slice a picture.
        let (began, mut slice) = (self.frame(), POSITIONS_A_PICTURE);
        for _ in 0..due {
            if self.game.think_ahead(std::mem::take(&mut slice)) {
                break;
            }
            self.play(1);
        }
        is_edited || self.frame() > began
    }

    fn pixels(&mut self) -> &[u8] {
        draw(&mut self.canvas, &*self.game).pixels()
    }

    fn binds(&self, key: Key) -> bool {
        self.game.world().state().bindings.iter().any(|binding| binding.keys.contains(&key))
    }

    fn save(&self) {
        if let Some(saves) = &self.saves {
            saves.write(self.game.world());
        }
    }

    fn is_over(&self) -> bool {
        self.failure.is_some()
            || interruption::has_come()
            || self.options.frames.is_some_and(|last| self.frame() >= last)
    }

    fn exit(&mut self) -> ! {
        // A sound library's thread must not play on while the library is being torn down.
        self.speaker = None;
        host::exit(conclude(self.finish()))
    }
}

/// Starts watching the pads, if the game has any use for them.
pub(super) fn pads_for(data: &GameData) -> Option<Pads> {
    let uses_pads = data.stages.iter().any(|stage| {
        stage.bindings.iter().flat_map(|binding| binding.keys).any(|&key| key >= Key::Pad1A)
            || stage.axes.iter().any(|&axis| axis >= Axis::Pad1X)
    });
    backends::PADS.first().filter(|_| uses_pads).map(|watch| watch())
}

fn draw<'a>(canvas: &'a mut Option<Canvas>, game: &dyn Playable) -> &'a Canvas {
    let canvas = canvas.get_or_insert_with(|| game.world().canvas());
    game.world().draw(canvas);
    canvas
}
