//! A game between two sides as the computer sees it: whose turn follows, how it ends, and what a position is worth.

use super::{Bits, Move, Position, Rulebook};
use crate::data::{MOST_SORTS, Sorts};

/// A value, in whole parts of a point so that equal positions come out exactly equal.
pub type Score = i64;

pub const POINT: Score = 10_000;
const WIN: Score = 1_000_000 * POINT;

/// One of the two sides.
#[derive(Clone, Copy, Default)]
pub struct Contestant {
    pub sorts: Sorts,
    /// Whether it puts pieces rather than moves them.
    pub puts: bool,
    pub flanks: bool,
    pub places: Sorts,
    /// The boxes that its puts close.
    pub closes: Sorts,
}

/// All that stays the same throughout a search.
#[derive(Clone, Copy)]
pub struct Contest {
    /// The computer, and then its opponent.
    pub sides: [Contestant; 2],
    pub has_claims: bool,
    pub worths: [Score; MOST_SORTS],
}

/// A position, and which side is to move.
#[derive(Clone, Copy)]
pub struct Turn<B, const WORDS: usize> {
    pub position: Position<B, WORDS>,
    pub side: usize,
    /// That side's boxes minus the other's.
    pub lead: i32,
}

/// What is known of a turn before any move is tried.
pub enum Outlook {
    Valued(Score),
    /// The side has a move, and there is depth left to look at it.
    Open,
    /// It passes, and the other side's turn is to be looked at.
    Pass,
}

impl<B: Rulebook, const WORDS: usize> Turn<B, WORDS> {
    #[inline(always)]
    pub fn pass(&mut self) {
        (self.side, self.lead) = (1 - self.side, -self.lead);
    }
}

impl Contest {
    /// The value of a turn with `depth` moves left to look at, where that needs no search.
    pub fn outlook<B: Rulebook, const WORDS: usize>(&self, turn: &Turn<B, WORDS>, depth: u32) -> Outlook {
        let (side, other) = (&self.sides[turn.side], &self.sides[1 - turn.side]);
        let can_play = side.can_play(&turn.position);
        if !can_play && !side.puts {
            return Outlook::Valued(-Self::win(depth));
        }
        if can_play || other.can_play(&turn.position) {
            return match depth {
                0 => Outlook::Valued(self.score(turn)),
                _ if can_play => Outlook::Open,
                _ => Outlook::Pass,
            };
        }
        let score = if side.flanks || self.has_claims { self.score(turn) } else { 0 };
        Outlook::Valued(score + score.signum() * Self::win(depth))
    }

    /// The value of a win with `depth` moves left to look at. A quicker one is worth more.
    #[inline]
    pub fn win(depth: u32) -> Score {
        WIN + Score::from(depth) * POINT
    }

    /// Visits the moves that are searched. A put is a move that vacates nothing.
    pub fn each_move<B: Rulebook, const WORDS: usize>(
        &self,
        turn: &Turn<B, WORDS>,
        mut visit: impl FnMut(Move<WORDS>),
    ) {
        let (side, position) = (&self.sides[turn.side], &turn.position);
        if !side.puts {
            return position.moves(side.sorts, position.all_cells(), &mut |found, _| visit(found));
        }
        let puts = position.puts(side.sorts);
        let quiet = puts & self.quiet(turn);
        let first_quiet = quiet.cells().next().map_or(Bits::NONE, Bits::only);
        for cell in ((puts - quiet) | first_quiet).cells() {
            visit(Move { vacated: Bits::NONE, to: cell as u16, sort: 0 });
        }
    }

    /// Makes a move and hands the turn on, unless it closed a box. Says whether it completed a line.
    pub fn play<B: Rulebook, const WORDS: usize>(&self, turn: &mut Turn<B, WORDS>, made: Move<WORDS>) -> bool {
        let (side, cell) = (&self.sides[turn.side], made.to.into());
        if !side.puts {
            turn.position.make(made);
            turn.pass();
            return false;
        }
        turn.position.put(side.sorts, cell);
        let closed = if self.has_claims { turn.position.closed(cell, side.closes, side.places) } else { Bits::NONE };
        if closed.any() {
            turn.position.clear(closed);
            turn.position.fill(closed, None);
            turn.lead += closed.count() as i32;
        } else {
            turn.pass();
        }
        turn.position.has_line_through(side.sorts, cell)
    }

    /// The cells in which a put would be quiet.
    pub(super) fn quiet<B: Rulebook, const WORDS: usize>(&self, turn: &Turn<B, WORDS>) -> Bits<WORDS> {
        let boxes = Sorts(self.sides[0].closes.0 | self.sides[1].closes.0);
        if self.has_claims { turn.position.quiet(boxes, self.sides[turn.side].places) } else { Bits::NONE }
    }

    /// How the position stands for the side to move.
    pub fn score<B: Rulebook, const WORDS: usize>(&self, turn: &Turn<B, WORDS>) -> Score {
        let (own, other, position) = (self.sides[turn.side].sorts, self.sides[1 - turn.side].sorts, &turn.position);
        if !position.rules().lines.is_empty() {
            let [own, other] = [(own, other), (other, own)].map(|(one, rival)| position.promise(one, rival));
            return (Score::from(own) - Score::from(other)) * POINT;
        }
        if self.has_claims {
            return Score::from(turn.lead) * POINT;
        }
        let worth = |sort: usize| {
            let sign = Score::from(own.has(sort)) - Score::from(other.has(sort));
            sign * self.worths[sort] * Score::from(position.layers[sort].count())
        };
        (0..position.rules().sorts.len()).map(worth).sum()
    }
}

impl Contestant {
    pub(super) fn can_play<B: Rulebook, const WORDS: usize>(&self, position: &Position<B, WORDS>) -> bool {
        if self.puts { position.puts(self.sorts).any() } else { position.can_move(self.sorts) }
    }
}
