//! The stack of states, and each state's current scene.

use super::{Chore, Mark, SourceLine, Sources, World};
use crate::data::{ObjectId, Stage, StageId, Timer, WayId};
use crate::frame::Countdown;

/// A game whose stack grows past this is pushing states for ever.
const MOST_STATES: usize = 100_000;

impl World {
    #[inline]
    pub fn state(&self) -> &'static Stage {
        &self.data.stages[self.state.index()]
    }

    #[inline]
    pub fn state_id(&self) -> StageId {
        self.state
    }

    /// Whether a state or one of its scenes owns an object. The game's own objects count as the current state's.
    pub fn is_of_state(&self, object: ObjectId, state: StageId) -> bool {
        let owner = self[object].owner.unwrap_or(self.state);
        self.data.stages[owner.index()].state.unwrap_or(owner) == state
    }

    /// The current state's current scene.
    pub fn scene(&self) -> Option<&'static Stage> {
        self.scene.map(|scene| &self.data.stages[scene.index()])
    }

    /// Whether the state or a scene has changed since this frame's state and scene timers began.
    #[inline]
    pub fn stage_changed(&self) -> bool {
        self.stage_changed
    }

    /// `<push>`
    pub fn push(&mut self, state: StageId) {
        if self.covered.len() >= MOST_STATES {
            let name = self.data.stages[state.index()].name;
            return self
                .stop_game(format!("{MOST_STATES} states are on the stack; `{name}` is pushed but never popped"));
        }
        self.covered.push(self.state);
        self.replace_state(state);
    }

    /// `<pop />`
    pub fn pop(&mut self) {
        if let Some(uncovered) = self.covered.pop() {
            self.make_current(uncovered);
        }
    }

    /// `<pop state>`
    pub fn replace_state(&mut self, state: StageId) {
        self.restart_stage_timers(state);
        self.make_current(state);
        if let Some(music) = self.state().music.filter(|music| !self.data.sounds[music.index()].looping) {
            self.play(music);
        }
    }

    /// `<enter scene>`
    pub fn enter(&mut self, scene: StageId) {
        let state = self.data.stages[scene.index()].state.expect("only a scene can be entered");
        let left = self.cast.scenes[state.index()].replace(scene);
        if left == Some(scene) {
            return;
        }
        self.each([Mark::Carrier], |world, carrier| {
            let load = world.load_of(carrier).filter(|&load| world[load].owner == left);
            if let Some(load) = load.filter(|_| world[carrier].owner != left) {
                world[load].owner = Some(scene);
            }
        });
        self.restage();
    }

    /// `<enter way>`
    pub fn enter_way(&mut self, way: WayId, line: SourceLine) {
        if let Some(scene) = self.scene_through(way, line) {
            self.enter(scene);
        }
    }

    pub(crate) fn scene_through(&self, way: WayId, line: SourceLine) -> Option<StageId> {
        let found = self.scene().and_then(|scene| scene.ways.iter().find(|&&(name, _)| name == way));
        if found.is_none() {
            let here = self.scene().unwrap_or(self.state()).name;
            self.warn(line, format_args!("`{here}` has no such way, so nothing happens"));
        }
        found.map(|&(_, scene)| scene)
    }

    /// Leaves only the first state on the stack, with every stage as it starts.
    pub(crate) fn open_first_state(&mut self) {
        for (index, stage) in self.data.stages.iter().enumerate() {
            self.cast.scenes[index] = stage.first_scene;
            self.restart_stage_timers(StageId(index as u32));
        }
        self.covered.clear();
        self.replace_state(StageId(0));
    }

    pub(crate) fn restart_stage_timers(&mut self, stage: StageId) {
        let (first, timers) = self.timers_of_stage(stage);
        self.cast.timers[first..][..timers.len()].fill(Countdown::UNSET);
    }

    /// The place of a stage's first countdown, and its timers.
    pub(crate) fn timers_of_stage(&self, stage: StageId) -> (usize, &'static [Timer]) {
        (self.fixed.stage_timers[stage.index()] as usize, self.data.stages[stage.index()].timers)
    }

    pub(crate) fn make_current(&mut self, state: StageId) {
        self.state = state;
        self.chores.add(Chore::Keys);
        self.chores.add(Chore::Sounds);
        self.restage();
    }

    fn restage(&mut self) {
        self.scene = self.cast.scenes[self.state.index()];
        (self.stage_changed, self.conditions_due) = (true, true);
        self.restless = self.state().restless || self.scene().is_some_and(|scene| scene.restless);
        self.scene.into_iter().chain([self.state]).for_each(|stage| self.reached[stage.index()] = true);
        self.note_change(Sources::NAMES);
        self.cast.revision += 1;
        for object in self.everyone() {
            self.judge_staging(object);
        }
    }
}
