//! The objects and timers of one player's game, and the coming and going of copies.
//!
//! Invariant: an object's place in the list is its place in object order. A copy that leaves stays as a gap
//! until gaps are many, so that leaving costs little however many copies there are.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::extras::ExtrasList;
use super::marks::Marks;
use super::{Body, Chore, Mark, Object, Sources, World};
use crate::boards::Picker;
use crate::cards::Table;
use crate::carry_over::Edit;
use crate::cells::Occupancy;
use crate::components::Handle;
use crate::data::{ObjectId, StageId};
use crate::frame::Countdown;
use crate::geometry::Vec2;

/// A game that has more copies than this out at once is spawning without end.
const MOST_COPIES: usize = 250_000;

#[derive(Clone, Default)]
pub(crate) struct Cast {
    pub objects: Vec<Object>,
    /// Padded to whole words of marks.
    pub bodies: Vec<Body>,
    pub extras: ExtrasList,
    pub marks: Marks,
    /// False only if no object has [`Mark::NearEdge`], as in most frames.
    pub any_near_edge: bool,
    /// Likewise for [`Mark::Stirred`].
    pub any_stirred: bool,
    pub slots: Vec<Slot>,
    /// The stages' timers, then the objects'.
    pub timers: Vec<Countdown>,
    /// The frames that this game has been played. Animations are read off it, so they cost a frame nothing.
    pub clock: u64,
    /// How many of the objects the file wrote.
    pub written: u32,
    /// The current scene of each state.
    pub scenes: Vec<Option<StageId>>,
    /// For each written object, its copies.
    pub broods: Vec<Brood>,
    /// Whose turn it is to be spawned, for each group by its first member and its size.
    pub rotations: Vec<((ObjectId, usize), usize)>,
    pub table: Table,
    /// The objects that are drawn over the rest, from the back to the front.
    pub raised: Vec<ObjectId>,
    pub cells: Occupancy,
    pub pickers: Vec<Picker>,
    /// See [`World::revise`].
    pub revision: u64,
    /// The revision for which the pieces' `moves` were counted.
    pub counted: Option<u64>,
    /// Copies that were made or despawned since the list was last brought up to date.
    changed: Vec<ObjectId>,
    /// Whether anything has ever been carried.
    pub carries: bool,
    gaps: usize,
    next_handle: u64,
}

/// One variable of one object.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Slot {
    pub now: f32,
    pub start: f32,
}

#[derive(Clone, Default)]
pub(crate) struct Brood {
    /// How many count toward `<most>`.
    pub out: u32,
    highest_number: u32,
    free_numbers: BinaryHeap<Reverse<u32>>,
}

impl Cast {
    /// Puts an object at the end of the list, with room for its variables and timers.
    pub fn push(&mut self, mut object: Object) -> ObjectId {
        object.handle = Handle(self.next_handle);
        self.next_handle += 1;
        object.first_slot = self.slots.len() as u32;
        object.first_timer = self.timers.len() as u32;
        self.slots.resize(self.slots.len() + object.kind.slots as usize, Slot::default());
        self.timers.resize(self.timers.len() + object.kind.timers.len(), Countdown::UNSET);
        self.objects.push(object);
        self.fit_to_objects();
        self.bodies[self.objects.len() - 1] = Body::UNPLACED;
        ObjectId(self.objects.len() as u32 - 1)
    }

    #[inline]
    fn fit_to_objects(&mut self) {
        let count = self.objects.len();
        self.bodies.resize(count.next_multiple_of(64), Body::UNPLACED);
        self.extras.make_room(count);
        self.marks.resize(count);
    }

    fn close_gaps(&mut self) {
        let mut next = self.written as usize;
        let (mut slot, mut timer) = (self.objects[next].first_slot as usize, self.objects[next].first_timer as usize);
        for index in self.written as usize..self.objects.len() {
            let object = &mut self.objects[index];
            if object.gone {
                continue;
            }
            let (slots, timers) = (object.slots(), object.timers());
            (object.first_slot, object.first_timer) = (slot as u32, timer as u32);
            self.slots.copy_within(slots.clone(), slot);
            self.timers.copy_within(timers.clone(), timer);
            (slot, timer) = (slot + slots.len(), timer + timers.len());
            if index != next {
                self.objects.copy_within(index..=index, next);
                self.bodies[next] = self.bodies[index];
                let (from, to) = (ObjectId(index as u32), ObjectId(next as u32));
                self.extras.transfer(from, to);
                self.marks.transfer(from, to);
            }
            next += 1;
        }
        self.objects.truncate(next);
        self.fit_to_objects();
        self.slots.truncate(slot);
        self.timers.truncate(timer);
        self.gaps = 0;
    }
}

impl Object {
    pub(crate) fn slots(&self) -> std::ops::Range<usize> {
        self.first_slot as usize..(self.first_slot + self.kind.slots) as usize
    }

    #[inline]
    pub(crate) fn timers(&self) -> std::ops::Range<usize> {
        self.first_timer as usize..self.first_timer as usize + self.kind.timers.len()
    }
}

