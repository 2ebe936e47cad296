//! Counts how much of the grammar the games that passed have used, and which verbs they ran.

use std::collections::BTreeSet;
use std::fmt;

use xgegen::grammar::{GRAMMAR, Rule, Slot};

use crate::game::Game;
use crate::tree::{ROOT, step};

#[derive(Default)]
pub struct Coverage {
    /// Each a rule and one of its slots.
    used: BTreeSet<(usize, usize)>,
    ran: BTreeSet<&'static str>,
    games: usize,
    specs: usize,
    elements: usize,
    rules: usize,
    rules_fired: usize,
}

impl Coverage {
    pub fn add(&mut self, Game { tree, model, .. }: &Game, fired: &[bool]) {
        for element in tree.inward(ROOT) {
            let slots = tree[element].children.iter().map(|&child| tree[child].slot);
            let slots = slots.chain(tree[element].blanks.iter().map(|blank| blank.slot));
            self.used.extend(slots.map(|slot| (tree[element].rule, slot)));
            self.elements += 1;
        }
        let lines = tree.lines();
        for (rule, _) in model.program.rules.iter().zip(fired).filter(|(_, fired)| **fired) {
            // A refusal may cut a list short, so only its first command is sure to have run.
            let mut commands = tree[lines[rule.line as usize - 1].0].children.iter();
            self.ran.extend(commands.find(|&&child| tree.is_verb(child)).map(|&verb| tree[verb].tag));
            self.rules_fired += 1;
        }
        self.games += 1;
        self.specs += usize::from(model.spec.is_some());
        self.rules += model.program.rules.len();
    }

    /// The verbs that no game has.
    pub fn unwritten_verbs(&self) -> Vec<&'static str> {
        let written: BTreeSet<_> =
            self.used_slots().filter(|slot| slot.family.is_some()).filter_map(Slot::tag).collect();
        verbs().difference(&written).copied().collect()
    }

    fn used_slots(&self) -> impl Iterator<Item = &'static Slot> {
        self.used.iter().map(|&(rule, slot)| &GRAMMAR.rules[rule].slots[slot])
    }
}

impl fmt::Display for Coverage {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { games, specs, elements, rules, rules_fired, .. } = self;
        writeln!(out, "{games} games passed, {specs} of them with a spec; they have {elements} elements")?;
        writeln!(out, "{rules_fired} of {rules} rules fired")?;
        let slots = || GRAMMAR.rules.iter().flat_map(|rule| &rule.slots);
        let attribute = |slot: &Slot| slot.attribute().map(|_| step(slot));
        share(
            out,
            "tags used",
            slots().filter_map(Slot::tag).collect(),
            self.used_slots().filter_map(Slot::tag).collect(),
        )?;
        share(
            out,
            "attributes used",
            slots().filter_map(attribute).collect(),
            self.used_slots().filter_map(attribute).collect(),
        )?;
        share(out, "verbs run", verbs(), self.ran.clone())?;
        writeln!(out, "{} of {} places in the grammar filled", self.used.len(), slots().count())
    }
}

fn share<T: Ord + fmt::Display>(
    out: &mut fmt::Formatter,
    what: &str,
    all: BTreeSet<T>,
    some: BTreeSet<T>,
) -> fmt::Result {
    let missing: String = all.difference(&some).map(|missing| format!(" {missing}")).collect();
    writeln!(out, "{} of {} {what}{}{missing}", some.len(), all.len(), if missing.is_empty() { "" } else { "; not:" })
}

fn verbs() -> BTreeSet<&'static str> {
    GRAMMAR.rules.iter().flat_map(Rule::verbs).filter_map(Slot::tag).collect()
}
