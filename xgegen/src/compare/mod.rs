//! Plays a game's generated program beside its interpreter, and finds the first frame in which they differ.
//!
//! Both are separate programs that take the play options. They stream digests as they play, and only a
//! difference is played a second time, to be put into words.

mod difference;

use std::ffi::OsString;
use std::fmt;
use std::fs::File;
use std::io::{BufRead, BufReader, Lines, Read, Seek};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, bail};
use xgegen_runtime::play::{FIRED_PREFIX, TRACED};

pub use difference::Difference;

/// A program that plays one game.
pub struct Player {
    pub program: PathBuf,
    /// Those that come before the play options.
    pub arguments: Vec<OsString>,
}

/// One play of the game, by the bot if there is no input.
#[derive(Clone)]
pub struct Trial {
    pub seed: u32,
    pub frames: u64,
    pub input: Option<PathBuf>,
}

pub enum Verdict {
    Same { rules: Coverage, stages: Coverage },
    Different(Difference),
}

/// For each rule whether it has fired, or for each state and scene whether it was reached.
#[derive(Default)]
pub struct Coverage(pub Vec<bool>);

pub fn compare(game: &str, interpreted: &Player, generated: &Player, trials: &[Trial]) -> Result<Verdict> {
    let [mut rules, mut stages]: [Coverage; 2] = Default::default();
    let progress = crate::progress::bar(game, trials.iter().map(|trial| trial.frames).sum());
    for trial in trials {
        let mut ours = Trace::start(interpreted, trial)?;
        let mut theirs = Trace::start(generated, trial)?;
        for frame in 0..trial.frames {
            let place = || format!("{game}, seed {}", trial.seed);
            let expected = ours.next_frame().with_context(|| format!("{}: the interpreter stopped", place()))?;
            let found = theirs.next_frame().with_context(|| format!("{}: the generated program stopped", place()))?;
            progress.inc(1);
            if expected != found {
                let mut digests = expected.split(' ').zip(found.split(' ')).skip(1);
                let part = digests.position(|(expected, found)| expected != found).and_then(|part| TRACED.get(part));
                let part = part.with_context(|| format!("{} does not print a trace", generated.program.display()))?;
                let trial = Trial { frames: frame + 1, ..trial.clone() };
                return Difference::explain(game, part, interpreted, generated, &trial).map(Verdict::Different);
            }
        }
        let last = ours.next_line()?;
        let marks = last.trim_start_matches(FIRED_PREFIX).split(' ');
        [&mut rules, &mut stages].into_iter().zip(marks).for_each(|(coverage, marks)| coverage.add(marks.as_bytes()));
    }
    Ok(Verdict::Same { rules, stages })
}

impl Player {
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        command
    }

    pub fn trace(&self, trial: &Trial) -> Command {
        let mut command = self.command();
        command.args(["--headless", "--trace", "--seed", &trial.seed.to_string()]).stdin(Stdio::null());
        command.args(["--frames", &trial.frames.to_string()]);
        match &trial.input {
            Some(script) => command.arg("--input").arg(script),
            None => command.arg("--bot"),
        };
        command
    }
}

/// A player at work.
struct Trace {
    process: Child,
    lines: Lines<BufReader<ChildStdout>>,
    /// A file, since a pipe that nobody reads would fill up.
    messages: File,
}

impl Trace {
    fn start(player: &Player, trial: &Trial) -> Result<Self> {
        let messages = tempfile::tempfile()?;
        let mut process = (player.trace(trial).stdout(Stdio::piped()).stderr(messages.try_clone()?).spawn())
            .with_context(|| format!("cannot run {}", player.program.display()))?;
        let lines = BufReader::new(process.stdout.take().expect("standard output is piped")).lines();
        Ok(Self { process, lines, messages })
    }

    fn next_frame(&mut self) -> Result<String> {
        let line = self.next_line()?;
        if line.starts_with(FIRED_PREFIX) { self.stopped() } else { Ok(line) }
    }

    fn next_line(&mut self) -> Result<String> {
        self.lines.next().transpose()?.map_or_else(|| self.stopped(), Ok)
    }

    fn stopped(&mut self) -> Result<String> {
        let status = self.process.wait()?;
        let mut messages = String::new();
        self.messages.rewind()?;
        self.messages.read_to_string(&mut messages)?;
        bail!("{status}\n{}", messages.trim_end())
    }
}

impl Drop for Trace {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}

impl Coverage {
    pub fn unfired(&self) -> impl Iterator<Item = usize> {
        (0..self.0.len()).filter(|&rule| !self.0[rule])
    }

    pub fn count(&self) -> usize {
        self.0.len() - self.unfired().count()
    }

    fn add(&mut self, marks: &[u8]) {
        self.0.resize(marks.len(), false);
        self.0.iter_mut().zip(marks).for_each(|(fired, &mark)| *fired |= mark == b'1');
    }
}

impl fmt::Display for Coverage {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (fired, all) = (self.count(), self.0.len());
        write!(out, "{fired} of {all} rules fired ({}%)", (fired * 100).checked_div(all).unwrap_or(100))
    }
}
