//! Grows elements by walking the grammar's patterns. Attributes and texts are left blank.

use fastrand::Rng;
use xgegen::grammar::{Holds, Pattern, Shape};

use crate::recipes;
use crate::tree::{Blank, Id, Tree, step};

/// The odds of what no recipe mentions.
const USUAL: f32 = 0.25;
const USUAL_FOR_A_VERB: f32 = 0.04;

/// Gives an element new contents.
pub fn grow(tree: &mut Tree, element: Id, random: &mut Rng) {
    tree[element].blanks.clear();
    tree[element].children.clear();
    tree[element].recipe = random.choice(recipes::choices(tree, element)).copied();
    if let Some((attribute, variant)) = tree[element].rule().variant
        && random.f32() < recipes::odds(tree, element, &format!("@{attribute}")).unwrap_or(USUAL)
    {
        tree[element].rule = variant;
    }
    let rule = tree[element].rule();
    let usual = |is_verb| if is_verb { USUAL_FOR_A_VERB } else { USUAL };
    let odds = |slot| recipes::odds(tree, element, &step(slot)).unwrap_or(usual(slot.family.is_some()));
    let odds = rule.slots.iter().map(odds).collect();
    Growth { tree, element, odds, random }.fill(&rule.pattern, rule.pattern.least > 0);

    let (mut verbs, mut children): (Vec<_>, Vec<_>) = tree[element].children.iter().partition(|&&it| tree.is_verb(it));
    random.shuffle(&mut verbs);
    children.append(&mut verbs);
    tree[element].children = children;
}

struct Growth<'a> {
    tree: &'a mut Tree,
    element: Id,
    /// For each slot.
    odds: Vec<f32>,
    random: &'a mut Rng,
}

impl Growth<'_> {
    fn fill(&mut self, pattern: &'static Pattern, is_needed: bool) {
        let slots = &self.tree[self.element].rule().slots;
        match &pattern.shape {
            &Shape::Slot(slot) => {
                let drawn = (self.odds[slot] + self.random.f32()) as usize;
                let count = if is_needed { drawn.max(pattern.least).max(1) } else { drawn };
                (0..if slots[slot].repeats { count } else { count.min(1) }).for_each(|_| self.add(slot));
            }
            Shape::Choice(choices) if !self.is_exclusive(choices) => {
                let before = self.size();
                choices.iter().for_each(|choice| self.fill(choice, false));
                if is_needed && self.size() == before {
                    self.fill_one(choices);
                }
            }
            _ if !is_needed && self.random.f32() >= self.weight(pattern) => {}
            Shape::Choice(choices) => self.fill_one(choices),
            Shape::All(parts) => parts.iter().for_each(|part| self.fill(part, part.least > 0)),
        }
    }

    fn fill_one(&mut self, choices: &'static [Pattern]) {
        let weights: Vec<_> = choices.iter().map(|choice| self.weight(choice)).collect();
        let mut left = self.random.f32() * weights.iter().sum::<f32>();
        let chosen = weights.iter().position(|weight| {
            left -= weight;
            left < 0.0
        });
        let choice = &choices[chosen.unwrap_or(choices.len() - 1)];
        self.fill(choice, choice.least > 0);
    }

    fn is_exclusive(&self, choices: &[Pattern]) -> bool {
        let first = &self.tree[self.element].rule().slots[choices[0].slots.trailing_zeros() as usize];
        first.excludes & choices[1].slots != 0
    }

    /// Several parts together are as likely as the first of them.
    fn weight(&self, pattern: &Pattern) -> f32 {
        match &pattern.shape {
            &Shape::Slot(slot) => self.odds[slot],
            Shape::All(parts) => parts.first().map_or(0.0, |first| self.weight(first)),
            Shape::Choice(choices) => choices.iter().map(|choice| self.weight(choice)).sum(),
        }
    }

    fn add(&mut self, slot: usize) {
        let (attribute, kind) = match &self.tree[self.element].rule().slots[slot].holds {
            Holds::Attribute(name, kind) => (Some(*name), kind),
            Holds::Text(kind) => (None, kind),
            Holds::Child(..) => {
                let child = self.tree.add(self.element, slot);
                return grow(self.tree, child, self.random);
            }
        };
        self.tree[self.element].blanks.push(Blank { slot, attribute, kind, written: None });
    }

    fn size(&self) -> usize {
        self.tree[self.element].blanks.len() + self.tree[self.element].children.len()
    }
}
