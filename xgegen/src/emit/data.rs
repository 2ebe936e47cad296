//! The `data` module: `GameData` as constants. What several entries of a list share is written once.

use std::collections::HashMap;

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};
use xgegen_runtime::data::{GameData, KindId, SoundId, SpriteId, StageId};
use xgegen_runtime::{Literal, Plain};

use super::Files;
use super::symbols::{Symbols, UniqueNames, allowed_for, spelled_with, type_of};
use crate::identifier::Case;

/// A part of the data that has a file of its own.
struct Table {
    field: &'static str,
    purpose: &'static str,
    /// The id of the entry at a place, if its entries have names.
    id: Option<fn(u32) -> Literal>,
}

const TABLES: [Table; 7] = [
    Table { field: "boards", purpose: "The moves of the boards, as masks and shifts.", id: None },
    Table { field: "cards", purpose: "The decks, piles and hands.", id: None },
    Table { field: "kinds", purpose: "What the objects are.", id: Some(|index| KindId(index).literal()) },
    Table { field: "objects", purpose: "Where the objects start, in object order.", id: None },
    Table { field: "sounds", purpose: "The notes of the sounds.", id: Some(|index| SoundId(index).literal()) },
    Table { field: "sprites", purpose: "The pictures.", id: Some(|index| SpriteId(index).literal()) },
    Table { field: "stages", purpose: "The states and their scenes.", id: Some(|index| StageId(index).literal()) },
];

/// A repeated part with fewer values than this reads better in place.
const LEAST_SHARED: usize = 6;

pub fn emit(data: &GameData, symbols: &Symbols, files: &mut Files) {
    let Literal::Struct { name, fields, complete } = data.literal() else { unreachable!("`GameData` is a struct") };
    let mut modules = Vec::new();
    let fields =
        fields.into_iter().map(|(field, value)| match (TABLES.iter().find(|table| table.field == field), value) {
            (Some(table), value) => {
                let items = Speller::new(symbols, files).table(table, &value);
                let imports = symbols.imports();
                files.add(
                    &format!("data/{field}.rs"),
                    table.purpose,
                    quote!(use xgegen_runtime::prelude::*; #imports #items),
                );
                modules.push(format_ident!("{field}"));
                (field, Literal::Atom(format!("{field}::ALL")))
            }
            (None, value) => (field, value),
        });
    let game = Literal::Struct { name, fields: fields.collect(), complete };
    modules.sort();
    let (allowed, game) = (allowed_for([&game]), Speller::new(symbols, files).spell(&game, "game"));
    let imports = symbols.imports();
    let items = quote! {
        #(mod #modules;)*
        use xgegen_runtime::prelude::*;
        #imports
        /// The whole game but its rules.
        #allowed
        pub static GAME: GameData = #game;
    };
    files.add("data/mod.rs", "All of the game that is description rather than behaviour.", items);
}

struct Speller<'a> {
    symbols: &'a Symbols,
    files: &'a mut Files,
    names: UniqueNames,
    /// How often each part comes, and its name once it has been written.
    repeated: HashMap<&'a Literal, (usize, Option<Ident>)>,
    items: TokenStream,
    blobs: usize,
}

impl<'a> Speller<'a> {
    fn new(symbols: &'a Symbols, files: &'a mut Files) -> Self {
        Self {
            symbols,
            files,
            names: UniqueNames::reserving(&["ALL"]),
            repeated: HashMap::new(),
            items: quote!(),
            blobs: 0,
        }
    }

    fn table(mut self, table: &Table, value: &'a Literal) -> TokenStream {
        let Literal::List(entries) = value else {
            self.count(value);
            let (allowed, ty, value) = (allowed_for([value]), type_of(value), self.spell(value, table.field));
            let shared = self.items;
            return quote!(#allowed pub const ALL: #ty = #value; #shared);
        };
        let ty = type_of(&entries[0]);
        let Some(id) = table.id else {
            let (allowed, entries) = (allowed_for(entries), entries.iter().map(|entry| self.spell(entry, table.field)));
            return quote!(#allowed pub const ALL: &[#ty] = &[#(#entries),*];);
        };
        entries.iter().flat_map(parts_of).for_each(|part| self.count(part));
        let mut name_of = |index| {
            let given = self.symbols.name_of(&id(index)).map_or(table.field.to_owned(), Ident::to_string);
            self.names.claim(&given, Case::Shouty)
        };
        let names: Vec<_> = (0..entries.len() as u32).map(&mut name_of).collect();
        for (name, entry) in names.iter().zip(entries) {
            self.declare(name, entry);
        }
        let items = self.items;
        quote! {
            /// In the order of their ids.
            pub const ALL: &[#ty] = &[#(#names),*];
            #items
        }
    }

    fn count(&mut self, part: &'a Literal) {
        if type_of(part).is_some() && size_of(part) >= LEAST_SHARED {
            let (count, _) = self.repeated.entry(part).or_default();
            *count += 1;
            if *count > 1 {
                return;
            }
        }
        parts_of(part).for_each(|inner| self.count(inner));
    }

    fn declare(&mut self, name: &Ident, value: &Literal) {
        let (allowed, ty, owner) = (allowed_for([value]), type_of(value), name.to_string());
        let value = spelled_with(value, &mut |inner| self.spell(inner, &owner));
        self.items.extend(quote!(#allowed const #name: #ty = #value;));
    }

    fn spell(&mut self, literal: &Literal, owner: &str) -> TokenStream {
        if let Literal::Bytes(bytes) = literal {
            self.blobs += 1;
            let path = format!("baked/{}.bin", self.blobs);
            self.files.add_bytes(&format!("data/{path}"), bytes.to_vec());
            return quote!(Blob(include_bytes!(#path)));
        }
        if let Some(path) = self.symbols.path_of(literal) {
            return path;
        }
        match self.repeated.get_mut(literal) {
            Some((_, Some(name))) => quote!(#name),
            Some((2.., unnamed)) => {
                let name =
                    unnamed.insert(self.names.claim(&format!("{owner} {}", noun_for(literal)), Case::Shouty)).clone();
                self.declare(&name, literal);
                quote!(#name)
            }
            Some(_) | None => spelled_with(literal, &mut |inner| self.spell(inner, owner)),
        }
    }
}

fn parts_of(literal: &Literal) -> impl Iterator<Item = &Literal> {
    let (values, fields): (&[_], &[_]) = match literal {
        Literal::List(values) | Literal::Tuple { values, .. } => (values, &[]),
        Literal::Struct { fields, .. } => (&[], fields),
        Literal::Atom(_) | Literal::Bytes(_) => (&[], &[]),
    };
    values.iter().chain(fields.iter().map(|(_, value)| value))
}

fn size_of(literal: &Literal) -> usize {
    parts_of(literal).map(size_of).sum::<usize>().max(1)
}

fn noun_for(literal: &Literal) -> String {
    match literal {
        Literal::Struct { name, .. } => (*name).to_owned(),
        Literal::List(items) => format!("{}s", noun_for(&items[0])),
        Literal::Atom(_) | Literal::Bytes(_) | Literal::Tuple { .. } => "row".to_owned(),
    }
}
