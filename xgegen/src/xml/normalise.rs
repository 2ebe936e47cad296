//! Rewrites lists in attributes and older spellings, so that later passes meet one form of each thing.

use std::rc::Rc;

use super::{Element, Text};
use crate::diagnostics::Diagnostic;

pub fn normalise(mut element: Element) -> Result<Element, Diagnostic> {
    match element.tag {
        "random" => {
            for end in ["min", "max"] {
                let bound = element.take_attribute(end).map(|text| holding(end, text.trimmed()));
                element.children.extend(bound);
            }
        }
        "input" => unfold(&mut element, "button"),
        "inputs" => unfold(&mut element, "keys"),
        "row" | "column" => unfold(&mut element, "number"),
        "above" | "below" | "atleast" | "atmost" | "equal" => {
            if let (Some(object), Some(variable)) =
                (element.take_attribute("object"), element.take_attribute("variable"))
            {
                element.text = Some(Text::new(&format!("{object}.{variable}"), element.span));
            }
        }
        "turn" => {
            let direction = element.required("direction");
            let newer = match direction.as_str() {
                "right" => "clockwise",
                "left" => "counterclockwise",
                newer => newer,
            };
            element.set_attribute("direction", Text::new(newer, direction.span));
        }
        "condition" => check_total(&element)?,
        _ => {}
    }
    Ok(element)
}

/// Turns the words of an attribute into leading children.
fn unfold(element: &mut Element, name: &'static str) {
    let Some(list) = element.take_attribute(name) else { return };
    let children = list.words().map(|word| match (name, word.as_str()) {
        ("number", "odd") => Rc::new(Element::new("odd", word.span)),
        ("number", "even") => Rc::new(Element::new("even", word.span)),
        _ => holding(name, word),
    });
    element.children.splice(0..0, children);
}

fn holding(tag: &'static str, text: Text) -> Rc<Element> {
    let span = text.span;
    Rc::new(Element { text: Some(text), ..Element::new(tag, span) })
}

/// The two exclusions that the table's notation cannot say.
fn check_total(condition: &Element) -> Result<(), Diagnostic> {
    let (counter, excluded) = match condition.attribute("total") {
        _ if condition.child("remaining").is_some() => ("<remaining>", ["total", "distance"]),
        Some(total) if total.as_str() == "count" => ("total=\"count\"", ["variable", "distance"]),
        _ => return Ok(()),
    };
    match condition.attributes.iter().find(|attribute| excluded.contains(&attribute.name)) {
        Some(attribute) => {
            let message = format!("`<condition>` cannot have both `{counter}` and `{}=`", attribute.name);
            Err(Diagnostic::error(attribute.value.span, message))
        }
        None => Ok(()),
    }
}
