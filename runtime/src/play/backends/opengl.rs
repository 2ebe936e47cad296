//! The default window: OpenGL, through miniquad.

use miniquad::*;

use super::keys::{button_like, key_like};
use super::screen::{self, Outcome, Projector, Screen, opening_size, title};
use crate::data::Window;
use crate::play::{Show, WindowEvent};
use crate::{Key, Rect, Vec2, vec2};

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

pub fn run(show: Box<dyn Show>) {
    let wanted = show.window();
    let (width, height) = opening_size(&wanted);
    let conf = conf::Conf {
        window_title: title(&wanted),
        window_width: width as i32,
        window_height: height as i32,
        fullscreen: wanted.fullscreen,
        high_dpi: true,
        icon: None,
        ..Default::default()
    };
    let opened = screen::take_panics_for_no_display();
    start(conf, move || {
        let screen = OpenGl::new(&wanted);
        opened();
        Box::new(Projector::new(show, screen))
    });
}

struct OpenGl {
    gl: Box<dyn RenderingBackend>,
    pipeline: Pipeline,
    bindings: Bindings,
    is_fullscreen: bool,
}

impl OpenGl {
    fn new(window: &Window) -> Self {
        let mut gl = window::new_rendering_backend();
        let mut buffer = |kind, contents| gl.new_buffer(kind, BufferUsage::Immutable, contents);
        let corners = buffer(BufferType::VertexBuffer, BufferSource::slice(&[0f32, 0., 1., 0., 1., 1., 0., 1.]));
        let triangles = buffer(BufferType::IndexBuffer, BufferSource::slice(&[0u16, 1, 2, 0, 2, 3]));
        let picture = picture(&mut *gl, window);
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
        Self { gl, pipeline, bindings, is_fullscreen: window.fullscreen }
    }
}

fn picture(gl: &mut dyn RenderingBackend, window: &Window) -> TextureId {
    let size = TextureParams { width: window.width, height: window.height, ..Default::default() };
    gl.new_texture(TextureAccess::Static, TextureSource::Empty, size)
}

impl Screen for OpenGl {
    fn size(&self) -> Vec2 {
        let (width, height) = window::screen_size();
        vec2(width, height)
    }

    /// miniquad has no way to change the title of an open window.
    fn retitle(&mut self, _: &str) {}

    fn reshape(&mut self, wanted: &Window) -> Outcome {
        if std::mem::replace(&mut self.is_fullscreen, wanted.fullscreen) != wanted.fullscreen {
            window::set_fullscreen(wanted.fullscreen);
        }
        if !wanted.fullscreen {
            let (width, height) = opening_size(wanted);
            window::set_window_size(width, height);
        }
        Ok(())
    }

    fn renew_picture(&mut self, window: &Window) -> Outcome {
        let old = std::mem::replace(&mut self.bindings.images[0], picture(&mut *self.gl, window));
        self.gl.delete_texture(old);
        Ok(())
    }

    fn upload(&mut self, pixels: &[u8]) -> Outcome {
        self.gl.texture_update(self.bindings.images[0], pixels);
        Ok(())
    }

    fn draw(&mut self, place: Rect, scale: f32) -> Outcome {
        let (width, height) = self.gl.texture_size(self.bindings.images[0]);
        let (size, from_bottom) = (place.size(), self.size().y - place.max.y);
        self.gl.begin_default_pass(PassAction::clear_color(0.0, 0.0, 0.0, 1.0));
        self.gl.apply_viewport(place.min.x as i32, from_bottom as i32, size.x as i32, size.y as i32);
        self.gl.apply_pipeline(&self.pipeline);
        self.gl.apply_bindings(&self.bindings);
        self.gl.apply_uniforms(UniformsSource::table(&[width as f32, height as f32, scale]));
        self.gl.draw(0, 6, 1);
        self.gl.end_render_pass();
        self.gl.commit_frame();
        Ok(())
    }
}

impl Projector<OpenGl> {
    fn press(&mut self, key: Option<Key>, event: fn(Key) -> WindowEvent) {
        key.into_iter().for_each(|key| self.show.handle(event(key)));
    }
}

impl EventHandler for Projector<OpenGl> {
    fn update(&mut self) {}

    fn draw(&mut self) {
        self.refresh();
    }

    fn key_down_event(&mut self, code: KeyCode, _: KeyMods, _: bool) {
        self.press(key_like(code), WindowEvent::Down);
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.press(key_like(code), WindowEvent::Up);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.mouse_motion_event(x, y);
        self.press(button_like(button), WindowEvent::Down);
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, _: f32, _: f32) {
        self.press(button_like(button), WindowEvent::Up);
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
