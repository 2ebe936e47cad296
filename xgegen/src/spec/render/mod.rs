//! Writes a spec as a Rust module.
//!
//! Each kind of entity has a table with a column for each of its components, so iteration runs over plain slices
//! and a message is one `match` on the kind followed by direct calls.

mod dispatch;
mod entities;
mod handlers;
mod messages;
mod module;
mod numbers;
mod structs;
mod tables;

use std::io;
use std::path::{Path, PathBuf};

use minijinja::context;
use proc_macro2::TokenStream;
use quote::quote;

use super::model::{Entity, Spec};
use super::names::{ComponentNames, EntityNames};
use crate::diagnostics::Diagnostics;
use crate::identifier::Ascii;
use crate::output::{self, Output};
use crate::print;
use crate::source::Sources;
use messages::MessageCode;

#[derive(Clone, Copy, Debug)]
pub struct Options<'a> {
    pub host: Host,
    pub handlers: Handlers<'a>,
    pub formatting: Formatting,
}

/// What the module is part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Host {
    /// Any program. The module exports a `Store`, and depends on nothing.
    Program,
    /// A generated game. The module exports `Entities`, which implements the runtime's `Components`.
    Game,
}

/// How the module reaches the hand-written files in the folder beside the spec.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handlers<'a> {
    /// By a relative `#[path]` from the folder that the module is written to, so rustc names the author's files.
    Linked { module_folder: &'a Path },
    /// The module holds copies, so it builds anywhere.
    Copied,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Formatting {
    /// The files are final, and declared with `#[rustfmt::skip]`.
    Final,
    /// The caller will run rustfmt on them.
    ForRustfmt,
}

#[derive(Debug)]
pub struct Rendered {
    /// The module's folder, which has a `mod.rs`.
    pub module: Output,
    /// What the crate's root needs if that folder is named `components`: the `mod` line, and perhaps a `use`.
    pub root_items: String,
    /// The handler files that do not exist yet.
    pub skeletons: Vec<(PathBuf, String)>,
}

impl Rendered {
    /// A library crate around the module, to be written to `folder`. The module goes in its [`MODULE_FOLDER`].
    pub fn library(&self, spec: &Spec, folder: &Path) -> Output {
        let stem = spec.path.file_stem().unwrap_or_default().to_string_lossy();
        let Ascii { letters, mark } = Ascii::new(&stem);
        let name = super::names::snake(&format!("{letters} components {}", mark.unwrap_or_default())).to_string();
        let values = context! { name, dependencies => spec.cargo_dependencies(folder) };
        let manifest = print::template(xgegen_templates::COMPONENT_MANIFEST, &values);
        let mut output = Output::default();
        output.add("Cargo.toml", format!("# {}\n\n{}\n", banner(spec), manifest.trim_end()));
        let any_letters = print::allow_any_letters(self.module.files()).map_or_default(|lines| lines + "\n");
        output.add("src/lib.rs", format!("// {}\n\n{any_letters}{}", banner(spec), self.root_items));
        output.nest(MODULE_FOLDER, self.module.clone());
        output
    }

    /// Creates the missing handler files. A file that is there is never touched.
    pub fn write_skeletons(&self) -> io::Result<()> {
        let mut missing = self.skeletons.iter().filter(|(path, _)| path.symlink_metadata().is_err());
        missing.try_for_each(|(path, text)| output::write_whole(path, text.as_bytes()))
    }
}

/// Renders a spec, and warns of the handlers that its hand-written files lack. Nothing is written.
///
/// Returns `None` if `diagnostics` has errors afterwards.
pub fn render(spec: &Spec, options: Options, sources: &mut Sources, diagnostics: &mut Diagnostics) -> Option<Rendered> {
    spec.unmapped.iter().for_each(|error| diagnostics.add(error.clone()));
    if options.host == Host::Game {
        spec.check_for_game(diagnostics);
    }
    if diagnostics.has_errors() {
        return None;
    }
    let plan = &Plan::new(spec, options.host);
    let authored = handlers::gather(plan, options.handlers, sources, diagnostics)?;

    let fixed = context! {
        game => plan.is_game(),
        world => if plan.is_game() { Some("World".to_owned()) } else { plan.authors_world() },
        attributes => plan.has_attributes(),
        heirs => spec.components.values().any(|component| component.parent.is_some()),
    };
    let mut files = vec![
        ("structs", print::file(structs::render(plan))),
        ("dispatch", dispatch::render(plan)),
        ("entities", print::file(entities::render(plan))),
        ("messages", print::file(messages::render(plan))),
        ("plumbing", print::template(xgegen_templates::COMPONENT_PLUMBING, &fixed)),
        ("tables", print::file(tables::render(plan))),
    ];
    match options.host {
        Host::Program => files.push(("store", print::template(xgegen_templates::COMPONENT_STORE, &fixed))),
        Host::Game => {
            files.push(("game", print::template(xgegen_templates::COMPONENT_GAME, &fixed)));
            files.push(("numbers", print::file(numbers::render(plan))));
        }
    }
    files.sort_unstable();
    let names: Vec<_> = files.iter().map(|(name, _)| *name).collect();
    files.push(("mod", module::render(plan, &names, &authored, options)));

    let mut module = Output::default();
    for (name, text) in files {
        module.add(format!("{name}.rs"), format!("// {}\n\n{text}", banner(spec)));
    }
    if options.handlers == Handlers::Copied {
        for (name, text) in &authored.files {
            module.add(format!("{}/{name}", module::COPIES), format!("// {}\n\n{text}", copy_banner(spec, name)));
        }
        for (name, bytes) in &authored.data {
            module.add(format!("{}/{name}", module::COPIES), bytes.as_slice());
        }
    }
    let root_items = module::root_items(&authored, options.formatting);
    Some(Rendered { module, root_items, skeletons: authored.skeletons })
}

/// Where a generated crate has the module.
pub const MODULE_FOLDER: &str = "src/components";

fn banner(spec: &Spec) -> String {
    let file = spec.path.file_name().unwrap_or_default().to_string_lossy();
    print::header(&file)
}

fn copy_banner(spec: &Spec, name: &str) -> String {
    let folder = spec.path.file_stem().unwrap_or_default().to_string_lossy();
    format!("@generated by xgegen as a copy of {}. Edit that file.", format!("{folder}/{name}").escape_debug())
}

/// The spec with the Rust names of its components, entities and messages.
struct Plan<'a> {
    spec: &'a Spec,
    host: Host,
    components: Vec<ComponentNames>,
    entities: Vec<EntityNames>,
    messages: Vec<MessageCode>,
}

