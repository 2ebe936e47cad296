//! Decks, piles and hands as they are written. Names of suits and ranks have become sets of cards.

use super::{Known, LookId, Number, ObjectId, Point, Selection, Variable};

plain_struct! {
    /// All the cards of a game, and the places that hold them. Each list is in object order.
    pub struct CardGame {
        decks: &'static [Deck] = &[],
        piles: &'static [Pile] = &[],
        hands: &'static [Hand] = &[],
        /// The two looks of every card.
        face: LookId = LookId(u32::MAX),
        back: LookId = LookId(u32::MAX),
        /// The variables that mirror the piles' live numbers, so that texts and conditions read them like any other.
        mirrors: &'static [(PileNumber, Variable)] = &[],
    }

    /// Cards that are consecutive objects: pack by pack, suit by suit, rank by rank.
    pub struct Deck {
        first: ObjectId = ObjectId(u32::MAX),
        /// The pile that they are shuffled into.
        pile: ObjectId = ObjectId(u32::MAX),
        packs: u32 = 1,
        /// For each suit, a number that all suits of its colour share.
        colors: &'static [u32] = &[],
        /// For each rank, its worths from low to high.
        worths: &'static [&'static [u32]] = &[],
    }

    /// One pile, or the members of a group of them.
    pub struct Pile {
        first: ObjectId = ObjectId(u32::MAX),
        members: u32 = 1,
        /// How many members of its group come before the first of these.
        earlier: u32 = 0,
        faces: Option<Faces> = None,
        /// From a face-up card to the next.
        fan: Point = Point::DEFAULT,
        /// From a face-down card to the next, where that differs.
        hidden_fan: Option<Point> = None,
        width: Option<Number> = None,
        dealt: Number = Known(0.0),
        /// How many more each member is dealt than the one before.
        more: Number = Known(0.0),
        stock: Option<Stock> = None,
        takes: Option<Takes> = None,
        trick: Option<Trick> = None,
        run: bool = false,
        show_top: bool = false,
        sorted: bool = false,
        lift: Number = Known(0.0),
        score: Option<Score> = None,
        /// The points of the cards that do not count their worth. The first match counts.
        points: &'static [(Selection, Number)] = &[],
        /// The total up to which worths are raised, if it is above 0.
        most_points: Number = Known(0.0),
        /// The live numbers that a variable of its own hides.
        hides: &'static [PileNumber] = &[],
    }

    pub struct Stock {
        deals: Number = Known(1.0),
        into: Option<ObjectId> = None,
        refill: Option<Refill> = None,
    }

    pub struct Refill {
        from: ObjectId = ObjectId(u32::MAX),
        shuffle: bool = false,
        leave: Number = Known(0.0),
    }

    /// What a hand may lay on a pile.
    pub struct Takes {
        one: bool = false,
        same_suit: bool = false,
        other_color: bool = false,
        /// How much higher its rank must be than the top card's.
        rank_step: Option<i32> = None,
        matches: bool = false,
        wild: Selection = Selection::DEFAULT,
        /// What may start the pile, if not every card.
        opens: Option<Selection> = None,
        sum: Option<u32> = None,
    }

    pub struct Trick {
        breaks: Selection = Selection::DEFAULT,
        trumps: Selection = Selection::DEFAULT,
    }

    pub struct Score {
        /// Weakest first.
        patterns: &'static [Pattern] = &[],
        melds: bool = false,
        /// The pile whose cards are scored too.
        shared: Option<ObjectId> = None,
        /// How many cards the shared pile will have in the end.
        full: u32 = 0,
        best: Option<u32> = None,
    }

    /// How many cards must have each thing in common; 0 asks for nothing.
    pub struct Pattern {
        /// Each of a rank of its own, largest first.
        same: &'static [u32] = &[],
        suited: u32 = 0,
        run: u32 = 0,
    }

    pub struct Hand {
        object: ObjectId = ObjectId(u32::MAX),
        own_pile: Option<ObjectId> = None,
        seat: u32 = 0,
        team: Option<u32> = None,
        /// From how many piles it may hold cards at once.
        holds: u32 = 1,
    }
}

plain_words! {
    /// Which way up a card lies.
    pub enum Faces {
        Up = "up",
        Down = "down",
    }

    /// The live numbers of a pile.
    pub enum PileNumber {
        Cards = "cards",
        Points = "points",
        Calling = "calling",
        Called = "called",
        Pattern = "pattern",
        Strength = "strength",
        Odds = "odds",
        Deadwood = "deadwood",
        Lead = "lead",
        Winner = "winner",
        Tricks = "tricks",
    }
}

plain_enum! {
    /// What the computer wants of tricks.
    pub enum Tactic {
        TakeTricks,
        AvoidPoints,
    }
}
