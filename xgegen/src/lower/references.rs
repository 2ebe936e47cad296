//! Finds the number that a name such as `ship.fuel` stands for, and reads it.

use std::collections::hash_map::Entry;

use xgegen_runtime::data::{Field, Variable};
use xgegen_runtime::interpreter::{Call, Expr};

use super::selections::{Set, union};
use super::term::{KnownAt, Term};
use super::values::{When, any_part};
use super::{Contact, Lowering, Me, Site, call};
use crate::diagnostics::Diagnostic;
use crate::source::Span;
use crate::value::{Node, Value};
use crate::xml::Text;

const BUILT_IN: [(&str, Field); 11] = [
    ("x", Field::X),
    ("y", Field::Y),
    ("width", Field::Width),
    ("height", Field::Height),
    ("velocity.x", Field::VelocityX),
    ("velocity.y", Field::VelocityY),
    ("heading", Field::Heading),
    ("altitude", Field::Altitude),
    ("rise", Field::Rise),
    ("light", Field::Light),
    ("blink", Field::Blink),
];

const OF_TOUCH: [(&str, Call); 6] = [
    ("touch.x", Call::TouchX),
    ("touch.y", Call::TouchY),
    ("touch.along", Call::Along),
    ("touch.depth", Call::Depth),
    ("touch.normal.x", Call::NormalX),
    ("touch.normal.y", Call::NormalY),
];

/// One number of an object, or of each of several.
pub struct Reference {
    /// Those that have the number; none for `self`.
    pub owners: Option<Set>,
    pub field: Field,
}

impl Reference {
    pub fn variable(&self) -> Option<Variable> {
        if let Field::Variable(variable) = self.field { Some(variable) } else { None }
    }
}

pub fn built_in(name: &str) -> Option<Field> {
    BUILT_IN.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|&(_, field)| field)
}

pub fn is_size(field: Field) -> bool {
    matches!(field, Field::Width | Field::Height)
}

fn either(variable: Variable, built_in: Field) -> Field {
    Field::Either(Box::leak(Box::new((variable, built_in))))
}

/// A variable is passed as itself, so that generated code can use its name.
pub fn field_expr(field: Field) -> Expr {
    if let Field::Variable(variable) = field { variable.into() } else { field.into() }
}

