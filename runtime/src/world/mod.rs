//! The state of a game, as plain data. It knows no window, clock or file.

mod body;
mod cast;
mod conditions;
mod extras;
mod kept;
mod looks;
mod marks;
mod numbers;
mod object;
mod populate;
mod report;
mod select;
mod sounds;
mod stages;
mod texts;
mod warnings;

use std::ops::{Index, IndexMut};
use std::sync::Arc;

pub(crate) use body::Body;
pub(crate) use cast::{Cast, Slot};
pub use conditions::Total;
pub(crate) use extras::Extras;
pub use kept::KeptObject;
pub(crate) use marks::{Mark, Walk, objects_in};
pub(crate) use object::Object;
pub use report::ObjectReport;
pub use select::Target;
pub(crate) use texts::Sources;
pub use warnings::SourceLine;

use crate::boards::Plan;
use crate::components::Handle;
use crate::data::{GameData, KindId, Number, ObjectId, Point, StageId};
use crate::frame::{Alarms, DemoState, Keys, Scenery};
use crate::geometry::{Vec2, vec2};
use crate::picture::Pictures;
use crate::random::Random;
use crate::touch::{Agenda, Neighbours};
use crate::verbs::Notices;

/// Every object, state and timer of a game, and the verbs that change them.
#[derive(Clone)]
pub struct World {
    pub(crate) data: &'static GameData,
    pub(crate) cast: Cast,
    pub(crate) neighbours: Neighbours,
    pub(crate) agenda: Agenda,
    pub(crate) alarms: Alarms,
    pub(crate) scenery: Scenery,
    pub(crate) window: Vec2,
    pub(crate) framerate: f32,
    pub(crate) frame: u64,
    /// Counts the times that positions were remembered. An object's notes hold only for the epoch they name.
    pub(crate) epoch: u64,
    pub(crate) phase: Phase,
    pub(crate) chores: Chores,
    /// What has changed since the texts were last measured.
    pub(crate) changed: Sources,
    pub(crate) state: StageId,
    pub(crate) scene: Option<StageId>,
    /// The states that the current one covers, lowest first.
    pub(crate) covered: Vec<StageId>,
    pub(crate) stage_changed: bool,
    /// False only if no condition held when last tested, and nothing that they ask about has changed since.
    pub(crate) conditions_due: bool,
    /// Whether the state or the scene has conditions that are always due.
    pub(crate) restless: bool,
    /// For each state and scene, whether it has ever been current, if only for part of a frame.
    pub(crate) reached: Vec<bool>,
    pub(crate) keys: Keys,
    pub(crate) demo: DemoState,
    pub(crate) random: Random,
    pub(crate) constants: Vec<f32>,
    pub(crate) fixed: Arc<Fixed>,
    pub(crate) notices: Notices,
    /// The objects that the triggers now running have yet to reach.
    pub(crate) chosen: Vec<ObjectId>,
    /// The copy that was made last.
    pub(crate) newest: ObjectId,
    /// How many actions are running, one inside another.
    pub(crate) depth: u32,
    /// How many have run inside the outermost of them.
    pub(crate) set_off: u32,
    /// The frame in which the latest new game began.
    pub(crate) new_game_at: Option<u64>,
    /// What a computer player means to do on a board.
    pub(crate) plan: Option<Plan>,
    sounds: sounds::Requests,
    warnings: warnings::Warnings,
}

/// What is worked out at start-up and never changes, so that snapshots can share it.
pub(crate) struct Fixed {
    pub pictures: Pictures,
    /// For each map, the piece that was placed on each tile, in reading order.
    pub tiles: Vec<Vec<Option<ObjectId>>>,
    /// Where each stage's timers begin among the cast's.
    pub stage_timers: Vec<u32>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Phase {
    /// Keys and conditions: a reset is not a move.
    Between,
    Stepping,
    /// An object that enters play now touches nothing until the next frame.
    Sweeping,
}

/// Work left for the end of the frame. A steady frame finds none, with one test.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Chores(u8);

#[derive(Clone, Copy)]
pub(crate) enum Chore {
    Copies,
    Keys,
    Readings,
    Texts,
    Sounds,
}

impl Chores {
    #[inline]
    pub fn add(&mut self, chore: Chore) {
        self.0 |= 1 << chore as u8;
    }

    /// Whether a chore was due. It no longer is.
    #[inline]
    pub fn take(&mut self, chore: Chore) -> bool {
        let due = self.0 & (1 << chore as u8) != 0;
        self.0 &= !(1 << chore as u8);
        due
    }

