//! What must be known of every object before any rule is lowered: its variables, its actions and whether it is copied.

use std::collections::HashMap;
use std::ops::Range;

use indexmap::{IndexMap, IndexSet};
use xgegen_runtime::data::{Look, ObjectId, Variable};
use xgegen_runtime::interpreter::Statement;

use super::boards::MovesAsked;
use super::references::{built_in, is_size};
use super::term::Term;
use super::{Lowering, text};
use crate::layout::{Place, Scope};
use crate::model::Namespace;
use crate::source::Span;
use crate::xml::Element;

pub struct Outline<'a> {
    /// The full name of its one object, or else of its group.
    pub label: &'a str,
    pub first_object: usize,
    pub is_lone: bool,
    pub copied: bool,
    pub variables: IndexMap<&'a str, OwnVariable<'a>>,
    pub actions: IndexMap<&'a str, &'a Element>,
    pub slots: u32,
    pub looks: Lazy<&'static [Look]>,
    /// How the numbers in its slots beyond its variables are worked out.
    pub own_numbers: Vec<(Span, Statement)>,
    /// The texts whose size the position being lowered has read; none stands for its own.
    pub measured: Vec<Option<usize>>,
    /// Its variables that depend on a draw, each after those that it reads.
    pub worked_out: Vec<&'a str>,
}

#[derive(Clone, Copy)]
pub struct OwnVariable<'a> {
    pub source: Source<'a>,
    pub start: Lazy<Term>,
}

