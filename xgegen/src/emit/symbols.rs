//! Spells constants in the author's names, and everything else as a literal.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};
use xgegen_runtime::interpreter::{Expr, Value};
use xgegen_runtime::{Literal, Plain};

use crate::identifier::{Case, identifier, spelling};
use crate::model::{Name, Namespace};
use crate::print::doc;

pub struct Symbols {
    declared: BTreeMap<Namespace, Vec<(Ident, Literal)>>,
    by_value: HashMap<Literal, (Namespace, Ident)>,
    /// Many numbers have one value, so these go by name too.
    numbers: HashMap<(&'static str, u32), Ident>,
    /// The modules that have been mentioned since the last file was finished.
    mentioned: RefCell<BTreeSet<String>>,
}

impl Symbols {
    pub fn new(names: &[Name], numbers: &[(&'static str, f32)]) -> Self {
        let mut spaces = BTreeMap::<Namespace, Vec<(&str, Literal)>>::new();
        names.iter().for_each(|name| spaces.entry(name.space).or_default().push((&name.path, name.value.clone())));
        numbers
            .iter()
            .for_each(|&(path, value)| spaces.entry(Namespace::Constants).or_default().push((path, value.literal())));

        let mut symbols = Self {
            declared: BTreeMap::new(),
            by_value: HashMap::new(),
            numbers: HashMap::new(),
            mentioned: RefCell::default(),
        };
        for (space, names) in spaces {
            // A constant keeps its owner's name, as in `BALL_SPEED`.
            let least_parts = if space == Namespace::Constants { 2 } else { 1 };
            let idents = shortest_names(names.iter().map(|&(path, _)| path).collect(), least_parts, Case::Shouty);
            if space == Namespace::Constants {
                symbols.numbers =
                    numbers.iter().map(|&(path, value)| (path, value.to_bits())).zip(idents.clone()).collect();
            } else {
                symbols.by_value.extend(
                    names.iter().zip(&idents).map(|((_, value), ident)| (value.clone(), (space, ident.clone()))),
                );
            }
            symbols.declared.insert(space, idents.into_iter().zip(names.into_iter().map(|(_, value)| value)).collect());
        }
        symbols
    }

    /// The body of the `names` module.
    pub fn declarations(&self) -> TokenStream {
        let modules = self.declared.iter().map(|(&space, constants)| {
            let (module, purpose) = module_of(space);
            let (module, purpose) = (format_ident!("{module}"), doc(purpose));
            let import = (space != Namespace::Constants).then(|| {
                quote!(
                    use xgegen_runtime::prelude::*;
                )
            });
            let allowed = allowed_for(constants.iter().map(|(_, value)| value));
            let constants = constants.iter().map(|(name, value)| {
                let (ty, value) =
                    (type_of(value).unwrap_or(quote!(f32)), spelled_with(value, &mut |inner| self.literal(inner)));
                quote!(pub const #name: #ty = #value;)
            });
            quote!(#purpose #allowed pub mod #module { #import #(#constants)* })
        });
        modules.collect()
    }

    /// The `use` items for all that has been spelled since this was last called.
    pub fn imports(&self) -> TokenStream {
        let modules: Vec<_> = self.mentioned.take().into_iter().map(|module| format_ident!("{module}")).collect();
        match &modules[..] {
            [] => quote!(),
            [module] => quote!(use crate::names::#module;),
            _ => quote!(use crate::names::{#(#modules),*};),
        }
    }

    pub fn literal(&self, literal: &Literal) -> TokenStream {
        self.path_of(literal).unwrap_or_else(|| spelled_with(literal, &mut |inner| self.literal(inner)))
    }

    /// A constant, a named number or `me`.
    pub fn leaf(&self, leaf: &Expr) -> TokenStream {
        match *leaf {
            Expr::Constant(value) => self.literal(&value.spelling()),
            Expr::Named((path, value)) => self.path(Namespace::Constants, &self.numbers[&(path, value.to_bits())]),
            _ => quote!(me),
        }
    }

    pub fn value(&self, value: Value) -> TokenStream {
        self.literal(&value.spelling())
    }

    pub fn path_of(&self, literal: &Literal) -> Option<TokenStream> {
        self.by_value.get(literal).map(|(space, name)| self.path(*space, name))
    }

    pub fn name_of(&self, literal: &Literal) -> Option<&Ident> {
        self.by_value.get(literal).map(|(_, name)| name)
    }

    fn path(&self, space: Namespace, name: &Ident) -> TokenStream {
        let module = module_of(space).0;
        self.mentioned.borrow_mut().insert(module.to_owned());
        let module = format_ident!("{module}");
        quote!(#module::#name)
    }
}

fn module_of(space: Namespace) -> (&'static str, &'static str) {
    match space {
        Namespace::Constants => ("constants", "The numbers that the rules use by name."),
        Namespace::Drawn => ("drawn", "The numbers that are drawn once, when the program starts."),
        Namespace::States => ("states", "The modes of the game."),
        Namespace::Scenes => ("scenes", "The places within a state."),
        Namespace::Objects => ("objects", "Single objects."),
        Namespace::Groups => ("groups", "All that answer to a name, copies included."),
        Namespace::Classes => ("classes", "All that have a class, copies included."),
        Namespace::Variables => ("variables", "The variables of objects."),
        Namespace::Actions => ("actions", "What objects can be triggered to do."),
        Namespace::Looks => ("looks", "What objects can become."),
        Namespace::Ways => ("ways", "The exits of scenes."),
        Namespace::Sounds => ("sounds", "What can be played."),
        Namespace::Paths => ("paths", "The routes that objects can follow."),
        Namespace::Maps => ("maps", "The grids of tiles."),
        Namespace::Palettes => ("palettes", "The styles that objects can wear."),
        Namespace::Kinds => ("kinds", "The descriptions that objects share."),
        Namespace::Sprites => ("sprites", "The pictures."),
        Namespace::Fonts => ("fonts", "Each typeface at each size."),
        Namespace::Images => ("images", "The images and drawings that were baked."),
        Namespace::Entities => ("entities", "The entities of the spec."),
        Namespace::Messages => ("messages", "The messages of the spec."),
        Namespace::Fields => ("fields", "The numbers and bools of the spec's components."),
    }
}

/// A different identifier for each dotted path, made of as few of its last parts as will do.
pub fn shortest_names(paths: Vec<&str>, least_parts: usize, case: Case) -> Vec<Ident> {
    let endings = |path: &str| -> Vec<String> {
        let parts: Vec<_> = path.split('.').collect();
        let is_a_start =
            |&first: &usize| first == 0 || !parts[first].starts_with(|letter: char| letter.is_ascii_digit());
        (0..=parts.len().saturating_sub(least_parts))
            .rev()
            .filter(is_a_start)
            .map(|first| spelling(&parts[first..].join(" "), case))
            .collect()
    };
    let distinct: HashMap<_, _> = paths.iter().map(|&path| (path, endings(path))).collect();
    let mut users = HashMap::<&str, usize>::new();
    distinct.values().flatten().for_each(|ending| *users.entry(ending).or_default() += 1);
    let shortest = |path| {
        let endings: &Vec<String> = &distinct[path];
        let own = endings.iter().find(|ending| users[ending.as_str()] == 1).or(endings.last());
        own.map_or("", String::as_str)
    };
    UniqueNames::default().claim_all(paths.iter().map(shortest), case)
}

/// The identifiers of one scope. A name that is taken gets a number.
#[derive(Clone, Default)]
pub struct UniqueNames {
    taken: HashSet<String>,
    numbers: HashMap<String, u32>,
}

impl UniqueNames {
    pub fn reserving(names: &[&str]) -> Self {
        Self { taken: names.iter().map(|&name| name.to_owned()).collect(), ..Self::default() }
    }

    /// Numbers are given last, so that a made-up name never takes the place of a written one.
    pub fn claim_all<'n>(mut self, wanted: impl Iterator<Item = &'n str>, case: Case) -> Vec<Ident> {
        let firsts: Vec<_> = wanted.map(|name| (name, self.taken.insert(spelling(name, case)))).collect();
        let ident = |(name, is_first)| if is_first { identifier(name, case) } else { self.claim(name, case) };
        firsts.into_iter().map(ident).collect()
    }

    pub fn claim(&mut self, wanted: &str, case: Case) -> Ident {
        let stem = spelling(wanted, case);
        let mut name = stem.clone();
        while !self.taken.insert(name.clone()) {
            let number = self.numbers.entry(stem.clone()).or_insert(1);
            *number += 1;
            name = spelling(&format!("{stem} {number}"), case);
        }
        identifier(&name, case)
    }
}

/// The type of a literal, where it shows it.
pub fn type_of(literal: &Literal) -> Option<TokenStream> {
    match literal {
        Literal::Struct { name, .. } => Some(tokens(name)),
        Literal::Tuple { path, .. } if path.ends_with("Id") => Some(tokens(path)),
        Literal::Atom(text) if text.starts_with('"') => Some(quote!(&str)),
        Literal::List(items) => type_of(items.first()?).map(|item| quote!(&[#item])),
        Literal::Atom(_) | Literal::Bytes(_) | Literal::Tuple { .. } => None,
    }
}

/// Spells the outermost level of a literal, and leaves what is inside it to `inner`.
pub fn spelled_with(literal: &Literal, inner: &mut dyn FnMut(&Literal) -> TokenStream) -> TokenStream {
    match literal {
        Literal::Atom(text) if *text == format!("{:?}", std::f32::consts::PI) => quote!(std::f32::consts::PI),
        Literal::Atom(text) => tokens(text),
        Literal::List(items) => {
            let items = items.iter().map(inner);
            quote!(&[#(#items),*])
        }
        Literal::Tuple { path, values } => {
            let (path, values) =
                (tokens(path.trim_start_matches("Number::")), values.iter().map(inner).collect::<Vec<_>>());
            if values.is_empty() { path } else { quote!(#path(#(#values),*)) }
        }
        Literal::Struct { name, fields, complete } => {
            let name = tokens(name);
            let rest = (!complete).then(|| quote!(..#name::DEFAULT));
            let fields: Vec<_> = fields
                .iter()
                .map(|(field, value)| (tokens(field), inner(value)))
                .map(|(field, value)| quote!(#field: #value,))
                .collect();
            if fields.is_empty() { quote!(#name::DEFAULT) } else { quote!(#name { #(#fields)* #rest }) }
        }
        Literal::Bytes(_) => unreachable!("baked bytes are written to files of their own"),
    }
}

/// Lets an author write a number that happens to lie near one of Rust's constants.
pub fn allowed_for<'l>(literals: impl IntoIterator<Item = &'l Literal>) -> Option<TokenStream> {
    use std::f32::consts::*;
    const FAMOUS: [f32; 19] = [
        E,
        FRAC_1_PI,
        FRAC_1_SQRT_2,
        FRAC_2_PI,
        FRAC_2_SQRT_PI,
        FRAC_PI_2,
        FRAC_PI_3,
        FRAC_PI_4,
        FRAC_PI_6,
        FRAC_PI_8,
        LN_2,
        LN_10,
        LOG2_10,
        LOG2_E,
        LOG10_2,
        LOG10_E,
        PI,
        SQRT_2,
        TAU,
    ];
    fn is_near_one(literal: &Literal) -> bool {
        match literal {
            Literal::Atom(text) => text
                .parse::<f32>()
                .is_ok_and(|it| it != PI && FAMOUS.iter().any(|famous| (it.abs() - famous).abs() < 0.005)),
            Literal::List(values) | Literal::Tuple { values, .. } => values.iter().any(is_near_one),
            Literal::Struct { fields, .. } => fields.iter().any(|(_, value)| is_near_one(value)),
            Literal::Bytes(_) => false,
        }
    }
    literals
        .into_iter()
        .any(is_near_one)
        .then(|| quote!(#[allow(clippy::approx_constant, reason = "the numbers are the author's")]))
}

/// Text that is Rust already: a literal that Rust spelled, or a name from the runtime.
pub fn tokens(rust: &str) -> TokenStream {
    rust.parse().expect("the runtime spells only Rust")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_numbered_name_gives_way_to_a_written_one() {
        let names = shortest_names(vec!["k", "K", "k_2", "titleText", "title.text"], 1, Case::Shouty);
        assert_eq!(names, ["K", "K_3", "K_2", "TITLE_TEXT", "TEXT"]);
    }
}
