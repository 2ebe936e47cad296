//! A thread for a sound library whose stream borrows from other values, or has to be fed.

use std::any::Any;
use std::error::Error;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread::{self, JoinHandle};

use crate::play::files;

/// About a fiftieth of a second, for a library that lets us choose.
pub const SAMPLES_AT_ONCE: usize = 1024;

pub type Outcome = Result<(), Box<dyn Error + Send + Sync>>;

/// Runs `feed`, and waits until it has begun to play or has failed. Dropping the result ends the thread.
pub fn start(feed: impl FnOnce(&Cue) -> Outcome + Send + 'static) -> Result<Box<dyn Any>, Box<dyn Error>> {
    let ((began, beginning), (stop, stopping)) = (mpsc::channel(), mpsc::channel());
    let thread = thread::spawn(move || {
        let cue = Cue { began, stopping };
        // Once the sound has begun, nobody is waiting to hear of an error.
        if let Err(error) = feed(&cue)
            && let Err(mpsc::SendError(Err(error))) = cue.began.send(Err(error))
        {
            files::warn(format_args!("the sound stopped: {error}"));
        }
    });
    let feeder = Feeder { stop, thread: Some(thread) };
    beginning.recv()?.map_err(|error| error as Box<dyn Error>)?;
    Ok(Box::new(feeder))
}

/// Tells the thread when to stop. Asking it also says that the sound has begun.
pub struct Cue {
    began: Sender<Outcome>,
    stopping: Receiver<()>,
}

impl Cue {
    pub fn keeps_playing(&self) -> bool {
        self.began.send(Ok(())).ok();
        self.stopping.try_recv() == Err(TryRecvError::Empty)
    }

    pub fn wait_for_the_end(&self) {
        if self.keeps_playing() {
            self.stopping.recv().ok();
        }
    }
}

struct Feeder {
    stop: Sender<()>,
    thread: Option<JoinHandle<()>>,
}

impl Drop for Feeder {
    fn drop(&mut self) {
        self.stop.send(()).ok();
        self.thread.take().map(JoinHandle::join);
    }
}
