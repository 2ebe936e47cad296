//! How objects start: their variables, size, position and velocity.

use xgegen_runtime::data::{Field, Known, Look, Number, Shape, Variable, Vec2, vec2};
use xgegen_runtime::interpreter::{Call, Expr, Hook, Statement};
use xgegen_runtime::{StartStep, picture};

use super::functions::Cases;
use super::numbers::{maybe, start_with};
use super::outline::{Lazy, Source};
use super::references::{Reference, field_expr};
use super::term::{KnownAt, Term};
use super::values::{When, is_random};
use super::{Lowering, Site, call, list, text};
use crate::diagnostics::Diagnostic;
use crate::layout::Place;
use crate::source::Span;
use crate::value;
use crate::xml::Element;

/// How far one starting value may depend on another, and that on another.
const MOST_LINKS: usize = 100;

/// The part of a blueprint's start that is data. Its rules supply the rest.
#[derive(Clone, Copy)]
pub struct Start {
    pub variables: &'static [(Variable, Number)],
    pub position: Vec2,
    pub velocity: Vec2,
    pub random: bool,
}

impl<'a> Lowering<'a> {
    pub(super) fn lower_start(&mut self, blueprint: usize, cases: &mut Cases) -> Start {
        let (site, element) = (self.site_of(blueprint), self.element_of(blueprint));
        let mut variables = Vec::new();
        let (mut drawn, mut derived) = (Vec::new(), Vec::new());
        for (name, own) in self.outlines[blueprint].variables.clone() {
            let (variable, term) = (self.variables[name], self.first_value(blueprint, name).unwrap_or(Term::BROKEN));
            match own.source {
                Source::Variable(value) if term.known_at == KnownAt::Build => {
                    let step = if self.holds_random(value) { &mut drawn } else { &mut derived };
                    step.push((name, (value.span, start_with(variable.into(), term))));
                    variables.push((variable, Known(0.0)));
                }
                Source::Variable(_)
                | Source::Timer(_)
                | Source::Component
                | Source::Pile
                | Source::Cell
                | Source::Moves => variables.push((variable, self.number_of(term, name))),
            }
        }
        // The language fixes the order of the draws by name.
        drawn.sort_by_key(|&(name, _)| name);
        derived.sort_by_key(|&(name, _)| self.outlines[blueprint].worked_out.iter().position(|&done| done == name));
        let mut random = !drawn.is_empty();
        for (step, statements) in [(StartStep::Draws, drawn), (StartStep::Variables, derived)] {
            self.add_start_step(step, statements.into_iter().map(|(_, statement)| statement).collect(), cases);
        }

        self.outlines[blueprint].measured.clear();
        let halves = [
            (StartStep::Position, "position", [Field::X, Field::Y]),
            (StartStep::Velocity, "velocity", [Field::VelocityX, Field::VelocityY]),
        ];
        let [position, velocity] = halves.map(|(step, tag, fields)| {
            let mut statements = Vec::new();
            let [x, y] =
                [("x", fields[0], Field::Width), ("y", fields[1], Field::Height)].map(|(half, field, extent)| {
                    let written = element.child(tag).and_then(|halves| halves.child(half));
                    random |= written.is_some_and(|written| self.holds_random(written));
                    let term = match step {
                        StartStep::Position => self.place(blueprint, written.map(AsRef::as_ref), extent),
                        _ => self.wanted(site, maybe(written), When::Build),
                    };
                    term.value().unwrap_or_else(|| {
                        statements
                            .push((written.map_or(element.span, |written| written.span), start_with(field, term)));
                        0.0
                    })
                });
            self.add_start_step(step, statements, cases);
            vec2(x, y)
        });
        Start { variables: variables.leak(), position, velocity, random }
    }

    pub(super) fn add_start_step(&mut self, step: StartStep, statements: Vec<(Span, Statement)>, cases: &mut Cases) {
        if let Some(&(span, _)) = statements.first() {
            let function =
                self.functions.add_start(span, step, list(statements.iter().map(|&(_, statement)| statement)));
            cases.add(Hook::Start, &[step.into()], function);
        }
    }

    /// One half of a position, as the object's left or top edge.
    fn place(&mut self, blueprint: usize, half: Option<&Element>, extent: Field) -> Term {
        let (site, object) = (self.site_of(blueprint), self.outlines[blueprint].first_object);
        let middle = match (half, half.and_then(|half| half.child("centered"))) {
            (_, Some(centered)) => self.centre(site, centered, extent, When::Build),
            (Some(half), None) => return self.term(site, half, When::Build),
            (None, _) if matches!(self.layout.objects[object].place, Place::Tile { .. }) => Term::known(0.0),
            (None, _) if self.cell_map_of(blueprint).is_some() => Term::known(0.0),
            (None, _) => return Term::known(0.0),
        };
        // Cells are centred in their slots, so it is the first slot that is centred here.
        let size = self
            .first_slot_extent(object, extent)
            .unwrap_or_else(|| self.extent(site, object, Expr::Me, extent, When::Build));
        self.finite(middle - size.half(), half.map_or(self.element_of(blueprint).span, |half| half.span))
    }

