//! Turns the entries of each list into objects, in object order.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use super::change::{Merge, is_content, is_of_grid, keeping};
use super::kit::Kit;
use super::names::{Declared, Named};
use super::report::{Report, refuse_dot};
use super::stages::Lists;
use super::{Blueprint, Deck, Grid, Group, MOST_OBJECTS, Map, Place, Placed, Scope, Stage, extend_runs};
use crate::diagnostics::Diagnostic;
use crate::source::Span;
use crate::xml::Element;

#[derive(Default)]
pub struct Placement {
    pub blueprints: Vec<Blueprint>,
    pub objects: Vec<Placed>,
    pub groups: Vec<Group>,
    pub grids: Vec<Grid>,
    pub maps: Vec<Map>,
    pub decks: Vec<Deck>,
    pub declared: Vec<Declared>,
}

pub fn place(lists: &Lists, stages: &mut [Stage], kit: &Kit, report: &mut Report) -> Placement {
    let states = stages.iter().enumerate().filter(|(_, stage)| stage.state.is_none());
    let order: Vec<_> = states.flat_map(|(index, state)| state.scenes.clone().chain([index]).map(Some)).collect();
    let mut placement = Placement::default();
    let mut too_many = None;
    for scope in std::iter::once(None).chain(order) {
        let first = placement.objects.len();
        let mut placer = Placer {
            placement: &mut placement,
            report,
            kit,
            scope,
            prefix: scope.map_or_default(|stage| format!("{}.", stages[stage].full_name)),
            template: false,
            alone: false,
            enclosing: Vec::new(),
            groups_of_lone_members: HashMap::new(),
            too_many: &mut too_many,
        };
        for entry in lists.of(scope).values() {
            (placer.template, placer.alone) = (entry.template, entry.alone);
            placer.attempt(&entry.element, |placer| match entry.element.tag {
                "map" => placer.map(&entry.element),
                "deck" => placer.deck(&entry.element),
                "group" => placer.group(&Element::new("object", entry.element.span), &entry.element),
                _ => placer.object(&entry.element),
            });
        }
        if let Some(stage) = scope {
            stages[stage].objects = first..placement.objects.len();
        }
    }
    placement
}

/// Places one list.
pub struct Placer<'a, 'r> {
    pub placement: &'a mut Placement,
    pub report: &'a mut Report<'r>,
    kit: &'a Kit,
    pub scope: Scope,
    /// What a local name follows in a full name.
    pub prefix: String,
    template: bool,
    alone: bool,
    /// The groups being placed, outermost first.
    pub enclosing: Vec<usize>,
    groups_of_lone_members: HashMap<String, usize>,
    too_many: &'a mut Option<Diagnostic>,
}

/// An error means that the element gave no object.
pub type Outcome = Result<(), Diagnostic>;

impl Placer<'_, '_> {
    pub fn attempt(&mut self, element: &Element, place: impl FnOnce(&mut Self) -> Outcome) {
        if let Err(mistake) = refuse_dot(element).and_then(|()| place(self)) {
            self.report.leave_out(element, mistake);
        }
    }

    fn object(&mut self, element: &Rc<Element>) -> Outcome {
        let name = element.required("name");
        if let Some(part) = element.children.iter().find(|child| is_content(child.tag) || is_of_grid(child.tag)) {
            let message = format!("`{name}` starts from an `<object>`, so it cannot have `<{}>`", part.tag);
            return Err(Diagnostic::error(part.span, message));
        }
        if element.child("sprite").is_some() {
            self.require_position(element, name);
        } else if !element.damaged && element.child("shape").is_none() {
            self.check_numbers_only(element, name);
        }
        self.make_room(1, element.span)?;
        let blueprint = self.blueprint(element.clone());
        self.push(name, Some(name.span), blueprint, Place::Alone);
        Ok(())
    }

    fn check_numbers_only(&mut self, element: &Element, name: &str) {
        if element.child("variables").or(element.child("timers")).is_none() && element.attribute("entity").is_none() {
            let message = format!("`{name}` has no `<sprite>`, `<variables>` or `<timers>`, and is no kit piece");
            let mistake =
                self.report.diagnostics.suggest(Diagnostic::error(element.span, message), name, self.kit.names());
            self.report.diagnostics.add(mistake);
        } else if let Some(drawn) = element.child("drawn") {
            self.report.error(drawn.span, format!("`{name}` has no `<sprite>`, so it cannot have `<drawn>`"));
        }
    }

    /// `outer` holds the parts that the groups round this one give.
    fn group(&mut self, outer: &Element, group: &Element) -> Outcome {
        let name = group.required("name");
        let shared = Merge::Inherit.apply(outer, &keeping(group, |tag| !is_content(tag)));
        let content: Vec<_> = group.children.iter().filter(|child| is_content(child.tag)).collect();
        let is_nested = content.iter().any(|child| child.tag == "group");
        if is_nested && let Some(other) = content.iter().find(|child| child.tag != "group") {
            let message = format!("`{name}` has inner groups, so it cannot have a `<{}>` too", other.tag);
            return Err(Diagnostic::error(other.span, message));
        }
        self.within_group(name, name.span, |placer| {
            if is_nested {
                content.iter().for_each(|inner| placer.attempt(inner, |placer| placer.group(&shared, inner)));
                Ok(())
            } else if shared.child("columns").or(shared.child("rows")).is_some() {
                placer.grid(&shared, &content)
            } else {
                placer.members(&shared, &content)
            }
        })
    }

