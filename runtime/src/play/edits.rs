//! How edited games reach an interpreter that is playing, on its standard input.

use std::any::Any;
use std::io::{self, Write};
use std::sync::mpsc::{self, TryRecvError};
use std::thread;

use super::inspector::wire;
use super::playable::{Erased, Playable};
use super::session::{Editor, News};
use crate::Components;
use crate::interpreter::{Bundle, Interpreter};

/// Makes an interpreter take edits. It ends its play when they end.
pub const EDITS_OPTION: &str = "--edits";

/// Sends what [`Bundle::to_bytes`] gave.
pub fn send_edit(interpreter: &mut impl Write, bundle: &[u8]) -> io::Result<()> {
    wire::send(interpreter, &bundle, &[])
}

pub(super) fn listen<C: Components>() -> Editor {
    let (sender, edits) = mpsc::channel();
    thread::spawn(move || std::iter::from_fn(receive).try_for_each(|bundle| sender.send(bundle)));
    Box::new(move |game, seed| match edits.try_recv() {
        Ok(bundle) => Some(News::Edited(carry_over::<C>(game, bundle, seed))),
        Err(TryRecvError::Disconnected) => Some(News::Closed),
        Err(TryRecvError::Empty) => None,
    })
}

fn receive() -> Option<&'static Bundle> {
    Bundle::from_bytes(&wire::receive::<Vec<u8>>(&mut io::stdin().lock(), |_| {}).ok()?.message)
}

fn carry_over<C: Components>(game: &dyn Any, bundle: &'static Bundle, seed: u32) -> Box<dyn Playable> {
    let Erased::<Interpreter<C>> { game, fired } = game.downcast_ref().expect("an edit keeps the components");
    Box::new(Erased { game: game.carry_over(&bundle.data, Interpreter::new(&bundle.program), seed), fired: *fired })
}
