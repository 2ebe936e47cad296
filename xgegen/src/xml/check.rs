//! Copies the parser's tree into ours, holding each element to its rule.

use std::rc::Rc;

use roxmltree::Node;

use super::grammar::{GRAMMAR, Holds, Rule, Slot, Slots};
use super::kind::Kind;
use super::limits::measure_tag;
use super::normalise::normalise;
use super::{Attribute, Document, Element, LostNames, Text};
use crate::diagnostics::{Diagnostic, Diagnostics, spelled};
use crate::source::{FileId, Span};

const SCHEMA_INSTANCE: &str = "http://www.w3.org/2001/XMLSchema-instance";

pub fn game(document: &roxmltree::Document, file: FileId, diagnostics: &mut Diagnostics) -> Option<Document> {
    let mut checker = Checker { file, source: document.input_text(), diagnostics, lost: LostNames::default() };
    let node = document.root_element();
    let root = match checker.tag(node) {
        Ok("game") => checker.element(node, "game", &GRAMMAR.rules[0]),
        Ok(tag) => Err(Diagnostic::error(checker.span(node), format!("a game begins with `<game>`, not `<{tag}>`"))),
        Err(mistake) => Err(mistake),
    };
    let root = root.map_err(|mistake| checker.diagnostics.add(mistake)).ok()?;
    Some(Document { root: Rc::new(root), lost: checker.lost })
}

struct Checker<'a> {
    file: FileId,
    source: &'a str,
    diagnostics: &'a mut Diagnostics,
    lost: LostNames,
}

/// An element while it is read.
struct Draft {
    element: Element,
    rule: &'static Rule,
    filled: Slots,
    /// The last thing in it that fitted no slot, which may be what it seems to lack.
    stray: Option<Diagnostic>,
}

