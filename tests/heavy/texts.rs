//! Pieces from which to write a game.

pub const WINDOW: &str = "<window name='case'><width>200</width><height>200</height></window>";
pub const DOT: &str = "<sprite><rectangle><width>4</width><height>4</height></rectangle></sprite>";
pub const PLACE: &str = "<position><x>9</x><y>9</y></position>";
pub const VARIABLE: &str = "<variables><variable name='v'>1</variable></variables>";

/// A game with some top-level sections, and one state with some objects.
pub fn game(sections: &str, objects: &str) -> String {
    format!("<game>{WINDOW}{sections}<states><state name='main'><objects>{objects}</objects></state></states></game>")
}

pub fn dot(name: &str, parts: &str) -> String {
    format!("<object name='{name}'>{DOT}{PLACE}{parts}</object>")
}

pub fn every_frame(commands: &str) -> String {
    format!("<timers><timer><every>0.01</every>{commands}</timer></timers>")
}

pub fn each(count: usize, write: impl Fn(usize) -> String) -> String {
    (0..count).map(write).collect()
}
