//! YAML as a tree in which every node knows its position and key path, with merge keys applied.
//!
//! `serde_yaml` reports no positions, but it lends a scalar that is asked for as text straight from the input, so
//! the scalar's address is its position. Asking for text fails on anything else, so a first pass learns the shape
//! of the document and a second pass follows it.

use std::cell::Cell;
use std::fmt;
use std::path::Path;
use std::sync::Arc;

use indexmap::IndexMap;
use indexmap::map::Entry;
use serde::de::{self, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::reader::Reader;
use crate::diagnostics::Diagnostic;
use crate::source::{Sources, Span};

/// The parser can take 200 times the size of a file before it reports anything.
const MOST_MEBIBYTES: u64 = 1;
/// Aliases can make a small file enormous, so what they expand to is limited: a node counts as its text and 16.
const MOST_EXPANDED_BYTES: usize = 64 << 20;
/// The parser takes time in proportion to the depth for every token.
const MOST_OPEN_BRACKETS: usize = 1000;

/// Where something is written in a spec.
#[derive(Clone, Debug)]
pub struct Place {
    pub span: Span,
    path: Option<Arc<KeyPath>>,
}

#[derive(Debug)]
struct KeyPath {
    parent: Option<Arc<KeyPath>>,
    key: String,
}

impl Place {
    /// An error here, which begins with the key path.
    pub fn error(&self, message: impl fmt::Display) -> Diagnostic {
        let steps = std::iter::successors(self.path.as_deref(), |step| step.parent.as_deref());
        let mut keys: Vec<&str> = steps.map(|step| step.key.as_str()).collect();
        keys.reverse();
        let colon = if keys.is_empty() { "" } else { ": " };
        Diagnostic::error(self.span, format!("{}{colon}{message}", keys.join(".")))
    }

    fn below(&self, key: &str) -> Self {
        Self { span: self.span, path: Some(Arc::new(KeyPath { parent: self.path.clone(), key: key.to_owned() })) }
    }
}

/// A key or a scalar, as it is written.
#[derive(Clone, Debug)]
pub struct Word {
    pub text: String,
    pub place: Place,
}

#[derive(Debug)]
pub struct Node {
    /// A list or mapping has the position of its key.
    pub place: Place,
    pub content: Content,
}

#[derive(Debug)]
pub enum Content {
    Null,
    Scalar(Word),
    List(Vec<Node>),
    Mapping(IndexMap<String, (Word, Node)>),
}

impl Node {
    pub fn get(&self, key: &str) -> Option<&Node> {
        let Content::Mapping(entries) = &self.content else { return None };
        entries.get(key).map(|(_, node)| node)
    }
}

pub fn read(sources: &mut Sources, path: &Path, reader: &mut Reader) -> Option<Node> {
    let unreadable = |error| Diagnostic::error(None, format!("cannot read {}: {error}", path.display()));
    let file = sources.read_at_most(path, MOST_MEBIBYTES).map_err(|error| reader.add(unreadable(error))).ok()?;
    let text = &sources.get(file).text;
    if let Some(at) = too_deep(text) {
        let message = format!("more than {MOST_OPEN_BRACKETS} brackets are open");
        reader.add(Diagnostic::error(Span::new(file, at..at + 1), message));
        return None;
    }
    let place = Place { span: Span::new(file, 0..0), path: None };
    let parser = || serde_yaml::Deserializer::from_str(text);
    let budget = Cell::new(MOST_EXPANDED_BYTES);
    let tree = ShapePass { budget: &budget }
        .deserialize(parser())
        .and_then(|shape| TreePass { shape: &shape, place, text, reader }.deserialize(parser()));
    tree.map_err(|error| {
        let at = error.location().map_or(0, |location| text.floor_char_boundary(location.index()));
        let help =
            "use plain spaces to indent and after `:`, and quote a value that has `: ` or begins with punctuation";
        reader.add(Diagnostic::error(Span::new(file, at..at), format!("invalid YAML: {error}")).help(help));
    })
    .ok()
}

fn too_deep(text: &str) -> Option<usize> {
    let mut depth = 0_usize;
    text.bytes().position(|byte| {
        match byte {
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth > MOST_OPEN_BRACKETS
    })
}

enum Shape {
    Null,
    Scalar,
    List(Vec<Shape>),
    /// The shapes of the values.
    Mapping(Vec<Shape>),
}

#[derive(Clone, Copy)]
struct ShapePass<'a> {
    budget: &'a Cell<usize>,
}

impl ShapePass<'_> {
    fn spend<E: de::Error>(self, bytes: usize) -> Result<(), E> {
        let too_large = || E::custom(format!("the document expands to more than {} MiB", MOST_EXPANDED_BYTES >> 20));
        self.budget.set(self.budget.get().checked_sub(bytes).ok_or_else(too_large)?);
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for ShapePass<'_> {
    type Value = Shape;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Shape, D::Error> {
        self.spend(16)?;
        deserializer.deserialize_any(self)
    }
}

macro_rules! scalars {
    ($($visit:ident($type:ty)),*) => {
        $(fn $visit<E>(self, _: $type) -> Result<Shape, E> { Ok(Shape::Scalar) })*
    };
}

impl<'de> Visitor<'de> for ShapePass<'_> {
    type Value = Shape;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a value without a `!` tag")
    }

    scalars!(visit_bool(bool), visit_i64(i64), visit_u64(u64), visit_i128(i128), visit_u128(u128), visit_f64(f64));

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Shape, E> {
        self.spend(text.len()).map(|()| Shape::Scalar)
    }

    fn visit_unit<E>(self) -> Result<Shape, E> {
        Ok(Shape::Null)
    }

    fn visit_none<E>(self) -> Result<Shape, E> {
        Ok(Shape::Null)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Shape, A::Error> {
        std::iter::from_fn(|| items.next_element_seed(self).transpose()).collect::<Result<_, _>>().map(Shape::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Shape, A::Error> {
        let values = std::iter::from_fn(|| entries.next_entry_seed(self, self).transpose());
        values.map(|entry| entry.map(|(_, value)| value)).collect::<Result<_, _>>().map(Shape::Mapping)
    }
}

struct TreePass<'a, 'r> {
    shape: &'a Shape,
    place: Place,
    text: &'a str,
    reader: &'a mut Reader<'r>,
}

impl<'r> TreePass<'_, 'r> {
    fn child<'a>(&'a mut self, shape: &'a Shape, place: Place) -> TreePass<'a, 'r> {
        TreePass { shape, place, text: self.text, reader: self.reader }
    }

    fn children(shape: &Shape) -> &[Shape] {
        match shape {
            Shape::List(children) | Shape::Mapping(children) => children,
            Shape::Null | Shape::Scalar => &[],
        }
    }

    /// Adds what a `<<` key brings, except for the keys that are there already.
    fn merge(&mut self, entries: &mut IndexMap<String, (Word, Node)>, from: Node) {
        match from.content {
            Content::Mapping(merged) => {
                for (key, entry) in merged {
                    entries.entry(key).or_insert(entry);
                }
            }
            Content::List(items) => items.into_iter().for_each(|item| self.merge(entries, item)),
            Content::Null => {}
            Content::Scalar(_) => {
                self.reader.add(from.place.error("only a mapping can be merged").help("write `<<: *anchor`"));
            }
        }
    }
}

