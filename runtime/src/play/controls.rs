//! Turns what a window and the pads report into a game's input.

use std::collections::BTreeSet;

use super::script::Input;
use super::show::{WindowEvent, fit};
use crate::{Axis, Key, Rect, Vec2, Word, vec2};

/// How a connected pad stands.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pad {
    /// A, B, X, Y, the left and right bumpers, back and start.
    pub buttons: [bool; 8],
    /// Up, down, left and right on the d-pad.
    pub directions: [bool; 4],
    /// The left stick, from -1 to 1, with y growing downward.
    pub stick: Vec2,
}

impl Pad {
    /// In the order in which `Key` lists a pad's keys.
    fn keys_down(self) -> impl Iterator<Item = bool> {
        let tilts = [-self.stick.y, self.stick.y, -self.stick.x, self.stick.x];
        let directions = self.directions.into_iter().zip(tilts).map(|(pressed, tilt)| pressed || tilt > 0.5);
        self.buttons.into_iter().chain(directions)
    }
}

pub struct Controls {
    game_size: Vec2,
    window_size: Vec2,
    picture: Rect,
    pointer_is_over_picture: bool,
    down: BTreeSet<Key>,
    pads: Option<[Option<Pad>; 2]>,
    /// What has happened since the last frame.
    pub waiting: Vec<Input>,
}

impl Controls {
    pub fn new(game_size: Vec2) -> Self {
        let picture = Rect::new(Vec2::ZERO, game_size);
        Self {
            game_size,
            window_size: game_size,
            picture,
            pointer_is_over_picture: false,
            down: BTreeSet::new(),
            pads: None,
            waiting: vec![],
        }
    }

    pub fn handle(&mut self, event: WindowEvent) {
        match event {
            WindowEvent::Down(key) => {
                let is_mouse = matches!(key, Key::MouseLeft | Key::MouseRight | Key::MouseMiddle);
                if (self.pointer_is_over_picture || !is_mouse) && self.down.insert(key) {
                    self.waiting.push(Input::Press(key));
                }
            }
            WindowEvent::Up(key) => self.waiting.extend(self.down.take(&key).map(Input::Release)),
            WindowEvent::PointerMoved(at) => self.move_pointer(self.picture.holds(at).then_some(at)),
            WindowEvent::PointerLeft => self.move_pointer(None),
            WindowEvent::Resized(window) => {
                self.window_size = window;
                self.fit_game(self.game_size);
            }
            WindowEvent::FocusLost => {
                self.waiting.extend(std::mem::take(&mut self.down).into_iter().map(Input::Release))
            }
        }
    }

    pub fn fit_game(&mut self, game_size: Vec2) {
        (self.game_size, self.picture) = (game_size, fit(game_size, self.window_size));
    }

    fn move_pointer(&mut self, over_picture: Option<Vec2>) {
        self.pointer_is_over_picture = over_picture.is_some();
        let game_pixel = self.game_size.x / self.picture.size().x;
        self.waiting.retain(|input| !matches!(input, Input::Pointer(_)));
        self.waiting
            .push(over_picture.map_or(Input::POINTER_AWAY, |at| Input::Pointer((at - self.picture.min) * game_pixel)));
    }

    /// The first call only notes how the pads stand.
    pub fn handle_pads(&mut self, pads: [Option<Pad>; 2]) {
        const NAMES: [(Key, Axis, Axis); 2] =
            [(Key::Pad1A, Axis::Pad1X, Axis::Pad1Y), (Key::Pad2A, Axis::Pad2X, Axis::Pad2Y)];
        let earlier = self.pads.replace(pads).unwrap_or(pads);
        for ((before, now), (first_key, x_axis, y_axis)) in earlier.into_iter().zip(pads).zip(NAMES) {
            let changes = before.unwrap_or_default().keys_down().zip(now.unwrap_or_default().keys_down());
            for (&key, change) in Key::ALL[first_key as usize..].iter().zip(changes) {
                match change {
                    (false, true) => self.waiting.push(Input::Press(key)),
                    (true, false) => self.waiting.push(Input::Release(key)),
                    _ => {}
                }
            }
            let reading = |pad: Option<Pad>| pad.map(|pad| (pad.stick + vec2(1.0, 1.0)) / 2.0);
            if reading(before) != reading(now) {
                self.waiting.push(Input::Axis(x_axis, reading(now).map(|reading| reading.x)));
                self.waiting.push(Input::Axis(y_axis, reading(now).map(|reading| reading.y)));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::WindowEvent::*;
    use super::*;

    fn inputs_from(events: &[WindowEvent]) -> Vec<Input> {
        let mut controls = Controls::new(vec2(200.0, 100.0));
        controls.handle(Resized(vec2(400.0, 400.0)));
        events.iter().for_each(|&event| controls.handle(event));
        controls.waiting
    }

    #[test]
    fn the_pointer_is_in_game_pixels() {
        let inputs = inputs_from(&[PointerMoved(vec2(100.0, 120.0)), Down(Key::MouseLeft)]);
        assert_eq!(inputs, [Input::Pointer(vec2(50.0, 10.0)), Input::Press(Key::MouseLeft)]);
    }

    #[test]
    fn a_click_on_the_bars_does_not_count() {
        let inputs = inputs_from(&[PointerMoved(vec2(100.0, 99.0)), Down(Key::MouseLeft), Up(Key::MouseLeft)]);
        assert_eq!(inputs, [Input::POINTER_AWAY]);
    }

    #[test]
    fn losing_focus_lets_go_of_keys() {
        let inputs = inputs_from(&[Down(Key::A), Down(Key::A), FocusLost, Up(Key::A)]);
        assert_eq!(inputs, [Input::Press(Key::A), Input::Release(Key::A)]);
    }

    #[test]
    fn a_stick_past_half_travel_is_a_direction_until_the_pad_goes() {
        let mut controls = Controls::new(vec2(200.0, 100.0));
        let tilted = |x| Some(Pad { stick: vec2(x, 0.0), ..Pad::default() });
        for pad in [tilted(-0.5), tilted(-0.75), None] {
            controls.handle_pads([None, pad]);
        }
        let expected = [
            Input::Press(Key::Pad2Left),
            Input::Axis(Axis::Pad2X, Some(0.125)),
            Input::Axis(Axis::Pad2Y, Some(0.5)),
            Input::Release(Key::Pad2Left),
            Input::Axis(Axis::Pad2X, None),
            Input::Axis(Axis::Pad2Y, None),
        ];
        assert_eq!(controls.waiting, expected);
    }
}
