//! Keeps the pairs of objects that are near enough to touch soon, so that a frame looks at no others.
//!
//! Each object has a leash: an area that it will stay in for some frames. A pair is listed while the areas
//! that its two objects can cover overlap, and an object's pairs are found again only when it leaves its leash.
//!
//! Invariant: the list holds every pair that can touch in this frame. It never changes a result.

use super::Hit;
use super::rebounds::Rebound;
use crate::data::{Copies, ObjectId};
use crate::geometry::{Rect, Vec2, vec2};
use crate::rules::Systems;
use crate::world::{Mark, Phase, World};

/// How many frames of its present motion a leash leaves room for.
const FRAMES_AHEAD: f32 = 16.0;

/// Two objects in object order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Pair {
    pub a: ObjectId,
    pub b: ObjectId,
}

#[derive(Clone, Default)]
pub(crate) struct Neighbours {
    /// All that each object can cover without leaving its leash.
    areas: Vec<Rect>,
    pairs: Vec<Pair>,
    reacted: Vec<Pair>,
    pub(super) rebounds: Vec<Rebound>,
    /// Whether the latest reaction ran a `<bounce>` or a `<knock>`.
    pub bounced: bool,
}

impl Neighbours {
    pub fn resize(&mut self, objects: usize) {
        const ROOM: usize = 256;
        self.areas.resize(objects, Rect::NOWHERE);
        self.pairs.reserve(ROOM.saturating_sub(self.pairs.len()));
        self.reacted.reserve(ROOM.saturating_sub(self.reacted.len()));
        self.rebounds.reserve(ROOM.saturating_sub(self.rebounds.len()));
    }

    #[inline]
    pub fn any(&self) -> bool {
        !self.pairs.is_empty()
    }

    #[inline]
    pub fn begin_frame(&mut self) {
        self.reacted.clear();
        self.rebounds.clear();
    }

    #[inline]
    pub fn note_reacted(&mut self, pair: Pair) {
        self.reacted.push(pair);
        self.bounced = false;
    }
}

impl World {
    /// Whether any listed pair's paths cross in this frame, judged by their boxes alone.
    #[inline]
    pub(crate) fn may_touch(&self) -> bool {
        self.neighbours.pairs.iter().any(|&pair| self.paths_cross(pair, 1.0))
    }

    /// The first touch in what is left of the frame. The earliest pair in object order wins a tie.
    #[inline]
    pub(crate) fn earliest_touch(&self, left: f32, systems: Systems) -> Option<(Pair, Hit)> {
        let mut earliest: Option<(Pair, Hit)> = None;
        for &pair in &self.neighbours.pairs {
            let beaten = earliest.is_some_and(|(first, hit)| hit.time == 0.0 && first < pair);
            if !beaten
                && self.paths_cross(pair, left)
                && self.was_touchable(pair.a)
                && self.was_touchable(pair.b)
                && let Some(hit) = self.next_touch(pair, left, systems)
                && earliest.is_none_or(|(first, first_hit)| (hit.time, pair) < (first_hit.time, first))
            {
                earliest = Some((pair, hit));
            }
        }
        earliest
    }

    #[inline]
    fn next_touch(&self, pair: Pair, left: f32, systems: Systems) -> Option<Hit> {
        if !self.neighbours.reacted.contains(&pair) {
            self.first_touch(pair, left, systems)
        } else if systems.pixels {
            self.touch_after_rebound(pair, left)
        } else {
            None
        }
    }

    #[inline]
    fn paths_cross(&self, pair: Pair, left: f32) -> bool {
        let (a, b) = (&self[pair.a], &self[pair.b]);
        let path = a.bounds.moved(a.position).swept((a.motion() - b.motion()) * left);
        path.overlaps(b.bounds.moved(b.position))
            && a.touchable
            && b.touchable
            && (a.has_moved(self.epoch) || b.has_moved(self.epoch))
    }

