//! A window through SDL2.

use sdl2::event::{Event, WindowEvent as Change};
use sdl2::keyboard::{Keycode, Scancode};
use sdl2::pixels::{Color, PixelFormatEnum};
use sdl2::render::{ScaleMode, Texture, TextureCreator, WindowCanvas};
use sdl2::video::{FullscreenType, WindowContext};
use sdl2::{EventPump, hint, rect};

use super::keys::{button_like, key_at};
use super::screen::{Outcome, Polled, Screen, blends_at, opening_size, title};
use crate::data::Window;
use crate::play::{Show, WindowEvent};
use crate::{Key, Rect, Vec2, vec2};

type Textures = &'static TextureCreator<WindowContext>;

pub struct Sdl2 {
    events: EventPump,
    canvas: WindowCanvas,
    textures: Textures,
    picture: Texture<'static>,
}

impl Polled for Sdl2 {
    fn open(window: &Window) -> Outcome<Self> {
        hint::set("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1");
        hint::set("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2");
        let sdl = sdl2::init()?;
        let video = sdl.video()?;
        if matches!(video.current_video_driver(), "offscreen" | "dummy") {
            return Err("SDL found no display".into());
        }
        video.text_input().stop();
        let (width, height) = opening_size(window);
        // Hidden at first, since SDL may make the window anew to suit the renderer.
        let frame = video.window(&title(window), width, height).resizable().allow_highdpi().hidden().build()?;
        let canvas = frame.into_canvas().present_vsync().build()?;
        // Textures borrow this, and the window lasts as long as the process.
        let textures = Box::leak(Box::new(canvas.texture_creator()));
        let mut screen = Self { events: sdl.event_pump()?, canvas, textures, picture: picture(textures, window)? };
        screen.reshape(window)?;
        screen.canvas.window_mut().show();
        Ok(screen)
    }

    fn poll(&mut self, show: &mut dyn Show) {
        // On a dense display the pointer moves in points, which are larger than pixels.
        let density = self.size().x / self.canvas.window().size().0 as f32;
        for event in self.events.poll_iter() {
            if let Event::MouseMotion { x, y, .. } | Event::MouseButtonDown { x, y, .. } = event {
                show.handle(WindowEvent::PointerMoved(vec2(x as f32, y as f32) * density));
            }
            let event = match event {
                Event::KeyDown { scancode, keycode, .. } => key(scancode, keycode).map(WindowEvent::Down),
                Event::KeyUp { scancode, keycode, .. } => key(scancode, keycode).map(WindowEvent::Up),
                Event::MouseButtonDown { mouse_btn, .. } => button_like(mouse_btn).map(WindowEvent::Down),
                Event::MouseButtonUp { mouse_btn, .. } => button_like(mouse_btn).map(WindowEvent::Up),
                Event::Window { win_event: Change::Leave, .. } => Some(WindowEvent::PointerLeft),
                Event::Window { win_event: Change::FocusLost, .. } => Some(WindowEvent::FocusLost),
                Event::Quit { .. } => show.exit(),
                _ => None,
            };
            event.into_iter().for_each(|event| show.handle(event));
        }
    }
}

impl Screen for Sdl2 {
    fn size(&self) -> Vec2 {
        let (width, height) = self.canvas.window().drawable_size();
        vec2(width as f32, height as f32)
    }

    fn retitle(&mut self, title: &str) {
        self.canvas.window_mut().set_title(title).expect("a title has no null character");
    }

    fn reshape(&mut self, window: &Window) -> Outcome {
        let (frame, (width, height)) = (self.canvas.window_mut(), opening_size(window));
        frame.set_size(width, height)?;
        Ok(frame.set_fullscreen(if window.fullscreen { FullscreenType::Desktop } else { FullscreenType::Off })?)
    }

    fn renew_picture(&mut self, window: &Window) -> Outcome {
        picture(self.textures, window).map(|picture| self.picture = picture)
    }

    fn upload(&mut self, pixels: &[u8]) -> Outcome {
        let row = pixels.len() / self.picture.query().height as usize;
        Ok(self.picture.update(None, pixels, row)?)
    }

    fn draw(&mut self, place: Rect, scale: f32) -> Outcome {
        let size = place.size();
        let place = rect::Rect::new(place.min.x as i32, place.min.y as i32, size.x as u32, size.y as u32);
        self.picture.set_scale_mode(if blends_at(scale) { ScaleMode::Linear } else { ScaleMode::Nearest });
        self.canvas.set_draw_color(Color::BLACK);
        self.canvas.clear();
        self.canvas.copy(&self.picture, None, place)?;
        self.canvas.present();
        Ok(())
    }
}

fn key(place: Option<Scancode>, printed: Option<Keycode>) -> Option<Key> {
    key_at(place?, &printed.map_or_default(Keycode::name))
}

fn picture(textures: Textures, window: &Window) -> Outcome<Texture<'static>> {
    Ok(textures.create_texture_streaming(PixelFormatEnum::RGBA32, window.width, window.height)?)
}
