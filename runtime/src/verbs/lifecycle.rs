//! How objects enter and leave play.

use super::Outcome;
use crate::data::{ObjectId, Selection};
use crate::game::Game;
use crate::geometry::{Vec2, vec2};
use crate::math;
use crate::rules::Rules;
use crate::world::{Mark, Target, World};

plain_enum! {
    /// Which member of a group a `<spawn>` copies.
    pub enum Pick {
        InTurn,
        AtRandom,
    }

    /// What a `<spawn>` can say about its copy.
    pub enum CopyPart {
        Left,
        Top,
        MiddleX,
        MiddleY,
        VelocityX,
        VelocityY,
        AccelerationX,
        AccelerationY,
    }
}

impl<R: Rules> Game<R> {
    /// `<spawn>`
    pub fn spawn(&mut self, originals: Selection, pick: Pick) -> Outcome {
        Outcome::done_if(self.copy_one_of(originals, pick).is_some())
    }

    /// `<despawn>`
    pub fn despawn(&mut self, target: impl Into<Target>) {
        let mut members = self.members(target);
        while let Some(object) = members.next(self) {
            if self[object].exists {
                self.destroy_entity(object);
                self.remove(object);
                if self.rules.systems().cells {
                    self.leave_cells(object);
                }
            }
        }
        self.run_notices();
    }

    /// `<reveal>`
    pub fn reveal(&mut self, pool: Selection, count: f32) {
        let mut members = self.members(pool);
        let mut wanted = how_many(count);
        while let Some(object) = members.next(self).filter(|_| wanted > 0) {
            if self.is_waiting(object) && !self[object].active {
                self.bring_in(object, self[object].collides_at_start());
                wanted -= 1;
            }
        }
    }

    /// `<release>`
    pub fn release(&mut self, me: ObjectId, pool: Selection, count: f32) {
        for _ in 0..how_many(count) {
            let Some(released) = self.take_from(pool, |world, object| object != me && !world[object].active) else {
                break;
            };
            let middle = self.body(me).middle();
            self.stir(released).center_on(middle);
        }
    }

    /// `<fire>`
    pub fn fire(&mut self, me: ObjectId, pool: Selection) -> Outcome {
        let shot = self.take_from(pool, |world, shot| !world[shot].active || !world[shot].collides);
        if let Some(shot) = shot {
            self.launch(me, shot);
        }
        Outcome::done_if(shot.is_some())
    }

    /// A new copy of a template, or else the first free member of a pool, with its collisions on.
    fn take_from(&mut self, pool: Selection, is_free: impl Fn(&World, ObjectId) -> bool) -> Option<ObjectId> {
        if pool.written().next().is_some_and(|first| self[first].is_template()) {
            let copy = self.copy_one_of(pool, Pick::InTurn)?;
            self[copy].collides = true;
            return Some(copy);
        }
        let member = self.all(pool).find(|&object| self.is_waiting(object) && is_free(self, object))?;
        self.bring_in(member, true);
        Some(member)
    }

    fn copy_one_of(&mut self, originals: Selection, pick: Pick) -> Option<ObjectId> {
        let original = self.pick_original(originals, pick)?;
        self.copy_and(original, |_, _| {})
    }

    /// Makes a copy, and has it placed before its components start.
    #[inline]
    pub(crate) fn copy_and(&mut self, original: ObjectId, place: impl FnOnce(&mut Self, ObjectId)) -> Option<ObjectId> {
        let copy = self.add_copy(original)?;
        self.build(copy);
        self.restore(copy);
        place(self, copy);
        self.create_entity(copy);
        self.run_notices();
        self.newest = copy;
        Some(copy)
    }

    fn bring_in(&mut self, id: ObjectId, collides: bool) {
        self.draw_start(id);
        self.restart_timers(id);
        let (look, position) = (self[id].appearance.look, self.start_position(id));
        self.show_look(id, look);
        self.stir(id).position = position;
        self.body_mut(id).velocity = self[id].start.velocity;
        let object = &mut self[id];
        (object.active, object.collides) = (true, collides);
        if let Some(extras) = self.extras_if_used(id) {
            extras.following = None;
            self.end_hop(id);
        }
        self.judge_play(id);
        if self.rules.systems().cells {
            self.return_to_cell(id);
        }
    }
}

