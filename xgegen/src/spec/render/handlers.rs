//! The hand-written files beside a spec: skeletons for those that are absent, and warnings of what the others lack.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use minijinja::context;
use proc_macro2::Ident;
use quote::{format_ident, quote};
use syn::ext::IdentExt;

use super::{Handlers, Plan, print, rust};
use crate::diagnostics::{Diagnostic, Diagnostics, Severity};
use crate::output::failed;
use crate::source::{MOST_MEBIBYTES, Sources, read_bytes};
use crate::spec::model::{Component, Message, Spec};
use crate::spec::names::{ComponentNames, argument, prefixed};

/// The optional file for the author's own types, whose public items the crate's root exports.
pub const SHARED: &str = "shared.rs";

#[derive(Default)]
pub struct Authored {
    /// The text of each Rust file, or of the skeleton that it is about to be, by its path within the folder.
    pub files: BTreeMap<String, String>,
    /// The other files, if they are to be copied.
    pub data: Vec<(String, Vec<u8>)>,
    pub skeletons: Vec<(PathBuf, String)>,
}

impl Authored {
    pub fn has_shared(&self) -> bool {
        self.files.contains_key(SHARED)
    }
}

pub fn file_name(component: &Ident) -> String {
    format!("{}.rs", component.unraw())
}

pub fn gather(
    plan: &Plan,
    handlers: Handlers,
    sources: &mut Sources,
    diagnostics: &mut Diagnostics,
) -> Option<Authored> {
    let folder = plan.spec.handler_folder();
    let read = read(plan.spec, handlers, sources, diagnostics);
    let mut authored = read.map_err(|error| diagnostics.add(Diagnostic::error(None, error.to_string()))).ok()?;
    for (component, names) in plan.spec.components.values().zip(&plan.components) {
        let name = file_name(&names.field);
        let path = folder.join(&name);
        if let Some(text) = authored.files.get(&name) {
            for warning in lacking(plan, component, names, text, &path) {
                diagnostics.add(Diagnostic { severity: Severity::Warning, ..warning });
            }
        } else {
            let text = skeleton(plan, component, names);
            authored.skeletons.push((path, text.clone()));
            authored.files.insert(name, text);
        }
    }
    Some(authored)
}

fn read(spec: &Spec, handlers: Handlers, sources: &mut Sources, diagnostics: &mut Diagnostics) -> io::Result<Authored> {
    let found = spec.handler_files.clone().map_err(io::Error::other)?;
    let mut authored = Authored::default();
    let is_copied = handlers == Handlers::Copied;
    for (name, path) in found.files {
        if name.ends_with(".rs") && (is_copied || !name.contains('/')) {
            let file = sources.read(&path).map_err(failed("read", &path))?;
            authored.files.insert(name, sources.get(file).text.clone());
        } else if is_copied {
            authored.data.push((name, read_bytes(&path, MOST_MEBIBYTES).map_err(failed("read", &path))?));
        }
    }
    for link in found.stray_links.iter().filter(|_| is_copied) {
        let warning =
            Diagnostic::warning(None, format!("the link {} is left out of a generated crate", link.display()));
        diagnostics.add(warning.help("if handlers need what it leads to, move that into their folder"));
    }
    Ok(authored)
}

fn skeleton(plan: &Plan, component: &Component, names: &ComponentNames) -> String {
    let methods: Vec<_> = component.messages.iter().map(|&(message, _)| stub(&plan.spec.messages[message])).collect();
    let values = context! { component => names.ty.to_string(), handlers => names.handlers.to_string(), methods };
    print::template(xgegen_templates::HANDLER_SKELETON, &values)
}

/// A handler that does nothing, indented for its `impl`.
fn stub(message: &Message) -> String {
    let name = prefixed("on", &message.name);
    let parameters = message.arguments.iter().map(|named| {
        let (name, ty) = (format_ident!("_{}", argument(&named.name)), rust(&named.ty.rust));
        quote!(#name: #ty)
    });
    let text = print::unparse(quote!(impl T { fn #name(&mut self, _cx: &mut Context<Self>, #(#parameters),*) {} }));
    text["impl T {\n".len()..text.len() - "\n}\n".len()].to_owned()
}

/// A file that does not parse, or that writes its handlers with a macro, is left for rustc to judge.
fn lacking(plan: &Plan, component: &Component, names: &ComponentNames, text: &str, path: &Path) -> Vec<Diagnostic> {
    let ComponentNames { ty, handlers, .. } = names;
    let Ok(file) = syn::parse_file(text) else { return Vec::new() };
    let implementation = file.items.iter().find_map(|item| match item {
        syn::Item::Impl(block) if block.trait_.as_ref()?.0.segments.last()?.ident == *handlers => Some(block),
        _ => None,
    });
    let Some(implementation) = implementation else {
        let error = component.place.error(format!("{} does not implement `{handlers}`", path.display()));
        let help = format!("add `impl {handlers} for {ty} {{}}`, or delete the file to get a skeleton");
        let has_macros = file.items.iter().any(|item| matches!(item, syn::Item::Macro(_)));
        return if has_macros { Vec::new() } else { vec![error.help(help)] };
    };
    let missing = component.messages.iter().filter_map(|(message, place)| {
        let message = &plan.spec.messages[*message];
        let name = prefixed("on", &message.name);
        let is_written = implementation.items.iter().any(|item| match item {
            syn::ImplItem::Fn(function) => function.sig.ident == name,
            other => matches!(other, syn::ImplItem::Macro(_)),
        });
        (!is_written).then(|| {
            let error = place.error(format!("the handler `{name}` is missing from {}", path.display()));
            error.help(format!("add this to `impl {handlers} for {ty}`:\n{}", stub(message)))
        })
    });
    missing.collect()
}
