//! Decides, for `xgegen run` and the studio, whether a save needs a new interpreter.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;
use tempfile::TempDir;

use crate::{Interface, Saved};

/// An interpreter into which a game's handlers are compiled. A play can be carried over between equal ones.
#[derive(Clone)]
pub struct CompiledHandlers(Arc<TempDir>);

impl CompiledHandlers {
    pub fn program(&self) -> PathBuf {
        self.0.path().join(format!("interpreter{EXE_SUFFIX}"))
    }
}

impl PartialEq for CompiledHandlers {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// Compiles one game's handlers no more often than it must.
#[derive(Default)]
pub struct Compiler {
    latest: Option<(Interface, CompiledHandlers)>,
    /// It stays set over saves that fail.
    is_stale: bool,
}

impl Compiler {
    pub fn note(&mut self, saved: Saved) {
        self.is_stale |= saved == Saved::Code;
    }

    /// The handlers for a game with this interface. If need be, `compile` is told where to put a new program.
    pub fn handlers(
        &mut self,
        interface: Option<Interface>,
        compile: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<Option<CompiledHandlers>> {
        let Some(interface) = interface else { return Ok(None) };
        if let Some((earlier, handlers)) = &self.latest
            && !self.is_stale
            && *earlier == interface
        {
            return Ok(Some(handlers.clone()));
        }
        let mut handlers = CompiledHandlers(Arc::new(tempfile::tempdir()?));
        compile(&handlers.program())?;
        if let Some((_, earlier)) = &self.latest
            && fs::read(earlier.program())? == fs::read(handlers.program())?
        {
            handlers = earlier.clone();
        }
        *self = Self { latest: Some((interface, handlers.clone())), is_stale: false };
        Ok(Some(handlers))
    }
}
