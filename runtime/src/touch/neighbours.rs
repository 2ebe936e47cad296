//! Keeps the pairs of objects that are near enough to touch soon, so that a frame looks at no others.
//!
//! Each object has a leash: positions among which it will stay for some frames. A pair is listed while the areas
//! that its two objects can cover overlap, and an object's pairs are found again only when it leaves its leash.
//!
//! Invariant: the list holds every pair that can touch in this frame. It never changes a result.

use std::ops::ControlFlow::{self, Break, Continue};

use super::areas::Areas;
use super::grid::Grid;
use super::links::{Links, Pair};
use crate::data::{Collisions, Copies, ObjectId};
use crate::geometry::{Rect, Vec2};
use crate::rules::Systems;
use crate::world::{Body, Cast, Mark, Object, Phase, World};

/// How many frames of its present motion a leash leaves room for: at first or in a crowd, and in the open.
pub(crate) const FRAMES_AHEAD: f32 = 16.0;
const MOST_AHEAD: f32 = 256.0;
/// Looking at more pairs than this in every frame costs more than a shorter leash does.
const FEW_FOR_A_LONG_LEASH: usize = 2;
/// With up to this many partners, looking at each is quicker than asking the grid.
const FEW_PARTNERS: usize = 400;

/// Pairs grow as the square of a heap of objects, so they would fill the memory long before copies are too many.
pub(super) const MOST_PAIRS: usize = 5_000_000;

#[derive(Clone, Default)]
pub(crate) struct Neighbours {
    /// All that each object can cover without leaving its leash.
    areas: Areas,
    pub(super) links: Links,
    /// Made when an object first has many partners.
    grid: Option<Grid>,
}

impl Neighbours {
    pub fn resize(&mut self, objects: usize) {
        self.areas.resize(objects);
        self.links.resize(objects);
    }

    #[inline]
    pub fn any(&self) -> bool {
        !self.links.all.is_empty()
    }

    /// Changes an object's area, and drops its pairs.
    #[inline(always)]
    fn set_area(&mut self, object: ObjectId, area: Rect) {
        if let Some(grid) = &mut self.grid {
            grid.replace(object, self.areas.each()[object.index()], area);
        }
        self.areas.set(object, area);
        self.links.drop_those_of(object);
    }

    fn withdraw(&mut self, object: ObjectId) {
        if self.areas.each()[object.index()] != Rect::NOWHERE {
            self.set_area(object, Rect::NOWHERE);
        }
    }
}

#[inline]
fn leash_of(object: &Object, body: &Body) -> Rect {
    let motion = body.motion();
    // One that keys move is as likely to turn back as to go on.
    let (behind, ahead) =
        if object.steered { (object.frames_ahead, object.frames_ahead) } else { (0.0, object.frames_ahead) };
    // One pixel more covers rounding.
    Rect::new(body.position - motion * behind, Vec2::ZERO).swept(motion * (behind + ahead)).grown(Vec2::splat(1.0))
}

impl World {
    /// Whether any listed pair's paths cross in this frame, judged by their boxes alone.
    #[inline(always)]
    pub(crate) fn may_touch(&mut self, systems: Systems) -> bool {
        let links = &mut self.neighbours.links;
        if systems.orders_links() {
            links.tidy_in_order()
        } else {
            links.tidy()
        }
        // `Iterator::any` would not be inlined.
        for link in &self.neighbours.links.all {
            if self.paths_cross(link.pair, 1.0) {
                return true;
            }
        }
        false
    }

    #[inline(always)]
    pub(super) fn paths_cross(&self, pair: Pair, left: f32) -> bool {
        let (a, b) = (self.body(pair.a), self.body(pair.b));
        let motion = a.motion() - b.motion();
        a.bounds.moved(a.position).swept(motion * left).overlaps(b.bounds.moved(b.position))
            && (!motion.is_zero() || self.either_has_moved(pair))
    }

    #[inline(never)]
    fn either_has_moved(&self, pair: Pair) -> bool {
        let has_moved = |id| self.has(id, Mark::Awake) && self.has_moved(id);
        has_moved(pair.a) || has_moved(pair.b)
    }

    pub(crate) fn set_touchable(&mut self, id: ObjectId, touchable: bool) {
        let (epoch, sweeping) = (self.epoch, self.phase == Phase::Sweeping);
        self.stir(id);
        self.cut_leash(id);
        let object = &mut self[id];
        let before = std::mem::replace(&mut object.touchable, touchable);
        if sweeping && object.touched_before.0 != epoch {
            object.touched_before = (epoch, before);
        }
        self.neighbours.withdraw(id);
    }

    #[inline]
    pub(crate) fn cut_leash(&mut self, id: ObjectId) {
        (self[id].leash, self.body_mut(id).calm) = (Rect::NOWHERE, Rect::NOWHERE);
    }

