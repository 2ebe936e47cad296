//! The deal, and the verbs that move cards from pile to pile without holding them.

use super::{Card, Table, count};
use crate::data::{Faces, ObjectId, Refill};
use crate::random::Random;
use crate::verbs::Outcome;
use crate::world::{Target, World};

impl World {
    /// `<redeal />`
    pub fn redeal(&mut self) {
        let (game, table) = (&self.data.cards, &mut self.cast.table);
        table.clear();
        for (index, deck) in game.decks.iter().enumerate() {
            if game.decks[..index].iter().all(|earlier| earlier.pile != deck.pile) {
                let source = table.pile_of(deck.pile);
                table.moving.extend(game.cards().filter(|card| game.decks[card.deck as usize].pile == deck.pile));
                shuffle(&mut table.moving, &mut self.random);
                table.put_down(source);
                table.deal_rounds(source);
            }
        }
        for pile in &mut table.piles {
            if pile.rules.show_top {
                pile.turn_top_up();
            }
            pile.called = pile.cards.last().filter(|top| pile.is_wild(top)).map_or(0, |top| top.suit);
        }
        table.point_hands_home(0);
        self.show_table();
        self.score_piles();
    }

    /// `<shuffle>`
    pub fn shuffle_cards_into(&mut self, pile: ObjectId) {
        let table = &mut self.cast.table;
        let target = table.pile_of(pile);
        let others = table.piles.iter().filter(|other| other.object != pile);
        let mut hands = table.hands.iter().peekable();
        for next in others.map(Some).chain([None]) {
            while let Some(hand) = hands.next_if(|hand| next.is_none_or(|pile| hand.rules.object < pile.object)) {
                table.moving.extend(hand.held.iter().map(|&(card, _)| card));
            }
            table.moving.extend(&next.unwrap_or(&table.piles[target]).cards);
        }
        table.clear();
        table.moving.iter_mut().for_each(|card| *card = Card { seat: 0, ..card.face_down() });
        shuffle(&mut table.moving, &mut self.random);
        table.put_down(target);
        table.point_hands_home(target);
        self.show_table();
    }

    /// `<collect>`
    pub fn collect_cards(&mut self, piles: impl Into<Target>, into: ObjectId) {
        self.each_of(piles, |world, pile| {
            let table = &mut world.cast.table;
            let (source, target) = (table.pile_of(pile), table.pile_of(into));
            table.moving.extend(table.piles[source].change().drain(..).map(Card::face_down));
            table.put_down(target);
        });
        self.show_table();
    }

    /// `<reveal pile>`
    pub fn reveal_cards(&mut self, piles: impl Into<Target>) {
        self.each_of(piles, |world, pile| {
            let pile = world.cast.table.pile_of(pile);
            world.cast.table.piles[pile].change().iter_mut().for_each(|card| card.faces = Faces::Up);
        });
        self.show_table();
    }

    /// `<deal />`
    pub fn deal_cards(&mut self, me: ObjectId, faces: Option<Faces>) -> Outcome {
        self.as_hand(me, |world, hand| {
            let state = &world.cast.table.hands[hand];
            let stock = (!state.is_off_the_piles()).then_some(state.at.pile)?;
            world.deal_from(hand, stock, faces)?;
            world.cast.table.hands[hand].at = world.cast.table.top_of(stock);
            Some(())
        })
    }

    /// `<deal pile>`
    pub fn deal_cards_from(&mut self, me: ObjectId, stock: ObjectId, faces: Option<Faces>) -> Outcome {
        self.as_hand(me, |world, hand| world.deal_from(hand, world.cast.table.pile_of(stock), faces))
    }

    fn deal_from(&mut self, hand: usize, source: usize, faces: Option<Faces>) -> Option<()> {
        let table = &mut self.cast.table;
        let stock = table.piles[source].rules.stock.filter(|_| table.hands[hand].held.is_empty())?;
        let target = stock.into.map(|pile| table.pile_of(pile)).or(table.hands[hand].own_pile)?;
        let left = table.piles[source].cards.len();
        if left == 0 {
            return self.refill(source, stock.refill?);
        }
        for _ in 0..count(stock.deals.resolve(&self.constants)).clamp(1, left) {
            let card = table.piles[source].change().pop()?;
            let dealt = table.piles[target].receive(card);
            dealt.faces = faces.unwrap_or(dealt.faces);
        }
        Some(())
    }

    fn refill(&mut self, stock: usize, refill: Refill) -> Option<()> {
        let table = &mut self.cast.table;
        let (source, left) = (table.pile_of(refill.from), count(refill.leave.resolve(&self.constants)));
        let moved = table.piles[source].cards.len().checked_sub(left).filter(|&moved| moved > 0)?;
        table.moving.extend(table.piles[source].change().drain(..moved));
        if refill.shuffle {
            shuffle(&mut table.moving, &mut self.random);
        } else {
            table.moving.reverse();
        }
        table.put_down(stock);
        Some(())
    }
}

impl Table {
    fn clear(&mut self) {
        self.piles.iter_mut().for_each(|pile| pile.clear());
        self.hands.iter_mut().for_each(|hand| hand.held.clear());
    }

    /// Lets the moving cards arrive on a pile.
    fn put_down(&mut self, pile: usize) {
        for card in self.moving.drain(..) {
            self.piles[pile].receive(card);
        }
    }

    fn deal_rounds(&mut self, source: usize) {
        let (piles, supply) = (self.piles.len(), self.piles[source].cards.len());
        let rounds = self.piles.iter().map(|pile| pile.dealt).max().unwrap_or(0).min(supply);
        for (round, pile) in (0..rounds).flat_map(|round| (0..piles).map(move |pile| (round, pile))) {
            if pile != source && round < self.piles[pile].dealt {
                let Some(card) = self.piles[source].change().pop() else { break };
                self.piles[pile].receive(card);
            }
        }
        let served = self.piles.iter_mut().enumerate().filter(|(index, pile)| *index != source && pile.dealt > 0);
        for (_, pile) in served.take(supply).filter(|(_, pile)| pile.rules.faces != Some(Faces::Down)) {
            pile.turn_top_up();
        }
    }

    /// Points each hand at the top of its own pile, or else of another.
    fn point_hands_home(&mut self, otherwise: usize) {
        for hand in 0..self.hands.len() {
            let top = self.top_of(self.hands[hand].own_pile.unwrap_or(otherwise));
            self.hands[hand].point_at(top);
        }
    }
}

fn shuffle(cards: &mut [Card], random: &mut Random) {
    for last in (1..cards.len()).rev() {
        cards.swap(random.choice(last + 1), last);
    }
}
