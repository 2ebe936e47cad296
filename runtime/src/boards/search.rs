//! Alpha-beta search, deepened step by step so that each round orders the moves for the next.
//!
//! Invariant: the best moves are exactly those that plain minimax finds, however the work is sliced. The search
//! keeps its own stack, so that it can stop after any turn and go on later without a thread.

use std::cmp::Reverse;
use std::ops::Range;

use super::memory::{Finding, Fingerprint, Memory};
use super::{Contest, Move, Outlook, Rulebook, Score, Turn};

const UNBOUNDED: Score = Score::MAX - 1;

/// Finds which of some moves are the best.
pub struct Search<B, const WORDS: usize> {
    contest: Contest,
    full_depth: u32,
    /// The depth of the present round.
    depth: u32,
    /// The computer's own moves, best first as far as is known.
    choices: Vec<Choice<WORDS>>,
    /// How many of them this round has valued.
    valued: usize,
    best: Score,
    root: Turn<B, WORDS>,
    path: Vec<Node<B, WORDS>>,
    /// The moves of all the nodes on the path.
    moves: Vec<Candidate<WORDS>>,
    memory: Memory,
    /// For each cell and side, how much work has been saved by moving there.
    history: Vec<[u32; 2]>,
}

struct Choice<const WORDS: usize> {
    place: usize,
    made: Move<WORDS>,
    /// Exact if it is the best, and otherwise only known to be less.
    value: Score,
}

#[derive(Clone, Copy)]
struct Candidate<const WORDS: usize> {
    made: Move<WORDS>,
    place: u32,
    urgency: u32,
}

/// A turn whose moves are being tried. Its values are those of its own side.
struct Node<B, const WORDS: usize> {
    turn: Turn<B, WORDS>,
    fingerprint: Fingerprint,
    depth: u32,
    /// Whether the side that led here is the other one.
    opposed: bool,
    alpha: Score,
    beta: Score,
    best: Score,
    best_place: u32,
    moves: Range<usize>,
    tried: usize,
}

impl<B: Rulebook, const WORDS: usize> Search<B, WORDS> {
    pub fn new(
        contest: Contest,
        root: Turn<B, WORDS>,
        moves: impl IntoIterator<Item = Move<WORDS>>,
        depth: u32,
    ) -> Self {
        let choices: Vec<_> =
            moves.into_iter().enumerate().map(|(place, made)| Choice { place, made, value: 0 }).collect();
        let full_depth = if choices.len() > 1 { depth } else { 1 };
        Self {
            contest,
            full_depth,
            depth: 1,
            choices,
            valued: 0,
            best: -UNBOUNDED,
            root,
            path: Vec::with_capacity(depth as usize),
            moves: Vec::new(),
            memory: Memory::new(),
            history: vec![[0; 2]; WORDS * 64],
        }
    }

    /// Takes up to so many steps, each of about one position, and says whether the search is over.
    pub fn work(&mut self, steps: u64) -> bool {
        for _ in 0..steps {
            if self.is_over() {
                break;
            }
            let value = if self.path.is_empty() { self.try_choice() } else { self.try_move() };
            if let Some(value) = value {
                self.report(value);
            }
        }
        self.is_over()
    }

    /// The places of the best among the moves that were given, in order, once the search is over.
    pub fn best(&self) -> Vec<usize> {
        let best = self.choices.iter().filter(|choice| choice.value == self.best);
        let mut places: Vec<_> = best.map(|choice| choice.place).collect();
        places.sort_unstable();
        places
    }

    fn is_over(&self) -> bool {
        self.valued == self.choices.len() && self.depth >= self.full_depth
    }

    fn try_choice(&mut self) -> Option<Score> {
        if self.valued == self.choices.len() {
            self.choices.sort_by_key(|choice| Reverse(choice.value));
            (self.depth, self.valued, self.best) = (self.depth + 1, 0, -UNBOUNDED);
        }
        // The window opens just below the best so far, so that a tie with it gets its exact value.
        self.descend(self.root, self.choices[self.valued].made, self.depth, self.best - 1..UNBOUNDED)
    }