    /// The value of a `<centered>`, which when empty is the middle of the window.
    pub(super) fn centre(&mut self, site: Site, centered: &Element, extent: Field, when: When) -> Term {
        let window = if extent == Field::Width { "window.width.center" } else { "window.height.center" };
        if value::is_given(centered) {
            self.term(site, centered, when)
        } else {
            self.read_name(site, window, centered.span, when)
        }
    }

    /// A number of an object as it starts, for a value that is not worked out during play.
    pub(super) fn starting_value(
        &mut self,
        site: Site,
        object: usize,
        reference: &Reference,
        name: &str,
        span: Span,
        when: When,
    ) -> Term {
        let blueprint = self.layout.objects[object].blueprint;
        let owner = if self.means_me(site, reference) { Expr::Me } else { self.object_id(object).into() };
        let variable = match reference.field {
            Field::Width | Field::Height if matches!(self.outlines[blueprint].looks, Lazy::Working) => {
                self.error(span, format!("`{name}` depends on itself"));
                return Term::BROKEN;
            }
            Field::Width | Field::Height => return self.extent(site, object, owner, reference.field, when),
            Field::Variable(variable)
                if !self.mirrors_component(variable) && !self.is_live_number(blueprint, variable.name) =>
            {
                variable
            }
            _ => {
                let error = Diagnostic::error(
                    span,
                    format!("`{name}` changes during play, but this value is worked out at load"),
                );
                self.diagnostics.add(error.help("copy it into a variable with `<set>`, in a timer or a rule"));
                return Term::BROKEN;
            }
        };
        match self.first_value(blueprint, variable.name) {
            None => {
                self.error(
                    span,
                    format!("`{name}` depends on itself, or on a chain of more than {MOST_LINKS} other variables"),
                );
                Term::BROKEN
            }
            Some(term) if term.known_at < KnownAt::Build => term,
            Some(term) if when == When::Build || site.late => {
                Term::read(call(Call::Starting, [owner, variable.into()]), KnownAt::Build, term.trial)
            }
            Some(_) => {
                let warning = Diagnostic::warning(
                    span,
                    format!("`{name}` has not been drawn yet when this is worked out, so it reads 0"),
                );
                self.diagnostics.add(warning.help("a `<random>` in one of the game's variables is drawn first"));
                Term::known(0.0)
            }
        }
    }

    /// What a number reads in the trial that every value gets at load.
    pub(super) fn trial_of(&mut self, object: usize, field: Field) -> f32 {
        let Field::Variable(variable) = field else { return 0.0 };
        self.first_value(self.layout.objects[object].blueprint, variable.name).map_or(0.0, |term| term.trial)
    }

    /// A variable's starting value, unless it is being worked out already.
    fn first_value(&mut self, blueprint: usize, name: &str) -> Option<Term> {
        let (&name, &own) = self.outlines[blueprint].variables.get_key_value(name)?;
        match own.start {
            Lazy::Done(term) => return Some(term),
            Lazy::Waiting if self.links < MOST_LINKS => {}
            Lazy::Waiting | Lazy::Working => return None,
        }
        self.outlines[blueprint].variables[name].start = Lazy::Working;
        self.links += 1;
        let site = self.site_of(blueprint);
        let mut term = match own.source {
            Source::Variable(value) => self.term(site, value, When::Build),
            Source::Timer(timer) => {
                let wait = self.wanted(site, maybe(timer.child("every").or(timer.child("after"))), When::Play);
                let wait = if wait.known_at > KnownAt::Startup { Term::known(wait.trial) } else { wait };
                Term::function(Call::Ceil, &[wait])
            }
            Source::Component | Source::Pile | Source::Cell | Source::Moves => Term::known(0.0),
        };
        self.links -= 1;
        if term.known_at < KnownAt::Build {
            let path = format!("{}.{name}", self.outlines[blueprint].label);
            term = self.settle(term, &path).named(text(&path)).varying();
        } else {
            self.outlines[blueprint].worked_out.push(name);
        }
        self.outlines[blueprint].variables[name].start = Lazy::Done(term);
        Some(term)
    }

    /// The width or height with which an object starts.
    pub(super) fn extent(&mut self, site: Site, object: usize, owner: Expr, field: Field, when: When) -> Term {
        let blueprint = self.layout.objects[object].blueprint;
        let looks = self.looks(blueprint);
        let standing = self.element_of(blueprint).child("poses").and_then(|poses| poses.child("standing"));
        let standing = standing.map(|standing| self.look_id(standing.required("sprite")));
        let Some(first) = looks.get(Look::starting(looks, standing)) else { return Term::known(0.0) };
        let size = self.sprite_extent(first.frames[0], field);
        let can_change = looks.iter().any(|look| match self.sprites[look.frames[0].index()].shape {
            Shape::Text(text) => looks.len() > 1 || super::texts::is_live(&text),
            Shape::Image(_) => looks.len() > 1,
            _ => false,
        });
        if !can_change || when != When::Build {
            return size;
        }
        if let Some(reader) = site.blueprint() {
            let is_own = owner == Expr::Me;
            self.outlines[reader].measured.push((!is_own).then_some(object));
        }
        Term {
            largest: 2.0 * picture::LONGEST_SIDE as f32,
            ..Term::read(call(Call::Starting, [owner, field_expr(field)]), KnownAt::Build, size.trial)
        }
    }

    fn holds_random(&mut self, element: &Element) -> bool {
        self.parse(element).is_some_and(|value| is_random(&value))
    }
}
