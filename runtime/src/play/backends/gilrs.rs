//! Pads on Windows and macOS.

use gilrs::Button::*;
use gilrs::{Axis, Gamepad, GamepadId, Gilrs};

use super::Pads;
use crate::play::controls::Pad;
use crate::play::files;
use crate::vec2;

pub fn watch() -> Pads {
    let Ok(mut gilrs) = Gilrs::new().inspect_err(|error| files::warn(format_args!("no pads: {error}"))) else {
        return Box::new(|| [None; 2]);
    };
    let mut seats: [Option<GamepadId>; 2] = [None; 2];
    Box::new(move || {
        // Taking the events is what brings the pads' state up to date.
        while gilrs.next_event().is_some() {}
        for (id, _) in gilrs.gamepads() {
            if !seats.contains(&Some(id))
                && let Some(free) = seats.iter_mut().find(|seat| seat.is_none())
            {
                *free = Some(id);
            }
        }
        seats = seats.map(|seat| seat.filter(|&id| gilrs.connected_gamepad(id).is_some()));
        seats.map(|seat| Some(read(gilrs.gamepad(seat?))))
    })
}

fn read(pad: Gamepad) -> Pad {
    let is_down = |button| pad.is_pressed(button);
    Pad {
        buttons: [South, East, West, North, LeftTrigger, RightTrigger, Select, Start].map(is_down),
        directions: [DPadUp, DPadDown, DPadLeft, DPadRight].map(is_down),
        stick: vec2(pad.value(Axis::LeftStickX), -pad.value(Axis::LeftStickY)),
    }
}
