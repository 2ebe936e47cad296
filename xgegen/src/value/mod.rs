//! Parses a value, in any of its three forms, into one syntax tree. Nothing is evaluated or looked up here.

mod arithmetic;
mod formula;
#[cfg(test)]
mod tests;

use crate::diagnostics::{Diagnostic, Diagnostics};
use crate::source::Span;
use crate::xml::Element;

/// Later passes recurse over a value, and each operator of a chain is one more level.
const MOST_DEPTH: u16 = 256;

#[derive(Clone, Debug, PartialEq)]
pub struct Value {
    pub span: Span,
    pub node: Node,
    depth: u16,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Node {
    /// Always finite.
    Number(f32),
    /// As written, `pi` included.
    Name(String),
    Negate(Box<Value>),
    Binary(Operator, Box<Value>, Box<Value>),
    /// With a number of arguments that the function takes.
    Call(Function, Vec<Value>),
    Random(Box<Value>, Box<Value>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    /// Of two or more.
    Min,
    /// Of two or more.
    Max,
    Abs,
    Sign,
    Floor,
    Ceil,
    Round,
    Sin,
    Cos,
    Tan,
    /// Of y and x.
    Atan2,
    Sqrt,
    Pow,
    Hypot,
    SinDegrees,
    CosDegrees,
    /// `<divide>`: a dividend and one or more divisors. A divisor of zero gives 0.
    Divide,
    Remainder,
    /// Of a value, its lower bound and its upper bound.
    Clamp,
    Above,
    Below,
    AtLeast,
    AtMost,
    Equal,
}

/// Parses the value that an element holds, ignoring its other children. Gives nothing if it holds none, or
/// after a mistake has been reported.
pub fn parse(element: &Element, diagnostics: &mut Diagnostics) -> Option<Value> {
    match &element.text {
        Some(text) => arithmetic::parse(text).map_err(|mistake| diagnostics.add(mistake)).ok(),
        None => formula::parse(tagged(element)?, diagnostics),
    }
}

/// Whether an element whose value is optional has one.
pub fn is_given(element: &Element) -> bool {
    element.text.is_some() || tagged(element).is_some()
}

fn tagged(element: &Element) -> Option<&Element> {
    element.children.iter().map(AsRef::as_ref).find(|child| matches!(child.tag, "random" | "formula"))
}

impl Value {
    fn new(span: Span, node: Node) -> Result<Self, Diagnostic> {
        let below = match &node {
            Node::Number(_) | Node::Name(_) => 0,
            Node::Negate(operand) => operand.depth,
            // These take their arguments two at a time, as a chain of operators does.
            Node::Call(Function::Min | Function::Max | Function::Divide, arguments) => {
                let depths = arguments.iter().map(|argument| argument.depth);
                depths.reduce(|chain, next| chain.max(next).saturating_add(1)).map_or(0, |depth| depth - 1)
            }
            Node::Binary(_, left, right) | Node::Random(left, right) => left.depth.max(right.depth),
            Node::Call(_, arguments) => arguments.iter().map(|argument| argument.depth).max().unwrap_or(0),
        };
        if below < MOST_DEPTH { Ok(Self { span, node, depth: below + 1 }) } else { Err(too_deep(span)) }
    }
}

fn too_deep(span: Span) -> Diagnostic {
    Diagnostic::error(span, format!("this value chains or nests more than the limit of {MOST_DEPTH} operations"))
        .help("move a part of it into a variable")
}
