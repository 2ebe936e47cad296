//! Puts generated files into a folder without harming anything else in it.
//!
//! A manifest in the folder lists the files that are ours. It names a file before the file is written and
//! until it is removed, so a run that is killed at any point is put right by the next.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Component, Path, PathBuf};
use std::{fmt, fs, io, process};

pub const MANIFEST: &str = ".xgegen";
const MANIFEST_HEADER: &str = "# The files that xgegen writes here. It leaves all others alone.";
const SCRATCH_PREFIX: &str = ".xgegen-partial-";

/// The files of one output folder, by their paths within it, with `/` between the parts.
///
/// ```no_run
/// let mut output = xgegen::Output::default();
/// output.add("src/main.rs", "fn main() {}\n");
/// output.write("generated/empty".as_ref())?;
/// # std::io::Result::Ok(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Output {
    files: BTreeMap<String, Vec<u8>>,
    starters: BTreeMap<String, Vec<u8>>,
}

/// One way in which a folder differs from the output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Difference {
    Missing(String),
    Changed { path: String, line: usize },
    NoLongerProduced(String),
}

impl Output {
    pub fn add(&mut self, path: impl Into<String>, contents: impl Into<Vec<u8>>) {
        self.files.insert(path.into(), contents.into());
    }

    /// Adds a file that is written only if absent, and from then on belongs to someone else.
    pub fn add_starter(&mut self, path: impl Into<String>, contents: impl Into<Vec<u8>>) {
        self.starters.insert(path.into(), contents.into());
    }

    /// Adds all of another output, inside a folder.
    pub fn nest(&mut self, folder: &str, inner: Self) {
        let inside = |(path, contents)| (format!("{folder}/{path}"), contents);
        self.files.extend(inner.files.into_iter().map(inside));
        self.starters.extend(inner.starters.into_iter().map(inside));
    }

    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.files.iter().map(|(path, contents)| (path.as_str(), contents.as_slice()))
    }

    /// Brings a folder up to date, and says how it differed. A refusal comes before anything is written.
    pub fn write(&self, folder: &Path) -> io::Result<Vec<Difference>> {
        let ours = read_manifest(folder)?;
        self.refuse_foreign_files(folder, ours.as_ref())?;
        let differences = self.differences(folder)?;
        fs::create_dir_all(folder).map_err(failed("create", folder))?;
        remove_scratch_files(folder)?;

        // All is written aside before anything is replaced, so that a full disk leaves the folder as it was.
        let staged = self.stage(folder, &differences)?;
        write_manifest(folder, self.files.keys().chain(ours.iter().flatten()).collect())?;
        // Removals come first, because a file may be giving its place to a folder.
        for difference in &differences {
            if let Difference::NoLongerProduced(path) = difference {
                remove(folder, path)?;
            }
        }
        staged.into_iter().try_for_each(|file| file.put_in_place())?;
        for (path, contents) in self.starters.iter().filter(|(path, _)| !folder.join(path).exists()) {
            replace(folder, path, contents)?;
        }
        write_manifest(folder, self.files.keys().collect())?;
        Ok(differences)
    }

    /// Gives the refusal that [`write`](Self::write) would give.
    pub fn ensure_room(&self, folder: &Path) -> io::Result<()> {
        self.refuse_foreign_files(folder, read_manifest(folder)?.as_ref())
    }

    /// How a folder differs, line endings aside. Files that are no longer produced come last.
    pub fn differences(&self, folder: &Path) -> io::Result<Vec<Difference>> {
        let mut differences = Vec::new();
        for (path, wanted) in &self.files {
            let file = folder.join(path);
            if !file.is_file() {
                differences.push(Difference::Missing(path.clone()));
            } else if let Some(line) = first_different_line(&fs::read(&file).map_err(failed("read", &file))?, wanted) {
                differences.push(Difference::Changed { path: path.clone(), line });
            }
        }
        let ours = read_manifest(folder)?.into_iter().flatten();
        let stale = ours.filter(|path| !self.files.contains_key(path) && folder.join(path).is_file());
        differences.extend(stale.map(Difference::NoLongerProduced));
        Ok(differences)
    }

    fn stage(&self, folder: &Path, differences: &[Difference]) -> io::Result<Vec<Staged>> {
        let outdated = differences.iter().filter_map(|difference| match difference {
            Difference::Missing(path) | Difference::Changed { path, .. } => Some(path),
            Difference::NoLongerProduced(_) => None,
        });
        outdated.zip(1..).map(|(path, number)| Staged::write(folder, path, number, &self.files[path])).collect()
    }

    fn refuse_foreign_files(&self, folder: &Path, ours: Option<&BTreeSet<String>>) -> io::Result<()> {
        let refusal = |message| Err(io::Error::new(io::ErrorKind::AlreadyExists, message));
        let Some(ours) = ours else {
            if entries(folder)?.iter().all(|entry| is_scratch(entry)) {
                return Ok(());
            }
            return refusal(format!(
                "{} holds files that xgegen did not write; name a new or empty folder",
                folder.display()
            ));
        };
        let new_files = self.files.keys().filter(|path| !ours.contains(*path));
        match new_files.map(|path| folder.join(path)).find(|file| file.symlink_metadata().is_ok()) {
            Some(file) => refusal(format!("{} is in the way, and xgegen did not write it; move it", file.display())),
            None => Ok(()),
        }
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Missing(path) => write!(out, "{path} is missing"),
            Self::Changed { path, line } => write!(out, "{path} differs from line {line}"),
            Self::NoLongerProduced(path) => write!(out, "{path} is no longer produced"),
        }
    }
}

