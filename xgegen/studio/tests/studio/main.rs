//! The studio, driven as a user drives it. In `drift.xml` a puck starts at x = 10 and moves 2 a frame. Its right side
//! meets a wall at x = 181 half way through the 81st frame.

mod bench;
#[cfg(feature = "desktop-tests")]
mod desktop;
mod files;
mod handlers;
mod looking;
mod time;
