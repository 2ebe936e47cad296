//! `tables.rs`: a table for each kind of entity, and where each component's columns are.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::Plan;
use super::structs::reach;
use crate::spec::model::Entity;
use crate::spec::names::{ComponentNames, EntityNames};

pub fn render(plan: &Plan) -> TokenStream {
    let fields = plan.entities.iter().map(|EntityNames { field, table, .. }| quote!(pub #field: #table));
    let rows = plan.entities.iter().map(|EntityNames { kind, field, .. }| quote!(Kind::#kind => &self.#field.rows));
    let nothing = plan.entities.is_empty().then(|| quote!(Kind::Nothing => unreachable!("there are no entities")));
    let tables = plan.entities().map(|(entity, names)| table(plan, entity, &names.table));

    let mut holders = vec![Vec::new(); plan.components.len()];
    for (entity, names) in plan.entities() {
        entity.parts.iter().for_each(|&part| holders[part].push(names));
    }
    let components = plan.components.iter().zip(holders).enumerate().map(|(index, (names, holders))| {
        let ComponentNames { ty, requires, field, .. } = names;
        let requires = (!reach(plan, index).is_empty()).then(|| quote!(, #requires));
        component(quote!(#ty, #field #requires), holders)
    });
    let attributes = plan.has_attributes().then(|| component(quote!(Attributes, attributes), &plan.entities));
    quote! {
        //! A table for each kind of entity, with a row for each entity and a column for each component.
        #![allow(dead_code, reason = "a program need not use all of this")]
        use super::*;

        #[derive(Clone, Debug, Default)]
        pub struct Tables { #(#fields),* }

        impl Tables {
            #[inline]
            pub fn rows(&self, kind: Kind) -> &Rows { match kind { #(#rows,)* #nothing } }
        }

        #(#tables)*
        #attributes
        #(#components)*
    }
}

fn table(plan: &Plan, entity: &Entity, name: &Ident) -> TokenStream {
    let attributes = plan.has_attributes().then(|| (format_ident!("attributes"), format_ident!("Attributes")));
    let parts = entity.parts.iter().map(|&part| (&plan.components[part].field, &plan.components[part].ty));
    let (columns, types): (Vec<_>, Vec<_>) = attributes.iter().map(|(column, ty)| (column, ty)).chain(parts).unzip();
    quote! {
        #[derive(Clone, Debug, Default)]
        pub struct #name {
            pub rows: Rows,
            #(pub #columns: Vec<#types>,)*
        }

        impl #name {
            pub fn swap_remove(&mut self, row: usize) {
                self.rows.swap_remove(row);
                #(self.#columns.swap_remove(row);)*
            }
        }
    }
}

fn component<'a>(head: TokenStream, holders: impl IntoIterator<Item = &'a EntityNames>) -> TokenStream {
    let holders = holders.into_iter().map(|EntityNames { kind, field, .. }| quote!(#kind: #field));
    quote!(component!(#head, [#(#holders),*]);)
}
