//! The game's picture: where it lies, and the keys and the pointer that reach the game through it.

use std::mem;

use eframe::egui::{
    Color32, ColorImage, Event, EventFilter, Id, Pos2, Rect, Response, Role, Sense, StrokeKind, TextureFilter,
    TextureHandle, TextureOptions, Ui, Vec2, WidgetInfo, emath::GuiRounding, emath::TSTransform, pos2, vec2,
};
use xgegen_runtime::data::Stage;
use xgegen_runtime::play::inspector::{Order, SeenObject, Sight};
use xgegen_runtime::play::{WindowEvent, fit};
use xgegen_runtime::{self as game, Key};

use super::{Item, keys, overlay, style};
use crate::Studio;

pub const ZOOMS: [f32; 11] = [0.25, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0, 16.0];
const MARGIN: f32 = 10.0;
/// A click this near to the last, in points, asks for what lies beneath.
const SAME_SPOT: f32 = 4.0;

#[derive(Default)]
pub struct Picture {
    pub is_out_of_date: bool,
    /// Points for each game pixel, as last drawn.
    pub scale: f32,
    /// From the middle of the picture to the point that is in the middle of the panel, in game pixels.
    pan: Vec2,
    texture: Option<(TextureHandle, TextureOptions)>,
    last_click: Option<Pos2>,
    had_keys: bool,
    had_pointer: bool,
}

impl Studio {
    pub(super) fn picture(&mut self, ui: &mut Ui) {
        let Some(play) = &mut self.play else { return };
        let Some(sight) = &play.sight else { return };
        let (picture, window) = (&mut self.panels.picture, play.game.data.window);
        let (size, panel) = ([window.width as usize, window.height as usize], ui.max_rect());
        if size.iter().any(|&side| side > ui.input(|input| input.max_texture_side)) {
            ui.centered_and_justified(|ui| ui.weak("This picture is larger than the graphics card can show."));
            return;
        }

        let response = ui.interact(panel, Id::unique("picture"), Sense::click_and_drag());
        let state = &play.game.data.stages[sight.state.index()];
        let is_ours = !(self.playing && binds_mouse(state));
        let extent = vec2(window.width as f32, window.height as f32);
        let to_screen = picture.place(ui, &response, extent, &mut self.settings.zoom, is_ours);
        let place = (to_screen * Rect::from_min_size(Pos2::ZERO, extent)).round_to_pixels(ui.pixels_per_point());
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Game picture"));

        let (painter, whole) = (ui.painter_at(panel), Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)));
        painter.rect_stroke(place, 0, (1.0, style::CONTROL), StrokeKind::Outside);
        painter.image(picture.texture(ui, size, &play.pixels).id(), place, whole, Color32::WHITE);
        let selected = self.panels.selected.as_ref().and_then(|item| item.object(sight));
        overlay::paint(&painter.with_clip_rect(place.expand(4.0)), to_screen, sight, &self.settings, selected);

        let in_game = |at: Pos2| to_screen.inverse() * at;
        if let Some(at) = response.interact_pointer_pos().filter(|_| is_ours && response.clicked()) {
            let is_repeat =
                self.panels.picture.last_click.replace(at).is_some_and(|last| last.distance(at) < SAME_SPOT);
            let picked = pick(sight, in_game(at), selected.filter(|_| is_repeat));
            self.panels.selected = picked.map(|object| Item::Object(object.name.clone()));
            self.panels.tree.reveal_selected();
        }
        overlay::held_keys(&painter, sight);
        for event in self.panels.picture.input(ui, &response, in_game) {
            play.order(Order::Input(event));
        }
    }
}

impl Picture {
    /// Zooms and pans as the pointer asks, and gives the way from game pixels to the screen.
    fn place(&mut self, ui: &Ui, panel: &Response, size: Vec2, zoom: &mut Option<f32>, may_drag: bool) -> TSTransform {
        let room = (panel.rect.size() - Vec2::splat(2.0 * MARGIN)).max(Vec2::splat(1.0));
        let fitting = fit(game::vec2(size.x, size.y), game::vec2(room.x, room.y)).size().x.max(1.0) / size.x;
        let limited = |zoom: f32| zoom.clamp(ZOOMS[0], ZOOMS[ZOOMS.len() - 1]);
        self.scale = zoom.filter(|zoom| zoom.is_finite()).map_or(fitting, limited);
        if let Some(pointer) = panel.hover_pos() {
            let (pinch, scroll) = ui.input(|input| (input.zoom_delta(), input.smooth_scroll_delta()));
            if pinch != 1.0 {
                let zoomed = limited(self.scale * pinch);
                // The point under the pointer stays there.
                self.pan += (pointer - panel.rect.center()) * (1.0 / self.scale - 1.0 / zoomed);
                (self.scale, *zoom) = (zoomed, Some(zoomed));
            }
            self.pan -= (scroll + if may_drag { panel.drag_delta() } else { Vec2::ZERO }) / self.scale;
        }
        let slack = ((size - room / self.scale) / 2.0).max(Vec2::ZERO);
        self.pan = self.pan.clamp(-slack, slack);
        let corner = panel.rect.center() - (size / 2.0 + self.pan) * self.scale;
        TSTransform::new(corner.round_to_pixels(ui.pixels_per_point()).to_vec2(), self.scale)
    }

