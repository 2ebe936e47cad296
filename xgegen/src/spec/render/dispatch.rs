//! `dispatch.rs`: for each hook and message, a `match` on the kind of entity that calls its handlers in order.
//!
//! How a component and its requirements are borrowed from a table is the same for every table and handler, but no
//! function can borrow fields of several types of table. So it is a macro, which keeps the output a third as long.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::messages::MessageCode;
use super::structs::reach;
use super::{Plan, match_or, print};
use crate::spec::model::ComponentIndex;
use crate::spec::names::{ComponentNames, EntityNames};

pub fn render(plan: &Plan) -> String {
    let macros: Vec<_> = plan.components.iter().map(|names| format_ident!("call_{}", names.field)).collect();
    let (mut created, mut destroyed) = (Vec::new(), Vec::new());
    let mut deliveries = vec![Vec::new(); plan.messages.len()];
    for (entity, EntityNames { kind, field: table, .. }) in plan.entities() {
        let arm = |body: TokenStream| quote!(Kind::#kind if call.enter(&self.#table.rows) => { #body });
        let run = |part: ComponentIndex, handler: TokenStream| {
            let name = &macros[part];
            quote!(#name!(self.#table, call, #handler);)
        };
        created.push(arm(entity.parts.iter().map(|&part| run(part, quote!(created()))).collect()));
        let hooks = entity.parts.iter().rev().map(|&part| run(part, quote!(destroyed())));
        destroyed.push(arm(quote!(#(#hooks)* self.#table.swap_remove(call.row);)));
        for (&message, parts) in &entity.handlers {
            let MessageCode { on, moved, shared, .. } = &plan.messages[message];
            let calls = parts.iter().enumerate().map(|(position, &part)| {
                let arguments = if position + 1 == parts.len() { moved } else { shared };
                run(part, quote!(#on(#arguments)))
            });
            deliveries[message].push(arm(calls.collect()));
        }
    }
    let (created, destroy) = (method(quote!(created), quote!(), created), method(quote!(destroy), quote!(), destroyed));
    let messages = plan.messages.iter().zip(deliveries).map(|(MessageCode { on, parameters, .. }, arms)| {
        let method = method(quote!(#on), parameters.clone(), arms);
        quote!(#[inline] #method)
    });

    let head = print::file(quote! {
        //! Runs the handlers of one entity. Each method says whether the entity was there and had a use for it.
        #![allow(dead_code, reason = "a program need not use all of this")]
        #![allow(unused_macros, reason = "no entity may have a component")]
        #![allow(unused_variables, reason = "a message may have no handlers")]
        #![allow(clippy::clone_on_copy, reason = "the spec does not say which types are `Copy`")]
        #![allow(clippy::too_many_arguments, reason = "the spec chooses the arguments")]
        use super::*;
    });
    let definitions: String = macros.iter().enumerate().map(|(index, name)| definition(plan, index, name)).collect();
    format!("{head}\n{definitions}{}", print::file(quote!(impl Tables { #created #destroy #(#messages)* })))
}

fn method(name: TokenStream, parameters: TokenStream, arms: Vec<TokenStream>) -> TokenStream {
    let body = if arms.is_empty() {
        quote!(false)
    } else {
        let dispatch = match_or(quote!(call.place.kind()), arms, quote!(return false));
        quote!(#dispatch true)
    };
    quote!(pub fn #name(&mut self, call: &mut Call, #parameters) -> bool { #body })
}

/// This is text because `prettyplease` does not format the inside of a macro.
fn definition(plan: &Plan, component: ComponentIndex, name: &Ident) -> String {
    let ComponentNames { handlers, requires, field, .. } = &plan.components[component];
    let reached = reach(plan, component).into_iter().map(|part| &plan.components[part].field);
    let fields: String = reached.map(|field| format!("            {field}: &mut $table.{field}[row],\n")).collect();
    let requires = if fields.is_empty() { "()".to_owned() } else { format!("{requires} {{\n{fields}        }}") };
    let attributes = if plan.has_attributes() { ", &mut $table.attributes[row]" } else { "" };
    format!(
        "macro_rules! {name} {{
    ($table:expr, $call:ident, $handler:ident($($argument:expr),*)) => {{
        let row = $call.row;
        let cx = &mut $call.context({requires}{attributes});
        {handlers}::$handler(&mut $table.{field}[row], cx, $($argument),*);
    }};
}}

"
    )
}
