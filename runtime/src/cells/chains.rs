//! Heads, and the links that follow them.

use super::Cell;
use super::strands::Strand::Chain;
use crate::data::{self, Direction, MapId, ObjectId};
use crate::game::Game;
use crate::plain::Word;
use crate::rules::Rules;
use crate::verbs::Pick;
use crate::world::World;

impl<R: Rules> Game<R> {
    /// `<split />`
    pub fn split(&mut self, me: ObjectId) {
        let head = self.front(Chain, me);
        if self.chain_of(me).is_none() || !self.piece(head).leads {
            return;
        }
        let (go, heir) = (self.piece(head).go, self.after(Chain, me));
        self.tie(Chain, Some(me), None);
        self.tie(Chain, None, heir);
        self.leave_chain(me);
        if me == head {
            self.set_go(me, None);
        }
        let Some(heir) = heir else { return };
        let piece = self.piece_mut(heir);
        (piece.leads, piece.growth) = (true, 0);
        let sideways = self.way_beside(heir, me).filter(|way| way.is_horizontal());
        self.set_go(heir, go.map(|go| go.turned(sideways.unwrap_or(go.direction))));
        if let Some(look) = self.look(head) {
            self.become_look(heir, look);
        }
        self.copy_variables(head, heir);
        self.mirror_cell(heir);
        if self.rules.systems().components {
            self.store_components(heir);
        }
    }

    /// Has each link take the place of the one before it, after the head has left a cell.
    pub(super) fn draw_chain_along(&mut self, head: ObjectId, map: MapId, mut left: Cell) {
        if !self.piece(head).leads {
            return;
        }
        let mut last = head;
        while let Some(link) = self.after(Chain, last) {
            let cell = self.whereabouts(link).map_or(left, |(_, cell)| cell);
            self.carry_to(link, map, left);
            (last, left) = (link, cell);
        }
        let Some(chain) = self.chain_of(head).filter(|_| self.piece(head).growth > 0) else { return };
        self.piece_mut(head).growth -= 1;
        let original = self.pick_original(chain.links, Pick::AtRandom);
        let link = original.and_then(|original| self.copy_into_cell(original, map, left));
        self.tie(Chain, Some(last), link);
    }
}

impl World {
    /// `<grow />`
    pub fn grow(&mut self, me: ObjectId) {
        if self.chain_of(me).is_some() {
            self.piece_mut(me).growth = self.piece(me).growth.saturating_add(1);
        }
    }

    /// Lists a head's links, unless it is in a chain already.
    pub(super) fn find_links(&mut self, head: ObjectId) {
        let Some(chain) = self.chain_of(head).filter(|_| !self.is_chained(head)) else { return };
        self.piece_mut(head).leads = true;
        let mut last = head;
        while let Some((map, cell)) = self.whereabouts(last) {
            let beside = Direction::ALL.iter().flat_map(|&way| self.listed(map, cell + Cell::toward(way)));
            let can_follow =
                |&it: &ObjectId| self.is_active(it) && self.selects(&chain.links, it) && !self.is_chained(it);
            let Some(link) = beside.filter(can_follow).min() else { break };
            self.tie(Chain, Some(std::mem::replace(&mut last, link)), Some(link));
        }
    }

    /// Takes a link out of its chain. A head's whole chain ends.
    pub(super) fn leave_chain(&mut self, piece: ObjectId) {
        if std::mem::take(&mut self.piece_mut(piece).leads) {
            while let Some(link) = self.after(Chain, piece) {
                self.untie(Chain, link);
            }
        }
        self.untie(Chain, piece);
    }

    /// The last link, which is about to move away unless the chain is about to grow.
    pub(super) fn link_that_gives_way(&self, head: ObjectId) -> Option<ObjectId> {
        let piece = self.piece(head);
        (piece.leads && piece.growth == 0).then(|| self.behind(Chain, head).last())?
    }

    /// Whether both have a `<chain>`, and neither has a rule about the other.
    pub(super) fn chains_ignore_each_other(&self, one: ObjectId, other: ObjectId) -> bool {
        let ignores = |one, other| self.chain_of(one).is_some_and(|chain| !self.selects(&chain.minds, other));
        ignores(one, other) && ignores(other, one)
    }

    fn chain_of(&self, piece: ObjectId) -> Option<&'static data::Chain> {
        self.as_written(piece)?.chain.as_ref()
    }

    fn is_chained(&self, piece: ObjectId) -> bool {
        self.piece(piece).leads || self.before(Chain, piece).is_some()
    }
}
