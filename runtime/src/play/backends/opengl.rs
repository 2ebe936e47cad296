//! The default window: OpenGL, through miniquad.

use std::time::{Duration, Instant};
use std::{panic, process, thread};

use miniquad::*;

use crate::play::{Show, WindowEvent, files, fit};
use crate::{Key, vec2};

const VERTEX_SHADER: &str = "#version 100
attribute vec2 corner;
varying highp vec2 place;
void main() {
    place = corner;
    gl_Position = vec4(corner.x * 2.0 - 1.0, 1.0 - corner.y * 2.0, 0.0, 1.0);
}";

/// Blends only the one screen pixel in which two game pixels meet, which is crisp and even at any scale.
const FRAGMENT_SHADER: &str = "#version 100
precision highp float;
varying vec2 place;
uniform sampler2D picture;
uniform vec3 size_and_scale;
void main() {
    vec2 pixel = place * size_and_scale.xy;
    vec2 seam = floor(pixel + 0.5);
    pixel = seam + clamp((pixel - seam) * max(size_and_scale.z, 1.0), -0.5, 0.5);
    gl_FragColor = vec4(texture2D(picture, pixel / size_and_scale.xy).rgb, 1.0);
}";

/// Keeps a display that does not wait for its refresh from spinning.
const IDLE_REST: Duration = Duration::from_millis(2);

pub fn run(show: Box<dyn Show>) {
    let wanted = show.window();
    let on_screen = wanted.size() * wanted.scale as f32;
    let conf = conf::Conf {
        window_title: wanted.title.replace('\0', ""),
        window_width: on_screen.x as i32,
        window_height: on_screen.y as i32,
        fullscreen: wanted.fullscreen,
        high_dpi: true,
        icon: None,
        ..Default::default()
    };
    // A panic is miniquad's only way of saying that it found no display.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|panic| {
        let reason = panic.payload_as_str().unwrap_or("no reason given");
        files::say(format_args!("error: cannot open a window: {reason}\n  help: with no display, use --headless"));
        process::exit(1);
    }));
    start(conf, move || {
        let window = OpenGl::new(show);
        panic::set_hook(usual_hook);
        Box::new(window)
    });
}

struct OpenGl {
    show: Box<dyn Show>,
    gl: Box<dyn RenderingBackend>,
    pipeline: Pipeline,
    bindings: Bindings,
    last_update: Option<Instant>,
}

impl OpenGl {
    fn new(mut show: Box<dyn Show>) -> Self {
        let mut gl = window::new_rendering_backend();
        let mut buffer = |kind, contents| gl.new_buffer(kind, BufferUsage::Immutable, contents);
        let corners = buffer(BufferType::VertexBuffer, BufferSource::slice(&[0f32, 0., 1., 0., 1., 1., 0., 1.]));
        let triangles = buffer(BufferType::IndexBuffer, BufferSource::slice(&[0u16, 1, 2, 0, 2, 3]));
        let (width, height) = (show.window().width as u16, show.window().height as u16);
        let picture = gl.new_texture_from_rgba8(width, height, show.pixels());
        let bindings = Bindings { vertex_buffers: vec![corners], index_buffer: triangles, images: vec![picture] };

        let source = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER };
        let uniforms = UniformBlockLayout { uniforms: vec![UniformDesc::new("size_and_scale", UniformType::Float3)] };
        let shader = gl.new_shader(source, ShaderMeta { uniforms, images: vec!["picture".into()] });
        let pipeline = gl.new_pipeline(
            &[BufferLayout::default()],
            &[VertexAttribute::new("corner", VertexFormat::Float2)],
            shader.expect("the graphics driver accepts our shaders"),
            PipelineParams::default(),
        );
        Self { show, gl, pipeline, bindings, last_update: None }
    }

    fn click(&mut self, button: MouseButton, x: f32, y: f32, event: fn(Key) -> WindowEvent) {
        let key = match button {
            MouseButton::Left => Key::MouseLeft,
            MouseButton::Right => Key::MouseRight,
            MouseButton::Middle => Key::MouseMiddle,
            MouseButton::Unknown => return,
        };
        self.mouse_motion_event(x, y);
        self.show.handle(event(key));
    }
}

