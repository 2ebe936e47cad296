//! Finds the pieces whose `moves` a game may read. Without `<moves>` it is always 0, so the rest need no slot for it.
//!
//! Names cannot be resolved this early, so they are compared as text. That may take in too many, but never too few.

use indexmap::IndexSet;

use super::MOVES;
use crate::layout::{Layout, Placed};
use crate::xml::Element;

/// The text before each `.moves`, and the filter of each `variable="moves"`, which is empty if there is none.
#[derive(Default)]
pub struct MovesAsked(IndexSet<String>);

impl MovesAsked {
    pub fn in_game(layout: &Layout) -> Self {
        let mut asked = Self::default();
        if layout.maps.iter().any(|map| map.cells) {
            asked.note(&layout.root);
        }
        asked
    }

    /// Whether a piece of a map may be meant.
    pub fn of(&self, layout: &Layout, piece: &Placed, map: usize) -> bool {
        let blueprint = &layout.blueprints[piece.blueprint];
        let groups = blueprint.groups.iter().map(|&group| &*layout.groups[group].name);
        let class = blueprint.element.attribute("class").map(|class| class.as_str());
        let names = groups.chain(class).chain([&*piece.name, &*layout.maps[map].name, "self"]);
        self.0.contains("") || names.map(last_word).any(|word| self.0.iter().any(|owner| owner.ends_with(&word)))
    }

    fn note(&mut self, element: &Element) {
        if element.attribute("variable").is_some_and(|name| name.as_str() == MOVES) {
            let filter = element.attribute("class").or(element.attribute("object"));
            self.0.insert(last_word(filter.map_or("", |filter| filter.as_str())));
        }
        for text in element.text.iter().chain(element.attributes.iter().map(|attribute| &attribute.value)) {
            self.0.extend(text.match_indices(".moves").map(|(end, _)| last_word(&text.as_str()[..end])));
        }
        element.children.iter().for_each(|child| self.note(child));
    }
}

/// The end of a dotted name, without the numbers of a member or a copy. A value may write it in any case.
fn last_word(name: &str) -> String {
    let name = name.trim_end_matches(|it: char| it == '.' || it.is_ascii_digit());
    name.rsplit_once('.').map_or(name, |(_, last)| last).to_lowercase()
}
