//! Fills in a tree's blanks, with the recipes' words and the names that the game has.

use std::collections::HashMap;

use fastrand::Rng;
use xgegen::Kind;

use crate::names::Names;
use crate::recipes::{self, Word};
use crate::spec::Spec;
use crate::tree::{Id, ROOT, Tree, step};

const FUNCTIONS: [(&str, usize); 15] = [
    ("min", 2),
    ("min", 3),
    ("max", 2),
    ("abs", 1),
    ("sgn", 1),
    ("floor", 1),
    ("ceil", 1),
    ("round", 1),
    ("sin", 1),
    ("cos", 1),
    ("tan", 1),
    ("atan2", 2),
    ("sqrt", 1),
    ("pow", 2),
    ("hypot", 2),
];

pub struct Writer {
    pub random: Rng,
    pub spec: Spec,
    names: Names,
    pools: HashMap<Word, String>,
    /// The game's elements by tag.
    elements: HashMap<&'static str, Vec<Id>>,
}

impl Writer {
    pub fn new(mut random: Rng) -> Self {
        let names = Names::new(&mut random);
        Self { random, spec: Spec::default(), names, pools: HashMap::new(), elements: HashMap::new() }
    }

    /// Leaves out what there is nothing to write in, such as a `<play>` in a game with no sound.
    pub fn fill_blanks(&mut self, tree: &mut Tree) {
        let all = tree.inward(ROOT);
        self.elements.clear();
        all.iter().for_each(|&element| self.elements.entry(tree[element].tag).or_default().push(element));
        // What the later blanks refer to, or depend on, comes first.
        for first in [Some("message"), Some("entity"), Some("name"), Some("object"), None] {
            for &element in &all {
                for index in 0..tree[element].blanks.len() {
                    let blank = &tree[element].blanks[index];
                    if blank.written.is_none() && (first.is_none() || blank.attribute == first) {
                        let step = step(&tree[element].rule().slots[blank.slot]);
                        let kind = blank.kind;
                        tree[element].blanks[index].written =
                            (0..4).find_map(|_| self.text(tree, element, &step, kind));
                    }
                }
            }
        }
        for element in all {
            if tree[element].blanks.extract_if(.., |blank| blank.written.is_none()).count() > 0
                && !tree.is_whole(element)
            {
                tree.prune(element);
            }
        }
    }

    fn text(&mut self, tree: &Tree, element: Id, step: &str, kind: &Kind) -> Option<String> {
        if *kind == Kind::Expression {
            let is_worked_out = self.random.f32() < recipes::odds(tree, element, "arithmetic()")?;
            let depth = if is_worked_out { self.random.u8(..3) } else { 0 };
            if is_worked_out || self.random.f32() < 0.1 {
                return self.arithmetic(tree, element, depth);
            }
        }
        let word = self.word(tree, element, step).filter(|word| kind.admits(word));
        match kind {
            Kind::OneOf(words) => word.or_else(|| self.random.choice(words).map(|&word| word.to_owned())),
            Kind::Whole(range) => word.or_else(|| Some(1.max(*range.start()).to_string())),
            _ => word,
        }
    }

    fn arithmetic(&mut self, tree: &Tree, element: Id, depth: u8) -> Option<String> {
        if depth == 0 {
            return match self.random.u8(..6) {
                0 => self.word(tree, element, "odd()"),
                1 => self.word(tree, element, "text()"),
                _ => self.word(tree, element, "name()"),
            };
        }
        let (form, (function, arity)) = (self.random.usize(..12), self.random.choice(FUNCTIONS)?);
        let mut operand = || {
            let depth = self.random.u8(..depth);
            self.arithmetic(tree, element, depth)
        };
        let first = operand()?;
        let sign = ['+', '-', '*', '/'][form % 4];
        Some(match form {
            0..4 => format!("{first} {sign} {}", operand()?),
            4..6 => format!("{first} * ({} {sign} {})", operand()?, operand()?),
            6..8 => format!("({first} - {}) {sign} {first}", operand()?),
            8 => format!("-({first})"),
            _ => {
                let rest = (1..arity).map(|_| Some(format!(", {}", operand()?)));
                format!("{function}({first}{})", rest.collect::<Option<String>>()?)
            }
        })
    }

