//! The studio: a game beside its live data.
//!
//! The game runs in a second process, and its own window, if it has one, in a third. So the studio outlives a
//! handler that panics, and a window can be replaced although its library starts only once in a process.

mod link;
mod loader;
mod log;
mod own_window;
mod play;
mod settings;
mod speaker;
mod studio;
mod ui;

pub use own_window::{VIEW, view};
pub use play::{INTERPRET, Opening};
pub use studio::Studio;
