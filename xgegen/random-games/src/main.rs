//! Tests the promise that a game which `xgegen check` accepts compiles without a warning, and plays bit for bit as
//! the interpreter does. `docs/testing.md` says how to use it.

mod coverage;
mod game;
mod grow;
mod names;
mod recipes;
mod spec;
mod tools;
mod tree;
mod watchdog;
mod words;

use std::num::NonZero;
use std::path::{self, PathBuf};
use std::process::ExitCode;
use std::sync::Mutex;
use std::{env, fs, thread};

use anyhow::{Result, bail, ensure};
use clap::Parser;
use xgegen::compare::{Player, Trial, Verdict, compare};
use xgegen_runtime::NoComponents;
use xgegen_runtime::play::interpret_file;

use coverage::Coverage;
use game::Game;
use tools::Tools;

/// How many games are linked into one program.
const BATCH: usize = 20;

#[derive(Parser)]
#[command(about)]
struct Options {
    /// The seed of the first game
    #[arg(long, default_value_t = 1)]
    first: u64,
    #[arg(long, default_value_t = 100)]
    games: u64,
    /// How long the bot plays each game
    #[arg(long, default_value_t = 300)]
    frames: u64,
    /// Compile with rustc alone, which is quicker
    #[arg(long)]
    no_clippy: bool,
    /// Fail if there is a verb that none of the games has
    #[arg(long)]
    every_verb: bool,
    /// How many games to work on at once [default: one for each core]
    #[arg(long)]
    jobs: Option<NonZero<usize>>,
    /// Where games are made. Each that shows a fault is left there, in a folder named for its seed
    #[arg(long, default_value = "target/random-games")]
    folder: PathBuf,
}

struct Run {
    options: Options,
    tools: Tools,
    coverage: Mutex<Coverage>,
    faulty: Mutex<Vec<u64>>,
}

fn main() -> Result<ExitCode> {
    if env::args_os().nth(1).is_some_and(|first| first == tools::INTERPRET) {
        watchdog::start();
        return Ok(interpret_file::<NoComponents>(env::args_os().skip(2)));
    }
    test(Options::parse()).map(|()| ExitCode::SUCCESS)
}

fn test(options: Options) -> Result<()> {
    let tools = Tools::find(!options.no_clippy)?;
    let folder = path::absolute(&options.folder)?;
    fs::create_dir_all(&folder)?;
    // That is where `compare` saves the input that shows a difference.
    env::set_current_dir(&folder)?;
    let seeds = Vec::from_iter(options.first..options.first + options.games);
    let jobs = options.jobs.map_or_else(thread::available_parallelism, Ok)?;
    let run =
        Run { options: Options { folder, ..options }, tools, coverage: Mutex::default(), faulty: Mutex::default() };

    let batches = Mutex::new(seeds.chunks(BATCH));
    let next = || batches.lock().unwrap().next();
    thread::scope(|scope| {
        let work = || std::iter::from_fn(next).try_for_each(|seeds| run.batch(seeds));
        let workers: Vec<_> = (0..jobs.get()).map(|_| scope.spawn(work)).collect();
        workers.into_iter().try_for_each(|worker| worker.join().unwrap())
    })?;

    let (coverage, faulty) = (run.coverage.into_inner()?, run.faulty.into_inner()?);
    print!("{coverage}");
    ensure!(faulty.is_empty(), "the games of these seeds show faults: {faulty:?}");
    let unwritten = coverage.unwritten_verbs();
    ensure!(!run.options.every_verb || unwritten.is_empty(), "no game has {unwritten:?}; see recipes.txt");
    Ok(())
}

impl Run {
    fn batch(&self, seeds: &[u64]) -> Result<()> {
        let (mut compiled, mut games) = (Vec::new(), Vec::new());
        for &seed in seeds {
            fs::remove_dir_all(self.folder(seed)).ok();
            match Game::make(seed, &self.folder(seed)).and_then(|game| self.tools.compile(&game).map(|()| game)) {
                Ok(game) => {
                    compiled.push(seed);
                    games.push(game);
                }
                Err(fault) => self.report(seed, &fault),
            }
        }
        if games.is_empty() {
            return Ok(());
        }
        let programs = tempfile::tempdir_in(&self.options.folder)?;
        let players = self.tools.link(&games, programs.path())?;
        for ((seed, game), players) in compiled.into_iter().zip(games).zip(players) {
            match play(&game, &players, self.options.frames) {
                Ok(fired) => {
                    self.coverage.lock().unwrap().add(&game, &fired);
                    fs::remove_dir_all(self.folder(seed))?;
                }
                Err(fault) => self.report(seed, &fault),
            }
        }
        Ok(())
    }

    fn folder(&self, seed: u64) -> PathBuf {
        self.options.folder.join(seed.to_string())
    }

    fn report(&self, seed: u64, fault: &anyhow::Error) {
        eprintln!("== {}: {fault:#}\n", self.folder(seed).display());
        self.faulty.lock().unwrap().push(seed);
    }
}

/// Gives whether each rule fired.
fn play(game: &Game, [interpreted, generated]: &[Player; 2], frames: u64) -> Result<Vec<bool>> {
    let trial = Trial { seed: 1, frames, input: None };
    match compare(&game.name, interpreted, generated, std::slice::from_ref(&trial)) {
        Ok(Verdict::Same { rules, .. }) => Ok(rules.0),
        Ok(Verdict::Different(difference)) => bail!("{difference}"),
        Err(stopped) if format!("{stopped:#}").contains(watchdog::MESSAGE) => Err(stopped),
        // A game that runs away is rightly stopped. Its frames until then were the same, and so must the message be.
        Err(stopped) => {
            let (ours, theirs) = (interpreted.trace(&trial).output()?, generated.trace(&trial).output()?);
            let is_alike = ours.status == theirs.status
                && ours.stderr.ends_with(&theirs.stderr)
                && ours.stdout.starts_with(&theirs.stdout);
            if is_alike && ours.status.code() == Some(1) { Ok(Vec::new()) } else { Err(stopped) }
        }
    }
}