#[derive(Clone, Copy)]
pub enum Source<'a> {
    Variable(&'a Element),
    Timer(&'a Element),
    /// It mirrors a field of a component.
    Component,
    /// It mirrors a live number of a pile.
    Pile,
    /// It mirrors the column or the row of a piece on cells.
    Cell,
    /// How many moves a piece of a board has.
    Moves,
}

/// Worked out when first needed, so that the order of the file does not matter.
#[derive(Clone, Copy)]
pub enum Lazy<T> {
    Waiting,
    Working,
    Done(T),
}

impl<'a> Lowering<'a> {
    pub(super) fn outline_objects(&mut self) {
        let layout = self.layout;
        let mut objects_of = vec![None::<Range<usize>>; layout.blueprints.len()];
        for (index, object) in layout.objects.iter().enumerate() {
            objects_of[object.blueprint].get_or_insert(index..index).end = index + 1;
            if !is_numbered(object) {
                self.names.give(Namespace::Objects, &object.name, &ObjectId(index as u32));
            }
        }
        let asked = MovesAsked::in_game(layout);
        for (blueprint, objects) in objects_of.into_iter().enumerate() {
            let outline = self.outline(blueprint, objects.expect("a blueprint is made for an object"), &asked);
            self.outlines.push(outline);
        }
        self.assign_slots();
        self.find_originals();
        self.find_cell_originals();
        self.find_board_originals();
    }

    fn outline(&mut self, blueprint: usize, objects: Range<usize>, asked: &MovesAsked) -> Outline<'a> {
        let (layout, element) = (self.layout, self.element_of(blueprint));
        let first = &layout.objects[objects.start];
        let group = layout.blueprints[blueprint].groups.first().filter(|_| is_numbered(first));
        let own = |source| OwnVariable { source, start: Lazy::Waiting };
        let written = self.by_name(element.list("variables"));
        let mut variables: IndexMap<_, _> =
            written.iter().map(|(&name, &value)| (name, own(Source::Variable(value)))).collect();
        for (name, timer) in self.by_name(element.list("timers")) {
            let span = timer.required("name").span;
            if built_in(name).is_some_and(|field| !is_size(field)) {
                self.error(span, format!("a timer cannot be named `{name}`, which is a number of every object"));
            } else if variables.insert(name, own(Source::Timer(timer))).is_some() {
                self.error(span, format!("this timer is named like the variable `{name}` of its object"));
            }
        }
        variables.extend(self.mirrored_fields(element).into_iter().map(|(_, name)| (name, own(Source::Component))));
        super::cards::live_numbers(element).for_each(|name| _ = variables.entry(name).or_insert(own(Source::Pile)));
        let cell_map = layout.cell_map_of(objects.start);
        for name in super::cells::LIVE_NUMBERS.into_iter().filter(|_| cell_map.is_some()) {
            variables.entry(name).or_insert(own(Source::Cell));
        }
        if element.child("moves").is_some() || cell_map.is_some_and(|map| asked.of(layout, first, map)) {
            variables.entry(super::boards::MOVES).or_insert(own(Source::Moves));
        }
        Outline {
            label: group.map_or(&first.name, |&group| &layout.groups[group].name),
            first_object: objects.start,
            is_lone: objects.len() == 1,
            copied: first.template,
            variables,
            actions: self.by_name(element.list("actions")),
            slots: 0,
            looks: Lazy::Waiting,
            own_numbers: Vec::new(),
            measured: Vec::new(),
            worked_out: Vec::new(),
        }
    }

    /// Gives each name of a variable the lowest slot that is free in every object that has one of that name.
    fn assign_slots(&mut self) {
        let lists: IndexSet<Vec<&str>> =
            self.outlines.iter().map(|outline| outline.variables.keys().copied().collect()).collect();
        let mut lists_with = IndexMap::<&str, Vec<usize>>::new();
        for (index, list) in lists.iter().enumerate() {
            list.iter().for_each(|name| lists_with.entry(name).or_default().push(index));
        }
        // The most widely used names go first, which leaves the fewest holes.
        lists_with.sort_by(|_, a, _, b| b.len().cmp(&a.len()));
        let mut next_free = vec![0; lists.len()];
        let mut variables = HashMap::new();
        for (name, lists) in lists_with {
            let slot = lists.iter().map(|&list| next_free[list]).max().unwrap_or(0);
            lists.iter().for_each(|&list| next_free[list] = slot + 1);
            let variable = Variable { name: text(name), slot };
            self.names.give(Namespace::Variables, name, &variable);
            variables.insert(name.to_owned(), variable);
        }
        for outline in &mut self.outlines {
            outline.slots = outline.variables.keys().map(|&name| variables[name].slot + 1).max().unwrap_or(0);
        }
        self.variables = variables;
    }

    /// Notes the ordinary objects that some `<spawn>` copies.
    fn find_originals(&mut self) {
        let layout = self.layout;
        let spawns = self.commands_tagged("spawn").into_iter();
        let mut spawned: IndexSet<_> =
            spawns.map(|(scope, spawn)| (scope, spawn.required("object").as_str())).collect();
        for (_, name) in spawned.clone().into_iter().filter(|(scope, _)| scope.is_none()) {
            spawned.extend(layout.states_with_piece(name).into_iter().map(|state| (Some(state), name)));
        }
        for found in spawned.into_iter().filter_map(|(scope, name)| layout.lookup(scope, name, layout.root.span).ok()) {
            for blueprint in self.blueprints_in(found.objects) {
                self.outlines[blueprint].copied = true;
            }
        }
    }

    /// Every command of one tag, with the scope of its names.
    pub(super) fn commands_tagged(&self, tag: &'static str) -> Vec<(Scope, &'a Element)> {
        let (layout, mut commands) = (self.layout, Vec::new());
        let mut visit = |scope, owner: &'a Element| commands.extend(owner.children_named(tag).map(|it| (scope, &**it)));
        for blueprint in &layout.blueprints {
            let lists = ["collisions", "actions", "timers"].into_iter().flat_map(|list| blueprint.element.list(list));
            lists.for_each(|list| visit(blueprint.stage, list));
        }
        for (index, stage) in layout.stages.iter().enumerate() {
            stage.inputs.iter().chain(&stage.conditions).chain(&stage.timers).for_each(|list| visit(Some(index), list));
        }
        for map in &layout.maps {
            map.checks.iter().flat_map(|checks| &checks.children).for_each(|check| visit(map.stage, check));
        }
        layout.root.list("paths").iter().flat_map(|path| &path.children).for_each(|step| visit(None, step));
        commands
    }
}

/// Whether it is a member that goes by its number.
pub fn is_numbered(object: &crate::layout::Placed) -> bool {
    match object.place {
        Place::Alone => {
            object.name.rsplit('.').next().is_some_and(|last| last.bytes().all(|byte| byte.is_ascii_digit()))
        }
        Place::Cell { named, .. } => !named,
        Place::Tile { number, .. } => number.is_some(),
    }
}
