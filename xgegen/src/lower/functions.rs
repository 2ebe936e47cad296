//! Collects the program's functions and cases, and notes where each function was written.

use indexmap::IndexMap;
use xgegen_runtime::interpreter::{Case, Function, Hook, Program, Statement, Value, WrittenRule};
use xgegen_runtime::{StartStep, Word};

use super::{Pool, list, text};
use crate::model::Origin;
use crate::source::{Source, Span};
use crate::xml::Element;

pub struct Functions<'a> {
    /// The start of every element, in order, with the name of the object, group, stage, set or path that it is in.
    owners: Vec<(u32, &'a str)>,
    pool: Pool<(Function, Origin)>,
    /// The lists of commands, by where they start.
    rules: IndexMap<u32, &'static str>,
    pub cases: Vec<Case>,
}

/// The functions of one kind, stage or path, by hook and further keys.
#[derive(Default)]
pub struct Cases(Vec<(Hook, Vec<Value>, Vec<u32>)>);

impl Cases {
    pub fn add(&mut self, hook: Hook, keys: &[Value], function: u32) {
        match self.0.iter_mut().rfind(|case| case.0 == hook).filter(|case| case.1 == keys) {
            Some(case) => case.2.push(function),
            None => self.0.push((hook, keys.to_vec(), vec![function])),
        }
    }

    /// The cases as those of one owner.
    pub fn of(&self, owner: Value) -> impl Iterator<Item = Case> {
        self.0.iter().map(move |(hook, keys, functions)| Case {
            hook: *hook,
            keys: list(std::iter::once(owner).chain(keys.iter().copied())),
            functions: functions.clone().leak(),
        })
    }
}

impl<'a> Functions<'a> {
    pub fn new(root: &'a Element) -> Self {
        let mut owners = Vec::new();
        note_owners(root, "game", &mut owners);
        owners.sort_by_key(|&(start, _)| start);
        Self { owners, pool: Pool::default(), rules: IndexMap::new(), cases: Vec::new() }
    }

    /// Adds a rule, action, timer, binding, condition or step. `what` is a few words for its name.
    pub fn add_rule(&mut self, element: &Element, what: &str, can_fire: bool, body: &'static [Statement]) -> u32 {
        let (owner, offset) = (self.owner_at(element.span), element.span.start);
        let attributes =
            element.attributes.iter().map(|attribute| format!(" {}=\"{}\"", attribute.name, attribute.value));
        let buttons: Vec<_> = element.children_named("button").map(|button| button.text()).collect();
        let buttons = (!buttons.is_empty()).then(|| format!(" button=\"{}\"", buttons.join(" ")));
        let tag = format!("<{}{}>", element.tag, buttons.into_iter().chain(attributes).collect::<String>());
        let description = format!("{} of {}", quoted(&tag), quoted(owner));
        let rule = can_fire.then(|| {
            let entry = self.rules.entry(offset);
            let index = entry.index() as u32;
            entry.or_insert_with(|| text(&description));
            index
        });
        self.add(Function { body, rule }, Origin { offset, name: format!("{owner} {what}"), description })
    }

    pub fn add_interval(&mut self, wait: &Element, what: &str, body: &'static [Statement]) -> u32 {
        let owner = self.owner_at(wait.span);
        let description = format!("The seconds of the next wait of a timer of {}", quoted(owner));
        self.add(
            Function { body, rule: None },
            Origin { offset: wait.span.start, name: format!("{owner} {what} wait"), description },
        )
    }

    pub fn add_start(&mut self, span: Span, step: StartStep, body: &'static [Statement]) -> u32 {
        let owner = self.owner_at(span);
        let (what, description) = match step {
            StartStep::Draws => ("draws", "Draws the random variables"),
            StartStep::Variables => ("variables", "Works out the variables that depend on the draws"),
            StartStep::Position => ("position", "Works out the starting position"),
            StartStep::Velocity => ("velocity", "Works out the starting velocity"),
            StartStep::Parts => ("numbers", "Draws the numbers in the parts and commands"),
        };
        let description = format!("{description} of {}", quoted(owner));
        self.add(
            Function { body, rule: None },
            Origin { offset: span.start, name: format!("{owner} {what}"), description },
        )
    }

    pub fn add_startup(&mut self, hook: Hook, body: &'static [Statement]) -> u32 {
        let (name, description) = if hook == Hook::Load {
            ("draw constants", "Draws the numbers that are fixed for one run of the program")
        } else {
            ("finish constants", "Works out the numbers of paths and sounds that depend on what objects drew")
        };
        self.add(
            Function { body, rule: None },
            Origin { offset: 0, name: name.to_owned(), description: description.to_owned() },
        )
    }

    pub fn finish(mut self, source: &Source) -> (Program, Vec<Origin>) {
        let (functions, origins): (Vec<_>, _) = self.pool.into_items().into_iter().unzip();
        let rules = self
            .rules
            .iter()
            .map(|(&offset, &description)| WrittenRule { line: source.line_of(offset) as u32, description });
        self.cases.sort_by_key(|case| Hook::ALL.iter().position(|&hook| hook == case.hook));
        (
            Program { functions: functions.leak(), cases: self.cases.leak(), rules: list(rules), ..Program::DEFAULT },
            origins,
        )
    }

    fn add(&mut self, function: Function, origin: Origin) -> u32 {
        self.pool.intern(&(origin.offset, function), (function, origin)).0
    }

    fn owner_at(&self, span: Span) -> &'a str {
        let after = self.owners.partition_point(|&(start, _)| start <= span.start);
        self.owners[after.saturating_sub(1)].1
    }
}

fn note_owners<'a>(element: &'a Element, outer: &'a str, owners: &mut Vec<(u32, &'a str)>) {
    let owns = matches!(
        element.tag,
        "object" | "group" | "member" | "map" | "state" | "scene" | "path" | "keys" | "conditions"
    );
    let owner = element.name().filter(|_| owns).unwrap_or(outer);
    if owners.last().is_none_or(|&(_, last)| last != owner) {
        owners.push((element.span.start, owner));
    }
    element.children.iter().for_each(|child| note_owners(child, owner, owners));
}

/// An author's words as a code span that they cannot break out of.
fn quoted(words: &str) -> String {
    let harmless = words.chars().map(|letter| match letter {
        '`' => '\'',
        ' '..='~' => letter,
        _ if letter.is_alphanumeric() => letter,
        _ => ' ',
    });
    format!("`{}`", harmless.collect::<String>())
}
