//! Finds the objects that a resolved name stands for.

use super::{Mark, World};
use crate::data::{Copies, ObjectId, Selection, Stage, Vec2};

/// What a command acts on: one object, or all that answer to a name.
#[derive(Clone, Copy)]
pub enum Target {
    One(ObjectId),
    Many(Selection),
}

impl From<ObjectId> for Target {
    #[inline]
    fn from(object: ObjectId) -> Self {
        Self::One(object)
    }
}

impl From<Selection> for Target {
    #[inline]
    fn from(selection: Selection) -> Self {
        Self::Many(selection)
    }
}

/// Visits a target's objects in object order, while the world changes. Copies made on the way are not visited.
pub(crate) struct Members {
    run: std::ops::Range<u32>,
    later_runs: &'static [(u32, u32)],
    copies: std::ops::Range<u32>,
    selection: Selection,
}

impl Members {
    #[inline]
    pub fn next(&mut self, world: &World) -> Option<ObjectId> {
        loop {
            if let Some(object) = self.run.next() {
                return Some(ObjectId(object));
            }
            let Some((&(first, end), later)) = self.later_runs.split_first() else { break };
            (self.run, self.later_runs) = (first..end, later);
        }
        self.copies.by_ref().map(ObjectId).find(|&copy| world[copy].exists && world.selects(&self.selection, copy))
    }
}

impl World {
    #[inline]
    pub(crate) fn members(&self, target: impl Into<Target>) -> Members {
        let (run, selection) = match target.into() {
            Target::One(object) => (object.0..object.0 + 1, Selection::DEFAULT),
            Target::Many(selection) => (0..0, selection),
        };
        let copies = self.cast.written..self.cast.objects.len() as u32;
        let (later_runs, copies) = match selection.copies {
            Copies::None => (selection.ranges, 0..0),
            Copies::All => (selection.ranges, copies),
            Copies::Only(_) => (&[][..], copies),
        };
        Members { run, later_runs, copies, selection }
    }

    /// The objects of a target in object order: the written ones, whatever their state, and the copies that exist.
    #[inline]
    pub fn all(&self, target: impl Into<Target>) -> impl Iterator<Item = ObjectId> {
        let mut members = self.members(target);
        std::iter::from_fn(move || members.next(self))
    }

    #[inline]
    pub(crate) fn each_of(&mut self, target: impl Into<Target>, mut act: impl FnMut(&mut Self, ObjectId)) {
        match target.into() {
            Target::One(object) => act(self, object),
            Target::Many(selection) => {
                let mut members = self.members(selection);
                while let Some(object) = members.next(self) {
                    act(self, object);
                }
            }
        }
    }

    #[inline(always)]
    pub fn selects(&self, selection: &Selection, object: ObjectId) -> bool {
        match selection.copies {
            Copies::None => selection.lists(object),
            Copies::All => selection.lists(self[object].origin),
            Copies::Only(number) => self[object].copy == number && selection.lists(self[object].origin),
        }
    }

    /// Whether one of a state's `<show object>`s names an object.
    #[inline(always)]
    pub(crate) fn is_shown_by(&self, state: &Stage, object: ObjectId) -> bool {
        self.selects(&state.shows, object) || state.shown_copies.iter().any(|copy| self.selects(copy, object))
    }

    /// The one object that a name means in a value: its first member in the current scene, or its oldest copy.
    /// With neither, it is the first that was written.
    pub fn first(&self, selection: Selection) -> ObjectId {
        self.find_first(selection).or_else(|| selection.written().next()).expect("a name selects a written object")
    }

    pub(crate) fn find_first(&self, selection: Selection) -> Option<ObjectId> {
        self.all(selection).find(|&object| !self[object].is_template() && !self.is_elsewhere(object))
    }

    /// The object in play, other than the asker, whose middle is closest to the asker's.
    pub fn nearest(&self, me: ObjectId, among: Selection) -> Option<ObjectId> {
        let middle = self.body(me).middle();
        let mut best = None;
        for other in self.all(among).filter(|&other| other != me && self.has(other, Mark::InPlay)) {
            let apart = self.body(other).middle() - middle;
            let square = apart.dot(apart);
            if best.is_none_or(|(_, least)| square < least) {
                best = Some((other, square));
            }
        }
        best.map(|(object, _)| object)
    }

    /// From the asker's middle to that of the nearest target.
    pub(crate) fn way_to(&self, me: ObjectId, among: Selection) -> Option<Vec2> {
        self.nearest(me, among).map(|target| self.body(target).middle() - self.body(me).middle())
    }

    /// Whether it belongs to a scene that is not its state's current one.
    #[inline]
    pub(crate) fn is_elsewhere(&self, object: ObjectId) -> bool {
        let Some(owner) = self[object].owner else { return false };
        self.data.stages[owner.index()].state.is_some_and(|state| self.cast.scenes[state.index()] != Some(owner))
    }
}
