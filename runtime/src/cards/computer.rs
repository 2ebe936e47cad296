//! The computer's play. It only points and presses: the game's own actions move the cards.

use std::iter::once;

use super::card::of_suit;
use super::{Card, PileState, Spot, Table};
use crate::data::{Key, ObjectId, Tactic, Trick};
use crate::world::World;

/// The frames that it leaves between pointing and pressing, for a person to follow.
const WAIT: u32 = 30;

impl World {
    /// `<think>` for a hand.
    pub fn think_about_cards(&mut self, hand: ObjectId, button: Key, tactic: Tactic) {
        let table = &mut self.cast.table;
        let Some(hand) = table.find_hand(hand).filter(|&hand| table.hands[hand].held.is_empty()) else { return };
        let Some(own) = table.hands[hand].own_pile else { return };
        if table.wait > 0 {
            table.wait -= 1;
            return;
        }
        let Some(aim) = self.choose_aim(hand, own, tactic) else { return };
        self.cast.table.wait = WAIT;
        let state = &mut self.cast.table.hands[hand];
        if state.at == aim && !state.is_off_the_piles() {
            self.hold_key(button);
        } else {
            state.point_at(aim);
            self.show_table();
        }
    }

    fn choose_aim(&mut self, hand: usize, own: usize, tactic: Tactic) -> Option<Spot> {
        if let Some(score) = self.cast.table.piles[own].rules.score.filter(|score| score.melds) {
            let has_too_many = score.best.is_some_and(|best| self.cast.table.piles[own].cards.len() > best as usize);
            return if has_too_many { self.choose_discard(own) } else { self.choose_draw(own) };
        }
        let cards = &self.cast.table.piles[own].cards;
        let others = self.piles_in_play().filter(|&(index, _)| index != own);
        let targets = others.clone().map(|(_, pile)| pile).filter(|pile| pile.is_target());
        let card = if targets.clone().any(PileState::waits_for_call) {
            least(cards.iter().enumerate(), |card| -(of_suit(cards, card.suit) as i64))?
        } else if let Some((pile, trick)) = targets.clone().find_map(|pile| Some((pile, pile.rules.trick.as_ref()?))) {
            self.choose_for_trick(hand, cards, pile, trick, tactic)?
        } else if let Some(card) = choose_to_shed(cards, targets) {
            card
        } else {
            let (stock, _) = others.into_iter().find(|(_, pile)| pile.rules.stock.is_some())?;
            return Some(self.cast.table.top_of(stock));
        };
        Some(Spot { pile: own, card })
    }

    fn choose_draw(&mut self, own: usize) -> Option<Spot> {
        let [open, blind] = [true, false].map(|face_up| {
            let stocks = self.piles_in_play().filter(|&(index, pile)| index != own && pile.rules.stock.is_some());
            let mut tops = stocks.filter_map(|(index, pile)| Some((index, *pile.cards.last()?)));
            tops.find(|(_, top)| top.is_face_up() == face_up)
        });
        let Table { piles, melds, moving, .. } = &mut self.cast.table;
        let pile = &piles[own];
        let helps = |&(_, card): &(usize, Card)| {
            moving.extend(pile.cards.iter().copied().chain([card]));
            let [with, without] = [&*moving, &pile.cards].map(|it| melds.deadwood(it, pile.rules, &self.constants));
            moving.clear();
            with < without
        };
        let (stock, _) = open.filter(helps).or(blind).or(open)?;
        Some(self.cast.table.top_of(stock))
    }

    fn choose_discard(&mut self, own: usize) -> Option<Spot> {
        let Table { piles, melds, moving, .. } = &mut self.cast.table;
        let pile = &piles[own];
        let card = least(pile.cards.iter().enumerate(), |card| {
            moving.extend(all_but(&pile.cards, card));
            let deadwood = melds.deadwood(moving, pile.rules, &self.constants);
            moving.clear();
            (deadwood, -pile.rules.points_of(card, &self.constants))
        })?;
        Some(Spot { pile: own, card })
    }

    fn choose_for_trick(
        &self,
        hand: usize,
        cards: &[Card],
        pile: &PileState,
        trick: &Trick,
        tactic: Tactic,
    ) -> Option<usize> {
        let allowed = || cards.iter().enumerate().filter(|&(_, card)| pile.takes(once(card), all_but(cards, card)));
        let points = |card: &Card| pile.rules.points_of(card, &self.constants);
        let falling = |card: &Card| -i64::from(card.high());
        let cheapest = || least(allowed(), |card| (trick.is_trump(card), card.high()));
        let (hands, top) = (self.data.cards.hands, self.data.cards.top_worth());
        let seated = hands.iter().filter(|hand| hand.seat != 0 && self.is_in_play(hand.object)).count();
        let is_last = pile.cards.len() + 1 >= seated.max(2);

        match (tactic, pile.winning_card()) {
            (Tactic::TakeTricks, None) => {
                allowed().find(|(_, card)| card.high() == top).map(|(index, _)| index).or_else(cheapest)
            }
            (Tactic::TakeTricks, Some(winning)) => {
                let me = &hands[hand];
                let mut partners =
                    hands.iter().filter(|it| me.team.is_some() && it.team == me.team && it.seat != me.seat);
                let is_safe = is_last || trick.is_trump(&winning) || winning.high() + 1 >= top;
                let let_stand = is_safe && partners.any(|partner| partner.seat == winning.seat);
                let winners = allowed().filter(|(_, card)| !let_stand && trick.beats(card, &winning));
                least(winners, Card::high).or_else(cheapest)
            }
            (Tactic::AvoidPoints, None) => least(allowed(), |card| (points(card), card.high())),
            (Tactic::AvoidPoints, Some(_)) if of_suit(cards, pile.cards[0].suit) == 0 => {
                least(allowed(), |card| (-points(card), falling(card)))
            }
            (Tactic::AvoidPoints, Some(winning)) => {
                least(allowed().filter(|(_, card)| card.high() < winning.high()), falling)
                    .or_else(|| if is_last { least(allowed(), falling) } else { least(allowed(), Card::high) })
            }
        }
    }
}

/// Keeps wild cards for last, and otherwise plays from its longest suit.
fn choose_to_shed<'p>(cards: &[Card], targets: impl Iterator<Item = &'p PileState> + Clone) -> Option<usize> {
    let scores = cards.iter().enumerate().filter_map(|(index, card)| {
        let target = targets.clone().find(|pile| pile.takes(once(card), all_but(cards, card)))?;
        Some((index, if target.is_wild(card) { 1 } else { 100 + 20 * of_suit(cards, card.suit) + card.rank as usize }))
    });
    least(scores, std::cmp::Reverse)
}

fn all_but<'c>(cards: &'c [Card], card: &Card) -> impl Iterator<Item = &'c Card> {
    cards.iter().filter(|other| other.object != card.object)
}

/// The place of the first of some things whose key is least.
fn least<T, K: PartialOrd>(things: impl Iterator<Item = (usize, T)>, mut key: impl FnMut(T) -> K) -> Option<usize> {
    let keyed = things.map(|(place, thing)| (place, key(thing)));
    keyed.reduce(|best, next| if next.1 < best.1 { next } else { best }).map(|(place, _)| place)
}
