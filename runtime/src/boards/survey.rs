//! Reads a board's position out of the world, for the verbs to ask the move generator about.

use super::{Bits, Position, Rulebook};
use crate::cells::Cell;
use crate::data::{Board, BoardClass, BoardPiece, MOST_BOARD_CELLS, ObjectId, Selection, Sort, Sorts, Stride};
use crate::game::Game;
use crate::rules::Rules;
use crate::world::World;

/// Wide enough for any board.
pub const MOST_WORDS: usize = MOST_BOARD_CELLS as usize / 64;
pub type CellSet = Bits<MOST_WORDS>;

/// A board, and a class that can be put on it.
pub type Home = (&'static Board, &'static BoardClass);

/// A [`Position`] of any width, so that the verbs are compiled once.
pub trait Survey {
    fn is_open(&self, stride: &Stride, from: usize) -> bool;
    fn has_jump(&self, sorts: Sorts) -> bool;
    fn room(&self, sort: &Sort) -> CellSet;
    fn lowest_free(&self) -> CellSet;
    fn turned_by(&self, sort: &Sort, cell: usize) -> CellSet;
    fn closed_by(&self, cell: usize, boxes: Sorts, places: Sorts) -> CellSet;
}

impl<B: Rulebook, const WORDS: usize> Survey for Position<B, WORDS> {
    fn is_open(&self, stride: &Stride, from: usize) -> bool {
        self.open(stride, Bits::NONE).has(from)
    }

    fn has_jump(&self, sorts: Sorts) -> bool {
        self.can_jump(sorts)
    }

    fn room(&self, sort: &Sort) -> CellSet {
        Bits::of(&self.room_for(sort).0)
    }

    fn lowest_free(&self) -> CellSet {
        Bits::of(&self.landings().0)
    }

    fn turned_by(&self, sort: &Sort, cell: usize) -> CellSet {
        Bits::of(&self.trapped(sort, cell).0)
    }

    fn closed_by(&self, cell: usize, boxes: Sorts, places: Sorts) -> CellSet {
        Bits::of(&self.closed(cell, boxes, places).0)
    }
}

/// A piece that is in play on its board.
#[derive(Clone, Copy)]
pub struct Standing {
    pub object: ObjectId,
    pub board: &'static Board,
    pub piece: &'static BoardPiece,
    pub sort: &'static Sort,
    pub cell: usize,
}

impl Standing {
    /// Its steps and jumps that are open, in the order written.
    pub fn open_strides(self, survey: &dyn Survey) -> impl Iterator<Item = &'static Stride> {
        self.sort.strides.iter().filter(move |stride| survey.is_open(stride, self.cell))
    }

    /// Those of them that it may make.
    pub fn legal_moves(self, survey: &dyn Survey, in_a_run: bool) -> impl Iterator<Item = &'static Stride> {
        // Asked last, since most pieces have no open step.
        let must_jump = move || in_a_run || (self.sort.forced && survey.has_jump(self.sort.class));
        self.open_strides(survey).filter(move |stride| stride.over.is_some() || !must_jump())
    }

    pub fn has_moves(self) -> bool {
        self.board.classes[self.piece.class as usize].side.has(self.piece.sort as usize)
    }
}

impl<R: Rules> Game<R> {
    #[inline]
    pub(super) fn boards(&self) -> &'static [Board] {
        R::BOARDS.unwrap_or(self.data.boards)
    }

    pub(super) fn survey<T>(&mut self, board: &'static Board, ask: impl FnOnce(&mut World, &dyn Survey) -> T) -> T {
        at_width!(R::BOARDS, board, WORDS => {
            let position = self.position::<_, WORDS>(&board.rules, board, None);
            ask(&mut self.world, &position)
        })
    }

    pub(super) fn can_move(&mut self, piece: Standing) -> bool {
        self.survey(piece.board, |_, survey| piece.legal_moves(survey, false).next().is_some())
    }
}

