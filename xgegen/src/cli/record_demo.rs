//! `xgegen run --record-demo`

use std::process::ExitStatus;

use anyhow::{Context, Result, anyhow};
use xgegen_runtime::play::{self, Script};

use super::arguments::Run;
use super::input::Input;
use super::platform::Platform;
use super::{child, programs};
use crate::xml::with_demo;

pub fn record(game: &mut Input, call: &Run) -> Result<ExitStatus> {
    let mut scratch = tempfile::tempdir()?;
    let recording = scratch.path().join("recording.txt");
    let mut command = programs::interpreted(game, &Platform::for_playing(&call.play), scratch.path())?.command();
    let ending = child::run(command.args(&call.play.0).args([play::AS_DEMO_OPTION, "--record"]).arg(&recording))?;
    // A play that was killed, or that never began, leaves no recording.
    if !(ending.success() || (child::interruption(ending).is_some() && recording.exists())) {
        return Ok(ending);
    }
    let script = Script::read(&recording).map_err(|mistakes| anyhow!(mistakes.join("\n")))?;
    // The file is read again, since it may have been edited during the play.
    let write = || -> Result<()> {
        let file = call.game.canonicalize()?;
        play::write_whole(&file, &with_demo(&std::fs::read(&file)?, &script)?).map_err(anyhow::Error::msg)
    };
    write().with_context(|| {
        scratch.disable_cleanup(true);
        format!("cannot put the demo into {}; the recording is kept as {}", call.game.display(), recording.display())
    })?;
    say!("wrote a demo of {} frames into {}", script.length(), call.game.display());
    Ok(ending)
}