    /// Whether it could touch when the sweep began. No pair is added after that.
    #[inline]
    fn was_touchable(&self, object: ObjectId) -> bool {
        let (epoch, touchable) = self[object].touched_before;
        epoch != self.epoch || touchable
    }

    pub(crate) fn set_touchable(&mut self, id: ObjectId, touchable: bool) {
        let (epoch, sweeping) = (self.epoch, self.phase == Phase::Sweeping);
        let object = self.stir(id);
        let before = std::mem::replace(&mut object.touchable, touchable);
        if sweeping && object.touched_before.0 != epoch {
            object.touched_before = (epoch, before);
        }
        object.leash = Rect::NOWHERE;
        self.drop_pairs_of(id);
    }

    /// Drops all that is known of the objects from one place on, because they have changed places.
    pub(crate) fn forget_neighbours_from(&mut self, first: ObjectId) {
        self.neighbours.areas.truncate(first.index());
        self.neighbours.resize(self.cast.objects.len());
        self.neighbours.pairs.retain(|pair| pair.b < first);
        for object in self.everyone().skip(first.index()) {
            self.stir(object).leash = Rect::NOWHERE;
        }
    }

    /// Makes sure that an object's leash holds its path through this frame.
    #[inline]
    pub(crate) fn watch(&mut self, id: ObjectId) {
        let object = &self[id];
        if !object.leash.holds(object.position) | object.will_stray() {
            self.lay_leash(id);
        }
    }

    #[inline(never)]
    fn lay_leash(&mut self, id: ObjectId) {
        let object = &mut self[id];
        if !(object.position + object.motion() * FRAMES_AHEAD).length().is_finite() {
            // A body that has been sped up without bound must not bring infinity into the world.
            let finite = |value: f32| if (value * value).is_finite() { value } else { 0.0 };
            (object.position, object.velocity, object.lent) = (object.position.map(finite), Vec2::ZERO, Vec2::ZERO);
        }
        let motion = object.motion();
        // Something that accelerates or turns soon strays from its line.
        let slack = 1.0 + motion.x.abs().max(motion.y.abs());
        object.leash = Rect::new(object.position, Vec2::ZERO).swept(motion * FRAMES_AHEAD).grown(Vec2::splat(slack));
        let area = Rect { min: object.leash.min + object.bounds.min, max: object.leash.max + object.bounds.max };
        let partners = object.kind.collisions.as_ref().filter(|_| object.touchable);
        let inside = Rect { min: Vec2::ZERO, max: self.window - vec2(1.0, 0.0) };
        self[id].near_edge = !inside.encloses(area);
        self.mark(id, Mark::NearEdge, true);

        self.drop_pairs_of(id);
        let Some(collisions) = partners else { return };
        let mut pairs = std::mem::take(&mut self.neighbours.pairs);
        let mut meet = |other: ObjectId| {
            if other != id && !collisions.lockstep.is_some_and(|block| block.lists(id) && block.lists(other)) {
                pairs.push(Pair { a: id.min(other), b: id.max(other) });
            }
        };
        for &(first, end) in collisions.partners.ranges {
            let areas = &self.neighbours.areas[first as usize..end as usize];
            (first..end)
                .zip(areas)
                .filter(|&(_, other)| area.overlaps(*other))
                .for_each(|(other, _)| meet(ObjectId(other)));
        }
        for copy in self.copies().take_while(|_| collisions.partners.copies != Copies::None) {
            if area.overlaps(self.neighbours.areas[copy.index()]) && collisions.partners.lists(self[copy].origin) {
                meet(copy);
            }
        }
        self.neighbours.pairs = pairs;
        self.neighbours.areas[id.index()] = area;
    }

    #[inline]
    fn drop_pairs_of(&mut self, id: ObjectId) {
        if std::mem::replace(&mut self.neighbours.areas[id.index()], Rect::NOWHERE) != Rect::NOWHERE {
            self.neighbours.pairs.retain(|pair| pair.a != id && pair.b != id);
        }
    }
}
