//! A resolved spec. Everything refers to everything else by its position in one of the spec's lists, and in a game
//! those positions are the `EntityId`, `MessageId` and `ComponentFieldId` numbers.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use indexmap::IndexMap;

use super::dependencies::Dependency;
use super::handler_files::HandlerFiles;
use super::yaml::Place;
use crate::diagnostics::{Diagnostic, Diagnostics};

pub type ComponentIndex = usize;
pub type EntityIndex = usize;
pub type FieldIndex = usize;
pub type MessageIndex = usize;

/// The maps are in declaration order, and `get_index_of` turns a name into an index.
#[derive(Clone, Debug)]
pub struct Spec {
    pub path: PathBuf,
    pub messages: IndexMap<String, Message>,
    pub components: IndexMap<String, Component>,
    pub entities: IndexMap<String, Entity>,
    /// The parameters and state of all components.
    pub fields: Vec<Field>,
    pub(super) attributes: Vec<Named>,
    /// What the author's program lends to every handler.
    pub(super) world: Option<Named>,
    pub(super) dependencies: IndexMap<String, Dependency>,
    /// All components, requirements first.
    pub(super) order: Vec<ComponentIndex>,
    /// What keeps the spec from becoming Rust.
    pub(super) unmapped: Vec<Diagnostic>,
    /// What the handler folder held when the spec was loaded, or why it could not be listed.
    pub(crate) handler_files: Result<HandlerFiles, String>,
}

impl Spec {
    /// A spec that declares nothing.
    pub fn empty(path: &Path) -> Self {
        Self {
            path: path.to_owned(),
            messages: IndexMap::new(),
            components: IndexMap::new(),
            entities: IndexMap::new(),
            fields: Vec::new(),
            attributes: Vec::new(),
            world: None,
            dependencies: IndexMap::new(),
            order: Vec::new(),
            unmapped: Vec::new(),
            handler_files: Ok(HandlerFiles::default()),
        }
    }

    /// The field written as `Health.max`. An inherited field also answers to the name of each heir.
    pub fn field(&self, name: &str) -> Option<FieldIndex> {
        let (component, field) = name.split_once('.')?;
        self.field_of(self.components.get_index_of(component)?, field)
    }

    /// A field's name as the XML writes it: `Health.max`.
    pub fn field_name(&self, field: FieldIndex) -> String {
        let field = &self.fields[field];
        format!("{}.{}", self.components[field.component].name, field.name)
    }

    /// The fields that the XML can read and set, which are the numbers and bools.
    pub fn scalar_fields(&self) -> impl Iterator<Item = FieldIndex> {
        (0..self.fields.len()).filter(|&field| self.fields[field].ty.scalar.is_some())
    }

    /// The parameters that have no value in the spec, and so are supplied when the entity is made.
    pub fn supplied_parameters(&self, entity: &Entity) -> impl Iterator<Item = FieldIndex> {
        let valueless = entity.values.iter().filter(|(_, value)| value.is_none());
        valueless.map(|(&field, _)| field).filter(|&field| self.fields[field].role == Role::Parameter)
    }

    /// The folder of hand-written files: `NAME/` beside `NAME.yaml`.
    pub fn handler_folder(&self) -> PathBuf {
        self.path.with_extension("")
    }

    /// The message that a game sends every frame.
    pub fn tick(&self) -> Option<MessageIndex> {
        self.messages.get_index_of("Tick")
    }

    /// Reports what is right in a spec that stands alone, but wrong in a game's.
    pub fn check_for_game(&self, diagnostics: &mut Diagnostics) {
        if let Some(argument) = self.tick().and_then(|tick| self.messages[tick].arguments.first()) {
            let error = argument.place.error("in a game, `Tick` takes no arguments");
            diagnostics.add(error.help("remove them: every frame is equally long"));
        }
        for attribute in self.attributes.iter().filter(|attribute| attribute.ty.lacks_default) {
            let error = attribute.place.error("in a game an attribute begins as its default, but this type has none");
            diagnostics.add(error.help("put the type in an `Option`, as in `Option<Entity>`"));
        }
        if let Some(world) = &self.world {
            let error = world.place.error("a game's spec cannot name a world");
            diagnostics.add(error.help("remove it: handlers get the game's own world"));
        }
    }

