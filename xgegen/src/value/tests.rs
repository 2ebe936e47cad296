use super::*;
use crate::xml::cases::{self, STATES, WINDOW};

/// Each line of a case is the value of a variable. A question is a line's number, from 1.
#[test]
fn value_cases() {
    cases::run(include_str!("cases.txt"), game, |document, lines, diagnostics| {
        let values: Vec<_> = document.root.list("variables").iter().map(|value| parse(value, diagnostics)).collect();
        lines.iter().map(|line| show(values[line.parse::<usize>().unwrap() - 1].as_ref().unwrap())).collect()
    });
}

#[test]
fn depth_is_limited_however_it_comes_about() {
    let mistakes = |value: String| {
        let (document, mut diagnostics) = cases::read(game(&value));
        parse(&document.unwrap().root.list("variables")[0], &mut diagnostics);
        cases::messages(&diagnostics)
    };
    assert!(mistakes("1+".repeat(255) + "1").is_empty());
    let addends = "<addend>1</addend>".repeat(10_000);
    let formula = format!("<formula><add><augend>1</augend>{addends}</add></formula>");
    let least = format!("min({}1)", "1,".repeat(100_000));
    for value in ["1+", "(", "-", "abs("].map(|part| part.repeat(100_000) + "1").into_iter().chain([formula, least]) {
        let limit = "error: this value chains or nests more than the limit of 256 operations";
        assert_eq!(mistakes(value), [format!("{limit} | move a part of it into a variable")]);
    }
}

#[test]
fn places_after_a_windows_line_break_are_exact() {
    let text = format!("<game>{WINDOW}{STATES}<variables><variable name='v'>1 +\r\n ?</variable></variables></game>");
    let (document, mut diagnostics) = cases::read(text.clone());
    parse(&document.unwrap().root.list("variables")[0], &mut diagnostics);
    assert_eq!(&text[diagnostics.iter().next().unwrap().span.unwrap().range()], "?");
}

fn game(values: &str) -> String {
    let variables: String = values.lines().map(|value| format!("<variable name='v'>{value}</variable>")).collect();
    format!("<game>{WINDOW}{STATES}<variables>{variables}</variables></game>")
}

fn show(value: &Value) -> String {
    match &value.node {
        Node::Number(number) => number.to_string(),
        Node::Name(name) => name.clone(),
        Node::Negate(operand) => format!("-{}", show(operand)),
        Node::Binary(operator, left, right) => format!("({} {operator:?} {})", show(left), show(right)),
        Node::Call(function, all) => format!("{function:?}({})", all.iter().map(show).collect::<Vec<_>>().join(", ")),
        Node::Random(min, max) => format!("Random({}, {})", show(min), show(max)),
    }
}
