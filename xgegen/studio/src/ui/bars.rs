//! The toolbar above the picture, and the controls of time below it.

use eframe::egui::containers::menu::{MenuButton, MenuConfig};
use eframe::egui::{
    Align, Button, DragValue, Key, KeyboardShortcut, Label, Layout, Modifiers, PopupCloseBehavior, Response, RichText,
    Slider, SliderClamping, Ui, vec2,
};
use xgegen_runtime::play::backends;
use xgegen_runtime::play::inspector::Order;

use super::{picture, style};
use crate::Studio;

impl Studio {
    pub(super) fn toolbar(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            if command(ui, Button::new("Open…"), Key::O) {
                self.ask_for_file();
            }
            ui.add_enabled_ui(!self.settings.recent.is_empty(), |ui| {
                ui.menu_button("Recent", |ui| self.recent_files(ui));
            });
            if self.sight().is_some() {
                ui.separator();
                self.zoom_controls(ui);
                ui.separator();
                switch(ui, &mut self.settings.hitboxes, "Hitboxes");
                switch(ui, &mut self.settings.velocities, "Velocities");
                switch(ui, &mut self.settings.touches, "Touches");
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let stays_open = MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
                MenuButton::new("Settings").config(stays_open).ui(ui, |ui| self.settings_menu(ui));
                switch(ui, &mut self.settings.own_window, "Own window")
                    .on_hover_text("Also show the game in a window of its own");
            });
        });
    }

    fn zoom_controls(&mut self, ui: &mut Ui) {
        let (zoom, scale) = (&mut self.settings.zoom, self.panels.picture.scale);
        for (name, preset) in [("Fit", None), ("100%", Some(1.0))] {
            if switch(ui, &mut (*zoom == preset), name).clicked() {
                *zoom = preset;
            }
        }
        let square = |sign| Button::new(sign).min_size(vec2(28.0, 0.0));
        if ui.add(square("−")).accessible_name("Zoom out").clicked() {
            *zoom = picture::ZOOMS.into_iter().rfind(|&step| step < scale).or(*zoom);
        }
        let shown = RichText::new(format!("{:.0}%", scale * 100.0)).weak();
        ui.add_sized([42.0, 24.0], Label::new(shown));
        if ui.add(square("+")).accessible_name("Zoom in").clicked() {
            *zoom = picture::ZOOMS.into_iter().find(|&step| step > scale).or(*zoom);
        }
    }

    fn settings_menu(&mut self, ui: &mut Ui) {
        ui.set_min_width(170.0);
        choice(ui, "Own window", &mut self.settings.window, backends::WINDOWS);
        ui.separator();
        choice(ui, "Sound", &mut self.settings.audio, backends::AUDIO);
        if self.file.is_some() {
            ui.separator();
            let label = ui.weak("Seed for the next reset");
            ui.add(DragValue::new(&mut self.seed)).labelled_by(label.id);
        }
    }

    pub(super) fn transport(&mut self, ui: &mut Ui) {
        let (frame, (first, last)) = self.sight().map_or_default(|sight| (sight.frame, sight.timeline));
        let is_alive = self.play.as_ref().is_some_and(|play| !play.has_ended());
        let can_go_on = is_alive && self.sight().is_some_and(|sight| sight.fault.is_none());
        ui.horizontal(|ui| {
            let play = Button::new(if self.playing { "Pause" } else { "Play" }).fill(style::CHOSEN);
            if command_if(can_go_on, ui, play.min_size(vec2(64.0, 0.0)), Key::P) {
                self.playing = !self.playing;
            }
            if command_if(is_alive && frame > first, ui, Button::new("Back"), Key::Comma) {
                self.pause_and(Order::Seek(frame - 1));
            }
            if command_if(can_go_on, ui, Button::new("Step"), Key::Period) {
                self.pause_and(if frame < last { Order::Seek(frame + 1) } else { Order::Step });
            }
            if command(ui, Button::new("Reset"), Key::R) {
                self.reset();
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.monospace(format!("frame {frame:<6}"));
                ui.add_space(4.0);
                let mut sought = frame;
                let timeline = ui.add_enabled_ui(is_alive && first < last, |ui| timeline(ui, &mut sought, first, last));
                if timeline.inner.changed() || (self.playing && timeline.inner.is_pointer_button_down_on()) {
                    self.pause_and(Order::Seek(sought));
                }
            });
        });
    }

    fn pause_and(&mut self, order: Order) {
        self.playing = false;
        self.order(order);
    }
}

fn timeline(ui: &mut Ui, frame: &mut u64, first: u64, last: u64) -> Response {
    ui.spacing_mut().slider_width = ui.available_width() - 6.0;
    let slider = Slider::new(frame, first..=last.max(first + 1)).clamping(SliderClamping::Edits);
    ui.add(slider.show_value(false).smart_aim(false)).accessible_name("Timeline")
}

/// It looks like a button even while it is off.
fn switch(ui: &mut Ui, is_on: &mut bool, name: &str) -> Response {
    let button = ui.add(Button::new(name).selected(*is_on));
    *is_on ^= button.clicked();
    button
}

fn choice<T>(ui: &mut Ui, title: &str, chosen: &mut String, backends: &[(&str, T)]) {
    ui.weak(title);
    for &(name, _) in backends {
        let radio = ui.radio(chosen == name, name).accessible_name(format!("{title}: {name}"));
        if radio.clicked() {
            name.clone_into(chosen);
        }
    }
}

/// A button that a key also presses, with Ctrl or Cmd, since the game may want any key alone.
fn command(ui: &mut Ui, button: Button, key: Key) -> bool {
    command_if(true, ui, button, key)
}

fn command_if(enabled: bool, ui: &mut Ui, button: Button, key: Key) -> bool {
    let shortcut = KeyboardShortcut::new(Modifiers::COMMAND, key);
    let clicked = ui.add_enabled(enabled, button).on_hover_text(ui.ctx().format_shortcut(&shortcut)).clicked();
    let pressed = ui.input_mut(|input| input.consume_shortcut(&shortcut));
    clicked || (enabled && pressed)
}