    pub(super) fn field_of(&self, component: ComponentIndex, name: &str) -> Option<FieldIndex> {
        self.lineage(component).find_map(|owner| self.components[owner].fields.get(name).copied())
    }

    /// A component, its parent, and so on up.
    pub(super) fn lineage(&self, component: ComponentIndex) -> impl Iterator<Item = ComponentIndex> {
        std::iter::successors(Some(component), |&heir| self.components[heir].parent.as_ref().map(|link| link.component))
    }
}

#[derive(Clone, Debug)]
pub struct Message {
    pub name: String,
    pub place: Place,
    pub arguments: Vec<Named>,
}

impl Message {
    /// Whether `<tell>` can give every argument.
    pub fn is_scalar(&self) -> bool {
        self.arguments.iter().all(|argument| argument.ty.scalar.is_some())
    }
}

/// An argument of a message, or an attribute of every entity.
#[derive(Clone, Debug)]
pub struct Named {
    pub name: String,
    pub place: Place,
    pub ty: Type,
}

#[derive(Clone, Debug)]
pub struct Component {
    pub name: String,
    pub place: Place,
    /// Those that it declares itself.
    pub fields: IndexMap<String, FieldIndex>,
    pub(super) parent: Option<Link>,
    pub(super) requires: Vec<Link>,
    pub(super) messages: Vec<(MessageIndex, Place)>,
    pub(super) defaults: Vec<Setting>,
}

impl Component {
    /// What must be built before it.
    pub(super) fn links(&self) -> impl Iterator<Item = &Link> {
        self.parent.iter().chain(&self.requires)
    }
}

/// A mention of a component, with the values given to it there.
#[derive(Clone, Debug)]
pub(super) struct Link {
    pub component: ComponentIndex,
    pub place: Place,
    pub settings: Vec<Setting>,
}

#[derive(Clone, Debug)]
pub(super) struct Setting {
    pub field: FieldIndex,
    pub place: Place,
    /// `None` is an explicit null.
    pub value: Option<Arc<Value>>,
}

#[derive(Clone, Debug)]
pub struct Field {
    pub component: ComponentIndex,
    pub name: String,
    pub place: Place,
    pub role: Role,
    pub ty: Type,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Parameter,
    State,
}

#[derive(Clone, Debug)]
pub struct Entity {
    pub name: String,
    pub place: Place,
    /// In the order in which they get messages. A parent is left out where its heir stands in for it.
    pub components: Vec<ComponentIndex>,
    /// The structs that it holds, in the order in which they are built: its components and their ancestors.
    pub parts: Vec<ComponentIndex>,
    /// Every field of those, with its first value if the spec gives one.
    pub values: IndexMap<FieldIndex, Option<Arc<Value>>>,
    /// The messages that it handles, each with the parts whose handlers run, in order.
    pub handlers: BTreeMap<MessageIndex, Vec<ComponentIndex>>,
}

#[derive(Clone, Debug)]
pub struct Type {
    pub rust: String,
    /// Set for a number or bool, and for a reference to one: the XML can give these as `f32`.
    pub scalar: Option<Scalar>,
    pub(super) passing: Passing,
    /// It is sure not to be `Default`.
    pub(super) lacks_default: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scalar {
    Bool,
    F32,
    F64,
    Integer { least: i128, most: i128 },
}

/// How an argument gets to each of several handlers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Passing {
    Copy,
    Clone,
    /// It is a reference, so the message cannot wait in a queue.
    Borrow,
    /// It has a reference inside, and is cloned.
    CloneBorrowed,
}

#[derive(Debug)]
pub struct Value {
    /// As the spec writes it.
    pub text: String,
    pub rust: String,
}