fn first_different_line(found: &[u8], wanted: &[u8]) -> Option<usize> {
    if found == wanted {
        return None;
    }
    let (Ok(found), Ok(wanted)) = (str::from_utf8(found), str::from_utf8(wanted)) else { return Some(1) };
    let same = found.lines().zip(wanted.lines()).take_while(|(found, wanted)| found == wanted).count();
    // A baked blob may happen to be valid UTF-8, and its carriage returns are data.
    let is_text = !wanted.contains(['\0', '\r']);
    (!is_text || found.replace("\r\n", "\n") != wanted).then_some(same + 1)
}

pub fn read_manifest(folder: &Path) -> io::Result<Option<BTreeSet<String>>> {
    let file = folder.join(MANIFEST);
    if !file.exists() {
        return Ok(None);
    }
    let text = fs::read_to_string(&file).map_err(failed("read", &file))?;
    let paths = text.lines().filter(|line| !line.is_empty() && *line != MANIFEST_HEADER);
    let stays_inside = |path: &&str| Path::new(path).components().all(|part| matches!(part, Component::Normal(_)));
    Ok(Some(paths.filter(stays_inside).map(str::to_owned).collect()))
}

fn write_manifest(folder: &Path, paths: BTreeSet<&String>) -> io::Result<()> {
    if read_manifest(folder)?.is_some_and(|listed| listed.iter().eq(paths.iter().copied())) {
        return Ok(());
    }
    let lines = std::iter::once(MANIFEST_HEADER).chain(paths.into_iter().map(String::as_str));
    replace(folder, MANIFEST, lines.flat_map(|line| [line, "\n"]).collect::<String>().as_bytes())
}

/// Creates a file that stands outside any output folder, whole or not at all. To replace one, use the runtime's
/// `play::write_whole`, which keeps links and permissions, but which a build script does not link.
pub fn write_whole(file: &Path, contents: &[u8]) -> io::Result<()> {
    let folder = file.parent().unwrap_or(file);
    fs::create_dir_all(folder).map_err(failed("write", file))?;
    replace(folder, file.file_name().unwrap_or_default(), contents)
}

fn replace(folder: &Path, path: impl AsRef<Path>, contents: &[u8]) -> io::Result<()> {
    Staged::write(folder, path, 0, contents)?.put_in_place()
}

/// A file's next contents, waiting under another name.
struct Staged {
    scratch: PathBuf,
    file: PathBuf,
}

impl Staged {
    fn write(folder: &Path, path: impl AsRef<Path>, number: usize, contents: &[u8]) -> io::Result<Self> {
        let (scratch, file) = (folder.join(format!("{SCRATCH_PREFIX}{}-{number}", process::id())), folder.join(path));
        let staged = Self { scratch, file };
        fs::write(&staged.scratch, contents).map_err(failed("write", &staged.file))?;
        Ok(staged)
    }

    fn put_in_place(self) -> io::Result<()> {
        (self.file.parent().map_or(Ok(()), fs::create_dir_all))
            .and_then(|()| fs::rename(&self.scratch, &self.file))
            .map_err(failed("write", &self.file))
    }
}

impl Drop for Staged {
    fn drop(&mut self) {
        fs::remove_file(&self.scratch).ok();
    }
}

/// Removes a file, and the folders that this leaves empty.
fn remove(folder: &Path, path: &str) -> io::Result<()> {
    let file = folder.join(path);
    fs::remove_file(&file).map_err(failed("remove", &file))?;
    for parent in file.ancestors().skip(1).take(path.matches('/').count()) {
        if fs::remove_dir(parent).is_err() {
            break;
        }
    }
    Ok(())
}

fn remove_scratch_files(folder: &Path) -> io::Result<()> {
    let mut left_behind = entries(folder)?.into_iter().filter(|entry| is_scratch(entry));
    left_behind.try_for_each(|file| fs::remove_file(&file).map_err(failed("remove", &file)))
}

fn is_scratch(file: &Path) -> bool {
    file.file_name().is_some_and(|name| name.to_string_lossy().starts_with(SCRATCH_PREFIX))
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    if !folder.exists() {
        return Ok(Vec::new());
    }
    let listing = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    listing.map_err(failed("list", folder))
}

pub fn failed<'a>(verb: &'a str, path: &'a Path) -> impl FnOnce(io::Error) -> io::Error + 'a {
    move |error| io::Error::new(error.kind(), format!("cannot {verb} {}: {error}", path.display()))
}
