//! `<trigger>`: runs an object's action.

use crate::data::{ActionId, LookId, ObjectId, Selection};
use crate::frame::Pressing;
use crate::game::Game;
use crate::rules::Rules;
use crate::world::{Mark, Target, World};

/// Actions that only trigger cannot form a circle, but those that answer messages can.
const MOST_NESTED: u32 = 200;
/// Even without a circle, actions that each trigger the next twice would run for years.
const MOST_SET_OFF: u32 = 10_000_000;

impl<R: Rules> Game<R> {
    #[inline(always)]
    pub fn trigger(&mut self, target: impl Into<Target>, action: ActionId) {
        self.trigger_those(target.into(), action, |_, _| true);
    }

    /// `<trigger from>`: reaches only objects that show a look.
    pub fn trigger_from(&mut self, target: impl Into<Target>, action: ActionId, look: LookId) {
        let list = (self.depth == 0 && self.keys.pressing != Pressing::Rule).then(|| self.keys.list());
        self.trigger_those(target.into(), action, |world, object| {
            let (changed_in, before) = world[object].appearance.before_key;
            world.look(object) == Some(look) && (list != Some(changed_in) || before == Some(look))
        });
    }

    #[inline(always)]
    fn trigger_those(&mut self, target: Target, action: ActionId, passes: impl Fn(&World, ObjectId) -> bool) {
        match target {
            Target::One(object) if passes(self, object) => self.act(object, |game| R::action(game, object, action)),
            Target::One(_) => {}
            Target::Many(members) => self.trigger_members(members, action, passes),
        }
    }

    fn trigger_members(&mut self, target: Selection, action: ActionId, passes: impl Fn(&World, ObjectId) -> bool) {
        // All are chosen before any acts. The list is shared with the triggers that this one is inside.
        let first = self.chosen.len();
        self.each_of(target, |world, object| {
            if world.takes_a_press(object) && passes(world, object) {
                world.chosen.push(object);
            }
        });
        for index in first..self.chosen.len() {
            let object = self.chosen[index];
            self.act(object, |game| R::action(game, object, action));
        }
        self.chosen.truncate(first);
    }

    #[inline(always)]
    pub(super) fn act(&mut self, object: ObjectId, action: impl FnOnce(&mut Self)) {
        if self.takes_a_press(object) {
            self.nested(object, action);
        }
    }

    /// Runs an object's rules from inside other rules.
    #[inline(always)]
    pub(crate) fn nested(&mut self, object: ObjectId, rules: impl FnOnce(&mut Self)) {
        self.set_off = if self.depth == 0 { 0 } else { self.set_off + 1 };
        if self.depth >= MOST_NESTED || self.set_off > MOST_SET_OFF {
            self.stop_runaway(object);
        } else if self.fault().is_none() {
            self.depth += 1;
            rules(self);
            self.depth -= 1;
        }
    }
}

impl World {
    #[cold]
    fn stop_runaway(&mut self, object: ObjectId) {
        self.stop_game(format!("the actions of `{}` set one another off without end", self.name(object)));
    }

    #[inline(always)]
    pub(super) fn takes_a_press(&self, object: ObjectId) -> bool {
        self.has(object, Mark::Active)
            && !self.has(object, Mark::ForShow)
            && (self.has(object, Mark::Local) || !self.is_elsewhere(object))
    }
}
