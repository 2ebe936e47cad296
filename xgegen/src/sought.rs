//! The files that a load depends on, which must be neither overwritten nor changed unnoticed.

use std::collections::BTreeSet;
use std::path::{self, Component, Path, PathBuf};

/// Where a load looked, whether or not it found anything there, and whether or not it succeeded.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sought {
    pub files: BTreeSet<PathBuf>,
    /// The files that go into the compiled handlers.
    pub code: BTreeSet<PathBuf>,
    pub handler_folders: BTreeSet<PathBuf>,
}

impl Sought {
    pub fn add(&mut self, more: &Self) {
        self.files.extend(more.files.iter().cloned());
        self.code.extend(more.code.iter().cloned());
        self.handler_folders.extend(more.handler_folders.iter().cloned());
    }

    /// Whether this is one of the files, by any name.
    pub fn includes(&self, path: &Path) -> bool {
        let real = real_path(path);
        self.files.iter().chain(&self.code).any(|file| real_path(file) == real)
    }
}

/// Where a path leads, or would lead once its missing folders were made.
pub fn real_path(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| {
        let mut real = PathBuf::new();
        for part in path::absolute(path).as_deref().unwrap_or(path).components() {
            match part {
                Component::ParentDir => _ = real.pop(),
                Component::Prefix(_) => real.push(part),
                _ => real = real.join(part).canonicalize().unwrap_or_else(|_| real.join(part)),
            }
        }
        real
    })
}
