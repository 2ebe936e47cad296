//! `<think>`: the computer plans a move, and then works its picker as a person would.
//!
//! Invariant: a plan depends only on the frame in which it was begun. Its search may be worked at in between, but
//! the frame that first acts on it finishes whatever is left.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use super::{FirstBoard, Rulebook, Thinking};
use crate::cells::Cell;
use crate::data::{Board, ObjectId, Thinker};
use crate::game::Game;
use crate::random::Random;
use crate::rules::Rules;
use crate::world::World;

const FRAMES_AN_ACT: u64 = 8;
const NEVER_PANICS: &str = "a search does not panic";

#[derive(Clone)]
pub(crate) struct Plan {
    begun: u64,
    /// The last frame in which a `<think>` ran.
    wanted: u64,
    is_spent: bool,
    pending: Option<Pending>,
    cells: VecDeque<Cell>,
}

/// A search whose answer has yet to be taken.
#[derive(Clone)]
struct Pending {
    /// Snapshots can share it, since its answer is the same whoever works at it.
    search: Arc<Mutex<dyn Thinking>>,
    board: &'static Board,
    /// The game's generator as it was before the draw that chooses among the best moves.
    draw: Random,
    /// The row from which a falling piece is dropped.
    dropped_from: Option<i32>,
}

impl<R: Rules> Game<R> {
    /// `<think>` with a class.
    pub fn think_on_board(&mut self, thinker: Thinker) {
        let frame = self.frame;
        let Some(picker) = self.find_first(thinker.picker) else { return };
        if self.plan.as_ref().is_some_and(|plan| plan.wanted == frame) {
            return;
        }
        let mut plan =
            self.plan.take().filter(|plan| plan.wanted + 1 == frame && !plan.is_spent).unwrap_or_else(|| {
                let pending = self.begin_search(&thinker, picker);
                Plan { begun: frame, wanted: frame, is_spent: false, pending, cells: VecDeque::new() }
            });
        plan.wanted = frame;
        plan.is_spent = plan.acts_in(frame) && !self.act_on(&mut plan, &thinker, picker);
        self.plan = Some(plan);
    }

    fn begin_search(&mut self, thinker: &Thinker, picker: ObjectId) -> Option<Pending> {
        let in_play = self.side(thinker.class).next().map(|piece| piece.board);
        let board = in_play.or_else(|| Some(self.homes_of(thinker.class).next()?.0))?;
        let search = if const { R::BOARDS.is_some() } && board.rules == *FirstBoard::<R>::default().rules() {
            at_width!(R::BOARDS, board, WORDS => self.search::<_, WORDS>(FirstBoard::<R>::default(), board, thinker))
        } else if const { !matches!(R::BOARDS, Some([_])) } {
            self.search_by_data(board, thinker)
        } else {
            None
        }?;
        let falls = self.kinds(board, board.class(thinker.class)?).any(|(_, sort)| sort.putting && sort.falls);
        let dropped_from = self.whereabouts(picker).filter(|_| falls).map(|(_, cell)| cell.row);
        let draw = self.random.clone();
        self.random.choice(1);
        Some(Pending { search, board, draw, dropped_from })
    }
}

impl World {
    /// Works at the computer's search, if one is under way, for about so many positions. This never changes what
    /// happens in the game. It says whether the next frame would have to wait for the search.
    pub fn think_ahead(&self, positions: u64) -> bool {
        let Some(plan) = self.plan.as_ref().filter(|plan| plan.wanted + 1 == self.frame) else { return false };
        let is_over = plan.pending.as_ref().is_none_or(|it| it.search.lock().expect(NEVER_PANICS).work(positions));
        !is_over && plan.acts_in(self.frame)
    }

    fn search_by_data(&self, board: &'static Board, thinker: &Thinker) -> Option<Arc<Mutex<dyn Thinking>>> {
        at_width!(None, board, WORDS => self.search::<_, WORDS>(&board.rules, board, thinker))
    }

    /// There is none if the computer has no move.
    fn search<B: Rulebook, const WORDS: usize>(
        &self,
        book: B,
        board: &'static Board,
        thinker: &Thinker,
    ) -> Option<Arc<Mutex<dyn Thinking>>> {
        let question = self.question::<B, WORDS>(book, board, thinker).filter(|question| !question.moves.is_empty())?;
        Some(Arc::new(Mutex::new(question.search(thinker.depth))))
    }

    /// Says whether there was anything left to do.
    fn act_on(&mut self, plan: &mut Plan, thinker: &Thinker, picker: ObjectId) -> bool {
        if let Some(pending) = plan.pending.take() {
            plan.cells = pending.choose();
        }
        let Some((&next, (_, here))) = plan.cells.front().zip(self.whereabouts(picker)) else { return false };
        if here == next {
            self.hold_key(thinker.button);
            plan.cells.pop_front();
        } else if here.column == next.column {
            self.send_picker(picker, Cell { row: here.row + (next.row - here.row).signum(), ..here });
        } else {
            self.send_picker(picker, Cell { column: here.column + (next.column - here.column).signum(), ..here });
        }
        true
    }
}

impl Plan {
    fn acts_in(&self, frame: u64) -> bool {
        (frame - self.begun + 1).is_multiple_of(FRAMES_AN_ACT)
    }
}

impl Pending {
    fn choose(mut self) -> VecDeque<Cell> {
        let mut search = self.search.lock().expect(NEVER_PANICS);
        search.work(u64::MAX);
        let best = search.best();
        let cells = best[self.draw.choice(best.len())].iter().map(|&cell| self.board.cell(cell));
        cells.map(|cell| Cell { row: self.dropped_from.unwrap_or(cell.row), ..cell }).collect()
    }
}
