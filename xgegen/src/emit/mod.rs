//! Prints a [`Model`] as the Rust modules of a game: `names`, `data` and `rules`.
//!
//! Nothing here knows what a verb does or what a field of the data means. The same model gives the same bytes.

mod body;
mod data;
mod dispatch;
mod rules;
mod sharing;
mod symbols;

use indexmap::IndexSet;
use proc_macro2::TokenStream;
use quote::quote;

use crate::model::Model;
use crate::print;
use symbols::Symbols;

/// The files of the three modules, by their paths within the crate.
pub fn modules(model: &Model) -> Vec<(String, Vec<u8>)> {
    let shared = sharing::share(model);
    let symbols = Symbols::new(&model.names, &in_written_order(shared.named_numbers(model.program), model));
    let mut files = Files { output: Vec::new(), header: print::header(&format!("{}.xml", model.data.name)) };
    files.add("names.rs", "The author's names, as constants.", symbols.declarations());
    data::emit(model.data, &symbols, &mut files);
    rules::emit(model, &shared, &symbols, &mut files);
    files.output
}

/// Of two numbers with one spelling, the first written keeps it. The built-in ones come before all.
fn in_written_order(mut numbers: Vec<(&'static str, f32)>, model: &Model) -> Vec<(&'static str, f32)> {
    let written: IndexSet<_> = model.definitions.variables.iter().map(|variable| variable.full_name.as_str()).collect();
    numbers.sort_by_key(|(name, _)| written.get_index_of(name));
    numbers
}

struct Files {
    output: Vec<(String, Vec<u8>)>,
    header: String,
}

impl Files {
    fn add(&mut self, path: &str, purpose: &str, items: TokenStream) {
        let purpose = format!(" {purpose}");
        let text = print::file(quote! {
            #![doc = #purpose]
            #items
        });
        self.add_bytes(path, format!("// {}\n\n{text}", self.header).into());
    }

    fn add_bytes(&mut self, path: &str, bytes: Vec<u8>) {
        self.output.push((format!("src/{path}"), bytes));
    }
}
