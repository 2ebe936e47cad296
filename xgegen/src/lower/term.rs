//! A lowered value, tagged with when it becomes known. Only what is known while generating is folded, and
//! folding uses the runtime's own arithmetic.

use xgegen_runtime::interpreter::{Call, Expr, Operator, Value};
use xgegen_runtime::math::{self, Test};

use super::{call, list};

/// Large, yet too small to change the largest number when added to it.
const VARYING: f32 = 1e30;

/// Whether adding this to a finite number can give an infinite one.
pub fn can_overflow_a_sum(amount: Expr) -> bool {
    !matches!(amount, Expr::Constant(Value::Number(known)) | Expr::Named((_, known)) if known.abs() <= VARYING)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum KnownAt {
    Generation,
    Startup,
    /// When its object is built or starts afresh.
    Build,
    Play,
}

#[derive(Clone, Copy, Debug)]
pub struct Term {
    pub expr: Expr,
    pub known_at: KnownAt,
    /// Its value at load, with live numbers reading 0. For a known term, simply its value.
    pub trial: f32,
    /// No value of it is larger in size. Where that is infinite, it has to be checked in play.
    pub largest: f32,
    /// It stands in for a value that has a mistake, so nothing more is to be said about it.
    pub broken: bool,
}

impl Term {
    pub const BROKEN: Self =
        Self { expr: Expr::Me, known_at: KnownAt::Generation, trial: 1.0, largest: 1.0, broken: true };

    pub fn known(value: f32) -> Self {
        Self { expr: value.into(), known_at: KnownAt::Generation, trial: value, largest: value.abs(), broken: false }
    }

    /// A finite number that is read from the game.
    pub fn read(expr: Expr, known_at: KnownAt, trial: f32) -> Self {
        Self { expr, known_at, trial, largest: f32::MAX, broken: false }
    }

    pub fn value(&self) -> Option<f32> {
        (self.known_at == KnownAt::Generation).then_some(self.trial)
    }

    /// A known term keeps the author's name in the generated code.
    pub fn named(self, name: &'static str) -> Self {
        self.value().map_or(self, |value| Self { expr: Expr::Named((name, value)), ..self })
    }

    /// A known term that may be another in another scene or take. It is guarded as if it could be anything, so
    /// that all uses of one rule have one shape.
    pub fn varying(self) -> Self {
        Self { largest: self.largest.max(VARYING), ..self }
    }

    pub fn negated(self) -> Self {
        Self::of(&[self], -self.trial, self.largest, || Expr::Negate(Box::leak(Box::new(self.expr))))
    }

    pub fn arithmetic(operator: Operator, left: Self, right: Self) -> Self {
        let largest = match operator {
            Operator::Add | Operator::Subtract => left.largest + right.largest,
            Operator::Multiply => left.largest * right.largest,
            Operator::Divide => left.largest / right.value().filter(|_| right.largest < VARYING).map_or(0.0, f32::abs),
        };
        let trial = operator.apply(left.trial, right.trial);
        Self::of(&[left, right], trial, largest, || Expr::Arithmetic((operator, list([left.expr, right.expr]))))
    }

    /// A function of the runtime's `math`.
    pub fn function(function: Call, operands: &[Self]) -> Self {
        let trials: Vec<_> = operands.iter().map(|operand| operand.trial).collect();
        let largest = match function {
            Call::Sign | Call::Sin | Call::Cos | Call::Sine | Call::Cosine => 1.0,
            Call::Atan2 => 4.0,
            Call::Min | Call::Max | Call::Clamp | Call::Abs | Call::Floor | Call::Ceil | Call::Round => {
                largest_of(operands) + 1.0
            }
            _ => f32::INFINITY,
        };
        let trial = function.fold(&trials).expect("the parser checks the number of arguments");
        Self::of(operands, trial, largest, || Expr::Call((function, list(operands.iter().map(|operand| operand.expr)))))
    }

    /// 1 if a test passes, and else 0.
    pub fn comparison(test: Test, left: Self, right: Self) -> Self {
        let expr = || call(Call::OneIf, [Expr::Compare((test, list([left.expr, right.expr])))]);
        Self::of(&[left, right], math::one_if(test.passes(left.trial, right.trial)), 1.0, expr)
    }

    pub fn random(min: Self, max: Self, drawn_at: KnownAt) -> Self {
        let ends = [min, max, Self { known_at: drawn_at, ..min }];
        let largest = if (min.largest + max.largest).is_finite() { largest_of(&ends) } else { f32::INFINITY };
        Self::of(&ends, min.trial / 2.0 + max.trial / 2.0, largest, || call(Call::Random, [min.expr, max.expr]))
    }

    pub fn half(self) -> Self {
        self / Self::known(2.0)
    }

    fn of(operands: &[Self], trial: f32, largest: f32, expr: impl FnOnce() -> Expr) -> Self {
        if operands.iter().any(|operand| operand.broken) {
            return Self::BROKEN;
        }
        match operands.iter().map(|operand| operand.known_at).max() {
            None | Some(KnownAt::Generation) if largest_of(operands) >= VARYING => Self::known(trial).varying(),
            None | Some(KnownAt::Generation) => Self::known(trial),
            Some(known_at) => {
                let bounded = largest.is_finite() && largest_of(operands).is_finite();
                Self {
                    expr: expr(),
                    known_at,
                    trial,
                    largest: if bounded { largest } else { f32::INFINITY },
                    broken: false,
                }
            }
        }
    }
}

fn largest_of(terms: &[Term]) -> f32 {
    terms.iter().map(|term| term.largest).fold(0.0, f32::max)
}

macro_rules! operators {
    ($($trait:ident $method:ident $operator:ident;)*) => {$(
        impl std::ops::$trait for Term {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self::arithmetic(Operator::$operator, self, other)
            }
        }
    )*};
}

operators! {
    Add add Add;
    Sub sub Subtract;
    Mul mul Multiply;
    Div div Divide;
}
