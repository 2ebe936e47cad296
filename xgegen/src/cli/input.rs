//! The game or spec that a command was given, and the package that it becomes.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use xgegen_runtime::interpreter::Bundle;

use super::Failure;
use super::arguments::SpecFiles;
use crate::package::{self, Contents, Package, Program};
use crate::spec::{self, Handlers, Host, MODULE_FOLDER, Purpose, Rendered, Spec};
use crate::{Diagnostic, Diagnostics, Model, Output, Sources, Watcher, emit, load_game};

pub struct Input {
    path: PathBuf,
    sources: Sources,
    pub content: Content,
}

pub enum Content {
    Game(Box<Model>),
    Spec(Box<Spec>),
}

/// How a package reaches the hand-written handlers.
#[derive(Clone, Copy)]
pub enum Reach {
    Link,
    Copy,
}

/// A package's files, and the author's handler files that it needs but that do not exist yet.
pub struct Packaged {
    pub output: Output,
    pub components: Option<Rendered>,
}

impl Input {
    pub fn load(path: &Path, files: &SpecFiles, purpose: Purpose) -> Result<Self> {
        Self::load_by(path, |sources, diagnostics| Content::load(path, files, purpose, sources, diagnostics))
    }

    pub fn load_game(path: &Path, files: &SpecFiles) -> Result<Self> {
        ensure_game(path)?;
        Self::load(path, files, Purpose::Generate)
    }

    /// Loads it to be generated, and has a watcher follow all its files.
    pub fn load_watched(path: &Path, files: &SpecFiles, watcher: &mut Watcher) -> Result<Self> {
        Self::load_by(path, |sources, diagnostics| {
            watcher.load(path, sources, diagnostics, |sources, diagnostics| {
                Content::load(path, files, Purpose::Generate, sources, diagnostics)
            })
        })
    }

    fn load_by(path: &Path, load: impl FnOnce(&mut Sources, &mut Diagnostics) -> Option<Content>) -> Result<Self> {
        let mut sources = Sources::default();
        let content = showing_messages(&mut sources, load)?;
        Ok(Self { path: path.to_owned(), sources, content })
    }

    /// Naming one of the game's own files as an output is an easy slip, and would cost the author that file.
    pub fn ensure_spared_by(&self, option: &str, output: &Path) -> Result<()> {
        let (shown, game) = (output.display(), self.path.display());
        ensure!(
            !self.sources.sought.includes(output),
            "{option} {shown} would write over a file that {game} is made from; name another file"
        );
        Ok(())
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn package_name(&self) -> String {
        package::name(&self.path.file_stem().unwrap_or_default().to_string_lossy())
    }

    /// Only for what has passed [`ensure_game`].
    pub fn model(&self) -> &Model {
        match &self.content {
            Content::Game(model) => model,
            Content::Spec(_) => unreachable!("a spec is never loaded to be played"),
        }
    }

    /// What the interpreter plays.
    pub fn bundle(&self) -> Bundle {
        Bundle { data: *self.model().data, program: *self.model().program }
    }

    pub fn package(&mut self, package: &Package, program: Program, reach: Reach) -> Result<Packaged> {
        let module_folder = &package.folder.join(MODULE_FOLDER);
        let handlers = match reach {
            Reach::Link => Handlers::Linked { module_folder },
            Reach::Copy => Handlers::Copied,
        };
        let mut render = |spec, host| {
            let options = spec::Options { host, handlers, formatting: package.formatting };
            showing_messages(&mut self.sources, |sources, diagnostics| {
                spec::render(spec, options, sources, diagnostics)
            })
        };
        match &self.content {
            Content::Spec(spec) => {
                let components = render(spec, Host::Program)?;
                Ok(Packaged { output: components.library(spec, package.folder), components: Some(components) })
            }
            Content::Game(model) => {
                let components = model.spec.as_ref().map(|spec| render(spec, Host::Game)).transpose()?;
                let output = package.fill(Contents {
                    source: &self.path,
                    title: model.data.window.title,
                    modules: emit::modules(model),
                    components: model.spec.as_ref().zip(components.as_ref()),
                    licences: &model.licences,
                    program,
                });
                Ok(Packaged { output, components })
            }
        }
    }
}

impl Content {
    pub fn load(
        path: &Path,
        files: &SpecFiles,
        purpose: Purpose,
        sources: &mut Sources,
        diagnostics: &mut Diagnostics,
    ) -> Option<Self> {
        let (spec, types) = (files.spec.as_deref(), files.types.as_deref());
        let content = if is_spec(path) {
            Self::Spec(spec::load(sources, path, types, purpose, diagnostics)?.into())
        } else {
            Self::Game(load_game(path, spec, types, sources, diagnostics)?.into())
        };
        // Only a warning, because another of the command's files may have a use for the option.
        let mut warn = |option, reason| {
            diagnostics
                .add(Diagnostic::warning(None, format!("{option} does nothing for {}, {reason}", path.display())));
        };
        match &content {
            Self::Spec(_) if spec.is_some() => warn("--spec", "which is a spec itself"),
            Self::Game(model) if types.is_some() && model.spec.is_none() => warn("--types", "which has no spec"),
            Self::Spec(_) | Self::Game(_) => {}
        }
        Some(content)
    }

    pub fn spec(&self) -> Option<&Spec> {
        match self {
            Self::Game(model) => model.spec.as_ref(),
            Self::Spec(spec) => Some(spec),
        }
    }
}

pub fn ensure_game(path: &Path) -> Result<()> {
    if is_spec(path) {
        bail!(Failure::WrongCall(format!("{} is a spec, and only a game can be played", path.display())));
    }
    Ok(())
}

pub fn write_skeletons(components: &Rendered) -> Result<()> {
    components.write_skeletons()?;
    components.skeletons.iter().for_each(|(path, _)| say!("wrote {}, for you to fill in", path.display()));
    Ok(())
}

fn is_spec(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("yaml") || ending.eq_ignore_ascii_case("yml"))
}

fn showing_messages<T>(
    sources: &mut Sources,
    pass: impl FnOnce(&mut Sources, &mut Diagnostics) -> Option<T>,
) -> Result<T> {
    let mut diagnostics = Diagnostics::default();
    let result = pass(sources, &mut diagnostics);
    show(&diagnostics, sources);
    result
        .filter(|_| !diagnostics.has_errors())
        .ok_or_else(|| anyhow::Error::msg(Failure::Shown(diagnostics.render(sources))))
}

pub fn show(diagnostics: &Diagnostics, sources: &Sources) {
    if diagnostics.iter().next().is_some() {
        say!("{}\n", diagnostics.render(sources).trim_end());
    }
}
