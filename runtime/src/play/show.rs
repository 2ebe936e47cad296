//! All that a window backend sees of what it shows.

use std::time::Duration;

use crate::data::Window;
use crate::{Key, Rect, Vec2};

/// A moving picture that takes input. A window owns its event loop, and calls these in it.
pub trait Show {
    /// The title and the size of the picture. They can change whenever [`advance`](Self::advance) says yes.
    fn window(&self) -> Window;

    fn handle(&mut self, event: WindowEvent);

    /// Lets time pass, and says whether there is a new picture.
    fn advance(&mut self, elapsed: Duration) -> bool;

    /// The picture, as rows of red, green, blue and alpha.
    fn pixels(&mut self) -> &[u8];

    /// Whether a key means anything just now, for a window that shares its keys with a browser.
    fn binds(&self, _key: Key) -> bool {
        false
    }

    /// Saves what must last, for a window that can be closed without notice.
    fn save(&self) {}

    fn is_over(&self) -> bool;

    /// Ends the process, because on some systems an event loop never returns.
    fn exit(&mut self) -> !;
}

/// What a window tells. Positions and sizes are in the window's own pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "interpreter", derive(serde::Serialize, serde::Deserialize))]
pub enum WindowEvent {
    Down(Key),
    Up(Key),
    PointerMoved(Vec2),
    PointerLeft,
    Resized(Vec2),
    FocusLost,
}

/// Where a picture lies in a window: centred, and as large as fits with its proportions kept.
pub fn fit(picture: Vec2, window: Vec2) -> Rect {
    let scale = (window.x / picture.x).min(window.y / picture.y);
    let size = (picture * scale).map(f32::round);
    Rect::new(((window - size) / 2.0).map(f32::floor), size)
}
