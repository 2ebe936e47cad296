//! The grammar as data: what `grammar.txt` says, in the form that the checker asks about.

use std::sync::LazyLock;

use super::kind::{Kind, either};

pub static GRAMMAR: LazyLock<Grammar> = LazyLock::new(|| super::notation::read(include_str!("grammar.txt")));

pub struct Grammar {
    /// The first is the rule of `<game>`.
    pub rules: Vec<Rule>,
}

/// What one element may hold.
pub struct Rule {
    pub name: &'static str,
    pub slots: Vec<Slot>,
    pub pattern: Pattern,
    /// An attribute that makes another rule apply instead, and that rule.
    pub variant: Option<(&'static str, usize)>,
}

/// One attribute or child that a rule names, or its text.
pub struct Slot {
    pub holds: Holds,
    /// The family of commands that it belongs to, if it is a verb.
    pub family: Option<&'static str>,
    pub repeats: bool,
    /// The slots that cannot be filled together with it.
    pub excludes: Slots,
}

pub enum Holds {
    Attribute(&'static str, Kind),
    Child(&'static str, usize),
    Text(Kind),
}

/// A set of one rule's slots, a bit for each.
pub type Slots = u128;

pub struct Pattern {
    pub shape: Shape,
    pub slots: Slots,
    pub least: usize,
}

pub enum Shape {
    Slot(usize),
    All(Vec<Pattern>),
    /// At least one of these. Whether more may be given is in the slots.
    Choice(Vec<Pattern>),
}

impl Grammar {
    pub fn is_verb(&self, tag: &str) -> bool {
        self.rules.iter().flat_map(Rule::verbs).any(|slot| slot.tag() == Some(tag))
    }
}

impl Rule {
    pub fn verbs(&self) -> impl Iterator<Item = &Slot> {
        self.slots.iter().filter(|slot| slot.family.is_some())
    }

    /// Collects the needed parts of a pattern that are not there. `count` says how often a slot is filled.
    pub fn unmet<'a>(
        &self,
        pattern: &'a Pattern,
        filled: Slots,
        count: &impl Fn(&Slot) -> usize,
        unmet: &mut Vec<&'a Pattern>,
    ) {
        let is_begun = |pattern: &Pattern| pattern.slots & filled != 0;
        match &pattern.shape {
            _ if !is_begun(pattern) && self.may_be_empty(pattern) => {}
            Shape::All(parts) => parts.iter().for_each(|part| self.unmet(part, filled, count, unmet)),
            Shape::Slot(_) | Shape::Choice(_) if !is_begun(pattern) => unmet.push(pattern),
            Shape::Slot(slot) => {
                if pattern.least > 1 && count(&self.slots[*slot]) < pattern.least {
                    unmet.push(pattern);
                }
            }
            Shape::Choice(choices) => {
                choices.iter().filter(|choice| is_begun(choice)).for_each(|it| self.unmet(it, filled, count, unmet));
            }
        }
    }

    pub fn may_be_empty(&self, pattern: &Pattern) -> bool {
        pattern.least == 0
            || match &pattern.shape {
                Shape::Slot(slot) => matches!(self.slots[*slot].holds, Holds::Text(Kind::Text)),
                Shape::All(parts) => parts.iter().all(|part| self.may_be_empty(part)),
                Shape::Choice(choices) => choices.iter().any(|choice| self.may_be_empty(choice)),
            }
    }

    /// What a pattern needs, in words.
    pub fn describe(&self, pattern: &Pattern) -> String {
        let mut choices = Vec::new();
        self.list_choices(pattern, &mut choices);
        either(choices.into_iter())
    }

    fn list_choices(&self, pattern: &Pattern, choices: &mut Vec<String>) {
        match &pattern.shape {
            Shape::Slot(slot) if pattern.least > 1 => {
                choices.push(format!("at least {} of {}", pattern.least, self.slots[*slot].describe()));
            }
            Shape::Slot(slot) => choices.push(self.slots[*slot].describe()),
            Shape::All(parts) => {
                let needed = parts.iter().filter(|part| !self.may_be_empty(part));
                choices.push(needed.map(|part| self.describe(part)).collect::<Vec<_>>().join(" with "));
            }
            // An author thinks of `<random>` and `<formula>` as values too.
            Shape::Choice(parts) if matches!(parts[0].shape, Shape::Slot(slot) if self.slots[slot].is_expression()) => {
                self.list_choices(&parts[0], choices);
            }
            Shape::Choice(parts) => parts.iter().for_each(|part| self.list_choices(part, choices)),
        }
    }
}

impl Slot {
    pub fn tag(&self) -> Option<&'static str> {
        if let Holds::Child(tag, _) = self.holds { Some(tag) } else { None }
    }

    pub fn attribute(&self) -> Option<&'static str> {
        if let Holds::Attribute(name, _) = self.holds { Some(name) } else { None }
    }

    fn is_expression(&self) -> bool {
        matches!(self.holds, Holds::Text(Kind::Expression))
    }

    pub fn describe(&self) -> String {
        match &self.holds {
            Holds::Attribute(name, _) => format!("`{name}=`"),
            Holds::Child(tag, _) => format!("`<{tag}>`"),
            Holds::Text(kind) => kind.describe(),
        }
    }
}
