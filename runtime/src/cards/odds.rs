//! The chance that a pile beats one unknown opponent, found by dealing the unseen cards many times.

use super::{Card, Rating, Scorer};
use crate::data::{CardGame, Score};
use crate::math;

pub const TRIALS: u32 = 1000;

/// A scored pile's cards, and those that it shares with an opponent.
pub struct Showdown<'a> {
    pub game: &'a CardGame,
    pub score: &'a Score,
    pub own: &'a [Card],
    pub shared: &'a [Card],
}

impl Showdown<'_> {
    /// Depends on which cards are scored, and not on how they lie.
    pub fn digest(&self) -> u64 {
        let sum = |cards: &[Card]| cards.iter().fold(0_u64, |sum, card| sum.wrapping_add(mixed(card.object.0.into())));
        mixed(sum(self.own)) ^ sum(self.shared)
    }

    pub fn has_odds(&self) -> bool {
        let needed = 2 * self.own.len() + self.shared.len() + self.to_come();
        !self.own.is_empty() && needed <= self.game.cards().count()
    }

    /// How many choices of cards the largest rating tries.
    pub fn choices(&self) -> f64 {
        let cards = self.own.len() + self.shared.len() + if self.has_odds() { self.to_come() } else { 0 };
        let chosen = self.score.best.map_or(0, |best| best as usize);
        (0..chosen.min(cards.saturating_sub(chosen))).map(|k| (cards - k) as f64 / (k + 1) as f64).product()
    }

    pub fn rate(&self, scorer: &mut Scorer) -> Rating {
        scorer.rate_with(self.score, &scorer.prepare([self.own, self.shared]), &[])
    }

    /// In percent.
    pub fn odds(&self, scorer: &mut Scorer, unseen: &mut Vec<Card>) -> f32 {
        if !self.has_odds() {
            return 0.0;
        }
        let is_seen = |card: &Card| self.own.iter().chain(self.shared).any(|seen| seen.object == card.object);
        unseen.clear();
        unseen.extend(self.game.cards().filter(|card| !is_seen(card)));
        let (drawn, to_come) = (self.to_come() + self.own.len(), self.to_come());
        let settled = (to_come == 0).then(|| self.rate(scorer));
        let (ours, theirs) = (scorer.prepare([self.own, self.shared]), scorer.prepare([&[], self.shared]));
        let (mut state, mut halves) = (self.digest(), 0);
        for _ in 0..TRIALS {
            for place in 0..drawn {
                state = state.wrapping_add(1);
                let other = place + (mixed(state) % (unseen.len() - place) as u64) as usize;
                unseen.swap(place, other);
            }
            let ours = settled.unwrap_or_else(|| scorer.rate_with(self.score, &ours, &unseen[..to_come]));
            let theirs = scorer.rate_with(self.score, &theirs, &unseen[..drawn]);
            halves += u32::from(ours.strength >= theirs.strength) + u32::from(ours.strength > theirs.strength);
        }
        math::round(50.0 * halves as f32 / TRIALS as f32)
    }

    /// The shared cards that have yet to be dealt.
    fn to_come(&self) -> usize {
        (self.score.full as usize).saturating_sub(self.shared.len())
    }
}

/// The output function of SplitMix64, which makes random numbers of a count.
fn mixed(count: u64) -> u64 {
    let mut bits = count.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
