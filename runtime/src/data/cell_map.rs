//! What a cell map adds to its pieces, and the checks that it asks of them.

use super::{LookId, MapId, Selection, Variable};

plain_struct! {
    /// What a kind has for being written in a cell map.
    pub struct CellPiece {
        /// Its own map. On any other it is only for show.
        map: MapId = MapId(u32::MAX),
        /// The variables that mirror its cell, unless the author's own hide them.
        column: Option<Variable> = None,
        row: Option<Variable> = None,
        shape: Option<CellShape> = None,
        chain: Option<Chain> = None,
        joins: Option<Joins> = None,
    }

    /// A piece of several cells.
    pub struct CellShape {
        /// The side of the square in which it turns.
        side: u32 = 1,
        /// In reading order: how far across and down each cell is, and the pieces that it can be a copy of.
        cells: &'static [((u32, u32), Selection)] = &[],
    }

    pub struct Chain {
        /// The pieces that can follow it.
        links: Selection = Selection::DEFAULT,
        /// What its touch rules are about.
        minds: Selection = Selection::DEFAULT,
    }

    /// The look for each place in which a piece's partner can lie.
    pub struct Joins {
        alone: LookId = LookId(u32::MAX),
        /// By direction.
        toward: &'static [LookId] = &[],
    }

    /// One of a map's `<checks>`.
    pub struct Check {
        /// The pieces that count, if not all.
        class: Option<Selection> = None,
        /// What a `<line>` looks for. With none it is a `<full>`.
        line: Option<LineCheck> = None,
    }

    pub struct LineCheck {
        at_least: u32 = 2,
        diagonals: bool = true,
        /// The variable by which pieces are alike, in place of their group.
        alike: Option<Variable> = None,
    }
}
