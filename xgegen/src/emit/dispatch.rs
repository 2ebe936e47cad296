//! The methods of `Rules`: for each hook, a table of which functions run for whom.

use std::collections::BTreeSet;

use indexmap::IndexMap;
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};
use xgegen_runtime::Word;
use xgegen_runtime::interpreter::{Case, Expr, Hook, Program};

use super::body::Given;
use super::sharing::Shared;
use super::symbols::{Symbols, allowed_for, tokens};

/// A printed function, as its callers need to know it.
pub struct Callee {
    pub name: Ident,
    pub uses: BTreeSet<Given>,
}

/// What a method of `Rules` is handed, and what tells its cases apart.
struct Method {
    given: &'static [Given],
    /// Whether its first key is the kind of `me`.
    by_kind: bool,
    /// The names and types of its other keys.
    keys: &'static [(&'static str, &'static str)],
}

fn method_of(hook: Hook) -> Method {
    const STATE: (&str, &str) = ("state", "StageId");
    const STAGE: (&str, &str) = ("stage", "StageId");
    const TIMER: (&str, &str) = ("timer", "u32");
    let of_object = |given, keys| Method { given, by_kind: true, keys };
    let of_stage = |keys| Method { given: &[Given::Game], by_kind: false, keys };
    let me = &[Given::Game, Given::Me];
    match hook {
        Hook::Load | Hook::Built => of_stage(&[]),
        Hook::Start => of_object(me, &[("step", "StartStep")]),
        Hook::Touch => of_object(&[Given::Game, Given::Me, Given::Touch], &[]),
        Hook::Edge => of_object(&[Given::Game, Given::Me, Given::Edge], &[]),
        Hook::Action => of_object(me, &[("action", "ActionId")]),
        Hook::Message => of_object(me, &[("message", "MessageId")]),
        Hook::Interval | Hook::Timer => of_object(me, &[TIMER]),
        Hook::Leg => Method { given: me, by_kind: false, keys: &[("path", "PathId"), ("leg", "u32")] },
        Hook::Check => of_stage(&[("map", "MapId"), ("check", "u32")]),
        Hook::StageInterval | Hook::StageTimer => of_stage(&[STAGE, TIMER]),
        Hook::Key => of_stage(&[STATE, ("moment", "Moment"), ("key", "Key")]),
        Hook::Axis => of_stage(&[STATE, ("axis", "Axis")]),
        Hook::Computer => of_stage(&[STATE]),
        Hook::Conditions => of_stage(&[STAGE]),
    }
}

/// The names of the methods' parameters, which would hide a function of the same name.
pub fn parameter_names() -> Vec<&'static str> {
    let methods = Hook::ALL.iter().map(|&hook| method_of(hook));
    methods.flat_map(|it| it.given.iter().map(|given| given.name()).chain(it.keys.iter().map(|key| key.0))).collect()
}

/// The type of what a hook gives back, and its value where there is no case.
pub fn answer_of(hook: Hook) -> Option<(TokenStream, TokenStream)> {
    match hook {
        Hook::Interval | Hook::StageInterval => Some((quote!(f32), quote!(0.0))),
        Hook::Conditions => Some((quote!(bool), quote!(false))),
        _ => None,
    }
}

pub fn methods(program: &Program, shared: &Shared, callees: &[Callee], symbols: &Symbols) -> TokenStream {
    let of_each_hook = program.cases.chunk_by(|a, b| a.hook == b.hook);
    of_each_hook.filter_map(|cases| Table { shared, callees, symbols, uses: BTreeSet::new() }.method(cases)).collect()
}

struct Table<'a> {
    shared: &'a Shared<'a>,
    callees: &'a [Callee],
    symbols: &'a Symbols,
    uses: BTreeSet<Given>,
}

/// The alternatives for each key, and the calls that they lead to.
type Arm = (Vec<Vec<TokenStream>>, Vec<TokenStream>);

