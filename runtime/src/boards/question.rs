//! Turns a `<think>` and the world into a search, and its answer into cells to visit.

use std::iter::successors;

use super::search::Search;
use super::{Bits, Contest, Contestant, Move, POINT, Rulebook, Score, Turn};
use crate::data::{Board, BoardClass, MOST_SORTS, Sorts, Thinker};
use crate::world::World;

/// A greater worth counts as this, so that no score overflows.
const MOST_WORTH: f32 = 1e9;

/// The computer's turn, and the moves among which it chooses.
pub struct Question<B, const WORDS: usize> {
    pub contest: Contest,
    pub turn: Turn<B, WORDS>,
    /// In the order that the language gives them, each with the cells to visit by their places in reading order.
    pub moves: Vec<(Move<WORDS>, Vec<usize>)>,
}

/// A search of any width and rulebook.
pub trait Thinking: Send {
    /// Does the work of about so many positions of a small board, and says whether the search is over.
    fn work(&mut self, positions: u64) -> bool;

    /// The cells to visit for each of the best moves, once the search is over.
    fn best(&self) -> Vec<Vec<usize>>;
}

impl<B: Rulebook, const WORDS: usize> Question<B, WORDS> {
    pub fn search(self, depth: u32) -> impl Thinking {
        (Search::new(self.contest, self.turn, self.moves.iter().map(|&(made, _)| made), depth), self)
    }
}

impl<B: Rulebook, const WORDS: usize> Thinking for (Search<B, WORDS>, Question<B, WORDS>) {
    fn work(&mut self, positions: u64) -> bool {
        self.0.work(positions.div_ceil(WORDS as u64))
    }

    fn best(&self) -> Vec<Vec<usize>> {
        let (search, Question { contest, turn, moves }) = self;
        let side = &contest.sides[0];
        let quiet = if side.puts { turn.position.puts(side.sorts) & contest.quiet(turn) } else { Bits::NONE };
        let stood_for = |(made, route): &(Move<WORDS>, Vec<usize>)| match quiet.has(made.to.into()) {
            true => quiet.cells().map(|cell| vec![cell]).collect(),
            false => vec![route.clone()],
        };
        search.best().into_iter().flat_map(|place| stood_for(&moves[place])).collect()
    }
}

impl World {
    /// What a `<think>` has to decide on a board that has pieces or kinds of its class.
    pub fn question<B: Rulebook, const WORDS: usize>(
        &self,
        book: B,
        board: &'static Board,
        thinker: &Thinker,
    ) -> Option<Question<B, WORDS>> {
        let (own, picker) = (board.class(thinker.class)?, self.find_first(thinker.picker));
        let leader = self.side(thinker.class).next().map_or(own.kinds[0], |piece| piece.object);
        let other = self.piece_of(board, leader)?.0.opponent.map(|class| &board.classes[class as usize]);
        let classes = [own, other.unwrap_or(&BoardClass::DEFAULT)];

        let mut worths = [0; MOST_SORTS];
        for (worth, sort) in worths.iter_mut().zip(board.rules.sorts) {
            let written = thinker.worths.iter().find(|&&(look, _)| Some(look) == sort.look).map_or(1.0, |&(_, it)| it);
            *worth = libm::round(f64::from(written.clamp(-MOST_WORTH, MOST_WORTH)) * POINT as f64) as Score;
        }
        let has_claims = classes.iter().any(|class| class.closes.is_some());
        let contest = Contest { sides: classes.map(|class| self.contestant(board, class)), has_claims, worths };
        let [own_boxes, other_boxes] = classes.map(|class| {
            let claimed = class.closes.iter().flat_map(|&(_, claims)| self.all(claims));
            claimed.filter(|&claim| self.is_in_play(claim)).count() as i32
        });
        let turn = Turn { position: self.position(book, board, picker), side: 0, lead: own_boxes - other_boxes };

        let mut moves = Vec::new();
        if contest.sides[0].puts {
            contest.each_move(&turn, |put| moves.push((put, vec![put.to.into()])));
        } else {
            // A plan that was dropped in a run of jumps leaves only that run to be finished.
            let running = picker.filter(|&picker| self.grasp(picker).in_a_run).and_then(|picker| self.held_by(picker));
            let pieces = self.side(thinker.class).filter(|piece| piece.board.map == board.map);
            for piece in pieces.filter(|piece| running.is_none_or(|running| running.object == piece.object)) {
                turn.position.moves(own.side, Bits::only(piece.cell), &mut |made, trail| {
                    let mut route =
                        Vec::from_iter(successors(Some(trail), |trail| trail.before).map(|trail| trail.cell));
                    route.reverse();
                    moves.push((made, route));
                });
            }
            moves.retain(|(made, _)| running.is_none() || made.is_jump());
            moves.sort_by_key(|(made, _)| !made.is_jump());
        }
        Some(Question { contest, turn, moves })
    }

    fn contestant(&self, board: &'static Board, class: &BoardClass) -> Contestant {
        Contestant {
            sorts: class.side,
            puts: self.kinds(board, class).next().is_some_and(|(_, sort)| sort.putting),
            flanks: self.kinds(board, class).any(|(_, sort)| !sort.flanks.is_empty()),
            places: class.places,
            closes: class.closes.map_or(Sorts(0), |(boxes, _)| boxes),
        }
    }
}
