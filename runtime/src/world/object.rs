//! One object's state, apart from its [`Body`](super::Body) and its [`Extras`](super::Extras).

use super::texts::Measure;
use crate::components::Handle;
use crate::data::{Direction, Kind, KindId, LookId, ObjectId, PaletteId, Placement, SpriteId, StageId};
use crate::frame::Anchor;
use crate::geometry::{Rect, Vec2};
use crate::touch::{FRAMES_AHEAD, Shape};
use crate::verbs::Steps;

/// Laid out as written, so that what a touch or a timer needs lies together.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Object {
    /// Where it was when the epoch began, if it has been stirred since.
    pub(crate) remembered: (u64, Vec2),
    pub(crate) kind: &'static Kind,
    pub(crate) kind_id: KindId,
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

    /// Its hitbox, or else its picture's box or circle, measured from its position.
    pub(crate) shape: Shape,
    /// The positions between which its list of neighbours holds.
    pub(crate) leash: Rect,
    /// The positions at which its edge rules do nothing.
    pub(crate) inland: Rect,
    /// The length of its next leash.
    pub(crate) frames_ahead: f32,
    pub(crate) anchor: Anchor,
    /// The epoch in whose sweep it first began or ceased to touch, and whether it did before.
    pub(crate) touched_before: (u64, bool),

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
    pub measure: Measure,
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
            leash: Rect::NOWHERE,
            frames_ahead: FRAMES_AHEAD,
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
