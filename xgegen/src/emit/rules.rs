//! The `rules` module: one function for each rule as written, and the `Rules` that call them.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};
use xgegen_runtime::Plain;
use xgegen_runtime::interpreter::Hook;

use super::Files;
use super::body::{self, Given};
use super::dispatch::{self, Callee, answer_of};
use super::sharing::{Shared, SharedFunction};
use super::symbols::{Symbols, UniqueNames, tokens};
use crate::identifier::Case;
use crate::model::Model;
use crate::print::doc;

/// Clippy's limit.
const MOST_PARAMETERS: usize = 7;

const MODULES: [(&str, &str); 2] = [
    ("of_objects", "What the objects do."),
    ("of_states", "What the keys, conditions and timers of the states and scenes do."),
];

pub fn emit(model: &Model, shared: &Shared, symbols: &Symbols, files: &mut Files) {
    let wanted = shared.functions.iter().map(|function| function.origin.name.as_str());
    let names = UniqueNames::reserving(&dispatch::parameter_names()).claim_all(wanted, Case::Snake);
    let mut callees: Vec<Option<Callee>> = shared.functions.iter().map(|_| None).collect();
    let mut modules = Vec::new();
    for (module, purpose) in MODULES {
        let mut items = TokenStream::new();
        for (index, function) in
            shared.functions.iter().enumerate().filter(|(_, function)| module_of(function.hook) == module)
        {
            let (item, callee) = print_function(function, names[index].clone(), symbols);
            items.extend(item);
            callees[index] = Some(callee);
        }
        if !items.is_empty() {
            let imports = symbols.imports();
            files.add(&format!("rules/{module}.rs"), purpose, quote!(use super::*; #imports #items));
            modules.push(format_ident!("{module}"));
        }
    }

    let methods = dispatch::methods(model.program, shared, &Vec::from_iter(callees.into_iter().flatten()), symbols);
    let systems = symbols.literal(&model.program.systems.literal());
    let components = if model.spec.is_some() { quote!(crate::components::Entities) } else { quote!(NoComponents) };
    let boards = (!model.data.boards.is_empty()).then(|| {
        quote!(
            const BOARDS: Option<&'static [Board]> = Some(crate::data::GAME.boards);
        )
    });
    let imports = symbols.imports();
    let items = quote! {
        #(mod #modules;)*
        #(use #modules::*;)*
        use xgegen_runtime::prelude::*;
        #imports
        /// This game, as it runs.
        pub type Game = xgegen_runtime::Game<Compiled>;
        /// The rules of this game. Where one rule serves many objects or scenes, each arm gives it their own numbers.
        #[derive(Clone, Copy, Debug)]
        pub struct Compiled;
        impl Rules for Compiled {
            type Components = #components;
            #boards
            #[inline]
            fn systems(&self) -> Systems {
                #systems
            }
            #methods
        }
    };
    files.add("rules/mod.rs", "Which rules run, and when.", items);
}

fn module_of(hook: Hook) -> &'static str {
    match hook {
        Hook::Start
        | Hook::Touch
        | Hook::Edge
        | Hook::Action
        | Hook::Message
        | Hook::Interval
        | Hook::Timer
        | Hook::Leg
        | Hook::Check => MODULES[0].0,
        Hook::Load
        | Hook::Built
        | Hook::StageInterval
        | Hook::StageTimer
        | Hook::Key
        | Hook::Axis
        | Hook::Computer
        | Hook::Conditions => MODULES[1].0,
    }
}

fn print_function(function: &SharedFunction, name: Ident, symbols: &Symbols) -> (TokenStream, Callee) {
    let body::Body { statements, uses, parameters, allowed } = body::print(function, symbols);
    let given = uses.iter().map(|given: &Given| (tokens(given.name()), given.ty()));
    let parameters: Vec<_> = given
        .chain(parameters.into_iter().map(|(name, ty)| (quote!(#name), ty)))
        .map(|(name, ty)| quote!(#name: #ty))
        .collect();
    let many = (parameters.len() > MOST_PARAMETERS)
        .then(|| quote!(#[allow(clippy::too_many_arguments, reason = "its uses differ in this many ways")]));
    let (description, answer) =
        (doc(format!("{}.", function.origin.description)), answer_of(function.hook).map(|(ty, _)| quote!(-> #ty)));
    let item = quote! {
        #description
        #allowed
        #many
        pub(super) fn #name(#(#parameters),*) #answer { #statements }
    };
    (item, Callee { name, uses })
}
