//! `entities.rs`: each entity's struct, and the values with which its components begin.

use proc_macro2::TokenStream;
use quote::quote;

use super::structs::attribute_fields;
use super::{Plan, rust};
use crate::print::doc;
use crate::spec::model::{ComponentIndex, Entity, Role};
use crate::spec::names::{ComponentNames, EntityNames, snake, supplied};

pub fn render(plan: &Plan) -> TokenStream {
    let kinds = plan.entities.iter().map(|names| &names.kind);
    // The fixed code takes kinds as values, so the type needs one even if the spec has no entities.
    let placeholder = plan.entities.is_empty().then(|| {
        quote!(
            #[doc(hidden)]
            Nothing
        )
    });
    let imports = placeholder.is_none().then(|| {
        quote!(
            use super::*;
        )
    });
    let entities = plan.entities().map(|(entity, names)| one(plan, entity, names));
    quote! {
        //! The kinds of entity, and what each is made from.
        #![allow(dead_code, reason = "a program need not use all of this")]
        #![allow(clippy::approx_constant, reason = "the spec chooses the values")]
        #![allow(clippy::enum_variant_names, reason = "the spec chooses the names")]
        #imports

        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Kind { #(#kinds,)* #placeholder }

        #(#entities)*
    }
}

fn one(plan: &Plan, entity: &Entity, EntityNames { ty, kind, field: table, .. }: &EntityNames) -> TokenStream {
    let spec = plan.spec;
    let listed: Vec<_> = entity.components.iter().map(|&part| format!("[`{}`]", plan.components[part].ty)).collect();
    let about = doc(match listed.as_slice() {
        [] => "An entity with no components.".to_owned(),
        listed => format!("An entity with {}.", listed.join(", ")),
    });
    let mut fields = attribute_fields(plan);
    fields.extend(spec.supplied_parameters(entity).map(|field| {
        let (name, ty) = (supplied(spec, field), rust(&spec.fields[field].ty.rust));
        quote!(pub #name: #ty,)
    }));
    let body = if fields.is_empty() { quote!(;) } else { quote!({ #fields }) };

    let attributes = plan.has_attributes().then(|| {
        let names: Vec<_> = spec.attributes.iter().map(|attribute| snake(&attribute.name)).collect();
        quote!(table.attributes.push(Attributes { #(#names: self.#names),* });)
    });
    let parts = entity.parts.iter().map(|&part| push(plan, entity, part));
    quote! {
        #about
        #[derive(Clone, Debug)]
        pub struct #ty #body

        impl NewEntity for #ty {
            fn insert(self, tables: &mut Tables) -> Place {
                let table = &mut tables.#table;
                #attributes
                #(#parts)*
                table.rows.push(Kind::#kind)
            }
        }
    }
}

fn push(plan: &Plan, entity: &Entity, part: ComponentIndex) -> TokenStream {
    let ComponentNames { ty, field: column, .. } = &plan.components[part];
    let fields = plan.spec.components[part].fields.values().map(|&index| {
        let field = &plan.spec.fields[index];
        let value = match (&entity.values[&index], field.role) {
            (Some(value), _) => rust(&value.rust),
            (None, Role::State) => quote!(Default::default()),
            (None, Role::Parameter) => {
                let name = supplied(plan.spec, index);
                quote!(self.#name)
            }
        };
        let name = snake(&field.name);
        quote!(#name: #value)
    });
    quote!(table.#column.push(#ty { #(#fields),* });)
}
