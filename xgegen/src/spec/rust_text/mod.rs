//! Turns the types and values of a spec into Rust, and notes those that are neither Rust nor mapped.
//!
//! Text counts as Rust when it parses and each path in it begins with something that is sure to be in scope: a
//! primitive, a name of the prelude, `Entity`, `crate`, the standard library or a declared dependency. The right
//! side of a mapping is taken on trust once it parses.

mod fit;
mod shape;
mod types;
mod values;

use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;
use proc_macro2::TokenTree;
use quote::quote;
use syn::parse::Parse;
use syn::visit_mut::{self, VisitMut};

use super::reader::Reader;
use super::yaml::{Node, Word};
use crate::diagnostics::{Diagnostic, MOST_SUGGESTIONS};
pub use types::Usage;

const C_TYPES: [(&str, &str); 5] =
    [("int", "i32"), ("unsigned", "u32"), ("float", "f32"), ("double", "f64"), ("const char*", "&'static str")];
const PLAIN_NAMES: &str = "bool char str f32 f64 i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize \
    Box Default Entity Err Fn FnMut None Ok Option Result Some String Vec";
const ROOTS: [&str; 5] = ["core", "crate", "std", "super", "xgegen_runtime"];

/// `syn` recurses once for each of these, so their number in one type or value is limited.
const NESTING_MARKS: &str = "([{<&*+-!|=.?";
const MOST_NESTING_MARKS: usize = 100;
const MOST_BYTES: usize = 1000;

#[derive(Default)]
pub struct Vocabulary {
    /// By their left sides without spaces.
    mappings: HashMap<String, Mapping>,
    crates: HashSet<String>,
    /// One error for each name, at its first use.
    unmapped: IndexMap<String, Diagnostic>,
}

struct Mapping {
    from: String,
    to: String,
}

impl Vocabulary {
    /// A later mapping replaces an earlier one, so that a separate file can overrule the spec.
    pub fn add_mappings(&mut self, section: Option<&Node>, reader: &mut Reader) {
        for (from, node) in reader.entries(section) {
            let Some(to) = reader.word(node, "a Rust type or value") else { continue };
            if parse::<syn::Type>(&to.text).is_none() && parse::<syn::Expr>(&to.text).is_none() {
                let error = to.place.error(format!("`{}` is not a Rust type or value", to.text));
                reader.add(error.help("write a path such as `crate::Team`, in quotes if it has punctuation"));
            }
            self.mappings.insert(squeezed(&from.text), Mapping { from: from.text.clone(), to: to.text.clone() });
        }
    }

    pub fn add_crates<'a>(&mut self, names: impl Iterator<Item = &'a String>) {
        self.crates.extend(names.map(|name| name.replace('-', "_")));
    }

    pub fn into_unmapped(self) -> Vec<Diagnostic> {
        self.unmapped.into_values().collect()
    }

    fn mapped<T: Parse>(&self, text: &str) -> Option<T> {
        let key = squeezed(text);
        let built_in = || C_TYPES.iter().find(|(from, _)| squeezed(from) == key).map(|(_, to)| *to);
        parse(self.mappings.get(&key).map(|mapping| mapping.to.as_str()).or_else(built_in)?)
    }

    /// Parses text and maps the names in it. The error lists the parts that are neither Rust nor mapped.
    fn translate<T: Parse>(&self, text: &str, visit: impl Fn(&mut Translation, &mut T)) -> Result<T, Vec<String>> {
        let mut tree = parse(text).ok_or_else(|| vec![text.to_owned()])?;
        let mut translation = Translation { vocabulary: self, unknown: Vec::new() };
        visit(&mut translation, &mut tree);
        if translation.unknown.is_empty() { Ok(tree) } else { Err(translation.unknown) }
    }

    fn note_unmapped(&mut self, word: &Word, what: &str, name: String, example: &str) {
        if self.unmapped.contains_key(&name) {
            return;
        }
        if !is_within_limits(&name) {
            let limits = format!("{MOST_BYTES} bytes, or of {MOST_NESTING_MARKS} opening brackets and operators");
            let error = word.place.error(format!("this {what} is past the limit of {limits}"));
            self.unmapped.insert(name, error.help("give it a name in Rust, and write that here"));
            return;
        }
        let error = word.place.error(format!("the {what} `{name}` is neither Rust nor mapped"));
        let mut known = self.mappings.values().map(|mapping| mapping.from.as_str()).chain(PLAIN_NAMES.split(' '));
        let may_suggest = self.unmapped.len() < MOST_SUGGESTIONS;
        let help = match may_suggest.then(|| known.find(|known| strsim::osa_distance(known, &name) == 1)).flatten() {
            Some(near) => format!("did you mean `{near}`? If not, map it under `types`"),
            None => format!("map it under `types`, or in a file given by `--types`: `{name}: {example}`"),
        };
        self.unmapped.insert(name, error.help(help));
    }
}

