//! The two ways in which one element alters another.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use crate::xml::{Element, Text};

#[derive(Clone, Copy, PartialEq)]
pub enum Merge {
    /// The change rule: a take from the kit, or an object of a stage that is copied by `from=`.
    Change,
    /// What an inner group, a member, a row, a column or a cell does to its group's parts.
    Inherit,
}

/// What a child of the change does to the original's children.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Effect<'a> {
    Follows,
    /// The written ones replace all of this kind.
    ReplacesAll(&'a str),
    /// Takes the place of the one with this kind and name.
    Replaces(&'a str, Option<&'a str>),
    /// Is merged into the one with this kind and name.
    Alters(&'a str, Option<&'a str>),
}

impl Merge {
    /// The result has the original's tag and the change's span.
    pub fn apply(self, original: &Element, change: &Element) -> Element {
        let mut attributes = original.attributes.clone();
        attributes.retain(|attribute| change.attribute(attribute.name).is_none());
        attributes.extend(change.attributes.iter().cloned());
        Element {
            attributes,
            children: self.children(&original.children, &change.children),
            damaged: original.damaged || change.damaged,
            ..Element::new(original.tag, change.span)
        }
    }

    pub fn children<'e>(self, original: &'e [Rc<Element>], change: &'e [Rc<Element>]) -> Vec<Rc<Element>> {
        let starts_anew = self == Self::Inherit && has_new_animation(original, change);
        let effect_of = |child: &'e Element| match child.tag {
            "animation" if starts_anew => Effect::ReplacesAll("animation"),
            _ => self.effect(child),
        };
        let mut replaced = Vec::new();
        for effect in change.iter().map(|child| effect_of(child)) {
            if matches!(effect, Effect::ReplacesAll(_)) && !replaced.contains(&effect) {
                replaced.push(effect);
            }
        }
        let mut children = Vec::with_capacity(original.len() + change.len());
        let mut places = HashMap::new();
        for child in original {
            let effect = effect_of(child);
            if matches!(effect, Effect::Replaces(..) | Effect::Alters(..)) {
                places.insert(effect, children.len());
            }
            if !replaced.contains(&effect) {
                children.push(child.clone());
            }
        }
        for child in change {
            let effect = effect_of(child);
            // A place is used once, so that a name written twice stays twice for later checks to find.
            match places.remove(&effect) {
                Some(at) if matches!(effect, Effect::Alters(..)) && is_alterable(&children[at], child) => {
                    children[at] = Rc::new(self.apply(&children[at], child));
                }
                Some(at) => children[at] = child.clone(),
                None => children.push(child.clone()),
            }
        }
        children
    }

    fn effect(self, child: &Element) -> Effect<'_> {
        let (tag, name) = (child.tag, child.name());
        let attribute = |name| child.attribute(name).map(Text::as_str);
        match (tag, self) {
            ("collision", _) => Effect::Follows,
            ("timer" | "condition", _) if name.is_none() => Effect::Follows,
            ("action", _) if name.is_none() => Effect::Replaces("message", attribute("message")),
            ("variable" | "parameter" | "action" | "timer" | "condition" | "way" | "animation", _)
            | ("sprite", Self::Change) => Effect::Replaces(tag, name),
            ("color", _) => Effect::Replaces(tag, attribute("char")),
            ("group" | "object", _) => Effect::Alters("piece", name),
            ("position" | "velocity" | "padding" | "collisions" | "variables" | "parameters", _)
            | ("actions" | "timers", _)
            | ("acceleration", Self::Change)
            | ("sprite" | "circle" | "rectangle" | "text" | "image" | "bitmap" | "svg", Self::Inherit) => {
                Effect::Alters(tag, name)
            }
            ("member" | "row" | "column" | "cell", _) => Effect::ReplacesAll("members"),
            ("content" | "number" | "letter" | "choose", _) => Effect::ReplacesAll("pieces of text"),
            _ => Effect::ReplacesAll(tag),
        }
    }
}

/// An animation with no namesake replaces all of its group's, which makes it the first look.
fn has_new_animation(original: &[Rc<Element>], change: &[Rc<Element>]) -> bool {
    fn names(parts: &[Rc<Element>]) -> HashSet<Option<&str>> {
        parts.iter().filter(|part| part.tag == "animation").map(|animation| animation.name()).collect()
    }
    !names(change).is_subset(&names(original))
}

/// A sprite of another shape replaces the original.
fn is_alterable(original: &Element, change: &Element) -> bool {
    let shape = |sprite: &Element| sprite.children.first().map(|shape| shape.tag);
    original.tag != "sprite" || shape(original) == shape(change)
}

/// A copy of an element that has only some of its children.
pub fn keeping(element: &Element, keep: impl Fn(&str) -> bool) -> Element {
    Element {
        attributes: element.attributes.clone(),
        children: element.children.iter().filter(|child| keep(child.tag)).cloned().collect(),
        damaged: element.damaged,
        ..Element::new(element.tag, element.span)
    }
}

/// Whether a child of a group says who its members are.
pub fn is_content(tag: &str) -> bool {
    matches!(tag, "member" | "group" | "row" | "column" | "cell")
}

/// Whether a child of a group says how its grid is laid out.
pub fn is_of_grid(tag: &str) -> bool {
    matches!(tag, "columns" | "rows" | "padding" | "slope")
}

/// Whether a listed member may have a child of its own.
pub fn is_of_member(tag: &str) -> bool {
    matches!(tag, "sprite" | "animation" | "position" | "velocity")
}
