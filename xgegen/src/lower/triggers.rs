//! `<trigger>`: the names of actions, which of them hold something, and that none sets itself off.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use indexmap::IndexSet;
use xgegen_runtime::data::ActionId;
use xgegen_runtime::interpreter::{Call, Statement};

use super::commands::{List, act};
use super::{Lowering, Site};
use crate::model::Namespace;
use crate::source::Span;
use crate::xml::Element;

#[derive(Default)]
pub struct Triggers<'a> {
    actions: IndexSet<&'a str>,
    /// The names under which some action reaches a held verb or a `<track>`.
    holding: HashSet<ActionId>,
    /// The actions, as written, that some trigger can run.
    reached: HashSet<Span>,
    /// For each action as written, those that it triggers, by name, and where.
    triggered: BTreeMap<Span, BTreeSet<(Span, &'a str, Span)>>,
}

impl Triggers<'_> {
    pub fn knows(&self, name: &str) -> bool {
        self.actions.contains(name)
    }

    pub fn reaches(&self, action: Span) -> bool {
        self.reached.contains(&action)
    }

    pub fn holds(&self, action: ActionId) -> bool {
        self.holding.contains(&action)
    }
}

impl<'a> Lowering<'a> {
    pub(super) fn action_id(&mut self, name: &'a str) -> ActionId {
        let (index, new) = self.triggers.actions.insert_full(name);
        if new {
            self.names.give(Namespace::Actions, name, &ActionId(index as u32));
        }
        ActionId(index as u32)
    }

    pub(super) fn find_holding_actions(&mut self) {
        let written: BTreeMap<_, _> = self
            .outlines
            .iter()
            .flat_map(|outline| &outline.actions)
            .map(|(&name, &action)| (action.span, (name, action)))
            .collect();
        let mut callers = BTreeMap::<ActionId, Vec<ActionId>>::new();
        let mut holding = Vec::new();
        for (name, action) in written.into_values() {
            let id = self.action_id(name);
            holding.extend(action.children.iter().any(|command| self.is_held(command)).then_some(id));
            for trigger in action.children_named("trigger") {
                callers.entry(self.action_id(trigger.required("action"))).or_default().push(id);
            }
        }
        while let Some(action) = holding.pop() {
            self.triggers.holding.insert(action);
            holding.extend(callers.remove(&action).unwrap_or_default());
        }
    }

    /// Whether a command acts when a key that is already down is taken up, or when a pointer moves.
    pub(super) fn is_held(&self, command: &Element) -> bool {
        match command.tag {
            "play" => {
                self.sounds.get(command.required("sound").as_str()).is_some_and(|sound| sound.child("loop").is_some())
            }
            "trigger" => {
                let action = self.triggers.actions.get_index_of(command.required("action").as_str());
                action.is_some_and(|action| self.triggers.holds(ActionId(action as u32)))
            }
            tag => matches!(tag, "move" | "climb" | "accelerate" | "thrust" | "turn" | "swing" | "go" | "track"),
        }
    }

    pub(super) fn trigger(&mut self, site: Site, command: &'a Element, kind: List) -> Option<Vec<Statement>> {
        let name = command.required("action");
        let (target, blueprints) = self.target_or_self(site, command)?;
        let everyone = (0..self.outlines.len()).take_while(|_| blueprints.is_empty());
        let owners = blueprints.iter().copied().chain(everyone).map(|blueprint| &self.outlines[blueprint]);
        let reached: BTreeSet<_> =
            owners.clone().filter_map(|owner| owner.actions.get(name.as_str())).map(|action| action.span).collect();
        if reached.is_empty() {
            let known: Vec<_> = owners.flat_map(|owner| owner.actions.keys().copied()).collect();
            let owner = command.attribute("object").map_or("self", |owner| owner.as_str());
            self.unknown(format!("`{owner}` has no action named `{name}`"), name, name.span, known);
            return None;
        }
        self.triggers.reached.extend(&reached);
        if let List::Action(_, caller) = kind {
            self.triggers
                .triggered
                .entry(caller)
                .or_default()
                .extend(reached.into_iter().map(|action| (action, name.as_str(), command.span)));
        }
        let action = self.action_id(name).into();
        match command.attribute("from") {
            Some(look) => act(Call::TriggerFrom, [target, action, self.look_of(&blueprints, look)?.into()]),
            None => act(Call::Trigger, [target, action]),
        }
    }

    pub(super) fn check_trigger_circles(&mut self) {
        let mut unvisited = std::mem::take(&mut self.triggers.triggered);
        while let Some((first, triggers)) = unvisited.pop_first() {
            // The actions being followed, each with its name and the triggers in it that are still to try.
            let mut trail = vec![(first, "", triggers)];
            while let Some((_, _, triggers)) = trail.last_mut() {
                let Some((action, name, span)) = triggers.pop_first() else {
                    trail.pop();
                    continue;
                };
                if let Some(triggers) = unvisited.remove(&action) {
                    trail.push((action, name, triggers));
                } else if let Some(start) = trail.iter().position(|&(followed, ..)| followed == action) {
                    let between = trail[start + 1..].iter().map(|&(_, name, _)| name);
                    let circle: Vec<_> = std::iter::once(name).chain(between).chain([name]).collect();
                    self.error(span, format!("these actions trigger one another in a circle: {}", circle.join(" -> ")));
                }
            }
        }
    }
}