impl World {
    /// Adds an unbuilt copy of a written object, unless its `<most>` are out already.
    pub(crate) fn add_copy(&mut self, original: ObjectId) -> Option<ObjectId> {
        if self.is_at_its_most(original) {
            return None;
        }
        if self.cast.objects.len() - self.cast.written as usize - self.cast.gaps >= MOST_COPIES {
            self.stop_game(format!(
                "more than {MOST_COPIES} copies are out; `{}` needs a <most> or a <despawn />",
                self.name(original)
            ));
            return None;
        }
        let written = &self.cast.objects[original.index()];
        let brood = &mut self.cast.broods[original.index()];
        brood.out += 1;
        let number = brood.free_numbers.pop().map_or(brood.highest_number + 1, |free| free.0);
        brood.highest_number = brood.highest_number.max(number);

        let mut copy = Object::new(written.placement, written.member, written.kind, original);
        copy.copy = number;
        copy.joined = false;
        copy.start.offset = written.start.offset;
        if written.is_template() {
            copy.owner = copy.owner.or(Some(self.state));
        }
        let copy = self.admit(copy);
        self.cast.changed.push(copy);
        self.chores.add(Chore::Copies);
        Some(copy)
    }

    /// Gives the copies that were carried over an edit the numbers that they had.
    pub(crate) fn take_over_copy_numbers(&mut self, edit: &Edit) {
        for (old, new) in edit.pairs() {
            self[new].copy = edit.played[old].copy;
            if let Some(was) = edit.played.cast.broods.get(old.index()) {
                let brood = &mut self.cast.broods[new.index()];
                *brood = Brood { out: brood.out, ..was.clone() };
            }
        }
    }

    #[inline]
    pub(crate) fn is_at_its_most(&self, original: ObjectId) -> bool {
        self[original].kind.most.is_some_and(|most| self.cast.broods[original.index()].out >= most)
    }

    /// Notes that a copy has just been despawned.
    pub(crate) fn dismiss_copy(&mut self, copy: ObjectId) {
        let original = self[copy].origin;
        self.cast.broods[original.index()].out -= 1;
        self.note_change(Sources::NAMES);
        self.cast.changed.push(copy);
        self.chores.add(Chore::Copies);
    }

    /// Despawned copies leave, and new ones join.
    pub(crate) fn update_copies(&mut self) {
        while let Some(copy) = self.cast.changed.pop() {
            let epoch = self.epoch;
            let object = &mut self[copy];
            if object.exists {
                object.joined = true;
                // It counts as moved in its first frame, wherever it is.
                object.remembered = (epoch, Vec2::splat(f32::NAN));
                self.judge_play(copy);
            }
            self.retire_if_despawned(copy);
        }
        let places = self.cast.objects.len() - self.cast.written as usize;
        if self.cast.gaps >= 8 && self.cast.gaps * 2 >= places {
            // Alarms are set by place.
            self.copies().for_each(|copy| self.rouse_timers_of(copy));
            self.cast.close_gaps();
            self.forget_neighbours_from(ObjectId(self.cast.written));
        }
    }

    /// Frees a despawned copy's number, and makes a gap of its place.
    #[inline]
    pub(crate) fn retire_if_despawned(&mut self, copy: ObjectId) {
        let object = &mut self[copy];
        if !object.exists && !std::mem::replace(&mut object.gone, true) {
            let (original, number) = (object.origin, object.copy);
            self.cast.broods[original.index()].free_numbers.push(Reverse(number));
            self.cast.marks.clear(copy);
            self.cast.gaps += 1;
        }
    }

    /// Notes a change to an object's cell, look or being in play, or to variables that no rule can set.
    ///
    /// Invariant: while the revision stays the same, so do the stage and every move on every board.
    #[inline]
    pub(crate) fn revise(&mut self, id: ObjectId) {
        self.cast.revision += u64::from(self.has(id, Mark::OnBoard));
    }

    /// Like [`judge_play`](Self::judge_play), and cheaper, for a change of the stage alone.
    #[inline]
    pub(super) fn judge_staging(&mut self, id: ObjectId) {
        if !self[id].gone && self.staging(id) != [Mark::Local, Mark::InPlay].map(|mark| self.has(id, mark)) {
            self.judge_play(id);
        }
    }

    /// Whether an object should be local, and in play.
    #[inline(always)]
    fn staging(&self, id: ObjectId) -> [bool; 2] {
        let Object { owner, exists, active, .. } = self[id];
        let owned_here = owner.is_some() && (owner == Some(self.state) || owner == self.scene);
        [owned_here || owner.is_none(), exists && active && (owned_here || self.is_shown_by(self.state(), id))]
    }

    /// Brings an object's marks into line with its switches, its owner and the current stage.
    pub(crate) fn judge_play(&mut self, id: ObjectId) {
        self.conditions_due = true;
        self.revise(id);
        let object = &self[id];
        let active = object.exists && object.active;
        let [local, in_play] = self.staging(id);
        let live = in_play && object.joined;
        let touchable = live && object.collides && object.kind.collisions.is_some() && !self.is_airborne(id);

        let was_live = self.has(id, Mark::Live);
        if (live && !was_live) || touchable != object.touchable {
            self.set_touchable(id, touchable);
        }
        if live != was_live {
            // What is merely paused stays as it was drawn.
            if self.has(id, Mark::Fades) && (!active || self.is_elsewhere(id)) {
                self.mark(id, Mark::Lit, false);
            }
            self.rouse_timers_of(id);
            self[id].appearance.began = self.cast.clock.wrapping_sub(self[id].appearance.began);
        }
        self.cast
            .marks
            .set_all(id, [(Mark::Active, active), (Mark::Local, local), (Mark::InPlay, in_play), (Mark::Live, live)]);
    }
}
