//! Building objects, and starting them, a scene or the whole game again.

use crate::data::{ObjectId, StageId, WayId};
use crate::game::Game;
use crate::rules::{Rules, StartStep};
use crate::world::{KeptObject, Mark, SourceLine, Target};

impl<R: Rules> Game<R> {
    /// A bare `<reset />` of an object: puts back only where it is and how it is going.
    pub fn restart(&mut self, me: ObjectId) {
        self.draw_start(me);
        self.return_to_start(me);
        if self.rules.systems().cells {
            self.return_to_cell(me);
        }
        self.reset_picker(me);
        if !self[me].drive.steps.any() {
            self.body_mut(me).velocity = self[me].start.velocity;
        }
        let drive = &mut self[me].drive;
        (drive.leaping, drive.grounded, drive.aim) = (false, false, None);
        if let Some(extras) = self.extras_if_used(me) {
            extras.ladder.on = false;
        }
    }

    /// `<reset object>`: a full reset of the written objects; their copies are despawned.
    pub fn reset(&mut self, target: impl Into<Target>) {
        let mut members = self.members(target);
        while let Some(object) = members.next(self) {
            self.reset_fully(object);
        }
        if self.rules.systems().cards {
            self.restore_table();
        }
    }

    /// `<reset scene>`
    pub fn reset_scene(&mut self, scene: StageId) {
        for object in self.everyone() {
            let owner = if self[object].copy == 0 { self[object].placement.owner } else { self[object].owner };
            if owner == Some(scene) {
                self.reset_fully(object);
            }
        }
        self.restart_stage_timers(scene);
        self.measure_texts();
        if self.rules.systems().cards {
            self.restore_table();
        }
    }

    /// `<reset way>`
    pub fn reset_way(&mut self, way: WayId, line: SourceLine) {
        if let Some(scene) = self.scene_through(way, line) {
            self.reset_scene(scene);
        }
    }

    /// `<reset />` in a state's list.
    pub fn new_game(&mut self) {
        self.stop_loops();
        if self.rules.systems().boards {
            self.plan = None;
        }
        self.turns = None;
        self.cast.rotations.clear();
        for object in self.copies().chain(self.written()) {
            if !self.data.kept.lists(object) {
                self.reset_fully(object);
            }
        }
        // The commands that follow are in the new game, where every name is free.
        self.copies().for_each(|copy| self.retire_if_despawned(copy));
        if self.rules.systems().cards {
            self.clear_table();
        }
        self.open_first_state();
        self.new_game_at = Some(self.frame);
        // A text may have been reset before the number that it shows.
        self.measure_texts();
    }

    /// Takes up kept values from a save.
    pub fn restore_kept(&mut self, saved: &[KeptObject]) {
        self.take_up_kept(saved);
        self.store_components(self.data.kept);
        self.measure_texts();
    }

    /// Works out all of an object's start that was not known while generating.
    pub(crate) fn build(&mut self, object: ObjectId) {
        for step in [StartStep::Draws, StartStep::Variables] {
            R::start(self, object, step);
        }
        // A written text may show what is built after it, so it is placed again before the first frame.
        if self[object].copy != 0 && self.has(object, Mark::Measured) {
            self.measure_start(object);
        }
        for step in [StartStep::Position, StartStep::Velocity, StartStep::Parts] {
            R::start(self, object, step);
        }
    }

    /// Draws again whatever is random in an object's start.
    pub(super) fn draw_start(&mut self, object: ObjectId) {
        if self[object].kind.random_start {
            for step in [StartStep::Draws, StartStep::Position, StartStep::Velocity] {
                R::start(self, object, step);
            }
        }
    }

    fn reset_fully(&mut self, object: ObjectId) {
        if self[object].copy != 0 {
            return self.despawn(object);
        }
        if self[object].is_template() {
            return;
        }
        if self[object].exists {
            self.destroy_entity(object);
        }
        self.draw_start(object);
        self.restore(object);
        if self.rules.systems().cells {
            self.start_on_tile(object);
        }
        self.reset_picker(object);
        self.create_entity(object);
        self.run_notices();
    }
}
