//! Rates an ordinary hand from a few words of bits, without trying its choices. The odds need thousands of ratings.
//!
//! Invariant: where it gives a rating, that is the one that the search in `patterns.rs` would find. It gives none
//! unless the best choice is plain to see.

use super::{Card, Rating};
use crate::data::{CardGame, Pattern, Score};

/// So many that a suit's count fits four bits.
const MOST_CARDS: usize = 15;
/// So few that a strength is exact, and is therefore ordered as its digits are.
const MOST_CHOSEN: usize = 7;
const MOST_ALIKE: usize = 4;

/// What some cards have in common. A rank is the bit of its high worth.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    /// The ranks that occur more than 0, 1, 2... times.
    more_than: [u64; MOST_ALIKE + 1],
    worths: u64,
    /// Four bits for each suit.
    suits: u64,
    cards: usize,
}

impl Tally {
    /// Whether a game's suits and worths fit the words, and its high worths tell its ranks apart.
    pub fn suits_game(game: &CardGame) -> bool {
        let Some(ranks) = game.decks.first().map(|deck| deck.worths) else { return false };
        game.top_worth() < 64
            && game.decks.iter().all(|deck| deck.colors.len() < 16 && deck.worths == ranks)
            && (0..ranks.len()).all(|rank| ranks[..rank].iter().all(|other| other.last() != ranks[rank].last()))
    }

    #[inline]
    pub fn with(mut self, cards: &[Card]) -> Self {
        for card in cards {
            let mut rank = 1 << card.high();
            for ranks in &mut self.more_than {
                (*ranks, rank) = (*ranks | rank, *ranks & rank);
            }
            self.worths |= card.worth_bits;
            self.suits = self.suits.wrapping_add(1 << (4 * card.suit));
        }
        Self { cards: self.cards + cards.len(), ..self }
    }

    /// `cards` are those that were tallied.
    #[inline]
    pub fn rate<'c>(&self, score: &Score, base: f64, cards: impl Iterator<Item = &'c Card>) -> Option<Rating> {
        let size = score.best.map_or(self.cards, |best| self.cards.min(best as usize));
        if self.cards > MOST_CARDS || size > MOST_CHOSEN || self.more_than[MOST_ALIKE] != 0 {
            return None;
        }
        let made = score.patterns.iter().rposition(|pattern| self.makes(pattern)).map_or(0, |index| index + 1);
        let mut strength = Strength { value: made as u64, base: base as u64, digits_left: size };
        match *made.checked_sub(1).map_or(&Pattern::DEFAULT, |index| &score.patterns[index]) {
            Pattern { same, suited: 0, run: 0 } => self.choose_groups(same, &mut strength)?,
            Pattern { same: [], suited: 0, run } if run as usize == size => {
                strength.fill_from(u64::MAX >> self.tops_of_runs(run).leading_zeros())?;
            }
            Pattern { same: [], suited, run: 0 } if suited as usize == size => {
                strength.fill_from(self.ranks_of_only_suit(suited, cards)?)?;
            }
            _ => return None,
        }
        Some(Rating { pattern: made as u32, strength: strength.value as f64 })
    }

    #[inline]
    fn makes(&self, pattern: &Pattern) -> bool {
        // With the largest groups first, the nth needs n ranks that are so many.
        let has_group =
            |(earlier, &size)| (0..earlier).fold(self.ranks_with(size), |ranks, _| all_but_lowest(ranks)) != 0;
        (pattern.suited == 0 || self.suits_with(pattern.suited) != 0)
            && (pattern.run == 0 || self.tops_of_runs(pattern.run) != 0)
            && pattern.same.iter().enumerate().all(has_group)
    }

    /// Takes the highest rank for each group, and then the highest of the other cards.
    #[inline]
    fn choose_groups(&self, sizes: &[u32], strength: &mut Strength) -> Option<()> {
        let (mut others, mut spare) = (self.more_than[0], 0);
        for &size in sizes {
            let worth = (self.ranks_with(size) & others).checked_ilog2()?;
            (0..size).try_for_each(|_| strength.append(worth))?;
            others &= !(1 << worth);
            spare |= self.ranks_with(size + 1) & 1 << worth;
        }
        // Cards that could enlarge a group, or form another, would change the order of the digits.
        let could_group = match strength.digits_left {
            0 => 0,
            1 => spare,
            _ => spare | self.more_than[1] & others,
        };
        if could_group == 0 { strength.fill_from(others) } else { None }
    }

    /// The ranks in the one suit that has enough cards, unless a rank occurs twice in it.
    fn ranks_of_only_suit<'c>(&self, least: u32, cards: impl Iterator<Item = &'c Card>) -> Option<u64> {
        let suit = Some(self.suits_with(least)).filter(|suits| suits.is_power_of_two())?.ilog2() / 4;
        let ranks = cards.fold(0, |ranks, card| ranks | u64::from(card.suit == suit) << card.high());
        (u64::from(ranks.count_ones()) == self.suits >> (4 * suit) & 15).then_some(ranks)
    }

    #[inline]
    fn ranks_with(&self, least: u32) -> u64 {
        self.more_than.get((least as usize).wrapping_sub(1)).copied().unwrap_or(0)
    }

    /// One of the four bits of each suit that has at least some cards.
    #[inline]
    fn suits_with(&self, least: u32) -> u64 {
        const BYTES: u64 = u64::MAX / 0xff;
        // Every other count has a byte to itself, and is topped up to carry into the upper half if it is enough.
        let enough = |counts: u64| ((counts & (15 * BYTES)) + u64::from(16 - least.min(16)) * BYTES) & (16 * BYTES);
        enough(self.suits) >> 4 | enough(self.suits >> 4)
    }

    /// The worths at which runs of a length end. No run takes in 0.
    #[inline]
    fn tops_of_runs(&self, length: u32) -> u64 {
        (1..length.min(64)).fold(self.worths & !1, |tops, _| tops & tops << 1)
    }
}

/// A strength that is being written, digit by digit.
struct Strength {
    value: u64,
    base: u64,
    digits_left: usize,
}

impl Strength {
    #[inline]
    fn append(&mut self, worth: u32) -> Option<()> {
        self.digits_left = self.digits_left.checked_sub(1)?;
        self.value = self.value * self.base + u64::from(worth);
        Some(())
    }

    /// Ends it with the highest of some worths.
    #[inline]
    fn fill_from(&mut self, mut worths: u64) -> Option<()> {
        while self.digits_left > 0 {
            let worth = worths.checked_ilog2()?;
            self.append(worth)?;
            worths ^= 1 << worth;
        }
        Some(())
    }
}

#[inline]
fn all_but_lowest(bits: u64) -> u64 {
    bits & bits.wrapping_sub(1)
}
