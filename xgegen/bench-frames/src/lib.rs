//! Times a frame, without drawing, of a generated game, of the interpreter and of a hand-written twin.
//!
//! All three play the same recorded input in turn, many times over, and the fastest time of each counts.

pub mod pufferlib;
mod twins;

use std::collections::HashMap;
use std::hint::black_box;
use std::time::{Duration, Instant};

use twins::{Breakout, Frogger, Invaders, Pong, Twin};
use xgegen_runtime::data::GameData;
use xgegen_runtime::interpreter::{Bundle, Interpreter};
use xgegen_runtime::play::Bot;
use xgegen_runtime::{Event, Game, ObjectReport, Rules};

const SEEDS: u32 = 8;
const FRAMES: u64 = 10_000;
/// A game of very many objects plays fewer frames, of one seed, so that objects times frames come to this.
const MOST_OBJECT_FRAMES: u64 = 40_000_000;
const LEAST_ROUNDS: u32 = 3;
const TIME_FOR_A_GAME: Duration = Duration::from_secs(2);

/// One game's nanoseconds for each frame.
pub struct Row {
    name: &'static str,
    generated: f64,
    interpreted: f64,
    twin: Option<f64>,
    /// How many objects move or turn in a frame, on average.
    moving: f64,
}

/// The input of one play: the events of each frame that has any.
struct Recording {
    seed: u32,
    frames: u64,
    events: Vec<(u64, Vec<Event>)>,
}

impl Recording {
    fn replay(&self, mut step: impl FnMut(&[Event])) {
        let mut frame = 0;
        for (due, events) in &self.events {
            (frame..*due).for_each(|_| step(&[]));
            step(events);
            frame = due + 1;
        }
        (frame..self.frames).for_each(|_| step(&[]));
    }

    #[inline(never)]
    fn time<P>(&self, mut player: P, step: impl Fn(&mut P, &[Event])) -> Duration {
        let start = Instant::now();
        // As in a real loop, the state is in memory between frames.
        self.replay(|events| step(black_box(&mut player), events));
        start.elapsed()
    }
}

pub fn row<R: Rules>(data: &'static GameData, rules: R, bundle: &[u8]) -> Row {
    let bundle = Bundle::from_bytes(bundle).expect("the driver wrote this bundle");
    let generated = |seed| Game::new(data, rules.clone(), seed);
    let interpreted = |seed| Game::new(&bundle.data, Interpreter::<R::Components>::new(&bundle.program), seed);
    let twin = match data.name {
        "pong_min" => Some(Hand::of::<Pong, R>(generated)),
        "breakout" => Some(Hand::of::<Breakout, R>(generated)),
        "frogger" => Some(Hand::of::<Frogger, R>(generated)),
        "spaceinvaders" => Some(Hand::of::<Invaders, R>(generated)),
        _ => None,
    };
    let seeds = if frames_for(&generated(0)) < FRAMES { 1 } else { SEEDS };
    let by_bot: Vec<_> =
        (0..seeds).take_while(|_| twin.is_none()).map(|seed| record_bot(generated(seed), seed)).collect();
    let recordings = twin.as_ref().map_or(&by_bot, |twin| &twin.recordings);

    let mut fastest = vec![[Duration::MAX; 3]; recordings.len()];
    let start = Instant::now();
    for _ in (0..).take_while(|&round| round < LEAST_ROUNDS || start.elapsed() < TIME_FOR_A_GAME) {
        for (recording, fastest) in recordings.iter().zip(&mut fastest) {
            let times = [
                recording.time(generated(recording.seed), Game::step),
                recording.time(interpreted(recording.seed), Game::step),
                twin.as_ref().map_or(Duration::ZERO, |twin| (twin.time)(recording)),
            ];
            *fastest = std::array::from_fn(|end| fastest[end].min(times[end]));
        }
    }
    let frames: u64 = recordings.iter().map(|recording| recording.frames).sum();
    let per_frame =
        |end: usize| fastest.iter().map(|times| times[end]).sum::<Duration>().as_nanos() as f64 / frames as f64;
    Row {
        name: data.name,
        generated: per_frame(0),
        interpreted: per_frame(1),
        twin: twin.is_some().then(|| per_frame(2)),
        moving: mean_moving(generated(recordings[0].seed), &recordings[0]),
    }
}

