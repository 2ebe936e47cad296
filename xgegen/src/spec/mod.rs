//! Component specs: CBSE's YAML format with our additions, from the file to a resolved [`Spec`] and on to Rust.

mod declarations;
mod dependencies;
mod describe;
mod entities;
mod handler_files;
mod model;
mod names;
mod order;
mod reader;
mod render;
mod rust_text;
mod yaml;

use std::path::Path;

#[cfg(feature = "cli")]
pub(crate) use dependencies::relative_path;
pub use model::{
    Component, ComponentIndex, Entity, EntityIndex, Field, FieldIndex, Message, MessageIndex, Named, Role, Scalar,
    Spec, Type, Value,
};
pub use render::{Formatting, Handlers, Host, MODULE_FOLDER, Options, Rendered, render};
pub use yaml::Place;

use crate::diagnostics::{Diagnostics, Severity};
use crate::source::Sources;
use handler_files::HandlerFiles;
use reader::Reader;
use rust_text::Vocabulary;

/// Why a spec is read, which decides how much it matters that a type or value is neither Rust nor mapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// It is a warning.
    Check,
    /// It is an error.
    Generate,
}

/// Reads, checks and resolves a spec. `types` names a file with further `types` and `dependencies`.
///
/// Returns `None` if the spec has errors, all of which are then in `diagnostics`.
pub fn load(
    sources: &mut Sources,
    path: &Path,
    types: Option<&Path>,
    purpose: Purpose,
    diagnostics: &mut Diagnostics,
) -> Option<Spec> {
    let reader = &mut Reader::new(diagnostics);
    sources.sought.code.extend(types.into_iter().chain([path]).map(Path::to_owned));
    let root = yaml::read(sources, path, reader);
    let extra = types.map(|types| Some((types, yaml::read(sources, types, reader)?)));
    let (root, extra) = (root?, extra.map_or(Some(None), |extra| extra.map(Some))?);

    let [general, types, dependencies, messages, components, entities] =
        reader.keys(Some(&root), ["general", "types", "dependencies", "messages", "components", "entities"]);
    let mut spec = Spec::empty(path);
    sources.sought.handler_folders.insert(spec.handler_folder());
    spec.handler_files = HandlerFiles::of(&spec.handler_folder()).map_err(|error| error.to_string());
    sources.sought.code.extend(spec.handler_files.iter().flat_map(HandlerFiles::code).cloned());
    let mut vocabulary = Vocabulary::default();
    let mut sections = vec![(path, [types, dependencies])];
    if let Some((path, root)) = &extra {
        let has_sections = root.get("types").or(root.get("dependencies")).is_some();
        let found = if has_sections { reader.keys(Some(root), ["types", "dependencies"]) } else { [Some(root), None] };
        sections.push((path, found));
    }
    for (path, [types, dependencies]) in sections {
        vocabulary.add_mappings(types, reader);
        spec.dependencies.extend(dependencies::read(dependencies, path, reader));
    }
    vocabulary.add_crates(spec.dependencies.keys());

    let mandatory = declarations::read(&mut spec, [general, messages, components], &mut vocabulary, reader);
    entities::resolve(&mut spec, entities, &mandatory, &mut vocabulary, reader);
    names::check(&spec, reader);

    spec.unmapped = vocabulary.into_unmapped();
    for mut diagnostic in spec.unmapped.iter().cloned() {
        if purpose == Purpose::Check {
            diagnostic.severity = Severity::Warning;
        }
        reader.add(diagnostic);
    }
    (!reader.failed()).then_some(spec)
}
