//! The verbs with which a hand takes, lays and puts back cards, and calls a suit.

use super::{Card, Spot, Table};
use crate::data::{ObjectId, Selection};
use crate::verbs::Outcome;
use crate::world::World;

impl World {
    /// `<take />`
    pub fn take_cards(&mut self, me: ObjectId) -> Outcome {
        self.as_hand(me, |world, hand| {
            let table = &world.cast.table;
            let (state, pile) = (&table.hands[hand], table.hands[hand].at.pile);
            let barred = state.is_off_the_piles() || table.piles[pile].rules.stock.is_some() || world.is_covered(pile);
            let taken = table.takeable(hand).filter(|_| !barred)?;
            let corner = world.body(table.piles[pile].cards[taken.start].object).position;

            let Table { hands, piles, .. } = &mut world.cast.table;
            let state = &mut hands[hand];
            if state.held.is_empty() {
                (state.took_at, state.grab) = (taken.start, state.mouse.map(|mouse| mouse.pointer - corner));
            }
            state.held.extend(piles[pile].change().drain(taken).map(|card| (card, pile)));
            Some(())
        })
    }

    /// `<lay />`
    pub fn lay_cards(&mut self, me: ObjectId) -> Outcome {
        self.as_hand(me, |world, hand| {
            let table = &mut world.cast.table;
            let state = &table.hands[hand];
            let (target, &(_, source)) = (state.at.pile, state.held.first()?);
            let allowed = !state.is_off_the_piles() && (target == source || table.takes_held(target, hand));
            allowed.then(|| table.lay(hand, target))
        })
    }

    /// `<lay pile>`
    pub fn lay_cards_on(&mut self, me: ObjectId, piles: Selection) -> Outcome {
        self.as_hand(me, |world, hand| {
            let takes = |pile| world.cast.table.takes_held(pile, hand);
            let (target, _) = world.piles_in_play().find(|&(index, pile)| piles.lists(pile.object) && takes(index))?;
            world.cast.table.lay(hand, target);
            Some(())
        })
    }

    /// `<drop />` on a hand.
    pub fn drop_cards(&mut self, me: ObjectId) -> Outcome {
        self.as_hand(me, |world, hand| {
            let Table { hands, piles, .. } = &mut world.cast.table;
            let &(first, source) = hands[hand].held.first()?;
            for (card, pile) in hands[hand].held.drain(..) {
                piles[pile].receive(card);
            }
            // A pile of melds reorders itself, so only then is it known where the card lies.
            world.count_changed_piles();
            let Table { hands, piles, .. } = &mut world.cast.table;
            if hands[hand].own_pile == Some(source) {
                let card = piles[source].cards.iter().position(|card| card.object == first.object)?;
                hands[hand].at = Spot { pile: source, card };
            }
            Some(())
        })
    }

    /// `<call>`
    pub fn call_suit(&mut self, me: ObjectId, pile: ObjectId) -> Outcome {
        self.as_hand(me, |world, hand| {
            let table = &mut world.cast.table;
            let (state, pile) = (&table.hands[hand], table.pile_of(pile));
            let ready = state.held.is_empty() && state.is_at_own_pile() && !state.is_off_the_piles();
            let suit = table.card_at(state.at).filter(|_| ready && table.piles[pile].waits_for_call())?.suit;
            (table.piles[pile].called, table.piles[pile].changed) = (suit, true);
            Some(())
        })
    }

    /// Runs a verb of a hand. The verb gives nothing when it is refused, and must then have changed nothing.
    pub(super) fn as_hand(&mut self, me: ObjectId, verb: impl FnOnce(&mut Self, usize) -> Option<()>) -> Outcome {
        match self.cast.table.find_hand(me).and_then(|hand| verb(self, hand)) {
            Some(()) => {
                self.show_table();
                Outcome::Done
            }
            None => Outcome::Refused,
        }
    }

    /// Whether a card of a later pile overlaps a pile's top card.
    fn is_covered(&self, pile: usize) -> bool {
        let Some(top) = self.cast.table.piles[pile].cards.last() else { return false };
        let mut later = self.piles_in_play().filter(|&(index, _)| index > pile).flat_map(|(_, later)| &later.cards);
        later.any(|card| self.body(card.object).rect().overlaps(self.body(top.object).rect()))
    }
}

impl Table {
    /// Which cards of the pile that a hand points at it would take.
    fn takeable(&self, hand: usize) -> Option<std::ops::Range<usize>> {
        let state = &self.hands[hand];
        let (pile, pointed) = (&self.piles[state.at.pile], state.at.card);
        let (top, end) = (pile.cards.last()?, pile.cards.len());
        if !state.held.is_empty() {
            let sources = state.held.chunk_by(|a, b| a.1 == b.1);
            let has_room = sources.clone().count() < state.rules.holds as usize;
            let is_new = sources.into_iter().all(|cards| cards[0].1 != state.at.pile);
            return (has_room && is_new && top.is_face_up()).then_some(end - 1..end);
        }
        if state.own_pile.is_some() {
            return state.is_at_own_pile().then_some(pointed..pointed + 1);
        }
        let run = &pile.cards[pointed..];
        let in_order = run.windows(2).all(|pair| pile.rules.run && pile.follows(&pair[1], &pair[0]));
        (in_order && run.iter().all(Card::is_face_up)).then_some(pointed..end)
    }

    fn takes_held(&self, pile: usize, hand: usize) -> bool {
        let state = &self.hands[hand];
        let others = state.own_pile.map_or(&[][..], |own| &self.piles[own].cards);
        self.piles[pile].takes(state.held.iter().map(|(card, _)| card), others.iter())
    }

    fn lay(&mut self, hand: usize, target: usize) {
        let state = &mut self.hands[hand];
        for (card, source) in state.held.drain(..) {
            self.piles[target].receive(Card { seat: state.rules.seat, ..card });
            if source != target && self.piles[source].rules.show_top {
                self.piles[source].turn_top_up();
            }
        }
        let state = &self.hands[hand];
        self.hands[hand].at = match state.own_pile {
            Some(_) if state.is_at_own_pile() => state.at,
            Some(pile) => Spot { pile, card: state.took_at.min(self.top_of(pile).card) },
            None => self.top_of(target),
        };
    }
}
