//! A game's rules in one small form. The interpreter runs it, and the generator prints it as Rust.

use super::calls::Call;
use crate::data::{
    ActionId, Axis, ConstantId, Direction, Faces, Field, GameData, Key, KindId, LookId, MapId, MessageId, Moment,
    ObjectId, PaletteId, PathId, Selection, Sides, SoundId, SpriteId, StageId, Tactic, Thinker, Variable, WayId,
};
use crate::math::{Range, Test};
use crate::plain::{Literal, Plain};
use crate::rules::{StartStep, Systems};
use crate::verbs::{Bearing, CopyPart, Pick, Rotation};
use crate::world::{SourceLine, Total};

plain_struct! {
    /// A whole game, as the interpreter is handed it.
    pub struct Bundle {
        data: GameData = GameData::DEFAULT,
        program: Program = Program::DEFAULT,
    }

    pub struct Program {
        systems: Systems = Systems::DEFAULT,
        functions: &'static [Function] = &[],
        cases: &'static [Case] = &[],
        /// The lists of commands as written, for saying which have fired.
        rules: &'static [WrittenRule] = &[],
    }

    /// One rule, with the constants and targets of one place that uses it.
    pub struct Function {
        body: &'static [Statement] = &[],
        /// Its place among the program's `rules`, if it holds commands.
        rule: Option<u32> = None,
    }

    /// What one method of `Rules` does for one kind, stage or path.
    pub struct Case {
        hook: Hook = Hook::Load,
        /// The kind, stage or path, and then whatever else the method is told.
        keys: &'static [Value] = &[],
        functions: &'static [u32] = &[],
    }

    pub struct WrittenRule {
        line: u32 = 0,
        description: &'static str = "",
    }
}

plain_words! {
    /// The methods of `Rules`.
    pub enum Hook {
        Load = "load",
        Start = "start",
        Built = "built",
        Touch = "touch",
        Edge = "edge",
        Action = "action",
        Message = "message",
        Interval = "interval",
        Timer = "timer",
        Leg = "leg",
        Check = "check",
        StageInterval = "stage_interval",
        StageTimer = "stage_timer",
        Key = "key",
        Axis = "axis",
        Computer = "computer",
        Conditions = "conditions",
    }

    pub enum Operator {
        Add = "+",
        Subtract = "-",
        Multiply = "*",
        Divide = "/",
    }
}

plain_enum! {
    pub enum Statement {
        Do(Expr),
        /// A verb that ends the function if it is refused.
        Try(Expr),
        If((Expr, &'static [Statement])),
        /// Ends the function if this holds.
        StopIf(Expr),
        /// The value of an interval.
        Answer(Expr),
    }

    pub enum Expr {
        Constant(Value),
        /// A known number under the author's name for it.
        Named((&'static str, f32)),
        /// The object whose rule this is.
        Me,
        /// The touch or edge that the rule is about.
        Contact,
        Call((Call, &'static [Expr])),
        Negate(&'static Expr),
        Arithmetic((Operator, &'static [Expr])),
        Compare((Test, &'static [Expr])),
        All(&'static [Expr]),
        Any(&'static [Expr]),
        /// The arguments of a message.
        Numbers(&'static [Expr]),
    }
}

/// Declares the types of which a program can hold constants.
macro_rules! values {
    ($($variant:ident($type:ty),)*) => {
        plain_enum! {
            pub enum Value { $($variant($type),)* }
        }

        impl Value {
            /// The constant as Rust spells it.
            pub fn spelling(&self) -> Literal {
                match self { $(Self::$variant(value) => value.literal(),)* }
            }

            /// Its type as Rust spells it.
            pub fn type_name(&self) -> &'static str {
                match self { $(Self::$variant(_) => stringify!($type),)* }
            }
        }

        $(
            impl From<$type> for Value {
                fn from(value: $type) -> Self {
                    Self::$variant(value)
                }
            }

            impl From<$type> for Expr {
                fn from(value: $type) -> Self {
                    Self::Constant(Value::$variant(value))
                }
            }

            impl Constant for $type {
                #[inline]
                fn of_expr(expr: &Expr) -> Self {
                    let Expr::Constant(Value::$variant(value)) = expr else { unreachable!("calls are lowered with their types") };
                    *value
                }
            }
        )*
    };
}

pub(super) trait Constant: Sized {
    fn of_expr(expr: &Expr) -> Self;
}

values! {
    Number(f32),
    Index(u32),
    Object(ObjectId),
    Selection(Selection),
    Field(Field),
    Variable(Variable),
    Kind(KindId),
    Stage(StageId),
    Sprite(SpriteId),
    Sound(SoundId),
    Look(LookId),
    Action(ActionId),
    Way(WayId),
    Path(PathId),
    Map(MapId),
    Maps(&'static [MapId]),
    Message(MessageId),
    Startup(ConstantId),
    SourceLine(SourceLine),
    Key(Key),
    Axis(Axis),
    Moment(Moment),
    Step(StartStep),
    Direction(Direction),
    Bearing(Bearing),
    Rotation(Rotation),
    Sides(Sides),
    Test(Test),
    Total(Total),
    Range(Range),
    Pick(Pick),
    CopyPart(CopyPart),
    Thinker(Thinker),
    Tactic(Tactic),
    MaybeFaces(Option<Faces>),
    MaybeLook(Option<LookId>),
    MaybePalette(Option<PaletteId>),
    MaybeVariable(Option<Variable>),
    Players(&'static [Option<StageId>]),
}

impl Expr {
    /// What it is made of, in the order in which it is worked out.
    pub fn operands(&self) -> &'static [Expr] {
        match *self {
            Self::Call((_, operands)) | Self::Arithmetic((_, operands)) | Self::Compare((_, operands)) => operands,
            Self::All(operands) | Self::Any(operands) | Self::Numbers(operands) => operands,
            Self::Negate(operand) => std::slice::from_ref(operand),
            Self::Constant(_) | Self::Named(_) | Self::Me | Self::Contact => &[],
        }
    }
}

impl Operator {
    #[inline]
    pub fn apply(self, left: f32, right: f32) -> f32 {
        match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            Self::Divide => left / right,
        }
    }
}

impl Bundle {
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.write(&mut bytes);
        bytes
    }

    /// Reads what [`to_bytes`](Self::to_bytes) of the same runtime wrote.
    pub fn from_bytes(mut bytes: &[u8]) -> Option<&'static Self> {
        Plain::read(&mut bytes)
    }
}
