//! Times drawing, the `xgegen` commands and the programs that they make.
//!
//! ```sh
//! cargo run --release -p bench-tools -- games/pong.xml games/*.xml
//! ```
//!
//! The first game stands for a small one, and the largest file for a large one. `--only drawing`, `commands`,
//! `compiling` or `editing` before the games takes one part. Measuring memory needs GNU `time`, and editing a display.

mod commands;
mod compiling;
mod drawing;
mod editing;

use std::env::{self, consts::EXE_SUFFIX};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::time::Instant;

use anyhow::{Context, Result, ensure};

const USAGE: &str =
    "usage: cargo run --release -p bench-tools -- [--only drawing|commands|compiling|editing] SMALL_GAME GAME...";
const PARTS: [(&str, Part); 4] = [
    ("drawing", drawing::measure),
    ("commands", commands::measure),
    ("compiling", compiling::measure),
    ("editing", editing::measure),
];

type Part = fn(&Bench) -> Result<()>;

struct Bench {
    small: PathBuf,
    large: PathBuf,
    games: Vec<PathBuf>,
    program: PathBuf,
    /// Kept between runs, so that the dependencies of games are compiled once.
    folder: PathBuf,
}

fn main() -> Result<()> {
    let mut arguments = env::args_os().skip(1).peekable();
    let only = arguments.next_if(|first| first == "--only").and_then(|_| arguments.next());
    let parts = Vec::from_iter(PARTS.into_iter().filter(|(name, _)| only.as_ref().is_none_or(|only| only == name)));
    ensure!(!parts.is_empty() && !cfg!(debug_assertions), USAGE);
    let bench = Bench::new(arguments.map(PathBuf::from).collect())?;
    parts.into_iter().try_for_each(|(_, measure)| measure(&bench))
}

impl Bench {
    fn new(mut games: Vec<PathBuf>) -> Result<Self> {
        let small = games.first().context(USAGE)?.clone();
        games.sort();
        games.dedup();
        let large =
            games.iter().max_by_key(|game| game.metadata().map_or(0, |file| file.len())).context(USAGE)?.clone();
        let this = env::current_exe()?;
        let (program, folder) = (this.with_file_name(format!("xgegen{EXE_SUFFIX}")), this.with_file_name("bench-work"));
        Ok(Self { small, large, games, program, folder })
    }

    fn build_xgegen(&self) -> Result<()> {
        let mut cargo = Command::new(env!("CARGO"));
        run(cargo.args(["build", "--release", "--package", "xgegen"]).current_dir(env!("CARGO_MANIFEST_DIR"))).map(drop)
    }

    fn xgegen(&self, verb: &str, game: &Path) -> Command {
        let mut command = Command::new(&self.program);
        command.arg(verb).arg(game).env("CARGO_TARGET_DIR", self.folder.join("target"));
        command
    }
}

fn run(command: &mut Command) -> Result<Output> {
    let output = command.output().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(output.status.success(), "{command:?} failed:\n{}", String::from_utf8_lossy(&output.stderr));
    Ok(output)
}

/// The median of the seconds that a whole process takes. What `prepare` does to get ready for each run is not timed.
fn seconds(runs: usize, mut prepare: impl FnMut() -> Result<Command>) -> Result<f64> {
    median(runs, || {
        let (mut command, start) = (prepare()?, Instant::now());
        run(&mut command).map(|_| start.elapsed().as_secs_f64())
    })
}

fn median(runs: usize, mut time: impl FnMut() -> Result<f64>) -> Result<f64> {
    let mut times = (0..runs).map(|_| time()).collect::<Result<Vec<_>>>()?;
    times.sort_by(f64::total_cmp);
    Ok(times[runs / 2])
}

fn name(game: &Path) -> String {
    game.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn begin_table() {
    println!("\n| Work | Figure |\n|---|--:|");
}
