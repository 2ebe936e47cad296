//! A window through raylib, which tells how things stand rather than what happened.

use raylib::prelude::{
    Color, Image, KeyboardKey, MouseButton, RaylibDraw, RaylibHandle, RaylibTexture2D, RaylibThread, Rectangle,
    Texture2D, TextureFilter, TextureWrap, Vector2,
};

use super::keys::key_at;
use super::screen::{self, Outcome, Polled, Screen, blends_at, opening_size, title};
use crate::data::Window;
use crate::play::{Show, WindowEvent};
use crate::{Key, Rect, Vec2, vec2};

const BUTTONS: [(MouseButton, Key); 3] = [
    (MouseButton::MOUSE_BUTTON_LEFT, Key::MouseLeft),
    (MouseButton::MOUSE_BUTTON_RIGHT, Key::MouseRight),
    (MouseButton::MOUSE_BUTTON_MIDDLE, Key::MouseMiddle),
];

pub struct Raylib {
    raylib: RaylibHandle,
    thread: RaylibThread,
    picture: Texture2D,
    held: Vec<(KeyboardKey, Key)>,
    pointer: Option<Vec2>,
}

impl Polled for Raylib {
    fn open(window: &Window) -> Outcome<Self> {
        let (title, (width, height)) = (title(window), opening_size(window));
        let mut builder = raylib::init();
        builder.title(&title).size(width.try_into()?, height.try_into()?).resizable().vsync().always_run();
        // Elsewhere a window has every pixel of a dense display anyway, and this would enlarge it.
        if cfg!(target_os = "macos") {
            builder.highdpi();
        }
        let opened = screen::take_panics_for_no_display();
        let (mut raylib, thread) = builder.build();
        opened();
        raylib.set_exit_key(None);
        if window.fullscreen {
            raylib.toggle_fullscreen();
        }
        let picture = picture(&mut raylib, &thread, window)?;
        Ok(Self { raylib, thread, picture, held: Vec::new(), pointer: None })
    }

    /// raylib itself lets go of keys and buttons when the focus is lost.
    fn poll(&mut self, show: &mut dyn Show) {
        if self.raylib.window_should_close() {
            show.exit();
        }
        // The queue has even the keys that went down and up between two pictures.
        while let Some(number) = self.raylib.get_key_pressed_number() {
            if let Some(code) = raylib::input::key_from_i32(number as i32)
                && let Some(key) = key_at(code, &self.raylib.get_key_name(code).unwrap_or_default())
            {
                show.handle(WindowEvent::Up(key));
                show.handle(WindowEvent::Down(key));
                self.held.push((code, key));
            }
        }
        for (_, key) in self.held.extract_if(.., |(code, _)| self.raylib.is_key_up(*code)) {
            show.handle(WindowEvent::Up(key));
        }
        let Vector2 { x, y } = self.raylib.get_mouse_position();
        let pointer = self.raylib.is_cursor_on_screen().then_some(vec2(x, y));
        if std::mem::replace(&mut self.pointer, pointer) != pointer {
            show.handle(pointer.map_or(WindowEvent::PointerLeft, WindowEvent::PointerMoved));
        }
        for (button, key) in BUTTONS {
            if self.raylib.is_mouse_button_pressed(button) {
                show.handle(WindowEvent::Down(key));
            } else if self.raylib.is_mouse_button_released(button) {
                show.handle(WindowEvent::Up(key));
            }
        }
    }
}

impl Screen for Raylib {
    fn size(&self) -> Vec2 {
        vec2(self.raylib.get_screen_width() as f32, self.raylib.get_screen_height() as f32)
    }

    fn retitle(&mut self, title: &str) {
        self.raylib.set_window_title(&self.thread, title);
    }

    fn reshape(&mut self, window: &Window) -> Outcome {
        if window.fullscreen != self.raylib.is_window_fullscreen() {
            self.raylib.toggle_fullscreen();
        }
        if !window.fullscreen {
            let (width, height) = opening_size(window);
            self.raylib.set_window_size(width.try_into()?, height.try_into()?);
        }
        Ok(())
    }

    fn renew_picture(&mut self, window: &Window) -> Outcome {
        picture(&mut self.raylib, &self.thread, window).map(|picture| self.picture = picture)
    }

    fn upload(&mut self, pixels: &[u8]) -> Outcome {
        Ok(self.picture.update_texture(pixels)?)
    }

    fn draw(&mut self, place: Rect, scale: f32) -> Outcome {
        use TextureFilter::{TEXTURE_FILTER_BILINEAR, TEXTURE_FILTER_POINT};
        let filter = if blends_at(scale) { TEXTURE_FILTER_BILINEAR } else { TEXTURE_FILTER_POINT };
        self.picture.set_texture_filter(&self.thread, filter);
        let whole = Rectangle::new(0.0, 0.0, self.picture.width() as f32, self.picture.height() as f32);
        let place = Rectangle::new(place.min.x, place.min.y, place.size().x, place.size().y);
        let mut drawing = self.raylib.begin_drawing(&self.thread);
        drawing.clear_background(Color::BLACK);
        drawing.draw_texture_pro(&self.picture, whole, place, Vector2::default(), 0.0, Color::WHITE);
        Ok(())
    }
}

fn picture(raylib: &mut RaylibHandle, thread: &RaylibThread, window: &Window) -> Outcome<Texture2D> {
    let blank = Image::gen_image_color(window.width.try_into()?, window.height.try_into()?, Color::BLACK);
    let picture = raylib.load_texture_from_image(thread, &blank)?;
    picture.set_texture_wrap(thread, TextureWrap::TEXTURE_WRAP_CLAMP);
    Ok(picture)
}
