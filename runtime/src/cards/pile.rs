//! One pile: how cards arrive on it, which it takes, and their points.

use super::Card;
use crate::data::{Faces, ObjectId, Pile, Takes};

#[derive(Clone)]
pub struct PileState {
    pub rules: &'static Pile,
    pub object: ObjectId,
    /// How many cards it gets in the deal.
    pub dealt: usize,
    /// From the bottom up.
    pub cards: Vec<Card>,
    /// The suit that is called, or 0.
    pub called: u32,
    pub broken: Vec<u32>,
    /// Its live numbers are out of date.
    pub changed: bool,
    /// A digest of the cards that were scored last.
    pub scored: Option<u64>,
}

impl PileState {
    pub fn new(rules: &'static Pile, object: ObjectId, dealt: usize, room: usize) -> Self {
        let cards = Vec::with_capacity(room);
        Self { rules, object, dealt, cards, called: 0, broken: Vec::new(), changed: true, scored: None }
    }

    /// Its cards, which are about to change.
    pub fn change(&mut self) -> &mut Vec<Card> {
        self.changed = true;
        &mut self.cards
    }

    pub fn clear(&mut self) {
        self.change().clear();
        self.broken.clear();
        self.called = 0;
    }

    /// Lets a card arrive, and gives it as it now lies.
    pub fn receive(&mut self, card: Card) -> &mut Card {
        if self.rules.trick.is_some_and(|trick| trick.breaks.lists(card.object)) && !self.broken.contains(&card.suit) {
            self.broken.push(card.suit);
        }
        self.called = 0;
        let order = |card: &Card| (card.suit, card.high(), card.rank);
        let later = || self.cards.iter().position(|other| order(other) > order(&card));
        let place = self.rules.sorted.then(later).flatten().unwrap_or(self.cards.len());
        let card = Card { faces: self.rules.faces.unwrap_or(card.faces), ..card };
        self.change().insert(place, card);
        &mut self.cards[place]
    }

    pub fn turn_top_up(&mut self) {
        if let Some(top) = self.change().last_mut() {
            top.faces = Faces::Up;
        }
    }

    pub fn is_wild(&self, card: &Card) -> bool {
        self.rules.takes.is_some_and(|takes| takes.wild.lists(card.object))
    }

    pub fn waits_for_call(&self) -> bool {
        self.called == 0 && self.cards.last().is_some_and(|top| self.is_wild(top))
    }

    /// Whether a hand may ever lay a card on it.
    pub fn is_target(&self) -> bool {
        self.rules.takes.is_some() || self.rules.trick.is_some()
    }

    /// Whether it takes some cards from a hand that has the `others` in its own pile.
    pub fn takes<'c>(
        &self,
        mut offered: impl ExactSizeIterator<Item = &'c Card>,
        others: impl Iterator<Item = &'c Card>,
    ) -> bool {
        let takes = self.rules.takes.as_ref().unwrap_or(&Takes::DEFAULT);
        let Some(card) = offered.next().filter(|_| self.is_target()) else { return false };
        if let Some(sum) = takes.sum {
            return card.low() + offered.map(Card::low).sum::<u32>() == sum;
        }
        if (takes.one && offered.len() > 0) || !self.trick_allows(card, others) {
            return false;
        }
        let Some(top) = self.cards.last() else { return takes.opens.is_none_or(|opens| opens.lists(card.object)) };
        let suit = if self.called == 0 { top.suit } else { self.called };
        let matches = !takes.matches || card.rank == top.rank || card.suit == suit;
        !self.waits_for_call() && (self.is_wild(card) || (top.is_face_up() && matches && self.follows(card, top)))
    }

    /// Whether a card may lie on another in a run of this pile.
    pub fn follows(&self, card: &Card, beneath: &Card) -> bool {
        self.rules.takes.is_none_or(|takes| {
            (!takes.same_suit || (card.suit, card.deck) == (beneath.suit, beneath.deck))
                && (!takes.other_color || card.color != beneath.color)
                && takes.rank_step.is_none_or(|step| card.rank as i32 - beneath.rank as i32 == step)
        })
    }

    /// The live number `points`.
    pub fn points(&self, constants: &[f32]) -> f32 {
        let shown = self.cards.iter().filter(|card| card.is_face_up());
        let limit = self.rules.most_points.resolve(constants);
        let mut total = shown.clone().fold(0.0, |total, card| total + self.rules.points_of(card, constants));
        for card in shown.filter(|card| self.rules.written_points(card, constants).is_none()) {
            let raised = card.worths.iter().map(|&worth| total + (worth - card.low()) as f32);
            total = raised.rev().find(|&raised| limit <= 0.0 || raised <= limit).unwrap_or(total);
        }
        total
    }
}

impl Pile {
    pub(super) fn points_of(&self, card: &Card, constants: &[f32]) -> f32 {
        self.written_points(card, constants).unwrap_or(card.low() as f32)
    }

    fn written_points(&self, card: &Card, constants: &[f32]) -> Option<f32> {
        self.points.iter().find(|(cards, _)| cards.lists(card.object)).map(|(_, points)| points.resolve(constants))
    }
}
