//! Finds a game's files. Generating a stranger's game must not compile private files into a binary.

use std::collections::BTreeSet;
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};

use crate::source::{MOST_MEBIBYTES, read_bytes};

pub struct Assets {
    /// The game's folder, with links resolved.
    folder: io::Result<PathBuf>,
    files_sought: BTreeSet<PathBuf>,
}

impl Assets {
    pub fn new(game_file: &Path) -> Self {
        let folder = game_file.parent().filter(|folder| !folder.is_empty()).unwrap_or(Path::new("."));
        Self { folder: folder.canonicalize(), files_sought: BTreeSet::new() }
    }

    pub fn require(&mut self, path: &str) -> Result<Vec<u8>, String> {
        self.read(path)?.ok_or_else(|| format!("there is no file `{path}`"))
    }

    /// The file's bytes, or `None` if there is no such file.
    pub fn read(&mut self, path: &str) -> Result<Option<Vec<u8>>, String> {
        let Some(file) = self.find(path)? else { return Ok(None) };
        let metadata = file.metadata().map_err(|error| unreadable(path, &error))?;
        if !metadata.is_file() {
            return Err(format!("`{path}` is not a file"));
        }
        let bytes = read_bytes(&file, MOST_MEBIBYTES).map_err(|error| unreadable(path, &error))?;
        Ok(Some(bytes))
    }

    pub fn into_files_sought(self) -> Vec<PathBuf> {
        self.files_sought.into_iter().collect()
    }

    fn find(&mut self, path: &str) -> Result<Option<PathBuf>, String> {
        if matches!(Path::new(path).components().next(), Some(Component::Prefix(_) | Component::RootDir)) {
            return Err(format!("`{path}` is absolute, but a path must start from the game's folder"));
        }
        let folder = self.folder.as_deref().map_err(|error| unreadable(path, error))?;
        let above = folder.parent().unwrap_or(folder);
        // This is left unresolved, so an `assets` that is itself a link leads outside.
        let shared = above.join("assets");
        let confine = |file: PathBuf| match file.starts_with(folder) || file.starts_with(&shared) {
            true => Ok(file),
            false => Err(format!("`{path}` leads outside the game's folder and its `assets` folder")),
        };

        for base in [Some(folder), path.starts_with("assets/").then_some(above)].into_iter().flatten() {
            // Confined before the disk is asked, so that the message does not tell which outside files exist.
            let file = confine(without_dots(base, Path::new(path)));
            if file.is_err() && base != folder {
                break;
            }
            let file = file?;
            self.files_sought.insert(file.clone());
            match file.canonicalize() {
                Ok(file) => return confine(file).map(Some),
                Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {}
                Err(error) => return Err(unreadable(path, &error)),
            }
        }
        Ok(None)
    }
}

fn without_dots(base: &Path, relative: &Path) -> PathBuf {
    let mut path = base.to_owned();
    for component in relative.components() {
        match component {
            Component::ParentDir => _ = path.pop(),
            Component::CurDir => {}
            other => path.push(other),
        }
    }
    path
}

fn unreadable(path: &str, error: &io::Error) -> String {
    format!("cannot read `{path}`: {error}")
}
