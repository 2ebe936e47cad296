//! `tables.rs`: a table for each kind of entity, the calls to its handlers, and the columns of each component.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::structs::{reach, requires_value};
use super::{Plan, messages};
use crate::spec::model::{ComponentIndex, Entity};
use crate::spec::names::{ComponentNames, EntityNames, prefixed};

pub fn render(plan: &Plan) -> TokenStream {
    let fields = plan.entities.iter().map(|EntityNames { field, table, .. }| quote!(pub(super) #field: #table));
    let on_every_kind = |method: TokenStream, otherwise| {
        let arm = |EntityNames { kind, field, .. }: &_| quote!(Kind::#kind => self.#field.#method);
        plan.match_kind(quote!(call.place.kind()), &plan.entities.iter().map(arm).collect::<Vec<_>>(), otherwise)
    };
    let created = on_every_kind(quote!(created(call)), quote!());
    let destroy = on_every_kind(quote!(destroy(call)), quote!(false));
    let rows = plan.entities.iter().map(|EntityNames { kind, field, .. }| quote!(Kind::#kind => &self.#field.rows));
    let rows = plan.match_kind(quote!(kind), &rows.collect::<Vec<_>>(), quote!(unreachable!("there are no entities")));
    let tables = plan.spec.entities.values().zip(&plan.entities).map(|(entity, names)| table(plan, entity, names));

    let mut holders = vec![Vec::new(); plan.components.len()];
    for (entity, names) in plan.spec.entities.values().zip(&plan.entities) {
        entity.parts.iter().for_each(|&part| holders[part].push(names));
    }
    let components = plan.components.iter().zip(&holders).enumerate().map(|(index, (names, holders))| {
        let ComponentNames { ty, requires, field, .. } = names;
        let requires = if reach(plan, index).is_empty() { quote!(()) } else { quote!(#requires<'a>) };
        columns(plan, ty, requires, field, holders)
    });
    let attributes = plan.has_attributes().then(|| {
        let holders: Vec<_> = plan.entities.iter().collect();
        columns(plan, &format_ident!("Attributes"), quote!(()), &format_ident!("attributes"), &holders)
    });
    quote! {
        //! A table for each kind of entity, with a row for each entity and a column for each component.
        #![allow(dead_code, reason = "a program need not use all of this")]
        #![allow(unused_variables, reason = "an entity may have no components, and a component no entities")]
        #![allow(clippy::too_many_arguments, reason = "the spec chooses the arguments")]
        use super::*;

        #[derive(Clone, Debug, Default)]
        pub struct Tables { #(#fields),* }

        impl Tables {
            #[inline]
            pub fn rows(&self, kind: Kind) -> &Rows { #rows }
            pub fn created(&mut self, call: &mut Call) { #created }
            pub fn destroy(&mut self, call: &mut Call) -> bool { #destroy }
        }

        #(#tables)*
        #attributes
        #(#components)*
    }
}

fn table(plan: &Plan, entity: &Entity, EntityNames { table, .. }: &EntityNames) -> TokenStream {
    let attributes = plan.has_attributes().then(|| (format_ident!("attributes"), format_ident!("Attributes")));
    let parts =
        entity.parts.iter().map(|&part| (plan.components[part].field.clone(), plan.components[part].ty.clone()));
    let (columns, types): (Vec<_>, Vec<_>) = attributes.into_iter().chain(parts).unzip();

    let created = entity.parts.iter().map(|&part| invoke(plan, part, &format_ident!("created"), quote!()));
    let destroyed = entity.parts.iter().rev().map(|&part| invoke(plan, part, &format_ident!("destroyed"), quote!()));
    let deliveries = entity.handlers.iter().map(|(&message, parts)| {
        let message = &plan.spec.messages[message];
        let (method, parameters) = (prefixed("on", &message.name), messages::parameters(message));
        let calls = parts.iter().enumerate().map(|(position, &part)| {
            let is_last = position + 1 == parts.len();
            invoke(plan, part, &method, if is_last { messages::moved(message) } else { messages::shared(message) })
        });
        quote! {
            #[inline]
            pub(super) fn #method(&mut self, call: &mut Call, #parameters) -> bool {
                let Some(row) = self.rows.find(call.place) else { return false };
                #(#calls)*
                true
            }
        }
    });
    let borrows = entity.parts.iter().map(|&part| borrow(plan, part));
    let created = (!entity.parts.is_empty()).then(|| {
        quote! {
            let Some(row) = self.rows.find(call.place) else { return };
            #(#created)*
        }
    });
    quote! {
        #[derive(Clone, Debug, Default)]
        pub struct #table {
            pub(super) rows: Rows,
            #(pub(super) #columns: Vec<#types>,)*
        }

        impl #table {
            fn created(&mut self, call: &mut Call) { #created }

            fn destroy(&mut self, call: &mut Call) -> bool {
                let Some(row) = self.rows.find(call.place) else { return false };
                #(#destroyed)*
                self.rows.swap_remove(row);
                #(self.#columns.swap_remove(row);)*
                true
            }

            #(#deliveries)*
            #(#borrows)*
        }
    }
}

fn borrow_method(names: &ComponentNames) -> Ident {
    format_ident!("borrow_{}", names.field)
}

fn invoke(plan: &Plan, part: ComponentIndex, method: &Ident, arguments: TokenStream) -> TokenStream {
    let (handlers, borrow) = (&plan.components[part].handlers, borrow_method(&plan.components[part]));
    quote! {
        let (component, mut cx) = self.#borrow(call, row);
        #handlers::#method(component, &mut cx, #arguments);
    }
}

/// Columns are separate fields, which is what lets a component and its requirements be borrowed at once.
fn borrow(plan: &Plan, part: ComponentIndex) -> TokenStream {
    let names @ ComponentNames { ty, field, .. } = &plan.components[part];
    let method = borrow_method(names);
    let requires = requires_value(plan, part, |ComponentNames { field, .. }| quote!(&mut self.#field[row]));
    let attributes = plan.has_attributes().then(|| quote!(&mut self.attributes[row]));
    quote! {
        #[inline]
        fn #method<'a>(&'a mut self, call: &'a mut Call, row: usize) -> (&'a mut #ty, Context<'a, #ty>) {
            (&mut self.#field[row], call.context(#requires, #attributes))
        }
    }
}

fn columns(plan: &Plan, ty: &Ident, requires: TokenStream, column: &Ident, holders: &[&EntityNames]) -> TokenStream {
    let access = |borrow: TokenStream| {
        let pair = |EntityNames { field, .. }: &_| quote!((&tables.#field.rows, #borrow tables.#field.#column));
        let pairs: Vec<_> = holders.iter().map(|holder| pair(holder)).collect();
        let kinds = holders.iter().map(|holder| &holder.kind);
        let arms: Vec<_> = kinds.zip(&pairs).map(|(kind, pair)| quote!(Kind::#kind => Some(#pair))).collect();
        (plan.match_kind(quote!(kind), &arms, quote!(None)), quote!([#(#pairs),*]))
    };
    let ((one, all), (one_mut, all_mut)) = (access(quote!(&)), access(quote!(&mut)));
    quote! {
        impl Component for #ty {
            type Requires<'a> = #requires;
            #[inline]
            fn column(tables: &Tables, kind: Kind) -> Option<(&Rows, &[Self])> { #one }
            #[inline]
            fn column_mut(tables: &mut Tables, kind: Kind) -> Option<(&Rows, &mut [Self])> { #one_mut }
            #[inline]
            fn columns(tables: &Tables) -> impl IntoIterator<Item = (&Rows, &Vec<Self>)> { #all }
            #[inline]
            fn columns_mut(tables: &mut Tables) -> impl IntoIterator<Item = (&Rows, &mut Vec<Self>)> { #all_mut }
        }
    }
}
