//! `xgegen studio`, which is a program of its own so that the generator builds without its many dependencies.

use std::env::{self, consts::EXE_SUFFIX};
use std::io::ErrorKind;
use std::process::{Command, ExitCode};

use anyhow::{Result, bail};

use super::arguments::Studio;
use super::child::exit_code;

pub fn studio(call: &Studio) -> Result<ExitCode> {
    let name = format!("xgegen-studio{EXE_SUFFIX}");
    let beside = env::current_exe()?.with_file_name(&name);
    let mut studio = Command::new(if beside.is_file() { beside } else { name.into() });
    match studio.args(&call.game).args(&call.options).status() {
        Err(error) if error.kind() == ErrorKind::NotFound => bail!(
            "the studio is not installed\n  help: in xgegen's source folder, run `cargo install --path xgegen/studio`"
        ),
        ending => exit_code(ending?),
    }
}
