//! The index of every full and shared name, and the clashes between names.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;

use super::report::Report;
use super::{Blueprint, Map, Placed, Scope, Stage, extend_runs};
use crate::diagnostics::Diagnostic;
use crate::source::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Named {
    Object,
    Group(usize),
    Map(usize),
}

/// A local name, and what it is given to.
#[derive(Debug)]
pub struct Declared {
    pub name: String,
    pub scope: Scope,
    /// Absent for a member that goes by its number.
    pub written: Option<Span>,
    pub named: Named,
    /// It is a group round a member that was taken alone. Other lists may hold more of that group.
    pub partial: bool,
    pub objects: Range<usize>,
}

/// A full or shared name.
#[derive(Debug)]
pub struct Name {
    /// The name backwards and in lower case. In this order, names with the same ending are neighbours.
    key: Vec<u8>,
    pub name: String,
    pub shared: bool,
    /// Indices into [`Names::declared`].
    pub first: usize,
    pub others: Vec<usize>,
    pub objects: Vec<Range<usize>>,
}

#[derive(Debug, Default)]
pub struct Names {
    pub declared: Vec<Declared>,
    sorted: Vec<Name>,
    pub classes: HashMap<String, Vec<Range<usize>>>,
    pub maps: HashMap<Scope, Vec<usize>>,
    pub states: HashMap<String, usize>,
    /// By their own names.
    pub scenes: HashMap<String, Vec<usize>>,
    /// The help that has been worked out for each unknown name.
    pub suggestions: RefCell<HashMap<String, Option<String>>>,
}

impl Names {
    pub fn index(
        declared: Vec<Declared>,
        stages: &[Stage],
        objects: &[Placed],
        blueprints: &[Blueprint],
        maps: &[Map],
        report: &mut Report,
    ) -> Self {
        let mut names = Self { sorted: sort(&declared, stages, report), declared, ..Self::default() };
        let mut first = 0;
        for run in objects.chunk_by(|left, right| left.blueprint == right.blueprint) {
            if let Some(class) = blueprints[run[0].blueprint].element.attribute("class") {
                extend_runs(names.classes.entry(class.to_string()).or_default(), first..first + run.len());
            }
            first += run.len();
        }
        for (index, map) in maps.iter().enumerate() {
            names.maps.entry(map.stage).or_default().push(index);
        }
        for (index, stage) in stages.iter().enumerate() {
            match stage.state {
                Some(_) => names.scenes.entry(stage.name.clone()).or_default().push(index),
                None => drop(names.states.insert(stage.name.clone(), index)),
            }
        }
        names.refuse_hiding(stages, report);
        names
    }

    /// The names that are `name`, whatever their case.
    pub fn equal(&self, name: &str) -> &[Name] {
        self.range(name, |key, wanted| key == wanted)
    }

    /// The names that end in `ending`, whatever their case.
    pub fn ending_in(&self, ending: &str) -> &[Name] {
        self.range(ending, <[u8]>::starts_with)
    }

    fn range(&self, name: &str, matches: fn(&[u8], &[u8]) -> bool) -> &[Name] {
        let wanted = key(name);
        let rest = &self.sorted[self.sorted.partition_point(|name| name.key < wanted)..];
        &rest[..rest.partition_point(|name| matches(&name.key, &wanted))]
    }

    fn refuse_hiding(&self, stages: &[Stage], report: &mut Report) {
        let written = |full_name: &str, scope: Scope| {
            let found = self.equal(full_name).iter().find(|name| name.name == full_name)?;
            let declared = &self.declared[found.first];
            Some((declared.written.filter(|_| declared.scope == scope)?, declared.partial))
        };
        for inner in self.declared.iter().filter(|inner| inner.scope.is_some() && !inner.name.contains('.')) {
            if let (Some(span), Some((outer, partial))) = (inner.written, written(&inner.name, None))
                && !(partial && inner.partial)
            {
                report.diagnostics.add(hiding(&inner.name, span, "the game", outer));
            }
        }
        for scene in stages.iter().filter(|stage| stage.state.is_some()) {
            if let Some((object, _)) = written(&scene.full_name, scene.state) {
                report.diagnostics.add(hiding(&scene.name, scene.span, "its state", object));
            }
        }
    }
}

fn key(name: &str) -> Vec<u8> {
    name.bytes().rev().map(|byte| byte.to_ascii_lowercase()).collect()
}

/// Gives each declaration its full name and its shared name, and joins those that are equal.
fn sort(declared: &[Declared], stages: &[Stage], report: &mut Report) -> Vec<Name> {
    let mut names = Vec::with_capacity(declared.len());
    for (first, Declared { name, scope, objects, .. }) in declared.iter().enumerate() {
        let mut add = |owner: Scope, shared| {
            let name = owner.map_or_else(|| name.clone(), |owner| [&stages[owner].full_name, ".", name].concat());
            let objects = vec![objects.clone()];
            names.push(Name { key: key(&name), name, shared, first, others: Vec::new(), objects });
        };
        add(*scope, false);
        if let Some(state) = scope.and_then(|stage| stages[stage].state) {
            add(Some(state), true);
        }
    }
    names.sort_unstable_by(|a, b| (&a.key, &a.name, a.shared, a.first).cmp(&(&b.key, &b.name, b.shared, b.first)));
    names.chunk_by_mut(|a, b| a.name == b.name).for_each(|equal| share_partial_groups(equal, declared));
    names.dedup_by(|later, kept| {
        if later.name != kept.name {
            return false;
        }
        let (first, second) = (&declared[kept.first], &declared[later.first]);
        if kept.shared || first.named == second.named && first.named != Named::Object {
            // Two that clash within one scene may overlap, and are reported under their full name.
            if kept.objects.last().is_some_and(|last| last.end <= second.objects.start) {
                extend_runs(&mut kept.objects, second.objects.clone());
                kept.others.extend(kept.shared.then_some(later.first));
            }
        } else if let (Some(outer), Some(span)) = (first.written, second.written) {
            if !later.shared {
                let message = format!("two objects or groups are named `{}`", later.name);
                report
                    .diagnostics
                    .add(Diagnostic::error(span.max(outer), message).related(span.min(outer), "the first"));
            } else if !second.name.contains('.') {
                report.diagnostics.add(hiding(&second.name, span, "its state", outer));
            }
        }
        true
    });
    names
}

/// Where a state and its scenes each took members of a group alone, the state's part joins the shared name.
fn share_partial_groups(equal: &mut [Name], declared: &[Declared]) {
    if equal.iter().any(|name| name.shared) && equal.iter().all(|name| declared[name.first].partial) {
        equal.iter_mut().for_each(|name| name.shared = true);
        equal.sort_unstable_by_key(|name| name.first);
    }
}

fn hiding(name: &str, span: Span, owner: &str, outer: Span) -> Diagnostic {
    Diagnostic::error(span, format!("{owner} already has something named `{name}`"))
        .related(outer, "named here")
        .help("an inner name cannot hide an outer one")
}
