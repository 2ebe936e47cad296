//! Splits cards into the melds that leave the fewest points over.
//!
//! A set of cards is a number, whose bit 0 stands for the bottom card.

use super::Card;
use crate::data::{Pattern, Pile};

/// A pile of more cards than this has no melds.
const MOST_CARDS: usize = 16;

/// The best split of every set of some cards.
#[derive(Clone, Default)]
pub struct Melds {
    is_meld: Vec<bool>,
    /// The points left over, and the meld that holds the set's lowest card, if one does.
    splits: Vec<(f32, usize)>,
    points: Vec<f32>,
}

impl Melds {
    /// Reorders a pile that has `<melds />`, and gives its deadwood.
    pub fn arrange(&mut self, cards: &mut [Card], rules: &Pile, constants: &[f32]) -> f32 {
        if !rules.score.is_some_and(|score| score.melds) {
            return 0.0;
        }
        let deadwood = self.deadwood(cards, rules, constants);
        if cards.len() > MOST_CARDS {
            cards.sort_unstable_by_key(|card| (card.suit, card.rank, card.object));
            return deadwood;
        }
        // Each meld goes by its earliest card, and what is left over goes last.
        let mut places = [(usize::MAX, None); MOST_CARDS];
        places.iter_mut().zip(&*cards).for_each(|(place, &card)| place.1 = Some(card));
        let mut left = (1 << cards.len()) - 1;
        while left != 0 {
            let (meld, earliest) = (self.splits[left].1, left.trailing_zeros() as usize);
            members(meld).for_each(|card| places[card].0 = earliest);
            left &= !(meld | 1 << earliest);
        }
        places[..cards.len()].sort_by_key(|&(meld, card)| (meld, card.map(|card| (card.suit, card.rank))));
        cards.iter_mut().zip(places.into_iter().filter_map(|(_, card)| card)).for_each(|(place, card)| *place = card);
        deadwood
    }

    /// The least points that some cards leave over in a pile.
    pub fn deadwood(&mut self, cards: &[Card], rules: &Pile, constants: &[f32]) -> f32 {
        let Some(score) = rules.score else { return 0.0 };
        let kept = score.best.map_or(cards.len(), |best| cards.len().min(best as usize));
        self.points.clear();
        self.points.extend(cards.iter().map(|card| rules.points_of(card, constants)));
        if cards.len() > MOST_CARDS {
            self.points.sort_unstable_by(f32::total_cmp);
            return self.points[..kept].iter().sum();
        }
        self.split(cards, score.patterns);
        let choices = self.splits.iter().enumerate().filter(|(set, _)| set.count_ones() as usize == kept);
        choices.fold(f32::INFINITY, |least, (_, &(points, _))| least.min(points))
    }

    fn split(&mut self, cards: &[Card], patterns: &[Pattern]) {
        let sets = 0..1_usize << cards.len();
        let is_meld = |set: usize| set.count_ones() >= 2 && patterns.iter().any(|it| all_take_part(cards, set, it));
        self.is_meld.clear();
        self.is_meld.extend(sets.clone().map(is_meld));
        self.splits.clear();
        self.splits.push((0.0, 0));
        for set in sets.skip(1) {
            let (lowest, rest) = (set.isolate_lowest_one(), set & (set - 1));
            let mut best = (self.splits[rest].0 + self.points[set.trailing_zeros() as usize], 0);
            // In rising order, so that a tie goes to the meld whose uppermost card lies lowest.
            let mut mates = 0_usize;
            while mates != rest {
                mates = mates.wrapping_sub(rest) & rest;
                if self.is_meld[lowest | mates] && self.splits[rest ^ mates].0 < best.0 {
                    best = (self.splits[rest ^ mates].0, lowest | mates);
                }
            }
            self.splits.push(best);
        }
    }
}

fn members(set: usize) -> impl Iterator<Item = usize> {
    (0..MOST_CARDS).filter(move |card| set >> card & 1 == 1)
}

fn all_take_part(cards: &[Card], set: usize, pattern: &Pattern) -> bool {
    let first = &cards[set.trailing_zeros() as usize];
    let fewest = pattern.same.iter().copied().fold(pattern.suited.max(pattern.run), u32::max);
    let starts_run = |&low: &u32| {
        let mut holders = [None; MOST_CARDS];
        members(set).all(|card| seat_in_run(cards, card, low, &mut holders[..set.count_ones() as usize], &mut 0))
    };
    set.count_ones() >= fewest
        && (pattern.same.is_empty() || members(set).all(|card| cards[card].rank == first.rank))
        && (pattern.suited == 0 || members(set).all(|card| cards[card].suit == first.suit))
        && (pattern.run == 0 || members(set).flat_map(|card| cards[card].worths).any(starts_run))
}

/// Finds a card a place in the run that starts at `low`, moving those that have other worths out of its way.
fn seat_in_run(cards: &[Card], card: usize, low: u32, holders: &mut [Option<usize>], tried: &mut usize) -> bool {
    for place in cards[card].worths.iter().filter_map(|worth| worth.checked_sub(low)).map(|place| place as usize) {
        if place < holders.len() && *tried >> place & 1 == 0 {
            *tried |= 1 << place;
            if holders[place].is_none_or(|holder| seat_in_run(cards, holder, low, holders, tried)) {
                holders[place] = Some(card);
                return true;
            }
        }
    }
    false
}
