//! How a world reaches the components of its objects, which are generated from the game's spec.

use std::fmt::Debug;

use crate::data::{ComponentFieldId, EntityId, MessageId, ObjectId};
use crate::world::World;

/// An object's identity for as long as it exists. Unlike a copy's `ObjectId`, it can be kept between frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Handle(pub(crate) u64);

/// The entities of all the objects that have one. It is part of the game's state, so a snapshot clones it.
///
/// Numbers cross as `f32`, the one type of the XML. Handlers change the world directly, but ask for actions
/// with [`World::queue_action`] and report deliveries with [`World::queue_heard`]: those run once the
/// handlers have returned.
pub trait Components: Clone + Default + 'static {
    /// Gives an object its entity. `parameters` are those that its XML gives.
    fn create(&mut self, world: &mut World, object: ObjectId, entity: EntityId, parameters: &[(ComponentFieldId, f32)]);

    /// Ends an object's entity, because the object is leaving or is about to be given a new one.
    fn destroy(&mut self, world: &mut World, object: ObjectId);

    /// Delivers a message, and says whether a component handled it.
    fn tell(&mut self, world: &mut World, object: ObjectId, message: MessageId, arguments: &[f32]) -> bool;

    /// Sends `Tick` to an object in play that has an entity.
    fn tick(&mut self, world: &mut World, object: ObjectId);

    /// A field of a component, or 0 if the object lacks the component.
    fn get(&self, world: &World, object: ObjectId, field: ComponentFieldId) -> f32;

    fn set(&mut self, world: &World, object: ObjectId, field: ComponentFieldId, value: f32);

    /// Shows every field of an object's components, named as `Health.current`.
    fn inspect(&self, world: &World, object: ObjectId, show: &mut dyn FnMut(&str, &dyn Debug));
}

/// The components of a game that has no spec.
#[derive(Clone, Copy, Debug, Default)]
pub struct NoComponents;

impl Components for NoComponents {
    fn create(&mut self, _: &mut World, _: ObjectId, _: EntityId, _: &[(ComponentFieldId, f32)]) {}

    fn destroy(&mut self, _: &mut World, _: ObjectId) {}

    fn tell(&mut self, _: &mut World, _: ObjectId, _: MessageId, _: &[f32]) -> bool {
        false
    }

    fn tick(&mut self, _: &mut World, _: ObjectId) {}

    fn get(&self, _: &World, _: ObjectId, _: ComponentFieldId) -> f32 {
        0.0
    }

    fn set(&mut self, _: &World, _: ObjectId, _: ComponentFieldId, _: f32) {}

    fn inspect(&self, _: &World, _: ObjectId, _: &mut dyn FnMut(&str, &dyn Debug)) {}
}
