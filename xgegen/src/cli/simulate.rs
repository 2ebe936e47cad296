//! `xgegen simulate`
//!
//! Each thread keeps one interpreting program at work, which is how a game's compiled handlers are reached.

use std::io::{self, BufRead, BufReader, Write};
use std::num::NonZero;
use std::path::Path;
use std::process::{ExitCode, Stdio};
use std::time::Instant;
use std::{fs, thread};

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;
use xgegen_runtime::data::{GameData, Stage};
use xgegen_runtime::interpreter::Bundle;
use xgegen_runtime::play::{PROGRESS_PREFIX, Survey, Tally};

use super::arguments::Simulate;
use super::compare::unfired_lines;
use super::input::Input;
use super::platform::Platform;
use super::{programs, status};
use crate::compare::{Coverage, Player};
use crate::progress;

const MOST_FAULTS: usize = 10;

pub fn simulate(call: &Simulate) -> Result<ExitCode> {
    let game = &mut Input::load_game(&call.game, &call.spec)?;
    let scratch = tempfile::tempdir()?;
    let interpreter = programs::interpreted(game, &Platform::default(), scratch.path())?;
    let cores = || thread::available_parallelism().map_or(1, NonZero::get) as u32;
    let threads = call.threads.unwrap_or_else(cores).min(call.seeds);

    let start = Instant::now();
    let tally = play(call, threads, &interpreter, scratch.path())?;
    let speed = tally.frames as f64 / start.elapsed().as_secs_f64();

    for (warning, seed) in &tally.warnings {
        say!("warning: {warning} (seed {seed})");
    }
    for (seed, (frame, reason)) in tally.faults.iter().take(MOST_FAULTS) {
        say!("error: seed {seed} stopped in frame {frame}: {reason}");
    }
    if tally.faults.len() > MOST_FAULTS {
        say!("error: {} more games stopped", tally.faults.len() - MOST_FAULTS);
    }
    let mut lines = report(call, &game.bundle(), &tally);
    lines.push(format!("{speed:.0} frames per second on {}", counted(threads.into(), "thread")));
    // The status is the answer, whether or not anyone reads the rest.
    writeln!(io::stdout(), "{}", lines.join("\n")).ok();
    Ok(status(tally.faults.is_empty()))
}

fn play(call: &Simulate, threads: u32, interpreter: &Player, scratch: &Path) -> Result<Tally> {
    let progress = &progress::bar("playing", call.frames.saturating_mul(call.seeds.into()));
    let tallies: Vec<_> = thread::scope(|scope| {
        let workers = Vec::from_iter((1..=threads).map(|first_seed| {
            let survey = Survey { first_seed, last_seed: call.seeds, stride: threads, frames: call.frames };
            scope.spawn(move || work(interpreter, survey, &scratch.join(format!("tally{first_seed}")), progress))
        }));
        workers.into_iter().map(|worker| worker.join().expect("waiting for a program does not panic")).collect()
    });
    progress.finish_and_clear();
    let mut all = Tally::default();
    for tally in tallies {
        all.add(tally?);
    }
    Ok(all)
}

fn work(interpreter: &Player, survey: Survey, tally: &Path, progress: &ProgressBar) -> Result<Tally> {
    let mut command = interpreter.command();
    command.args(survey.arguments(tally)).stdin(Stdio::null()).stdout(Stdio::piped());
    let mut process = command.spawn().with_context(|| format!("cannot run {}", interpreter.program.display()))?;
    for line in BufReader::new(process.stdout.take().expect("standard output is piped")).split(b'\n') {
        let frames = String::from_utf8_lossy(&line?).strip_prefix(PROGRESS_PREFIX).and_then(|rest| rest.parse().ok());
        frames.into_iter().for_each(|frames| progress.inc(frames));
    }
    let ending = process.wait()?;
    ensure!(ending.success(), "the interpreter stopped: {ending}");
    fs::read(tally).ok().as_deref().and_then(Tally::from_bytes).context("the interpreter stopped before its last game")
}

fn report(call: &Simulate, bundle: &Bundle, tally: &Tally) -> Vec<String> {
    let data = &bundle.data;
    let (games, frames) = (counted(call.seeds.into(), "game"), counted(tally.frames, "frame"));
    let reached = tally.stages.iter().filter(|visits| visits.games > 0).count();
    let mut lines = vec![
        format!("{}: {games}, {frames}", data.name),
        format!("{reached} of {} states and scenes reached", data.stages.len()),
    ];
    let names: Vec<_> = data.stages.iter().map(|stage| full_name(data, stage)).collect();
    let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
    lines.extend(names.iter().zip(&tally.stages).map(|(name, visits)| match visits.lowest_seed {
        None => format!("  {name:width$}  never reached"),
        Some(seed) => {
            let share = 100.0 * visits.frames as f64 / tally.frames.max(1) as f64;
            let games = counted(visits.games.into(), "game");
            format!("  {name:width$}  {share:5.1}% of the frames, in {games}, first with seed {seed}")
        }
    }));
    let coverage = Coverage(tally.fired.clone());
    lines.push(coverage.to_string());
    lines.extend(unfired_lines(&call.game, &bundle.program, &coverage));
    lines
}

fn full_name(data: &GameData, stage: &Stage) -> String {
    stage.state.map_or(stage.name.to_owned(), |state| format!("{}.{}", data.stages[state.index()].name, stage.name))
}

fn counted(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
