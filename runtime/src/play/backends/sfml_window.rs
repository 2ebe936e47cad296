//! A window through SFML.

use sfml::cpp::FBox;
use sfml::graphics::{Color, FloatRect, RenderTarget, RenderWindow, Sprite, Texture, Transformable, View};
use sfml::window::{ContextSettings, Event, Style, VideoMode};

use super::keys::{button_like, key_at};
use super::screen::{Outcome, Polled, Screen, blends_at, opening_size, title};
use crate::data::Window;
use crate::play::{Show, WindowEvent};
use crate::{Rect, Vec2, vec2};

pub struct Sfml {
    frame: FBox<RenderWindow>,
    is_fullscreen: bool,
    picture: FBox<Texture>,
}

impl Polled for Sfml {
    fn open(window: &Window) -> Outcome<Self> {
        #[cfg(target_os = "linux")]
        find_display()?;
        let mut screen = Self { frame: frame(window)?, is_fullscreen: window.fullscreen, picture: Texture::new()? };
        screen.renew_picture(window)?;
        Ok(screen)
    }

    fn poll(&mut self, show: &mut dyn Show) {
        while let Some(event) = self.frame.poll_event() {
            if let Event::MouseMoved { x, y } | Event::MouseButtonPressed { x, y, .. } = event {
                show.handle(WindowEvent::PointerMoved(vec2(x as f32, y as f32)));
            }
            let event = match event {
                Event::KeyPressed { scan, code, .. } => key_at(scan, &format!("{code:?}")).map(WindowEvent::Down),
                Event::KeyReleased { scan, code, .. } => key_at(scan, &format!("{code:?}")).map(WindowEvent::Up),
                Event::MouseButtonPressed { button, .. } => button_like(button).map(WindowEvent::Down),
                Event::MouseButtonReleased { button, .. } => button_like(button).map(WindowEvent::Up),
                Event::MouseLeft => Some(WindowEvent::PointerLeft),
                Event::LostFocus => Some(WindowEvent::FocusLost),
                Event::Closed => show.exit(),
                _ => None,
            };
            event.into_iter().for_each(|event| show.handle(event));
        }
    }
}

impl Screen for Sfml {
    fn size(&self) -> Vec2 {
        let size = self.frame.size();
        vec2(size.x as f32, size.y as f32)
    }

    fn retitle(&mut self, title: &str) {
        self.frame.set_title(title);
    }

    fn reshape(&mut self, window: &Window) -> Outcome {
        // A window's style is fixed when it is made.
        if std::mem::replace(&mut self.is_fullscreen, window.fullscreen) != window.fullscreen {
            self.frame = frame(window)?;
        } else if !window.fullscreen {
            self.frame.set_size(opening_size(window));
        }
        Ok(())
    }

    fn renew_picture(&mut self, window: &Window) -> Outcome {
        Ok(self.picture.create(window.width, window.height)?)
    }

    fn upload(&mut self, pixels: &[u8]) -> Outcome {
        let size = self.picture.size();
        self.picture.update_from_pixels(pixels, size.x, size.y, 0, 0);
        Ok(())
    }

    fn draw(&mut self, place: Rect, scale: f32) -> Outcome {
        self.picture.set_smooth(blends_at(scale));
        let (room, whole) = (self.size(), self.picture.size());
        let mut sprite = Sprite::with_texture(&self.picture);
        sprite.set_position((place.min.x, place.min.y));
        sprite.set_scale((place.size().x / whole.x as f32, place.size().y / whole.y as f32));
        self.frame.set_view(&*View::from_rect(FloatRect::new(0.0, 0.0, room.x, room.y))?);
        self.frame.clear(Color::BLACK);
        self.frame.draw(&sprite);
        self.frame.display();
        Ok(())
    }
}

fn frame(window: &Window) -> Outcome<FBox<RenderWindow>> {
    let (mode, style) = match window.fullscreen {
        true => (VideoMode::desktop_mode(), Style::FULLSCREEN),
        false => (opening_size(window).into(), Style::DEFAULT),
    };
    let mut frame = RenderWindow::new(mode, &title(window), style, &ContextSettings::default())?;
    frame.set_vertical_sync_enabled(true);
    Ok(frame)
}

/// SFML aborts the process if X11 has no display for it, so we ask first.
#[cfg(target_os = "linux")]
fn find_display() -> Outcome {
    use std::ffi::{c_char, c_void};
    #[link(name = "X11")]
    unsafe extern "C" {
        fn XOpenDisplay(name: *const c_char) -> *mut c_void;
    }
    // SAFETY: Xlib takes a null name for the default display. The connection stays open, because a server that
    // loses its last client resets.
    let display = unsafe { XOpenDisplay(std::ptr::null()) };
    if display.is_null() { Err("SFML found no display".into()) } else { Ok(()) }
}
