//! Turns the syntax of a value into a [`Term`].

use xgegen_runtime::interpreter::{Call, Operator};
use xgegen_runtime::math::Test;

use super::term::{KnownAt, Term};
use super::{Lowering, Site, call};
use crate::source::Span;
use crate::value::{self, Function, Node, Value};
use crate::xml::Element;

/// When a value is worked out, which decides what its names may be and what they mean.
#[derive(Clone, Copy, PartialEq)]
pub enum When {
    /// A game's or scene's variable, before there are objects.
    Constant,
    /// Once for the whole game: before objects have drawn their starts, unless the site is a late one.
    Load,
    /// When an object is built.
    Build,
    Play,
}

impl Lowering<'_> {
    /// The value that an element holds. It never comes out infinite.
    pub(super) fn term(&mut self, site: Site, element: &Element, when: When) -> Term {
        let value = self.parse(element);
        value.map_or(Term::BROKEN, |value| self.whole_term(site, &value, when))
    }

    pub(super) fn parse(&mut self, element: &Element) -> Option<Value> {
        value::parse(element, self.diagnostics)
    }

    pub(super) fn whole_term(&mut self, site: Site, value: &Value, when: When) -> Term {
        let term = self.evaluate(site, value, when);
        self.finite(term, value.span)
    }

    pub(super) fn finite(&self, term: Term, span: Span) -> Term {
        if term.largest.is_finite() {
            return term;
        }
        let trial = if term.trial.is_finite() { term.trial } else { 0.0 };
        Term::read(call(Call::Finite, [term.expr, self.line_of(span)]), term.known_at, trial)
    }

    fn evaluate(&mut self, site: Site, value: &Value, when: When) -> Term {
        let term = match &value.node {
            Node::Number(number) => Term::known(*number),
            Node::Name(name) => self.read_name(site, name, value.span, when),
            Node::Negate(operand) => self.evaluate(site, operand, when).negated(),
            Node::Binary(operator, left, right) => {
                let operator = match operator {
                    value::Operator::Add => Operator::Add,
                    value::Operator::Subtract => Operator::Subtract,
                    value::Operator::Multiply => Operator::Multiply,
                    value::Operator::Divide => Operator::Divide,
                };
                let left = self.evaluate(site, left, when);
                let (span, right) = (right.span, self.evaluate(site, right, when));
                if operator == Operator::Divide && right.value() == Some(0.0) {
                    return self.zero_divisor(span);
                }
                Term::arithmetic(operator, left, right)
            }
            Node::Call(function, arguments) => self.apply(site, *function, arguments, value.span, when),
            Node::Random(min, max) => {
                let drawn_at = match when {
                    When::Constant | When::Load => KnownAt::Startup,
                    When::Build => KnownAt::Build,
                    When::Play => KnownAt::Play,
                };
                Term::random(self.evaluate(site, min, when), self.evaluate(site, max, when), drawn_at)
            }
        };
        if let Some(number) = term.value().filter(|number| !number.is_finite()) {
            let fault = if number.is_nan() { "is not a number" } else { "is too large" };
            self.error(value.span, format!("the result of this {fault}"));
            return Term::BROKEN;
        }
        term
    }

    fn zero_divisor(&mut self, span: Span) -> Term {
        self.error(span, "this divisor is 0");
        Term::BROKEN
    }

    fn apply(&mut self, site: Site, function: Function, arguments: &[Value], span: Span, when: When) -> Term {
        let operands: Vec<_> = arguments.iter().map(|argument| self.evaluate(site, argument, when)).collect();
        let divides = matches!(function, Function::Divide | Function::Remainder);
        let zero = arguments.iter().zip(&operands).skip(1).find(|(_, divisor)| divisor.value() == Some(0.0));
        if let Some((divisor, _)) = zero.filter(|_| divides) {
            // An object's number may be 0 only because it is not known yet, which is no mistake.
            let is_of_object = &mut |part: &Value| matches!(&part.node, Node::Name(name) if self.constant(site.scope, name, part.span).is_none());
            return if any_part(divisor, is_of_object) {
                Term::known(0.0).varying()
            } else {
                self.zero_divisor(divisor.span)
            };
        }
        let of = |function| Term::function(function, &operands);
        let chain = |step: fn(Term, Term) -> Term| operands.iter().copied().reduce(step).unwrap_or(Term::BROKEN);
        let compare = |test| Term::comparison(test, operands[0], operands[1]);
        match function {
            Function::Min => chain(|a, b| Term::function(Call::Min, &[a, b])),
            Function::Max => chain(|a, b| Term::function(Call::Max, &[a, b])),
            Function::Abs => of(Call::Abs),
            Function::Sign => of(Call::Sign),
            Function::Floor => of(Call::Floor),
            Function::Ceil => of(Call::Ceil),
            Function::Round => of(Call::Round),
            Function::Sin => of(Call::Sin),
            Function::Cos => of(Call::Cos),
            Function::Tan => of(Call::Tan),
            Function::Atan2 => of(Call::Atan2),
            Function::Sqrt => of(Call::Sqrt),
            Function::Pow => of(Call::Pow),
            Function::Hypot => of(Call::Hypot),
            Function::SinDegrees => of(Call::Sine),
            Function::CosDegrees => of(Call::Cosine),
            Function::Clamp => of(Call::Clamp),
            // These two give 0 for a zero divisor, and the rest of their formula goes on from that.
            Function::Divide => self.finite_unless_known(chain(|a, b| a / b), span),
            Function::Remainder => self.finite_unless_known(of(Call::Remainder), span),
            Function::Above => compare(Test::Above),
            Function::Below => compare(Test::Below),
            Function::AtLeast => compare(Test::AtLeast),
            Function::AtMost => compare(Test::AtMost),
            Function::Equal => compare(Test::Equal),
        }
    }

    fn finite_unless_known(&self, term: Term, span: Span) -> Term {
        if term.value().is_some() { term } else { self.finite(term, span) }
    }
}

/// Whether a value or any part of it passes a test.
pub fn any_part(value: &Value, passes: &mut impl FnMut(&Value) -> bool) -> bool {
    passes(value)
        || match &value.node {
            Node::Number(_) | Node::Name(_) => false,
            Node::Negate(operand) => any_part(operand, passes),
            Node::Binary(_, left, right) | Node::Random(left, right) => {
                any_part(left, passes) || any_part(right, passes)
            }
            Node::Call(_, arguments) => arguments.iter().any(|argument| any_part(argument, passes)),
        }
}

pub fn is_random(value: &Value) -> bool {
    any_part(value, &mut |part| matches!(part.node, Node::Random(..)))
}
