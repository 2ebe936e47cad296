//! Plays a case's script on a game of either end. The crate of compiled cases includes this module too.

mod observe;
mod script;

use std::hash::{DefaultHasher, Hash, Hasher};

use xgegen_runtime::{Event, Game, ObjectReport, Rules, World};

use observe::View;
use script::Step;

/// The standard seed of MT19937, whose first numbers are published.
const SEED: u32 = 5489;

/// A game of any rules, so that the code here is compiled once.
pub trait Playable {
    fn play_frame(&mut self, events: &[Event]);
    fn world(&self) -> &World;
    fn count_new_warnings(&mut self) -> usize;
    fn objects(&self) -> Vec<ObjectReport>;
    fn hash_into(&self, hasher: &mut DefaultHasher);
    fn snapshot(&self) -> Box<dyn Playable>;
}

impl<R: Rules + 'static> Playable for Game<R> {
    fn play_frame(&mut self, events: &[Event]) {
        self.step(events);
    }

    fn world(&self) -> &World {
        self
    }

    fn count_new_warnings(&mut self) -> usize {
        self.take_warnings().len()
    }

    fn objects(&self) -> Vec<ObjectReport> {
        self.report()
    }

    fn hash_into(&self, hasher: &mut DefaultHasher) {
        self.digest(hasher);
    }

    fn snapshot(&self) -> Box<dyn Playable> {
        Box::new(self.clone())
    }
}

/// What failed, a line each, and then a digest of every frame, on which the two ends must agree.
pub fn play(case: &str, start: &dyn Fn(u32) -> Box<dyn Playable>) -> String {
    let mut run = Run::new(start(SEED));
    let (mut failures, mut digest) = (Vec::new(), DefaultHasher::new());
    for step in script::read(case) {
        match step {
            Step::Seed(seed) => std::mem::replace(&mut run, Run::new(start(seed))).finish(&mut digest, &mut failures),
            Step::Send(events) => run.waiting.extend(events),
            Step::Steady(frames) => {
                let allocations: u64 = (0..frames).map(|_| run.play_frame()).sum();
                failures.extend((allocations > 0).then(|| format!("{frames} frames allocated {allocations} times")));
            }
            Step::After(frames, expectations) => {
                run.play_until(frames);
                let view = View::new(&*run.game, run.warnings);
                let unmet = expectations.iter().filter_map(|expectation| view.check(expectation).err());
                failures.extend(unmet.map(|failure| format!("after {frames}: {failure}")));
            }
        }
    }
    run.finish(&mut digest, &mut failures);
    failures.push(format!("digest {:016x}", digest.finish()));
    failures.join("\n")
}

/// A game from one seed, and what it has played.
struct Run {
    game: Box<dyn Playable>,
    waiting: Vec<Event>,
    warnings: usize,
    /// Each frame's events, and the fingerprint that they led to.
    history: Vec<(Vec<Event>, u64)>,
    /// Each with the number of frames played before it.
    snapshots: Vec<(usize, Box<dyn Playable>)>,
}

impl Run {
    fn new(game: Box<dyn Playable>) -> Self {
        Self { game, waiting: Vec::new(), warnings: 0, history: Vec::new(), snapshots: Vec::new() }
    }

    fn play_until(&mut self, frames: usize) {
        assert!(frames >= self.history.len(), "the script goes back to frame {frames}");
        while self.history.len() < frames {
            self.play_frame();
        }
        self.snapshots.push((frames, self.game.snapshot()));
    }

    /// Returns how often the frame allocated.
    fn play_frame(&mut self) -> u64 {
        let events = std::mem::take(&mut self.waiting);
        let allocations = allocation_counter::measure(|| self.game.play_frame(&events)).count_total;
        self.warnings += self.game.count_new_warnings();
        self.history.push((events, fingerprint(&*self.game)));
        allocations
    }

    /// Plays on from every snapshot, which must repeat what the game did.
    fn finish(self, digest: &mut DefaultHasher, failures: &mut Vec<String>) {
        self.history.iter().for_each(|(_, fingerprint)| fingerprint.hash(digest));
        failures.extend(self.game.world().fault().map(|fault| format!("the game stopped: {fault}")));
        for (taken, mut snapshot) in self.snapshots {
            let repeats = self.history[taken..].iter().all(|(events, expected)| {
                snapshot.play_frame(events);
                fingerprint(&*snapshot) == *expected
            });
            failures.extend((!repeats).then(|| format!("a snapshot after {taken} frames plays on differently")));
        }
    }
}

fn fingerprint(game: &dyn Playable) -> u64 {
    let mut hasher = DefaultHasher::new();
    game.hash_into(&mut hasher);
    game.world().cues().hash(&mut hasher);
    game.world().draw_list().for_each(|drawn| drawn.hash_into(&mut hasher));
    hasher.finish()
}
