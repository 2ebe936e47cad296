//! A large class may be named by each of its many objects, so naming it must not take a pass over them.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::{Deref, Range};
use std::rc::Rc;

use crate::layout::Runs;

/// Runs of objects that are copied, hashed and compared with their copies in constant time.
#[derive(Clone, PartialEq, Eq)]
pub struct SharedRuns(Rc<(u64, Vec<Range<usize>>)>);

impl From<Vec<Range<usize>>> for SharedRuns {
    fn from(runs: Vec<Range<usize>>) -> Self {
        let mut hasher = DefaultHasher::new();
        runs.hash(&mut hasher);
        Self(Rc::new((hasher.finish(), runs)))
    }
}

impl Deref for SharedRuns {
    type Target = Runs;

    fn deref(&self) -> &Runs {
        &self.0.1
    }
}

impl Hash for SharedRuns {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.0.hash(hasher);
    }
}

/// All the runs of some sets, in no order.
pub fn all_runs<'a>(sets: impl IntoIterator<Item = &'a SharedRuns>) -> impl Iterator<Item = Range<usize>> {
    sets.into_iter().flat_map(|set| set.iter().cloned())
}
