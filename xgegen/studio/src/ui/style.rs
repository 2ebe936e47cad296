//! Colours and sizes. The studio is dark and plain, so that the game is the brightest thing in it.

use eframe::egui::style::{HandleShape, ScrollStyle};
use eframe::egui::{Color32, Context, FontId, Stroke, TextStyle, Theme, vec2};

pub const BACKDROP: Color32 = Color32::from_rgb(0x12, 0x13, 0x17);
pub const PANEL: Color32 = Color32::from_rgb(0x1f, 0x21, 0x27);
pub const CONTROL: Color32 = Color32::from_rgb(0x31, 0x34, 0x3d);
pub const CHOSEN: Color32 = Color32::from_rgb(0x2b, 0x4a, 0x75);
pub const TEXT: Color32 = Color32::from_rgb(0xde, 0xe1, 0xe8);
pub const FAINT: Color32 = Color32::from_rgb(0x92, 0x98, 0xa6);
pub const BLUE: Color32 = Color32::from_rgb(0x7d, 0xb8, 0xff);
pub const GREEN: Color32 = Color32::from_rgb(0x6e, 0xe7, 0x9a);
pub const YELLOW: Color32 = Color32::from_rgb(0xff, 0xd1, 0x66);
pub const RED: Color32 = Color32::from_rgb(0xff, 0x7a, 0x85);

pub fn set_style(context: &Context) {
    context.set_theme(Theme::Dark);
    context.global_style_mut(|style| {
        style.text_styles.extend([
            (TextStyle::Small, FontId::proportional(11.5)),
            (TextStyle::Body, FontId::proportional(14.0)),
            (TextStyle::Button, FontId::proportional(14.0)),
            (TextStyle::Heading, FontId::proportional(24.0)),
            (TextStyle::Monospace, FontId::monospace(12.0)),
        ]);
        style.interaction.selectable_labels = false;
        style.spacing.item_spacing = vec2(6.0, 6.0);
        style.spacing.button_padding = vec2(9.0, 3.0);
        style.spacing.interact_size.y = 24.0;
        style.spacing.scroll = ScrollStyle::thin();

        let visuals = &mut style.visuals;
        (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) = (PANEL, PANEL, BACKDROP);
        (visuals.selection.bg_fill, visuals.selection.stroke.color) = (CHOSEN, Color32::WHITE);
        (visuals.weak_text_color, visuals.hyperlink_color) = (Some(FAINT), BLUE);
        (visuals.slider_trailing_fill, visuals.handle_shape) = (true, HandleShape::Rect { aspect_ratio: 0.45 });
        let widgets = &mut visuals.widgets;
        (widgets.noninteractive.fg_stroke.color, widgets.inactive.fg_stroke.color) = (TEXT, TEXT);
        widgets.noninteractive.bg_stroke = Stroke::new(1.0, CONTROL);
        (widgets.inactive.bg_fill, widgets.inactive.weak_bg_fill) = (CONTROL, CONTROL);
        for widget in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active, &mut widgets.open] {
            widget.corner_radius = 4.into();
        }
    });
}