    /// Drops all that is known of the objects from one place on, because they have changed places.
    pub(crate) fn forget_neighbours_from(&mut self, first: ObjectId) {
        let neighbours = &mut self.neighbours;
        (first.0..neighbours.areas.each().len() as u32).for_each(|object| neighbours.withdraw(ObjectId(object)));
        neighbours.links.tidy();
        neighbours.resize(self.cast.objects.len());
        for object in (first.0..self.cast.objects.len() as u32).map(ObjectId) {
            self.stir(object);
            self.cut_leash(object);
        }
    }

    /// Makes sure that an object's leash holds its path through this frame, and notes where it can coast.
    /// Says whether that path takes it where an edge rule may act.
    #[inline]
    pub(crate) fn watch(&mut self, id: ObjectId) -> bool {
        (!self.body(id).calm.contains(self.body(id).position) | self.body(id).will_stray()) && self.find_calm(id)
    }

    #[inline(never)]
    fn find_calm(&mut self, id: ObjectId) -> bool {
        let (position, next) = (self.body(id).position, self.body(id).next_position());
        if !self[id].leash.contains(position) | !self[id].leash.contains(next) {
            self.lay_leash(id);
        }
        let (Object { leash, inland, .. }, body) = (&self[id], self.body(id));
        let near_edge = !inland.contains(body.position) | !inland.contains(body.next_position());
        self.body_mut(id).calm = if near_edge { Rect::NOWHERE } else { leash.intersection(*inland) };
        near_edge
    }

    #[inline(never)]
    fn lay_leash(&mut self, id: ObjectId) {
        let (object, body) = (&mut self.cast.objects[id.index()], &mut self.cast.bodies[id.index()]);
        let far = body.position + body.motion() * FRAMES_AHEAD;
        if !far.dot(far).is_finite() {
            // A body that has been sped up without bound must not bring infinity into the world.
            let finite = |value: f32| if (value * value).is_finite() { value } else { 0.0 };
            (body.position, body.velocity, body.lent) = (body.position.map(finite), Vec2::ZERO, Vec2::ZERO);
        }
        let has_partners = |collisions: &Collisions| !collisions.partners.ranges.is_empty();
        if !object.touchable || !object.kind.collisions.as_ref().is_some_and(has_partners) {
            object.leash = Rect::EVERYWHERE;
            return;
        }
        let frames_ahead = object.frames_ahead;
        object.leash = leash_of(object, body);
        object.frames_ahead = (frames_ahead * 2.0).min(MOST_AHEAD);
        let area = Rect { min: object.leash.min + body.bounds.min, max: object.leash.max + body.bounds.max };
        if self.neighbours.links.all.len() > MOST_PAIRS {
            return self.stop_pile_up(id);
        }
        self.neighbours.set_area(id, area);
        let listed = self.neighbours.links.all.len();
        let enough = if frames_ahead > FRAMES_AHEAD { FEW_FOR_A_LONG_LEASH + 1 } else { MOST_PAIRS };
        _ = self.list_pairs(id, area, enough);
        let found = self.neighbours.links.all.len() - listed;
        if found > 0 && self.phase == Phase::Sweeping {
            self.brief_new_links(id);
        }
        if found > 0 {
            self[id].frames_ahead = FRAMES_AHEAD;
        }
        if found >= enough && frames_ahead > FRAMES_AHEAD {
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

    /// Pairs an object with the partners whose areas overlap its own. It may stop once it has enough.
    #[inline]
    fn list_pairs(&mut self, id: ObjectId, area: Rect, enough: usize) -> ControlFlow<()> {
        let Some(collisions) = &self[id].kind.collisions else { return Continue(()) };
        let (partners, block) = (&collisions.partners, collisions.lockstep.as_ref().filter(|block| block.lists(id)));
        let Cast { objects, written, .. } = &self.cast;
        let copies = *written..if partners.copies == Copies::None { 0 } else { objects.len() as u32 };
        let Neighbours { areas, links, grid } = &mut self.neighbours;
        let full = links.all.len() + enough;
        let mut meet = |other: ObjectId| {
            if other != id && !block.is_some_and(|block| block.lists(other)) {
                links.add(id, other);
            }
            if links.all.len() < full { Continue(()) } else { Break(()) }
        };
        let is_partner =
            |other: ObjectId| partners.lists(if other.0 < *written { other } else { objects[other.index()].origin });

        let few = partners.ranges.len() <= FEW_PARTNERS
            && copies.len() + partners.ranges.iter().map(|(first, end)| (end - first) as usize).sum::<usize>()
                <= FEW_PARTNERS;
        if !few && Grid::fitted(grid, areas.each()).visit(area, |other| _ = is_partner(other).then(|| meet(other))) {
            return Continue(());
        }
        for &(first, end) in partners.ranges {
            areas.visit(first..end, area, &mut meet)?;
        }
        areas.visit(copies, area, |copy| if is_partner(copy) { meet(copy) } else { Continue(()) })
    }
}
