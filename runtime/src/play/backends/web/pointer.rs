//! A browser's mouse, pen and fingers as one mouse.
//!
//! A frame takes buttons before movement, but a finger arrives and presses at once. So that a tap acts where it
//! lands, a button waits until the game has played a frame with the pointer in its new place.

use std::collections::VecDeque;

use crate::play::{Show, WindowEvent};
use crate::{Key, Vec2};

/// In the order of the bits of an event's `buttons`.
const BUTTONS: [Key; 3] = [Key::MouseLeft, Key::MouseRight, Key::MouseMiddle];

#[derive(Default)]
pub struct Pointer {
    place: Option<Vec2>,
    buttons: u32,
    waiting: VecDeque<WindowEvent>,
    has_moved_since_frame: bool,
}

impl Pointer {
    pub fn report(&mut self, place: Vec2, buttons: u32) {
        if self.place.replace(place) != Some(place) {
            self.waiting.push_back(WindowEvent::PointerMoved(place));
        }
        let changed = std::mem::replace(&mut self.buttons, buttons) ^ buttons;
        for (bit, key) in [1, 2, 4].into_iter().zip(BUTTONS).filter(|(bit, _)| changed & bit != 0) {
            self.waiting.push_back(if buttons & bit != 0 { WindowEvent::Down(key) } else { WindowEvent::Up(key) });
        }
    }

    pub fn hand_on(&mut self, show: &mut dyn Show) {
        let is_move = |event: &WindowEvent| matches!(event, WindowEvent::PointerMoved(_));
        while let Some(event) = self.waiting.pop_front_if(|event| is_move(event) || !self.has_moved_since_frame) {
            self.has_moved_since_frame |= is_move(&event);
            show.handle(event);
        }
    }

    pub fn note_frame(&mut self) {
        self.has_moved_since_frame = false;
    }
}
