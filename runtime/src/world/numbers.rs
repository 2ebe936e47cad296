//! Reads and writes the numbers of objects.

use super::{Mark, Slot, Sources, Target, World};
use crate::data::{ConstantId, Field, ObjectId, Selection, SpriteId, Variable};
use crate::picture::sprite_size;

impl World {
    /// One of an object's numbers as it is now. A variable must be one that the object has.
    #[inline(always)]
    pub fn get(&self, object: ObjectId, field: impl Into<Field>) -> f32 {
        let it = &self[object];
        match field.into() {
            Field::Variable(variable) => self.slot(object, variable.slot).now,
            Field::X => self.body(object).position.x,
            Field::Y => self.body(object).position.y,
            Field::Width => self.body(object).size.x,
            Field::Height => self.body(object).size.y,
            Field::VelocityX => self.body(object).velocity.x,
            Field::VelocityY => self.body(object).velocity.y,
            Field::Heading => it.drive.heading,
            Field::Altitude => it.drive.altitude,
            Field::Rise => it.drive.rise,
            Field::Light => it.appearance.light,
            Field::Blink => it.appearance.blink,
            Field::Either(either) => self.get_either(object, either),
        }
    }

    /// `<set>`. A size cannot be set, and what is not a finite number becomes 0.
    #[inline]
    pub fn set(&mut self, target: impl Into<Target>, field: impl Into<Field>, value: f32) {
        let (field, value) = (field.into(), if value.is_finite() { value } else { 0.0 });
        match field {
            Field::Variable(variable) => {
                self.each_of(target, |world, object| world.set_variable(object, variable, value))
            }
            _ => self.each_of(target, |world, object| world.set_field(object, field, value)),
        }
    }

    #[inline]
    fn set_variable(&mut self, object: ObjectId, variable: Variable, value: f32) {
        self.slot_mut(object, variable.slot).now = value;
        self.note_change(Sources::of(variable));
    }

    #[inline]
    fn set_field(&mut self, object: ObjectId, field: Field, value: f32) {
        match field {
            Field::Variable(variable) => self.set_variable(object, variable, value),
            Field::X => self.stir(object).position.x = value,
            Field::Y => self.stir(object).position.y = value,
            Field::Width | Field::Height => {}
            Field::VelocityX => self.stir(object).velocity.x = value,
            Field::VelocityY => self.stir(object).velocity.y = value,
            Field::Heading => self.set_heading(object, value),
            Field::Altitude => self[object].drive.altitude = value.max(0.0),
            Field::Rise => self[object].drive.rise = value,
            Field::Light => {
                self[object].appearance.light = value.max(0.0);
                self.mark(object, Mark::Lamp, value > 0.0);
            }
            Field::Blink => {
                self[object].appearance.blink = value.max(0.0);
                self.mark(object, Mark::Blinking, true);
            }
            Field::Either(either) => self.set_either(object, either, value),
        }
    }

    // These two stand apart so that `get` and `set` stay small enough to inline.
    #[inline(never)]
    fn get_either(&self, object: ObjectId, &(variable, built_in): &(Variable, Field)) -> f32 {
        self.get(object, if self.has_variable(object, variable) { variable.into() } else { built_in })
    }

    #[inline(never)]
    fn set_either(&mut self, object: ObjectId, &(variable, built_in): &(Variable, Field), value: f32) {
        self.set(object, if self.has_variable(object, variable) { variable.into() } else { built_in }, value);
    }

    /// `<inc>`
    #[inline]
    pub fn inc(&mut self, object: ObjectId, field: impl Into<Field>, amount: f32) {
        let field = field.into();
        self.set(object, field, self.get(object, field) + amount);
    }

    /// `<dec>`
    #[inline]
    pub fn dec(&mut self, object: ObjectId, field: impl Into<Field>, amount: f32) {
        self.inc(object, field, -amount);
    }

    /// `<rank>`: enters an object's variables in a table of the best, by one of them.
    pub fn rank(&mut self, entry: ObjectId, by: Variable, table: Selection) {
        let score = self.get(entry, by);
        let Some(beaten) = table.written().position(|place| self.get(place, by) < score) else { return };
        for count in (beaten + 1..table.written().count()).rev() {
            let mut pair = table.written().skip(count - 1);
            if let (Some(above), Some(below)) = (pair.next(), pair.next()) {
                self.copy_variables(above, below);
            }
        }
        if let Some(freed) = table.written().nth(beaten) {
            self.copy_variables(entry, freed);
        }
    }

    pub(crate) fn copy_variables(&mut self, from: ObjectId, into: ObjectId) {
        self.revise(into);
        for &(variable, _) in self[into].kind.variables {
            if self.has_variable(from, variable) {
                self.set(into, variable, self.get(from, variable));
            }
        }
    }

    pub fn has_variable(&self, object: ObjectId, variable: Variable) -> bool {
        self[object].kind.variables.iter().any(|&(own, _)| own == variable)
    }

    /// A variable or a size as the object starts.
    #[inline]
    pub fn starting(&self, object: ObjectId, field: impl Into<Field>) -> f32 {
        match field.into() {
            Field::Variable(variable) => self.slot(object, variable.slot).start,
            Field::Width => self[object].start.size.x,
            Field::Height => self[object].start.size.y,
            live => self.get(object, live),
        }
    }

    /// Gives a variable, a half of the position or a half of the velocity its starting value.
    #[inline]
    pub fn start_with(&mut self, object: ObjectId, field: impl Into<Field>, value: f32) {
        match field.into() {
            Field::Variable(variable) => {
                *self.slot_mut(object, variable.slot) = Slot { now: value, start: value };
                self.note_change(Sources::of(variable));
            }
            Field::X => self[object].start.written.x = value,
            Field::Y => self[object].start.written.y = value,
            Field::VelocityX => self[object].start.velocity.x = value,
            Field::VelocityY => self[object].start.velocity.y = value,
            other => unreachable!("{other:?} starts as its kind says"),
        }
    }

    /// The width or height of a sprite whose numbers are start-up constants.
    pub fn sprite_extent(&self, sprite: SpriteId, field: Field) -> f32 {
        let size = sprite_size(self.data.fonts, self.data.images, &self.data.sprites[sprite.index()], &self.constants);
        if field == Field::Width { size.x } else { size.y }
    }

    #[inline]
    pub fn constant(&self, constant: ConstantId) -> f32 {
        self.constants[constant.index()]
    }

    pub fn define(&mut self, constant: ConstantId, value: f32) {
        self.constants[constant.index()] = value;
    }

    #[inline]
    pub(crate) fn slot(&self, object: ObjectId, slot: u32) -> &Slot {
        &self.cast.slots[(self[object].first_slot + slot) as usize]
    }

    #[inline]
    pub(crate) fn slot_mut(&mut self, object: ObjectId, slot: u32) -> &mut Slot {
        self.conditions_due = true;
        let index = self[object].first_slot + slot;
        &mut self.cast.slots[index as usize]
    }
}
