//! The parts of an object's state that most objects never use. They are kept apart so that a crowd fits the cache.

use super::World;
use crate::components::Handle;
use crate::data::ObjectId;
use crate::frame::{Following, Walking};
use crate::geometry::Vec2;
use crate::picture::{Mask, Stroke};
use crate::verbs::{Carrying, Held, Hop, Ladder, Rest};

#[derive(Clone, Debug, Default)]
pub(crate) struct Extras {
    pub held: Held,
    /// The heading at which this frame's swing ends.
    pub swings_to: f32,
    pub ladder: Ladder,
    pub hop: Option<Hop>,
    pub rest: Rest,
    /// How far `<shift>` has moved its home.
    pub shift: Vec2,
    pub following: Option<Following>,
    pub walking: Option<Walking>,
    pub carrying: Option<Carrying>,
    /// What it dropped, and has not yet parted from.
    pub dropped: Option<Handle>,
    /// Where its tether runs.
    pub stroke: Option<Stroke>,
    /// The pixels that holes have cleared.
    pub erased: Mask,
}

impl Extras {
    pub fn reset(&mut self) {
        let mut erased = std::mem::take(&mut self.erased);
        erased.clear();
        *self = Self { ladder: self.ladder.left(), erased, ..Self::default() };
    }
}

/// The extras of each object up to the last that has used any.
#[derive(Clone, Default)]
pub(crate) struct ExtrasList {
    used: Vec<Extras>,
    unused: Extras,
}

impl ExtrasList {
    /// Forgets the objects beyond a number, and makes sure that no object's first use allocates. Room that is never
    /// used costs no memory.
    pub fn make_room(&mut self, objects: usize) {
        self.used.truncate(objects);
        self.used.reserve(objects - self.used.len());
    }

    #[inline]
    pub fn get_mut(&mut self, object: ObjectId) -> &mut Extras {
        if object.index() >= self.used.len() {
            self.reach(object);
        }
        &mut self.used[object.index()]
    }

    #[cold]
    fn reach(&mut self, object: ObjectId) {
        self.used.resize_with(object.index() + 1, Extras::default);
    }

    /// Hands one object's extras to an earlier place.
    pub fn transfer(&mut self, from: ObjectId, to: ObjectId) {
        if to.index() < self.used.len() {
            self.used[to.index()] = self.used.get_mut(from.index()).map_or_default(std::mem::take);
        }
    }
}

impl World {
    #[inline]
    pub(crate) fn extras(&self, object: ObjectId) -> &Extras {
        self.cast.extras.used.get(object.index()).unwrap_or(&self.cast.extras.unused)
    }

    #[inline]
    pub(crate) fn extras_mut(&mut self, object: ObjectId) -> &mut Extras {
        self.cast.extras.get_mut(object)
    }

    pub(crate) fn has_used_extras(&self, object: ObjectId) -> bool {
        object.index() < self.cast.extras.used.len()
    }

    /// For ending something, which an object that has never used its extras cannot have begun.
    #[inline]
    pub(crate) fn extras_if_used(&mut self, object: ObjectId) -> Option<&mut Extras> {
        self.cast.extras.used.get_mut(object.index())
    }
}
