//! Generates components from a Cargo build script.

use std::path::{Path, PathBuf};
use std::{env, fmt};

use crate::diagnostics::Diagnostics;
use crate::source::Sources;
use crate::spec::{self, Formatting, Handlers, Host, Options, Purpose};

/// Writes the components of `NAME.yaml` to `NAME/mod.rs` in `OUT_DIR`, and any missing handler files to `NAME/`
/// beside the spec. It tells Cargo about every input.
///
/// ```no_run
/// // In build.rs:
/// xgegen::BuildScript::new("monsters.yaml").run()?;
/// # Ok::<(), xgegen::BuildError>(())
/// ```
///
/// The program then says `mod components { include!(concat!(env!("OUT_DIR"), "/monsters/mod.rs")); }`.
#[derive(Clone, Debug)]
pub struct BuildScript {
    spec: PathBuf,
    types: Option<PathBuf>,
}

impl BuildScript {
    pub fn new(spec: impl Into<PathBuf>) -> Self {
        Self { spec: spec.into(), types: None }
    }

    /// Names a file that maps the spec's types and values to Rust.
    #[must_use]
    pub fn types(self, types: impl Into<PathBuf>) -> Self {
        Self { types: Some(types.into()), ..self }
    }

    pub fn run(&self) -> Result<(), BuildError> {
        let out =
            env::var_os("OUT_DIR").ok_or_else(|| BuildError("OUT_DIR is not set; call this from build.rs".into()))?;
        let module_folder = &Path::new(&out).join(self.spec.file_stem().unwrap_or_default());
        let handlers = Handlers::Linked { module_folder };
        let options = Options { host: Host::Program, handlers, formatting: Formatting::Final };

        let (sources, diagnostics) = (&mut Sources::default(), &mut Diagnostics::default());
        let spec = spec::load(sources, &self.spec, self.types.as_deref(), Purpose::Generate, diagnostics);
        let rendered = spec.as_ref().and_then(|spec| spec::render(spec, options, sources, diagnostics));
        let messages = diagnostics.render(sources);
        let (Some(spec), Some(rendered)) = (spec, rendered) else { return Err(BuildError(messages)) };
        for line in messages.lines() {
            println!("cargo::warning={line}");
        }
        let written = rendered.module.write(module_folder).and_then(|_| rendered.write_skeletons());
        written.map_err(|error| BuildError(error.to_string()))?;

        // Cargo would take a folder that is not there for one that has changed.
        let handler_folder = Some(spec.handler_folder()).filter(|folder| folder.exists());
        for input in [&self.spec].into_iter().chain(&self.types).chain(&handler_folder) {
            println!("cargo::rerun-if-changed={}", input.display());
        }
        Ok(())
    }
}

/// All that went wrong, as a person reads it.
pub struct BuildError(String);

impl fmt::Display for BuildError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

/// This is what is shown when `main` returns the error.
impl fmt::Debug for BuildError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "cannot generate the components\n{self}")
    }
}

impl std::error::Error for BuildError {}
