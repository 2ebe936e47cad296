//! Finds the pattern that some cards make, and how strongly.

use std::cmp::Reverse;

use super::card::{Card, of_suit};
use super::tally::Tally;
use crate::data::{CardGame, Pattern, Score};

/// How good a hand of cards is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rating {
    /// The last pattern made, from 1; 0 for none.
    pub pattern: u32,
    pub strength: f64,
}

/// Rates cards by a pile's `<score>`, in memory that it keeps from one call to the next.
#[derive(Clone, Default)]
pub struct Scorer {
    /// The base of a strength.
    base: f64,
    /// Whether the game's cards can be counted in a [`Tally`].
    tallies: bool,
    /// The cards to choose from, highest first, each with whether no other has its rank.
    offered: Vec<(Card, bool)>,
    /// The places of the chosen cards among those, rising.
    choice: Vec<usize>,
    chosen: Vec<Card>,
    /// For each chosen card, how many share its rank and its high worth; greatest first.
    groups: Vec<(u32, u32)>,
}

/// The cards that many hands have in common: a pile's own, and the shared ones.
pub(super) struct Known<'a> {
    cards: [&'a [Card]; 2],
    tally: Option<Tally>,
}

/// The search for the best few of some cards.
struct Search {
    patterns: &'static [Pattern],
    size: usize,
    /// The cards make no pattern of suits or runs.
    ranks_decide: bool,
    best: Rating,
}

impl Scorer {
    pub fn new(game: &CardGame) -> Self {
        Self { base: f64::from(game.top_worth() + 1), tallies: Tally::suits_game(game), ..Self::default() }
    }

    /// The rating of the best choice of some cards.
    pub fn rate(&mut self, score: &Score, cards: &[Card]) -> Rating {
        self.rate_with(score, &self.prepare([cards, &[]]), &[])
    }