impl EventHandler for OpenGl {
    fn update(&mut self) {
        let now = Instant::now();
        let elapsed = now - self.last_update.replace(now).unwrap_or(now);
        if self.show.advance(elapsed) {
            self.gl.texture_update(self.bindings.images[0], self.show.pixels());
        } else {
            thread::sleep(IDLE_REST);
        }
        if self.show.is_over() {
            self.show.exit();
        }
    }

    fn draw(&mut self) {
        let (width, height) = window::screen_size();
        self.show.handle(WindowEvent::Resized(vec2(width, height)));
        let game = self.show.window().size();
        let place = fit(game, vec2(width, height));
        let size = place.size();
        self.gl.begin_default_pass(PassAction::clear_color(0.0, 0.0, 0.0, 1.0));
        self.gl.apply_viewport(place.min.x as i32, (height - place.max.y) as i32, size.x as i32, size.y as i32);
        self.gl.apply_pipeline(&self.pipeline);
        self.gl.apply_bindings(&self.bindings);
        self.gl.apply_uniforms(UniformsSource::table(&[game.x, game.y, size.x / game.x]));
        self.gl.draw(0, 6, 1);
        self.gl.end_render_pass();
        self.gl.commit_frame();
    }

    fn key_down_event(&mut self, code: KeyCode, _: KeyMods, _: bool) {
        if let Some(key) = key(code) {
            self.show.handle(WindowEvent::Down(key));
        }
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        if let Some(key) = key(code) {
            self.show.handle(WindowEvent::Up(key));
        }
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.click(button, x, y, WindowEvent::Down);
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.click(button, x, y, WindowEvent::Up);
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.show.handle(WindowEvent::PointerMoved(vec2(x, y)));
    }

    fn mouse_leave_event(&mut self) {
        self.show.handle(WindowEvent::PointerLeft);
    }

    /// miniquad reports a loss of focus under this name too.
    fn window_minimized_event(&mut self) {
        self.show.handle(WindowEvent::FocusLost);
    }

    fn quit_requested_event(&mut self) {
        self.show.exit();
    }
}

fn key(code: KeyCode) -> Option<Key> {
    macro_rules! keys {
        ($($same:ident)*; $($theirs:ident => $ours:ident,)*) => {
            match code {
                $(KeyCode::$same => Some(Key::$same),)*
                $(KeyCode::$theirs => Some(Key::$ours),)*
                _ => None,
            }
        };
    }
    keys! {
        A B C D E F G H I J K L M N O P Q R S T U V W X Y Z F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 F13 F14 F15
        Left Right Up Down Space Enter Backspace Tab Escape Insert Delete Home End PageUp PageDown Menu Pause
        LeftShift RightShift LeftControl RightControl LeftAlt RightAlt
        LeftBracket RightBracket Semicolon Comma Period Apostrophe Slash Backslash Equal Minus;
        Key0 => Num0, Key1 => Num1, Key2 => Num2, Key3 => Num3, Key4 => Num4,
        Key5 => Num5, Key6 => Num6, Key7 => Num7, Key8 => Num8, Key9 => Num9,
        Kp0 => Numpad0, Kp1 => Numpad1, Kp2 => Numpad2, Kp3 => Numpad3, Kp4 => Numpad4,
        Kp5 => Numpad5, Kp6 => Numpad6, Kp7 => Numpad7, Kp8 => Numpad8, Kp9 => Numpad9,
        KpAdd => Add, KpSubtract => Subtract, KpMultiply => Multiply, KpDivide => Divide, KpEnter => Enter,
        LeftSuper => LeftSystem, RightSuper => RightSystem, GraveAccent => Grave,
    }
}