impl Checker<'_> {
    /// An error means that the element is left out.
    fn element(&mut self, node: Node, tag: &'static str, rule: &'static Rule) -> Result<Element, Diagnostic> {
        let variant = rule.variant.filter(|(attribute, _)| node.has_attribute(*attribute));
        let rule = variant.map_or(rule, |(_, variant)| &GRAMMAR.rules[variant]);
        let mut draft = Draft { element: Element::new(tag, self.span(node)), rule, filled: 0, stray: None };
        let mut fatal = None;

        for attribute in node.attributes() {
            if let Err(mistake) = self.attribute(&mut draft, node, &attribute) {
                self.diagnostics.add(mistake.clone());
                draft.stray = Some(mistake);
            }
        }
        let stray_attribute = draft.stray.clone();
        if let Err(mistake) = self.text(&mut draft, node) {
            self.diagnostics.add(mistake.clone());
            // Children are worth keeping, but an element that is only its text is not.
            fatal = node.first_element_child().is_none().then(|| mistake.clone());
            draft.stray = Some(mistake);
        }
        for child in node.children().filter(Node::is_element) {
            if let Err(mistake) = self.child(&mut draft, child) {
                for name in child.descendants().filter_map(|inner| inner.attribute("name")) {
                    self.lost.add(name, &mistake);
                }
                self.diagnostics.add(mistake);
                draft.element.damaged = true;
            }
        }

        let mut unmet = Vec::new();
        let count = |slot: &Slot| node.children().filter(|child| Some(child.tag_name().name()) == slot.tag()).count();
        rule.unmet(&rule.pattern, draft.filled, &count, &mut unmet);
        for pattern in unmet {
            let mut slots = rule.slots.iter().enumerate().filter(|(index, _)| pattern.slots >> index & 1 == 1);
            let is_attribute = slots.all(|(_, slot)| slot.attribute().is_some());
            let is_text = !is_attribute && rule.slots.iter().all(|slot| slot.tag().is_none());
            let explained = if is_attribute { &stray_attribute } else { &draft.stray };
            let mistake = explained.clone().unwrap_or_else(|| {
                Diagnostic::error(draft.element.span, format!("`<{tag}>` needs {}", rule.describe(pattern)))
            });
            if is_attribute || is_text {
                fatal = Some(mistake.clone());
            }
            self.diagnostics.add(mistake);
            draft.element.damaged = true;
        }
        draft.element.damaged |= draft.stray.is_some();
        fatal.map_or_else(|| normalise(draft.element), Err)
    }

    fn attribute(&self, draft: &mut Draft, node: Node, attribute: &roxmltree::Attribute) -> Result<(), Diagnostic> {
        let tag = draft.element.tag;
        let is_schema =
            (attribute.namespace(), attribute.name()) == (Some(SCHEMA_INSTANCE), "noNamespaceSchemaLocation");
        if is_schema && node.parent_element().is_none() {
            return Ok(());
        }
        let span = Span::new(self.file, attribute.range_qname());
        let written = self.source.get(span.range()).unwrap_or(attribute.name());
        let found = draft.find(|holds| match holds {
            Holds::Attribute(name, kind) if *name == written => Some((*name, kind)),
            _ => None,
        });
        let Some((index, (name, kind))) = found else {
            let known = draft.rule.slots.iter().filter_map(Slot::attribute);
            let message = format!("{} has no attribute `{written}`", draft.place());
            return Err(Diagnostic::error(span, message).suggest(written, known));
        };
        draft.fill(index, span)?;
        let value = Text::decoded(self.file, self.source, &[(attribute.value(), attribute.range_value().start)]);
        if let Err(mistake) = admit(kind, &value, || format!("`{name}=` of `<{tag}>`")) {
            draft.filled &= !(1 << index);
            return Err(mistake);
        }
        draft.element.attributes.push(Attribute { name, value });
        Ok(())
    }

    fn text(&self, draft: &mut Draft, node: Node) -> Result<(), Diagnostic> {
        let tag = draft.element.tag;
        let is_written = |node: &Node| node.is_text() && node.text().is_some_and(|text| !text.trim_ascii().is_empty());
        let Some(first) = node.children().find(is_written) else { return Ok(()) };
        let pieces: Vec<_> = (first.next_siblings().take_while(|next| !next.is_element()))
            .filter(Node::is_text)
            .filter_map(|piece| Some((piece.text()?, piece.range().start)))
            .collect();
        let text = Text::decoded(self.file, self.source, &pieces).trimmed();
        let slot = draft.find(|holds| if let Holds::Text(kind) = holds { Some(kind) } else { None });
        if slot.is_none() || node.first_element_child().is_some() {
            node.children().filter(is_written).try_for_each(|piece| self.refuse_false_space(piece))?;
        }
        let Some((index, kind)) = slot else {
            return Err(Diagnostic::error(text.span, format!("{} holds no text", draft.place())));
        };
        draft.fill(index, text.span)?;
        if let Some(more) = first.next_siblings().skip_while(|next| !next.is_element()).find(is_written) {
            let message = format!("the text of `<{tag}>` must be in one piece, with no element inside it");
            return Err(Diagnostic::error(Span::new(self.file, more.range()), message));
        }
        if let Err(mistake) = admit(kind, &text, || format!("`<{tag}>`")) {
            draft.filled &= !(1 << index);
            return Err(mistake);
        }
        draft.element.text = Some(text);
        Ok(())
    }

    /// Text that is pasted from a page brings spaces that XML takes for text.
    fn refuse_false_space(&self, piece: Node) -> Result<(), Diagnostic> {
        let text =
            Text::decoded(self.file, self.source, &[(piece.text().unwrap_or_default(), piece.range().start)]).trimmed();
        let is_unseen = |letter: char| {
            letter.is_whitespace() || matches!(letter, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
        };
        let Some(first) = text.chars().next().filter(|_| text.chars().all(is_unseen)) else { return Ok(()) };
        let message = format!("{} stands between tags, and is not a space to XML", spelled(first));
        Err(Diagnostic::error(text.span, message).help("replace it with a plain space"))
    }

    fn child(&mut self, draft: &mut Draft, node: Node) -> Result<(), Diagnostic> {
        let span = self.span(node);
        let placed = self.tag(node).and_then(|written| {
            let found = draft.find(|holds| match *holds {
                Holds::Child(tag, rule) if tag == written => Some((tag, rule)),
                _ => None,
            });
            let (index, child) = found.ok_or_else(|| draft.unknown_child(written, span))?;
            draft.fill(index, span).map(|()| child)
        });
        let (tag, rule) = placed.inspect_err(|mistake| draft.stray = Some(mistake.clone()))?;
        let child = self.element(node, tag, &GRAMMAR.rules[rule])?;
        draft.element.damaged |= child.damaged;
        draft.element.children.push(Rc::new(child));
        Ok(())
    }

    fn tag<'a>(&self, node: Node<'_, 'a>) -> Result<&'a str, Diagnostic> {
        let tag = node.tag_name().name();
        match node.tag_name().namespace() {
            None | Some("") => Ok(tag),
            Some(namespace) => {
                let message = format!("`<{tag}>` is in the namespace `{namespace}`, but a game's elements are in none");
                Err(Diagnostic::error(self.span(node), message))
            }
        }
    }

    fn span(&self, node: Node) -> Span {
        let start = node.range().start;
        Span::new(self.file, start..start + measure_tag(&self.source[start..]).0)
    }
}

