//! Tricks: what may be played to one, who wins it, and how many some cards can expect.

use super::{Card, PileState};
use crate::data::{CardGame, Trick};
use crate::math;

impl Trick {
    pub(super) fn is_trump(&self, card: &Card) -> bool {
        self.trumps.lists(card.object)
    }

    pub(super) fn beats(&self, card: &Card, other: &Card) -> bool {
        (self.is_trump(card) && !self.is_trump(other)) || (card.suit == other.suit && card.high() > other.high())
    }
}

impl PileState {
    /// Whether a hand that keeps the `others` may play a card here.
    pub fn trick_allows<'c>(&self, card: &Card, mut others: impl Iterator<Item = &'c Card>) -> bool {
        let Some(trick) = &self.rules.trick else { return true };
        let is_unbroken = |card: &Card| trick.breaks.lists(card.object) && !self.broken.contains(&card.suit);
        match self.cards.first() {
            None => !is_unbroken(card) || others.all(is_unbroken),
            Some(lead) => card.suit == lead.suit || others.all(|other| other.suit != lead.suit),
        }
    }

    pub fn winning_card(&self) -> Option<Card> {
        let trick = self.rules.trick.as_ref()?;
        self.cards.iter().copied().reduce(|winning, card| if trick.beats(&card, &winning) { card } else { winning })
    }
}

/// The live number `tricks`.
pub fn expected(cards: &[Card], game: &CardGame) -> f32 {
    let Some(trick) = game.piles.iter().find_map(|pile| pile.trick) else { return 0.0 };
    let (top, suits) = (game.top_worth(), game.decks.iter().map(|deck| deck.colors.len() as u32).max().unwrap_or(0));
    let (mut tricks, mut short_suits, mut spare_trumps) = (0.0, 0.0, 0.0);
    for suit in 1..=suits {
        let held = cards.iter().filter(|card| card.suit == suit);
        let length = held.clone().count();
        let [ace, king, queen] = [0, 1, 2].map(|below| held.clone().any(|card| card.high() + below == top));
        if held.clone().any(|card| trick.is_trump(card)) {
            let honours = usize::from(ace) + usize::from(king && length >= 2) + usize::from(queen && length >= 3);
            tricks += (honours + length.saturating_sub(3)) as f32;
            spare_trumps += (length - honours) as f32;
            continue;
        }
        let (guarded_king, shortness) = match length {
            0 => (0.0, 1.0),
            1 => (0.0, 0.5),
            2..=5 => (1.0, 0.0),
            _ => (0.5, 0.0),
        };
        tricks += math::one_if(ace) + math::one_if(king) * guarded_king;
        tricks += math::one_if(queen && length >= 3 && (ace || king)) / 2.0;
        short_suits += shortness;
    }
    math::round(tricks + math::min(short_suits, spare_trumps))
}