    /// Tries the next move of the deepest node, or leaves that node when it has no more that matter.
    fn try_move(&mut self) -> Option<Score> {
        let node = self.path.last_mut()?;
        let untried = &mut self.moves[node.moves.start + node.tried..node.moves.end];
        let most_urgent = (0..untried.len()).min_by_key(|&index| Reverse(untried[index].urgency));
        if let Some(next) = most_urgent.filter(|_| node.best < node.beta) {
            untried.swap(0, next);
            node.tried += 1;
            let (turn, made, depth, window) =
                (node.turn, untried[0].made, node.depth, node.alpha.max(node.best)..node.beta);
            return self.descend(turn, made, depth, window);
        }
        let Node { fingerprint, depth, opposed, alpha, beta, best, best_place, ref moves, .. } = *node;
        let least = if best > alpha { best } else { -UNBOUNDED };
        let most = if best < beta { best } else { UNBOUNDED };
        self.memory.note(Finding { turn: fingerprint, least, most, depth, best: best_place });
        self.moves.truncate(moves.start);
        self.path.truncate(self.path.len() - 1);
        Some(if opposed { -best } else { best })
    }

    /// Gives the value of a move to the side that makes it, or else adds a node that will.
    #[inline(always)]
    fn descend(
        &mut self,
        mut turn: Turn<B, WORDS>,
        made: Move<WORDS>,
        depth: u32,
        window: Range<Score>,
    ) -> Option<Score> {
        let mover = turn.side;
        if self.contest.play(&mut turn, made) {
            return Some(Contest::win(depth));
        }
        let mut depth = depth - 1;
        let valued = loop {
            match self.contest.outlook(&turn, depth) {
                Outlook::Valued(value) => break Some(value),
                Outlook::Open => break None,
                Outlook::Pass => turn.pass(),
            }
            depth -= 1;
        };
        let opposed = turn.side != mover;
        let window = if opposed { -window.end..-window.start } else { window };
        let value = valued.or_else(|| self.open(&turn, depth, window, opposed))?;
        Some(if opposed { -value } else { value })
    }

    /// Gives the value of a turn if enough of it is remembered, or else adds its node.
    fn open(&mut self, turn: &Turn<B, WORDS>, depth: u32, window: Range<Score>, opposed: bool) -> Option<Score> {
        let (fingerprint, alpha, beta) = (Fingerprint::of(turn), window.start, window.end);
        let known = self.memory.recall(fingerprint);
        match known.filter(|known| known.depth == depth) {
            Some(known) if known.least >= beta || known.least == known.most => return Some(known.least),
            Some(known) if known.most <= alpha => return Some(known.most),
            Some(_) | None => {}
        }
        let (first, favourite) = (self.moves.len(), known.map(|known| known.best));
        self.contest.each_move(turn, |made| {
            let place = (self.moves.len() - first) as u32;
            let urgency =
                if favourite == Some(place) { u32::MAX } else { self.history[usize::from(made.to)][turn.side] };
            self.moves.push(Candidate { made, place, urgency });
        });
        let (moves, best) = (first..self.moves.len(), -UNBOUNDED);
        self.path.push(Node {
            turn: *turn,
            fingerprint,
            depth,
            opposed,
            alpha,
            beta,
            best,
            best_place: 0,
            moves,
            tried: 0,
        });
        None
    }

    /// Takes in the value of the move that was tried last.
    fn report(&mut self, value: Score) {
        let Some(node) = self.path.last_mut() else {
            self.choices[self.valued].value = value;
            (self.valued, self.best) = (self.valued + 1, self.best.max(value));
            return;
        };
        let tried = &self.moves[node.moves.start + node.tried - 1];
        if value > node.best {
            (node.best, node.best_place) = (value, tried.place);
        }
        if value >= node.beta {
            let saved = &mut self.history[usize::from(tried.made.to)][node.turn.side];
            *saved = saved.saturating_add(node.depth * node.depth);
        }
    }
}
