//! The process that plays for this one. While it lives, Ctrl+C and SIGTERM are for it to act on, and this one waits.

use std::io;
use std::process::{Child, Command, ExitCode, ExitStatus};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

const SIGNALS: [i32; 2] = [SIGINT, SIGTERM];
/// Looking in turn for the end and for a signal means that none is sent to a process id that is free again.
const BETWEEN_LOOKS: Duration = Duration::from_millis(10);

static IS_CHILDLESS: AtomicBool = AtomicBool::new(true);
/// The signal that is yet to be passed on, or 0.
static PENDING: AtomicUsize = AtomicUsize::new(0);

pub fn run(command: &mut Command) -> io::Result<ExitStatus> {
    wait(start(command)?)
}

/// Must be followed by [`wait`].
pub fn start(command: &mut Command) -> io::Result<Child> {
    static CATCH: Once = Once::new();
    CATCH.call_once(|| {
        for signal in SIGNALS {
            flag::register_conditional_default(signal, &IS_CHILDLESS)
                .and_then(|_| flag::register_usize(signal, &PENDING, signal as usize))
                .expect("these signals can be caught");
        }
    });
    IS_CHILDLESS.store(false, SeqCst);
    command.spawn()
}

pub fn wait(mut child: Child) -> io::Result<ExitStatus> {
    loop {
        if let Some(ending) = child.try_wait().transpose() {
            IS_CHILDLESS.store(true, SeqCst);
            return ending;
        }
        // On Windows the console tells every process itself.
        #[cfg(unix)]
        if let Some(signal) = rustix::process::Signal::from_named_raw(PENDING.swap(0, SeqCst) as i32) {
            rustix::process::kill_process(rustix::process::Pid::from_child(&child), signal).ok();
        }
        thread::sleep(BETWEEN_LOOKS);
    }
}

/// The signal by which a child was asked to end, if it was.
pub fn interruption(ending: ExitStatus) -> Option<i32> {
    #[cfg(unix)]
    let signal = std::os::unix::process::ExitStatusExt::signal(&ending);
    #[cfg(not(unix))]
    let signal = (!ending.success()).then(|| PENDING.load(SeqCst) as i32);
    signal.filter(|signal| SIGNALS.contains(signal))
}

/// Ends as the child did. That may be at once, so scratch files must have been removed.
pub fn exit_code(ending: ExitStatus) -> Result<ExitCode> {
    interruption(ending).map(low_level::emulate_default_handler).transpose()?;
    Ok(ExitCode::from(ending.code().with_context(|| format!("the game stopped: {ending}"))? as u8))
}
