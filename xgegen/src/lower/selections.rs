//! Turns names and classes into the sets of objects that the runtime works with.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::rc::Rc;

use xgegen_runtime::data::{Copies, Field, ObjectId, Selection};
use xgegen_runtime::interpreter::Expr;

use super::shared_runs::SharedRuns;
use super::{Lowering, Me, Site, list};
use crate::diagnostics::Diagnostic;
use crate::layout::{Found, Runs, Scope};
use crate::model::Namespace;
use crate::xml::{Element, Text};

/// The written objects that something names.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Set {
    pub runs: SharedRuns,
    pub copy: Option<u32>,
    pub local: bool,
    pub space: Namespace,
    pub name: String,
}

/// What has been worked out about sets. A large one may be named by each of its many objects.
#[derive(Default)]
pub struct KnownSets {
    classes: HashMap<String, SharedRuns>,
    selections: HashMap<Set, Selection>,
    blueprints: HashMap<SharedRuns, Rc<[usize]>>,
    /// By the name of a number: those of a set that have it, and which number it is.
    pub numbers: RefCell<HashMap<(Set, String), (Set, Field)>>,
    /// The variables that can be changed in all of some blueprints.
    pub settable: HashSet<(SharedRuns, &'static str)>,
}

impl From<Found<'_>> for Set {
    fn from(found: Found) -> Self {
        let name = found.copy.map_or(found.name.to_owned(), |copy| format!("{}.{copy}", found.name));
        Self {
            runs: found.objects.to_vec().into(),
            copy: found.copy,
            local: found.shared,
            space: Namespace::Groups,
            name,
        }
    }
}

impl Set {
    pub fn objects(&self) -> impl Iterator<Item = usize> + use<'_> {
        self.runs.iter().flat_map(Range::clone)
    }

    pub fn holds(&self, object: usize) -> bool {
        self.runs.get(self.runs.partition_point(|run| run.end <= object)).is_some_and(|run| run.contains(&object))
    }

    pub fn is_single(&self) -> bool {
        matches!(&self.runs[..], [run] if run.len() == 1)
    }
}

impl<'a> Lowering<'a> {
    pub(super) fn objects_named(&mut self, scope: Scope, name: &Text) -> Option<Set> {
        self.reported(self.layout.lookup(scope, name, name.span)).map(Set::from)
    }

    /// A class that no object has matches nothing, which is only a warning.
    pub(super) fn class(&mut self, name: &Text) -> Set {
        let known = self.sets.classes.entry(name.to_string());
        let runs = known.or_insert_with(|| self.layout.class(name).to_vec().into()).clone();
        if runs.is_empty() && !self.diagnostics.has_errors() {
            let warning = Diagnostic::warning(name.span, format!("no object has the class `{name}`"));
            self.diagnostics.add(self.diagnostics.suggest(warning, name, self.layout.class_names()));
        }
        Set { runs, copy: None, local: true, space: Namespace::Classes, name: name.to_string() }
    }

    pub(super) fn everything(&self) -> Set {
        let runs = Vec::from_iter(std::iter::once(0..self.layout.objects.len())).into();
        Set { runs, copy: None, local: true, space: Namespace::Classes, name: "everything".to_owned() }
    }

    /// What the `class=` and `object=` of an element both match, if it has either.
    pub(super) fn filter(&mut self, scope: Scope, element: &Element) -> Option<Set> {
        let class = element.attribute("class").map(|class| self.class(class));
        let Some(name) = element.attribute("object") else { return class };
        let named =
            self.objects_named(scope, name).unwrap_or_else(|| Set { runs: Vec::new().into(), ..self.everything() });
        Some(match class {
            Some(class) => Set {
                runs: intersection(&named.runs, &class.runs).into(),
                name: format!("{} {}", named.name, class.name),
                ..named
            },
            None => named,
        })
    }

    pub(super) fn selection(&mut self, set: &Set) -> Selection {
        if let Some(&known) = self.sets.selections.get(set) {
            return known;
        }
        let selection = Selection { local: set.local, ..self.nameless_selection(&set.runs, set.copy) };
        self.sets.selections.insert(set.clone(), selection);
        if selection != Selection::DEFAULT {
            self.names.give(set.space, &set.name, &selection);
        }
        selection
    }

