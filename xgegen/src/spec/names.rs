//! The Rust names of what a spec declares, and the check that no two of them are the same.

use std::collections::HashMap;

use proc_macro2::Ident;

use super::model::{FieldIndex, Named, Spec};
use super::reader::Reader;
use super::yaml::Place;
use crate::identifier::{Case, PLACEHOLDERS, identifier, is_device};

/// Names that generated code or a handler needs for something else. Such a component gets `Component` added.
const TAKEN_TYPES: &str = "AsMut AsRef Attributes Box Call Clone Component Components Context Copy Debug Default Drop \
    Entities Entity Eq Err Fn FnMut FnOnce From Handle Hash Into IntoIterator Iterator Kind Mail Message \
    NewEntity None ObjectId Ok Option Ord PartialEq PartialOrd Place Recipient Result Rows Self_ Send Shared Sized Some \
    Store String Sync Tables Vec World";

/// Variables of the generated functions that take a message's arguments. Such an argument gets `_` added.
const TAKEN_VARIABLES: [&str; 5] = ["call", "cx", "entity", "tables", "world"];

pub fn snake(name: &str) -> Ident {
    identifier(name, Case::Snake)
}

pub fn camel(name: &str) -> Ident {
    identifier(name, Case::Camel)
}

/// `prefixed("on", "Damage")` is `on_damage`.
pub fn prefixed(prefix: &str, name: &str) -> Ident {
    snake(&format!("{prefix} {}", lettered(name)))
}

/// A name with no letter would vanish when words are added to it, and leave only those.
fn lettered(name: &str) -> String {
    if snake(&format!("a {name}")) == "a" { snake(name).to_string() } else { name.to_owned() }
}

pub fn argument(name: &str) -> Ident {
    let plain = snake(name);
    if TAKEN_VARIABLES.iter().chain(&PLACEHOLDERS).any(|taken| plain == taken) {
        quote::format_ident!("{plain}_")
    } else {
        plain
    }
}

/// The field of an entity's struct that supplies a parameter: `health_max`.
pub fn supplied(spec: &Spec, field: FieldIndex) -> Ident {
    snake(&spec.field_name(field))
}

pub struct ComponentNames {
    pub ty: Ident,
    pub handlers: Ident,
    pub requires: Ident,
    /// Its column in a table, its field in what others require, and the stem of its handlers' file.
    pub field: Ident,
}

impl ComponentNames {
    pub fn new(name: &str) -> Self {
        let plain = camel(name).to_string();
        let taken = TAKEN_TYPES.split(' ').any(|taken| plain == taken) || is_device(&snake(name).to_string());
        let name = if taken { format!("{name} component") } else { lettered(name) };
        let [ty, handlers, requires] = ["", "handlers", "requires"].map(|suffix| camel(&format!("{name} {suffix}")));
        Self { ty, handlers, requires, field: snake(&name) }
    }
}

pub struct EntityNames {
    pub ty: Ident,
    pub table: Ident,
    pub kind: Ident,
    pub field: Ident,
}

impl EntityNames {
    pub fn new(name: &str) -> Self {
        let name = &lettered(name);
        let is_taken = camel(name) == "New";
        let ty = camel(&format!("{name} {}", if is_taken { "kind entity" } else { "entity" }));
        Self { ty, table: camel(&format!("{name} table")), kind: camel(name), field: snake(name) }
    }
}

pub fn check(spec: &Spec, reader: &mut Reader) {
    let mut types = Scope::default();
    let mut columns = Scope::default();
    for component in spec.components.values() {
        let ComponentNames { ty, handlers, requires, field } = ComponentNames::new(&component.name);
        let author = (component.name.as_str(), &component.place);
        let _ = types.claim(&[ty, handlers, requires], author, reader) && columns.claim(&[field], author, reader);
        let mut fields = Scope::default();
        for field in component.fields.values().map(|&field| &spec.fields[field]) {
            fields.claim(&[snake(&field.name)], (&field.name, &field.place), reader);
        }
    }

    let mut messages = Scope::default();
    for message in spec.messages.values() {
        messages.claim(&[camel(&message.name), prefixed("on", &message.name)], (&message.name, &message.place), reader);
        Scope::of(&message.arguments, argument, reader);
    }

    let attributes = Scope::of(&spec.attributes, snake, reader);
    let supplied: Vec<_> = (0..spec.fields.len()).map(|field| supplied(spec, field)).collect();
    let mut tables = Scope::default();
    for entity in spec.entities.values() {
        let EntityNames { ty, table, kind, field } = EntityNames::new(&entity.name);
        let author = (entity.name.as_str(), &entity.place);
        let _ = tables.claim(&[kind, field], author, reader) && types.claim(&[ty, table], author, reader);
        if reader.failed() {
            continue;
        }
        let mut fields = attributes.clone();
        for index in spec.supplied_parameters(entity) {
            let field = &spec.fields[index];
            fields.claim(&supplied[index..=index], (&field.name, &field.place), reader);
        }
    }
}

#[derive(Clone, Default)]
struct Scope<'a>(HashMap<Ident, (&'a str, &'a Place)>);

impl<'a> Scope<'a> {
    fn of(names: &'a [Named], rust_name: fn(&str) -> Ident, reader: &mut Reader) -> Self {
        let mut scope = Self::default();
        for named in names {
            scope.claim(&[rust_name(&named.name)], (&named.name, &named.place), reader);
        }
        scope
    }

    /// Takes identifiers for one of the author's names, and says whether all of them were free.
    fn claim(&mut self, idents: &[Ident], (name, place): (&'a str, &'a Place), reader: &mut Reader) -> bool {
        for ident in idents {
            let (other, first) = *self.0.entry(ident.clone()).or_insert((name, place));
            if !std::ptr::eq(first, place) {
                let error = place.error(format!("`{name}` and `{other}` both become `{ident}` in Rust"));
                reader.add(error.related(first.span, "the other name").help("rename one of them"));
                return false;
            }
        }
        true
    }
}
