//! Reads `recipes.txt`, whose head explains it, and finds what it says about a place in a game.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::tree::{Id, Tree};

pub type Word = &'static str;

/// The recipe that holds outside all others.
const TOP: &str = "top";

static RECIPES: LazyLock<HashMap<Word, Recipe>> = LazyLock::new(|| read(include_str!("recipes.txt")));

#[derive(Default)]
struct Recipe {
    odds: Entries<f32>,
    recipes: Entries<Vec<Word>>,
    words: Entries<Words>,
}

/// By the last step of their paths.
type Entries<T> = HashMap<Word, Vec<(Word, T)>>;

#[derive(Clone)]
pub struct Words {
    pub words: Vec<Word>,
    pub in_turn: bool,
}

pub fn odds(tree: &Tree, within: Id, step: &str) -> Option<f32> {
    find(tree, Some(within), step, |recipe| &recipe.odds).copied()
}

pub fn words(tree: &Tree, within: Id, step: &str) -> Option<&'static Words> {
    find(tree, Some(within), step, |recipe| &recipe.words)
}

/// What an element may draw. Each is one recipe, or several joined by `+` of which the later count first.
pub fn choices(tree: &Tree, element: Id) -> &'static [Word] {
    find(tree, tree[element].parent, tree[element].tag, |recipe| &recipe.recipes).map_or(&[], Vec::as_slice)
}

fn find<T>(tree: &Tree, within: Option<Id>, step: &str, part: fn(&Recipe) -> &Entries<T>) -> Option<&'static T> {
    let outward = within.into_iter().flat_map(|within| tree.outward(within));
    let drawn = outward.filter_map(|element| tree[element].recipe).flat_map(|joined| joined.rsplit('+'));
    drawn.chain([TOP]).find_map(|name| {
        let entries = part(&RECIPES[name]).get(step)?.iter();
        let fits = |path: &str| path.is_empty() || within.is_some_and(|within| tree.is_at(within, path));
        let fitting = entries.filter(|(path, _)| fits(path));
        fitting.max_by_key(|(path, _)| path.len()).map(|(_, value)| value)
    })
}

fn read(text: Word) -> HashMap<Word, Recipe> {
    let mut recipes = HashMap::<Word, Recipe>::new();
    let mut name = TOP;
    for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let heading = line.strip_circumfix('[', ']');
        name = heading.unwrap_or(name);
        let recipe = recipes.entry(name).or_default();
        let words: Vec<_> = line.split(' ').collect();
        let Some(sign) = words.iter().position(|word| matches!(*word, "=" | ">" | ":" | "^")) else { continue };
        let (paths, values) = (&words[..sign], words[sign + 1..].to_vec());
        match words[sign] {
            "=" => enter(&mut recipe.odds, paths, values[0].parse().expect("odds are a number")),
            ">" => enter(&mut recipe.recipes, paths, values),
            sign => enter(&mut recipe.words, paths, Words { words: values, in_turn: sign == "^" }),
        }
    }
    recipes
}

fn enter<T: Clone>(entries: &mut Entries<T>, paths: &[Word], value: T) {
    for path in paths {
        let (within, step) = path.rsplit_once('/').unwrap_or(("", path));
        entries.entry(step).or_default().push((within, value.clone()));
    }
}