    fn members(&mut self, shared: &Element, members: &[&Rc<Element>]) -> Outcome {
        let group = shared.required("name");
        if members.is_empty() {
            let message = format!("`{group}` needs `<member>`s, inner `<group>`s, or `<columns>` and `<rows>`");
            let mistake =
                self.report.diagnostics.suggest(Diagnostic::error(shared.span, message), group, self.kit.names());
            return Err(self.report.lack(shared, mistake));
        }
        if let Some(stray) = members.iter().find(|member| member.tag != "member") {
            let message = format!("`<{}>` belongs in a grid, but `{group}` has no `<columns>` and `<rows>`", stray.tag);
            return Err(self.report.lack(shared, Diagnostic::error(stray.span, message)));
        }
        self.make_room(members.len(), shared.span)?;
        let shared = keeping(shared, |tag| !is_of_grid(tag));
        for (index, member) in members.iter().enumerate() {
            self.attempt(member, |placer| {
                let name = member.name().map_or_else(|| format!("{group}.{}", index + 1), str::to_owned);
                let element = Merge::Inherit.apply(&shared, member);
                placer.require_sprite(&element, &name);
                placer.require_position(&element, &name);
                let blueprint = placer.blueprint(Rc::new(element));
                placer.push(&name, member.attribute("name").map(|name| name.span), blueprint, Place::Alone);
                Ok(())
            });
        }
        Ok(())
    }

    /// Runs `place`, and makes what it places the members of a group.
    pub fn within_group(&mut self, name: &str, span: Span, place: impl FnOnce(&mut Self) -> Outcome) -> Outcome {
        let Placement { groups, objects, .. } = &mut *self.placement;
        let mut group = groups.len();
        if self.alone {
            group = *self.groups_of_lone_members.entry(name.to_owned()).or_insert(group);
        }
        if group == groups.len() {
            groups.push(Group { name: format!("{}{name}", self.prefix), objects: Vec::new() });
        }
        let first = objects.len();
        self.enclosing.push(group);
        let outcome = place(self);
        self.enclosing.pop();
        let members = first..self.placement.objects.len();
        if !members.is_empty() {
            extend_runs(&mut self.placement.groups[group].objects, members.clone());
        }
        outcome.map(|()| self.declare(name, Some(span), Named::Group(group), members))
    }

    pub fn require_sprite(&mut self, element: &Element, name: &str) {
        if element.child("sprite").or(element.child("shape")).is_none() && !element.damaged {
            self.report.error(element.span, format!("`{name}` needs a `<sprite>`"));
        }
    }

    pub fn require_position(&mut self, element: &Element, name: &str) {
        if let Some(lacking) = lacking_position(element).filter(|_| !self.template && !element.damaged) {
            self.report.error(element.span, format!("`{name}` needs {lacking}"));
        }
    }

    pub fn make_room(&mut self, count: usize, span: Span) -> Outcome {
        if self.placement.objects.len() + count > MOST_OBJECTS {
            let message = format!("with this the game has more than the limit of {MOST_OBJECTS} objects");
            return Err(self.too_many.get_or_insert(Diagnostic::error(span, message)).clone());
        }
        Ok(())
    }

    pub fn blueprint(&mut self, element: Rc<Element>) -> usize {
        let groups = self.enclosing.iter().rev().copied().collect();
        self.placement.blueprints.push(Blueprint { element, stage: self.scope, groups });
        self.placement.blueprints.len() - 1
    }

    /// A blueprint for one more member of an element. Members share one, unless each draws its own sprite.
    pub fn share(&mut self, shared: &mut Shared) -> usize {
        let reused = shared.blueprint.filter(|_| !shared.has_random_sprite);
        *shared.blueprint.insert(reused.unwrap_or_else(|| self.blueprint(shared.element.clone())))
    }

    /// Adds an object. `written` is where its name is, unless that is made of numbers.
    pub fn push(&mut self, name: &str, written: Option<Span>, blueprint: usize, place: Place) {
        let index = self.placement.objects.len();
        let full_name = [&self.prefix, name].concat();
        self.placement.objects.push(Placed { name: full_name, blueprint, template: self.template, place });
        self.declare(name, written, Named::Object, index..index + 1);
    }

    pub fn declare(&mut self, name: &str, written: Option<Span>, named: Named, objects: Range<usize>) {
        let is_bare_map = matches!(named, Named::Map(map) if self.placement.maps[map].cells);
        if objects.is_empty() && !is_bare_map {
            self.report.lose_name(name);
        } else {
            self.placement.declared.push(Declared {
                name: name.to_owned(),
                scope: self.scope,
                written,
                named,
                partial: self.alone && named != Named::Object,
                objects,
            });
        }
    }
}

/// An element that describes many members.
pub struct Shared {
    pub element: Rc<Element>,
    has_random_sprite: bool,
    blueprint: Option<usize>,
}

impl Shared {
    pub fn new(element: Element) -> Self {
        fn has_random(element: &Rc<Element>) -> bool {
            element.tag == "random" || element.children.iter().any(has_random)
        }
        let has_random_sprite = element.children_named("sprite").any(has_random);
        Self { element: Rc::new(element), has_random_sprite, blueprint: None }
    }
}

/// What an element's position lacks, in words.
pub fn lacking_position(element: &Element) -> Option<&'static str> {
    match ["x", "y"].map(|half| element.child("position").and_then(|position| position.child(half))) {
        [Some(_), Some(_)] => None,
        [None, Some(_)] => Some("an `<x>` in its `<position>`"),
        [Some(_), None] => Some("a `<y>` in its `<position>`"),
        [None, None] => Some("a `<position>` with `<x>` and `<y>`"),
    }
}