    fn word(&mut self, tree: &Tree, element: Id, step: &str) -> Option<String> {
        let recipes::Words { words, in_turn } = recipes::words(tree, element, step)?;
        let word =
            words[if *in_turn { tree.turn(element).min(words.len() - 1) } else { self.random.usize(..words.len()) }];
        if let Some((least, most)) = word.split_once("..") {
            return Some(self.random.i32(least.parse::<i32>().ok()?..=most.parse().ok()?).to_string());
        }
        let mut subject = self.subject(tree, element, step);
        let parts = word.split('.').map(|part| match part.split_at_checked(1) {
            Some(("$", path)) => {
                subject = self.in_sight(tree, element, path);
                Some(tree[subject?].attribute("name")?.to_owned())
            }
            Some(("%", path)) => {
                let inner = tree.inward(subject.unwrap_or(ROOT)).into_iter().filter(|&inner| tree.is_at(inner, path));
                let names: Vec<_> = inner.filter_map(|inner| tree[inner].attribute("name")).collect();
                self.random.choice(names).map(str::to_owned)
            }
            Some(("&", "new")) => Some(self.names.take()),
            Some(("&", pool)) => Some(self.pools.entry(pool).or_insert_with(|| self.names.take()).clone()),
            Some(("!", what)) => self.of_spec(tree, element, subject, what),
            _ => part
                .chars()
                .map(|it| if it == '?' { self.word(tree, element, "tile()") } else { Some(it.into()) })
                .collect(),
        });
        Some(parts.collect::<Option<Vec<_>>>()?.join("."))
    }

    /// The object that an element is aimed at, or else the one that it is in.
    fn subject(&self, tree: &Tree, element: Id, step: &str) -> Option<Id> {
        let is_owner = |&owner: &Id| matches!(tree[owner].tag, "object" | "group");
        let aimed =
            tree[element].attribute("object").filter(|_| step.starts_with('@') && tree[element].tag != "collision");
        let owners = ["object", "group"].into_iter().filter_map(|tag| self.elements.get(tag)).flatten();
        let named = aimed.and_then(|name| owners.copied().find(|&owner| tree[owner].attribute("name") == Some(name)));
        named.or_else(|| tree.outward(element).find(is_owner))
    }

    /// Something with a name that is, or has, an element at this path. It is seldom another state's.
    fn in_sight(&mut self, tree: &Tree, element: Id, path: &str) -> Option<Id> {
        let home = |id| tree.outward(id).skip(1).find(|&outer| matches!(tree[outer].tag, "state" | "kit"));
        let (ours, looks_far) = (home(element), path.starts_with("kit") || self.random.f32() < 0.05);
        let found = self.elements.get(path.rsplit('/').next()?)?.iter().copied().filter(|&id| tree.is_at(id, path));
        let near = found.filter(|&id| looks_far || ours.is_none() || home(id).is_none() || home(id) == ours);
        let named =
            near.filter_map(|id| tree.outward(id).take(2).find(|&outer| tree[outer].attribute("name").is_some()));
        self.random.choice(named.filter(|&id| id != element).collect::<Vec<_>>())
    }

    fn of_spec(&mut self, tree: &Tree, element: Id, subject: Option<Id>, what: &str) -> Option<String> {
        let Spec { messages, entities, .. } = &self.spec;
        let parts_of = |owners: &[(String, Vec<String>)], holder: Option<Id>, attribute| {
            let name = tree[holder?].attribute(attribute)?;
            owners.iter().find(|(owner, _)| owner == name).map(|(_, parts)| parts.clone())
        };
        match what {
            "entity" => self.random.choice(entities).map(|(name, _)| name.clone()),
            "message" => self.random.choice(messages).map(|(name, _)| name.clone()),
            "argument" => parts_of(messages, tree[element].parent, "message")?.into_iter().nth(tree.turn(element)),
            "parameter" => parts_of(entities, subject, "entity")?.into_iter().nth(tree.turn(element)),
            "field" => self.random.choice(parts_of(entities, subject, "entity")?),
            _ => panic!("a spec has no `{what}`"),
        }
    }
}
