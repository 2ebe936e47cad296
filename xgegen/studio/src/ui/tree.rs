//! The tree of the game's live data. Only the rows in view are laid out, so a large game costs little more.

use std::collections::HashMap;
use std::mem;

use eframe::egui::{
    Align, Button, Checkbox, Color32, DragValue, Id, Key, Label, Layout, Margin, Modifiers, Rect, Response, RichText,
    Role, ScrollArea, Sense, Shape, Stroke, TextEdit, TextStyle, Ui, UiBuilder, WidgetInfo, vec2,
};
use xgegen_runtime::data::StageId;
use xgegen_runtime::play::inspector::{Edit, Order, Reading, Sight};

use super::outline::{Content, Item, Outline, Row};
use super::{scroll_to_row, style};
use crate::Studio;

const ROW_HEIGHT: f32 = 22.0;
const INDENT: f32 = 14.0;
const VALUE_WIDTH: f32 = 92.0;

#[derive(Default)]
pub struct Tree {
    search: String,
    /// The rows that the user has opened or closed, without a search and during this one.
    opened: HashMap<Item, bool>,
    opened_in_search: HashMap<Item, bool>,
    must_reveal: bool,
    /// The object that was opened only because it was clicked in the picture.
    revealed: Option<Item>,
}

impl Tree {
    pub fn reveal_selected(&mut self) {
        self.must_reveal = true;
        self.search.clear();
        self.revealed.take().map(|earlier| self.opened.remove(&earlier));
    }

    fn search_field(&mut self, ui: &mut Ui) {
        let field = TextEdit::singleline(&mut self.search).hint_text("Search objects, variables and components");
        let field =
            ui.add(field.desired_width(f32::INFINITY).margin(Margin::symmetric(8, 5))).accessible_name("Search");
        if field.changed() {
            self.opened_in_search.clear();
        }
        if ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::F)) {
            field.request_focus();
        }
    }
}

impl Studio {
    pub(super) fn tree(&mut self, ui: &mut Ui) {
        let (tree, selected) = (&mut self.panels.tree, &mut self.panels.selected);
        let Some(play) = &mut self.play else { return };
        let Some(sight) = &play.sight else { return };
        tree.search_field(ui);

        let search = tree.search.trim().to_lowercase();
        let opened = if search.is_empty() { &mut tree.opened } else { &mut tree.opened_in_search };
        let must_reveal = mem::take(&mut tree.must_reveal);
        let to_reveal = selected.as_ref().filter(|_| must_reveal);
        if let Some(item) = to_reveal.filter(|item| opened.get(item) != Some(&true)) {
            tree.revealed = Some(item.clone());
        }
        let reveal = to_reveal.and_then(|item| item.object(sight));
        let rows = Outline { game: &play.game, sight, search: &search, opened, reveal, rows: Vec::new() }.arrange();
        if rows.is_empty() {
            ui.weak("Nothing has that in its name.");
        }

        let wanted_row = rows.iter().position(|row| Some(&row.item) == to_reveal);
        // Its values come a moment later, and until then there may be too few rows to scroll that far.
        tree.must_reveal = reveal.is_some_and(|object| object.values.is_empty()) && !play.has_ended();
        let area = ScrollArea::vertical().id_salt(&search).auto_shrink(false);
        let (mut edits, mut toggled) = (Vec::new(), None);
        ui.spacing_mut().item_spacing.y = 0.0;
        area.show_rows(ui, ROW_HEIGHT, rows.len(), |ui, shown| {
            wanted_row.inspect(|&row| scroll_to_row(ui, row, shown.start, ROW_HEIGHT));
            for row in &rows[shown] {
                if show_row(ui, row, sight, selected.as_ref() == Some(&row.item), &mut edits).clicked() {
                    *selected = Some(row.item.clone());
                    toggled = row.is_open.map(|is_open| (row.item.clone(), !is_open));
                }
            }
        });

        let open_objects = rows.iter().filter(|row| row.is_open == Some(true)).filter_map(|row| match &row.item {
            Item::Object(name) => Some(name.clone()),
            _ => None,
        });
        let watched = open_objects.collect();
        opened.extend(toggled);
        play.watch(watched);
        edits.into_iter().for_each(|edit| play.order(Order::Edit(edit)));
    }
}

