//! Carries each object's own state over an edit.

use super::Edit;
use crate::data::{ObjectId, Timer};
use crate::game::Game;
use crate::geometry::{Vec2, vec2};
use crate::rules::Rules;
use crate::verbs::Carrying;
use crate::world::{Extras, Mark, Object, World};

/// The marks that play sets, as opposed to those that follow from an object's kind.
const MARKS_OF_PLAY: [Mark; 8] = [
    Mark::Blinking,
    Mark::Following,
    Mark::Pacing,
    Mark::Climber,
    Mark::Forced,
    Mark::Unsettled,
    Mark::Swinging,
    Mark::Carrier,
];

/// One object, or its body, three times over.
struct Versions<'a, P = Object> {
    played: &'a P,
    /// For a copy, its original.
    unplayed: &'a P,
    edited: P,
}

impl<P> Versions<'_, P> {
    fn merge<T: PartialEq>(&self, part: impl Fn(&P) -> T) -> T {
        let played = part(self.played);
        if played == part(self.unplayed) { part(&self.edited) } else { played }
    }

    fn merge_each(&self, part: impl Fn(&P) -> Vec2) -> Vec2 {
        vec2(self.merge(|it| part(it).x), self.merge(|it| part(it).y))
    }
}

impl<R: Rules> Game<R> {
    /// Despawns what play had despawned, and makes the copies that it had made.
    pub(super) fn match_objects(&mut self, edit: &mut Edit) {
        let played = edit.played;
        for old in played.written().filter(|&old| !played[old].exists && edit.unplayed[old].exists) {
            edit.object(old).into_iter().for_each(|new| self.despawn(new));
        }
        for old in played.copies().filter(|&old| played[old].exists) {
            let new = edit.object(played[old].origin).and_then(|original| self.copy_and(original, |_, _| {}));
            edit.objects[old.index()] = new.map(|new| (new, self.handle(new)));
        }
        self.take_over_copy_numbers(edit);
    }
}

impl World {
    pub(super) fn take_over_object(&mut self, edit: &Edit, old: ObjectId, new: ObjectId) {
        let played = &edit.played[old];
        if played.is_template() != self[new].is_template() {
            return;
        }
        let versions = Versions { played, unplayed: &edit.unplayed[played.origin], edited: self[new] };
        let bodies = Versions {
            played: edit.played.body(old),
            unplayed: edit.unplayed.body(played.origin),
            edited: *self.body(new),
        };
        self.take_over_variables(edit, old, new);
        self.take_over_appearance(edit, &versions, old, new);
        self.take_over_drive(&versions, new);
        self.take_over_extras(edit, old, new);
        let timers = |object: &Object| (object.first_timer as usize, object.kind.timers);
        self.take_over_timers(timers(&versions.edited), edit.played, timers(played));

        let body = self.stir(new);
        body.position = bodies.merge_each(|it| it.position);
        body.velocity = bodies.merge_each(|it| it.velocity);
        let object = &mut self[new];
        object.active = versions.merge(|it| it.active);
        object.collides = versions.merge(|it| it.collides);
        if played.copy != 0 {
            object.start = played.start;
        }
        if played.owner != played.placement.owner {
            object.owner = played.owner.and_then(|owner| edit.stage(owner)).or(object.owner);
        }
        for mark in MARKS_OF_PLAY.into_iter().filter(|&mark| edit.played.has(old, mark)) {
            self.mark(new, mark, true);
        }
        self.judge_play(new);
    }

    fn take_over_variables(&mut self, edit: &Edit, old: ObjectId, new: ObjectId) {
        for &(before, _) in edit.played[old].kind.variables {
            let value = edit.played.get(old, before);
            if value != edit.unplayed.get(edit.played[old].origin, before)
                && let Some(&(after, _)) = self[new].kind.variables.iter().find(|(after, _)| after.name == before.name)
            {
                self.set(new, after, value);
            }
        }
    }

    fn take_over_appearance(&mut self, edit: &Edit, versions: &Versions, old: ObjectId, new: ObjectId) {
        let Versions { played, unplayed, .. } = versions;
        if played.appearance.name != unplayed.appearance.name
            && let Some(look) = edit.played.look_name(old).and_then(|name| self.look_named(new, name))
        {
            self.become_look(new, look);
        }
        let has_same_palettes = edit.played.data.palettes.len() == self.data.palettes.len();
        let light = versions.merge(|it| it.appearance.light);
        self.mark(new, Mark::Lamp, light > 0.0);
        let object = &mut self[new];
        object.appearance.light = light;
        object.appearance.blink = played.appearance.blink;
        object.appearance.leftward = versions.merge(|it| it.appearance.leftward);
        object.appearance.palette = played.appearance.palette.filter(|_| has_same_palettes);
    }

    fn take_over_drive(&mut self, versions: &Versions, new: ObjectId) {
        let Object { drive, kind, .. } = &mut self[new];
        *drive = versions.played.drive;
        drive.acceleration = versions.merge_each(|it| it.drive.acceleration);
        drive.heading = if kind.heading.is_some() { versions.merge(|it| it.drive.heading) } else { 0.0 };
        drive.facing = versions.merge(|it| it.drive.facing);
        (drive.altitude, drive.rise) = versions.merge(|it| (it.drive.altitude, it.drive.rise));
    }

    fn take_over_extras(&mut self, edit: &Edit, old: ObjectId, new: ObjectId) {
        let (played, edited) = (&edit.played[old], &self[new]);
        if !edit.played.has_used_extras(old) && !self.has_used_extras(new) {
            return;
        }
        let was = edit.played.extras(old).clone();
        // A held push names the slot of its fuel.
        let slots = |object: &Object| object.kind.variables.iter().map(|&(variable, _)| variable);
        let mut extras = Extras {
            held: if slots(played).eq(slots(edited)) { was.held } else { Default::default() },
            following: was.following.filter(|it| it.can_go_on(edit.played.data, self.data)),
            walking: was.walking.filter(|_| edited.kind.maze.is_some()).and_then(|it| it.after(edit)),
            carrying: was.carrying.and_then(|it| Some(Carrying { load: edit.handle(it.load)?, ..it })),
            dropped: was.dropped.and_then(|load| edit.handle(load)),
            // What it lay on may have moved, so it settles again.
            rest: Default::default(),
            stroke: None,
            erased: if self.body(new).size == edit.played.body(old).size { was.erased } else { Default::default() },
            ..was
        };
        extras.ladder.class = was.ladder.class.and_then(|class| edit.selection(class));
        self.cast.carries |= extras.carrying.is_some();
        *self.extras_mut(new) = extras;
    }

    /// Each list of timers comes with the place of its first countdown. A timer that was edited starts again.
    pub(super) fn take_over_timers(&mut self, new: (usize, &[Timer]), played: &World, old: (usize, &[Timer])) {
        for (index, (after, before)) in new.1.iter().zip(old.1).enumerate() {
            if (after.seconds, after.repeats) == (before.seconds, before.repeats) {
                self.cast.timers[new.0 + index] = played.cast.timers[old.0 + index];
            }
        }
    }
}
