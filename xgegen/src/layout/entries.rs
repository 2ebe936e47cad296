//! What each entry of an `<objects>` list means: a take, a change, or something new.

use std::collections::HashMap;
use std::rc::Rc;

use indexmap::IndexMap;

use super::change::{Merge, is_of_member};
use super::kit::{Entry, Kit};
use super::report::{Report, refuse_dot, twice};
use crate::diagnostics::Diagnostic;
use crate::source::Span;
use crate::xml::Element;

/// Entries by name, in object order.
pub type Entries = IndexMap<String, Entry>;

pub fn read(inherited: Entries, written: &[Rc<Element>], kit: &Kit, report: &mut Report) -> Entries {
    let mut list = List { entries: inherited, written: HashMap::new(), inner: HashMap::new() };
    (0..list.entries.len()).for_each(|index| list.index_inner(index));
    for element in written {
        if let Err(mistake) = list.add(element, kit, report) {
            report.leave_out(element, mistake);
        }
    }
    list.entries
}

struct List<'a> {
    entries: Entries,
    written: HashMap<&'a str, Span>,
    /// Named members, cells and inner groups: the entry that each is in, and the children that lead to it.
    inner: HashMap<String, (usize, Vec<usize>)>,
}

impl<'a> List<'a> {
    fn add(&mut self, element: &'a Rc<Element>, kit: &Kit, report: &Report) -> Result<(), Diagnostic> {
        refuse_dot(element)?;
        let name = element.required("name");
        if let Some(&first) = self.written.get(name.as_str()) {
            return Err(twice("entries of this list", name, first));
        }
        self.written.insert(name, name.span);
        let inherited = self.entries.get(name.as_str());
        let entry = if let Some(from) = element.attribute("from") {
            if let Some(inherited) = inherited {
                return Err(Diagnostic::error(from.span, format!("this list already has `{name}`"))
                    .related(inherited.element.span, "copied from here")
                    .help("leave out `from=` to change it, or choose another name"));
            }
            kit.take(from, element, "kit piece", report)?
        } else if element.tag == "deck" {
            Entry::new(element.clone())
        } else if let Some(inherited) = inherited {
            inherited.changed(element)?
        } else if self.change_inner(element)? {
            return Ok(());
        } else if let Some(piece) = kit.get(name).filter(|piece| piece.entry.is_map() == (element.tag == "map")) {
            piece.entry.changed(element)?
        } else if report.lost.cause(name).is_some() {
            Entry::new(Rc::new(Element { damaged: true, ..Element::clone(element) }))
        } else {
            Entry::new(element.clone())
        };
        let (index, _) = self.entries.insert_full(name.to_string(), entry);
        self.index_inner(index);
        Ok(())
    }

    /// Changes the named member, cell or inner group that an entry is named like, if there is one.
    fn change_inner(&mut self, change: &Element) -> Result<bool, Diagnostic> {
        let name = change.required("name");
        let Some((index, path)) = self.inner.get(name.as_str()).cloned() else { return Ok(false) };
        let found = path
            .iter()
            .try_fold(&mut self.entries[index].element, |outer, &child| Rc::make_mut(outer).children.get_mut(child));
        // An earlier change may have replaced the members among which it was.
        let Some(target) = found.filter(|target| target.name() == Some(name)) else { return Ok(false) };
        match (target.tag, change.tag) {
            ("member" | "cell", "object" | "group") => refuse_shared_parts(change)?,
            ("group", "group") => {}
            _ => return Ok(false),
        }
        *target = Rc::new(Merge::Change.apply(target, change));
        let target = target.clone();
        self.index_children(&target, index, &path);
        Ok(true)
    }

    fn index_inner(&mut self, index: usize) {
        let entry = self.entries[index].clone();
        if entry.element.tag == "group" && !entry.alone {
            self.index_children(&entry.element, index, &[]);
        }
    }

    fn index_children(&mut self, group: &Element, index: usize, path: &[usize]) {
        for (at, child) in group.children.iter().enumerate() {
            if let ("member" | "cell" | "group", Some(name)) = (child.tag, child.name()) {
                let path = [path, &[at]].concat();
                self.index_children(child, index, &path);
                self.inner.insert(name.to_owned(), (index, path));
            }
        }
    }
}

fn refuse_shared_parts(change: &Element) -> Result<(), Diagnostic> {
    let attribute = change.attributes.iter().find(|attribute| attribute.name != "name");
    let child = change.children.iter().find(|child| !is_of_member(child.tag));
    let (span, part) = match (attribute, child) {
        (Some(attribute), _) => (attribute.value.span, format!("{}=", attribute.name)),
        (None, Some(child)) => (child.span, format!("<{}>", child.tag)),
        (None, None) => return Ok(()),
    };
    let name = change.required("name");
    Err(Diagnostic::error(span, format!("`{name}` is a member of a group, so it cannot have its own `{part}`"))
        .help("a member has only sprites, animations, a position and a velocity of its own"))
}
