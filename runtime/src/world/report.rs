//! Shows a world to those outside it: the draw list, and every object's fields for dumps and comparisons.

use std::fmt::Write;
use std::hash::{Hash, Hasher};

use super::{Mark, World};
use crate::components::Components;
use crate::data::{Members, ObjectId, SpriteId, StageId};
use crate::game::Game;
use crate::geometry::vec2;
use crate::math;
use crate::picture::Drawn;
use crate::rules::Rules;

/// One object as a dump shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct ObjectReport {
    pub name: String,
    pub in_play: bool,
    pub look: Option<&'static str>,
    /// `x`, `y`, `vx`, `vy` and its other built-in numbers.
    pub numbers: Vec<(&'static str, f32)>,
    pub variables: Vec<(&'static str, f32)>,
    /// Each field of its components, named as `Health.current`, in its `Debug` form.
    pub components: Vec<(String, String)>,
}

impl<R: Rules> Game<R> {
    /// Every written object and every copy that exists, in object order. Templates are left out.
    pub fn report(&self) -> Vec<ObjectReport> {
        let report = |object| {
            let mut components = Vec::new();
            self.inspect_entity(object, &mut |name, value| components.push((name.to_owned(), format!("{value:?}"))));
            ObjectReport {
                name: self.name(object),
                in_play: self.is_in_play(object),
                look: self.look_name(object),
                numbers: self.built_in_numbers(object).to_vec(),
                variables: self.variables(object).collect(),
                components,
            }
        };
        self.reported().map(report).collect()
    }

    /// Hashes all that [`report`](Self::report) shows, and the stack, timers and random numbers besides.
    pub fn digest(&self, hasher: &mut impl Hasher) {
        self.world.hash_into(hasher);
        if self.rules.systems().cells {
            self.cast.cells.hash_into(hasher);
        }
        if self.rules.systems().cards {
            self.cast.table.hash_into(hasher);
        }
        for object in self.marked([Mark::Entity]) {
            self.inspect_entity(object, &mut |_, value| {
                write!(Hashing(hasher), "{value:?}").expect("a hasher takes any text");
            });
        }
    }

    pub(crate) fn inspect_entity(&self, object: ObjectId, show: &mut dyn FnMut(&str, &dyn std::fmt::Debug)) {
        if self.has(object, Mark::Entity) && self[object].exists {
            self.components.inspect(&self.world, object, show);
        }
    }
}

struct Hashing<'a>(&'a mut dyn Hasher);

impl Write for Hashing<'_> {
    fn write_str(&mut self, text: &str) -> std::fmt::Result {
        self.0.write(text.as_bytes());
        Ok(())
    }
}

impl World {
    /// What to draw, from the back to the front.
    pub fn draw_list(&self) -> impl Iterator<Item = Drawn<'_>> {
        let still = self.state().still;
        let candidates = self.back_to_front(Mark::Active).take(if still.is_empty() { 0 } else { usize::MAX });
        let underneath = candidates.filter(move |&object| {
            !self.is_in_play(object) && still.iter().any(|&state| self.would_stage(state, object))
        });
        let objects = underneath.chain(self.back_to_front(Mark::InPlay));
        // In two steps, because an `Option` of something so large would be copied.
        let seen = objects.filter_map(|object| Some((object, self.seen_sprite(object)?)));
        seen.map(|(object, sprite)| self.drawn(object, sprite))
    }

    fn back_to_front(&self, mark: Mark) -> impl Iterator<Item = ObjectId> {
        let ordinary = self.marked([mark]).filter(|&object| !self.has(object, Mark::Raised));
        ordinary.chain(self.cast.raised.iter().copied().filter(move |&object| self.has(object, mark)))
    }

    fn would_stage(&self, state: StageId, object: ObjectId) -> bool {
        let owned = |owner| owner == state || Some(owner) == self.cast.scenes[state.index()];
        self[object].owner.is_some_and(owned) || self.is_shown_by(&self.data.stages[state.index()], object)
    }

    #[inline(always)]
    fn seen_sprite(&self, id: ObjectId) -> Option<SpriteId> {
        let (object, appearance) = (&self[id], &self[id].appearance);
        let blinked = appearance.blink > 0.0 && math::floor(15.0 * appearance.blink) % 2.0 == 1.0;
        if !object.kind.drawn || blinked || (object.kind.dark.is_some() && !self.has(id, Mark::Lit)) {
            return None;
        }
        self.sprite_of(id)
    }

    #[inline(always)]
    fn drawn(&self, id: ObjectId, sprite: SpriteId) -> Drawn<'_> {
        let (object, extras) = (&self[id], self.extras(id));
        Drawn {
            sprite,
            position: self.body(id).position - vec2(0.0, object.drive.altitude),
            pose: self.pose(id, sprite),
            palette: object.appearance.palette,
            erased: Some(&extras.erased).filter(|erased| !erased.is_empty()),
            stroke: extras.stroke,
            values: self.shown_numbers(id, sprite),
        }
    }

    /// An object's full name.
    pub fn name(&self, id: ObjectId) -> String {
        let object = &self[id];
        let (stem, member) = (object.placement.name, object.member);
        let name = match object.placement.members {
            Members::Cells(cells) if !cells.named => {
                format!("{stem}.{}.{}", cells.first.0 + member % cells.columns, cells.first.1 + member / cells.columns)
            }
            Members::Tiles(tiles) => tiles.first.map_or(stem.to_owned(), |first| format!("{stem}.{}", first + member)),
            Members::One | Members::Cells(_) => stem.to_owned(),
        };
        if object.copy == 0 { name } else { format!("{name}.{}", object.copy) }
    }

    pub(crate) fn look_name(&self, object: ObjectId) -> Option<&'static str> {
        self.look(object).map(|look| self.data.look_names[look.index()])
    }

    pub(super) fn variables(&self, object: ObjectId) -> impl Iterator<Item = (&'static str, f32)> {
        self[object].kind.variables.iter().map(move |&(variable, _)| (variable.name, self.get(object, variable)))
    }

    pub(crate) fn reported(&self) -> impl Iterator<Item = ObjectId> {
        self.everyone().filter(|&object| self[object].exists || (self[object].copy == 0 && !self[object].is_template()))
    }

    fn built_in_numbers(&self, id: ObjectId) -> [(&'static str, f32); 12] {
        let (object, body) = (&self[id], self.body(id));
        [
            ("x", body.position.x),
            ("y", body.position.y),
            ("vx", body.velocity.x),
            ("vy", body.velocity.y),
            ("width", body.size.x),
            ("height", body.size.y),
            ("heading", object.drive.heading),
            ("altitude", object.drive.altitude),
            ("rise", object.drive.rise),
            ("light", object.appearance.light),
            ("blink", object.appearance.blink),
            ("active", math::one_if(object.exists && object.active)),
        ]
    }

    fn hash_into(&self, hasher: &mut impl Hasher) {
        (self.frame, self.state, &self.covered, &self.cast.scenes, self.random.fingerprint()).hash(hasher);
        self.cast.timers.hash(hasher);
        for id in self.reported() {
            let object = &self[id];
            (object.origin, object.copy, self.is_in_play(id), object.collides, self.look(id)).hash(hasher);
            self.built_in_numbers(id).iter().for_each(|(_, number)| hasher.write_u32(number.to_bits()));
            self.variables(id).for_each(|(_, number)| hasher.write_u32(number.to_bits()));
        }
    }
}
