//! Maps whose pieces move a whole cell at a time.
//!
//! Invariant: a piece that exists is listed in the cell that it is in, in object order. Whether it takes that cell
//! is judged at each look, so nothing here needs to hear of a death or of a change of state.

mod carry_over;
mod chains;
mod checks;
mod going;
mod kicks;
mod lifecycle;
mod shapes;
mod spawning;
mod steps;
mod strands;

use std::hash::{Hash, Hasher};
use std::ops::{Add, Sub};

use crate::components::Handle;
use crate::data::{CellPiece, Direction, Map, MapId, ObjectId};
use crate::geometry::{Vec2, vec2};
use crate::math;
use crate::world::{Mark, World};
use checks::Finding;
use going::{HeldMove, Pace};
use strands::Knot;

/// A column and a row, from 1, which may be off the map. Also the way from one cell to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell {
    pub column: i32,
    pub row: i32,
}

/// Where the pieces of every cell map are, and what they are doing.
#[derive(Clone, Default)]
pub(crate) struct Occupancy {
    /// By object, as far as the last one that has been in a cell.
    pieces: Vec<Piece>,
    /// For each map, the first piece listed in each cell, in reading order.
    firsts: Vec<Vec<Option<ObjectId>>>,
    /// The cells that the steps under way are trying to enter.
    entering: Vec<(MapId, Cell)>,
    /// Whether a `<through />` has run for the innermost of those steps.
    passes_through: bool,
    /// The pieces found by the checks under way, the innermost last.
    found: Vec<ObjectId>,
    finding: Finding,
    /// Room for the pieces that move as one.
    moving: Vec<ObjectId>,
}

#[derive(Clone, Copy, Hash)]
struct Piece {
    /// Tells whose this is once the gaps among the copies have closed.
    handle: Handle,
    /// It outlasts a despawn, for the rest of the list that is running.
    place: Option<(MapId, Cell)>,
    /// The next piece listed in its cell.
    next: Option<ObjectId>,
    /// Where it was written or spawned.
    start: Option<(MapId, Cell)>,
    go: Option<Pace>,
    held: Option<HeldMove>,
    /// Its neighbours in each of the two [`strands::Strand`]s.
    knots: [Knot; 2],
    /// Whether it is the head of a chain whose links have been found.
    leads: bool,
    growth: u32,
    /// The live shape of which it is a cell.
    shape: Option<Handle>,
    /// A shape's clockwise quarter turns.
    orientation: u8,
    /// The column from which a picker's hops up and down began. Any other move forgets it.
    kept_column: Option<i32>,
}

impl Piece {
    const NOWHERE: Self = Self {
        handle: Handle(0),
        place: None,
        next: None,
        start: None,
        go: None,
        held: None,
        knots: [Knot::LOOSE; 2],
        leads: false,
        growth: 0,
        shape: None,
        orientation: 0,
        kept_column: None,
    };
}

impl Cell {
    const FIRST: Self = Self::new(1, 1);

    pub const fn new(column: i32, row: i32) -> Self {
        Self { column, row }
    }

    /// The nearest cell to two values. One that is far off the map stays off it.
    fn rounded(column: f32, row: f32) -> Self {
        Self::new(math::round(column) as i32, math::round(row) as i32)
    }

    fn toward(direction: Direction) -> Self {
        let unit = direction.unit();
        Self::new(unit.x as i32, unit.y as i32)
    }
}

impl Add for Cell {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.column.saturating_add(other.column), self.row.saturating_add(other.row))
    }
}

impl Sub for Cell {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.column.saturating_sub(other.column), self.row.saturating_sub(other.row))
    }
}

impl Map {
    #[inline]
    pub fn has(&self, cell: Cell) -> bool {
        (1..=self.columns as i32).contains(&cell.column) && (1..=self.rows as i32).contains(&cell.row)
    }

    #[inline]
    fn index_of(&self, cell: Cell) -> Option<usize> {
        self.has(cell).then(|| ((cell.row - 1) * self.columns as i32 + cell.column - 1) as usize)
    }

    fn row(&self, row: i32) -> impl Iterator<Item = Cell> + Clone + use<> {
        (1..=self.columns as i32).map(move |column| Cell::new(column, row))
    }

    fn in_reading_order(&'static self) -> impl Iterator<Item = Cell> + Clone {
        (1..=self.rows as i32).flat_map(|row| self.row(row))
    }
}

impl Occupancy {
    pub fn hash_into(&self, hasher: &mut impl Hasher) {
        self.pieces.hash(hasher);
    }
}

impl World {
    /// The first piece in play in a cell. A cell that has one is taken.
    #[inline]
    pub fn holder(&self, map: MapId, cell: Cell) -> Option<ObjectId> {
        self.occupants(map, cell).next()
    }

    /// The map that a piece is on, and its cell there.
    #[inline]
    pub fn whereabouts(&self, piece: ObjectId) -> Option<(MapId, Cell)> {
        self.piece(piece).place
    }

    /// The cell map in which a piece is written.
    #[inline]
    pub fn own_map(&self, piece: ObjectId) -> Option<MapId> {
        self.as_written(piece).map(|written| written.map)
    }

    /// Puts a piece in another cell of its map. Nothing blocks it and no rules run.
    pub fn move_to_cell(&mut self, piece: ObjectId, cell: Cell) {
        if let Some((map, _)) = self.whereabouts(piece) {
            self.carry_to(piece, map, cell);
        }
    }

