//! Pads on Linux, read from the kernel's input devices.

use std::path::PathBuf;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use evdev::{AbsoluteAxisCode as Abs, Device, KeyCode as Code};

use super::Pads;
use crate::play::controls::Pad;
use crate::vec2;

const TIME_BETWEEN_SEARCHES: Duration = Duration::from_secs(2);
/// Sony's and Nintendo's drivers name the face buttons by place. The rest have west and north swapped.
const VENDORS_BY_PLACE: [u16; 2] = [0x054c, 0x057e];

pub fn watch() -> Pads {
    // Opening every input device can take longer than a frame.
    let (sender, found) = mpsc::channel();
    thread::spawn(move || {
        while evdev::enumerate().filter(|(_, device)| is_pad(device)).all(|pad| sender.send(pad).is_ok()) {
            thread::sleep(TIME_BETWEEN_SEARCHES);
        }
    });
    let mut seats: [Option<(PathBuf, Device)>; 2] = [None, None];
    Box::new(move || {
        for (path, device) in found.try_iter() {
            if seats.iter().flatten().all(|(seated, _)| *seated != path)
                && let Some(free) = seats.iter_mut().find(|seat| seat.is_none())
            {
                *free = Some((path, device));
            }
        }
        seats.each_mut().map(|seat| {
            let pad = read(&seat.as_ref()?.1);
            seat.take_if(|_| pad.is_none());
            pad
        })
    })
}

fn is_pad(device: &Device) -> bool {
    device.supported_keys().is_some_and(|keys| keys.contains(Code::BTN_SOUTH))
}

/// Nothing once the pad is unplugged.
fn read(device: &Device) -> Option<Pad> {
    let (keys, axes) = (device.get_key_state().ok()?, device.get_abs_state().ok()?);
    let tilt = |axis: Abs| {
        let axis = axes[usize::from(axis.0)];
        let (value, least, most) = (axis.value as f32, axis.minimum as f32, axis.maximum as f32);
        if most > least { ((value - least) / (most - least) * 2.0 - 1.0).clamp(-1.0, 1.0) } else { 0.0 }
    };
    let by_place = VENDORS_BY_PLACE.contains(&device.input_id().vendor());
    let (x, y) = if by_place { (Code::BTN_WEST, Code::BTN_NORTH) } else { (Code::BTN_NORTH, Code::BTN_WEST) };
    let buttons =
        [Code::BTN_SOUTH, Code::BTN_EAST, x, y, Code::BTN_TL, Code::BTN_TR, Code::BTN_SELECT, Code::BTN_START];
    let hat = vec2(tilt(Abs::ABS_HAT0X), tilt(Abs::ABS_HAT0Y));
    let directions = [
        (Code::BTN_DPAD_UP, -hat.y),
        (Code::BTN_DPAD_DOWN, hat.y),
        (Code::BTN_DPAD_LEFT, -hat.x),
        (Code::BTN_DPAD_RIGHT, hat.x),
    ];
    Some(Pad {
        buttons: buttons.map(|button| keys.contains(button)),
        directions: directions.map(|(button, hat)| keys.contains(button) || hat > 0.0),
        stick: vec2(tilt(Abs::ABS_X), tilt(Abs::ABS_Y)),
    })
}
