//! Component specs: what is accepted, what is refused, and what the generated code does.

mod compiled;
mod mistakes;
mod resolving;
mod skeletons;

use std::fs;
use std::path::{Path, PathBuf};

use xgegen::spec::{self, Formatting, Handlers, Host, Options, Purpose, Rendered, Spec};
use xgegen::{Diagnostics, Sources};

use crate::files::repository;

fn corpus(name: &str) -> Option<PathBuf> {
    let path = repository().join("../shared/corpus/specs").join(name);
    if !path.exists() {
        eprintln!("skipped: there is no {}", path.display());
    }
    path.exists().then_some(path)
}

/// One run of the generator, with all that it read and reported.
#[derive(Default)]
struct Run {
    sources: Sources,
    diagnostics: Diagnostics,
}

impl Run {
    fn load(&mut self, path: &Path, types: Option<&Path>, purpose: Purpose) -> Option<Spec> {
        spec::load(&mut self.sources, path, types, purpose, &mut self.diagnostics)
    }

    fn load_text(&mut self, text: &str, purpose: Purpose) -> Option<Spec> {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("spec.yaml");
        fs::write(&path, text).unwrap();
        self.load(&path, None, purpose)
    }

    fn render(&mut self, path: &Path, types: Option<&Path>, host: Host, handlers: Handlers) -> (Spec, Rendered) {
        let spec = self.load(path, types, Purpose::Generate).unwrap_or_else(|| panic!("{}", self.messages()));
        let options = Options { host, handlers, formatting: Formatting::Final };
        let rendered = spec::render(&spec, options, &mut self.sources, &mut self.diagnostics);
        (spec, rendered.unwrap_or_else(|| panic!("{}", self.messages())))
    }

    fn messages(&self) -> String {
        self.diagnostics.render(&self.sources)
    }
}
