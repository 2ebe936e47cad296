//! One worker of `xgegen simulate`: lets the bot play many games, and tallies what it saw.
//!
//! Invariant: a tally is the same however its seeds are shared out.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{Bot, Failure, files};
use crate::interpreter::{Bundle, Interpreter};
use crate::{Components, Game, World};

/// Begins a line with the number of frames done since the last such line. Handlers may print lines too.
pub const PROGRESS_PREFIX: &str = "xgegen surveyed ";
const FRAMES_BETWEEN_REPORTS: u64 = 100_000;

/// The games that one worker plays.
#[derive(Clone, Copy)]
pub struct Survey {
    pub first_seed: u32,
    pub last_seed: u32,
    pub stride: u32,
    pub frames: u64,
}

/// What happened in some games.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub frames: u64,
    /// By `StageId`.
    pub stages: Vec<Visits>,
    /// For each written rule, whether it has fired.
    pub fired: Vec<bool>,
    /// Each with the lowest seed that gives it.
    pub warnings: BTreeMap<String, u32>,
    /// By seed, the games that ran past a limit: in which frame, and why.
    pub faults: BTreeMap<u32, (u64, String)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Visits {
    pub games: u32,
    /// Those that began in this state or scene.
    pub frames: u64,
    pub lowest_seed: Option<u32>,
}

impl Survey {
    pub(super) const OPTION: &str = "--survey";

    /// What asks an interpreting program for this survey, and for its tally in a file.
    pub fn arguments(self, tally: &Path) -> Vec<OsString> {
        let numbers = [self.first_seed.into(), self.last_seed.into(), self.stride.into(), self.frames];
        let numbers = numbers.map(|number: u64| number.to_string().into());
        [Self::OPTION.into(), tally.into()].into_iter().chain(numbers).collect()
    }

    /// `arguments` are those that follow the option.
    pub(super) fn serve<C: Components>(bundle: &'static Bundle, arguments: &[OsString]) -> Result<(), Failure> {
        let (survey, file) = Self::parse(arguments).ok_or(Failure::WrongCall("that is no survey".into()))?;
        let tally = survey.play::<C>(bundle)?;
        files::write(file, &postcard::to_vec(&tally).expect("a tally is plain data")).map_err(Failure::mistake)
    }

    fn parse(arguments: &[OsString]) -> Option<(Self, &Path)> {
        fn number<N: std::str::FromStr>(text: &OsString) -> Option<N> {
            text.to_str()?.parse().ok()
        }
        let [file, first, last, stride, frames] = arguments else { return None };
        let (first_seed, last_seed) = (number(first)?, number(last)?);
        let stride = number(stride).filter(|&stride| stride > 0)?;
        Some((Self { first_seed, last_seed, stride, frames: number(frames)? }, Path::new(file)))
    }

    fn play<C: Components>(self, bundle: &'static Bundle) -> Result<Tally, Failure> {
        let rules = Interpreter::<C>::new(&bundle.program);
        let (mut tally, mut progress) = (Tally::default(), Progress::default());
        for seed in (self.first_seed..=self.last_seed).step_by(self.stride as usize) {
            let (mut game, mut bot) = (Game::new(&bundle.data, rules.clone(), seed), Bot::new(&bundle.data, seed));
            let mut frames_in = vec![0; bundle.data.stages.len()];
            while game.frame() < self.frames && game.fault().is_none() {
                stages_of(&game).for_each(|stage| frames_in[stage] += 1);
                game.step(bot.events(&game));
                progress.advance()?;
            }
            tally.add(Tally::of_game(&mut game, seed, &frames_in));
        }
        Ok(tally)
    }
}

/// The places among the stages of the current state and its scene.
fn stages_of(world: &World) -> impl Iterator<Item = usize> + use<> {
    [world.state].into_iter().chain(world.scene).map(|stage| stage.index())
}

impl Tally {
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }

    pub fn add(&mut self, other: Self) {
        self.frames += other.frames;
        self.stages.resize(other.stages.len().max(self.stages.len()), Visits::default());
        for (ours, theirs) in self.stages.iter_mut().zip(other.stages) {
            ours.games += theirs.games;
            ours.frames += theirs.frames;
            ours.lowest_seed = ours.lowest_seed.into_iter().chain(theirs.lowest_seed).min();
        }
        self.fired.resize(other.fired.len().max(self.fired.len()), false);
        self.fired.iter_mut().zip(other.fired).for_each(|(ours, theirs)| *ours |= theirs);
        for (warning, seed) in other.warnings {
            self.warnings.entry(warning).and_modify(|lowest| *lowest = seed.min(*lowest)).or_insert(seed);
        }
        self.faults.extend(other.faults);
    }

    fn of_game<C: Components>(game: &mut Game<Interpreter<C>>, seed: u32, frames_in: &[u64]) -> Self {
        let visits = |(stage, &frames): (usize, &u64)| {
            let reached = frames > 0 || stages_of(game).any(|last| last == stage);
            Visits { games: reached.into(), frames, lowest_seed: reached.then_some(seed) }
        };
        let fault = game.fault().map(|reason| (seed, (game.frame().saturating_sub(1), reason.to_owned())));
        Self {
            frames: game.frame(),
            stages: frames_in.iter().enumerate().map(visits).collect(),
            fired: game.rules().fired().to_vec(),
            warnings: game.take_warnings().into_iter().map(|warning| (warning, seed)).collect(),
            faults: fault.into_iter().collect(),
        }
    }
}

/// The frames that have not been reported yet.
#[derive(Default)]
struct Progress(u64);

impl Progress {
    /// Fails once nobody is listening, so that a worker does not outlive its `xgegen`.
    #[inline]
    fn advance(&mut self) -> Result<(), Failure> {
        self.0 += 1;
        if self.0 < FRAMES_BETWEEN_REPORTS {
            return Ok(());
        }
        files::print(|out| writeln!(out, "{PROGRESS_PREFIX}{}", std::mem::take(&mut self.0)))
    }
}
