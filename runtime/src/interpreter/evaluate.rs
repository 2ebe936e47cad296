//! Works out expressions and runs statements.
//!
//! Invariant: a program comes from the generator, which gives every call the types that it takes.

use super::Interpreted;
use super::program::{Constant, Expr, Statement, Value};
use crate::components::Components;
use crate::data::{
    ActionId, ConstantId, Direction, Faces, Field, Key, LookId, MapId, ObjectId, PaletteId, PathId, Selection, SoundId,
    SpriteId, StageId, Tactic, Thinker, Variable, WayId,
};
use crate::math::{Range, Test};
use crate::touch::{Edge, Touch};
use crate::verbs::{Bearing, CopyPart, Outcome, Pick, Rotation};
use crate::world::{SourceLine, Target, Total};

/// What a running rule is about.
#[derive(Default)]
pub(super) struct Scope<'a> {
    pub me: ObjectId,
    pub touch: Option<&'a Touch>,
    pub edge: Option<Edge>,
}

impl<'a> Scope<'a> {
    #[inline]
    pub fn of(me: ObjectId) -> Self {
        Self { me, touch: None, edge: None }
    }

    #[inline]
    pub fn touch(&self) -> &'a Touch {
        self.touch.expect("only an object rule reads its touch")
    }

    #[inline]
    pub fn edge(&self) -> Edge {
        self.edge.expect("only an edge rule reads its edge")
    }
}

/// What a call gives, in one machine word: a number's bits, an object's id, or whether it holds or was refused.
#[derive(Clone, Copy)]
pub(super) struct Answer(u32);

macro_rules! answers {
    ($($type:ty: |$value:pat_param| $word:expr;)*) => {$(
        impl From<$type> for Answer {
            #[inline]
            fn from($value: $type) -> Self {
                Self($word)
            }
        }
    )*};
}

answers! {
    (): |()| 0;
    f32: |number| number.to_bits();
    bool: |holds| holds.into();
    ObjectId: |object| object.0;
    Outcome: |outcome| outcome.is_refused().into();
}

/// How a function's statements ended.
#[derive(Clone, Copy, Default)]
pub(super) struct Ending {
    /// Whether its filters or its test let it reach a command.
    pub fired: bool,
    pub stopped: bool,
    pub answer: f32,
}

pub(super) fn run<C: Components>(body: &[Statement], game: &mut Interpreted<C>, scope: &Scope, ending: &mut Ending) {
    for statement in body {
        match statement {
            Statement::Do(command) => {
                ending.fired = true;
                answer(command, game, scope);
            }
            Statement::Try(command) => {
                ending.fired = true;
                ending.stopped = answer(command, game, scope).0 != 0;
            }
            Statement::If((test, body)) => {
                if bool::of(test, game, scope) {
                    ending.fired |= body.is_empty();
                    run(body, game, scope, ending);
                }
            }
            Statement::StopIf(test) => ending.stopped = bool::of(test, game, scope),
            Statement::Answer(value) => ending.answer = Argument::of(value, game, scope),
        }
        if ending.stopped {
            return;
        }
    }
}

fn answer<C: Components>(expr: &Expr, game: &mut Interpreted<C>, scope: &Scope) -> Answer {
    let mut number = |expr| <f32 as Argument>::of(expr, game, scope);
    match expr {
        Expr::Call((call, arguments)) => call.run(arguments, game, scope),
        Expr::Named((_, number)) => (*number).into(),
        Expr::Negate(value) => (-number(value)).into(),
        Expr::Arithmetic((operator, operands)) => operator.apply(number(&operands[0]), number(&operands[1])).into(),
        Expr::Compare((test, operands)) => test.passes(number(&operands[0]), number(&operands[1])).into(),
        Expr::All(parts) => parts.iter().all(|part| bool::of(part, game, scope)).into(),
        Expr::Any(parts) => parts.iter().any(|part| bool::of(part, game, scope)).into(),
        Expr::Me => scope.me.into(),
        Expr::Constant(_) | Expr::Contact | Expr::Numbers(_) => {
            unreachable!("{expr:?} is read by the call that takes it")
        }
    }
}

/// A type that a call can take.
pub(super) trait Argument<'a> {
    fn of<C: Components>(expr: &Expr, game: &mut Interpreted<C>, scope: &Scope<'a>) -> Self;
}

macro_rules! arguments {
    (computed { $($type:ty: |$expr:pat_param, $game:pat_param, $scope:pat_param| $value:expr;)* } constant { $($constant:ty,)* }) => {
        $(impl<'a> Argument<'a> for $type {
            #[inline]
            fn of<C: Components>($expr: &Expr, $game: &mut Interpreted<C>, $scope: &Scope<'a>) -> Self {
                $value
            }
        })*
        $(impl Argument<'_> for $constant {
            #[inline]
            fn of<C: Components>(expr: &Expr, _: &mut Interpreted<C>, _: &Scope) -> Self {
                Self::of_expr(expr)
            }
        })*
    };
}

arguments! {
    computed {
        f32: |expr, game, scope| match *expr {
            Expr::Constant(Value::Number(number)) | Expr::Named((_, number)) => number,
            _ => f32::from_bits(answer(expr, game, scope).0),
        };
        bool: |expr, game, scope| answer(expr, game, scope).0 != 0;
        ObjectId: |expr, game, scope| match *expr {
            Expr::Me => scope.me,
            Expr::Constant(Value::Object(object)) => object,
            _ => ObjectId(answer(expr, game, scope).0),
        };
        Target: |expr, game, scope| match *expr {
            Expr::Constant(Value::Selection(selection)) => Target::Many(selection),
            _ => Target::One(Argument::of(expr, game, scope)),
        };
        Field: |expr, _, _| match *expr {
            Expr::Constant(Value::Variable(variable)) => Field::Variable(variable),
            _ => Field::of_expr(expr),
        };
        &'a Touch: |_, _, scope| scope.touch();
        Edge: |_, _, scope| scope.edge();
    }
    constant {
        Tactic, Option<Faces>,
        Selection, Variable, SpriteId, StageId, SoundId, LookId, ActionId, WayId, PathId, ConstantId, SourceLine, Key, Direction, Bearing,
        Rotation, Test, Total, Range, Pick, CopyPart, Option<LookId>, Option<PaletteId>, Option<Variable>,
        Thinker,
        &'static [Option<StageId>], &'static [MapId],
    }
}
