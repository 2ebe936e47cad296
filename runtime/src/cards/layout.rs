//! Puts the objects of cards and hands where the table says, and in its drawing order.

use super::{Card, PileState, Spot};
use crate::geometry::{Vec2, vec2};
use crate::math;
use crate::world::World;

/// From the place where held cards would be laid to where they hover.
const HOVER: Vec2 = vec2(6.0, 6.0);

/// From one held card to the next, over a pile that has no fan.
const HELD_FAN: Vec2 = vec2(0.0, 20.0);

/// How one pile is spread now.
#[derive(Clone, Copy)]
pub struct Fan {
    origin: Vec2,
    face_up: Vec2,
    face_down: Vec2,
}

impl Fan {
    /// The top left corner of each card, unlifted.
    pub fn places(self, cards: &[Card]) -> impl Iterator<Item = Vec2> {
        cards.iter().scan(self.origin, move |next, card| Some(std::mem::replace(next, *next + self.after(card))))
    }

    fn after(self, card: &Card) -> Vec2 {
        if card.is_face_up() { self.face_up } else { self.face_down }
    }
}

impl World {
    pub(super) fn lay_out_cards(&mut self) {
        self.cast.raised.clear();
        for pile in 0..self.cast.table.piles.len() {
            self.lay_out_pile(pile);
        }
        let hands = 0..self.cast.table.hands.len();
        hands.clone().for_each(|hand| self.lay_out_held(hand));
        for hand in hands {
            self.centre_hand(hand);
            self.cast.raised.push(self.cast.table.hands[hand].rules.object);
        }
    }

    /// A hand that has become a look of another size stays centred.
    #[inline]
    pub(crate) fn keep_hands_centred(&mut self) {
        for hand in 0..self.cast.table.hands.len() {
            let state = &self.cast.table.hands[hand];
            if self.body(state.rules.object).size != state.size {
                self.centre_hand(hand);
            }
        }
    }

    pub(super) fn fan_of(&self, pile: &PileState) -> Fan {
        let rules = pile.rules;
        let [face_up, face_down] =
            [rules.fan, rules.hidden_fan.unwrap_or(rules.fan)].map(|offset| offset.resolve(&self.constants));
        let mut fan = Fan { origin: self.body(pile.object).position, face_up, face_down };
        if let (Some(width), Some((top, beneath))) = (rules.width, pile.cards.split_last()) {
            let room = math::max(0.0, width.resolve(&self.constants) - self.body(top.object).size.x);
            let span: f32 = beneath.iter().map(|card| fan.after(card).x.abs()).sum();
            if span > room {
                fan.face_up.x *= room / span;
                fan.face_down.x *= room / span;
            }
        }
        fan
    }

    fn lay_out_pile(&mut self, pile: usize) {
        let state = &self.cast.table.piles[pile];
        let (fan, lift) = (self.fan_of(state), state.rules.lift.resolve(&self.constants));
        let mut place = fan.origin;
        for index in 0..state.cards.len() {
            let (table, spot) = (&self.cast.table, Spot { pile, card: index });
            let card = table.piles[pile].cards[index];
            let lifted = lift != 0.0 && card.is_face_up() && table.hands.iter().any(|hand| hand.at == spot);
            self.show_card(card, if lifted { place - vec2(0.0, lift) } else { place });
            place += fan.after(&card);
        }
    }

    fn lay_out_held(&mut self, hand: usize) {
        let state = &self.cast.table.hands[hand];
        let Some((first, _)) = state.held.first() else { return };
        let pile = &self.cast.table.piles[state.at.pile];
        let fan = pile.rules.fan.resolve(&self.constants);
        let mut place = match state.mouse {
            Some(mouse) => mouse.pointer - state.grab.unwrap_or(self.body(first.object).size / 2.0),
            None => {
                let top = self.fan_of(pile).places(&pile.cards).last();
                top.map_or(self.body(pile.object).position, |top| top + fan) + HOVER
            }
        };
        for index in 0..state.held.len() {
            self.show_card(self.cast.table.hands[hand].held[index].0, place);
            place += if fan.is_zero() { HELD_FAN } else { fan };
        }
    }

    fn show_card(&mut self, card: Card, place: Vec2) {
        let look = if card.is_face_up() { self.data.cards.face } else { self.data.cards.back };
        if self.look(card.object) != Some(look) {
            self.become_look(card.object, look);
        }
        if self.body(card.object).position != place {
            self.stir(card.object).position = place;
        }
        self.cast.raised.push(card.object);
    }

    fn centre_hand(&mut self, hand: usize) {
        let table = &self.cast.table;
        let (object, at) = (table.hands[hand].rules.object, table.hands[hand].at);
        let middle = self.body(table.card_at(at).map_or(table.piles[at.pile].object, |card| card.object)).middle();
        self.stir(object).center_on(middle);
        self.cast.table.hands[hand].size = self.body(object).size;
    }
}
