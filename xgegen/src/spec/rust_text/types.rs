//! Types: C++ references and mapped names become Rust, and the result says how it is passed.

use syn::visit_mut::{self, VisitMut};

use super::shape::{flaw, is_copy, lacks_default, scalar_of};
use super::{Vocabulary, text_of};
use crate::spec::model::{Passing, Type};
use crate::spec::reader::Reader;
use crate::spec::yaml::Node;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Usage {
    /// A message's argument, which may borrow.
    Passed,
    /// A field, which may not.
    Stored,
}

impl Vocabulary {
    pub fn read_type(&mut self, node: &Node, usage: Usage, reader: &mut Reader) -> Type {
        let unknown = Type { rust: String::new(), scalar: None, passing: Passing::Clone, lacks_default: false };
        let Some(word) = reader.word(node, "a type") else { return unknown };
        let mut ty = match self.rust_type(word.text.trim()) {
            Ok(ty) => ty,
            Err(names) => {
                names.into_iter().for_each(|name| self.note_unmapped(word, "type", name, "crate::MyType"));
                return unknown;
            }
        };
        if let Some(help) = flaw(&ty, true) {
            let error = word.place.error(format!("`{}` is not a type that Rust can use here", word.text));
            self.unmapped.entry(word.text.clone()).or_insert(error.help(help));
            return unknown;
        }
        let mut borrows = Borrows { usage, found: false };
        borrows.visit_type_mut(&mut ty);
        if borrows.found && usage == Usage::Stored {
            let error = word.place.error(format!("`{}` borrows, so it cannot be kept in a field", word.text));
            let help = "use an owned type or an `Entity`, or map this one to such a type under `types`";
            self.unmapped.entry(word.text.clone()).or_insert(error.help(help));
        }
        let (scalar, passing) = match &ty {
            syn::Type::Reference(reference) if borrows.found => (scalar_of(&reference.elem), Passing::Borrow),
            _ if borrows.found => (None, Passing::CloneBorrowed),
            _ => (scalar_of(&ty), if is_copy(&ty) { Passing::Copy } else { Passing::Clone }),
        };
        Type { rust: text_of(&ty), scalar, passing, lacks_default: !borrows.found && lacks_default(&ty) }
    }

    fn rust_type(&self, text: &str) -> Result<syn::Type, Vec<String>> {
        if let Some(mapped) = self.mapped(text) {
            return Ok(mapped);
        }
        let by_value = |text: &str| {
            let text = text.strip_prefix("const ").filter(|rest| !rest.ends_with('*')).unwrap_or(text);
            self.mapped(text).map_or_else(|| self.translate(text, |names, ty| names.visit_type_mut(ty)), Ok)
        };
        let Some(target) = text.strip_suffix('&').map(str::trim_end) else { return by_value(text) };
        let is_const = target.starts_with("const ") && !target.ends_with('*');
        let target = by_value(target)?;
        Ok(if is_const { syn::parse_quote!(&#target) } else { syn::parse_quote!(&mut #target) })
    }
}

/// Finds references that are not `'static`. A stored `&str` can only be meant as `'static`, and is made so.
struct Borrows {
    usage: Usage,
    found: bool,
}

impl VisitMut for Borrows {
    fn visit_type_reference_mut(&mut self, reference: &mut syn::TypeReference) {
        if self.usage == Usage::Stored && reference.mutability.is_none() && text_of(&reference.elem) == "str" {
            reference.lifetime = Some(syn::parse_quote!('static));
        }
        reference.lifetime.take_if(|lifetime| lifetime.ident != "static");
        self.found |= reference.lifetime.is_none();
        visit_mut::visit_type_reference_mut(self, reference);
    }

    /// The references of a function pointer are its own.
    fn visit_type_fn_ptr_mut(&mut self, _: &mut syn::TypeFnPtr) {}
}
