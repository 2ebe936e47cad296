//! Lets Ctrl+C or SIGTERM end a play as its last frame would, so that its files are written.

use std::sync::atomic::{AtomicUsize, Ordering};

/// The signal that has come, or 0.
static CAUGHT: AtomicUsize = AtomicUsize::new(0);

#[inline]
pub fn has_come() -> bool {
    CAUGHT.load(Ordering::Relaxed) != 0
}

/// From now on the first signal is only noted. A later one kills, in case the play is stuck.
pub fn catch() {
    #[cfg(any(unix, windows))]
    {
        use signal_hook::{consts, flag};
        use std::{sync::atomic::AtomicBool, thread, time::Duration};

        /// One request can come twice, as from `timeout`, or from the terminal and again from `xgegen run`.
        const ECHO: Duration = Duration::from_millis(500);
        static KILLS: AtomicBool = AtomicBool::new(false);

        for signal in [consts::SIGINT, consts::SIGTERM] {
            flag::register_usize(signal, &CAUGHT, signal as usize)
                .and_then(|_| flag::register_conditional_default(signal, &KILLS))
                .expect("these signals can be caught");
        }
        thread::spawn(|| {
            while !has_come() {
                thread::sleep(ECHO);
            }
            thread::sleep(ECHO);
            KILLS.store(true, Ordering::Relaxed);
        });
    }
}

/// Dies of the signal, if one has come, so that a shell's loop stops and a script knows that the play was cut short.
pub fn obey() {
    #[cfg(any(unix, windows))]
    if has_come() {
        signal_hook::low_level::emulate_default_handler(CAUGHT.load(Ordering::Relaxed) as i32).ok();
    }
}