fn show_row(ui: &mut Ui, row: &Row, sight: &Sight, is_selected: bool, edits: &mut Vec<Edit>) -> Response {
    // Rows come and go as the game runs, so a value that is being typed is known by its name and not by its place.
    let (id, (_, rect)) = (Id::unique(&row.item), ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT)));
    let is_selectable = !matches!(row.content, Content::Heading | Content::Value(..));
    let response = ui.interact(rect, id.with("row"), if is_selectable { Sense::click() } else { Sense::hover() });
    if is_selectable {
        response.widget_info(|| WidgetInfo::selected(Role::TreeItem, true, is_selected, row.label));
    }
    if is_selected || response.contains_pointer() || response.has_focus() {
        ui.painter().rect_filled(rect, 4, if is_selected { style::CHOSEN } else { style::CONTROL.gamma_multiply(0.6) });
    }
    let indent = 4.0 + row.depth as f32 * INDENT;
    if let Some(is_open) = row.is_open {
        let corners = [vec2(-2.0, -4.0), vec2(3.0, 0.0), vec2(-2.0, 4.0)];
        let middle = rect.left_center() + vec2(indent + 5.0, 0.0);
        let corners = corners.map(|corner| middle + if is_open { -corner.rot90() } else { corner });
        ui.painter().add(Shape::convex_polygon(corners.into(), style::FAINT, Stroke::NONE));
    }

    let inside = Rect::from_min_max(rect.min + vec2(indent + INDENT + 2.0, 1.0), rect.max - vec2(6.0, 1.0));
    let ui =
        &mut ui.new_child(UiBuilder::new().scope_id(id).max_rect(inside).layout(Layout::right_to_left(Align::Center)));
    (ui.spacing_mut().interact_size.y, ui.spacing_mut().button_padding) = (inside.height(), vec2(6.0, 0.0));
    let label = show_content(ui, row, sight, response.contains_pointer() || is_selected, edits);
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(Label::new(label).truncate()));
    response
}

/// Shows what goes at the right of a row, and gives the text for its left.
fn show_content(ui: &mut Ui, row: &Row, sight: &Sight, is_in_hand: bool, edits: &mut Vec<Edit>) -> RichText {
    let label = RichText::new(row.label);
    let lit_if = |is_lit| if is_lit { style::TEXT } else { style::FAINT };
    match row.content {
        Content::Stage(None) => label.color(Color32::WHITE),
        Content::Stage(Some(stage)) => {
            let is_current = stage == sight.state || Some(stage) == sight.scene;
            edits.extend(show_stage(ui, row, stage, sight, is_current, is_in_hand));
            label.color(if is_current { Color32::WHITE } else { style::FAINT })
        }
        Content::Group { members, in_play } => {
            note(ui, &members.to_string(), style::FAINT);
            label.color(lit_if(in_play))
        }
        Content::Object(object) => {
            if object.in_play && row.is_open == Some(false) {
                note(ui, &format!("{:.0}, {:.0}", object.rect.min.x, object.rect.min.y), style::FAINT);
            }
            label.color(lit_if(object.in_play))
        }
        Content::Fixed(value) => {
            fixed(ui, &value.to_string()).on_hover_text("Fixed when the game loads: change it in the file");
            label
        }
        Content::Heading => label.small().color(style::BLUE),
        Content::Value(object, value) => {
            let set = show_reading(ui, &value.reading, format!("{}.{}", object.name, value.name));
            edits.extend(set.map(|to| Edit::Set { object: object.name.clone(), field: value.name.clone(), value: to }));
            label
        }
    }
}

fn show_stage(
    ui: &mut Ui,
    row: &Row,
    stage: StageId,
    sight: &Sight,
    is_current: bool,
    is_in_hand: bool,
) -> Option<Edit> {
    let kind = if row.depth == 0 { "state" } else { "scene" };
    if is_current {
        note(ui, &format!("current {kind}"), style::GREEN);
        return None;
    }
    note(ui, if sight.covered.contains(&stage) { "covered state" } else { kind }, style::FAINT);
    let enter = is_in_hand.then(|| ui.add(Button::new(RichText::new("Enter").small())))?;
    enter.accessible_name(format!("Enter {}", row.label)).clicked().then_some(Edit::Enter(stage))
}

/// Gives the value that it was set to.
fn show_reading(ui: &mut Ui, reading: &Reading, name: String) -> Option<f32> {
    match *reading {
        Reading::Number(mut number) => {
            let speed = if number.fract() == 0.0 { 0.25 } else { 0.05 };
            ui.style_mut().drag_value_text_style = TextStyle::Monospace;
            let field = DragValue::new(&mut number).speed(speed).update_while_editing(false);
            let field = field.custom_formatter(|number, _| ((number * 1000.0).round() / 1000.0 + 0.0).to_string());
            ui.add_sized([VALUE_WIDTH, ui.available_height()], field).accessible_name(name).changed().then_some(number)
        }
        Reading::Flag(mut flag) => {
            let place = vec2(VALUE_WIDTH, ui.available_height());
            let checkbox = ui.add_sized(place, Checkbox::without_text(&mut flag));
            checkbox.accessible_name(name).changed().then_some(flag.into())
        }
        Reading::Text(ref text) => {
            fixed(ui, text);
            None
        }
    }
}

/// A value that cannot be set, in line with those that can unless it is too long.
fn fixed(ui: &mut Ui, text: &str) -> Response {
    let width = (text.len() as f32 * 7.5).clamp(VALUE_WIDTH, VALUE_WIDTH.max(ui.available_width() * 0.6));
    ui.add_sized([width, ui.available_height()], Label::new(RichText::new(text).monospace().weak()).truncate())
}

fn note(ui: &mut Ui, text: &str, color: Color32) {
    ui.label(RichText::new(text).small().color(color));
}
