//! Players taking turns, each with a whole game of their own.

use super::Outcome;
use crate::carry_over::Edit;
use crate::data::{ObjectId, StageId};
use crate::game::Game;
use crate::rules::Rules;
use crate::world::{Cast, Chore, Mark, World};

#[derive(Clone)]
pub(crate) struct Turns<C> {
    players: Vec<Player<C>>,
    present: usize,
    /// The state in which the turns began.
    base: StageId,
}

/// A player's game while it is not their turn.
#[derive(Clone)]
struct Player<C> {
    cast: Cast,
    components: C,
    /// The state that is pushed when their turn begins.
    ready: Option<StageId>,
    is_in: bool,
}

impl<R: Rules> Game<R> {
    /// `<turns>`
    pub fn take_turns(&mut self, players: &[Option<StageId>]) {
        self.rouse_timers();
        self.let_go_of_all();
        let player =
            |&ready| Player { cast: self.cast.clone(), components: self.components.clone(), ready, is_in: true };
        let (first, base) = (players[0], self.state);
        self.turns = Some(Turns { players: players.iter().map(player).collect(), present: 0, base });
        self.begin_turn(base, first);
    }

    /// `<pass />`
    pub fn pass(&mut self) {
        self.hand_over();
    }

    /// `<out />`, which ends its list if another player goes on.
    pub fn drop_out(&mut self) -> Outcome {
        if let Some(turns) = &mut self.turns {
            turns.players[turns.present].is_in = false;
        }
        if self.hand_over() {
            return Outcome::Refused;
        }
        self.turns = None;
        Outcome::Done
    }

    /// The turns, with each waiting player's game carried over into `fresh`.
    pub(crate) fn carry_turns_over(&self, fresh: &Self, unplayed: &World, edit: &Edit) -> Option<Turns<R::Components>> {
        let turns = self.turns.as_ref()?;
        let carry_over = |player: &Player<R::Components>| {
            let (mut theirs, mut edited) = (self.world.clone(), fresh.clone());
            theirs.cast.clone_from(&player.cast);
            edited.take_over(&theirs, unplayed);
            let ready = player.ready.and_then(|state| edit.stage(state));
            Player { cast: edited.world.cast, components: edited.components, ready, is_in: player.is_in }
        };
        let base = edit.stage(turns.base).unwrap_or(StageId(0));
        Some(Turns { players: turns.players.iter().map(carry_over).collect(), base, ..*turns })
    }

    fn hand_over(&mut self) -> bool {
        let Some(turns) = &mut self.turns else { return false };
        let count = turns.players.len();
        let Some(next) = (1..count).map(|step| (turns.present + step) % count).find(|&next| turns.players[next].is_in)
        else {
            return false;
        };
        self.world.rouse_timers();
        self.world.let_go_of_all();
        self.world.share_kept_with(&mut turns.players[next].cast);
        let last = turns.present;
        for player in [std::mem::replace(&mut turns.present, next), next] {
            std::mem::swap(&mut self.world.cast, &mut turns.players[player].cast);
            std::mem::swap(&mut self.components, &mut turns.players[player].components);
        }
        if self.rules.systems().cells {
            self.world.take_up_kept_cells(&turns.players[last].cast.cells);
        }
        if self.rules.systems().cards {
            self.world.take_up_kept_table(&turns.players[last].cast.table);
        }
        let (base, ready) = (turns.base, turns.players[next].ready);
        self.forget_neighbours_from(ObjectId(0));
        self.scenery.forget();
        // After an edit, this world may never have had so many objects.
        self.world.alarms.make_room(self.world.cast.objects.len());
        self.store_components(self.data.kept);
        self.begin_turn(base, ready);
        true
    }
}

impl World {
    /// Kept objects belong to no one player.
    fn share_kept_with(&self, cast: &mut Cast) {
        for id in self.data.kept.written() {
            let (object, theirs) = (&self[id], &mut cast.objects[id.index()]);
            // Their other objects were placed by the size that it had in their game.
            let (entity_slot, size) = (theirs.entity_slot, theirs.start.size);
            *theirs = *object;
            (theirs.entity_slot, theirs.start.size) = (entity_slot, size);
            if self.has(id, Mark::Live) {
                // Each player's game has a clock of its own.
                theirs.appearance.began =
                    cast.clock.wrapping_sub(self.cast.clock.wrapping_sub(object.appearance.began));
            }
            cast.bodies[id.index()] = *self.body(id);
            cast.extras.get_mut(id).clone_from(self.extras(id));
            cast.slots[object.slots()].copy_from_slice(&self.cast.slots[object.slots()]);
            cast.timers[object.timers()].copy_from_slice(&self.cast.timers[object.timers()]);
            cast.marks.copy_from(&self.cast.marks, id);
        }
    }

    fn begin_turn(&mut self, base: StageId, ready: Option<StageId>) {
        self.stop_loops();
        self.chores.add(Chore::Copies);
        self.each([Mark::Measured], Self::forget_measure);
        let mut state = self.state;
        while state != base
            && let Some(uncovered) = self.covered.pop()
        {
            state = uncovered;
        }
        self.make_current(state);
        if let Some(ready) = ready {
            self.push(ready);
        }
    }
}
