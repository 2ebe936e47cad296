//! `xgegen watch`

use std::process::ExitCode;
use std::sync::mpsc;

use anyhow::Result;

use super::arguments::Generation;
use super::input::Input;
use super::{Failure, generate, report};
use crate::Watcher;

pub fn watch(call: &Generation) -> Result<ExitCode> {
    let (sender, saves) = mpsc::channel();
    let mut watcher = Watcher::new(move |saved| sender.send(saved).unwrap_or_default())?;
    for file in &call.files {
        anyhow::ensure!(file.is_file(), "there is no file {}", file.display());
    }
    loop {
        match generate::write(call, |file| Input::load_watched(file, &call.spec, &mut watcher)) {
            Err(error) if matches!(error.downcast_ref(), Some(Failure::WrongCall(_))) => return Err(error),
            Err(error) => report(&error),
            Ok(()) => {}
        }
        say!("waiting for a save");
        saves.recv()?;
        saves.try_iter().for_each(drop);
    }
}
