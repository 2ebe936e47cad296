//! Holds a piece of a game to the grammar. Each outermost element must suit some place that takes its tag, and `...`
//! stands for whatever an element needs.

use roxmltree::{Document, Node};
use xgegen::grammar::{GRAMMAR, Holds, Slot};

pub fn check(fragment: &str) -> Result<(), String> {
    let wrapped = format!("<fragment>{fragment}</fragment>");
    let document = Document::parse(&wrapped).map_err(|error| error.to_string())?;
    for node in document.root_element().children().filter(Node::is_element) {
        let places = GRAMMAR.rules.iter().flat_map(|rule| &rule.slots);
        let mut outcomes: Vec<_> = places.filter_map(|slot| fill(slot, node)).collect();
        outcomes.dedup();
        if !outcomes.contains(&Ok(())) {
            return Err(format!("no place takes this <{}>: {outcomes:?}", node.tag_name().name()));
        }
    }
    Ok(())
}

/// Gives nothing if the slot is for something else.
fn fill(slot: &Slot, node: Node) -> Option<Result<(), String>> {
    match &slot.holds {
        Holds::Child(tag, rule) if node.has_tag_name(*tag) => Some(obeys(node, *rule)),
        Holds::Text(kind) if node.is_text() && kind.admits(node.text()?.trim()) => Some(Ok(())),
        _ => None,
    }
}

fn obeys(node: Node, rule: usize) -> Result<(), String> {
    let variant = GRAMMAR.rules[rule].variant.filter(|(attribute, _)| node.has_attribute(*attribute));
    let (tag, rule) = (node.tag_name().name(), &GRAMMAR.rules[variant.map_or(rule, |(_, variant)| variant)]);
    let mut filled = 0;
    let mut place = |written: &str, suits: &dyn Fn(&Slot) -> Option<Result<(), String>>| {
        let refusal = || format!("<{tag}> cannot have {written}");
        let found = rule.slots.iter().enumerate().find_map(|(index, slot)| Some((1 << index, slot, suits(slot)?)));
        let (bit, slot, outcome) = found.ok_or_else(refusal)?;
        let rivals = filled & (slot.excludes | if slot.repeats { 0 } else { bit });
        filled |= bit;
        if rivals == 0 { outcome } else { Err(refusal() + " as well") }
    };
    for given in node.attributes() {
        let suits = |slot: &Slot| matches!(&slot.holds, Holds::Attribute(name, kind) if *name == given.name() && kind.admits(given.value()));
        place(given.name(), &|slot| suits(slot).then_some(Ok(())))?;
    }
    let says = |child: &Node, text| child.is_text() && child.text().map(str::trim) == Some(text);
    for child in node.children().filter(|child| !child.is_comment() && !says(child, "") && !says(child, "...")) {
        place(&node.document().input_text()[child.range()], &|slot| fill(slot, child))?;
    }
    let count = |slot: &Slot| node.children().filter(|child| Some(child.tag_name().name()) == slot.tag()).count();
    let mut unmet = Vec::new();
    rule.unmet(&rule.pattern, filled, &count, &mut unmet);
    match unmet.first() {
        Some(pattern) if !node.children().any(|child| says(&child, "...")) => {
            Err(format!("<{tag}> needs {}", rule.describe(pattern)))
        }
        _ => Ok(()),
    }
}

#[test]
fn a_wrong_fragment_is_refused() {
    let wrong = [
        "<sprit />",
        "<sprite nam='a' />",
        "<sprite><radius>1</radius></sprite>",
        "<sprite><circle /><rectangle /></sprite>",
        "<collision edge='north' />",
        "<timer><die /></timer>",
        "<velocity>1</velocity>",
        "<object name='a'>",
    ];
    for fragment in wrong {
        assert!(check(fragment).is_err(), "{fragment}");
    }
}
