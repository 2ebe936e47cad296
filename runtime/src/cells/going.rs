//! The steps that repeat: `<go>`, and a `<move>` that is held.

use super::Cell;
use super::strands::Strand;
use crate::data::{Direction, ObjectId};
use crate::frame::Pressing;
use crate::game::Game;
use crate::math;
use crate::rules::Rules;
use crate::verbs::{HeldVerb, Outcome};
use crate::world::{Mark, Walk, World};

/// One step every so many frames.
#[derive(Clone, Copy, Hash)]
pub(super) struct Pace {
    pub direction: Direction,
    period: u32,
    countdown: u32,
}

#[derive(Clone, Copy, Hash)]
pub(super) struct HeldMove {
    pace: Pace,
    /// A key can let go of it, but a rule never does.
    by_key: bool,
}

impl Pace {
    pub fn turned(self, direction: Direction) -> Self {
        Self { direction, ..self }
    }

    /// Counts one frame, and gives the step that is due.
    fn count(&mut self) -> Option<Cell> {
        self.countdown -= 1;
        (self.countdown == 0).then(|| {
            self.countdown = self.period;
            Cell::toward(self.direction)
        })
    }
}

impl<R: Rules> Game<R> {
    /// `<move>` on cells, in an action.
    pub fn hold_cell_move(&mut self, me: ObjectId, direction: Direction, rate: f32, wait: f32) {
        if !self.world.note_hold(HeldVerb::CellMove(self.world.handle(me), direction)) {
            return;
        }
        let by_key = self.keys.pressing != Pressing::Rule;
        let pace = self.period_at(rate).map(|period| {
            let countdown = if wait > 0.0 { math::frames(wait, self.framerate) } else { period };
            Pace { direction, period, countdown }
        });
        self.piece_mut(me).held = pace.map(|pace| HeldMove { pace, by_key });
        self.mark(me, Mark::Pacing, true);
        // A key that stays down through a change of state has had its first step.
        if self.is_fresh_press() {
            self.step_by(me, Cell::toward(direction));
        }
    }

    pub(crate) fn count_paces(&mut self) {
        let mut pacing = Walk::over([Mark::Live, Mark::Pacing]);
        while let Some(me) = pacing.next(self) {
            if self.is_at_home(me)
                && let Some(step) = self.piece_mut(me).go.as_mut().and_then(Pace::count)
            {
                self.step_by(me, step);
            }
            self.piece_mut(me).held = self.piece(me).held.filter(|&held| self.is_still_held(me, held));
            if self.is_at_home(me)
                && self.is_in_play(me)
                && let Some(step) = self.piece_mut(me).held.as_mut().and_then(|held| held.pace.count())
            {
                self.step_by(me, step);
            }
            let piece = *self.piece(me);
            self.mark(me, Mark::Pacing, piece.go.is_some() || piece.held.is_some());
        }
    }
}

impl World {
    /// `<go>` on cells.
    pub fn go_on_cells(&mut self, me: ObjectId, direction: Direction, speed: f32) -> Outcome {
        let Some((map, cell)) = self.whereabouts(me).filter(|_| !self.is_pointing()) else { return Outcome::Done };
        self.find_links(me);
        let first_link = self.after(Strand::Chain, me).filter(|_| self.piece(me).leads);
        if first_link.is_some_and(|link| self.whereabouts(link) == Some((map, cell + Cell::toward(direction)))) {
            return Outcome::Refused;
        }
        let running = self.piece(me).go.map_or(u32::MAX, |go| go.countdown);
        self.face_along(me, direction.unit());
        self.set_go(me, self.period_at(speed).map(|period| Pace { direction, period, countdown: running.min(period) }));
        Outcome::Done
    }

    /// `<reverse />` on cells.
    pub fn reverse_on_cells(&mut self, me: ObjectId) {
        match self.piece(me).go {
            Some(go) => self.set_go(me, Some(go.turned(go.direction.opposite()))),
            None => self.reverse(me),
        }
    }

    /// What `<stop />` adds on cells.
    pub fn stop_stepping(&mut self, me: ObjectId) {
        let piece = self.piece_mut(me);
        (piece.go, piece.held) = (None, None);
    }

    pub(super) fn set_go(&mut self, me: ObjectId, go: Option<Pace>) {
        self.piece_mut(me).go = go;
        if let Some(go) = go {
            self.face_along(me, go.direction.unit());
            self.mark(me, Mark::Pacing, true);
        }
    }

    /// The frames from one step to the next at so many cells a second.
    fn period_at(&self, rate: f32) -> Option<u32> {
        (rate > 0.0).then(|| (math::round(self.framerate / rate) as u32).max(1))
    }

    fn is_still_held(&self, me: ObjectId, held: HeldMove) -> bool {
        let wanted = (self.handle(me), held.pace.direction);
        let is_it = |verb| matches!(verb, HeldVerb::CellMove(piece, direction) if (piece, direction) == wanted);
        !held.by_key || self.keys.holds.iter().any(|&(_, verb)| is_it(verb))
    }
}
