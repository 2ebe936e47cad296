//! Mistakes that show only in play. Each place in the file is reported once, and the game goes on.

use std::cell::RefCell;

use super::World;
use crate::math::Range;

plain_id! {
    /// A line of the game's file.
    SourceLine,
}

/// In a cell, so that working out a value needs only a shared world.
#[derive(Clone, Default)]
pub(super) struct Warnings {
    reported: RefCell<Vec<SourceLine>>,
    waiting: RefCell<Vec<String>>,
    fault: Option<String>,
}

impl World {
    /// The value, or 0 if it is infinite or not a number.
    #[inline]
    pub fn finite(&self, value: f32, line: SourceLine) -> f32 {
        if value.is_finite() {
            return value;
        }
        self.warn(line, format_args!("a value divides by zero or is too large, so it counts as 0"));
        0.0
    }

    /// The value, or the one that it had at load if it is out of range.
    #[inline]
    pub fn within(&self, value: f32, range: Range, at_load: f32, line: SourceLine) -> f32 {
        if range.holds(value) {
            return value;
        }
        self.warn(line, format_args!("a value is {value} but must be {}, so {at_load} is used", range.describe()));
        at_load
    }

    #[cold]
    pub(crate) fn warn(&self, line: SourceLine, message: std::fmt::Arguments) {
        let mut reported = self.warnings.reported.borrow_mut();
        if !reported.contains(&line) {
            reported.push(line);
            self.warnings.waiting.borrow_mut().push(format!("{}.xml:{}: {message}", self.data.name, line.0));
        }
    }

    /// The warnings that have come up since this was last called.
    pub fn take_warnings(&mut self) -> Vec<String> {
        self.warnings.waiting.take()
    }

    #[cold]
    pub(crate) fn stop_game(&mut self, reason: String) {
        self.warnings.fault.get_or_insert(reason);
    }

    /// Why the game cannot go on, if it has run past one of the limits.
    #[inline]
    pub fn fault(&self) -> Option<&str> {
        self.warnings.fault.as_deref()
    }
}
