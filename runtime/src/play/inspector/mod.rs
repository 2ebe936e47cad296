//! Plays an interpreted game for the studio, which runs it as a process of its own.
//!
//! Handlers are compiled into that process, and the studio outlives one that panics or never returns.

mod protocol;
mod timeline;
mod values;
pub mod wire;

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{io, mem, ptr, thread};

pub use protocol::{Edit, Order, Reading, Request, Section, SeenHitbox, SeenObject, SeenTouch, Sight, Value};
use timeline::{Happening, Timeline, note_keys};

use super::controls::Controls;
use super::pacing::Pacing;
use super::player::Player;
use super::session::{POSITIONS_A_PICTURE, pads_for};
use super::{Failure, Input, Script, WindowEvent, backends, files};
use crate::interpreter::{Bundle, Interpreter};
use crate::render::Canvas;
use crate::sound::Cue;
use crate::{Components, Event, Game, Key};

/// Follows the game's file among an interpreter's arguments, and is followed by the seed.
pub const OPTION: &str = "--inspect";
/// How long an answer waits for a frame to fall due.
const LONGEST_WAIT: Duration = Duration::from_millis(20);

/// Answers the requests on standard input until that ends.
pub(super) fn serve<C: Components>(bundle: &'static Bundle, arguments: &[OsString]) -> Result<(), Failure> {
    let seed = arguments.first().and_then(|seed| seed.to_str()?.parse().ok());
    let mut inspector = Inspector::<C>::new(bundle, seed.ok_or(Failure::WrongCall(format!("{OPTION} needs a seed")))?);
    while let Ok(request) = wire::receive(&mut io::stdin().lock(), |_| {}) {
        let (sight, pixels) = inspector.answer(request.message);
        wire::send(&mut io::stdout().lock(), &sight, pixels).map_err(files::print_failure)?;
    }
    Ok(())
}

struct Inspector<C: Components> {
    bundle: &'static Bundle,
    seed: u32,
    timeline: Timeline<C>,
    controls: Controls,
    pads: Option<backends::Pads>,
    /// The keys that are really down. After a pause or a jump in time, the game may believe otherwise.
    held: BTreeSet<Key>,
    pacing: Pacing,
    /// When the clock was last read, while playing.
    clock: Option<Instant>,
    canvas: Canvas,
    has_new_picture: bool,
    cues: Vec<Cue>,
    warnings: Vec<String>,
}

impl<C: Components> Inspector<C> {
    fn new(bundle: &'static Bundle, seed: u32) -> Self {
        let mut game = Game::new(&bundle.data, Interpreter::new(&bundle.program), seed);
        Self {
            bundle,
            seed,
            controls: Controls::new(bundle.data.window.size()),
            pads: pads_for(&bundle.data),
            held: BTreeSet::new(),
            pacing: Pacing::new(bundle.data.window.framerate),
            clock: None,
            canvas: game.canvas(),
            has_new_picture: true,
            cues: Vec::new(),
            warnings: game.take_warnings(),
            timeline: Timeline::new(game),
        }
    }

    fn game(&self) -> &Game<Interpreter<C>> {
        &self.timeline.present().game
    }

    fn answer(&mut self, Request { orders, playing, watched }: Request) -> (Sight, &[u8]) {
        if let Some(read_pads) = &mut self.pads {
            self.controls.handle_pads(read_pads());
        }
        let has_jumped = orders.iter().any(|order| matches!(order, Order::Seek(_)));
        orders.into_iter().for_each(|order| self.obey(order));
        self.cues.clear();
        if playing {
            self.play_by_the_clock();
        } else {
            self.stand_still();
        }
        let sight = self.sight(&watched, has_jumped);
        if !mem::take(&mut self.has_new_picture) {
            return (sight, &[]);
        }
        self.timeline.present().game.draw(&mut self.canvas);
        (sight, self.canvas.pixels())
    }

    fn obey(&mut self, order: Order) {
        match order {
            Order::Input(event) => self.controls.handle(event),
            Order::Step => self.play_frame(),
            Order::Seek(frame) => {
                self.timeline.seek(frame);
                self.bring_up_to_date();
            }
            Order::Edit(edit) => self.record(Happening::Edit(edit)),
            Order::Reload(bytes) => self.reload(Bundle::from_bytes(&bytes).expect("the studio sends whole games")),
            Order::Replay { script, frames } => self.replay(script.as_deref(), frames),
        }
    }

