//! A game once it is read, checked and resolved. Both ends start from here, and neither reads the source again.

use std::path::{Path, PathBuf};

use xgegen_runtime::Literal;
use xgegen_runtime::data::{GameData, Number, StageId};
use xgegen_runtime::interpreter::Program;

use crate::bake::Licence;
use crate::diagnostics::{Diagnostic, Diagnostics};
use crate::source::{FileId, Sources};
use crate::spec::{self, Purpose, Spec};
use crate::{layout, lower, xml};

/// A game that has passed every check.
#[derive(Debug)]
pub struct Model {
    pub data: &'static GameData,
    pub program: &'static Program,
    pub spec: Option<Spec>,
    /// Of the built-in fonts that it uses.
    pub licences: Vec<Licence>,
    /// Where images and fonts were looked for.
    pub assets: Vec<PathBuf>,
    /// Warnings of the parts that can never come into play, which loading does not report.
    pub unused: Vec<Diagnostic>,
    pub definitions: Definitions,
    /// Where each of the program's functions was written.
    pub(crate) origins: Vec<Origin>,
    pub(crate) names: Vec<Name>,
}

impl Model {
    /// A game without a spec has none.
    pub fn interface(&self) -> Option<Interface> {
        self.spec.as_ref().map(|_| Interface(self.names.clone()))
    }
}

/// What a game's handlers are compiled against, besides the spec.
#[derive(Debug, PartialEq)]
pub struct Interface(Vec<Name>);

/// Where the file defines things, by lines counted from 1.
#[derive(Clone, Debug)]
pub struct Definitions {
    pub file: FileId,
    /// For each written object.
    pub objects: Vec<usize>,
    /// For each state and scene.
    pub stages: Vec<usize>,
    pub variables: Vec<FixedVariable>,
}

/// A variable of the game or of a scene. Its value is worked into the data and the rules that use it.
#[derive(Clone, Debug)]
pub struct FixedVariable {
    pub scene: Option<StageId>,
    pub name: String,
    /// With its state and scene, if it has them.
    pub full_name: String,
    pub value: Number,
    pub line: usize,
}

/// A rule as written. All the functions that were lowered from it have the same origin.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Origin {
    /// Its place in the file.
    pub offset: u32,
    /// Words from which to name it, such as `ball touches paddle`.
    pub name: String,
    pub description: String,
}

/// The author's name for a constant of the data or the rules.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Name {
    pub space: Namespace,
    /// With dots, outermost owner first.
    pub path: String,
    pub value: Literal,
}

/// The kinds of thing that have names. Each becomes a module.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Namespace {
    Constants,
    Drawn,
    States,
    Scenes,
    Objects,
    Groups,
    Classes,
    Variables,
    Actions,
    Looks,
    Ways,
    Sounds,
    Paths,
    Maps,
    Palettes,
    Kinds,
    Sprites,
    Fonts,
    Images,
    Entities,
    Messages,
    Fields,
}

/// Reads and checks a game. Its spec is `spec`, or else the `.yaml` file of the same name if there is one.
///
/// Returns `None` if there are errors, all of which are then in `diagnostics`.
pub fn load_game(
    path: &Path,
    spec: Option<&Path>,
    types: Option<&Path>,
    sources: &mut Sources,
    diagnostics: &mut Diagnostics,
) -> Option<Model> {
    let unreadable =
        |error| diagnostics.add(Diagnostic::error(None, format!("cannot read {}: {error}", path.display())));
    let file = sources.read(path).map_err(unreadable).ok()?;
    let beside = path.with_extension("yaml");
    sources.sought.code.insert(spec.unwrap_or(&beside).to_owned());
    let spec_path = spec.or(beside.exists().then_some(&beside));
    let spec = spec_path.map(|path| spec::load(sources, path, types, Purpose::Generate, diagnostics));
    let components = match &spec {
        None => lower::Components::Absent,
        Some(None) => lower::Components::Broken,
        Some(Some(spec)) => {
            spec.check_for_game(diagnostics);
            lower::Components::Given(spec)
        }
    };
    let layout = layout::lay_out(xml::read(sources, file, diagnostics)?, diagnostics);
    let model = lower::lower(&layout, sources.get(file), components, diagnostics);
    sources.sought.files.extend(model.assets.iter().cloned());
    (!diagnostics.has_errors()).then(|| Model { spec: spec.flatten(), ..model })
}
