//! Cards: piles, the hands that carry cards between them, scoring, and the computer's play.
//!
//! The [`Table`] says where every card is. Each verb ends by showing that in the objects: their looks, their
//! positions and the variables that mirror a pile's live numbers. A frame in which no card moves does none of it.

mod card;
mod carry_over;
mod computer;
mod dealing;
mod layout;
mod live_numbers;
mod melds;
mod odds;
mod patterns;
mod pile;
mod playing;
mod pointing;
mod tally;
mod tricks;

use std::hash::{Hash, Hasher};

pub use card::Card;
use melds::Melds;
pub use patterns::{Rating, Scorer};
use pile::PileState;

use crate::data::{Hand, ObjectId};
use crate::geometry::Vec2;
use crate::math;
use crate::world::{Mark, World};

/// Where every card is. Piles and hands are in object order, and are known by their places in these lists.
#[derive(Clone, Default)]
pub(crate) struct Table {
    piles: Vec<PileState>,
    hands: Vec<HandState>,
    /// A pile has changed since patterns were last scored.
    unscored: bool,
    /// The frames before the computer next points or presses.
    wait: u32,
    // The rest matters only during a verb, and is kept so that play soon stops allocating.
    moving: Vec<Card>,
    unseen: Vec<Card>,
    scorer: Scorer,
    melds: Melds,
}

#[derive(Clone)]
struct HandState {
    rules: &'static Hand,
    own_pile: Option<usize>,
    at: Spot,
    /// Where in its own pile it last took a card.
    took_at: usize,
    /// Each card with the pile that it came from.
    held: Vec<(Card, usize)>,
    /// The last reading of each axis, in pixels.
    readings: [Option<f32>; 2],
    mouse: Option<Mouse>,
    /// From the first held card to the pointer, if the mouse took it.
    grab: Option<Vec2>,
    /// Its size when it was last centred.
    size: Vec2,
}

/// A card in a pile, counted from the bottom, or the place of an empty pile.
#[derive(Clone, Copy, Default, PartialEq, Hash)]
struct Spot {
    pile: usize,
    card: usize,
}

#[derive(Clone, Copy)]
struct Mouse {
    pointer: Vec2,
    off_the_piles: bool,
}

impl World {
    /// Sets out the empty piles and the hands, and deals.
    pub(crate) fn set_table(&mut self) {
        let game = &self.data.cards;
        let room = game.cards().count().min(128);
        self.cast.table.scorer = Scorer::new(game);
        for rules in game.piles {
            let [dealt, more] = [rules.dealt, rules.more].map(|number| number.resolve(&self.constants));
            let share = |k| count(dealt + (rules.earlier + k) as f32 * more);
            let member = |k| PileState::new(rules, ObjectId(rules.first.0 + k), share(k), room);
            self.cast.table.piles.extend((0..rules.members).map(member));
        }
        for rules in game.hands {
            let own_pile = rules.own_pile.map(|pile| self.cast.table.pile_of(pile));
            self.cast.table.hands.push(HandState::new(rules, own_pile, room));
        }
        for object in game.cards().map(|card| card.object).chain(game.hands.iter().map(|hand| hand.object)) {
            self.mark(object, Mark::Raised, true);
        }
        self.redeal();
    }

    /// The deal of a new game.
    pub(crate) fn clear_table(&mut self) {
        self.cast.table.wait = 0;
        self.cast.table.hands.iter_mut().for_each(|hand| hand.readings = [None; 2]);
        self.cast.table.forget_what_is_shown();
        self.redeal();
    }

    /// Shows the table again, after a reset may have put back the objects that show it.
    pub(crate) fn restore_table(&mut self) {
        self.cast.table.forget_what_is_shown();
        self.show_table();
    }

    /// Leaves the cards as the last player left them, if every pile is kept. Sharing only some piles would put a
    /// card in two places, or in none.
    pub(crate) fn take_up_kept_table(&mut self, theirs: &Table) {
        if theirs.piles.iter().all(|pile| self.data.kept.lists(pile.object)) {
            self.cast.table.clone_from(theirs);
            self.restore_table();
        }
    }

    /// How every verb ends.
    fn show_table(&mut self) {
        self.count_changed_piles();
        self.lay_out_cards();
    }

    fn piles_in_play(&self) -> impl Iterator<Item = (usize, &PileState)> + Clone {
        self.cast.table.piles.iter().enumerate().filter(|(_, pile)| self.is_in_play(pile.object))
    }
}

impl Table {
    pub fn hash_into(&self, hasher: &mut impl Hasher) {
        self.wait.hash(hasher);
        for pile in &self.piles {
            (pile.cards.len(), &pile.broken).hash(hasher);
            pile.cards.iter().for_each(|card| (card.object, card.seat).hash(hasher));
        }
        self.hands.iter().for_each(|hand| (hand.at, hand.held.len(), hand.is_off_the_piles()).hash(hasher));
    }

    fn pile_of(&self, object: ObjectId) -> usize {
        self.find_pile(object).expect("the generator lets only piles be named as piles")
    }

    fn find_pile(&self, object: ObjectId) -> Option<usize> {
        self.piles.binary_search_by_key(&object, |pile| pile.object).ok()
    }

    fn find_hand(&self, object: ObjectId) -> Option<usize> {
        self.hands.binary_search_by_key(&object, |hand| hand.rules.object).ok()
    }

    fn top_of(&self, pile: usize) -> Spot {
        Spot { pile, card: self.piles[pile].cards.len().saturating_sub(1) }
    }

    fn card_at(&self, spot: Spot) -> Option<Card> {
        self.piles.get(spot.pile)?.cards.get(spot.card).copied()
    }

    fn forget_what_is_shown(&mut self) {
        self.piles.iter_mut().for_each(|pile| (pile.changed, pile.scored) = (true, None));
    }
}

impl HandState {
    fn new(rules: &'static Hand, own_pile: Option<usize>, room: usize) -> Self {
        Self {
            rules,
            own_pile,
            at: Spot::default(),
            took_at: 0,
            held: Vec::with_capacity(room),
            readings: [None; 2],
            mouse: None,
            grab: None,
            size: Vec2::ZERO,
        }
    }

    fn is_off_the_piles(&self) -> bool {
        self.mouse.is_some_and(|mouse| mouse.off_the_piles)
    }

    fn is_at_own_pile(&self) -> bool {
        self.own_pile == Some(self.at.pile)
    }

    /// Points somewhere without the mouse.
    fn point_at(&mut self, spot: Spot) {
        (self.at, self.mouse) = (spot, None);
    }
}

/// A number of cards that the author has worked out.
fn count(number: f32) -> usize {
    math::round(number) as usize
}
