//! Keeps the pairs of objects that are near enough to touch soon, so that a frame looks at no others.
//!
//! Each object has a leash: positions among which it will stay for some frames. A pair is listed while the areas
//! that its two objects can cover overlap, and an object's pairs are found again only when it leaves its leash.
//!
//! Invariant: the list holds every pair that can touch in this frame. It never changes a result.

use super::areas::Areas;
use super::grid::Grid;
use crate::bits::places_in;
use crate::data::{Collisions, Copies, ObjectId};
use crate::geometry::{Rect, Vec2};
use crate::world::{Object, Phase, World};

/// How many frames of its present motion a leash leaves room for: at first, in a crowd, and in the open.
pub(crate) const FRAMES_AHEAD: f32 = 16.0;
const LEAST_AHEAD: f32 = 8.0;
const MOST_AHEAD: f32 = 64.0;
/// Looking at more pairs than this in every frame costs more than a shorter leash does.
const FEW_FOR_A_LONG_LEASH: usize = 2;
/// With up to this many partners, looking at each is quicker than asking the grid.
const FEW_PARTNERS: usize = 400;
/// With up to this many pairs, looking at each is quicker than finding one object's anew.
const FEW_PAIRS: usize = 96;

/// Pairs grow as the square of a heap of objects, so they would fill the memory long before copies are too many.
pub(super) const MOST_PAIRS: usize = 5_000_000;

/// Two objects in object order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Pair {
    pub a: ObjectId,
    pub b: ObjectId,
}

impl Pair {
    #[inline]
    fn of(one: ObjectId, other: ObjectId) -> Self {
        Self { a: one.min(other), b: one.max(other) }
    }
}

/// Orders the changes of areas, so that what was noted before a change can be told to be stale.
pub(super) type Stamp = u64;

#[derive(Clone, Default)]
pub(crate) struct Neighbours {
    /// All that each object can cover without leaving its leash.
    areas: Areas,
    /// When each area last changed.
    changed: Vec<Stamp>,
    latest: Stamp,
    pairs: Vec<(Pair, Stamp)>,
    any_stale: bool,
    /// Made when an object first has many partners.
    grid: Option<Grid>,
}

impl Neighbours {
    pub fn resize(&mut self, objects: usize) {
        const ROOM: usize = 256;
        self.areas.resize(objects);
        self.changed.resize(objects, self.latest);
        self.pairs.reserve(ROOM.saturating_sub(self.pairs.len()));
    }

    #[inline]
    pub fn any(&self) -> bool {
        !self.pairs.is_empty()
    }

    /// The listed pairs, which hold no stale one just after [`World::may_touch`].
    #[inline]
    pub fn pair(&self, index: usize) -> Option<Pair> {
        self.pairs.get(index).map(|&(pair, _)| pair)
    }

    #[inline(never)]
    fn drop_stale(&mut self) {
        self.any_stale = false;
        self.pairs.retain(|listed| is_fresh(&self.changed, listed));
    }

    #[inline]
    fn set_area(&mut self, object: ObjectId, area: Rect) {
        self.latest += 1;
        self.changed[object.index()] = self.latest;
        self.areas.set(object, area);
        self.any_stale = true;
    }
}

#[inline]
fn is_fresh(changed: &[Stamp], &(pair, listed): &(Pair, Stamp)) -> bool {
    listed >= changed[pair.a.index()] && listed >= changed[pair.b.index()]
}

#[inline]
fn leash_of(object: &Object) -> Rect {
    let motion = object.motion();
    // One that keys move is as likely to turn back as to go on.
    let (behind, ahead) =
        if object.steered { (object.frames_ahead, object.frames_ahead) } else { (0.0, object.frames_ahead) };
    // Something that accelerates or turns soon strays from its line.
    let slack = 1.0 + motion.x.abs().max(motion.y.abs());
    Rect::new(object.position - motion * behind, Vec2::ZERO).swept(motion * (behind + ahead)).grown(Vec2::splat(slack))
}

impl World {
    /// Whether any listed pair's paths cross in this frame, judged by their boxes alone.
    #[inline(always)]
    pub(crate) fn may_touch(&mut self) -> bool {
        if self.neighbours.any_stale {
            self.neighbours.drop_stale();
        }
        self.neighbours.pairs.iter().any(|&(pair, _)| self.paths_cross(pair, 1.0))
    }

    #[inline]
    pub(super) fn paths_cross(&self, pair: Pair, left: f32) -> bool {
        let (a, b) = (&self[pair.a], &self[pair.b]);
        let path = a.bounds.moved(a.position).swept((a.motion() - b.motion()) * left);
        path.overlaps(b.bounds.moved(b.position)) && (a.has_moved(self.epoch) || b.has_moved(self.epoch))
    }

    /// Adds one object's pairs to a list.
    pub(super) fn pairs_of(&mut self, id: ObjectId, found: &mut Vec<Pair>) {
        let Neighbours { pairs, changed, .. } = &self.neighbours;
        if pairs.len() > FEW_PAIRS {
            return self.find_pairs(id, |pair| found.push(pair));
        }
        for chunk in pairs.chunks(u64::BITS as usize) {
            // Which are its own is too hard to foretell for a branch.
            let own = chunk.iter().rfold(0, |bits, (pair, _)| bits << 1 | u64::from((pair.a == id) | (pair.b == id)));
            let fresh = places_in(own).map(|place| &chunk[place as usize]).filter(|listed| is_fresh(changed, listed));
            fresh.for_each(|&(pair, _)| found.push(pair));
        }
    }

