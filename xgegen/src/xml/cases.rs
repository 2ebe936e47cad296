//! Runs files of test cases. A case is:
//!
//! ```text
//! == its name
//! XML, with « wherever a message points
//! --
//! error: each message in order | its help
//! a question => its answer
//! ```

use std::path::Path;

use super::{Document, Element};
use crate::diagnostics::Diagnostics;
use crate::source::Sources;

pub const WINDOW: &str = r#"<window name="w"><width>9</width><height>9</height></window>"#;
pub const STATES: &str = r#"<states><state name="main" /></states>"#;

/// `complete` makes a file of a case's XML, and `answer` reads its document and answers the questions.
pub fn run(
    cases: &str,
    complete: impl Fn(&str) -> String,
    answer: impl Fn(Document, &[&str], &mut Diagnostics) -> Vec<String>,
) {
    let mut failures = String::new();
    for case in cases.replace("\r\n", "\n").split("\n== ").skip(1) {
        let (name, case) = case.split_once('\n').unwrap();
        let (xml, expected) = case.split_once("\n--\n").unwrap();
        let marked = complete(xml);
        let marks: Vec<_> = marked.match_indices('«').zip(0..).map(|((at, _), n)| at - n * '«'.len_utf8()).collect();
        let questions: Vec<_> = expected.lines().filter_map(|line| Some(line.split_once(" =>")?.0)).collect();

        let (document, mut diagnostics) = read(marked.replace('«', ""));
        let answers = document.map_or_default(|document| answer(document, &questions, &mut diagnostics));
        let mut found = messages(&diagnostics);
        found.extend(questions.iter().zip(answers).map(|(question, answer)| format!("{question} => {answer}")));
        let found = found.join("\n");
        let places: Vec<_> = diagnostics.iter().filter_map(|message| Some(message.span?.start as usize)).collect();
        if found != expected.trim_end() || places != marks {
            failures += &format!("\n== {name}\nmarked {marks:?}, found {places:?}\n{found}\n");
        }
    }
    assert!(failures.is_empty(), "{failures}");
}

pub fn read(text: String) -> (Option<Document>, Diagnostics) {
    let (mut sources, mut diagnostics) = (Sources::default(), Diagnostics::default());
    let file = sources.add(Path::new("game.xml"), text);
    (super::read(&sources, file, &mut diagnostics), diagnostics)
}

pub fn messages(diagnostics: &Diagnostics) -> Vec<String> {
    let help = |help: &Option<String>| help.as_ref().map_or_default(|help| format!(" | {help}"));
    diagnostics.iter().map(|mistake| format!("error: {}{}", mistake.message, help(&mistake.help))).collect()
}

/// An element as `tag[attribute=value]:text(children)`.
pub fn show(element: &Element) -> String {
    let mut attributes: Vec<_> = element.attributes.iter().map(|it| format!("[{}={}]", it.name, it.value)).collect();
    attributes.sort();
    let text = element.text.as_ref().map_or_default(|text| format!(":{text}"));
    let children: Vec<_> = element.children.iter().map(|child| show(child)).collect();
    let children = if children.is_empty() { String::new() } else { format!("({})", children.join(" ")) };
    format!("{}{}{text}{children}", element.tag, attributes.concat())
}