pub fn print_table(rows: &[Row]) {
    println!(
        "| Game | Generated, ns | Interpreted, ns | Interpreted / generated | Moving objects | ns for each | Twin, ns | Generated / twin |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    for Row { name, generated, interpreted, twin, moving } in rows {
        let each = if *moving >= 0.5 { format!("{:.1}", generated / moving) } else { String::new() };
        let twin = twin.map_or(" |".to_owned(), |twin| format!("{twin:.1} | {:.2}", generated / twin));
        println!(
            "| {name} | {generated:.1} | {interpreted:.1} | {:.2} | {moving:.1} | {each} | {twin} |",
            interpreted / generated
        );
    }
    let logarithms: f64 = rows.iter().map(|row| (row.interpreted / row.generated).ln()).sum();
    println!("\nInterpreted / generated, geometric mean: {:.2}", (logarithms / rows.len() as f64).exp());
}

/// A twin, with the input that keeps it in play.
struct Hand {
    recordings: Vec<Recording>,
    time: fn(&Recording) -> Duration,
}

impl Hand {
    /// Panics unless the twin and the generated game end every play alike.
    fn of<T: Twin, R: Rules>(generated: impl Fn(u32) -> Game<R>) -> Self {
        let record = |seed| {
            let (recording, twin) = record_twin::<T>(seed);
            let mut game = generated(seed);
            recording.replay(|events| game.step(events));
            assert!(recording.frames >= 500, "seed {seed}: the play is too short to time");
            assert_eq!(game.state().name, "playing", "seed {seed}: the game has left play");
            let report = game.report();
            for (object, field, expected) in twin.numbers() {
                assert_eq!(
                    number(&report, object, field),
                    Some(expected),
                    "seed {seed}: {object}.{field} differs from the twin's"
                );
            }
            recording
        };
        Self {
            recordings: (0..SEEDS).map(record).collect(),
            time: |recording| recording.time(T::new(recording.seed), T::step),
        }
    }
}

fn record_twin<T: Twin>(seed: u32) -> (Recording, T) {
    let (mut twin, mut down) = (T::new(seed), Vec::new());
    let mut recording = Recording { seed, frames: 0, events: Vec::new() };
    while recording.frames < FRAMES {
        let wanted = twin.wanted_keys(recording.frames, seed);
        let released = down.iter().filter(|key| !wanted.contains(key)).map(|&key| Event::Release(key));
        let events: Vec<_> =
            released.chain(wanted.iter().filter(|key| !down.contains(key)).map(|&key| Event::Press(key))).collect();
        let mut next = twin.clone();
        next.step(&events);
        if next.is_over() {
            break;
        }
        (twin, down) = (next, wanted);
        recording.events.extend((!events.is_empty()).then_some((recording.frames, events)));
        recording.frames += 1;
    }
    (recording, twin)
}

fn frames_for<R: Rules>(game: &Game<R>) -> u64 {
    FRAMES.min(MOST_OBJECT_FRAMES / game.report().len().max(1) as u64)
}

fn record_bot<R: Rules>(mut game: Game<R>, seed: u32) -> Recording {
    let mut bot = Bot::new(game.data(), seed);
    let frames = frames_for(&game);
    let mut recording = Recording { seed, frames, events: Vec::new() };
    for frame in 0..frames {
        let (mut inputs, mut events) = (Vec::new(), Vec::new());
        if bot.next_turn() == frame {
            bot.take_turn(game.state(), &mut inputs);
        }
        inputs.into_iter().for_each(|input| input.add_events(game.data().window.size(), &mut events));
        game.step(&events);
        recording.events.extend((!events.is_empty()).then_some((frame, events)));
    }
    recording
}

fn mean_moving<R: Rules>(mut game: Game<R>, recording: &Recording) -> f64 {
    // A prime, so that it keeps time with nothing that steps every few frames.
    const SAMPLED: u64 = 53;
    // Pieces on cells, and what turns on the spot, move without a velocity.
    let places = |game: &Game<R>| -> HashMap<_, _> {
        let place = |object: &ObjectReport| {
            let numbers = object.numbers.iter().filter(|(name, _)| matches!(*name, "x" | "y" | "heading"));
            Vec::from_iter(numbers.map(|&(_, number)| number))
        };
        game.report()
            .iter()
            .filter(|object| object.in_play)
            .map(|object| (object.name.clone(), place(object)))
            .collect()
    };
    let mut moving = 0;
    recording.replay(|events| {
        let before = game.frame().is_multiple_of(SAMPLED).then(|| places(&game));
        game.step(events);
        if let Some(before) = before {
            moving +=
                places(&game).iter().filter(|&(name, now)| before.get(name).is_some_and(|was| was != now)).count();
        }
    });
    moving as f64 / recording.frames.div_ceil(SAMPLED) as f64
}

fn number(report: &[ObjectReport], object: &str, field: &str) -> Option<f32> {
    let object = report.iter().find(|it| it.name.trim_start_matches("playing.") == object)?;
    object.numbers.iter().chain(&object.variables).find(|&&(name, _)| name == field).map(|&(_, value)| value)
}