impl<'a> Plan<'a> {
    fn new(spec: &'a Spec, host: Host) -> Self {
        let components = spec.components.keys().map(|name| ComponentNames::new(name)).collect();
        let entities = spec.entities.keys().map(|name| EntityNames::new(name)).collect();
        Self { spec, host, components, entities, messages: spec.messages.values().map(MessageCode::new).collect() }
    }

    fn entities(&self) -> impl Iterator<Item = (&Entity, &EntityNames)> {
        self.spec.entities.values().zip(&self.entities)
    }

    fn is_game(&self) -> bool {
        self.host == Host::Game
    }

    fn has_attributes(&self) -> bool {
        !self.spec.attributes.is_empty()
    }

    fn authors_world(&self) -> Option<String> {
        self.spec.world.as_ref().map(|world| print::type_text(&rust(&world.ty.rust)))
    }
}

/// A `match` whose last arm is `_ => otherwise`, unless that would be its only one.
fn match_or(subject: TokenStream, arms: Vec<TokenStream>, otherwise: TokenStream) -> TokenStream {
    if arms.is_empty() { otherwise } else { quote!(match #subject { #(#arms,)* _ => #otherwise }) }
}

/// A type or value of the model as tokens.
fn rust(text: &str) -> TokenStream {
    text.parse().expect("types and values were parsed when the spec was loaded")
}