    #[inline]
    pub(crate) fn kept_column(&mut self, piece: ObjectId) -> &mut Option<i32> {
        &mut self.piece_mut(piece).kept_column
    }

    pub fn centre_of(&self, map: &Map, cell: Cell) -> Vec2 {
        let (origin, tile) = (map.origin.resolve(&self.constants), map.tile.resolve(&self.constants));
        origin + vec2((cell.column as f32 - 0.5) * tile.x, (cell.row as f32 - 0.5) * tile.y)
    }

    #[inline]
    fn map(&self, map: MapId) -> &'static Map {
        &self.data.maps[map.index()]
    }

    #[inline]
    fn as_written(&self, piece: ObjectId) -> Option<&'static CellPiece> {
        self[piece].kind.piece.as_ref()
    }

    #[inline]
    fn piece(&self, piece: ObjectId) -> &Piece {
        self.cast.cells.pieces.get(piece.index()).unwrap_or(&Piece::NOWHERE)
    }

    #[inline]
    fn piece_mut(&mut self, piece: ObjectId) -> &mut Piece {
        if self.cast.cells.pieces.len() <= piece.index() {
            self.add_pieces_up_to(piece);
        }
        &mut self.cast.cells.pieces[piece.index()]
    }

    #[cold]
    fn add_pieces_up_to(&mut self, last: ObjectId) {
        let (pieces, objects) = (&mut self.cast.cells.pieces, &self.cast.objects);
        let newcomers = &objects[pieces.len()..=last.index()];
        pieces.extend(newcomers.iter().map(|object| Piece { handle: object.handle, ..Piece::NOWHERE }));
    }

    /// The pieces in a cell, in play or not.
    #[inline]
    fn listed(&self, map: MapId, cell: Cell) -> impl Iterator<Item = ObjectId> {
        let cells = &self.cast.cells;
        let first = self.map(map).index_of(cell).and_then(|index| *cells.firsts[map.index()].get(index)?);
        std::iter::successors(first, |piece| cells.pieces[piece.index()].next)
    }

    #[inline]
    pub(crate) fn occupants(&self, map: MapId, cell: Cell) -> impl Iterator<Item = ObjectId> {
        self.listed(map, cell).filter(|&piece| self.is_in_play(piece))
    }

    /// Whether a cell is on the map, and has nothing in it but pieces that are `aside`.
    fn has_room(&self, map: MapId, cell: Cell, aside: impl Fn(ObjectId) -> bool) -> bool {
        self.map(map).has(cell) && self.occupants(map, cell).all(aside)
    }

    /// Puts one object in a cell, and centres its picture there.
    fn set_cell(&mut self, piece: ObjectId, map: MapId, cell: Cell) {
        self.note_board(piece, map);
        self.revise(piece);
        self.unlist(piece);
        let before = self.piece_mut(piece).place.replace((map, cell));
        *self.kept_column(piece) = None;
        self.list(piece);
        let centre = self.centre_of(self.map(map), cell);
        self.stir(piece).center_on(centre);
        // A text is placed again from this whenever its size changes.
        self[piece].start.offset = centre;
        self.mirror_cell(piece);
        if before.is_none_or(|(left, _)| left != map) {
            self.change_map(piece, self.own_map(piece).is_none_or(|own| own == map));
        }
    }

    #[inline]
    fn note_board(&mut self, piece: ObjectId, map: MapId) {
        if self.data.boards.iter().any(|board| board.map == map) {
            self.mark(piece, Mark::OnBoard, true);
        }
    }

    /// Writes a piece's `column` and `row`.
    fn mirror_cell(&mut self, piece: ObjectId) {
        let (Some(written), Some((_, cell))) = (self.as_written(piece), self.whereabouts(piece)) else { return };
        for (mirror, value) in [(written.column, cell.column), (written.row, cell.row)] {
            mirror.into_iter().for_each(|mirror| self.set(piece, mirror, value as f32));
        }
    }

    fn change_map(&mut self, piece: ObjectId, is_own: bool) {
        self.piece_mut(piece).held = None;
        self.leave_chain(piece);
        let is_timed = !self[piece].kind.timers.is_empty();
        self.rouse_timers_of(piece);
        self.cast.marks.set_all(piece, [(Mark::ForShow, !is_own), (Mark::Timed, is_own && is_timed)]);
        // Again, in case its timers count only from now.
        self.rouse_timers_of(piece);
    }

    fn list(&mut self, piece: ObjectId) {
        if self[piece].exists
            && self.shape_of(piece).is_none()
            && let Some(link) = self.link_to(piece)
        {
            let next = link.replace(piece);
            self.cast.cells.pieces[piece.index()].next = next;
        }
    }

    fn unlist(&mut self, piece: ObjectId) {
        let next = self.piece(piece).next;
        if let Some(link) = self.link_to(piece).filter(|link| **link == Some(piece)) {
            *link = next;
        }
    }

    /// The link of its cell's list that leads to a piece, or that would if it were listed.
    fn link_to(&mut self, piece: ObjectId) -> Option<&mut Option<ObjectId>> {
        let (map, cell) = self.whereabouts(piece)?;
        let index = self.map(map).index_of(cell)?;
        match self.listed(map, cell).take_while(|&earlier| earlier < piece).last() {
            Some(earlier) => Some(&mut self.cast.cells.pieces[earlier.index()].next),
            None => self.cast.cells.firsts[map.index()].get_mut(index),
        }
    }
}
