//! The latest warnings of a game, and what its handlers have printed.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard};

use eframe::egui::Context;

const MOST_LINES: usize = 1000;

/// Clones share their lines.
#[derive(Clone)]
pub struct Log {
    lines: Arc<Mutex<VecDeque<String>>>,
    context: Context,
}

impl Log {
    pub fn new(context: &Context) -> Self {
        Self { lines: Arc::default(), context: context.clone() }
    }

    pub fn add(&self, text: &str) {
        let mut lines = self.lines();
        lines.extend(text.lines().map(str::to_owned));
        let excess = lines.len().saturating_sub(MOST_LINES);
        lines.drain(..excess);
        drop(lines);
        self.context.request_repaint();
    }

    pub fn lines(&self) -> MutexGuard<'_, VecDeque<String>> {
        self.lines.lock().expect("keeping lines does not panic")
    }
}
