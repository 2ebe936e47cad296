//! `xgegen completions`

use std::process::ExitCode;

use anyhow::Result;
use clap::{Command, CommandFactory};
use clap_complete::Shell;

use super::arguments::Call;
use super::print;

pub fn completions(shell: Shell) -> Result<ExitCode> {
    // `clap_complete` would offer the hidden commands too.
    let shown: Vec<_> = Call::command().get_subcommands().filter(|command| !command.is_hide_set()).cloned().collect();
    let mut command = Command::new("xgegen").version(env!("CARGO_PKG_VERSION")).subcommands(shown);
    // It also panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "xgegen", &mut script);
    print(script)
}
