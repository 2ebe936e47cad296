//! Lists the author's files in the folder beside a spec: handlers, their modules, and the data that they include.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::output::{MANIFEST, failed, read_manifest};
use crate::source::{MOST_MEBIBYTES, read_bytes};

/// A folder that holds one of these was made by Cargo or by us.
const MARKS_OF_TOOLS: [&str; 2] = ["CACHEDIR.TAG", MANIFEST];

#[derive(Clone, Debug, Default)]
pub struct HandlerFiles {
    /// By their paths within the folder, with `/` between the parts.
    pub files: BTreeMap<String, PathBuf>,
    /// The links that were left out, as they lead nowhere, out of the folder or round in a circle.
    pub stray_links: BTreeSet<PathBuf>,
}

impl HandlerFiles {
    pub(super) fn of(folder: &Path) -> io::Result<Self> {
        let mut found = Self::default();
        if folder.exists() {
            found.list(folder, "", &[folder.canonicalize().map_err(failed("read", folder))?])?;
            // `generate rats.yaml -o rats` puts the crate among the handlers.
            if let Some(ours) = read_manifest(folder)? {
                found.files.retain(|name, _| !ours.contains(name) && name != "Cargo.lock");
            }
        }
        Ok(found)
    }

    /// The handlers, and the files among them that they name, as `include_str!` does. Others may be outputs.
    pub(super) fn code(&self) -> impl Iterator<Item = &PathBuf> {
        let (rust, data): (Vec<_>, Vec<_>) = self.files.iter().partition(|(name, _)| name.ends_with(".rs"));
        let read = |(_, path): &(_, &PathBuf)| String::from_utf8(read_bytes(path, MOST_MEBIBYTES).ok()?).ok();
        let text: String = rust.iter().filter(|_| !data.is_empty()).filter_map(read).collect();
        let is_named = move |(name, _): &(&String, _)| name.rsplit('/').next().is_some_and(|name| text.contains(name));
        rust.into_iter().chain(data.into_iter().filter(is_named)).map(|(_, path)| path)
    }

    /// `trail` holds the real paths of the folders from the top one down to this.
    fn list(&mut self, folder: &Path, prefix: &str, trail: &[PathBuf]) -> io::Result<()> {
        for entry in fs::read_dir(folder).map_err(failed("read", folder))? {
            let path = entry.map_err(failed("read", folder))?.path();
            let Some(name) = path.file_name().and_then(|name| name.to_str()).filter(|name| is_authors(name)) else {
                continue;
            };
            // Were a linked handler left out, an empty skeleton would be compiled in its place.
            if prefix.is_empty() && name.ends_with(".rs") && !path.is_dir() {
                self.files.insert(name.to_owned(), path.clone());
                continue;
            }
            match path.canonicalize().ok().filter(|real| real.starts_with(&trail[0]) && !trail.contains(real)) {
                None => _ = self.stray_links.insert(path),
                Some(real) if real.is_file() => _ = self.files.insert(format!("{prefix}{name}"), path.clone()),
                Some(real) if real.is_dir() && !MARKS_OF_TOOLS.iter().any(|mark| real.join(mark).exists()) => {
                    self.list(&path, &format!("{prefix}{name}/"), &[trail, &[real]].concat())?;
                }
                Some(_) => {}
            }
        }
        Ok(())
    }
}

/// Editors and file managers keep their locks, backups and icons under the other names.
fn is_authors(name: &str) -> bool {
    !name.starts_with(['.', '#']) && !name.ends_with('~') && !name.contains(char::is_control)
}
