//! One object's state.

use crate::components::Handle;
use crate::data::{Direction, Kind, KindId, LookId, ObjectId, PaletteId, Placement, SpriteId, StageId};
use crate::frame::Anchor;
use crate::geometry::{Rect, Vec2};
use crate::touch::{FRAMES_AHEAD, Shape};
use crate::verbs::Steps;

/// Laid out as written, so that all that a coasting object needs lies in its first cache line.
#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub struct Object {
    pub(crate) position: Vec2,
    pub(crate) velocity: Vec2,
    /// The velocity that a ride or a carrier adds for one frame.
    pub(crate) lent: Vec2,
    pub(crate) size: Vec2,
    /// The positions at which it needs no attention: on its leash, and inland.
    pub(crate) calm: Rect,
    /// Holds all that can touch, measured from its position.
    pub(crate) bounds: Rect,

    /// The positions between which its list of neighbours holds.
    pub(crate) leash: Rect,
    /// The positions at which its edge rules do nothing.
    pub(crate) inland: Rect,
    /// Where it was when the epoch began, if it has been stirred since.
    pub(crate) remembered: (u64, Vec2),
    pub(crate) kind: &'static Kind,
    pub(crate) kind_id: KindId,
    /// The length of its next leash.
    pub(crate) frames_ahead: f32,

    /// The written object that it is, or is a copy of.
    pub(crate) origin: ObjectId,
    pub(crate) first_slot: u32,
    pub(crate) first_timer: u32,
    pub(crate) exists: bool,
    pub(crate) active: bool,
    pub(crate) collides: bool,
    /// In play with collisions on, and not airborne.
    pub(crate) touchable: bool,
    /// A copy waits to join until the end of the frame.
    pub(crate) joined: bool,
    /// A copy that has left, and whose place has yet to be reused.
    pub(crate) gone: bool,
    /// Whether a key has ever moved it.
    pub(crate) steered: bool,
    /// Whether it has a grip below 1, so that its speed follows its keys only by degrees.
    pub(crate) slides: bool,
    /// Whether a shot, or a hunter on a map, can ask which way it faces.
    pub(crate) minds_facing: bool,
    /// The round in which its timers began their nap.
    pub(crate) last_counted: u8,
    /// The epoch in whose sweep it first began or ceased to touch, and whether it did before.
    pub(crate) touched_before: (u64, bool),

    /// Its hitbox, or else its picture's box or circle, measured from its position.
    pub(crate) shape: Shape,
    pub(crate) anchor: Anchor,
    pub(crate) appearance: Appearance,
    pub(crate) owner: Option<StageId>,
    pub(crate) handle: Handle,
    /// The number in a copy's name; 0 for a written object.
    pub(crate) copy: u32,
    pub(crate) entity_slot: u32,
    pub(crate) placement: &'static Placement,
    /// Its place among the members of its placement.
    pub(crate) member: u32,
    pub(crate) start: Start,
    pub(crate) drive: Drive,
}

/// Where an object starts, as last drawn.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Start {
    /// The position as written, which for a member is its group's.
    pub written: Vec2,
    /// From there to its own cell or tile.
    pub offset: Vec2,
    pub velocity: Vec2,
    pub size: Vec2,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Appearance {
    /// Its place among its kind's looks, and that look's name.
    pub look: u32,
    pub name: Option<LookId>,
    /// The look that it showed when a key's list began, by that list's number.
    pub before_key: (u64, Option<LookId>),
    /// The first picture of its look.
    pub sprite: Option<SpriteId>,
    /// The frames for which each picture of an animation shows; 0 for a still look.
    pub frames_each: u32,
    /// While it is live, the clock when its animation began. Otherwise, for how long that has run.
    pub began: u64,
    pub palette: Option<PaletteId>,
    /// The mirror way: left, or else right.
    pub leftward: bool,
    pub blink: f32,
    pub light: f32,
    /// A digest of the numbers that its text showed when last measured.
    pub measured: u64,
}

/// What commonly moves it besides its velocity. A full reset replaces the whole.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Drive {
    pub acceleration: Vec2,
    pub heading: f32,
    /// Degrees that a swing turns it in this frame.
    pub spin: f32,
    pub facing: Option<Direction>,
    pub aim: Option<Vec2>,
    pub steps: Steps,
    pub grounded: bool,
    pub leaping: bool,
    pub altitude: f32,
    pub rise: f32,
}

impl Object {
    /// An object that has yet to be built and placed.
    pub(crate) fn new(placement: &'static Placement, member: u32, kind: &'static Kind, origin: ObjectId) -> Self {
        Self {
            position: Vec2::ZERO,
            velocity: Vec2::ZERO,
            lent: Vec2::ZERO,
            size: Vec2::ZERO,
            leash: Rect::NOWHERE,
            frames_ahead: FRAMES_AHEAD,
            bounds: Rect::NOWHERE,
            kind,
            kind_id: placement.kind,
            origin,
            first_slot: 0,
            first_timer: 0,
            remembered: (0, Vec2::ZERO),
            touched_before: (0, false),
            exists: false,
            active: false,
            collides: false,
            touchable: false,
            joined: true,
            gone: false,
            shape: Shape::default(),
            steered: false,
            slides: false,
            minds_facing: false,
            last_counted: 0,
            inland: Rect::NOWHERE,
            calm: Rect::NOWHERE,
            anchor: Anchor::default(),
            appearance: Appearance::default(),
            owner: placement.owner,
            handle: Handle(origin.0.into()),
            copy: 0,
            entity_slot: 0,
            placement,
            member,
            start: Start { written: placement.position, velocity: placement.velocity, ..Start::default() },
            drive: Drive::default(),
        }
    }

    #[inline]
    pub(crate) fn motion(&self) -> Vec2 {
        self.velocity + self.lent
    }

    #[inline]
    pub(crate) fn middle(&self) -> Vec2 {
        self.position + self.size / 2.0
    }

    #[inline]
    pub(crate) fn center_on(&mut self, middle: Vec2) {
        self.position = middle - self.size / 2.0;
    }

    /// The picture's box.
    #[inline]
    pub(crate) fn rect(&self) -> Rect {
        Rect::new(self.position, self.size)
    }

    /// Whether one more move takes it where it needs attention.
    #[inline]
    pub(crate) fn will_stray(&self) -> bool {
        self.strays_at(self.velocity)
    }

    #[inline]
    pub(crate) fn strays_at(&self, velocity: Vec2) -> bool {
        !self.calm.contains(self.position + (velocity + self.lent))
    }

    #[inline]
    pub(crate) fn note_position(&mut self, epoch: u64) {
        if self.remembered.0 != epoch {
            self.remembered = (epoch, self.position);
        }
    }

    #[inline]
    pub(crate) fn has_moved(&self, epoch: u64) -> bool {
        !self.motion().is_zero()
            || (self.remembered.0 == epoch && self.remembered.1 != self.position) | (self.drive.spin != 0.0)
    }

    #[inline]
    pub(crate) fn is_template(&self) -> bool {
        self.placement.template && self.copy == 0
    }

    #[inline]
    pub(crate) fn is_pixel(&self) -> bool {
        self.kind.collisions.as_ref().is_some_and(|collisions| collisions.pixel)
    }

    pub(crate) fn collides_at_start(&self) -> bool {
        self.kind.collisions.as_ref().is_some_and(|collisions| collisions.enabled)
    }
}
