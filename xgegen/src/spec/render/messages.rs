//! `messages.rs`: how each message is sent by the program and by handlers, and how it waits in the queue.

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::{Plan, rust};
use crate::print::doc;
use crate::spec::model::{Message, Passing};
use crate::spec::names::{argument, camel, prefixed};

/// The pieces of Rust that stand for one message.
pub struct MessageCode {
    pub name: Ident,
    pub on: Ident,
    pub send: Ident,
    pub broadcast: Ident,
    /// `amount: f32, source: Entity`
    pub parameters: TokenStream,
    /// The arguments for a last call.
    pub moved: TokenStream,
    /// The arguments for a call that leaves them usable.
    pub shared: TokenStream,
    /// A message that borrows must be delivered at once, which a handler cannot do while its entity is borrowed.
    pub can_wait: bool,
}

impl MessageCode {
    pub fn new(message: &Message) -> Self {
        let names: Vec<_> = message.arguments.iter().map(|named| argument(&named.name)).collect();
        let types = message.arguments.iter().map(|named| rust(&named.ty.rust));
        let mut passings = message.arguments.iter().map(|named| named.ty.passing);
        let shared = names.iter().zip(passings.clone()).map(|(name, passing)| match passing {
            Passing::Copy | Passing::Borrow => quote!(#name),
            Passing::Clone | Passing::CloneBorrowed => quote!(#name.clone()),
        });
        let [on, send, broadcast] = ["on", "send", "broadcast"].map(|prefix| prefixed(prefix, &message.name));
        Self {
            name: camel(&message.name),
            on,
            send,
            broadcast,
            parameters: quote!(#(#names: #types),*),
            moved: quote!(#(#names),*),
            shared: quote!(#(#shared),*),
            can_wait: passings.all(|passing| matches!(passing, Passing::Copy | Passing::Clone)),
        }
    }

    /// Its variant of the `Message` enum, with the given fields if it has any.
    pub fn variant(&self, fields: &TokenStream) -> TokenStream {
        let name = &self.name;
        if self.moved.is_empty() { quote!(#name) } else { quote!(#name { #fields }) }
    }
}

pub fn render(plan: &Plan) -> TokenStream {
    let store = (!plan.is_game() && !plan.messages.is_empty()).then(|| {
        let mut receivers = vec![Vec::new(); plan.messages.len()];
        for (entity, names) in plan.entities() {
            entity.handlers.keys().for_each(|&message| receivers[message].push(&names.kind));
        }
        let methods = plan.messages.iter().zip(&receivers).map(|(message, kinds)| store_methods(plan, message, kinds));
        quote!(impl Store { #(#methods)* })
    });
    let queued = || plan.messages.iter().filter(|message| message.can_wait);
    let variants = queued().map(|message| message.variant(&message.parameters));
    let posts = queued().map(|message| post(plan, message));
    let deliveries = queued().map(|message @ MessageCode { on, moved, .. }| {
        let pattern = message.variant(moved);
        quote!(Message::#pattern => self.#on(call, #moved))
    });
    quote! {
        //! The ways to send each message.
        #![allow(dead_code, reason = "a program need not use all of this")]
        #![allow(unused_variables, reason = "a spec may have no messages")]
        #![allow(clippy::clone_on_copy, reason = "the spec does not say which types are `Copy`")]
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
        }
    }
}

fn store_methods(plan: &Plan, message: &MessageCode, kinds: &[&Ident]) -> TokenStream {
    let MessageCode { name, on, send, broadcast, parameters, moved, shared, .. } = message;
    let (lent, world) = plan.spec.world.as_ref().map(|_| (quote!(world: &mut World,), quote!(world,))).unzip();
    let about_send = doc(format!("Delivers `{name}` to an entity, and says whether any component handled it."));
    let about_broadcast = doc(format!("Delivers `{name}` to every entity that handles it."));
    quote! {
        #about_send
        #[inline]
        pub fn #send(&mut self, #lent entity: Entity, #parameters) -> bool {
            self.visit(entity, #world |tables, call| tables.#on(call, #moved))
        }

        #about_broadcast
        pub fn #broadcast(&mut self, #lent #parameters) {
            self.visit_all(&[#(Kind::#kinds),*], #world |tables, call| tables.#on(call, #shared));
        }
    }
}

fn post(plan: &Plan, message @ MessageCode { name, send, parameters, moved, .. }: &MessageCode) -> TokenStream {
    let about = doc(format!("Sends `{name}`, to arrive after all that was sent before it."));
    let recipient = if plan.is_game() { quote!(impl Recipient) } else { quote!(Entity) };
    let variant = message.variant(moved);
    quote! {
        #about
        pub fn #send(&mut self, entity: #recipient, #parameters) {
            self.post(entity, Message::#variant);
        }
    }
}