    fn play_by_the_clock(&mut self) {
        let began = Instant::now();
        let mut due = 0;
        while due == 0 && began.elapsed() < LONGEST_WAIT {
            thread::sleep(Duration::from_millis(1));
            let now = Instant::now();
            due = self.pacing.frames_due(now - self.clock.replace(now).unwrap_or(now));
        }
        let mut slice = POSITIONS_A_PICTURE;
        for _ in 0..due {
            if self.game().think_ahead(mem::take(&mut slice)) {
                break;
            }
            self.play_frame();
        }
    }

    /// A key that is still held counts in the next frame, and one that was only tapped does not.
    fn stand_still(&mut self) {
        self.clock = None;
        let is_key = |input: &mut Input| matches!(input, Input::Press(_) | Input::Release(_));
        let keys = self.controls.waiting.extract_if(.., is_key).collect();
        let events = self.events_of(keys);
        note_keys(&mut self.held, &events);
    }

    fn play_frame(&mut self) {
        let believed = &self.timeline.present().down;
        let releases = believed.difference(&self.held).copied().map(Event::Release);
        let mut events: Vec<_> = releases.chain(self.held.difference(believed).copied().map(Event::Press)).collect();
        let inputs = mem::take(&mut self.controls.waiting);
        let fresh = self.events_of(inputs);
        note_keys(&mut self.held, &fresh);
        events.extend(fresh);
        self.play_frame_with(events);
    }

    fn play_frame_with(&mut self, events: Vec<Event>) {
        if self.game().fault().is_none() {
            self.record(Happening::Frame(events));
            self.cues.extend(self.timeline.present().game.cues());
        }
    }

    fn events_of(&self, mut inputs: Vec<Input>) -> Vec<Event> {
        let mut events = Vec::new();
        Input::put_in_turn(&mut inputs);
        inputs.into_iter().for_each(|input| input.add_events(self.bundle.data.window.size(), &mut events));
        events
    }

    fn record(&mut self, happening: Happening) {
        self.warnings.extend(self.timeline.record(happening));
        self.has_new_picture = true;
    }

    fn replay(&mut self, script: Option<&Path>, frames: Option<u64>) {
        let script = match script.map(Script::read).transpose() {
            Ok(script) => script.unwrap_or_default(),
            Err(mistakes) => return self.warnings.extend(mistakes),
        };
        let (end, mut player) = (frames.unwrap_or(script.length()), Player::script(script));
        while self.game().frame() < end && self.game().fault().is_none() {
            let mut inputs = Vec::new();
            player.decide(self.game().frame(), self.game().state(), &mut inputs);
            self.play_frame_with(self.events_of(inputs));
        }
    }

    fn reload(&mut self, bundle: &'static Bundle) {
        self.bundle = bundle;
        self.controls.fit_game(bundle.data.window.size());
        self.controls.handle(WindowEvent::Resized(bundle.data.window.size()));
        self.pads = pads_for(&bundle.data);
        self.pacing = Pacing::new(bundle.data.window.framerate);
        self.bring_up_to_date();
        self.canvas = self.game().canvas();
    }

    /// A frame from before a reload is shown, and played on from, as the file now says.
    fn bring_up_to_date(&mut self) {
        let Bundle { data, program } = self.bundle;
        if !ptr::eq(self.game().data, data) {
            let edited = self.game().carry_over(data, Interpreter::new(program), self.seed);
            self.timeline.replace(edited);
        }
        self.has_new_picture = true;
    }

    fn sight(&mut self, watched: &[String], has_jumped: bool) -> Sight {
        let game = &self.timeline.present().game;
        let touches = game.rules.touches.iter().flatten();
        Sight {
            frame: game.frame(),
            timeline: self.timeline.span(),
            has_jumped,
            state: game.state,
            scene: game.scene,
            covered: game.covered.clone(),
            held: self.held.iter().copied().collect(),
            objects: game.seen_objects(watched),
            touches: touches.map(|touch| SeenTouch { point: touch.seen.point, normal: touch.seen.normal }).collect(),
            constants: game.constants.clone(),
            cues: mem::take(&mut self.cues),
            loops: game.sounding_loops().collect(),
            warnings: mem::take(&mut self.warnings),
            fault: game.fault().map(str::to_owned),
        }
    }
}
