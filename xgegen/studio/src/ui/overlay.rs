//! What is drawn over the game's picture. It is drawn in screen pixels, so it stays fine at any zoom.

use eframe::egui::emath::{Rot2, TSTransform};
use eframe::egui::{Color32, FontId, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, pos2, vec2};
use xgegen_runtime::play::inspector::{SeenObject, Sight};
use xgegen_runtime::{self as game, Word};

use super::style;
use crate::settings::Settings;

/// A velocity's arrow reaches to where the object would be after this many frames.
const FRAMES_AHEAD: f32 = 10.0;
/// Goes under a line, so that it shows against any colour.
const SHADE: Color32 = Color32::from_black_alpha(150);

pub fn paint(
    painter: &Painter,
    to_screen: TSTransform,
    sight: &Sight,
    shown: &Settings,
    selected: Option<&SeenObject>,
) {
    let point = |at: game::Vec2| to_screen * pos2(at.x, at.y);
    let rect = |rect: game::Rect| Rect::from_min_max(point(rect.min), point(rect.max));
    let in_play = || sight.objects.iter().filter(|object| object.in_play);

    for hitbox in in_play().filter_map(|object| object.hitbox).filter(|_| shown.hitboxes) {
        let (place, stroke) = (rect(hitbox.rect), Stroke::new(1.0, style::GREEN));
        if hitbox.round {
            painter.circle_stroke(place.center(), place.width() / 2.0, stroke);
        } else {
            painter.rect_stroke(place, 0, stroke, StrokeKind::Middle);
        }
    }
    for object in in_play().filter(|_| shown.velocities) {
        let reach = vec2(object.motion.x, object.motion.y) * FRAMES_AHEAD * to_screen.scaling;
        arrow(painter, rect(object.rect).center(), reach, style::YELLOW);
    }
    for touch in sight.touches.iter().filter(|_| shown.touches) {
        arrow(painter, point(touch.point), vec2(touch.normal.x, touch.normal.y) * 20.0, style::RED);
        painter.circle(point(touch.point), 3.5, style::RED, (1.0, SHADE));
    }
    if let Some(object) = selected.filter(|object| object.in_play) {
        outline(painter, rect(object.rect).expand(3.0), &object.name);
    }
}

/// Shows what the next step will get, and that keys are arriving at all.
pub fn held_keys(painter: &Painter, sight: &Sight) {
    let mut corner = painter.clip_rect().left_bottom() + vec2(14.0, -32.0);
    for key in &sight.held {
        corner.x += tag(painter, key.word(), style::CONTROL, |_| corner).width() + 4.0;
    }
}

pub fn to_game(at: Pos2) -> game::Vec2 {
    game::vec2(at.x, at.y)
}

fn arrow(painter: &Painter, from: Pos2, reach: Vec2, color: Color32) {
    if reach.length() < 1.0 {
        return;
    }
    let (tip, back) = (from + reach, -reach.normalized() * reach.length().min(6.0));
    let [left, right] = [-0.5, 0.5].map(|angle| tip + Rot2::from_angle(angle) * back);
    for stroke in [Stroke::new(3.5, SHADE), Stroke::new(1.5, color)] {
        painter.line_segment([from, tip], stroke);
        painter.line(vec![left, tip, right], stroke);
    }
}

fn outline(painter: &Painter, around: Rect, name: &str) {
    for stroke in [Stroke::new(4.0, SHADE), Stroke::new(2.0, style::BLUE)] {
        painter.rect_stroke(around, 2, stroke, StrokeKind::Middle);
    }
    let room = painter.clip_rect();
    if room.intersects(around) {
        tag(painter, name, style::CHOSEN, |size| {
            (around.min - vec2(1.0, size.y + 3.0)).min(room.max - size).max(room.min)
        });
    }
}

/// A word on a small plate. `corner` places the plate, given its size.
fn tag(painter: &Painter, word: &str, fill: Color32, corner: impl Fn(Vec2) -> Pos2) -> Rect {
    let (word, padding) =
        (painter.layout_no_wrap(word.into(), FontId::proportional(12.0), style::TEXT), vec2(5.0, 2.0));
    let size = word.size() + 2.0 * padding;
    let plate = Rect::from_min_size(corner(size), size);
    painter.rect_filled(plate, 3, fill);
    painter.galley(plate.min + padding, word, style::TEXT);
    plate
}
