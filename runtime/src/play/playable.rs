//! A game with the type of its rules erased, so that the play loop is compiled once for all games.

use std::any::Any;

use rustc_hash::FxHasher;

use super::interruption;
use crate::{Event, Game, KeptObject, ObjectReport, Rules, World};

pub trait Playable: Any {
    /// Plays a frame with these events and then frames with none, `frames` in all unless the play is stopped.
    fn play(&mut self, events: &[Event], frames: u64);
    /// Works at a search that is under way, and says whether the next frame must wait for it.
    fn think_ahead(&self, positions: u64) -> bool;
    fn world(&self) -> &World;
    fn world_mut(&mut self) -> &mut World;
    fn restore_kept(&mut self, saved: &[KeptObject]);
    fn record_demo(&mut self, seed: u32);
    fn report(&self) -> Vec<ObjectReport>;
    fn digest(&self, hasher: &mut FxHasher);
    /// For each written rule, whether it has fired. Only an interpreter knows.
    fn fired(&self) -> Option<&[bool]>;
}

pub struct Erased<R: Rules> {
    pub game: Game<R>,
    pub fired: fn(&R) -> Option<&[bool]>,
}

impl<R: Rules> Playable for Erased<R> {
    fn play(&mut self, mut events: &[Event], frames: u64) {
        for _ in 0..frames {
            self.game.step(std::mem::take(&mut events));
            if self.game.fault().is_some() || interruption::has_come() {
                break;
            }
        }
    }

    fn think_ahead(&self, positions: u64) -> bool {
        self.game.rules().systems().boards && self.game.think_ahead(positions)
    }

    fn world(&self) -> &World {
        &self.game
    }

    fn world_mut(&mut self) -> &mut World {
        &mut self.game
    }

    fn restore_kept(&mut self, saved: &[KeptObject]) {
        self.game.restore_kept(saved);
    }

    fn record_demo(&mut self, seed: u32) {
        self.game.record_demo(seed);
    }

    fn report(&self) -> Vec<ObjectReport> {
        self.game.report()
    }

    fn digest(&self, hasher: &mut FxHasher) {
        self.game.digest(hasher);
    }

    fn fired(&self) -> Option<&[bool]> {
        (self.fired)(self.game.rules())
    }
}
