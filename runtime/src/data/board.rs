//! Board games: what the pieces' `<moves>` allow, as masks and shifts, and which objects those pieces are.

use super::{Field, Key, LookId, MapId, ObjectId, Selection};

/// How many cells a board may have.
pub const MOST_BOARD_CELLS: u32 = 4096;
/// How many sorts of piece a board may have.
pub const MOST_SORTS: usize = 32;

plain_id! {
    /// Some of a board's sorts of piece, a bit for each.
    Sorts,
}

plain_struct! {
    /// A cell map on which pieces are moved or put.
    pub struct Board {
        map: MapId = MapId(u32::MAX),
        rules: BoardRules = BoardRules::DEFAULT,
        /// Any other piece only fills its cell.
        pieces: &'static [BoardPiece] = &[],
        classes: &'static [BoardClass] = &[],
    }

    /// All that the move generator knows. A mask has a bit for each cell, in reading order.
    pub struct BoardRules {
        columns: u32 = 0,
        rows: u32 = 0,
        /// The mask of all cells.
        cells: &'static [u64] = &[],
        /// One cell in each of the [`COMPASS`](Self::COMPASS) directions.
        around: &'static [Reach] = &[],
        /// Those that can be put come first, in the order in which they are tried.
        sorts: &'static [Sort] = &[],
        lines: &'static [WinningLine] = &[],
    }

    /// An offset across and down, as a shift.
    pub struct Reach {
        by: i32 = 0,
        /// The mask of the cells from which it stays on the board.
        from: &'static [u64] = &[],
    }

    /// Pieces that the rules cannot tell apart: they have one class, one set of moves and one worth.
    pub struct Sort {
        class: Sorts = Sorts(0),
        /// The look that they show, if that matters.
        look: Option<LookId> = None,
        /// Whether a `<put>` can make one.
        is_kind: bool = false,
        /// Whether their current set is one to put by.
        putting: bool = false,
        forced: bool = false,
        /// The steps and jumps, as written.
        strides: &'static [Stride] = &[],
        flanks: &'static [Flank] = &[],
        on: Option<Sorts> = None,
        falls: bool = false,
        promotion: Option<Promotion> = None,
    }

    /// A `<step>` or a `<jump>`.
    pub struct Stride {
        to: Reach = Reach::DEFAULT,
        /// What a jump passes over, half way.
        over: Option<Sorts> = None,
    }

    pub struct Flank {
        class: Sorts = Sorts(0),
        straight: bool = false,
    }

    pub struct Promotion {
        /// The mask of the row.
        row: &'static [u64] = &[],
        sort: u32 = 0,
    }

    /// A `<line>` check, as the search understands it.
    pub struct WinningLine {
        class: Option<Sorts> = None,
        length: u32 = 0,
        straight: bool = false,
    }

    /// The sort of some objects, and of their copies.
    pub struct BoardPiece {
        members: Selection = Selection::DEFAULT,
        sort: u32 = 0,
        /// The looks that make them another sort.
        looks: &'static [(LookId, u32)] = &[],
        /// The place of its class among the board's, and that of the class it plays against.
        class: u32 = 0,
        opponent: Option<u32> = None,
        /// Their live number `moves`, if they have `<moves>`.
        moves: Option<Field> = None,
    }

    pub struct BoardClass {
        members: Selection = Selection::DEFAULT,
        sorts: Sorts = Sorts(0),
        /// Those of its sorts whose pieces have `<moves>`.
        side: Sorts = Sorts(0),
        /// The first piece of each of its groups on this board.
        kinds: &'static [ObjectId] = &[],
        /// What its kinds are put `<on>`.
        places: Sorts = Sorts(0),
        /// What its `<put>` closes, and the class of what then takes the cell.
        closes: Option<(Sorts, Selection)> = None,
    }

    /// The `<marks>` of some pickers.
    pub struct Marker {
        pickers: Selection = Selection::DEFAULT,
        marks: &'static [CellMark] = &[],
    }

    pub struct CellMark {
        cells: Marked = Marked::Held,
        /// What is copied into those cells.
        original: Selection = Selection::DEFAULT,
        /// It applies only while the picker shows this look.
        look: Option<LookId> = None,
        /// It applies only while this number is not 0. With no owner it is the picker's own.
        switch: Option<(Option<Selection>, Field)> = None,
    }

    /// A `<think>` about a board.
    pub struct Thinker {
        class: Selection = Selection::DEFAULT,
        picker: Selection = Selection::DEFAULT,
        button: Key = Key::Space,
        depth: u32 = 4,
        worths: &'static [(LookId, f32)] = &[],
    }
}

plain_enum! {
    /// The cells that a mark is about.
    pub enum Marked {
        Held,
        Moves,
        Last,
        Movable(Selection),
        Put(Selection),
    }
}

impl BoardRules {
    /// The four straight directions come first, and each direction is followed by its opposite.
    pub const COMPASS: [(i32, i32); 8] = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (-1, 1), (1, -1)];
}

impl Sorts {
    #[inline]
    pub const fn has(self, sort: usize) -> bool {
        self.0 >> sort & 1 != 0
    }

    #[inline]
    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}
