//! The `xgegen` program. Results go to standard output, and messages to standard error.

/// Unlike `eprintln!`, this survives a closed pipe.
macro_rules! say {
    ($($message:tt)*) => {{
        use std::io::Write;
        writeln!(std::io::stderr(), $($message)*).ok();
    }};
}

mod arguments;
mod cargo;
mod check;
mod child;
mod compare;
mod completions;
mod describe;
mod find;
mod generate;
mod input;
mod junit;
mod new;
mod platform;
mod programs;
mod record_demo;
mod run;
mod simulate;
mod studio;
mod watch;

use std::process::ExitCode;
use std::{fmt, io};

use anyhow::Result;
use clap::Parser;
use xgegen_runtime::{NoComponents, play};

use arguments::Call;
pub use programs::build_interpreter;

/// Does what the process's arguments ask.
pub fn command_line() -> ExitCode {
    let outcome = match Call::parse() {
        Call::New(call) => new::new(&call),
        Call::Check(call) => check::check(&call),
        Call::Generate(call) => generate::generate(&call),
        Call::Build(call) => programs::build(&call),
        Call::Run(call) => run::run(call),
        Call::Watch(call) => watch::watch(&call),
        Call::Compare(call) => compare::compare(&call),
        Call::Simulate(call) => simulate::simulate(&call),
        Call::Describe(call) => describe::describe(&call),
        Call::Schema => print(crate::xml::schema()),
        Call::Completions { shell } => completions::completions(shell),
        Call::Studio(call) => studio::studio(&call),
        Call::Interpret { arguments } => Ok(play::interpret_file::<NoComponents>(arguments)),
    };
    outcome.unwrap_or_else(|error| {
        let is_closed_pipe = error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe);
        if is_closed_pipe {
            return ExitCode::SUCCESS;
        }
        report(&error);
        if let Some(Failure::WrongCall(_)) = error.downcast_ref() { ExitCode::from(2) } else { ExitCode::FAILURE }
    })
}

fn print(result: impl AsRef<[u8]>) -> Result<ExitCode> {
    io::Write::write_all(&mut io::stdout(), result.as_ref())?;
    Ok(ExitCode::SUCCESS)
}

fn status(succeeded: bool) -> ExitCode {
    if succeeded { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn report(error: &anyhow::Error) {
    if !matches!(error.downcast_ref(), Some(Failure::Shown(_))) {
        say!("error: {error:#}");
    }
}

/// The errors that are not simply shown with status 1.
#[derive(Debug)]
enum Failure {
    /// Arguments that do not go together.
    WrongCall(String),
    /// Mistakes in the author's files, which have been shown already.
    Shown(String),
}

impl fmt::Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::WrongCall(message) | Self::Shown(message) => out.write_str(message),
        }
    }
}