fn how_many(count: f32) -> u32 {
    (math::round(count) as u32).max(1)
}

impl World {
    /// `<die />`
    pub fn die(&mut self, me: ObjectId) {
        let object = &mut self[me];
        (object.active, object.collides) = (false, false);
        if let Some(extras) = self.extras_if_used(me) {
            extras.following = None;
        }
        self.end_carrying(me);
        self.judge_play(me);
    }

    /// Gives the copy just spawned a start of its own.
    pub fn start_copy(&mut self, part: CopyPart, value: f32) {
        let copy = self.newest;
        let position_before = self.stir(copy).position;
        let (object, body) = (&mut self.cast.objects[copy.index()], &mut self.cast.bodies[copy.index()]);
        match part {
            CopyPart::Left => body.position.x = value,
            CopyPart::Top => body.position.y = value,
            CopyPart::MiddleX => body.position.x = value - body.size.x / 2.0,
            CopyPart::MiddleY => body.position.y = value - body.size.y / 2.0,
            CopyPart::VelocityX => body.velocity.x = value,
            CopyPart::VelocityY => body.velocity.y = value,
            CopyPart::AccelerationX => object.drive.acceleration.x = value,
            CopyPart::AccelerationY => object.drive.acceleration.y = value,
        }
        object.start.offset += body.position - position_before;
        object.start.velocity = body.velocity;
        if !object.drive.acceleration.is_zero() {
            self.mark(copy, Mark::Forced, true);
        }
    }

    fn remove(&mut self, id: ObjectId) {
        self[id].exists = false;
        self.die(id);
        if self[id].copy != 0 {
            self.dismiss_copy(id);
        }
    }

    fn is_waiting(&self, object: ObjectId) -> bool {
        self[object].exists && !self.is_elsewhere(object)
    }

    pub(crate) fn pick_original(&mut self, originals: Selection, pick: Pick) -> Option<ObjectId> {
        let here = |world: &Self, original: ObjectId| !originals.local || !world.is_elsewhere(original);
        let count = originals.written().filter(|&original| here(self, original)).count();
        let first = originals.written().find(|&original| here(self, original))?;
        let index = match pick {
            Pick::AtRandom => self.random.choice(count),
            Pick::InTurn if count == 1 => 0,
            Pick::InTurn => {
                let rotations = &mut self.cast.rotations;
                let known = rotations.iter().position(|&(group, _)| group == (first, count));
                let place = known.unwrap_or_else(|| {
                    rotations.push(((first, count), 0));
                    rotations.len() - 1
                });
                let turn = &mut rotations[place].1;
                std::mem::replace(turn, (*turn + 1) % count)
            }
        };
        originals.written().filter(|&original| here(self, original)).nth(index)
    }

    /// Puts a shot where its shooter fires from, and sends it on its way.
    fn launch(&mut self, me: ObjectId, shot: ObjectId) {
        let (shooter, body, size) = (&self[me], self.body(me), self.body(shot).size);
        let (middle, both) = (body.middle(), body.size + size);
        let clear_of_shooter = |way: Vec2| (way, (way.x.abs() * both.x).max(way.y.abs() * both.y) / 2.0);
        let facing = shooter.kind.facing.and(shooter.drive.facing).map(|facing| facing.unit());
        let heading =
            || shooter.kind.heading.map(|_| (Vec2::ahead(shooter.drive.heading), body.size.x.max(body.size.y) / 2.0));
        let (way, top) = (shooter.drive.aim.or(facing).map(clear_of_shooter).or_else(heading), body.position.y);
        let shot = self.stir(shot);
        match way {
            Some((way, distance)) => {
                shot.center_on(middle + way * distance);
                shot.velocity = way * shot.velocity.length();
            }
            None => shot.position = vec2(middle.x - size.x / 2.0, top),
        }
    }
}