    pub(super) fn prepare<'a>(&self, cards: [&'a [Card]; 2]) -> Known<'a> {
        Known { cards, tally: self.tallies.then(|| Tally::default().with(cards[0]).with(cards[1])) }
    }

    /// Like [`rate`](Self::rate), for one of many hands that have some cards in common.
    #[inline]
    pub(super) fn rate_with(&mut self, score: &Score, known: &Known, drawn: &[Card]) -> Rating {
        let cards = || known.cards[0].iter().chain(drawn).chain(known.cards[1]);
        let tallied = known.tally.and_then(|tally| tally.with(drawn).rate(score, self.base, cards()));
        tallied.unwrap_or_else(|| self.search(score, cards()))
    }

    /// Like [`rate`](Self::rate), and slower, by trying the choices.
    pub fn search<'c>(&mut self, score: &Score, cards: impl IntoIterator<Item = &'c Card>) -> Rating {
        self.chosen.clear();
        self.chosen.extend(cards);
        self.group();
        let made = self.last_made(score.patterns, 0).unwrap_or(0);
        let Some(size) = score.best.map(|best| best as usize).filter(|&best| best < self.chosen.len()) else {
            return self.rating(score.patterns, made);
        };
        // No choice makes a pattern that all the cards together do not.
        let patterns = &score.patterns[..made];
        let ranks_decide = patterns.iter().all(|it| (it.suited == 0 && it.run == 0) || !self.makes(it));
        let cards = &self.chosen;
        let is_single = |card: &Card| cards.iter().filter(|other| other.rank == card.rank).count() == 1;
        self.offered.clear();
        self.offered.extend(cards.iter().map(|card| (*card, is_single(card))));
        self.offered.sort_unstable_by_key(|(card, _)| Reverse((card.high(), card.rank)));
        let mut search = Search { patterns, size, ranks_decide, best: Rating::default() };
        self.choose(&mut search, 0, true);
        search.best
    }

    /// Tries the ways to complete a choice with the offered cards from `first` on.
    fn choose(&mut self, search: &mut Search, first: usize, mut takes_singles: bool) {
        let Some(still_wanted) = (search.size - self.choice.len()).checked_sub(1) else {
            return self.rate_choice(search);
        };
        let value = |(card, _): &(Card, bool)| (card.rank, card.high());
        for place in first..self.offered.len() - still_wanted {
            // Where only ranks matter, a card is no better than its like or a higher single card that was left out.
            let is_single = self.offered[place].1;
            let repeats = place > first && value(&self.offered[place]) == value(&self.offered[place - 1]);
            if !search.ranks_decide || (!repeats && (takes_singles || !is_single)) {
                self.choice.push(place);
                self.choose(search, place + 1, takes_singles);
                self.choice.pop();
            }
            takes_singles &= !is_single;
        }
    }

    fn rate_choice(&mut self, search: &mut Search) {
        self.chosen.clear();
        self.chosen.extend(self.choice.iter().map(|&place| self.offered[place].0));
        self.group();
        if let Some(made) = self.last_made(search.patterns, search.best.pattern as usize) {
            let rating = self.rating(search.patterns, made);
            if rating.strength > search.best.strength {
                search.best = rating;
            }
        }
    }

    fn group(&mut self) {
        let sharing = |rank| self.chosen.iter().filter(|card| card.rank == rank).count() as u32;
        self.groups.clear();
        self.groups.extend(self.chosen.iter().map(|card| (sharing(card.rank), card.high())));
        self.groups.sort_unstable_by_key(|&group| Reverse(group));
    }

    /// The number of the last pattern that the chosen cards make, unless that is below `least`.
    fn last_made(&self, patterns: &[Pattern], least: usize) -> Option<usize> {
        (least..=patterns.len()).rev().find(|&number| number == 0 || self.makes(&patterns[number - 1]))
    }

    fn makes(&self, pattern: &Pattern) -> bool {
        let mut next_group = 0;
        let mut has_group_of = |wanted: &u32| {
            let size = self.groups.get(next_group).map_or(0, |&(size, _)| size);
            next_group += size as usize;
            size >= *wanted
        };
        let suited = pattern.suited as usize;
        // A suit that has enough cards has one among the first few.
        let first_few = &self.chosen[..(self.chosen.len() + 1).saturating_sub(suited.max(1))];
        pattern.same.iter().all(&mut has_group_of)
            && (suited == 0 || first_few.iter().any(|card| of_suit(&self.chosen, card.suit) >= suited))
            && (pattern.run == 0 || self.top_of_run(pattern.run).is_some())
    }

    /// The highest worth at which a run of this length ends.
    fn top_of_run(&self, length: u32) -> Option<u32> {
        let occurs = |worth| self.chosen.iter().any(|card| card.worths.contains(&worth));
        let tops = self.chosen.iter().flat_map(|card| card.worths).copied();
        tops.filter(|&top| top >= length && (top + 1 - length..top).all(occurs)).max()
    }

    /// Uses up the chosen cards.
    fn rating(&mut self, patterns: &[Pattern], made: usize) -> Rating {
        let (base, digits) = (self.base, self.chosen.len());
        let append = |strength: f64, digit: u32| strength * base + f64::from(digit);
        let length = made.checked_sub(1).map_or(0, |index| patterns[index].run);
        let strength = match (length > 0).then(|| self.top_of_run(length)).flatten() {
            Some(top) => {
                let run = (top + 1 - length..=top).rev();
                for worth in run.clone() {
                    if let Some(used) = self.chosen.iter().position(|card| card.worths.contains(&worth)) {
                        self.chosen.swap_remove(used);
                    }
                }
                self.chosen.sort_unstable_by_key(|card| Reverse(card.high()));
                run.chain(self.chosen.iter().map(Card::high)).take(digits).fold(made as f64, append)
            }
            None => self.groups.iter().map(|&(_, high)| high).fold(made as f64, append),
        };
        Rating { pattern: made as u32, strength }
    }
}
