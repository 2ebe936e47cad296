use super::cases::{self, STATES, WINDOW};
use super::grammar::{GRAMMAR, Holds};
use super::*;

/// A question is a tag, and its answer is every element of that tag, with `!` if it is damaged.
#[test]
fn grammar_cases() {
    fn find(element: &Element, tag: &str, found: &mut Vec<String>) {
        if element.tag == tag {
            found.push(cases::show(element) + if element.damaged { "!" } else { "" });
        }
        element.children.iter().for_each(|child| find(child, tag, found));
    }
    let complete = |xml: &str| match xml.split_once(": ") {
        Some(("file", file)) => file.replace("$WINDOW", WINDOW).replace("$STATES", STATES),
        Some(("state", xml)) => format!(r#"<game>{WINDOW}<states><state name="s">{xml}</state></states></game>"#),
        Some(("object", xml)) => format!(r#"<game>{WINDOW}{STATES}<kit><object name="o">{xml}</object></kit></game>"#),
        _ => format!("<game>{WINDOW}{STATES}{xml}</game>"),
    };
    cases::run(include_str!("cases.txt"), complete, |document, tags, _| {
        let answer = |tag: &&str| {
            let mut found = Vec::new();
            find(&document.root, tag, &mut found);
            if found.is_empty() { "none".into() } else { found.join(" ") }
        };
        tags.iter().map(answer).collect()
    });
}

#[test]
fn no_rule_names_one_thing_twice() {
    for rule in &GRAMMAR.rules {
        let mut seen = std::collections::HashSet::new();
        for slot in &rule.slots {
            let key = if let Holds::Text(_) = slot.holds { "text".into() } else { slot.describe() };
            assert!(seen.insert(key), "{} is named twice", slot.describe());
        }
    }
}

#[test]
fn limits_are_refused_before_parsing() {
    let refusal = |text: String| cases::messages(&cases::read(text).1);
    assert_eq!(refusal("<game>".repeat(1_000_000)), ["error: elements are nested deeper than the limit of 200"]);
    let attributes: String = (0..100_000).map(|number| format!(" a{number}='>'")).collect();
    assert_eq!(
        refusal(format!("<game{attributes}/>")),
        ["error: this element has more than the limit of 64 attributes"]
    );
}

#[test]
fn tags_in_comments_and_cdata_are_not_nesting() {
    let tags = "<a>".repeat(500);
    let style = format!(r#"<styles><style name="s"><font><![CDATA[{tags}]]></font></style></styles>"#);
    let (_, diagnostics) = cases::read(format!("<game><!--{tags}-->{WINDOW}{style}{STATES}</game>"));
    assert!(!diagnostics.has_errors());
}