struct Translation<'a> {
    vocabulary: &'a Vocabulary,
    unknown: Vec<String>,
}

impl VisitMut for Translation<'_> {
    fn visit_type_mut(&mut self, ty: &mut syn::Type) {
        match self.vocabulary.mapped(&text_of(ty)) {
            Some(mapped) => *ty = mapped,
            None => visit_mut::visit_type_mut(self, ty),
        }
    }

    fn visit_expr_mut(&mut self, expr: &mut syn::Expr) {
        match self.vocabulary.mapped(&text_of(expr)) {
            Some(mapped) => *expr = mapped,
            None => visit_mut::visit_expr_mut(self, expr),
        }
    }

    fn visit_macro_mut(&mut self, call: &mut syn::Macro) {
        if call.path.is_ident("vec") {
            if with_elements(call, |elements| self.visit_expr_mut(elements)).is_none() {
                self.unknown.push(squeezed(&text_of(call)));
            }
        } else if !call.path.is_ident("format") && call.path.segments[0].ident != "std" {
            self.visit_path_mut(&mut call.path);
        }
    }

    /// Maps the longest start of the path that has a mapping, and keeps its generic arguments.
    fn visit_path_mut(&mut self, path: &mut syn::Path) {
        visit_mut::visit_path_mut(self, path);
        let names: Vec<_> = path.segments.iter().map(|segment| segment.ident.to_string()).collect();
        let mapped = |length| Some((length, self.vocabulary.mapped::<syn::Path>(&names[..length].join("::"))?));
        if let Some((length, mut start)) = (1..=names.len()).rev().find_map(mapped) {
            if let Some(last) = start.segments.last_mut().filter(|last| last.arguments.is_none()) {
                last.arguments = path.segments[length - 1].arguments.clone();
            }
            start.segments.extend(path.segments.iter().skip(length).cloned());
            *path = start;
            return;
        }
        let first = names[0].as_str();
        let is_root = ROOTS.contains(&first) || self.vocabulary.crates.contains(first);
        let is_plain = PLAIN_NAMES.split(' ').any(|name| name == first);
        // In Rust, such a path as `std::string` is only a module.
        let is_cpp = matches!(&names[..], [root, name] if root == "std" && name.starts_with(char::is_lowercase));
        if is_cpp || !(is_plain || is_root && names.len() > 1 || path.leading_colon.is_some()) {
            self.unknown.push(names.join("::"));
        }
    }
}

/// Lends what is inside `vec!` as an array, if it is one.
fn with_elements<T>(call: &mut syn::Macro, change: impl FnOnce(&mut syn::Expr) -> T) -> Option<T> {
    let tokens = &call.tokens;
    let mut array = syn::parse2(quote!([#tokens])).ok()?;
    let result = change(&mut array);
    let Some(TokenTree::Group(brackets)) = quote!(#array).into_iter().next() else { return None };
    call.tokens = brackets.stream();
    Some(result)
}

fn parse<T: Parse>(text: &str) -> Option<T> {
    is_within_limits(text).then(|| syn::parse_str(text).ok())?
}

fn is_within_limits(text: &str) -> bool {
    text.len() <= MOST_BYTES
        && text.chars().filter(|&letter| NESTING_MARKS.contains(letter)).count() <= MOST_NESTING_MARKS
}

fn text_of(tree: &impl quote::ToTokens) -> String {
    tree.to_token_stream().to_string()
}

fn squeezed(text: &str) -> String {
    text.split_whitespace().collect()
}
