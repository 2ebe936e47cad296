//! A studio without a window, and a user's hands.

use std::fs;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use eframe::egui::{self, Key, Modifiers, Pos2, Rect, Role, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use tempfile::TempDir;
use xgegen_runtime::play::inspector::Sight;
use xgegen_studio::{Opening, Studio};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_xgegen-studio");
pub const DRIFT: &str = include_str!("drift.xml");
/// Long enough to compile handlers on a busy machine.
const PATIENCE: Duration = Duration::from_secs(600);

pub struct Bench {
    pub harness: Harness<'static, Option<Studio>>,
    pub folder: TempDir,
}

impl Bench {
    /// With no game open.
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("drift.xml"), DRIFT).unwrap();
        fs::write(folder.path().join("settings.toml"), "audio = 'none'").unwrap();
        Self::start_in(folder)
    }

    /// With `drift.xml` open, and paused after some frames.
    pub fn paused_at(frames: u64) -> Self {
        let mut bench = Self::new();
        bench.open("drift.xml", frames);
        bench
    }

    pub fn restart(self) -> Self {
        drop(self.harness);
        Self::start_in(self.folder)
    }

    fn start_in(folder: TempDir) -> Self {
        let settings = folder.path().join("settings.toml");
        let show = move |ui: &mut egui::Ui, studio: &mut Option<Studio>| {
            let studio = studio.get_or_insert_with(|| Studio::new(ui.ctx(), PROGRAM.into(), Some(settings.clone())));
            studio.keep_up();
            studio.show(ui);
        };
        Self { harness: Harness::builder().with_size([1200.0, 800.0]).build_ui_state(show, None), folder }
    }

    pub fn path(&self, file: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(file)
    }

    pub fn open(&mut self, file: impl AsRef<Path>, frames: u64) {
        let (path, opening) = (self.path(file), Opening { seed: Some(1), input: None, frames: Some(frames) });
        self.harness.state_mut().as_mut().unwrap().open(&path, opening);
        self.settle();
    }

    /// Saves a file as many editors do, by putting another in its place.
    pub fn save(&self, file: &str, text: &str) {
        fs::write(self.path("unsaved"), text).unwrap();
        fs::rename(self.path("unsaved"), self.path(file)).unwrap();
    }

    pub fn until(&mut self, what: &str, mut has_happened: impl FnMut(&Self) -> bool) {
        let began = Instant::now();
        self.harness.step();
        while !has_happened(self) {
            assert!(began.elapsed() < PATIENCE, "gave up waiting for {what}, with {:?}", self.texts());
            thread::sleep((began.elapsed() / 5).min(Duration::from_secs(1)));
            self.harness.step();
        }
    }

    pub fn until_shown(&mut self, text: &str) {
        self.until(text, |bench| bench.shows(text));
    }

    /// Waits until the game has answered. One answer can open rows, which then ask for their values.
    pub fn settle(&mut self) {
        for _ in 0..3 {
            self.until("an answer", |bench| bench.studio().is_settled());
        }
    }

    fn studio(&self) -> &Studio {
        self.harness.state().as_ref().unwrap()
    }

    pub fn sight(&self) -> &Sight {
        self.studio().sight().unwrap()
    }

    pub fn frame(&self) -> u64 {
        self.studio().sight().map_or(0, |sight| sight.frame)
    }

    pub fn x_of(&self, object: &str) -> f32 {
        self.sight().objects.iter().find(|seen| seen.name == object).unwrap().rect.min.x
    }

    pub fn shows(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    pub fn has_row(&self, name: &str) -> bool {
        self.harness.query_by_role_and_label(Role::TreeItem, name).is_some()
    }

    pub fn control<'a>(&'a self, name: &'a str) -> Node<'a> {
        let found = self.harness.query_all_by_label(name).find(|node| node.accesskit_node().role() != Role::Label);
        found.unwrap_or_else(|| panic!("there is no `{name}` among {:?}", self.texts()))
    }

    fn texts(&self) -> Vec<String> {
        let nodes = self.harness.query_all_by_label_contains("").map(|node| node.accesskit_node());
        nodes.filter_map(|node| node.label().or(node.value())).collect()
    }

    /// The number in a field of the tree.
    pub fn value(&self, name: &str) -> f64 {
        self.control(name).accesskit_node().numeric_value().unwrap()
    }

    /// Clicks without waiting for an answer, for when the game is playing.
    pub fn press(&mut self, name: &str) {
        self.control(name).click();
        self.harness.run_steps(2);
    }

    pub fn click(&mut self, name: &str) {
        self.press(name);
        self.settle();
    }

    pub fn click_at(&mut self, place: Pos2) {
        self.harness.hover_at(place);
        for pressed in [true, false] {
            let (button, modifiers) = (egui::PointerButton::Primary, Modifiers::NONE);
            self.harness.event(egui::Event::PointerButton { pos: place, button, pressed, modifiers });
        }
        self.harness.run_steps(2);
    }

    pub fn type_into(&mut self, name: &str, text: &str) {
        self.press(name);
        self.harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.harness.event(egui::Event::Text(text.to_owned()));
        self.harness.key_press(Key::Enter);
        self.harness.run_steps(2);
    }

    pub fn enter(&mut self, name: &str, text: &str) {
        self.type_into(name, text);
        self.settle();
    }

    pub fn go_to(&mut self, frame: u64) {
        self.control("Timeline").set_value_accesskit(frame as f64);
        self.settle();
    }

    /// All that was painted last.
    pub fn shapes(&self) -> impl Iterator<Item = &egui::Shape> {
        self.harness.output().shapes.iter().map(|clipped| &clipped.shape)
    }

    /// Where the game's picture was painted.
    pub fn picture(&self) -> Rect {
        let is_picture = |shape: &&egui::Shape| shape.texture_id() != egui::TextureId::default();
        self.shapes().find(is_picture).unwrap().visual_bounding_rect()
    }

    /// Where a point of `drift.xml` is on the screen.
    pub fn on_screen(&self, x: f32, y: f32) -> Pos2 {
        self.picture().lerp_inside(vec2(x / 200.0, y / 100.0))
    }
}
