//! Gives ids to the things that have plain names, and keeps the author's names for the generated code.

use std::collections::HashSet;
use std::rc::Rc;

use indexmap::IndexMap;
use xgegen_runtime::data::{LookId, PathId, SoundId, StageId, WayId};
use xgegen_runtime::{Literal, Plain};

use super::Lowering;
use crate::diagnostics::Diagnostic;
use crate::model::{Name, Namespace};
use crate::xml::{Element, Text};

#[derive(Default)]
pub struct Names {
    list: Vec<Name>,
    named: HashSet<Literal>,
}

impl Names {
    /// The first name given to a value is the one that it keeps.
    pub fn give(&mut self, space: Namespace, path: &str, value: &impl Plain) {
        let value = value.literal();
        if self.named.insert(value.clone()) {
            self.list.push(Name { space, path: path.to_owned(), value });
        }
    }

    pub fn into_list(self) -> Vec<Name> {
        self.list
    }
}

impl<'a> Lowering<'a> {
    pub(super) fn declare_names(&mut self) {
        let layout = self.layout;
        self.sounds = self.by_name(layout.root.list("sounds"));
        self.styles = self.by_name(layout.root.list("styles"));
        self.paths.written = self.by_name(layout.root.list("paths"));
        for (name, id) in self.sounds.keys().zip(0..) {
            self.names.give(Namespace::Sounds, name, &SoundId(id));
        }
        for (name, id) in self.paths.written.keys().zip(0..) {
            self.names.give(Namespace::Paths, name, &PathId(id));
        }
        for (stage, id) in layout.stages.iter().zip(0..) {
            let space = if stage.state.is_some() { Namespace::Scenes } else { Namespace::States };
            self.names.give(space, &stage.full_name, &StageId(id));
            for way in stage.ways.iter().map(|way| way.required("name")) {
                let id = WayId(self.ways.insert_full(way).0 as u32);
                self.names.give(Namespace::Ways, way, &id);
            }
        }
        self.declare_components();
    }

    /// Indexes elements whose names must differ.
    pub(super) fn by_name(
        &mut self,
        elements: impl IntoIterator<Item = &'a Rc<Element>>,
    ) -> IndexMap<&'a str, &'a Element> {
        let mut named = IndexMap::<&str, &Element>::new();
        for (name, element) in elements.into_iter().filter_map(|element| Some((element.attribute("name")?, element))) {
            if let Some(first) = named.get(name.as_str()) {
                let error = Diagnostic::error(name.span, format!("two {}s are named `{name}`", element.tag));
                self.diagnostics.add(error.related(first.required("name").span, "the first"));
            } else {
                named.insert(name, element);
            }
        }
        named
    }

    pub(super) fn sound(&mut self, name: &Text) -> Option<SoundId> {
        self.index_in("sound", name, |lowering| &lowering.sounds).map(SoundId)
    }

    pub(super) fn path(&mut self, name: &Text) -> Option<PathId> {
        self.index_in("path", name, |lowering| &lowering.paths.written).map(PathId)
    }

    pub(super) fn style(&mut self, name: &Text) -> Option<&'a Element> {
        self.index_in("style", name, |lowering| &lowering.styles).map(|index| self.styles[index as usize])
    }

    pub(super) fn state(&mut self, name: &Text) -> Option<StageId> {
        self.reported(self.layout.lookup_state(name, name.span)).map(|state| StageId(state as u32))
    }

    pub(super) fn scene(&mut self, scope: crate::layout::Scope, name: &Text) -> Option<StageId> {
        self.reported(self.layout.lookup_scene(scope, name, name.span)).map(|scene| StageId(scene as u32))
    }

    pub(super) fn way(&mut self, name: &Text) -> Option<WayId> {
        let found = self.ways.get_index_of(name.as_str());
        if found.is_none() {
            let message = format!("no scene has a way named `{name}`");
            self.diagnostics.add(self.unknown_name(message, name, name.span, &self.ways));
        }
        found.map(|way| WayId(way as u32))
    }

    pub(super) fn look_id(&mut self, name: &'a str) -> LookId {
        let (index, new) = self.look_names.insert_full(name);
        if new {
            self.names.give(Namespace::Looks, name, &LookId(index as u32));
        }
        LookId(index as u32)
    }

    fn index_in(
        &mut self,
        what: &str,
        name: &Text,
        table: fn(&Self) -> &IndexMap<&'a str, &'a Element>,
    ) -> Option<u32> {
        let found = table(self).get_index_of(name.as_str());
        if found.is_none() {
            let message = format!("no {what} is named `{name}`");
            self.diagnostics.add(self.unknown_name(message, name, name.span, table(self).keys()));
        }
        found.map(|index| index as u32)
    }
}
