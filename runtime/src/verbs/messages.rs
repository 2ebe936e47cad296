//! Where the XML meets components: `<tell>`, `Tick`, and the variables that mirror component fields.

use std::collections::VecDeque;

use super::Outcome;
use crate::components::Components;
use crate::data::{ActionId, ComponentFieldId, MessageId, ObjectId};
use crate::frame::Pressing;
use crate::game::Game;
use crate::rules::Rules;
use crate::world::{Mark, Target, Walk, World};

/// More than this from one cause means that handlers and actions are answering one another for ever.
const MOST_NOTICES: u32 = 1_000_000;

/// What handlers have asked of the rules. They cannot call the rules themselves while components are borrowed.
#[derive(Clone, Default)]
pub(crate) struct Notices {
    waiting: VecDeque<(ObjectId, Notice)>,
    /// Room for the parameters of the entity being made.
    parameters: Vec<(ComponentFieldId, f32)>,
}

#[derive(Clone, Copy)]
enum Notice {
    Action(ActionId),
    Heard(MessageId),
}

impl World {
    /// Has an object run one of its actions, as soon as the handlers now running have returned.
    pub fn queue_action(&mut self, object: ObjectId, action: ActionId) {
        self.notices.waiting.push_back((object, Notice::Action(action)));
    }

    /// Notes that a message has reached an object's entity, so that its `<action message>` runs.
    pub fn queue_heard(&mut self, object: ObjectId, message: MessageId) {
        self.notices.waiting.push_back((object, Notice::Heard(message)));
    }
}

impl<R: Rules> Game<R> {
    /// `<tell>`, which is refused if no component or action handles it.
    pub fn tell(&mut self, target: impl Into<Target>, message: MessageId, arguments: &[f32]) -> Outcome {
        let mut handled = false;
        let mut members = self.members(target);
        while let Some(object) = members.next(self) {
            if !self.takes_a_press(object) {
                continue;
            }
            handled |= self[object].kind.hears.contains(&message);
            if self.has(object, Mark::Entity) {
                handled |= self.components.tell(&mut self.world, object, message, arguments);
            } else {
                self.queue_heard(object, message);
            }
            self.run_notices();
        }
        Outcome::done_if(handled)
    }

    /// Writes the variables that mirror component fields into the components, after the XML has changed one.
    pub fn store_components(&mut self, target: impl Into<Target>) {
        let mut members = self.members(target);
        while let Some(object) = members.next(self) {
            let Some(entity) = self[object].kind.entity.filter(|_| self[object].exists) else { continue };
            for &(field, variable) in entity.fields {
                let value = self.get(object, variable);
                // A field that is wider than `f32` must not be rounded by being written back unchanged.
                if value != self.components.get(&self.world, object, field) {
                    self.components.set(&self.world, object, field, value);
                }
            }
            self.mirror_components(object);
        }
    }

    pub(crate) fn tick_components(&mut self) {
        let mut entities = Walk::over([Mark::Live, Mark::Entity]);
        while let Some(object) = entities.next(self) {
            self.components.tick(&mut self.world, object);
            self.mirror_components(object);
            self.run_notices();
        }
    }

    #[inline]
    pub(crate) fn create_entity(&mut self, object: ObjectId) {
        if !self.rules.systems().components {
            return;
        }
        let Some(entity) = self[object].kind.entity.filter(|_| self[object].exists) else { return };
        let mut parameters = std::mem::take(&mut self.notices.parameters);
        parameters.clear();
        parameters.extend(entity.parameters.iter().map(|&(field, number)| (field, self.number(object, number))));
        self.components.create(&mut self.world, object, entity.id, &parameters);
        self.notices.parameters = parameters;
        self.mirror_components(object);
    }

    #[inline]
    pub(super) fn destroy_entity(&mut self, object: ObjectId) {
        if self.rules.systems().components && self.has(object, Mark::Entity) {
            self.components.destroy(&mut self.world, object);
        }
    }

    /// Does what handlers have asked for, in the order asked.
    #[inline]
    pub(crate) fn run_notices(&mut self) {
        if self.rules.systems().components && !self.notices.waiting.is_empty() {
            self.drain_notices();
        }
    }

    fn drain_notices(&mut self) {
        for index in 0..self.notices.waiting.len() {
            self.mirror_components(self.notices.waiting[index].0);
        }
        let outer = std::mem::replace(&mut self.keys.pressing, Pressing::Rule);
        for _ in 0..MOST_NOTICES {
            let Some((object, notice)) = self.notices.waiting.pop_front() else { break };
            self.act(object, |game| match notice {
                Notice::Action(action) => R::action(game, object, action),
                Notice::Heard(message) => R::message(game, object, message),
            });
        }
        self.keys.pressing = outer;
        if !self.notices.waiting.is_empty() {
            self.notices.waiting.clear();
            self.stop_game("handlers and actions answer one another without end".to_owned());
        }
    }

    fn mirror_components(&mut self, object: ObjectId) {
        let Some(entity) = self[object].kind.entity.filter(|_| self[object].exists) else { return };
        for &(field, variable) in entity.fields {
            let value = self.components.get(&self.world, object, field);
            if value != self.get(object, variable) {
                self.set(object, variable, value);
            }
        }
    }
}