impl Table<'_> {
    fn method(mut self, cases: &[Case]) -> Option<TokenStream> {
        let hook = cases[0].hook;
        let (Method { given, by_kind, keys }, answer) = (method_of(hook), answer_of(hook));
        let arms: Vec<Arm> = cases.iter().filter_map(|case| self.arm(case)).collect();
        let key_count = arms.first()?.0.len();
        let arms = (0..key_count).rev().fold(arms, merged);

        let kind = by_kind.then(|| quote!(game.kind(me)));
        self.uses.extend([Given::Game, Given::Me].into_iter().filter(|_| by_kind));
        let subject = tuple(kind.into_iter().chain(keys.iter().map(|(name, _)| tokens(name))).collect());
        let pattern = |keys: &[Vec<TokenStream>]| tuple(keys.iter().map(|either| quote!(#(#either)|*)).collect());
        let body = match (&arms[..], &answer) {
            ([(_, calls)], _) if key_count == 0 => quote!(#(#calls;)*),
            ([(keys, calls)], None) => {
                let pattern = pattern(keys);
                if keys.iter().all(|either| either.len() == 1) {
                    quote!(if #subject == #pattern { #(#calls;)* })
                } else {
                    quote!(if let #pattern = #subject { #(#calls;)* })
                }
            }
            _ => {
                let arms = arms.iter().map(|(keys, calls)| match (pattern(keys), &calls[..], &answer) {
                    (pattern, [_], _) | (pattern, _, Some(_)) => quote!(#pattern => #(#calls)||*,),
                    (pattern, _, None) => quote!(#pattern => { #(#calls;)* }),
                });
                let otherwise = answer.as_ref().map_or(quote!({}), |(_, otherwise)| otherwise.clone());
                quote!(match #subject { #(#arms)* _ => #otherwise })
            }
        };

        let given = given
            .iter()
            .map(|given| (format!("{}{}", if self.uses.contains(given) { "" } else { "_" }, given.name()), given.ty()));
        let parameters = given.chain(keys.iter().map(|&(name, ty)| (name.to_owned(), tokens(ty)))).map(|(name, ty)| {
            let name = format_ident!("{name}");
            quote!(#name: #ty)
        });
        let uses = cases
            .iter()
            .flat_map(|case| case.functions)
            .filter_map(|&function| self.shared.uses[function as usize].as_ref());
        let numbers = uses
            .flat_map(|(_, arguments)| arguments)
            .filter_map(|argument| if let Expr::Constant(value) = argument { Some(value.spelling()) } else { None });
        let allowed = allowed_for(&numbers.collect::<Vec<_>>());
        let (name, answer) = (format_ident!("{}", hook.word()), answer.map(|(ty, _)| quote!(-> #ty)));
        // These are mostly called with constants, which leave one arm.
        let inline = matches!(hook, Hook::Key | Hook::Action).then(|| quote!(#[inline]));
        Some(quote!(#allowed #inline fn #name(#(#parameters),*) #answer { #body }))
    }

    fn arm(&mut self, case: &Case) -> Option<Arm> {
        let uses = case.functions.iter().filter_map(|&function| self.shared.uses[function as usize].as_ref());
        let calls = Vec::from_iter(uses.map(|(function, arguments)| {
            let Callee { name, uses } = &self.callees[*function];
            self.uses.extend(uses.iter().copied().chain(arguments.contains(&Expr::Me).then_some(Given::Me)));
            let arguments = uses
                .iter()
                .map(|given| tokens(given.name()))
                .chain(arguments.iter().map(|argument| self.symbols.leaf(argument)));
            quote!(#name(#(#arguments),*))
        }));
        (!calls.is_empty()).then(|| (case.keys.iter().map(|&key| vec![self.symbols.value(key)]).collect(), calls))
    }
}

/// Joins the arms that differ only in one key.
fn merged(arms: Vec<Arm>, key: usize) -> Vec<Arm> {
    let mut joined = IndexMap::<String, Arm>::new();
    for (keys, calls) in arms {
        let others =
            keys.iter().enumerate().filter(|&(index, _)| index != key).map(|(_, either)| quote!([#(#either),*]));
        let rest = quote!(#(#others)* #(#calls)*).to_string();
        match joined.get_mut(&rest) {
            Some((known, _)) => known[key].extend(keys[key].iter().cloned()),
            None => drop(joined.insert(rest, (keys, calls))),
        }
    }
    joined.into_values().collect()
}

fn tuple(parts: Vec<TokenStream>) -> TokenStream {
    if let [only] = &parts[..] { only.clone() } else { quote!((#(#parts),*)) }
}