impl Draft {
    fn find<T>(&self, matching: impl Fn(&'static Holds) -> Option<T>) -> Option<(usize, T)> {
        self.rule.slots.iter().enumerate().find_map(|(index, slot)| Some((index, matching(&slot.holds)?)))
    }

    fn fill(&mut self, index: usize, span: Span) -> Result<(), Diagnostic> {
        let (tag, slot) = (self.element.tag, &self.rule.slots[index]);
        let rivals = self.filled & slot.excludes;
        let message = if self.filled >> index & 1 == 1 && !slot.repeats {
            format!("`<{tag}>` may have only one {}", slot.describe())
        } else if rivals != 0 {
            let rival = &self.rule.slots[rivals.trailing_zeros() as usize];
            format!("`<{tag}>` cannot have both {} and {}", rival.describe(), slot.describe())
        } else {
            self.filled |= 1 << index;
            return Ok(());
        };
        Err(Diagnostic::error(span, message))
    }

    fn unknown_child(&self, written: &str, span: Span) -> Diagnostic {
        let verbs: Vec<_> = self.rule.verbs().map(Slot::describe).collect();
        if !verbs.is_empty() && GRAMMAR.is_verb(written) {
            let message = format!("the command `<{written}>` cannot stand in {}", self.place());
            return Diagnostic::error(span, message).help(format!("this place takes {}", verbs.join(", ")));
        }
        Diagnostic::error(span, format!("{} has no element `<{written}>`", self.place()))
            .suggest(written, self.rule.slots.iter().filter_map(Slot::tag))
    }

    /// The element in words, with the attribute that chose its rule.
    fn place(&self) -> String {
        let mut variants = GRAMMAR.rules.iter().filter_map(|rule| rule.variant);
        match variants.find(|&(_, variant)| std::ptr::eq(&GRAMMAR.rules[variant], self.rule)) {
            Some((attribute, _)) => format!("`<{}>` with `{attribute}=`", self.element.tag),
            None => format!("`<{}>`", self.element.tag),
        }
    }
}

fn admit(kind: &Kind, text: &Text, holder: impl Fn() -> String) -> Result<(), Diagnostic> {
    if kind.admits(text) {
        return Ok(());
    }
    Err(match kind {
        Kind::OneOf(words) => {
            Diagnostic::error(text.span, format!("{} cannot be `{text}`", holder())).suggest(text, words)
        }
        _ => Diagnostic::error(text.span, format!("{} must be {}, not `{text}`", holder(), kind.describe())),
    })
}
