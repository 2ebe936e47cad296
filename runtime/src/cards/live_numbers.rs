//! Keeps the variables that mirror the piles' live numbers up to date.

use super::odds::{Showdown, TRIALS};
use super::{Table, tricks};
use crate::data::{PileNumber, Score};
use crate::math;
use crate::world::World;

/// The limit on the choices of cards that scoring one pile may try, the trials of its odds included.
const MOST_CHOICES: f64 = 2e8;

impl World {
    /// The numbers that change the moment a pile does.
    pub(super) fn count_changed_piles(&mut self) {
        for pile in 0..self.cast.table.piles.len() {
            if std::mem::take(&mut self.cast.table.piles[pile].changed) {
                self.cast.table.unscored = true;
                self.cast.table.keep_hands_on(pile);
                self.count_pile(pile);
            }
        }
    }

    /// `pattern`, `strength` and `odds`, which wait for the frame's conditions.
    #[inline]
    pub(crate) fn score_piles(&mut self) {
        if std::mem::take(&mut self.cast.table.unscored) {
            for pile in 0..self.cast.table.piles.len() {
                if let Some(score) = self.cast.table.piles[pile].rules.score.as_ref().filter(|score| !score.melds) {
                    self.score_pile(pile, score);
                }
            }
        }
    }

    fn count_pile(&mut self, index: usize) {
        let Table { piles, hands, melds, .. } = &mut self.cast.table;
        let (game, pile) = (&self.data.cards, &mut piles[index]);
        let deadwood = melds.arrange(&mut pile.cards, pile.rules, &self.constants);
        let winning = pile.winning_card();
        let is_own = hands.iter().any(|hand| hand.own_pile == Some(index));
        let numbers = [
            (PileNumber::Cards, pile.cards.len() as f32),
            (PileNumber::Points, pile.points(&self.constants)),
            (PileNumber::Calling, math::one_if(pile.waits_for_call())),
            (PileNumber::Called, pile.called as f32),
            (PileNumber::Deadwood, deadwood),
            (PileNumber::Lead, winning.map_or(0.0, |_| pile.cards[0].suit as f32)),
            (PileNumber::Winner, winning.map_or(0.0, |card| card.seat as f32)),
            (PileNumber::Tricks, if is_own { tricks::expected(&pile.cards, game) } else { 0.0 }),
        ];
        self.mirror(index, &numbers);
    }

    #[inline(never)]
    fn score_pile(&mut self, index: usize, score: &'static Score) {
        let shared = score.shared.map(|pile| self.cast.table.pile_of(pile)).filter(|&shared| shared != index);
        let Table { piles, scorer, unseen, .. } = &mut self.cast.table;
        let (own, shared) = (&piles[index].cards[..], shared.map_or(&[][..], |pile| &piles[pile].cards));
        let showdown = Showdown { game: &self.data.cards, score, own, shared };
        let digest = Some(showdown.digest());
        if piles[index].scored == digest {
            return;
        }
        let trials = if showdown.has_odds() { 2 * TRIALS } else { 1 };
        if showdown.choices() * f64::from(trials) > MOST_CHOICES {
            let object = piles[index].object;
            return self.stop_game(format!("`{}` holds too many cards to find the <best> of", self.name(object)));
        }
        let rating = showdown.rate(scorer);
        let odds = showdown.odds(scorer, unseen);
        piles[index].scored = digest;
        let strength = math::min(rating.strength as f32, f32::MAX);
        let numbers =
            [(PileNumber::Pattern, rating.pattern as f32), (PileNumber::Strength, strength), (PileNumber::Odds, odds)];
        self.mirror(index, &numbers);
    }

    fn mirror(&mut self, pile: usize, numbers: &[(PileNumber, f32)]) {
        let pile = &self.cast.table.piles[pile];
        let (object, hidden) = (pile.object, pile.rules.hides);
        for &(number, variable) in self.data.cards.mirrors.iter().filter(|(number, _)| !hidden.contains(number)) {
            if let Some(&(_, value)) = numbers.iter().find(|&&(given, _)| given == number) {
                self.set(object, variable, value);
            }
        }
    }
}

impl Table {
    /// Keeps the hands that point into a pile on one of its cards: the top one, unless they can move among them.
    fn keep_hands_on(&mut self, pile: usize) {
        let (top, run) = (self.top_of(pile).card, self.piles[pile].rules.run);
        for hand in self.hands.iter_mut().filter(|hand| hand.at.pile == pile) {
            hand.at.card = if run || hand.is_at_own_pile() { hand.at.card.min(top) } else { top };
        }
    }
}
