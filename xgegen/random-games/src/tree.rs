//! A game's elements while it is grown and mended. Each knows the rule of the grammar that it came from.

use std::ops::{Index, IndexMut};

use xgegen::Kind;
use xgegen::grammar::{GRAMMAR, Holds, Rule, Slot};

pub type Id = usize;
pub const ROOT: Id = 0;

/// An element that is taken out keeps its place here, but is no one's child.
pub struct Tree(Vec<Element>);

pub struct Element {
    pub tag: &'static str,
    pub parent: Option<Id>,
    /// The slot that it fills in its parent's rule.
    pub slot: usize,
    pub rule: usize,
    pub recipe: Option<&'static str>,
    pub blanks: Vec<Blank>,
    pub children: Vec<Id>,
    /// How often it has been refused.
    pub strikes: u8,
}

/// An attribute, or the element's own text.
pub struct Blank {
    pub slot: usize,
    pub attribute: Option<&'static str>,
    pub kind: &'static Kind,
    pub written: Option<String>,
}

impl Tree {
    pub fn new() -> Self {
        Self(vec![Element::new("game", None, 0, 0)])
    }

    pub fn add(&mut self, parent: Id, slot: usize) -> Id {
        let Holds::Child(tag, rule) = self[parent].rule().slots[slot].holds else { panic!("the slot holds a child") };
        let child = self.0.len();
        self.0.push(Element::new(tag, Some(parent), slot, rule));
        self[parent].children.push(child);
        child
    }

    /// Takes out an element, and those round it that the grammar does not allow without it.
    pub fn prune(&mut self, element: Id) {
        let Some(parent) = self[element].parent else { return };
        self[parent].children.retain(|&child| child != element);
        if !self.is_whole(parent) {
            self.prune(parent);
        }
    }

    pub fn is_whole(&self, element: Id) -> bool {
        let (Element { blanks, children, .. }, rule) = (&self[element], self[element].rule());
        let slots = blanks.iter().map(|blank| blank.slot).chain(children.iter().map(|&child| self[child].slot));
        let count = |slot: &Slot| children.iter().filter(|&&child| slot.tag() == Some(self[child].tag)).count();
        let mut unmet = Vec::new();
        rule.unmet(&rule.pattern, slots.fold(0, |filled, slot| filled | 1 << slot), &count, &mut unmet);
        unmet.is_empty()
    }

    /// The element, its parent, and so on.
    pub fn outward(&self, element: Id) -> impl Iterator<Item = Id> {
        std::iter::successors(Some(element), |&element| self[element].parent)
    }

    /// The element and all that is in it, in the order of the file.
    pub fn inward(&self, element: Id) -> Vec<Id> {
        let (mut found, mut waiting) = (Vec::new(), vec![element]);
        while let Some(next) = waiting.pop() {
            found.push(next);
            waiting.extend(self[next].children.iter().rev());
        }
        found
    }

    /// Whether the chain of tags that leads to an element ends with a path such as `kit/object`.
    pub fn is_at(&self, element: Id, path: &str) -> bool {
        let mut outward = self.outward(element);
        path.ends_with(self[element].tag)
            && path.rsplit('/').all(|tag| outward.next().is_some_and(|element| self[element].tag == tag))
    }

    /// How many of its tag come before it in its parent.
    pub fn turn(&self, element: Id) -> usize {
        let siblings = self[element].parent.map_or(&[][..], |parent| &self[parent].children);
        let earlier = siblings.iter().take_while(|&&sibling| sibling != element);
        earlier.filter(|&&sibling| self[sibling].tag == self[element].tag).count()
    }

    pub fn is_verb(&self, element: Id) -> bool {
        self[element].parent.is_some_and(|parent| self[parent].rule().slots[self[element].slot].family.is_some())
    }

    /// The file's lines, each with the element that it belongs to.
    pub fn lines(&self) -> Vec<(Id, String)> {
        let mut lines = Vec::new();
        self.print(ROOT, "", &mut lines);
        lines
    }

    fn print(&self, element: Id, indent: &str, lines: &mut Vec<(Id, String)>) {
        let Element { tag, blanks, children, .. } = &self[element];
        let (mut start, mut text) = (format!("{indent}<{tag}"), String::new());
        for blank in blanks {
            let written = escaped(blank.written.as_deref().unwrap_or_default());
            match blank.attribute {
                Some(name) => start += &format!(" {name}=\"{written}\""),
                None => text = written,
            }
        }
        if children.is_empty() {
            return lines
                .push((element, if text.is_empty() { start + " />" } else { format!("{start}>{text}</{tag}>") }));
        }
        lines.push((element, format!("{start}>{text}")));
        children.iter().for_each(|&child| self.print(child, &format!("{indent}  "), lines));
        lines.push((element, format!("{indent}</{tag}>")));
    }
}

impl Element {
    fn new(tag: &'static str, parent: Option<Id>, slot: usize, rule: usize) -> Self {
        Self { tag, parent, slot, rule, recipe: None, blanks: Vec::new(), children: Vec::new(), strikes: 0 }
    }

    pub fn rule(&self) -> &'static Rule {
        &GRAMMAR.rules[self.rule]
    }

    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.blanks.iter().find(|blank| blank.attribute == Some(name))?.written.as_deref()
    }
}

impl Index<Id> for Tree {
    type Output = Element;

    fn index(&self, element: Id) -> &Element {
        &self.0[element]
    }
}

impl IndexMut<Id> for Tree {
    fn index_mut(&mut self, element: Id) -> &mut Element {
        &mut self.0[element]
    }
}

/// How a recipe names a slot.
pub fn step(slot: &Slot) -> String {
    match slot.holds {
        Holds::Attribute(name, _) => format!("@{name}"),
        Holds::Child(tag, _) => tag.to_owned(),
        Holds::Text(_) => "text()".to_owned(),
    }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;").replace('\n', "&#10;")
}
