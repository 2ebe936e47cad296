//! Reads a game's objects for the studio, and makes the studio's edits.

use super::protocol::{Edit, Reading, Section, SeenHitbox, SeenObject, Value};
use crate::data::{Field, Known, ObjectId};
use crate::{Game, Rules, World};

const BUILT_IN: [(&str, Field); 10] = [
    ("x", Field::X),
    ("y", Field::Y),
    ("vx", Field::VelocityX),
    ("vy", Field::VelocityY),
    ("width", Field::Width),
    ("height", Field::Height),
    ("heading", Field::Heading),
    ("altitude", Field::Altitude),
    ("rise", Field::Rise),
    ("light", Field::Light),
];

impl<R: Rules> Game<R> {
    pub(super) fn seen_objects(&self, watched: &[String]) -> Vec<SeenObject> {
        let seen = |id| {
            let (object, name, shape) = (&self[id], self.name(id), self.shape(id));
            SeenObject {
                origin: object.origin,
                kind: object.kind_id,
                owner: object.owner,
                in_play: self.is_in_play(id),
                rect: self.body(id).rect(),
                hitbox: object.touchable.then(|| SeenHitbox { rect: shape.rect(), round: shape.round }),
                motion: self.body(id).motion(),
                values: if watched.contains(&name) { self.values(id) } else { Vec::new() },
                name,
            }
        };
        self.reported().map(seen).collect()
    }

    fn values(&self, object: ObjectId) -> Vec<Value> {
        let value = |name: &str, section, reading| Value { name: name.to_owned(), section, reading };
        let mirrors = self[object].kind.entity.map_or(&[][..], |entity| entity.fields);
        let look = self.look_name(object).map(|look| value("look", Section::BuiltIn, Reading::Text(look.to_owned())));
        let mut values = Vec::from_iter(look);
        for (name, field) in self.fields(object) {
            let number = self.get(object, field);
            values.push(match field {
                Field::Width | Field::Height => value(name, Section::BuiltIn, Reading::Text(number.to_string())),
                Field::Variable(variable) if mirrors.iter().any(|&(_, mirror)| mirror == variable) => {
                    value(name, Section::Components, Reading::Number(number))
                }
                Field::Variable(_) => value(name, Section::Variables, Reading::Number(number)),
                _ => value(name, Section::BuiltIn, Reading::Number(number)),
            });
        }
        self.inspect_entity(object, &mut |name, field| {
            let shown = format!("{field:?}");
            match (values.iter_mut().find(|mirrored| mirrored.name == name), shown.parse()) {
                (Some(mirrored), Ok(flag)) => mirrored.reading = Reading::Flag(flag),
                (Some(_), Err(_)) => {}
                (None, _) => values.push(value(name, Section::Components, Reading::Text(shown))),
            }
        });
        values.sort_by_key(|value| value.section as u8);
        values
    }

    /// An edit of something that has left the game does nothing.
    pub(super) fn edit(&mut self, edit: &Edit) {
        match *edit {
            Edit::Set { ref object, ref field, value } => {
                let Some(object) = self.reported().find(|&id| self.name(id) == *object) else { return };
                let Some((_, field)) = self.fields(object).find(|(name, _)| name == field) else { return };
                self.set(object, field, value);
                self.revise(object);
                self.store_components(object);
                self.measure_texts();
            }
            Edit::Enter(stage) => {
                let Some(entered) = self.data.stages.get(stage.index()) else { return };
                let state = entered.state.unwrap_or(stage);
                if state != self.state {
                    self.replace_state(state);
                }
                if state != stage {
                    self.enter(stage);
                }
            }
        }
    }
}

impl World {
    /// The numbers that mean something for an object, under the names that a dump gives them.
    fn fields(&self, object: ObjectId) -> impl Iterator<Item = (&'static str, Field)> + use<> {
        let kind = self[object].kind;
        let has = move |&(_, field): &(_, Field)| match field {
            Field::Heading => kind.heading.is_some(),
            Field::Altitude | Field::Rise => kind.altitude.is_some(),
            Field::Light => kind.light != Known(0.0),
            _ => true,
        };
        let variables = kind.variables.iter().map(|&(variable, _)| (variable.name, variable.into()));
        BUILT_IN.into_iter().filter(has).chain(variables)
    }
}
