//! Tells when the files of a game or spec are saved.
//!
//! It watches their folders, since many editors save by putting a new file in the place of the old.

use std::collections::BTreeSet;
use std::io;
use std::path::{self, Path, PathBuf};
use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;
use std::{iter, thread};

use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher as _};

use crate::Model;
use crate::spec::Spec;

/// A save is often several changes, which follow one another more closely than this.
const SETTLING: Duration = Duration::from_millis(10);
/// Such a file in a watched folder counts even if it was not read, since it may be the one that was missing.
const ASSET_ENDINGS: [&str; 6] = ["png", "jpg", "jpeg", "svg", "ttf", "otf"];
const NEVER_PANICS: &str = "comparing paths does not panic";

/// What was saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Saved {
    /// Only a game or its assets.
    Game,
    /// A spec or a handler, which have to be compiled, and perhaps the others too.
    Code,
}

/// Calls a function after each save, from a thread of its own, for as long as it is kept.
pub struct Watcher {
    notify: RecommendedWatcher,
    followed: Arc<Mutex<Followed>>,
}

#[derive(Default)]
struct Followed {
    files: BTreeSet<PathBuf>,
    handler_folders: BTreeSet<PathBuf>,
}

impl Watcher {
    pub fn new(mut on_save: impl FnMut(Saved) + Send + 'static) -> io::Result<Self> {
        let followed = Arc::<Mutex<Followed>>::default();
        let (sender, saves) = mpsc::channel();
        let judge = Arc::clone(&followed);
        let notify = notify::recommended_watcher(move |event: notify::Result<Event>| {
            let changes = event.into_iter().filter(|event| !matches!(event.kind, EventKind::Access(_)));
            for path in changes.flat_map(|event| event.paths) {
                judge.lock().expect(NEVER_PANICS).meaning_of(&path).map(|saved| sender.send(saved));
            }
        });
        thread::spawn(move || {
            for first in &saves {
                on_save(iter::from_fn(|| saves.recv_timeout(SETTLING).ok()).fold(first, Saved::max));
            }
        });
        Ok(Self { notify: notify.map_err(io::Error::other)?, followed })
    }

    /// Follows a game or spec, and what may lie beside it. Call this before loading it, so that no save is missed.
    pub fn follow(&mut self, file: &Path) -> io::Result<()> {
        let folder = self.follow_file(file)?;
        self.follow_file(&file.with_extension("yaml"))?;
        let shared = folder.parent().map(|above| above.join("assets"));
        let mut asset_folders = shared.into_iter().chain([folder.join("assets")]).filter(|it| it.is_dir());
        asset_folders.try_for_each(|folder| self.watch(&folder, RecursiveMode::NonRecursive))
    }

    /// Follows the further files that a game turned out to have.
    pub fn follow_game(&mut self, model: &Model) -> io::Result<()> {
        model.assets.iter().try_for_each(|asset| self.follow_file(asset).map(drop))?;
        model.spec.iter().try_for_each(|spec| self.follow_handlers(spec))
    }

    /// Follows a spec's handlers. If they have no folder yet, its coming counts as a save.
    pub fn follow_handlers(&mut self, spec: &Spec) -> io::Result<()> {
        let Ok(folder) = spec.handler_folder().canonicalize() else {
            return self.follow_file(&spec.handler_folder()).map(drop);
        };
        self.watch(&folder, RecursiveMode::Recursive)?;
        self.followed.lock().expect(NEVER_PANICS).handler_folders.insert(folder);
        Ok(())
    }

    /// Follows a file, or the one that it links to, and gives its folder.
    fn follow_file(&mut self, file: &Path) -> io::Result<PathBuf> {
        let file = file.canonicalize().or_else(|_| path::absolute(file))?;
        let folder = file.parent().unwrap_or(&file).canonicalize()?;
        self.watch(&folder, RecursiveMode::NonRecursive)?;
        self.followed.lock().expect(NEVER_PANICS).files.extend(file.file_name().map(|name| folder.join(name)));
        Ok(folder)
    }

    fn watch(&mut self, folder: &Path, mode: RecursiveMode) -> io::Result<()> {
        self.notify.watch(folder, mode).map_err(io::Error::other)
    }
}

impl Followed {
    fn meaning_of(&self, path: &Path) -> Option<Saved> {
        let ends_in = |ending: &str| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending));
        let is_handler = ends_in("rs") && self.handler_folders.iter().any(|folder| path.starts_with(folder));
        let is_followed = self.files.contains(path);
        if is_handler || (is_followed && ["yaml", "yml"].into_iter().any(ends_in)) {
            return Some(Saved::Code);
        }
        (is_followed || ASSET_ENDINGS.into_iter().any(ends_in)).then_some(Saved::Game)
    }
}
