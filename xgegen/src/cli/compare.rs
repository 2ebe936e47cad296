//! `xgegen compare`

use std::io::{self, Write};
use std::path::{self, Path};
use std::process::ExitCode;
use std::time::Instant;

use anyhow::{Result, anyhow, bail};
use xgegen_runtime::interpreter::Program;
use xgegen_runtime::play::Script;

use super::arguments::Compare;
use super::input::Input;
use super::junit::{self, Case, Outcome};
use super::platform::Platform;
use super::{Failure, programs, report, status};
use crate::compare::{self, Coverage, Player, Trial, Verdict};

const USUAL_FRAMES: u64 = 10_000;

pub fn compare(call: &Compare) -> Result<ExitCode> {
    if call.binary.is_some() && call.games.len() > 1 {
        bail!(Failure::WrongCall("--binary is the program of one game".into()));
    }
    call.junit.iter().try_for_each(|file| junit::refuse_other_file(file))?;
    let trials = trials(call)?;
    let games = call.games.iter().skip(call.shard.index).step_by(call.shard.count);
    let cases: Vec<_> = games.map(|game| compare_and_tell(game, call, &trials)).collect();
    call.junit.iter().try_for_each(|file| junit::write(file, &cases))?;
    Ok(status(cases.iter().all(|case| case.outcome == Outcome::Agreed)))
}

fn trials(call: &Compare) -> Result<Vec<Trial>> {
    if call.input.is_empty() {
        let frames = call.frames.unwrap_or(USUAL_FRAMES);
        return Ok((1..=call.seeds).map(|seed| Trial { seed, frames, input: None }).collect());
    }
    let mut trials = Vec::new();
    for input in &call.input {
        let script = Script::read(input).map_err(|mistakes| anyhow!(mistakes.join("\nerror: ")))?;
        let frames = call.frames.unwrap_or(script.length().max(USUAL_FRAMES));
        let seeds = script.seed.into_iter().chain((1..).filter(|&seed| Some(seed) != script.seed));
        trials.extend(seeds.take(call.seeds as usize).map(|seed| Trial { seed, frames, input: Some(input.clone()) }));
    }
    Ok(trials)
}

fn compare_and_tell<'a>(game: &'a Path, call: &Compare, trials: &[Trial]) -> Case<'a> {
    let began = Instant::now();
    let (outcome, text) = compare_game(game, call, trials)
        // The status is the answer, whether or not anyone reads the rest.
        .inspect(|(_, text)| drop(writeln!(io::stdout(), "{text}")))
        .inspect_err(report)
        .unwrap_or_else(|error| (Outcome::Broke, format!("{error:#}")));
    Case { game, time: began.elapsed(), outcome, text }
}

fn compare_game(path: &Path, call: &Compare, trials: &[Trial]) -> Result<(Outcome, String)> {
    let game = &mut Input::load_game(path, &call.spec)?;
    let scratch = tempfile::tempdir()?;
    let generated = match &call.binary {
        // A bare name would be looked for along PATH.
        Some(program) => Player { program: path::absolute(program)?, arguments: Vec::new() },
        None => programs::generated(game, scratch.path())?,
    };
    let bundle = game.bundle();
    let name = bundle.data.name;
    let verdict = compare::compare(
        name,
        &programs::interpreted(game, &Platform::default(), scratch.path())?,
        &generated,
        trials,
    )?;
    let mut lines = Vec::new();
    match &verdict {
        Verdict::Different(difference) => lines.push(difference.to_string()),
        Verdict::Same { rules, stages } => {
            let frames: u64 = trials.iter().map(|trial| trial.frames).sum();
            let reached = format!("{} of {} states and scenes reached", stages.count(), stages.0.len());
            lines.push(format!("{name}: no difference in {frames} frames; {rules}; {reached}"));
            let unreached =
                stages.unfired().map(|stage| format!("  never reached: {}", bundle.data.stages[stage].name));
            lines.extend(unreached.filter(|_| call.unfired));
            lines.extend(unfired_lines(path, &bundle.program, rules).filter(|_| call.unfired));
        }
    }
    let outcome = if matches!(verdict, Verdict::Same { .. }) { Outcome::Agreed } else { Outcome::Differed };
    Ok((outcome, lines.join("\n")))
}

pub fn unfired_lines(game: &Path, program: &Program, coverage: &Coverage) -> impl Iterator<Item = String> {
    let rules = coverage.unfired().map(|rule| program.rules[rule]);
    rules.map(|rule| format!("  {}:{}: never fired: {}", game.display(), rule.line, rule.description))
}