    fn texture(&mut self, ui: &Ui, size: [usize; 2], pixels: &[u8]) -> &TextureHandle {
        // Unblended pixels are crisp, but when they are small they come out visibly uneven.
        let on_screen = self.scale * ui.pixels_per_point();
        let is_crisp = on_screen >= 2.0 || on_screen == 1.0;
        let magnification = if is_crisp { TextureFilter::Nearest } else { TextureFilter::Linear };
        let options = TextureOptions { magnification, ..TextureOptions::LINEAR };
        let image = || {
            let mut image = ColorImage::filled(size, Color32::BLACK);
            image.as_raw_mut().copy_from_slice(pixels);
            image
        };
        let has_changed = mem::take(&mut self.is_out_of_date);
        if let Some((texture, before)) = &mut self.texture
            && (mem::replace(before, options) != options || has_changed)
        {
            texture.set(image(), options);
        }
        &self.texture.get_or_insert_with(|| (ui.ctx().load_texture("game", image(), options), options)).0
    }

    /// The game has the keyboard whenever no other control does.
    fn input(&mut self, ui: &Ui, panel: &Response, in_game: impl Fn(Pos2) -> Pos2) -> Vec<WindowEvent> {
        if ui.memory(|memory| memory.focused().is_none()) || panel.is_pointer_button_down_on() {
            panel.request_focus();
        }
        let every_key = EventFilter { tab: true, horizontal_arrows: true, vertical_arrows: true, escape: true };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(panel.id, every_key));

        let (has_keys, has_pointer) = (panel.has_focus(), panel.contains_pointer() || panel.dragged());
        let (had_keys, had_pointer) =
            (mem::replace(&mut self.had_keys, has_keys), mem::replace(&mut self.had_pointer, has_pointer));
        let mut events = Vec::new();
        events.extend((had_keys && !has_keys).then_some(WindowEvent::FocusLost));
        events.extend((had_pointer && !has_pointer).then_some(WindowEvent::PointerLeft));
        let change = |pressed| if pressed { WindowEvent::Down } else { WindowEvent::Up };
        let moved = |at| WindowEvent::PointerMoved(overlay::to_game(in_game(at)));
        for event in ui.input(|input| input.events.clone()) {
            match event {
                // The Enter that ends the typing of a value is not for the game.
                Event::Key { key, physical_key, pressed, repeat: false, .. } if had_keys && has_keys => {
                    events.extend(keys::key(key).or_else(|| keys::key(physical_key?)).map(change(pressed)));
                }
                Event::PointerMoved(at) if has_pointer => events.push(moved(at)),
                Event::PointerButton { pos, button, pressed, .. } if has_pointer || !pressed => {
                    events.extend(pressed.then(|| moved(pos)));
                    events.extend(keys::button(button).map(change(pressed)));
                }
                _ => {}
            }
        }
        events
    }
}

fn binds_mouse(state: &Stage) -> bool {
    state.bindings.iter().any(|binding| binding.keys.contains(&Key::MouseLeft))
}

/// The smallest object at a point, or the next larger after the one that is selected already.
fn pick<'a>(sight: &'a Sight, at: Pos2, selected: Option<&SeenObject>) -> Option<&'a SeenObject> {
    let holds = |rect: game::Rect| rect.holds(overlay::to_game(at));
    let is_there = |object: &&SeenObject| holds(object.rect) || object.hitbox.is_some_and(|hitbox| holds(hitbox.rect));
    let mut there: Vec<_> = sight.objects.iter().rev().filter(|object| object.in_play).filter(is_there).collect();
    let area = |object: &SeenObject| object.rect.size().x * object.rect.size().y;
    there.sort_by(|one, other| area(one).total_cmp(&area(other)));
    let current = there.iter().position(|object| selected.is_some_and(|selected| selected.name == object.name));
    there.get(current.map_or(0, |current| (current + 1) % there.len())).copied()
}