    pub(crate) fn set_touchable(&mut self, id: ObjectId, touchable: bool) {
        let (epoch, sweeping) = (self.epoch, self.phase == Phase::Sweeping);
        let object = self.stir(id);
        let before = std::mem::replace(&mut object.touchable, touchable);
        if sweeping && object.touched_before.0 != epoch {
            object.touched_before = (epoch, before);
        }
        object.leash = Rect::NOWHERE;
        self.neighbours.set_area(id, Rect::NOWHERE);
    }

    /// Drops all that is known of the objects from one place on, because they have changed places.
    pub(crate) fn forget_neighbours_from(&mut self, first: ObjectId) {
        let neighbours = &mut self.neighbours;
        neighbours.latest += 1;
        neighbours.areas.resize(first.index());
        neighbours.changed.truncate(first.index());
        neighbours.resize(self.cast.objects.len());
        neighbours.pairs.retain(|(pair, _)| pair.b < first);
        for object in (first.0..self.cast.objects.len() as u32).map(ObjectId) {
            self.stir(object).leash = Rect::NOWHERE;
        }
    }

    /// Makes sure that an object's leash holds its path through this frame, and notes where it can coast.
    /// Says whether that path takes it where an edge rule may act.
    #[inline(never)]
    pub(crate) fn watch(&mut self, id: ObjectId) -> bool {
        let object = &self[id];
        if !object.leash.contains(object.position) | !object.leash.contains(object.position + object.motion()) {
            self.lay_leash(id);
        }
        let object = &mut self[id];
        let near_edge =
            !object.inland.contains(object.position) | !object.inland.contains(object.position + object.motion());
        object.calm = if near_edge { Rect::NOWHERE } else { object.leash.intersection(object.inland) };
        near_edge
    }

    #[inline(never)]
    fn lay_leash(&mut self, id: ObjectId) {
        let object = &mut self[id];
        let far = object.position + object.motion() * FRAMES_AHEAD;
        if !far.dot(far).is_finite() {
            // A body that has been sped up without bound must not bring infinity into the world.
            let finite = |value: f32| if (value * value).is_finite() { value } else { 0.0 };
            (object.position, object.velocity, object.lent) = (object.position.map(finite), Vec2::ZERO, Vec2::ZERO);
        }
        let has_partners = |collisions: &Collisions| !collisions.partners.ranges.is_empty();
        if !object.touchable || !object.kind.collisions.as_ref().is_some_and(has_partners) {
            object.leash = Rect::EVERYWHERE;
            return;
        }
        let frames_ahead = object.frames_ahead;
        object.leash = leash_of(object);
        object.frames_ahead = (frames_ahead * 2.0).min(MOST_AHEAD);
        let area = Rect { min: object.leash.min + object.bounds.min, max: object.leash.max + object.bounds.max };
        if self.neighbours.pairs.len() > MOST_PAIRS {
            return self.stop_pile_up(id);
        }
        self.neighbours.set_area(id, area);
        let (mut pairs, stamp) = (std::mem::take(&mut self.neighbours.pairs), self.neighbours.latest);
        if let Some(grid) = &mut self.neighbours.grid {
            grid.insert(id, area, &self.neighbours.changed);
        }
        let listed = pairs.len();
        self.find_pairs(id, |pair| pairs.push((pair, stamp)));
        let found = pairs.len() - listed;
        self.neighbours.pairs = pairs;
        if found > 0 {
            self[id].frames_ahead = (frames_ahead / 2.0).clamp(LEAST_AHEAD, FRAMES_AHEAD);
        }
        if found > FEW_FOR_A_LONG_LEASH && frames_ahead > FRAMES_AHEAD {
            self.lay_leash(id);
        }
    }

    #[cold]
    pub(super) fn stop_pile_up(&mut self, among: ObjectId) {
        if self.fault().is_none() {
            let name = self.name(self[among].origin);
            self.stop_game(format!(
                "too many objects lie on one another to work out their touches, `{name}` among them"
            ));
        }
    }

    /// Finds the partners whose areas overlap an object's.
    #[inline]
    fn find_pairs(&mut self, id: ObjectId, mut found: impl FnMut(Pair)) {
        let Some(collisions) = self[id].kind.collisions.as_ref().filter(|_| self[id].touchable) else { return };
        let (partners, block) = (&collisions.partners, collisions.lockstep.as_ref().filter(|block| block.lists(id)));
        let copies =
            self.cast.written..if partners.copies == Copies::None { 0 } else { self.cast.objects.len() as u32 };
        let Neighbours { areas, changed, grid, .. } = &mut self.neighbours;
        let area = areas.each()[id.index()];
        let mut meet = |other: ObjectId| {
            if other != id && !block.is_some_and(|block| block.lists(other)) {
                found(Pair::of(id, other));
            }
        };
        let is_partner = |other: ObjectId| partners.lists(self.cast.objects[other.index()].origin);

        let few = partners.ranges.len() <= FEW_PARTNERS
            && copies.len() + partners.ranges.iter().map(|(first, end)| (end - first) as usize).sum::<usize>()
                <= FEW_PARTNERS;
        if !few
            && Grid::fitted(grid, areas.each(), changed).visit(area, areas.each(), changed, |other| {
                if is_partner(other) {
                    meet(other)
                }
            })
        {
            return;
        }
        partners.ranges.iter().for_each(|&(first, end)| areas.visit(first..end, area, &mut meet));
        areas.visit(copies, area, |copy| {
            if is_partner(copy) {
                meet(copy)
            }
        });
    }
}
