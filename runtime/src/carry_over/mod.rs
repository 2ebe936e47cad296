//! Keeps the play where it was when the game's file is edited.
//!
//! The rule: what play has changed is kept, and all else is as the file now says. Things are matched by name,
//! since an edit renumbers them.

mod edit;
mod objects;

pub(crate) use edit::Edit;

use crate::data::{GameData, StageId};
use crate::game::Game;
use crate::rules::Rules;
use crate::world::World;

impl<R: Rules> Game<R> {
    /// An edited game, at the point that this one has reached. `seed` is the one with which this one began.
    pub fn carry_over(&self, data: &'static GameData, rules: R, seed: u32) -> Self {
        let fresh = Self::new(data, rules, seed);
        let mut edited = fresh.clone();
        edited.frame = self.frame;
        if self.demo.is_playing() {
            // Its recording is of the game as it was.
            edited.restore_kept(&self.kept());
            return edited;
        }
        let unplayed = Self::new(self.data, self.rules.clone(), seed);
        let mut played = self.clone();
        played.rouse_timers();
        played.let_go_of_all();

        let edit = edited.take_over(&played, &unplayed);
        edited.turns = played.carry_turns_over(&fresh, &unplayed, &edit);
        edited.random = self.random.clone();
        edited.take_over_loops(&played);
        edited.take_over_keys(&played);
        edited
    }

    /// Brings a game that has just begun to where one player's game stands.
    pub(crate) fn take_over<'a>(&mut self, played: &'a World, unplayed: &'a World) -> Edit<'a> {
        let mut edit = Edit::between(played, unplayed, self);
        self.take_over_stages(&edit);
        self.match_objects(&mut edit);
        for (old, new) in edit.pairs() {
            self.take_over_object(&edit, old, new);
            self.store_components(new);
        }
        let systems = self.rules.systems();
        if systems.cells {
            self.take_over_cells(&edit);
            self.take_over_pickers(&edit);
        }
        if systems.cards {
            self.take_over_table(&edit);
        }
        self.update_copies();
        self.measure_texts();
        self.remember_positions();
        edit
    }
}

impl World {
    fn take_over_stages(&mut self, edit: &Edit) {
        let played = edit.played;
        for old in (0..played.data.stages.len() as u32).map(StageId) {
            let Some(new) = edit.stage(old) else { continue };
            let scene = played.cast.scenes[old.index()].and_then(|scene| edit.stage(scene));
            self.cast.scenes[new.index()] = scene.or(self.cast.scenes[new.index()]);
            self.take_over_timers(self.timers_of_stage(new), played, played.timers_of_stage(old));
        }
        self.covered = played.covered.iter().chain([&played.state]).filter_map(|&state| edit.stage(state)).collect();
        let state = self.covered.pop().unwrap_or(self.state);
        self.make_current(state);
    }
}
