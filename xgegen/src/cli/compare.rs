//! `xgegen compare`

use std::io::{self, Write};
use std::path::{self, Path};
use std::process::ExitCode;

use anyhow::{Result, anyhow, bail};
use xgegen_runtime::interpreter::Program;
use xgegen_runtime::play::Script;

use super::arguments::Compare;
use super::input::Input;
use super::{Failure, programs, report, status};
use crate::compare::{self, Coverage, Player, Trial, Verdict};

const USUAL_FRAMES: u64 = 10_000;

pub fn compare(call: &Compare) -> Result<ExitCode> {
    if call.binary.is_some() && call.games.len() > 1 {
        bail!(Failure::WrongCall("--binary is the program of one game".into()));
    }
    let trials = trials(call)?;
    let games = call.games.iter().skip(call.shard.index).step_by(call.shard.count);
    let agreed: Vec<_> = games.map(|game| compare_game(game, call, &trials).inspect_err(report)).collect();
    Ok(status(agreed.iter().all(|agreed| matches!(agreed, Ok(true)))))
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

fn compare_game(path: &Path, call: &Compare, trials: &[Trial]) -> Result<bool> {
    let game = &mut Input::load_game(path, &call.spec)?;
    let scratch = tempfile::tempdir()?;
    let generated = match &call.binary {
        // A bare name would be looked for along PATH.
        Some(program) => Player { program: path::absolute(program)?, arguments: Vec::new() },
        None => programs::generated(game, scratch.path())?,
    };
    let bundle = game.bundle();
    let name = bundle.data.name;
    let verdict = compare::compare(name, &programs::interpreted(game, scratch.path())?, &generated, trials)?;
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
    // The status is the answer, whether or not anyone reads the rest.
    writeln!(io::stdout(), "{}", lines.join("\n")).ok();
    Ok(matches!(verdict, Verdict::Same { .. }))
}

pub fn unfired_lines(game: &Path, program: &Program, coverage: &Coverage) -> impl Iterator<Item = String> {
    let rules = coverage.unfired().map(|rule| program.rules[rule]);
    rules.map(|rule| format!("  {}:{}: never fired: {}", game.display(), rule.line, rule.description))
}