impl World {
    /// The pieces that hold a board's cells now, leaving one `aside`.
    pub fn position<B: Rulebook, const WORDS: usize>(
        &self,
        book: B,
        board: &Board,
        aside: Option<ObjectId>,
    ) -> Position<B, WORDS> {
        let mut position = Position::empty(book);
        for index in 0..(board.rules.columns * board.rules.rows) as usize {
            if let Some(holder) = self.holder_on(board, index).filter(|&holder| Some(holder) != aside) {
                position.fill(Bits::only(index), self.piece_of(board, holder).map(|(_, sort)| sort));
            }
        }
        position
    }

    pub(super) fn holder_on(&self, board: &Board, index: usize) -> Option<ObjectId> {
        self.holder(board.map, board.cell(index))
    }

    pub(super) fn standing(&self, object: ObjectId) -> Option<Standing> {
        let (map, cell) = self.whereabouts(object).filter(|_| self.is_in_play(object))?;
        let board = self.data.boards.iter().find(|board| board.map == map)?;
        let (piece, sort) = self.piece_of(board, object)?;
        Some(Standing { object, board, piece, sort: &board.rules.sorts[sort], cell: board.index(cell)? })
    }

    /// The pieces of a class that are in play and have `<moves>`, in object order.
    pub(super) fn side(&self, class: Selection) -> impl Iterator<Item = Standing> {
        self.all(class).filter_map(|object| self.standing(object)).filter(|piece| piece.has_moves())
    }

    /// What a board's rules make of an object, and its sort by the look that it shows.
    pub(super) fn piece_of(&self, board: &Board, object: ObjectId) -> Option<(&'static BoardPiece, usize)> {
        let (origin, look) = (self[object].origin, self.look(object));
        let piece = board.pieces.iter().find(|piece| piece.members.lists(origin))?;
        let by_look = piece.looks.iter().find(|&&(telling, _)| Some(telling) == look);
        Some((piece, by_look.map_or(piece.sort, |&(_, sort)| sort) as usize))
    }

    /// The boards on which a class is put: those on stage that have a kind of it, or else the first that has one.
    pub(super) fn homes_of(&self, class: Selection) -> impl Iterator<Item = Home> + use<> {
        let homes = self.data.boards.iter().filter_map(move |board| Some((board, board.class(class)?)));
        let homes = homes.filter(|(_, class)| !class.kinds.is_empty());
        let (state, scene, shows) = (self.state, self.scene, self.state().shows);
        let maps = self.data.maps;
        let is_here = move |&(board, class): &Home| {
            let owner = maps[board.map.index()].owner;
            owner == Some(state) || (owner.is_some() && owner == scene) || shows.lists(class.kinds[0])
        };
        let fallback = homes.clone().next().filter(|_| !homes.clone().any(|home| is_here(&home)));
        homes.filter(is_here).chain(fallback)
    }

    /// Each kind of a class, with its current set.
    pub(super) fn kinds(
        &self,
        board: &'static Board,
        class: &BoardClass,
    ) -> impl Iterator<Item = (ObjectId, &'static Sort)> {
        class.kinds.iter().filter_map(move |&kind| Some((kind, &board.rules.sorts[self.piece_of(board, kind)?.1])))
    }

    /// The cells that a class could be put in.
    pub(super) fn room_for(&self, board: &'static Board, class: &BoardClass, survey: &dyn Survey) -> CellSet {
        self.kinds(board, class).fold(Bits::NONE, |cells, (_, sort)| cells | survey.room(sort))
    }
}

impl Board {
    pub(super) fn class(&self, members: Selection) -> Option<&'static BoardClass> {
        self.classes.iter().find(|class| !members.ranges.is_empty() && class.members.ranges == members.ranges)
    }

    /// A cell's place in reading order, if it is on the board.
    pub(super) fn index(&self, Cell { column, row }: Cell) -> Option<usize> {
        let (columns, rows) = (self.rules.columns as i32, self.rules.rows as i32);
        ((1..=columns).contains(&column) && (1..=rows).contains(&row))
            .then(|| ((row - 1) * columns + column - 1) as usize)
    }

    pub(super) fn cell(&self, index: usize) -> Cell {
        let columns = self.rules.columns as i32;
        Cell { column: index as i32 % columns + 1, row: index as i32 / columns + 1 }
    }
}
