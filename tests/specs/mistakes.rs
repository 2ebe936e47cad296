//! Each case of `mistakes.txt` is a title, a spec, and after `---` every message that it must get.

use xgegen::spec::Purpose;
use xgegen::{Severity, Span};

use super::Run;

impl Run {
    fn position(&self, span: Span) -> String {
        let source = self.sources.get(span.file);
        let line = source.line_of(span.start);
        let before = &source.text[source.line_range(line).start..span.start as usize];
        format!("{line}:{}", before.chars().count() + 1)
    }

    fn summary(&self) -> String {
        let mut summary = String::new();
        for diagnostic in self.diagnostics.iter() {
            summary += &format!("{} {}\n", self.position(diagnostic.span.unwrap()), diagnostic.message);
            if let Some((span, label)) = &diagnostic.related {
                summary += &format!("  {} {label}\n", self.position(*span));
            }
            summary += &format!("  {}\n", diagnostic.help.as_ref().expect("every mistake comes with advice"));
        }
        summary
    }
}

#[test]
fn every_mistake_has_its_position_and_advice() {
    let mut failures = String::new();
    for case in include_str!("mistakes.txt").replace("\r\n", "\n").split("=== ").skip(1) {
        let (title, rest) = case.split_once('\n').unwrap();
        let (text, expected) = rest.split_once("---\n").unwrap();
        for text in [text.to_owned(), format!("\u{feff}{}", text.replace('\n', "\r\n"))] {
            let mut run = Run::default();
            let refused = run.load_text(&text, Purpose::Generate).is_none();
            if !refused || run.summary().trim_end() != expected.trim_end() {
                failures += &format!("=== {title}\n{}", run.summary());
            }
        }
    }
    assert!(failures.is_empty(), "these cases got other messages:\n{failures}");
}

#[test]
fn checking_only_warns_of_what_is_not_rust() {
    let mut run = Run::default();
    assert!(run.load_text("components: { A: { parameters: { p: foo_t* } } }", Purpose::Check).is_some());
    assert_eq!(run.diagnostics.iter().map(|found| found.severity).collect::<Vec<_>>(), [Severity::Warning]);
}

#[test]
fn a_game_refuses_what_it_cannot_give() {
    let mut run = Run::default();
    let text =
        "general: { world: crate::W, common_entity_attributes: { owner: Entity } }\nmessages: { Tick: { dt: f32 } }";
    let spec = run.load_text(text, Purpose::Check).unwrap();
    spec.check_for_game(&mut run.diagnostics);
    let positions: Vec<_> = run.diagnostics.iter().map(|found| run.position(found.span.unwrap())).collect();
    assert_eq!(positions, ["1:19", "1:57", "2:21"]);
}

#[test]
fn specs_that_are_too_large_or_deep_are_refused() {
    let mut doubling = String::from("a0: &a0 [x, x]\n");
    for level in 1..40 {
        doubling += &format!("a{level}: &a{level} [*a{0}, *a{0}]\n", level - 1);
    }
    let deep_type = format!("messages: {{ M: {{ a: \"{}f32\" }} }}", "&".repeat(100_000));
    let cases = [(doubling, "invalid YAML"), ("[".repeat(1_000_000), "brackets"), (deep_type, "past the limit")];
    for (text, expected) in cases {
        let mut run = Run::default();
        assert!(run.load_text(&text, Purpose::Generate).is_none());
        assert!(run.diagnostics.iter().any(|found| found.message.contains(expected)), "{expected}");
    }
}
