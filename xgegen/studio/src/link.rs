//! A process that the studio exchanges messages with, and never waits for.

use std::io::{self, BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread;

use eframe::egui::Context;
use serde::Serialize;
use serde::de::DeserializeOwned;
use xgegen_runtime::play::inspector::wire::{self, Parcel};

use crate::log::Log;

/// Dropping it ends the process.
pub struct Link<Sent, Received> {
    process: Child,
    outbox: Sender<Parcel<Sent>>,
    inbox: Receiver<Parcel<Received>>,
}

/// The process has ended, and all that it sent has been read.
pub struct Ended;

impl<Sent: Serialize + Send + 'static, Received: DeserializeOwned + Send + 'static> Link<Sent, Received> {
    /// Whatever else the process prints goes to the log.
    pub fn start(command: &mut Command, context: &Context, log: &Log) -> io::Result<Self> {
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let streams = process.stdin.take().zip(process.stdout.take()).zip(process.stderr.take());
        let ((mut input, output), errors) = streams.expect("all three streams are piped");

        let (outbox, unsent) = mpsc::channel::<Parcel<Sent>>();
        thread::spawn(move || unsent.iter().try_for_each(|it| wire::send(&mut input, &it.message, &it.pixels)));

        let (received, inbox) = mpsc::channel();
        let (context, printed) = (context.clone(), log.clone());
        thread::spawn(move || {
            let mut output = BufReader::new(output);
            while let Ok(parcel) = wire::receive(&mut output, |line| printed.add(line))
                && received.send(parcel).is_ok()
            {
                context.request_repaint();
            }
            drop(received);
            context.request_repaint();
        });

        let log = log.clone();
        let lines = BufReader::new(errors).split(b'\n').map_while(Result::ok);
        thread::spawn(move || lines.for_each(|line| log.add(&String::from_utf8_lossy(&line))));
        Ok(Self { process, outbox, inbox })
    }

    /// If the process has ended, [`receive`](Self::receive) will say so.
    pub fn send(&self, message: Sent, pixels: Vec<u8>) {
        self.outbox.send(Parcel { message, pixels }).ok();
    }

    pub fn receive(&self) -> Result<Option<Parcel<Received>>, Ended> {
        match self.inbox.try_recv() {
            Err(TryRecvError::Disconnected) => Err(Ended),
            received => Ok(received.ok()),
        }
    }
}

impl<Sent, Received> Drop for Link<Sent, Received> {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}
