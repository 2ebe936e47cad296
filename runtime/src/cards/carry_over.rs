//! Carries the cards on the table over an edit. One that adds or removes a card, pile or hand has a new deal.

use std::collections::BTreeMap;

use super::{Card, HandState, Spot, Table};
use crate::carry_over::Edit;
use crate::world::World;

impl World {
    pub(crate) fn take_over_table(&mut self, edit: &Edit) {
        if let Some(table) = self.table_after(edit) {
            self.cast.table = table;
        }
        // Counting a pile afresh would send the hands on it to its top.
        let spots: Vec<_> = self.cast.table.hands.iter().map(|hand| hand.at).collect();
        self.restore_table();
        self.cast.table.hands.iter_mut().zip(spots).for_each(|(hand, at)| hand.at = at);
        self.lay_out_cards();
    }

    fn table_after(&self, edit: &Edit) -> Option<Table> {
        let (played, mut table) = (&edit.played.cast.table, self.cast.table.clone());
        let cards: BTreeMap<_, _> = self.data.cards.cards().map(|card| (card.object, card)).collect();
        let counts = (edit.played.data.cards.cards().count(), played.piles.len(), played.hands.len());
        if counts != (cards.len(), table.piles.len(), table.hands.len()) {
            return None;
        }
        let card =
            |old: &Card| Some(Card { faces: old.faces, seat: old.seat, ..*cards.get(&edit.object(old.object)?)? });
        let pile = |old: usize| self.cast.table.find_pile(edit.object(played.piles[old].object)?);
        for (index, old) in played.piles.iter().enumerate() {
            let new = &mut table.piles[pile(index)?];
            new.cards = old.cards.iter().map(card).collect::<Option<_>>()?;
            (new.called, new.broken) = (old.called, old.broken.clone());
        }
        for old in &played.hands {
            let new = &mut table.hands[self.cast.table.find_hand(edit.object(old.rules.object)?)?];
            let held = old.held.iter().map(|(held, from)| card(held).zip(pile(*from))).collect::<Option<_>>()?;
            let at = Spot { pile: pile(old.at.pile)?, ..old.at };
            *new = HandState { rules: new.rules, own_pile: new.own_pile, size: new.size, at, held, ..*old };
        }
        table.wait = played.wait;
        Some(table)
    }
}
