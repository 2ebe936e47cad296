//! The hand-written files beside a spec: skeletons for those that are absent, and warnings of what the others lack.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use minijinja::context;
use proc_macro2::Ident;
use quote::{format_ident, quote};
use syn::ext::IdentExt;

use super::{Plan, print, rust};
use crate::diagnostics::{Diagnostic, Diagnostics, Severity};
use crate::source::Sources;
use crate::spec::model::{Component, Message};
use crate::spec::names::{ComponentNames, argument, prefixed};

/// The optional file for the author's own types, whose public items the crate's root exports.
pub const SHARED: &str = "shared.rs";

pub struct Authored {
    /// The text of every Rust file in the folder, or of the skeleton that it is about to be, by name.
    pub files: BTreeMap<String, String>,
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

pub fn gather(plan: &Plan, sources: &mut Sources, diagnostics: &mut Diagnostics) -> Option<Authored> {
    let folder = plan.spec.handler_folder();
    let unreadable = |message| diagnostics.add(Diagnostic::error(None, message));
    let mut authored = Authored { files: read(&folder, sources).map_err(unreadable).ok()?, skeletons: Vec::new() };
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

fn read(folder: &Path, sources: &mut Sources) -> Result<BTreeMap<String, String>, String> {
    let unreadable = |path: &Path, error: io::Error| format!("cannot read {}: {error}", path.display());
    let mut files = BTreeMap::new();
    if !folder.exists() {
        return Ok(files);
    }
    for entry in fs::read_dir(folder).map_err(|error| unreadable(folder, error))? {
        let entry = entry.map_err(|error| unreadable(folder, error))?;
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
        // Editors keep their lock files under names that begin with a dot.
        if name.ends_with(".rs") && !name.starts_with('.') {
            let file = sources.read(&path).map_err(|error| unreadable(&path, error))?;
            files.insert(name, sources.get(file).text.replace("\r\n", "\n"));
        }
    }
    Ok(files)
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
