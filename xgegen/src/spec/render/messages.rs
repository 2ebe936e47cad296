//! `messages.rs`: how each message is sent, queued, and dispatched on the kind of entity.

use proc_macro2::TokenStream;
use quote::quote;

use super::print::doc;
use super::{Plan, rust};
use crate::spec::model::{Message, Named, Passing};
use crate::spec::names::{EntityNames, argument, camel, prefixed};

pub fn render(plan: &Plan) -> TokenStream {
    let mut receivers = vec![Vec::new(); plan.spec.messages.len()];
    for (entity, names) in plan.spec.entities.values().zip(&plan.entities) {
        entity.handlers.keys().for_each(|&message| receivers[message].push(names));
    }
    let all = || plan.spec.messages.values().zip(&receivers);
    let store = (!plan.is_game() && !receivers.is_empty()).then(|| {
        let methods = all().map(|(message, receivers)| store_methods(plan, message, receivers));
        quote!(impl Store { #(#methods)* })
    });
    let dispatches = all().map(|(message, receivers)| dispatch(plan, message, receivers));

    let queued = || plan.spec.messages.values().filter(|message| can_wait(message));
    let variants = queued().map(|message| variant(message, parameters(message)));
    let posts = queued().map(|message| post(plan, message));
    let deliveries = queued().map(|message| {
        let (method, arguments) = (prefixed("on", &message.name), moved(message));
        let pattern = variant(message, arguments.clone());
        quote!(Message::#pattern => self.#method(call, #arguments))
    });
    quote! {
        //! The ways to send each message.
        #![allow(dead_code, reason = "a program need not use all of this")]
        #![allow(unused_variables, reason = "a message may have no handlers")]
        #![allow(clippy::enum_variant_names, reason = "the spec chooses the names")]
        #![allow(clippy::large_enum_variant, reason = "boxing would allocate for each message")]
        #![allow(clippy::too_many_arguments, reason = "the spec chooses the arguments")]
        use super::*;

        #store

        impl<C: Component> Context<'_, C> { #(#posts)* }

        /// A message that a handler has sent, while it waits.
        #[derive(Clone, Debug)]
        pub enum Message { #(#variants),* }

        impl Tables {
            pub fn deliver(&mut self, call: &mut Call, message: Message) -> bool {
                match message { #(#deliveries),* }
            }
            #(#dispatches)*
        }
    }
}

/// A message that borrows must be delivered at once, which a handler cannot do while its entity is borrowed.
pub fn can_wait(message: &Message) -> bool {
    message.arguments.iter().all(|argument| matches!(argument.ty.passing, Passing::Copy | Passing::Clone))
}

/// `amount: f32, source: Entity`
pub fn parameters(message: &Message) -> TokenStream {
    each_argument(message, |name, argument| {
        let ty = rust(&argument.ty.rust);
        quote!(#name: #ty)
    })
}

/// The arguments for a last call.
pub fn moved(message: &Message) -> TokenStream {
    each_argument(message, |name, _| name)
}

/// The arguments for a call that leaves them usable.
pub fn shared(message: &Message) -> TokenStream {
    each_argument(message, |name, argument| match argument.ty.passing {
        Passing::Copy | Passing::Borrow => name,
        Passing::Clone | Passing::CloneBorrowed => quote!(Clone::clone(&#name)),
    })
}

fn each_argument(message: &Message, write: impl Fn(TokenStream, &Named) -> TokenStream) -> TokenStream {
    let written = message.arguments.iter().map(|named| {
        let name = argument(&named.name);
        write(quote!(#name), named)
    });
    quote!(#(#written),*)
}

pub fn variant(message: &Message, fields: TokenStream) -> TokenStream {
    let name = camel(&message.name);
    if message.arguments.is_empty() { quote!(#name) } else { quote!(#name { #fields }) }
}

fn store_methods(plan: &Plan, message: &Message, receivers: &[&EntityNames]) -> TokenStream {
    let [send, broadcast, on] = ["send", "broadcast", "on"].map(|prefix| prefixed(prefix, &message.name));
    let (parameters, moved, shared) = (parameters(message), moved(message), shared(message));
    let (lent, world) = plan.spec.world.as_ref().map(|_| (quote!(world: &mut World,), quote!(world,))).unzip();
    let name = camel(&message.name);
    let about_send = doc(format!("Delivers `{name}` to an entity, and says whether any component handled it."));
    let about_broadcast = doc(format!("Delivers `{name}` to every entity that handles it."));
    let tables = receivers.iter().map(|EntityNames { field, .. }| {
        quote! {
            for row in 0..self.tables.#field.rows.places().len() {
                let call = &mut Call { place: self.tables.#field.rows.places()[row], #world mail: &mut self.mail };
                self.tables.#field.#on(call, #shared);
            }
        }
    });
    quote! {
        #about_send
        #[inline]
        pub fn #send(&mut self, #lent entity: Entity, #parameters) -> bool {
            let call = &mut Call { place: entity, #world mail: &mut self.mail };
            let handled = self.tables.#on(call, #moved);
            self.settle(#world);
            handled
        }

        #about_broadcast
        pub fn #broadcast(&mut self, #lent #parameters) {
            #(#tables)*
            self.settle(#world);
        }
    }
}

fn post(plan: &Plan, message: &Message) -> TokenStream {
    let (send, parameters) = (prefixed("send", &message.name), parameters(message));
    let about = doc(format!("Sends `{}`, to arrive after all that was sent before it.", camel(&message.name)));
    let recipient = if plan.is_game() { quote!(impl Recipient) } else { quote!(Entity) };
    let variant = variant(message, moved(message));
    quote! {
        #about
        pub fn #send(&mut self, entity: #recipient, #parameters) {
            self.post(entity, Message::#variant);
        }
    }
}

fn dispatch(plan: &Plan, message: &Message, receivers: &[&EntityNames]) -> TokenStream {
    let (on, parameters, moved) = (prefixed("on", &message.name), parameters(message), moved(message));
    let arm = |EntityNames { kind, field, .. }: &_| quote!(Kind::#kind => self.#field.#on(call, #moved));
    let arms: Vec<_> = receivers.iter().map(|receiver| arm(receiver)).collect();
    let body = plan.match_kind(quote!(call.place.kind()), &arms, quote!(false));
    quote! {
        #[inline]
        pub fn #on(&mut self, call: &mut Call, #parameters) -> bool { #body }
    }
}