    pub(super) fn nameless_selection(&self, runs: &Runs, copy: Option<u32>) -> Selection {
        let copied = || self.blueprints_in(runs).any(|blueprint| self.outlines[blueprint].copied);
        Selection {
            ranges: list(runs.iter().map(|run| (run.start as u32, run.end as u32))),
            copies: copy.map_or_else(|| if copied() { Copies::All } else { Copies::None }, Copies::Only),
            local: false,
        }
    }

    pub(super) fn selection_named(&mut self, scope: Scope, name: &Text) -> Option<Selection> {
        self.objects_named(scope, name).map(|set| self.selection(&set))
    }

    pub(super) fn class_selection(&mut self, name: &Text) -> Selection {
        let class = self.class(name);
        self.selection(&class)
    }

    /// The one object that a set means, if it means the same one all through the game.
    pub(super) fn lone_object(&mut self, set: &Set) -> Option<ObjectId> {
        let object = set.objects().next().filter(|_| set.is_single() && set.copy.is_none())?;
        (!self.outlines[self.layout.objects[object].blueprint].copied).then(|| self.object_id(object))
    }

    pub(super) fn object_id(&mut self, object: usize) -> ObjectId {
        self.names.give(Namespace::Objects, &self.layout.objects[object].name, &ObjectId(object as u32));
        ObjectId(object as u32)
    }

    /// A set as what a command acts on.
    pub(super) fn target(&mut self, site: Site, set: &Set) -> Expr {
        match self.lone_object(set) {
            Some(object) if self.is_me(site, object.index()) => Expr::Me,
            Some(object) => object.into(),
            None => self.selection(set).into(),
        }
    }

    /// What a command's `object=` names or, without one, `self`. Also gives the blueprints that it can reach.
    pub(super) fn target_or_self(&mut self, site: Site, command: &Element) -> Option<(Expr, Rc<[usize]>)> {
        match (command.attribute("object"), site.me) {
            (Some(name), _) => {
                let set = self.objects_named(site.scope, name)?;
                Some((self.target(site, &set), self.blueprints_of(&set.runs)))
            }
            (None, Me::Nobody) => {
                self.lacks(command, "`object=` here, since no object runs this list");
                None
            }
            (None, Me::Object(_) | Me::Follower(_)) => Some((Expr::Me, site.blueprint().into_iter().collect())),
        }
    }

    pub(super) fn is_me(&self, site: Site, object: usize) -> bool {
        site.blueprint().is_some_and(|blueprint| {
            self.outlines[blueprint].is_lone && self.outlines[blueprint].first_object == object
        })
    }

    /// As [`blueprints_in`](Self::blueprints_in), worked out once.
    pub(super) fn blueprints_of(&mut self, runs: &SharedRuns) -> Rc<[usize]> {
        let blueprints = self.blueprints_in(runs);
        self.sets.blueprints.entry(runs.clone()).or_insert_with(|| blueprints.collect()).clone()
    }

    /// The blueprint of each stretch of objects. One may come more than once.
    pub(super) fn blueprints_in<'r>(&self, runs: &'r Runs) -> impl Iterator<Item = usize> + use<'a, 'r> {
        let objects = &self.layout.objects;
        let stretches = runs.iter().flat_map(|run| objects[run.clone()].chunk_by(|a, b| a.blueprint == b.blueprint));
        stretches.map(|stretch| stretch[0].blueprint)
    }
}

/// Sorts runs, and joins those that touch or overlap.
pub fn union(runs: impl IntoIterator<Item = Range<usize>>) -> Vec<Range<usize>> {
    let mut runs = Vec::from_iter(runs);
    runs.sort_unstable_by_key(|run| run.start);
    runs.dedup_by(|later, kept| {
        let joins = later.start <= kept.end;
        if joins {
            kept.end = kept.end.max(later.end);
        }
        joins
    });
    runs
}

pub fn intersection(one: &Runs, other: &Runs) -> Vec<Range<usize>> {
    let overlapping = |run: &Range<usize>| {
        &other[other.partition_point(|it| it.end <= run.start)..other.partition_point(|it| it.start < run.end)]
    };
    one.iter().flat_map(|run| overlapping(run).iter().map(|it| run.start.max(it.start)..run.end.min(it.end))).collect()
}
