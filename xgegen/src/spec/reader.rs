//! Takes YAML nodes apart and reports those of the wrong shape. A missing or null node counts as empty.

use indexmap::IndexMap;

use super::yaml::{Content, Node, Place, Word};
use crate::diagnostics::{Diagnostic, Diagnostics, Severity};

pub struct Reader<'a> {
    diagnostics: &'a mut Diagnostics,
    failed: bool,
}

impl<'a> Reader<'a> {
    pub fn new(diagnostics: &'a mut Diagnostics) -> Self {
        Self { diagnostics, failed: false }
    }

    pub fn add(&mut self, diagnostic: Diagnostic) {
        self.failed |= diagnostic.severity == Severity::Error;
        self.diagnostics.add(diagnostic);
    }

    pub fn failed(&self) -> bool {
        self.failed
    }

    /// Reports a name that is not among the `known`. `help` is shown when none of those is worth offering.
    pub fn unknown<S: AsRef<str>>(&mut self, word: &Word, what: &str, known: impl IntoIterator<Item = S>, help: &str) {
        let error = word.place.error(format!("no {what} is named `{}`", word.text)).help(help);
        self.add(self.diagnostics.suggest(error, &word.text, known));
    }

    pub fn repeated(&mut self, word: &Word, first: &Place) {
        let error = word.place.error(format!("`{}` is written twice", word.text));
        self.add(error.related(first.span, "first written here").help("remove or rename one of them"));
    }

    /// The position of a name in the section that declares such things.
    pub fn find<T>(&mut self, word: &Word, what: &str, declared: &IndexMap<String, T>) -> Option<usize> {
        let found = declared.get_index_of(&word.text);
        if found.is_none() {
            self.unknown(word, what, declared.keys(), &format!("declare it under `{what}s`"));
        }
        found
    }

    pub fn entries<'n>(&mut self, node: Option<&'n Node>) -> Vec<(&'n Word, &'n Node)> {
        let Some(node) = node else { return Vec::new() };
        match &node.content {
            Content::Mapping(entries) => return entries.values().map(|(key, value)| (key, value)).collect(),
            Content::Null => {}
            Content::List(items) if items.is_empty() => {}
            Content::Scalar(_) | Content::List(_) => {
                self.add(node.place.error("expected a mapping").help("write `name: value`, one to a line"));
            }
        }
        Vec::new()
    }

    /// The values of a mapping that may have only these keys.
    pub fn keys<'n, const N: usize>(&mut self, node: Option<&'n Node>, keys: [&str; N]) -> [Option<&'n Node>; N] {
        let mut values = [None; N];
        for (key, value) in self.entries(node) {
            match keys.iter().position(|known| *known == key.text) {
                Some(position) => values[position] = Some(value),
                None => self.unknown(key, "key", keys, "remove it"),
            }
        }
        values
    }

    /// Names, each perhaps with a value, written as a mapping, as a list or as one name alone.
    pub fn names<'n>(&mut self, node: Option<&'n Node>) -> Vec<(&'n Word, Option<&'n Node>)> {
        let items = match node {
            Some(Node { content: Content::List(items), .. }) => items.as_slice(),
            Some(node) => std::slice::from_ref(node),
            None => &[],
        };
        let mut names = Vec::new();
        for item in items {
            match &item.content {
                Content::Scalar(word) => names.push((word, None)),
                Content::Null | Content::List(_) | Content::Mapping(_) => {
                    names.extend(self.entries(Some(item)).into_iter().map(|(key, value)| (key, Some(value))));
                }
            }
        }
        self.distinct(names)
    }

    /// Reports and drops the later of two equal names.
    pub fn distinct<'n, T>(&mut self, mut named: Vec<(&'n Word, T)>) -> Vec<(&'n Word, T)> {
        let mut seen = IndexMap::new();
        named.retain(|&(word, _)| {
            let first = *seen.entry(&word.text).or_insert(word);
            let is_first = std::ptr::eq(first, word);
            if !is_first {
                self.repeated(word, &first.place);
            }
            is_first
        });
        named
    }

    pub fn word<'n>(&mut self, node: &'n Node, expected: &str) -> Option<&'n Word> {
        let help = match &node.content {
            Content::Scalar(word) => return Some(word),
            Content::Null => "write it after the colon; text that begins with `&`, `*` or `#` needs quotes",
            Content::List(_) | Content::Mapping(_) => "put quotes around Rust that begins with `[` or `{`",
        };
        self.add(node.place.error(format!("expected {expected}")).help(help));
        None
    }
}