    #[inline]
    pub fn any(self) -> bool {
        self.0 != 0
    }
}

impl World {
    pub(crate) fn empty(data: &'static GameData, seed: u32) -> Self {
        let constants = vec![0.0; data.constants as usize];
        Self {
            data,
            cast: Cast::default(),
            neighbours: Neighbours::default(),
            agenda: Agenda::new(),
            alarms: Alarms::new(),
            scenery: Scenery::default(),
            window: data.window.size(),
            framerate: data.window.framerate as f32,
            frame: 0,
            epoch: 1,
            phase: Phase::Between,
            chores: Chores::default(),
            changed: Sources::default(),
            state: StageId(0),
            scene: None,
            covered: Vec::with_capacity(data.stages.len()),
            stage_changed: false,
            conditions_due: true,
            restless: false,
            reached: vec![false; data.stages.len()],
            keys: Keys::new(),
            demo: DemoState::Off,
            random: Random::new(seed),
            fixed: Arc::new(Fixed::new(&GameData::DEFAULT, &constants)),
            constants,
            notices: Notices::default(),
            chosen: Vec::with_capacity(16),
            depth: 0,
            set_off: 0,
            newest: ObjectId(0),
            new_game_at: None,
            plan: None,
            sounds: sounds::Requests::new(data),
            warnings: warnings::Warnings::default(),
        }
    }

    pub fn data(&self) -> &'static GameData {
        self.data
    }

    /// How many frames have been played.
    #[inline]
    pub fn frame(&self) -> u64 {
        self.frame
    }

    pub fn pictures(&self) -> &Pictures {
        &self.fixed.pictures
    }

    pub fn constants(&self) -> &[f32] {
        &self.constants
    }

    /// Draws a real number between two ends from the game's generator.
    pub fn random(&mut self, min: f32, max: f32) -> f32 {
        self.random.between(min, max)
    }

    #[inline]
    pub fn kind(&self, object: ObjectId) -> KindId {
        self[object].kind_id
    }

    #[inline]
    pub fn handle(&self, object: ObjectId) -> Handle {
        self[object].handle
    }

    /// The object that a handle stands for, unless that was a copy and has left.
    #[inline]
    pub fn find(&self, handle: Handle) -> Option<ObjectId> {
        if handle.0 < u64::from(self.cast.written) {
            return Some(ObjectId(handle.0 as u32));
        }
        let objects = &self.cast.objects;
        // Handles are given out in order, so it lies this far from the end unless gaps have closed behind it.
        let guess =
            objects.len().wrapping_sub(objects.last()?.handle.0.wrapping_sub(handle.0).wrapping_add(1) as usize);
        let index = match objects.get(guess) {
            Some(object) if object.handle == handle => guess,
            _ => objects.binary_search_by_key(&handle, |object| object.handle).ok()?,
        };
        (!self.cast.objects[index].gone).then_some(ObjectId(index as u32))
    }

    /// A number that the component store keeps with the object.
    #[inline]
    pub fn entity_slot(&self, object: ObjectId) -> u32 {
        self[object].entity_slot
    }

    #[inline]
    pub fn set_entity_slot(&mut self, object: ObjectId, slot: u32) {
        self[object].entity_slot = slot;
    }

    #[inline]
    pub fn is_in_play(&self, object: ObjectId) -> bool {
        self.has(object, Mark::InPlay)
    }

    /// Whether it exists and is active, on stage or not.
    #[inline]
    pub fn is_active(&self, object: ObjectId) -> bool {
        self.has(object, Mark::Active)
    }

    /// The objects that the file wrote.
    pub(crate) fn written(&self) -> impl Iterator<Item = ObjectId> + use<> {
        (0..self.cast.written).map(ObjectId)
    }

    /// The places of the copies, among which are some that have left.
    #[inline]
    pub(crate) fn copies(&self) -> impl Iterator<Item = ObjectId> + Clone + use<> {
        (self.cast.written..self.cast.objects.len() as u32).map(ObjectId)
    }

    pub(crate) fn everyone(&self) -> impl Iterator<Item = ObjectId> + use<> {
        (0..self.cast.objects.len() as u32).map(ObjectId)
    }

    #[inline]
    pub(crate) fn has(&self, object: ObjectId, mark: Mark) -> bool {
        self.cast.marks.has(object, mark)
    }

    #[inline]
    pub(crate) fn mark(&mut self, object: ObjectId, mark: Mark, on: bool) {
        self.cast.marks.set_all(object, [(mark, on)]);
    }

    /// From here on, nothing counts as moved for where it has been.
    #[inline]
    pub(crate) fn remember_positions(&mut self) {
        self.epoch += 1;
    }

    /// The value of one of an object's fixed numbers.
    #[inline]
    pub(crate) fn number(&self, object: ObjectId, number: Number) -> f32 {
        match number {
            Number::Own(slot) => self.slot(object, slot).start,
            Number::Known(_) | Number::Startup(_) => number.resolve(&self.constants),
        }
    }

    #[inline]
    pub(crate) fn point(&self, object: ObjectId, point: Point) -> Vec2 {
        vec2(self.number(object, point.x), self.number(object, point.y))
    }
}

impl Index<ObjectId> for World {
    type Output = Object;

    #[inline]
    fn index(&self, object: ObjectId) -> &Object {
        &self.cast.objects[object.index()]
    }
}

impl IndexMut<ObjectId> for World {
    #[inline]
    fn index_mut(&mut self, object: ObjectId) -> &mut Object {
        &mut self.cast.objects[object.index()]
    }
}
