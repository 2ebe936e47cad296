//! Gives a value the form that its place takes: a number of the data, or an argument of a command.

use std::rc::Rc;

use xgegen_runtime::data::{ConstantId, Field, Known, Number, Own, Point, Startup, Variable};
use xgegen_runtime::interpreter::{Call, Expr, Hook, Statement};
use xgegen_runtime::math::Range;

use super::term::{KnownAt, Term};
use super::values::{When, is_random};
use super::{Lowering, Site, call};
use crate::model::Namespace;
use crate::source::Span;
use crate::value;
use crate::xml::Element;

/// One number that a part or a command takes.
#[derive(Clone, Copy)]
pub struct Wanted<'e> {
    element: Option<&'e Element>,
    default: f32,
    range: Option<Range>,
}

/// An element's own value.
pub fn own(element: &Element) -> Wanted<'_> {
    Wanted { element: Some(element).filter(|element| value::is_given(element)), default: 0.0, range: None }
}

/// The value of one of an element's children.
pub fn part<'e>(element: &'e Element, tag: &str) -> Wanted<'e> {
    maybe(element.child(tag))
}

pub fn maybe(element: Option<&Rc<Element>>) -> Wanted<'_> {
    element.map_or(Wanted { element: None, default: 0.0, range: None }, |element| own(element))
}

impl Wanted<'_> {
    pub fn or(self, default: f32) -> Self {
        Self { default, ..self }
    }

    pub fn within(self, range: Range) -> Self {
        Self { range: Some(range), ..self }
    }
}

impl Lowering<'_> {
    /// A number that is fixed once for the whole game.
    pub(super) fn fixed(&mut self, site: Site, wanted: Wanted) -> Number {
        let term = self.wanted(site, wanted, When::Load);
        self.number_of(term, wanted.element.map_or("", |element| element.tag))
    }

    pub(super) fn fixed_point(&mut self, site: Site, halves: Option<&Rc<Element>>) -> Point {
        let [x, y] = ["x", "y"].map(|half| self.fixed(site, maybe(halves.and_then(|halves| halves.child(half)))));
        Point { x, y }
    }

    /// A number that is fixed when an object is built.
    pub(super) fn of_object(&mut self, blueprint: usize, wanted: Wanted) -> Number {
        let term = self.wanted(self.site_of(blueprint), wanted, When::Build);
        wanted.element.map_or(Known(wanted.default), |element| self.kept_by_object(blueprint, term, element))
    }

    pub(super) fn kept_by_object(&mut self, blueprint: usize, term: Term, element: &Element) -> Number {
        if term.known_at == KnownAt::Build {
            Own(self.own_slot(blueprint, term, element).slot)
        } else {
            self.number_of(term, element.tag)
        }
    }

    pub(super) fn point_of_object(&mut self, blueprint: usize, halves: Option<&Rc<Element>>) -> Point {
        let [x, y] =
            ["x", "y"].map(|half| self.of_object(blueprint, maybe(halves.and_then(|halves| halves.child(half)))));
        Point { x, y }
    }

    /// The numbers of one command. If any names something that changes, all are worked out at each run.
    pub(super) fn arguments<const N: usize>(&mut self, site: Site, wanted: [Wanted; N]) -> [Expr; N] {
        let values = wanted.map(|wanted| self.parse(wanted.element?));
        let changes = values.iter().flatten().any(|value| self.names_what_changes(site, value));
        std::array::from_fn(|index| {
            let (wanted, drawn) = (wanted[index], values[index].as_ref().is_some_and(is_random));
            match (wanted.element.filter(|_| drawn && !changes), site.blueprint()) {
                (None, _) => self.wanted(site, wanted, if changes { When::Play } else { When::Build }).expr,
                (Some(element), Some(blueprint)) => {
                    let term = self.wanted(site, wanted, When::Build);
                    call(Call::Get, [Expr::Me, self.own_slot(blueprint, term, element).into()])
                }
                (Some(element), None) => {
                    let term = self.wanted(site, wanted, When::Load);
                    self.settle(term, element.tag).expr
                }
            }
        })
    }

    pub(super) fn wanted(&mut self, site: Site, wanted: Wanted, when: When) -> Term {
        let Some(element) = wanted.element else { return Term::known(wanted.default) };
        let term = self.term(site, element, when);
        let Some(range) = wanted.range.filter(|_| !term.broken) else { return term };
        match term.value() {
            Some(value) if range.holds(value) => term,
            Some(value) => {
                self.error(
                    element.text_span(),
                    format!("`<{}>` must be {}, but it is {value}", element.tag, range.describe()),
                );
                Term::BROKEN
            }
            None => {
                let at_load = [term.trial, 1.0, 0.0].into_iter().find(|&value| range.holds(value)).unwrap_or_default();
                let checked =
                    call(Call::Within, [term.expr, range.into(), at_load.into(), self.line_of(element.text_span())]);
                Term { expr: checked, trial: at_load, ..term }
            }
        }
    }

    /// Works a start-up term out once, so that all its uses agree.
    pub(super) fn settle(&mut self, term: Term, name: &str) -> Term {
        match self.number_of(term, name) {
            Startup(constant) => Term { expr: call(Call::Constant, [constant.into()]), ..term },
            Known(_) | Own(_) => term,
        }
    }

    /// The number of the data for a term that is known before the first frame.
    pub(super) fn number_of(&mut self, term: Term, name: &str) -> Number {
        if let Some(value) = term.value() {
            return Known(value);
        }
        if let Expr::Call((Call::Constant, [Expr::Constant(xgegen_runtime::interpreter::Value::Startup(constant))])) =
            term.expr
        {
            return Startup(*constant);
        }
        let constant = ConstantId(self.startup.len() as u32);
        self.names.give(Namespace::Drawn, name, &constant);
        let hook = if term.known_at == KnownAt::Build { Hook::Built } else { Hook::Load };
        self.startup.push((hook, Statement::Do(call(Call::Define, [constant.into(), term.expr]))));
        Startup(constant)
    }

    /// A slot in which each object of a blueprint keeps a number that it works out when it is built.
    fn own_slot(&mut self, blueprint: usize, term: Term, element: &Element) -> Variable {
        let outline = &mut self.outlines[blueprint];
        let variable = Variable { name: element.tag, slot: outline.slots };
        outline.slots += 1;
        outline.own_numbers.push((element.span, start_with(variable.into(), term)));
        self.names.give(Namespace::Variables, &format!("{} drawn", element.tag), &variable);
        variable
    }

    /// A number that must be known while generating, because a file is baked with it.
    pub(super) fn baked_number(&mut self, site: Site, wanted: Wanted) -> Option<f32> {
        let term = self.wanted(site, wanted, When::Load);
        if let (None, Some(element)) = (term.value(), wanted.element) {
            self.error(
                element.span,
                format!(
                    "`<{}>` cannot depend on a `<random>`, because the picture is made while generating",
                    element.tag
                ),
            );
        }
        term.value().filter(|_| !term.broken)
    }

    /// Reports a known number that lies outside bounds that no [`Range`] says.
    pub(super) fn check_bounds(&mut self, number: Number, span: Span, what: &str, least: f32, most: f32) {
        match super::known(number) {
            Some(value) if value < least => {
                self.error(span, format!("{what} must be at least {least}, but it is {value}"))
            }
            Some(value) if value > most => {
                self.error(span, format!("{what} must be at most {most}, but it is {value}"))
            }
            _ => {}
        }
    }
}

pub fn start_with(field: Field, value: Term) -> Statement {
    Statement::Do(call(Call::StartWith, [Expr::Me, super::references::field_expr(field), value.expr]))
}
