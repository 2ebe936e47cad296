//! The entry points of programs that interpret.

use std::ffi::OsString;
use std::fs;
use std::process::ExitCode;

use super::{EDITS_OPTION, Editor, Failure, Survey, conclude, edits, inspector, start};
use crate::Components;
use crate::interpreter::{Bundle, Interpreter};

/// Plays a game with the given play options. `C` is its components.
pub fn interpret<C: Components + 'static>(bundle: &'static Bundle, arguments: Vec<OsString>) -> ExitCode {
    start_interpreter::<C>(bundle, None, arguments)
}

fn start_interpreter<C: Components>(
    bundle: &'static Bundle,
    editor: Option<Editor>,
    arguments: Vec<OsString>,
) -> ExitCode {
    start(&bundle.data, Interpreter::<C>::new(&bundle.program), |rules| Some(rules.fired()), editor, &[], arguments)
}

/// As [`interpret`], with the game in the file that the first argument names. It also serves a [`Survey`], and
/// the studio.
pub fn interpret_file<C: Components + 'static>(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let mut arguments = arguments.into_iter();
    let bytes = arguments.next().and_then(|file| fs::read(file).ok());
    let arguments: Vec<_> = arguments.collect();
    match bytes.as_deref().and_then(Bundle::from_bytes) {
        Some(bundle) if arguments.first().is_some_and(|first| first == Survey::OPTION) => {
            conclude(Survey::serve::<C>(bundle, &arguments[1..])).into()
        }
        Some(bundle) if arguments.first().is_some_and(|first| first == EDITS_OPTION) => {
            start_interpreter::<C>(bundle, Some(edits::listen::<C>()), arguments[1..].to_vec())
        }
        Some(bundle) if arguments.first().is_some_and(|first| first == inspector::OPTION) => {
            conclude(inspector::serve::<C>(bundle, &arguments[1..])).into()
        }
        Some(bundle) => interpret::<C>(bundle, arguments),
        None => conclude(Err(Failure::mistake("expected a game that this version of xgegen serialised"))).into(),
    }
}
