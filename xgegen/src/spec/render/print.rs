//! Turns tokens and templates into the text of files.

use minijinja::syntax::SyntaxConfig;
use minijinja::{Environment, Value};
use proc_macro2::TokenStream;
use quote::quote;

/// Formats a file, with the blank lines between items that `prettyplease` leaves out.
pub fn file(tokens: TokenStream) -> String {
    let packed = unparse(tokens);
    let mut text = String::with_capacity(packed.len());
    let mut previous = "";
    for line in packed.lines() {
        if ends_an_item(previous, line) {
            text.push('\n');
        }
        text.extend([line, "\n"]);
        previous = line;
    }
    text
}

fn ends_an_item(line: &str, next: &str) -> bool {
    let (line, next) = match (line.strip_prefix("    "), next.strip_prefix("    ")) {
        (Some(line), Some(next)) => (line, next),
        (None, None) => (line, next),
        (Some(_), None) | (None, Some(_)) => return false,
    };
    if line.starts_with("//!") {
        return !next.starts_with("//!");
    }
    if line.starts_with("#![") || line == ")]" {
        return next.starts_with("use ");
    }
    let is_last_line = !line.starts_with([' ', '/']) && line.ends_with(['}', ';']);
    is_last_line && ["///", "#[", "fn ", "impl", "pub"].iter().any(|start| next.starts_with(start))
}

pub fn unparse(tokens: TokenStream) -> String {
    prettyplease::unparse(&syn::parse2(tokens).expect("the generator writes only Rust"))
}

pub fn type_text(ty: &TokenStream) -> String {
    let alias = unparse(quote!(type T = #ty;));
    alias["type T = ".len()..].trim_end().trim_end_matches(';').to_owned()
}

pub fn template(source: &str, values: &Value) -> String {
    let syntax = SyntaxConfig::builder().trim_blocks(true).keep_trailing_newline(true).build();
    let mut environment = Environment::new();
    environment.set_syntax(syntax.expect("the delimiters are the default ones"));
    environment.render_str(source, values.clone()).expect("our own templates are valid")
}

/// A doc comment. Only identifiers may be put in it, since an author's text could open a doctest.
pub fn doc(text: impl AsRef<str>) -> TokenStream {
    let text = format!(" {}", text.as_ref());
    quote!(#[doc = #text])
}
