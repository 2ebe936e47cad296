//! `--dump`: the world as JSON, an object to a line. It is only ever written, which takes less than linking
//! a JSON library into every game.

use std::fmt::{self, Display, Write as _};
use std::io::{self, Write};

use super::playable::Playable;
use crate::ObjectReport;

/// `traced` adds the frame's sounds and draw list, in which `xgegen compare` looks for a difference.
pub fn write(game: &dyn Playable, traced: bool, out: &mut dyn Write) -> io::Result<()> {
    let world = game.world();
    let (state, scene) = (text(world.state().name), text_or_null(world.scene().map(|scene| scene.name)));
    write!(out, "{{\"frame\": {}, \"state\": {state}, \"scene\": {scene},\n \"objects\": {{", world.frame())?;
    for (place, object) in game.report().iter().enumerate() {
        write!(out, "{}\n  {}: {}", if place == 0 { "" } else { "," }, text(&object.name), fields(object))?;
    }
    write!(out, "}}")?;
    if traced {
        let sounds: Vec<_> = world.cues().iter().map(|cue| text(&format!("{cue:?}")).to_string()).collect();
        let drawn: Vec<_> = world.draw_list().map(|drawn| text(&format!("{drawn:?}")).to_string()).collect();
        write!(out, ",\n \"sounds\": [{}],\n \"drawn\": [{}]", sounds.join(", "), drawn.join(", "))?;
    }
    writeln!(out, "}}")
}

fn fields(object: &ObjectReport) -> String {
    let ObjectReport { name: _, in_play, look, numbers, variables, components } = object;
    let mut fields = vec![("in_play", in_play.to_string())];
    fields.extend(numbers.iter().map(|&(name, value)| (name, number(value))));
    fields.push(("look", text_or_null(*look)));
    fields.push(("variables", map(variables.iter().map(|&(name, value)| (name, number(value))))));
    if !components.is_empty() {
        fields.push(("components", map(components.iter().map(|(name, shown)| (name.as_str(), component(shown))))));
    }
    map(fields.into_iter())
}

/// A field's `Debug` form is JSON as it stands when it is a number or a flag.
fn component(shown: &str) -> String {
    let is_number = shown.parse::<f64>().is_ok_and(f64::is_finite);
    if is_number || shown.parse::<bool>().is_ok() { shown.to_owned() } else { text(shown).to_string() }
}

fn map<'a>(entries: impl Iterator<Item = (&'a str, String)>) -> String {
    let entries: Vec<_> = entries.map(|(name, value)| format!("{}: {value}", text(name))).collect();
    format!("{{{}}}", entries.join(", "))
}

fn number(value: f32) -> String {
    if value.is_finite() { format!("{value:?}") } else { text(&value.to_string()).to_string() }
}

fn text_or_null(value: Option<&str>) -> String {
    value.map_or("null".into(), |value| text(value).to_string())
}

fn text(value: &str) -> impl Display {
    fmt::from_fn(move |out| {
        out.write_char('"')?;
        value.chars().try_for_each(|letter| match letter {
            '"' | '\\' => write!(out, "\\{letter}"),
            ..' ' => write!(out, "\\u{:04x}", letter as u32),
            _ => out.write_char(letter),
        })?;
        out.write_char('"')
    })
}
