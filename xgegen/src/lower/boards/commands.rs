//! The verbs of a picker, and the computer's `<think>`.

use xgegen_runtime::Word;
use xgegen_runtime::data::{Direction, Key, Selection, Thinker};
use xgegen_runtime::interpreter::{Call, Expr, Statement};

use super::lists_of;
use crate::lower::commands::{act, attempt};
use crate::lower::selections::union;
use crate::lower::{Lowering, Site, list};
use crate::xml::Element;

const MOST_DEPTH: u32 = 9;

impl<'a> Lowering<'a> {
    pub(in crate::lower) fn is_board_command(&self, site: Site, command: &Element) -> bool {
        let has = |me, tag| lists_of(self.element_of(me)).any(|list| list.child(tag).is_some());
        let is_picker = |me| has(me, "pick") || (self.cell_map_of(me).is_some() && !has(me, "carry"));
        match command.tag {
            "pick" | "place" | "put" | "think" => true,
            "hop" | "track" if command.child("onto").is_some() => true,
            "track" => command.attributes.is_empty() && site.blueprint().and_then(|me| self.cell_map_of(me)).is_some(),
            "drop" => site.blueprint().is_some_and(is_picker),
            _ => false,
        }
    }

    pub(in crate::lower) fn board_command(&mut self, site: Site, command: &'a Element) -> Option<Vec<Statement>> {
        const ME: Expr = Expr::Me;
        if let Some(picker) = site.blueprint() {
            self.require_cells(picker, command.child("onto").map_or(command, AsRef::as_ref))?;
        }
        let class = |lowering: &mut Self, of: &Element| Expr::from(lowering.class_selection(of.required("class")));
        match (command.tag, command.children.first()) {
            ("pick", None) => attempt(Call::PickPiece, [ME, class(self, command)]),
            ("pick", Some(_only)) => attempt(Call::PickOnly, [ME, class(self, command)]),
            ("place", _) => attempt(Call::PlacePiece, [ME]),
            ("drop", _) => attempt(Call::DropPiece, [ME]),
            ("put", None) => attempt(Call::PutPiece, [ME, class(self, command)]),
            ("put", Some(close)) => {
                let (class, boxes) = (class(self, command), class(self, close));
                attempt(Call::PutClosing, [ME, class, boxes, self.cell_pieces_named(site, close)?.into()])
            }
            ("track", None) => act(Call::TrackCell, [ME]),
            ("track", Some(onto)) => {
                if command.attribute("path").is_some() {
                    self.error(onto.span, "a `<track>` follows a `path=` or goes `<onto>` cells, but not both");
                }
                act(Call::TrackOnto, [ME, self.targets(command)])
            }
            ("hop", _) => {
                let written = command.required("direction");
                let direction = Direction::from_word(written);
                if direction.is_none() {
                    self.error(written.span, "a `<hop>` with `<onto>` goes up, down, left or right, not on a slant");
                }
                attempt(Call::HopOnto, [ME, direction?.into(), self.targets(command)])
            }
            _ => self.think_on_board(site, command),
        }
    }

    /// What the `object=` of an element names, which must be on a cell map.
    pub(super) fn cell_pieces_named(&mut self, site: Site, element: &Element) -> Option<Selection> {
        let pieces = self.objects_named(site.scope, element.required("object"))?;
        self.blueprints_in(&pieces.runs).try_for_each(|piece| self.require_cells(piece, element))?;
        Some(self.selection(&pieces))
    }

    fn targets(&mut self, command: &Element) -> Expr {
        let runs =
            union(command.children_named("onto").flat_map(|onto| self.class(onto.required("class")).runs.to_vec()));
        self.nameless_selection(&runs, None).into()
    }

    fn think_on_board(&mut self, site: Site, think: &'a Element) -> Option<Vec<Statement>> {
        let depth = think.literal("depth").unwrap_or(Thinker::DEFAULT.depth);
        if let Some(written) = think.child("depth").filter(|_| !(1..=MOST_DEPTH).contains(&depth)) {
            self.error(written.text_span(), format!("a `<depth>` is from 1 to {MOST_DEPTH}"));
        }
        let worths = list(
            think
                .children_named("worth")
                .filter_map(|worth| self.look_of(&[], worth.required("sprite")).zip(worth.text().parse().ok())),
        );
        let button = self.named::<Key>("key", think.required("button"));
        let picker = self.cell_pieces_named(site, think);
        let class = self.class_selection(think.attribute("class")?);
        act(Call::ThinkOnBoard, [Thinker { class, picker: picker?, button: button?, depth, worths }.into()])
    }
}
