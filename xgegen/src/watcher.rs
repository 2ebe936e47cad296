//! Tells when the files of a game or spec are saved.
//!
//! It watches their folders, since many editors save by putting a new file in the place of the old. For a folder that
//! is not there, it watches the nearest one above.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;
use std::{iter, thread};

use notify::EventKind::{Create, Modify, Remove};
use notify::event::ModifyKind;
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher as _};

use crate::sought::real_path;
use crate::{Diagnostic, Diagnostics, Sought, Sources};

/// A save is often several changes, which follow one another more closely than this.
const SETTLING: Duration = Duration::from_millis(10);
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
    /// For each game or spec.
    followed: Arc<Mutex<BTreeMap<PathBuf, Followed>>>,
}

#[derive(Clone, PartialEq)]
struct Followed {
    /// As events name them.
    paths: Sought,
    /// The folders whose events tell of those.
    watched: BTreeSet<PathBuf>,
}

impl Watcher {
    pub fn new(mut on_save: impl FnMut(Saved) + Send + 'static) -> io::Result<Self> {
        let followed = Arc::<Mutex<BTreeMap<PathBuf, Followed>>>::default();
        let (sender, saves) = mpsc::channel();
        let judges = Arc::clone(&followed);
        let notify = notify::recommended_watcher(move |event: notify::Result<Event>| {
            let Some(Event { kind, paths, .. }) = event.ok().filter(|event| !event.kind.is_access()) else { return };
            for judge in judges.lock().expect(NEVER_PANICS).values() {
                paths.iter().filter_map(|path| judge.meaning_of(path, kind)).max().map(|saved| sender.send(saved));
            }
        });
        thread::spawn(move || {
            for first in &saves {
                on_save(iter::from_fn(|| saves.recv_timeout(SETTLING).ok()).fold(first, Saved::max));
            }
        });
        Ok(Self { notify: notify.map_err(io::Error::other)?, followed })
    }

    /// Loads a game or spec, and follows every path that the load tried, even if it failed.
    pub fn load<T>(
        &mut self,
        file: &Path,
        sources: &mut Sources,
        diagnostics: &mut Diagnostics,
        load: impl Fn(&mut Sources, &mut Diagnostics) -> Option<T>,
    ) -> Option<T> {
        let known = self.followed.lock().expect(NEVER_PANICS).get(file).map(|known| known.paths.clone());
        let (files, code) = ([file.into()].into(), [file.with_extension("yaml")].into());
        let mut sought = known.unwrap_or(Sought { files, code, ..Sought::default() });
        loop {
            let followed = Followed::new(&sought);
            self.followed.lock().expect(NEVER_PANICS).insert(file.to_owned(), followed.clone());
            let trouble = self.watch(&followed);
            (*sources, *diagnostics) = Default::default();
            let loaded = load(sources, diagnostics);
            sought.add(&sources.sought);
            // Otherwise the load looked where nothing was watching yet, and may have missed a save.
            if Followed::new(&sought) == followed {
                // Only a load that succeeds shows which files are no longer needed.
                if loaded.is_some() {
                    self.followed.lock().expect(NEVER_PANICS).insert(file.to_owned(), Followed::new(&sources.sought));
                }
                if let Some(error) = trouble {
                    diagnostics.add(Diagnostic::warning(None, format!("some saves will go unnoticed: {error}")));
                }
                return loaded;
            }
        }
    }

    /// Watches each folder anew, since it may have been replaced, and gives the last error.
    fn watch(&mut self, followed: &Followed) -> Option<notify::Error> {
        let mut trouble = None;
        for folder in &followed.watched {
            let is_deep = followed.paths.handler_folders.iter().any(|handlers| folder.starts_with(handlers));
            let mode = if is_deep { RecursiveMode::Recursive } else { RecursiveMode::NonRecursive };
            trouble = self.notify.watch(folder, mode).err().or(trouble);
        }
        trouble
    }
}

impl Followed {
    fn new(sought: &Sought) -> Self {
        // A link is changed by a save of what it leads to, and by being replaced.
        let as_link = |file: &Path| {
            let folder = file.parent().filter(|folder| !folder.is_empty()).unwrap_or(Path::new("."));
            Some(real_path(folder).join(file.file_name()?))
        };
        let names = |files: &BTreeSet<PathBuf>| -> BTreeSet<_> {
            files.iter().flat_map(|file| [Some(real_path(file)), as_link(file)]).flatten().collect()
        };
        let (files, code) = (names(&sought.files), names(&sought.code));
        let handler_folders: BTreeSet<_> = sought.handler_folders.iter().map(|folder| real_path(folder)).collect();
        let parents = files.iter().chain(&code).filter_map(|file| file.parent());
        let folders = parents.chain(handler_folders.iter().map(PathBuf::as_path));
        let nearest = folders.filter_map(|folder| folder.ancestors().find(|it| it.is_dir()));
        Self { watched: nearest.map(Path::to_owned).collect(), paths: Sought { files, code, handler_folders } }
    }

    fn meaning_of(&self, path: &Path, kind: EventKind) -> Option<Saved> {
        let Sought { files, code, handler_folders } = &self.paths;
        let comes_or_goes = matches!(kind, Create(_) | Remove(_) | Modify(ModifyKind::Name(_)));
        let takes_along = |paths: &BTreeSet<PathBuf>| comes_or_goes && paths.iter().any(|own| own.starts_with(path));
        let is_handler = path.extension().is_some_and(|ending| ending == "rs")
            && handler_folders.iter().any(|folder| path.starts_with(folder));
        if is_handler || code.contains(path) || takes_along(code) || takes_along(handler_folders) {
            return Some(Saved::Code);
        }
        (files.contains(path) || takes_along(files)).then_some(Saved::Game)
    }
}
