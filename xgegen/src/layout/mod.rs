//! Rewrites the tree into a flat list of objects and stages, and gives each its name. No value is evaluated.
//!
//! Checked here: the kit and `from=`, shared sets, groups, grids and maps, clashes of names, that whatever has
//! a sprite has a whole position, and the rules for objects with no sprite. What is inside a sprite, a value
//! or a command is not looked at, except to find which pieces are spawned.

mod change;
mod deck;
mod entries;
mod grid;
mod kit;
mod lookup;
mod map;
mod names;
mod place;
mod report;
mod sets;
mod stages;
mod templates;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

pub use lookup::Found;
pub use map::size_of_rows;

use crate::diagnostics::{Diagnostic, Diagnostics};
use crate::source::Span;
use crate::xml::{Document, Element, LostNames};
use report::Report;

const MOST_OBJECTS: usize = 250_000;

/// Where a name is written, or who owns a thing: the index of a stage, or none for the game itself.
pub type Scope = Option<usize>;

/// Indices into [`Layout::objects`], in rising order.
pub type Runs = [Range<usize>];

#[derive(Debug)]
pub struct Layout {
    pub root: Rc<Element>,
    /// Each state in file order, followed by its scenes.
    pub stages: Vec<Stage>,
    pub blueprints: Vec<Blueprint>,
    /// In object order.
    pub objects: Vec<Placed>,
    pub groups: Vec<Group>,
    pub grids: Vec<Grid>,
    pub maps: Vec<Map>,
    pub decks: Vec<Deck>,
    /// Ask this before reporting that any kind of name is unknown.
    pub lost: LostNames,
    names: names::Names,
}

/// A state or a scene, with sets expanded and with what it copies by `from=`.
#[derive(Clone, Debug)]
pub struct Stage {
    pub name: String,
    pub full_name: String,
    pub span: Span,
    /// The state of a scene.
    pub state: Option<usize>,
    /// The scenes of a state.
    pub scenes: Range<usize>,
    /// The objects that it owns itself.
    pub objects: Range<usize>,
    pub shows: Vec<Rc<Element>>,
    pub music: Option<Rc<Element>>,
    /// A later binding of the same key and moment wins.
    pub inputs: Vec<Rc<Element>>,
    pub conditions: Vec<Rc<Element>>,
    pub computer: Vec<Rc<Element>>,
    pub timers: Vec<Rc<Element>>,
    pub ways: Vec<Rc<Element>>,
    pub variables: Vec<Rc<Element>>,
    /// The mistake for which its `from=` copied nothing. It explains whatever the stage seems to lack.
    pub broken: Option<Diagnostic>,
}

/// The whole description of one or more objects.
#[derive(Debug)]
pub struct Blueprint {
    /// An `<object>` with all that it takes from pieces, groups, rows and columns.
    pub element: Rc<Element>,
    pub stage: Scope,
    /// The groups that it is in, innermost first.
    pub groups: Vec<usize>,
}

#[derive(Debug)]
pub struct Placed {
    /// Its full name.
    pub name: String,
    pub blueprint: usize,
    pub template: bool,
    pub place: Place,
}

/// Columns, rows and numbers count from 1.
#[derive(Debug)]
pub enum Place {
    /// At its blueprint's position.
    Alone,
    /// `gap_left` holds a value. `named` says that its `<cell>` gave it a name.
    Cell { grid: usize, column: u32, row: u32, named: bool, gap_left: Option<Rc<Element>> },
    /// A map's `<object>` has no `number`.
    Tile { map: usize, column: u32, row: u32, number: Option<u32> },
}

#[derive(Debug)]
pub struct Group {
    /// Its full name.
    pub name: String,
    /// More than one run only when members were taken alone.
    pub objects: Vec<Range<usize>>,
}

#[derive(Debug)]
pub struct Grid {
    pub span: Span,
    pub columns: u32,
    pub rows: Vec<GridRow>,
    /// Holds a value.
    pub slope: Option<Rc<Element>>,
    /// Its cells, row by row.
    pub objects: Range<usize>,
}

#[derive(Debug)]
pub struct GridRow {
    /// The `<sprite>` whose size the row's slots have.
    pub slot: Option<Rc<Element>>,
    /// Holds a value.
    pub gap_above: Option<Rc<Element>>,
}

#[derive(Debug)]
pub struct Map {
    /// Its full name.
    pub name: String,
    pub span: Span,
    pub stage: Scope,
    pub tile: Rc<Element>,
    pub position: Rc<Element>,
    pub columns: u32,
    pub rows: u32,
    pub objects: Range<usize>,
    /// Whether it has `<cells />`.
    pub cells: bool,
    pub checks: Option<Rc<Element>>,
    /// The pieces that each character stands for.
    pub characters: HashMap<char, Range<usize>>,
    /// Its pieces that have a `<shape>`.
    pub shapes: Vec<Range<usize>>,
}

#[derive(Debug)]
pub struct Deck {
    pub element: Rc<Element>,
    pub stage: Scope,
    pub suits: usize,
    /// For each rank, from low to high.
    pub worths: Vec<Vec<u32>>,
    /// Pack by pack, suit by suit, rank by rank. Never empty.
    pub cards: Range<usize>,
}

/// What has a mistake is reported, and left out or marked as damaged.
pub fn lay_out(Document { root, lost }: Document, diagnostics: &mut Diagnostics) -> Layout {
    let report = &mut Report { diagnostics, lost };
    let kit = kit::Kit::read(root.list("kit"), report);
    let (mut stages, mut lists) = stages::read(&root, &kit, report);
    templates::add(&mut lists, &stages, &kit, root.list("paths"));
    let place::Placement { blueprints, objects, groups, grids, maps, decks, declared } =
        place::place(&lists, &mut stages, &kit, report);
    let names = names::Names::index(declared, &stages, &objects, &blueprints, &maps, report);
    Layout {
        root,
        stages,
        blueprints,
        objects,
        groups,
        grids,
        maps,
        decks,
        lost: std::mem::take(&mut report.lost),
        names,
    }
}

/// Appends a run that begins no earlier than the last one ends.
fn extend_runs(runs: &mut Vec<Range<usize>>, run: Range<usize>) {
    match runs.last_mut() {
        Some(last) if last.end == run.start => last.end = run.end,
        _ => runs.push(run),
    }
}
