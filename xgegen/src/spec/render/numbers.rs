//! `numbers.rs`, in a game: entities, messages and fields by the ids that the XML was resolved to, with values as
//! `f32`.

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::{Plan, match_or, rust};
use crate::spec::model::{Passing, Scalar, Type};
use crate::spec::names::{EntityNames, snake, supplied};

pub fn render(plan: &Plan) -> TokenStream {
    let spec = plan.spec;
    let tick = spec.tick().map(number).map_or(quote!(None), |id| quote!(Some(MessageId(#id))));
    let ids = plan.messages.iter().enumerate().filter(|(_, message)| message.can_wait);
    let ids = ids.map(|(id, message)| {
        let (id, pattern) = (number(id), message.variant(&quote!(..)));
        quote!(Self::#pattern => MessageId(#id))
    });
    let (mut gets, mut sets) = (Vec::new(), Vec::new());
    for index in spec.scalar_fields() {
        let field = &spec.fields[index];
        let (id, component, name) = (number(index), &plan.components[field.component].ty, snake(&field.name));
        let read = to_f32(&field.ty, quote!(self.get::<#component>(place)?.#name));
        let value = from_f32(&field.ty, quote!(value));
        gets.push(quote!(#id => Some(#read)));
        sets.push(quote!(#id => { self.get_mut::<#component>(place)?.#name = #value; Some(()) }));
    }
    let make = match_or(quote!(entity.0), makes(plan), quote!(None));
    let tell = match_or(quote!((message.0, arguments)), tells(plan), quote!(false));
    let get = match_or(quote!(field.0), gets, quote!(None));
    let set = match_or(quote!(field.0), sets, quote!(None));
    let shows = shows(plan);
    quote! {
        //! Entities, messages and fields by the numbers that the rules of the game use for them.
        #![allow(unused_variables, reason = "a spec may have no entities, messages or fields")]
        use std::fmt::Debug;
        use xgegen_runtime::data::{ComponentFieldId, EntityId, MessageId};
        use super::*;

        pub const TICK: Option<MessageId> = #tick;

        impl Message {
            pub fn id(&self) -> MessageId { match *self { #(#ids),* } }
        }

        impl Tables {
            /// Adds an entity, with zero for the parameters that the XML is about to give.
            pub fn make(&mut self, entity: EntityId) -> Option<Place> { #make }
            #[inline]
            pub fn tell(&mut self, call: &mut Call, message: MessageId, arguments: &[f32]) -> bool { #tell }
            #[inline]
            pub fn number(&self, place: Place, field: ComponentFieldId) -> Option<f32> { #get }
            #[inline]
            pub fn set_number(&mut self, place: Place, field: ComponentFieldId, value: f32) -> Option<()> { #set }
            pub fn inspect(&self, place: Place, show: &mut dyn FnMut(&str, &dyn Debug)) { #shows }
        }
    }
}

/// An entity that lacks a value which the XML cannot give is left out, since no object can have it.
fn makes(plan: &Plan) -> Vec<TokenStream> {
    let spec = plan.spec;
    let entities = plan.entities().enumerate();
    let makes = entities.filter_map(|(id, (entity, EntityNames { ty, .. }))| {
        let parameters =
            spec.supplied_parameters(entity).map(|field| spec.fields[field].ty.scalar.map(|_| supplied(spec, field)));
        let attributes = spec.attributes.iter().map(|attribute| Some(snake(&attribute.name)));
        let names: Vec<_> = attributes.chain(parameters).collect::<Option<_>>()?;
        let (id, fields) = (number(id), (!names.is_empty()).then(|| quote!({ #(#names: Default::default()),* })));
        Some(quote!(#id => Some(#ty #fields.insert(self))))
    });
    makes.collect()
}

fn tells(plan: &Plan) -> Vec<TokenStream> {
    let scalar = plan.spec.messages.values().enumerate().filter(|(_, message)| message.is_scalar());
    let tells = scalar.map(|(id, message)| {
        let (on, names, id) = (&plan.messages[id].on, &plan.messages[id].moved, number(id));
        let values = message.arguments.iter().map(|argument| {
            let name = crate::spec::names::argument(&argument.name);
            let value = from_f32(&argument.ty, quote!(#name));
            match argument.ty.passing {
                Passing::Borrow if argument.ty.rust.starts_with("& mut") => quote!(&mut { #value }),
                Passing::Borrow => quote!(&{ #value }),
                Passing::Copy | Passing::Clone | Passing::CloneBorrowed => value,
            }
        });
        quote!((#id, &[#names]) => self.#on(call, #(#values),*))
    });
    tells.collect()
}

fn shows(plan: &Plan) -> TokenStream {
    let spec = plan.spec;
    let show = |ty: TokenStream, fields: Vec<(String, &String)>| {
        let (labels, names): (Vec<_>, Vec<_>) = fields.into_iter().map(|(label, name)| (label, snake(name))).unzip();
        (!names.is_empty())
            .then(|| quote!(if let Some(component) = self.get::<#ty>(place) { #(show(#labels, &component.#names);)* }))
    };
    let attributes = spec.attributes.iter().map(|attribute| (attribute.name.clone(), &attribute.name));
    let components = spec.order.iter().filter_map(|&index| {
        let ty = &plan.components[index].ty;
        let fields = spec.components[index].fields.iter().map(|(name, &field)| (spec.field_name(field), name));
        show(quote!(#ty), fields.collect())
    });
    show(quote!(Attributes), attributes.collect()).into_iter().chain(components).collect()
}

fn number(index: usize) -> Literal {
    Literal::usize_unsuffixed(index)
}

fn from_f32(ty: &Type, value: TokenStream) -> TokenStream {
    match ty.scalar {
        Some(Scalar::Bool) => quote!(#value != 0.0),
        Some(Scalar::F64) => quote!(f64::from(#value)),
        Some(Scalar::Integer { .. }) => {
            let integer = rust(ty.rust.rsplit(' ').next().unwrap_or_default());
            quote!(#value as #integer)
        }
        Some(Scalar::F32) | None => value,
    }
}

fn to_f32(ty: &Type, value: TokenStream) -> TokenStream {
    match ty.scalar {
        Some(Scalar::Bool) => quote!(f32::from(#value)),
        Some(Scalar::F64 | Scalar::Integer { .. }) => quote!(#value as f32),
        Some(Scalar::F32) | None => value,
    }
}