impl Lowering<'_> {
    /// The value of a name in arithmetic.
    pub(super) fn read_name(&mut self, site: Site, name: &str, span: Span, when: When) -> Term {
        if let Some(constant) = self.constant(site.scope, name, span) {
            return constant;
        }
        if let Some(&(_, number)) = OF_TOUCH.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
            if site.contact == Contact::Touch {
                return Term::read(call(number, []), KnownAt::Play, 0.0);
            }
            if self.layout.lookup_any_case(site.scope, "touch", span).is_err() {
                self.error(span, format!("`{name}` has a meaning only in a rule about another object"));
                return Term::BROKEN;
            }
        }
        if when == When::Constant || !name.contains('.') || self.is_of_window(site, name, span) {
            self.unknown_constant(site, name, span, when);
            return Term::BROKEN;
        }
        let found = self.find_number(site, name, span);
        let Some(reference) = self.reported(found) else { return Term::BROKEN };
        self.note_follower_reads(site, &reference, span);
        match (when, self.first_owner(site, &reference)) {
            (When::Play, first) => {
                let trial = first.map_or(0.0, |object| self.trial_of(object, self.field_in(object, reference.field)));
                Term::read(
                    call(Call::Get, [self.one_owner(site, &reference), field_expr(reference.field)]),
                    KnownAt::Play,
                    trial,
                )
            }
            (_, Some(object)) => {
                let reference = Reference { field: self.field_in(object, reference.field), ..reference };
                self.starting_value(site, object, &reference, name, span, when)
            }
            (_, None) => {
                self.error(span, format!("`{name}` is not known until an object flies this path"));
                Term::BROKEN
            }
        }
    }

    /// Whether a value names something that changes during play. A size alone does not count.
    pub(super) fn names_what_changes(&self, site: Site, value: &Value) -> bool {
        any_part(value, &mut |part| {
            let Node::Name(name) = &part.node else { return false };
            let is_fixed =
                |found: Reference| is_size(found.field) && (found.owners.is_some() || site.blueprint().is_some());
            self.constant(site.scope, name, part.span).is_none()
                && !self.find_number(site, name, part.span).is_ok_and(is_fixed)
        })
    }

    /// The number that an attribute such as `variable="ship.fuel"` names.
    pub(super) fn number_named(&mut self, site: Site, name: &Text) -> Option<Reference> {
        if self.constant(site.scope, name, name.span).is_some() && self.find_number(site, name, name.span).is_err() {
            let error = Diagnostic::error(name.span, format!("`{name}` is a constant, not a variable of an object"));
            self.diagnostics.add(error.help("numbers that change go in an object's `<variables>`"));
            return None;
        }
        let found = self.find_number(site, name, name.span);
        self.reported(found).inspect(|reference| self.note_follower_reads(site, reference, name.span))
    }

    pub(super) fn find_number(&self, site: Site, name: &str, span: Span) -> Result<Reference, Diagnostic> {
        let mut dots = name.rmatch_indices('.').map(|(dot, _)| dot);
        let no_owner = || {
            Diagnostic::error(span, format!("`{name}` has no owner"))
                .help(format!("write `self.{name}`, or the object's name before the dot"))
        };
        let last = dots.next().ok_or_else(no_owner)?;
        let is_one_part =
            |&dot: &usize| built_in(&name[dot + 1..]).is_some() || self.component_field(&name[dot + 1..]).is_some();
        let dot = dots.next().filter(is_one_part).unwrap_or(last);
        let (owner, number) = (&name[..dot], &name[dot + 1..]);
        if owner.eq_ignore_ascii_case("self") {
            return Ok(Reference { owners: None, field: self.own_number(site, number, span)? });
        }
        let owners = Set::from(self.layout.lookup_any_case(site.scope, owner, span)?);
        let (owners, field) = self.number_among(owners, number, span)?;
        Ok(Reference { owners: Some(owners), field })
    }

    /// A number of `self`.
    pub(super) fn own_number(&self, site: Site, number: &str, span: Span) -> Result<Field, Diagnostic> {
        match site.me {
            Me::Object(blueprint) => {
                let found = self.variable_of(blueprint, number).map(Field::Variable).or(built_in(number));
                found.ok_or_else(|| {
                    self.no_such_number(self.outlines[blueprint].label, [blueprint].into_iter(), number, span)
                })
            }
            Me::Follower(_) => {
                let of_anyone = (0..self.outlines.len()).find_map(|blueprint| self.variable_of(blueprint, number));
                let found = match (of_anyone, built_in(number)) {
                    (Some(variable), Some(built_in)) => Some(either(variable, built_in)),
                    (variable, built_in) => variable.map(Field::Variable).or(built_in),
                };
                found.ok_or_else(|| self.no_such_number("self", 0..self.outlines.len(), number, span))
            }
            Me::Nobody => {
                Err(Diagnostic::error(span, "there is no `self` here, since no object runs this")
                    .help("name the object"))
            }
        }
    }

    /// A number by its name, and those of some objects that have it. A variable hides a built-in number.
    pub(super) fn number_among(&self, owners: Set, number: &str, span: Span) -> Result<(Set, Field), Diagnostic> {
        Ok(match self.sets.numbers.borrow_mut().entry((owners.clone(), number.to_owned())) {
            Entry::Occupied(known) => known.get().clone(),
            Entry::Vacant(unknown) => unknown.insert(self.search_for_number(owners, number, span)?).clone(),
        })
    }

    fn search_for_number(&self, owners: Set, number: &str, span: Span) -> Result<(Set, Field), Diagnostic> {
        if owners.objects().next().is_none() {
            return Err(Diagnostic::error(span, format!("`{}` has no pieces, so it has no `{number}`", owners.name)));
        }
        let Some(variable) = self.blueprints_in(&owners.runs).find_map(|blueprint| self.variable_of(blueprint, number))
        else {
            let field = built_in(number)
                .ok_or_else(|| self.no_such_number(&owners.name, self.blueprints_in(&owners.runs), number, span));
            return Ok((owners, field?));
        };
        let has_it = |blueprint: usize| self.outlines[blueprint].variables.contains_key(variable.name);
        // A size is not among the numbers that conditions test and commands change.
        Ok(match built_in(number).filter(|&field| !is_size(field)) {
            Some(built_in) if !self.blueprints_in(&owners.runs).all(has_it) => (owners, either(variable, built_in)),
            _ => (self.those_with(owners, number, has_it), Field::Variable(variable)),
        })
    }

    /// The objects of a set whose blueprints have a number.
    pub(super) fn those_with(&self, mut owners: Set, number: &str, has_it: impl Fn(usize) -> bool) -> Set {
        if !self.blueprints_in(&owners.runs).all(&has_it) {
            let having = owners.objects().filter(|&object| has_it(self.layout.objects[object].blueprint));
            owners.runs = union(having.map(|object| object..object + 1)).into();
            owners.name = format!("{} with {number}", owners.name);
        }
        owners
    }

    /// Which number a field is in one written object.
    fn field_in(&self, object: usize, field: Field) -> Field {
        let Field::Either(&(variable, built_in)) = field else { return field };
        let variables = &self.outlines[self.layout.objects[object].blueprint].variables;
        if variables.contains_key(variable.name) { variable.into() } else { built_in }
    }

    pub(super) fn variable_of(&self, blueprint: usize, name: &str) -> Option<Variable> {
        let variables = &self.outlines[blueprint].variables;
        let inherited = self.component_field(name);
        let exact = variables.get_key_value(inherited.as_deref().unwrap_or(name)).map(|(name, _)| name);
        exact.or_else(|| variables.keys().find(|own| own.eq_ignore_ascii_case(name))).map(|&name| self.variables[name])
    }

    /// Whether a reference means the object that runs the list, as a copy's original's name does.
    pub(super) fn means_me(&self, site: Site, reference: &Reference) -> bool {
        reference.owners.as_ref().is_none_or(|owners| {
            let Some(me) = site.blueprint().map(|blueprint| self.outlines[blueprint].first_object) else {
                return false;
            };
            let alone = owners.is_single() && self.is_me(site, me);
            owners.copy.is_none() && owners.holds(me) && (alone || self.layout.objects[me].template)
        })
    }

    /// The one object whose number a reference reads during play.
    pub(super) fn one_owner(&mut self, site: Site, reference: &Reference) -> Expr {
        let Some(owners) = reference.owners.as_ref().filter(|_| !self.means_me(site, reference)) else {
            return Expr::Me;
        };
        let first = owners.runs[0].start;
        if owners.local || owners.copy.is_some() || self.layout.objects[first].template {
            return call(Call::First, [self.selection(owners).into()]);
        }
        self.object_id(first).into()
    }

    /// All the objects whose number a reference sets.
    pub(super) fn all_owners(&mut self, site: Site, reference: &Reference) -> Expr {
        match &reference.owners {
            Some(owners) if !(owners.is_single() && self.means_me(site, reference)) => self.target(site, owners),
            _ => Expr::Me,
        }
    }

    /// The written object whose starting values stand for a reference's at load.
    fn first_owner(&self, site: Site, reference: &Reference) -> Option<usize> {
        match &reference.owners {
            Some(owners) if !self.means_me(site, reference) => owners.objects().next(),
            _ => site.blueprint().map(|blueprint| self.outlines[blueprint].first_object),
        }
    }

    fn is_of_window(&self, site: Site, name: &str, span: Span) -> bool {
        name.to_ascii_lowercase().starts_with("window.")
            && self.layout.lookup_any_case(site.scope, "window", span).is_err()
    }

    fn unknown_constant(&mut self, site: Site, name: &str, span: Span, when: When) {
        let of_self = site.blueprint().and_then(|blueprint| self.variable_of(blueprint, name));
        let error = Diagnostic::error(span, format!("no variable is named `{name}`"));
        let cause = self.layout.lost.cause(name).or_else(|| self.layout.stages[site.scope?].broken.clone());
        self.diagnostics.add(match (cause, of_self) {
            (Some(cause), _) => cause,
            (None, Some(_)) => error.help(format!("did you mean `self.{name}`?")),
            (None, None) => {
                let error = self.diagnostics.suggest(error, name, self.constant_names(site.scope));
                let near = error.help.as_ref().is_some_and(|help| help.starts_with("did"));
                if when == When::Constant && !near {
                    error.help("a constant can use only `window.*` and the constants above it")
                } else {
                    error
                }
            }
        });
    }

    fn no_such_number(
        &self,
        owner: &str,
        blueprints: impl Iterator<Item = usize>,
        number: &str,
        span: Span,
    ) -> Diagnostic {
        self.layout.lost.cause(number).or_else(|| self.broken_spec(number)).unwrap_or_else(|| {
            let variables = blueprints.flat_map(|blueprint| self.outlines[blueprint].variables.keys().copied());
            let known = variables.chain(BUILT_IN.map(|(name, _)| name));
            self.diagnostics.suggest(
                Diagnostic::error(span, format!("`{owner}` has no variable `{number}`")),
                number,
                known,
            )
        })
    }
}
