//! The kit's pieces, and taking one.

use std::rc::Rc;

use indexmap::IndexMap;

use super::change::{Merge, is_content, is_of_member, keeping};
use super::report::{Report, refuse_dot, twice};
use crate::diagnostics::Diagnostic;
use crate::source::Span;
use crate::xml::{Element, Text};

#[derive(Default)]
pub struct Kit {
    pieces: IndexMap<String, Piece>,
}

pub struct Piece {
    pub entry: Entry,
    /// For a named member, the piece that it is written in.
    pub whole: Option<String>,
    span: Span,
}

/// A piece, or an entry of an `<objects>` list.
#[derive(Clone)]
pub struct Entry {
    pub element: Rc<Element>,
    /// It is one member inside the groups round it, each of which has the next as its last child.
    pub alone: bool,
    pub template: bool,
}

impl Kit {
    pub fn read(written: &[Rc<Element>], report: &mut Report) -> Self {
        let mut kit = Self::default();
        for element in written {
            let entry = refuse_dot(element).and_then(|()| match element.attribute("from") {
                Some(from) => kit.take(from, element, "earlier kit piece", report),
                None => Ok(Entry::new(element.clone())),
            });
            match entry {
                Ok(entry) => {
                    let name = element.required("name");
                    kit.add(name, entry.clone(), None, report);
                    if !entry.alone {
                        kit.add_members(&entry.element, &mut Vec::new(), name, report);
                    }
                }
                Err(mistake) => report.leave_out(element, mistake),
            }
        }
        kit
    }

    fn add(&mut self, name: &Text, entry: Entry, whole: Option<String>, report: &mut Report) {
        match self.pieces.get(name.as_str()) {
            // A member that a later piece inherits is still the one member.
            Some(first) if first.span == name.span => {}
            Some(first) => report.diagnostics.add(twice("kit pieces", name, first.span)),
            None => drop(self.pieces.insert(name.to_string(), Piece { entry, whole, span: name.span })),
        }
    }

    /// `shells` are the groups round `group`, without their content.
    fn add_members(&mut self, group: &Element, shells: &mut Vec<Element>, whole: &str, report: &mut Report) {
        shells.push(keeping(group, |tag| !is_content(tag)));
        for child in &group.children {
            match (child.tag, child.attribute("name")) {
                ("group", _) => self.add_members(child, shells, whole, report),
                ("member", Some(name)) => {
                    let element = shells.iter().cloned().rfold(child.clone(), |inner, mut shell| {
                        shell.children.push(inner);
                        Rc::new(shell)
                    });
                    self.add(name, Entry { alone: true, ..Entry::new(element) }, Some(whole.to_owned()), report);
                }
                _ => {}
            }
        }
        shells.pop();
    }

    pub fn get(&self, name: &str) -> Option<&Piece> {
        self.pieces.get(name)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.pieces.keys().map(String::as_str)
    }

    /// The piece `from`, changed by `change`. `what` is what a message calls it.
    pub fn take(&self, from: &Text, change: &Element, what: &str, report: &Report) -> Result<Entry, Diagnostic> {
        self.get(from).ok_or_else(|| report.unknown(what, from, self.names()))?.entry.changed(change)
    }
}

impl Entry {
    pub fn new(element: Rc<Element>) -> Self {
        Self { element, alone: false, template: false }
    }

    pub fn is_map(&self) -> bool {
        self.element.tag == "map"
    }

    pub fn changed(&self, change: &Element) -> Result<Self, Diagnostic> {
        let original = &self.element;
        if self.is_map() != (change.tag == "map") || original.tag == "deck" {
            let message = format!("this `<{}>` cannot start from the `<{}>`", change.tag, original.tag);
            return Err(Diagnostic::error(change.span, message).related(original.span, "written here"));
        }
        let mut change = change.clone();
        change.take_attribute("from");
        if !self.alone {
            return Ok(Self::new(Rc::new(Merge::Change.apply(original, &change))));
        }
        if let Some(content) = change.children.iter().find(|child| is_content(child.tag)) {
            let message = format!("a member that is taken alone cannot have a `<{}>`", content.tag);
            return Err(Diagnostic::error(content.span, message));
        }
        Ok(Self { element: Rc::new(change_alone(original, &change)), ..*self })
    }
}

/// The member takes its name and its own kinds of parts, and its innermost group takes the rest.
fn change_alone(group: &Element, change: &Element) -> Element {
    let mut group = group.clone();
    let inner = group.children.pop().expect("a group round a member that is taken alone holds it");
    let inner = if inner.tag == "group" {
        change_alone(&inner, change)
    } else {
        let (mut own, mut shared) = (keeping(change, is_of_member), keeping(change, |tag| !is_of_member(tag)));
        own.attributes.retain(|attribute| attribute.name == "name");
        shared.take_attribute("name");
        group = Merge::Change.apply(&group, &shared);
        Merge::Change.apply(&inner, &own)
    };
    group.children.push(Rc::new(inner));
    group
}
