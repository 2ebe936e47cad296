//! `<random>`, `<formula>` and its operations.

use super::{Function, Node, Operator, Value, arithmetic};
use crate::diagnostics::{Diagnostic, Diagnostics};
use crate::xml::{Element, Text};

/// Operands in the order that they are passed, whatever order they are written in.
const ORDER: [&str; 6] = ["augend", "minuend", "multiplicand", "dividend", "value", "atleast"];

pub fn parse(element: &Element, diagnostics: &mut Diagnostics) -> Option<Value> {
    let node = match element.tag {
        "formula" => return parse(element.children.first()?, diagnostics),
        "random" => {
            let [min, max] = ["min", "max"].map(|end| super::parse(element.child(end)?, diagnostics));
            Ok(Node::Random(Box::new(min?), Box::new(max?)))
        }
        _ => {
            let mut written: Vec<_> = element.children.iter().collect();
            written.sort_by_key(|child| ORDER.iter().position(|&tag| tag == child.tag).unwrap_or(ORDER.len()));
            let operands: Vec<_> = written.iter().map(|child| operand(child, diagnostics)).collect();
            if element.damaged {
                return None;
            }
            operation(element, operands.into_iter().collect::<Option<_>>()?)
        }
    };
    node.and_then(|node| Value::new(element.span, node)).map_err(|mistake| diagnostics.add(mistake)).ok()
}

fn operation(element: &Element, mut operands: Vec<Value>) -> Result<Node, Diagnostic> {
    let function = match element.tag {
        "add" => return chain(element, Operator::Add, operands),
        "subtract" => return chain(element, Operator::Subtract, operands),
        "multiply" => return chain(element, Operator::Multiply, operands),
        "negate" => return Ok(Node::Negate(Box::new(operands.remove(0)))),
        "divide" => Function::Divide,
        "remainder" => Function::Remainder,
        "smallest" => Function::Min,
        "largest" => Function::Max,
        "absolute" => Function::Abs,
        "sign" => Function::Sign,
        "floor" => Function::Floor,
        "ceiling" => Function::Ceil,
        "round" => Function::Round,
        "sine" => Function::SinDegrees,
        "cosine" => Function::CosDegrees,
        "clamp" => Function::Clamp,
        "compare" if element.child("above").is_some() => Function::Above,
        "compare" if element.child("below").is_some() => Function::Below,
        "compare" if element.child("atleast").is_some() => Function::AtLeast,
        "compare" if element.child("atmost").is_some() => Function::AtMost,
        "compare" => Function::Equal,
        tag => unreachable!("the grammar has no operation `<{tag}>`"),
    };
    Ok(Node::Call(function, operands))
}

fn chain(element: &Element, operator: Operator, mut operands: Vec<Value>) -> Result<Node, Diagnostic> {
    let first = operands.remove(0);
    let join = |left, right| Value::new(element.span, Node::Binary(operator, Box::new(left), Box::new(right)));
    operands.into_iter().try_fold(first, join).map(|value| value.node)
}

fn operand(element: &Element, diagnostics: &mut Diagnostics) -> Option<Value> {
    match &element.text {
        Some(text) => name_or_number(element.tag, text).map_err(|mistake| diagnostics.add(mistake)).ok(),
        None => parse(element.children.first()?, diagnostics),
    }
}

fn name_or_number(tag: &str, text: &Text) -> Result<Value, Diagnostic> {
    let value = arithmetic::parse(text)?;
    match &value.node {
        Node::Name(name) if name == text.as_str() => Ok(value),
        _ if text.parse().is_ok_and(f32::is_finite) => Ok(value),
        _ => Err(Diagnostic::error(text.span, format!("`<{tag}>` takes one name or one number, not arithmetic"))
            .help("nest another operation in it, or write the whole value as arithmetic text")),
    }
}
