//! Reads the notation that the head of `grammar.txt` explains. The table is ours, so a mistake in it panics.

use std::collections::HashMap;

use indexmap::IndexSet;

use super::grammar::{Grammar, Holds, Pattern, Rule, Shape, Slot, Slots};
use super::kind::Kind;

type Token = &'static str;

struct Definition {
    tokens: Vec<Token>,
    is_family: bool,
}

pub fn read(table: &'static str) -> Grammar {
    let definitions = definitions(table);
    let variants: HashMap<_, _> =
        definitions.keys().filter_map(|&name| name.split_once('@').map(|(base, key)| (base, (key, name)))).collect();
    let mut names = IndexSet::from(["game"]);
    let mut rules = Vec::new();
    while let Some(&name) = names.get_index(rules.len()) {
        let variant = variants.get(name).map(|&(attribute, rule)| (attribute, names.insert_full(rule).0));
        let mut reader = Reader { definitions: &definitions, names: &mut names, slots: Vec::new(), rest: &[] };
        let pattern = reader.named(name);
        rules.push(Rule { name, slots: reader.slots, pattern, variant });
    }
    Grammar { rules }
}

fn definitions(table: &'static str) -> HashMap<Token, Definition> {
    let mut definitions: Vec<(Token, Definition)> = Vec::new();
    for line in table.lines().filter(|line| !line.starts_with('#')) {
        let mut body = line;
        if let Some((head, rest)) = line.split_once(" =") {
            let family = head.strip_prefix("verbs ");
            definitions.push((family.unwrap_or(head), Definition { tokens: Vec::new(), is_family: family.is_some() }));
            body = rest;
        }
        if let Some((_, definition)) = definitions.last_mut() {
            definition.tokens.extend(tokens(body));
        }
    }
    definitions.into_iter().collect()
}

fn tokens(mut text: &'static str) -> impl Iterator<Item = Token> {
    std::iter::from_fn(move || {
        text = text.trim_ascii_start();
        let word = text.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-')).count();
        let (token, rest) = text.split_at_checked(word.max(1))?;
        text = rest;
        Some(token)
    })
}

/// Reads one rule.
struct Reader<'a> {
    definitions: &'a HashMap<Token, Definition>,
    /// The rules that have been referred to, in the order of their numbers.
    names: &'a mut IndexSet<Token>,
    slots: Vec<Slot>,
    rest: &'a [Token],
}

impl Reader<'_> {
    fn named(&mut self, name: Token) -> Pattern {
        if let Some(kind) = Kind::named(name) {
            return self.slot(Holds::Text(kind));
        }
        let definition = self.definitions.get(name).unwrap_or_else(|| panic!("the grammar defines `{name}`"));
        let outer = std::mem::replace(&mut self.rest, &definition.tokens);
        let pattern = self.choice();
        assert!(self.rest.is_empty(), "the brackets of `{name}` match");
        self.rest = outer;
        if definition.is_family {
            self.change(pattern.slots, |slot| slot.family = Some(name));
        }
        pattern
    }

    fn choice(&mut self) -> Pattern {
        let mut choices = vec![self.all()];
        let exclusive = self.rest.first() == Some(&"|");
        while self.eat("|") || self.eat("/") {
            choices.push(self.all());
        }
        if exclusive {
            let all = union(&choices);
            choices.iter().for_each(|choice| self.change(choice.slots, |slot| slot.excludes |= all & !choice.slots));
        }
        combine(choices, Shape::Choice)
    }

    fn all(&mut self) -> Pattern {
        let mut parts = Vec::new();
        while !matches!(self.rest.first(), None | Some(&("|" | "/" | ")"))) {
            parts.push(self.counted());
        }
        combine(parts, Shape::All)
    }

    fn counted(&mut self) -> Pattern {
        let pattern = self.single();
        let (least, repeats, length) = match self.rest {
            ["?", ..] => (0, false, 1),
            ["*", ..] => (0, true, 1),
            ["+", ..] => (1, true, 1),
            ["{", least, "+", "}", ..] => (least.parse().expect("the grammar gives a count"), true, 4),
            _ => (pattern.least, false, 0),
        };
        self.rest = &self.rest[length..];
        self.change(pattern.slots, |slot| {
            if repeats {
                slot.repeats = true;
                slot.excludes &= !pattern.slots;
            }
        });
        Pattern { least, ..pattern }
    }

    fn single(&mut self) -> Pattern {
        match self.next() {
            "(" => {
                let pattern = self.choice();
                assert!(self.eat(")"), "the grammar closes its brackets");
                pattern
            }
            "[" => {
                let words = std::iter::from_fn(|| Some(self.next()).filter(|&word| word != "]")).collect();
                self.slot(Holds::Text(Kind::OneOf(words)))
            }
            "@" => {
                let name = self.next();
                let kind = if self.eat(":") { self.kind() } else { Kind::Text };
                self.slot(Holds::Attribute(name, kind))
            }
            name if name.starts_with(|first: char| first.is_ascii_uppercase()) => self.named(name),
            tag => {
                let rule = if self.eat(":") { self.next() } else { tag };
                let (rule, _) = self.names.insert_full(rule);
                self.slot(Holds::Child(tag, rule))
            }
        }
    }

    fn kind(&mut self) -> Kind {
        let name = self.next();
        self.named(name);
        let Some(Slot { holds: Holds::Text(kind), .. }) = self.slots.pop() else { panic!("`{name}` is a kind") };
        kind
    }

    fn slot(&mut self, holds: Holds) -> Pattern {
        let index = self.slots.len();
        assert!(index < Slots::BITS as usize, "a rule's slots fit in a set");
        self.slots.push(Slot { holds, family: None, repeats: false, excludes: 0 });
        Pattern { shape: Shape::Slot(index), slots: 1 << index, least: 1 }
    }

    /// A pattern's slots are neighbours, since they are numbered as they are read.
    fn change(&mut self, slots: Slots, change: impl Fn(&mut Slot)) {
        self.slots.iter_mut().skip(slots.trailing_zeros() as usize).take(slots.count_ones() as usize).for_each(change);
    }

    fn eat(&mut self, token: &str) -> bool {
        let found = self.rest.first() == Some(&token);
        self.rest = &self.rest[usize::from(found)..];
        found
    }

    fn next(&mut self) -> Token {
        self.rest.split_off_first().expect("the grammar's definitions are whole")
    }
}

fn union(patterns: &[Pattern]) -> Slots {
    patterns.iter().fold(0, |all, pattern| all | pattern.slots)
}

fn combine(mut patterns: Vec<Pattern>, shape: fn(Vec<Pattern>) -> Shape) -> Pattern {
    match patterns.len() {
        1 => patterns.remove(0),
        _ => Pattern { slots: union(&patterns), shape: shape(patterns), least: 1 },
    }
}
