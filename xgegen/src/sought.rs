//! The files that a load depends on, which must be neither overwritten nor changed unnoticed.

use std::collections::BTreeSet;
use std::path::{self, Component, Path, PathBuf};

/// Where a load looked, whether or not it found anything there, and whether or not it succeeded.
#[derive(Clone, Debug, Default)]
pub struct Sought {
    pub files: BTreeSet<PathBuf>,
    pub handler_folders: BTreeSet<PathBuf>,
}

impl Sought {
    /// Whether this is one of the files or a handler, by any name.
    pub fn includes(&self, path: &Path) -> bool {
        let real = real_path(path);
        let folders = self.handler_folders.iter();
        let entries = folders.clone().flat_map(|folder| folder.read_dir()).flatten().flatten();
        // A handler may be a link to a file elsewhere.
        let handlers = entries.map(|entry| entry.path()).filter(|file| is_rust(file));
        self.files.iter().cloned().chain(handlers).any(|file| real_path(&file) == real)
            || (is_rust(&real) && folders.map(|folder| real_path(folder)).any(|folder| real.starts_with(folder)))
    }
}

#[cfg(feature = "cli")]
pub fn is_spec(file: &Path) -> bool {
    file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("yaml") || ending.eq_ignore_ascii_case("yml"))
}

pub fn is_rust(file: &Path) -> bool {
    file.extension().is_some_and(|ending| ending == "rs")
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
