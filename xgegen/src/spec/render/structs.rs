//! `structs.rs`: each component's struct, what it requires, and the trait of its handlers.

use indexmap::IndexSet;
use proc_macro2::TokenStream;
use quote::quote;

use super::messages::MessageCode;
use super::{Plan, rust};
use crate::print::doc;
use crate::spec::model::{ComponentIndex, Role};
use crate::spec::names::{ComponentNames, snake};

pub fn render(plan: &Plan) -> TokenStream {
    let attributes = plan.has_attributes().then(|| {
        let fields = attribute_fields(plan);
        quote! {
            /// The fields of every entity.
            #[derive(Clone, Debug)]
            pub struct Attributes { #fields }
        }
    });
    let components = (0..plan.components.len()).map(|index| {
        [data(plan, index), requires(plan, index), parent_access(plan, index), handlers(plan, index)].into_iter()
    });
    let items: TokenStream = attributes.into_iter().chain(components.flatten()).collect();
    let imports = (!items.is_empty()).then(|| {
        quote!(
            use super::*;
        )
    });
    quote! {
        //! The components, and the handlers that each of them needs.
        #![allow(dead_code, reason = "a program need not use all of this")]
        #![allow(clippy::too_many_arguments, reason = "the spec chooses the arguments")]
        #imports
        #items
    }
}

pub fn attribute_fields(plan: &Plan) -> TokenStream {
    let attributes = plan.spec.attributes.iter().map(|attribute| (snake(&attribute.name), rust(&attribute.ty.rust)));
    attributes.map(|(name, ty)| quote!(pub #name: #ty,)).collect()
}

/// What a component's handlers reach: what it and its ancestors require or inherit, with the ancestors of those.
pub fn reach(plan: &Plan, component: ComponentIndex) -> IndexSet<ComponentIndex> {
    let spec = plan.spec;
    let mut reached = IndexSet::new();
    for link in spec.lineage(component).flat_map(|part| spec.components[part].links()) {
        let _ = spec.lineage(link.component).all(|part| reached.insert(part));
    }
    reached
}

fn data(plan: &Plan, index: ComponentIndex) -> TokenStream {
    let ty = &plan.components[index].ty;
    let fields = plan.spec.components[index].fields.values().map(|&field| {
        let field = &plan.spec.fields[field];
        let (name, ty) = (snake(&field.name), rust(&field.ty.rust));
        let role = doc(match field.role {
            Role::Parameter => "A parameter.",
            Role::State => "State.",
        });
        quote!(#role pub #name: #ty)
    });
    quote! {
        #[derive(Clone, Debug)]
        pub struct #ty { #(#fields),* }
    }
}

fn requires(plan: &Plan, index: ComponentIndex) -> TokenStream {
    let ComponentNames { ty, requires, .. } = &plan.components[index];
    let reached = reach(plan, index);
    if reached.is_empty() {
        return quote!();
    }
    let about = doc(format!("What the handlers of [`{ty}`] find in `cx.requires`."));
    let fields = reached.iter().map(|&part| {
        let ComponentNames { ty, field, .. } = &plan.components[part];
        quote!(pub #field: &'a mut #ty)
    });
    quote!(#about pub struct #requires<'a> { #(#fields),* })
}

fn parent_access(plan: &Plan, index: ComponentIndex) -> TokenStream {
    let Some(parent) = &plan.spec.components[index].parent else { return quote!() };
    let heir = &plan.components[index].ty;
    let ComponentNames { ty, field, requires, .. } = &plan.components[parent.component];
    let reached: Vec<_> = reach(plan, parent.component).iter().map(|&part| &plan.components[part].field).collect();
    let requires = if reached.is_empty() { quote!(()) } else { quote!(#requires { #(#reached: requires.#reached),* }) };
    quote! {
        impl Context<'_, #heir> {
            /// The inherited component and its context, with which a handler can call the one that it replaces.
            pub fn parent(&mut self) -> (&mut #ty, Context<'_, #ty>) {
                self.narrow::<#ty>(|requires| (&mut *requires.#field, #requires))
            }
        }
    }
}

fn handlers(plan: &Plan, index: ComponentIndex) -> TokenStream {
    let ComponentNames { ty, handlers, field, .. } = &plan.components[index];
    let about =
        doc(format!("What [`{ty}`] does, which is written by hand in `{}`.", super::handlers::file_name(field)));
    let methods = plan.spec.components[index].messages.iter().map(|&(message, _)| {
        let MessageCode { on, parameters, .. } = &plan.messages[message];
        quote!(fn #on(&mut self, cx: &mut Context<Self>, #parameters);)
    });
    quote! {
        #about
        pub trait #handlers: Component {
            /// Runs when the entity is made, after the same hook of what this component requires.
            fn created(&mut self, _cx: &mut Context<Self>) {}
            /// Runs when the entity is removed, before the same hook of what this component requires.
            fn destroyed(&mut self, _cx: &mut Context<Self>) {}
            #(#methods)*
        }
    }
}
