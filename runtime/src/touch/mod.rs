//! Finds when and where objects touch. Nothing here runs a rule.

mod agenda;
mod areas;
mod contact;
mod grid;
mod links;
mod neighbours;
mod pixel_contact;
mod pixels;
mod rebounds;
mod shapes;
mod swing;

pub(crate) use agenda::Agenda;
pub(crate) use contact::Seen;
pub(crate) use links::Pair;
pub(crate) use neighbours::{FRAMES_AHEAD, Neighbours};
pub(crate) use shapes::{Hit, Shape};

use crate::data::{LookId, ObjectId, Selection, Side, Sides};
use crate::game::Game;
use crate::geometry::Vec2;
use crate::rules::{Rules, Systems};
use crate::world::{Mark, World};

/// A touch as one of its two objects sees it.
#[derive(Clone, Copy, Debug)]
pub struct Touch {
    pub(crate) other: ObjectId,
    pub(crate) seen: Seen,
    /// The object through which a knock was felt.
    pub(crate) through: Option<ObjectId>,
    /// Noted before its first rule, so that no rule changes which later ones run.
    look: Option<LookId>,
    motion: Vec2,
}

/// An edge of the window that an object is past.
#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub(crate) side: Side,
    pub(crate) look: Option<LookId>,
}

impl Touch {
    #[inline]
    pub(crate) fn new(world: &World, me: ObjectId, other: ObjectId, seen: Seen) -> Self {
        Self { other, seen, through: None, look: world.look(me), motion: world.body(me).motion() }
    }

    #[inline]
    pub fn other(&self) -> ObjectId {
        self.other
    }

    /// Whether the object's own touched side is one of these.
    #[inline]
    pub fn is_on(&self, sides: Sides) -> bool {
        sides.include(self.seen.side)
    }

    #[inline]
    pub fn showed(&self, look: LookId) -> bool {
        self.look == Some(look)
    }

    #[inline]
    pub fn is_direct(&self) -> bool {
        self.through.is_none()
    }

    #[inline]
    pub fn speed(&self) -> f32 {
        self.motion.length()
    }

    #[inline]
    pub fn x(&self) -> f32 {
        self.seen.point.x
    }

    #[inline]
    pub fn y(&self) -> f32 {
        self.seen.point.y
    }

    #[inline]
    pub fn normal_x(&self) -> f32 {
        self.seen.normal.x
    }

    #[inline]
    pub fn normal_y(&self) -> f32 {
        self.seen.normal.y
    }

    #[inline]
    pub fn along(&self) -> f32 {
        self.seen.along
    }

    #[inline]
    pub fn depth(&self) -> f32 {
        self.seen.depth
    }
}

impl Edge {
    #[inline]
    pub fn is(self, sides: Sides) -> bool {
        sides.include(self.side)
    }

    #[inline]
    pub fn showed(self, look: LookId) -> bool {
        self.look == Some(look)
    }
}

impl<R: Rules> Game<R> {
    /// `unless=`: whether an object overlaps nothing of a class, the one that it is touching aside.
    #[inline]
    pub fn is_clear_of(&self, me: ObjectId, aside: ObjectId, class: Selection) -> bool {
        let bounds = self.body(me).bounds.moved(self.body(me).position);
        !self.any_marked(class, [Mark::Live], |other| {
            let it = self.body(other);
            bounds.overlaps(it.bounds.moved(it.position))
                && self[other].touchable
                && other != me
                && other != aside
                && self.shapes_overlap(me, other)
                && (!self.rules.systems().pixels || self.pixels_overlap(me, other))
        })
    }
}

impl World {
    /// Whether the other object of a touch is one of these.
    #[inline]
    pub fn touched(&self, touch: &Touch, among: Selection) -> bool {
        self.selects(&among, touch.other)
    }

    /// `through=`
    pub fn felt_through(&self, touch: &Touch, class: Selection) -> bool {
        touch.through.is_some_and(|between| self.selects(&class, between))
    }

    #[inline(never)]
    fn shapes_overlap(&self, a: ObjectId, b: ObjectId) -> bool {
        self.shape(a).overlap(self.shape(b)).is_some()
    }

    #[inline(never)]
    fn pixels_overlap(&self, a: ObjectId, b: ObjectId) -> bool {
        !(self[a].is_pixel() || self[b].is_pixel()) || self.solid(a).meets(&self.solid(b))
    }

    /// When a pair first touches, as a share of what is left of the frame.
    #[inline(always)]
    fn first_touch(&self, pair: Pair, left: f32, systems: Systems) -> Option<Hit> {
        // Inlined, so that a game links only the tests that it can need, even when it is compiled for size.
        let travels = (self.body(pair.a).motion() * left, self.body(pair.b).motion() * left);
        if systems.swings && (self[pair.a].drive.spin != 0.0 || self[pair.b].drive.spin != 0.0) {
            return self.first_swinging_touch(pair, left);
        }
        let by_pixels = systems.pixels && (self[pair.a].is_pixel() || self[pair.b].is_pixel());
        if by_pixels && self.passes_clear(pair, travels.0 - travels.1) {
            return None;
        }
        let (a, b) = (self.shape_in(pair.a, systems), self.shape_in(pair.b, systems));
        let hit = if a.round || b.round {
            self.first_round_touch(pair, travels.0 - travels.1)
        } else {
            a.first_touch_of_boxes(b, travels.0 - travels.1)
        }?;
        if by_pixels {
            return self.first_pixel_touch(pair, travels, hit);
        }
        Some(hit)
    }

    #[inline(never)]
    fn first_round_touch(&self, pair: Pair, travel: Vec2) -> Option<Hit> {
        self.shape(pair.a).first_touch_of_rounds(self.shape(pair.b), travel)
    }
}
