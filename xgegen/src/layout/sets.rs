//! The shared sets of keys, shows and conditions.

use std::collections::HashMap;
use std::rc::Rc;

use super::report::{Report, twice};
use crate::source::Span;
use crate::xml::Element;

/// Sets that use sets can double a list at every step.
const MOST_ITEMS: usize = 1_000_000;

/// Where a set's name is written, and its items.
type Set = (Span, Vec<Rc<Element>>);

/// Sets by their tag and name.
pub struct Sets<'a> {
    sets: HashMap<(&'a str, &'a str), Set>,
    /// How many items have been pasted in, until that passes the limit.
    pasted: Option<usize>,
}

impl<'a> Sets<'a> {
    pub fn read(states: &'a [Rc<Element>], report: &mut Report) -> Self {
        let mut sets = Self { sets: HashMap::new(), pasted: Some(0) };
        for set in states.iter().filter(|child| child.tag != "state") {
            for axis in set.children.iter().filter_map(|input| input.attribute("axis")) {
                report.error(axis.span, "an `<input>` with `axis=` must be in a state's own `<inputs>`, not in a set");
            }
            let name = set.required("name");
            let items = sets.expand(set.tag, &set.children, "earlier ", report);
            match sets.sets.get(&(set.tag, name)) {
                Some(&(first, _)) => report.diagnostics.add(twice(&format!("sets of {}", set.tag), name, first)),
                None => drop(sets.sets.insert((set.tag, name), (name.span, items))),
            }
        }
        sets
    }

    /// A stage's list, with each use of a set of this kind replaced by the set's items.
    pub fn items(&mut self, kind: &'a str, written: &'a [Rc<Element>], report: &mut Report) -> Vec<Rc<Element>> {
        self.expand(kind, written, "", report)
    }

    fn expand(&mut self, kind: &'a str, list: &'a [Rc<Element>], which: &str, report: &mut Report) -> Vec<Rc<Element>> {
        let mut items = Vec::new();
        // Sets of keys apply before a list's own inputs, wherever they are named.
        for item in list.iter().filter(|item| item.tag == "keys").chain(list.iter().filter(|item| item.tag != "keys")) {
            let Some(name) = item.text.as_ref().or(item.attribute("set")) else {
                items.push(item.clone());
                continue;
            };
            let Some((_, set)) = self.sets.get(&(kind, name)) else {
                let known = self.sets.keys().filter(|(tag, _)| *tag == kind).map(|(_, name)| *name);
                report.diagnostics.add(report.unknown(&format!("{which}set of {kind}"), name, known));
                continue;
            };
            let Some(pasted) = self.pasted else { continue };
            self.pasted = Some(pasted + set.len()).filter(|&pasted| pasted <= MOST_ITEMS);
            match self.pasted {
                Some(_) => items.extend_from_slice(set),
                None => report.error(name.span, format!("the uses of sets pass the limit of {MOST_ITEMS} items here")),
            }
        }
        items
    }
}
