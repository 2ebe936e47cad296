//! Finds out which sprites, kinds and functions are alike, so that each is kept once.

use std::collections::HashMap;

use indexmap::{IndexMap, IndexSet};
use xgegen_runtime::{Plain, Sink};

/// Keeps one of each distinct thing, in the order first given.
pub struct Pool<T> {
    items: IndexMap<Vec<u8>, T>,
    lists: LongLists,
}

impl<T> Default for Pool<T> {
    fn default() -> Self {
        Self { items: IndexMap::new(), lists: LongLists::default() }
    }
}

impl<T> Pool<T> {
    /// The place of the thing that `identity` stands for, and whether it is new.
    pub fn intern(&mut self, identity: &impl Plain, item: T) -> (u32, bool) {
        let mut key = Key { bytes: Vec::with_capacity(256), lists: &mut self.lists };
        identity.write(&mut key);
        let known = self.items.len();
        let entry = self.items.entry(key.bytes);
        let index = entry.index();
        entry.or_insert(item);
        (index as u32, index == known)
    }

    pub fn into_items(self) -> Vec<T> {
        self.items.into_values().collect()
    }
}

impl<T> std::ops::Index<usize> for Pool<T> {
    type Output = T;

    fn index(&self, place: usize) -> &T {
        &self.items[place]
    }
}

/// Numbers for the long lists that many things may hold, such as the objects of a class.
#[derive(Default)]
struct LongLists {
    contents: IndexSet<Vec<u8>>,
    /// The lists are never freed or changed, so the same memory is the same list.
    by_memory: HashMap<(usize, usize), u32>,
}

/// The bytes of a thing, with a number in the place of each long list.
struct Key<'a> {
    bytes: Vec<u8>,
    lists: &'a mut LongLists,
}

impl Sink for Key<'_> {
    fn bytes(&mut self) -> &mut Vec<u8> {
        &mut self.bytes
    }

    fn items<T: Plain>(&mut self, items: &'static [T]) {
        const SHORT: usize = 8;
        if items.len() <= SHORT {
            return items.iter().for_each(|item| item.write(self));
        }
        let memory = (items.as_ptr().addr(), size_of_val(items));
        if !self.lists.by_memory.contains_key(&memory) {
            let start = self.bytes.len();
            items.iter().for_each(|item| item.write(self));
            let (number, _) = self.lists.contents.insert_full(self.bytes.split_off(start));
            self.lists.by_memory.insert(memory, number as u32);
        }
        self.lists.by_memory[&memory].write(&mut self.bytes);
    }
}
