//! One card, as the rules see it.

use crate::data::{CardGame, Faces, ObjectId};

/// A card with all that the rules ask of it. Its object's variables have no say in these.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Card {
    pub(super) object: ObjectId,
    pub(super) deck: u32,
    /// Both count from 1.
    pub(super) suit: u32,
    pub(super) rank: u32,
    pub(super) color: u32,
    /// From low to high, and never none.
    pub(super) worths: &'static [u32],
    /// Those of them that are below 64.
    pub(super) worth_bits: u64,
    pub(super) faces: Faces,
    /// The seat of the hand that laid it last.
    pub(super) seat: u32,
}

impl CardGame {
    /// Every card, face down, in the order made.
    pub fn cards(&self) -> impl Iterator<Item = Card> + use<> {
        self.decks.iter().zip(0..).flat_map(|(deck, deck_number)| {
            let (suits, ranks) = (deck.colors.len() as u32, deck.worths.len() as u32);
            (0..deck.packs * suits * ranks).map(move |made| {
                let (suit, rank) = (made / ranks % suits, made % ranks);
                let worths = deck.worths[rank as usize];
                Card {
                    object: ObjectId(deck.first.0 + made),
                    deck: deck_number,
                    suit: suit + 1,
                    rank: rank + 1,
                    color: deck.colors[suit as usize],
                    worths,
                    worth_bits: worths.iter().fold(0, |bits, &worth| bits | 1_u64.unbounded_shl(worth)),
                    faces: Faces::Down,
                    seat: 0,
                }
            })
        })
    }

    /// The highest worth of any card.
    pub(super) fn top_worth(&self) -> u32 {
        self.decks.iter().flat_map(|deck| deck.worths).filter_map(|worths| worths.last().copied()).max().unwrap_or(0)
    }
}

impl Card {
    #[inline]
    pub(super) fn low(&self) -> u32 {
        self.worths[0]
    }

    #[inline]
    pub(super) fn high(&self) -> u32 {
        self.worths[self.worths.len() - 1]
    }

    #[inline]
    pub(super) fn is_face_up(&self) -> bool {
        self.faces == Faces::Up
    }

    pub(super) fn face_down(self) -> Self {
        Self { faces: Faces::Down, ..self }
    }
}

/// How many of some cards have a suit.
#[inline]
pub(super) fn of_suit(cards: &[Card], suit: u32) -> usize {
    cards.iter().filter(|card| card.suit == suit).count()
}