impl<'de> DeserializeSeed<'de> for TreePass<'_, '_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Node, D::Error> {
        match self.shape {
            Shape::Null => {
                deserializer.deserialize_ignored_any(IgnoredAny)?;
                Ok(Node { place: self.place, content: Content::Null })
            }
            Shape::Scalar => deserializer.deserialize_str(self),
            Shape::List(_) | Shape::Mapping(_) => deserializer.deserialize_any(self),
        }
    }
}

impl<'de> Visitor<'de> for TreePass<'_, '_> {
    type Value = Node;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a name")
    }

    /// A scalar with escapes or line breaks is not lent, and keeps the position of its key.
    fn visit_str<E>(mut self, text: &str) -> Result<Node, E> {
        if let Some(lent) = self.text.substr_range(text) {
            self.place.span = Span::new(self.place.span.file, lent.into());
        }
        let word = Word { text: text.to_owned(), place: self.place.clone() };
        Ok(Node { place: self.place, content: Content::Scalar(word) })
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Node, A::Error> {
        let mut nodes = Vec::new();
        for shape in Self::children(self.shape) {
            nodes.extend(items.next_element_seed(self.child(shape, self.place.clone()))?);
        }
        Ok(Node { place: self.place, content: Content::List(nodes) })
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut access: A) -> Result<Node, A::Error> {
        let mut entries = IndexMap::<String, (Word, Node)>::new();
        for shape in Self::children(self.shape) {
            let key = access.next_key_seed(self.child(&Shape::Scalar, self.place.clone()))?;
            let Some(Node { content: Content::Scalar(key), .. }) = key else { break };
            let node = access.next_value_seed(self.child(shape, key.place.below(&key.text)))?;
            match entries.entry(key.text.clone()) {
                Entry::Occupied(first) => self.reader.repeated(&key, &first.get().0.place),
                Entry::Vacant(vacant) => drop(vacant.insert((key, node))),
            }
        }
        if let Some((position, _, (_, merged))) = entries.shift_remove_full("<<") {
            // The merged keys take the place of `<<`, since the order of requirements matters.
            let later = entries.split_off(position);
            self.merge(&mut entries, merged);
            entries.extend(later);
        }
        Ok(Node { place: self.place, content: Content::Mapping(entries) })
    }
}
