//! Which picture an object shows, and the size that gives it.

use super::object::Appearance;
use super::{Mark, Phase, Target, World};
use crate::data::{Direction, Hitbox, LookId, ObjectId, PaletteId, Shape, SpriteId};
use crate::frame::Countdown;
use crate::geometry::{Rect, Vec2, wrap_degrees};
use crate::picture::Pose;
use crate::{math, touch};

impl World {
    /// The name of the look that an object shows.
    #[inline]
    pub fn look(&self, object: ObjectId) -> Option<LookId> {
        self[object].appearance.name
    }

    /// `<become sprite>`
    pub fn show(&mut self, target: impl Into<Target>, look: LookId) {
        self.each_of(target, |world, object| world.become_look(object, look));
    }

    /// `<become>` with any of `from=`, `sprite=` and `style=`.
    pub fn change(
        &mut self,
        target: impl Into<Target>,
        from: Option<LookId>,
        look: Option<LookId>,
        palette: Option<PaletteId>,
    ) {
        self.each_of(target, |world, object| {
            if from.is_some() && world.look(object) != from {
                return;
            }
            let worn = &mut world[object].appearance.palette;
            *worn = palette.or(*worn);
            if let Some(look) = look {
                world.become_look(object, look);
            }
        });
    }

    pub(crate) fn become_look(&mut self, object: ObjectId, look: LookId) {
        let Some(index) = self.find_look(object, look) else { return };
        if self.look(object) != Some(look) {
            self.show_look(object, index);
        }
        for (slot, timer) in self[object].timers().zip(self[object].kind.timers) {
            if timer.look == Some(look) {
                self.rouse_timers_of(object);
                self.cast.timers[slot] = Countdown::UNSET;
            }
        }
    }

    pub(crate) fn find_look(&self, object: ObjectId, name: LookId) -> Option<u32> {
        self[object].kind.looks.iter().position(|look| look.name == Some(name)).map(|index| index as u32)
    }

    pub(crate) fn look_named(&self, object: ObjectId, name: &str) -> Option<LookId> {
        let mut looks = self[object].kind.looks.iter().filter_map(|look| look.name);
        looks.find(|look| self.data.look_names[look.index()] == name)
    }

    /// Shows a look from its first picture.
    pub(crate) fn show_look(&mut self, id: ObjectId, index: u32) {
        let Some(look) = self[id].kind.looks.get(index as usize) else { return self.resize(id, Vec2::ZERO) };
        let animated = look.frames.len() > 1;
        let frames = if animated { math::frames(self.number(id, look.interval), self.framerate) } else { 0 };
        let began = if self.has(id, Mark::Live) { self.cast.clock } else { 0 };
        self.rouse_timers_of(id);
        self.revise(id);

        let key_list = self.keys.list();
        let appearance = &mut self[id].appearance;
        if appearance.before_key.0 != key_list {
            appearance.before_key = (key_list, appearance.name);
        }
        let sprite = look.frames[0];
        let showed_it = appearance.sprite.replace(sprite) == Some(sprite);
        (appearance.look, appearance.name) = (index, look.name);
        (appearance.frames_each, appearance.began) = (frames, began);

        let size = if self.has(id, Mark::Measured) {
            self.forget_measure(id);
            self.size_now(id, sprite)
        } else {
            self.fixed.pictures.size(sprite)
        };
        if !showed_it || size != self.body(id).size {
            self.resize(id, size);
        }
        self.stir(id);
    }

    pub(crate) fn resize(&mut self, id: ObjectId, size: Vec2) {
        let is_circle = |sprite: SpriteId| matches!(self.data.sprites[sprite.index()].shape, Shape::Circle(_));
        let shape = match self[id].kind.collisions.as_ref().and_then(|collisions| collisions.hitbox) {
            Some(Hitbox { position, size, round }) => {
                touch::Shape { position: self.point(id, position), size: self.point(id, size), round }
            }
            None => {
                touch::Shape { position: Vec2::ZERO, size, round: self[id].appearance.sprite.is_some_and(is_circle) }
            }
        };
        let bounds = Rect::new(Vec2::ZERO, size).union(shape.rect());
        // A swing moves the picture about its pivot during the sweep. One pixel more covers rounding.
        let bounds = bounds.grown(Vec2::splat(1.0 + 2.0 * self.arm(id).length()));
        self[id].shape = shape;
        let body = self.stir(id);
        body.size = size;
        if std::mem::replace(&mut body.bounds, bounds) != bounds {
            self.cut_leash(id);
        }
        (self[id].inland, self.body_mut(id).calm) = (self.inland_of(id), Rect::NOWHERE);
    }

    /// The picture that it shows now.
    #[inline]
    pub(crate) fn sprite_of(&self, id: ObjectId) -> Option<SpriteId> {
        let Appearance { look, sprite, frames_each, began, .. } = self[id].appearance;
        if frames_each == 0 {
            return sprite;
        }
        let age = if self.has(id, Mark::Live) { self.cast.clock.wrapping_sub(began) } else { began };
        let frames = self[id].kind.looks[look as usize].frames;
        Some(frames[(age / u64::from(frames_each) % frames.len() as u64) as usize])
    }

    /// Turns an object at once, which ends its swing for this frame.
    #[inline]
    pub(crate) fn set_heading(&mut self, id: ObjectId, heading: f32) {
        self.turn_to(id, heading);
        if std::mem::take(&mut self[id].drive.spin) != 0.0 {
            self.stir(id);
        }
    }

    /// Gives an object a heading, keeping its pivot where it is.
    pub(crate) fn turn_to(&mut self, id: ObjectId, heading: f32) {
        if self[id].kind.heading.is_none() {
            return;
        }
        let heading = wrap_degrees(heading);
        let before = std::mem::replace(&mut self[id].drive.heading, heading);
        let matters = self[id].kind.pivot.is_some() || self.phase == Phase::Sweeping;
        if matters && before != heading && math::round(before) != math::round(heading) {
            let arm = self.arm(id);
            self.stir(id).position += arm.turned(math::round(before)) - arm.turned(math::round(heading));
        }
    }

    /// The point about which it turns, in the window.
    pub(crate) fn pivot_of(&self, id: ObjectId) -> Vec2 {
        self.body(id).middle() + self.arm(id).turned(math::round(self[id].drive.heading))
    }

    pub(crate) fn pose(&self, id: ObjectId, sprite: SpriteId) -> Pose {
        let object = &self[id];
        let turns = self.data.sprites[sprite.index()].turns;
        let way = if object.appearance.leftward { Direction::Left } else { Direction::Right };
        Pose {
            degrees: if turns { math::round(object.drive.heading) as u16 % 360 } else { 0 },
            mirrored: object.kind.mirror == Some(way),
        }
    }
}
