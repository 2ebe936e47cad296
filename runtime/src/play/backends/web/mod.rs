//! The window, the sound and the pads of a web page. The browser owns the event loop, so `templates/web/page.js`
//! calls the functions that are exported here.

mod keys;
mod pointer;

use std::any::Any;
use std::cell::RefCell;
use std::error::Error;
use std::time::Duration;

use super::{Pads, Samples};
use crate::play::controls::Pad;
use crate::play::host::Offer;
use crate::play::{Show, WindowEvent};
use crate::sound::SAMPLE_RATE;
use crate::{Key, Word, vec2};
use pointer::Pointer;

#[link(wasm_import_module = "devices")]
// SAFETY: these match the page's functions, which write only through the `&mut` that they are given.
unsafe extern "C" {
    safe fn open_window();
    safe fn draw(pixels: *const u8, width: u32, height: u32);
    safe fn open_sound(rate: u32);
    /// Gives the left stick, and the buttons in the order of the standard layout, if the pad is connected.
    safe fn read_pad(pad: usize, stick: &mut [f32; 2], buttons: &mut [bool; 16]) -> bool;
}

struct Tab {
    show: Box<dyn Show>,
    pointer: Pointer,
}

thread_local! {
    static TAB: RefCell<Option<Tab>> = const { RefCell::new(None) };
    static SOUND: RefCell<Option<(Samples, Vec<i16>)>> = const { RefCell::new(None) };
}

/// Unlike other windows this returns at once, and the page carries on.
pub fn run(show: Box<dyn Show>) {
    let mut tab = Tab { show, pointer: Pointer::default() };
    tab.draw();
    TAB.set(Some(tab));
    open_window();
}

pub fn play(samples: Samples) -> Result<Box<dyn Any>, Box<dyn Error>> {
    SOUND.set(Some((samples, Vec::new())));
    open_sound(SAMPLE_RATE);
    Ok(Box::new(()))
}

pub fn watch() -> Pads {
    let read = |pad| {
        let (mut stick, mut down) = ([0.0; 2], [false; 16]);
        read_pad(pad, &mut stick, &mut down).then(|| Pad {
            buttons: [0, 1, 2, 3, 4, 5, 8, 9].map(|button| down[button]),
            directions: [12, 13, 14, 15].map(|button| down[button]),
            stick: vec2(stick[0], stick[1]),
        })
    };
    Box::new(move || [0, 1].map(read))
}

impl Tab {
    fn with<T>(act: impl FnOnce(&mut Self) -> T) -> T {
        TAB.with_borrow_mut(|tab| act(tab.as_mut().expect("the page calls only once the window is open")))
    }

    fn draw(&mut self) {
        let window = self.show.window();
        draw(self.show.pixels().as_ptr(), window.width, window.height);
    }

    fn set_key(&mut self, key: Key, is_down: bool) {
        self.show.handle(if is_down { WindowEvent::Down(key) } else { WindowEvent::Up(key) });
    }
}

// SAFETY, of each `no_mangle`: nothing else in the module has such a name.

#[unsafe(no_mangle)]
extern "C" fn page_advance(seconds: f64) {
    Tab::with(|tab| {
        tab.pointer.hand_on(&mut *tab.show);
        if tab.show.advance(Duration::try_from_secs_f64(seconds).unwrap_or_default()) {
            tab.pointer.note_frame();
            tab.draw();
        }
        if tab.show.is_over() {
            tab.show.exit();
        }
    });
}

/// Takes an event's `code` and `key`, with a space between, and says whether the browser should ignore it.
#[unsafe(no_mangle)]
extern "C" fn page_key(names: Offer, is_down: bool, is_shortcut: bool) -> bool {
    let Some(key) = names.take().and_then(|names| keys::named(&names)) else { return false };
    Tab::with(|tab| {
        let is_ours = keys::belongs_to_game(key, is_shortcut, |key| tab.show.binds(key));
        if is_ours || !is_down {
            tab.set_key(key, is_down);
        }
        is_ours
    })
}

/// An on-screen button, by its key's place in [`Key::ALL`].
#[unsafe(no_mangle)]
extern "C" fn page_button(key: usize, is_down: bool) {
    Tab::with(|tab| tab.set_key(Key::ALL[key], is_down));
}

#[unsafe(no_mangle)]
extern "C" fn page_binds(key: usize) -> bool {
    Tab::with(|tab| tab.show.binds(Key::ALL[key]))
}

#[unsafe(no_mangle)]
extern "C" fn page_resize(width: f32, height: f32) {
    Tab::with(|tab| tab.show.handle(WindowEvent::Resized(vec2(width, height))));
}

#[unsafe(no_mangle)]
extern "C" fn page_point(x: f32, y: f32, buttons: u32) {
    Tab::with(|tab| tab.pointer.report(vec2(x, y), buttons));
}

#[unsafe(no_mangle)]
extern "C" fn page_blur() {
    Tab::with(|tab| {
        tab.pointer = Pointer::default();
        tab.show.handle(WindowEvent::FocusLost);
    });
}

#[unsafe(no_mangle)]
extern "C" fn page_hide() {
    Tab::with(|tab| tab.show.save());
}

/// The next samples, which stay in place until it is called again.
#[unsafe(no_mangle)]
extern "C" fn page_samples(count: usize) -> *const i16 {
    SOUND.with_borrow_mut(|sound| {
        let (fill, buffer) = sound.as_mut().expect("the page calls only once the sound is open");
        buffer.resize(count, 0);
        fill(buffer);
        buffer.as_ptr()
    })
}
