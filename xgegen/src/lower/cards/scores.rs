//! Lowers the sets of `<patterns>`, and the `<score>`s that use them.

use std::cmp::Reverse;

use indexmap::IndexMap;
use xgegen_runtime::data::{Pattern, Score};

use crate::lower::{Lowering, Site, list};
use crate::xml::Element;

/// Each set by its name.
pub type Patterns<'a> = IndexMap<&'a str, &'static [Pattern]>;

impl<'a> Lowering<'a> {
    pub(super) fn lower_patterns(&mut self) -> Patterns<'a> {
        let sets = self.by_name(self.layout.root.children_named("patterns"));
        sets.into_iter().map(|(name, set)| (name, list(set.children.iter().map(|it| pattern(it))))).collect()
    }

    pub(super) fn lower_score(&mut self, site: Site, score: &Element, sets: &Patterns) -> Option<Score> {
        let (name, with) = (score.required("patterns"), score.child("with"));
        let shared = with.and_then(|with| self.pile_named(site.scope, with.required("pile")));
        let Some(&patterns) = sets.get(name.as_str()) else {
            self.unknown(format!("no set of patterns is named `{name}`"), name, name.span, sets.keys());
            return None;
        };
        let full = with.and_then(|with| with.literal("full")).unwrap_or(Score::DEFAULT.full);
        Some(Score { patterns, melds: score.child("melds").is_some(), shared, full, best: score.literal("best") })
    }
}

fn pattern(written: &Element) -> Pattern {
    let counts = |tag| written.children_named(tag).filter_map(|part| part.text().parse::<u32>().ok());
    let mut same = Vec::from_iter(counts("same"));
    same.sort_unstable_by_key(|&count| Reverse(count));
    // Each part is tested over all the cards, so of like parts only the largest matters.
    Pattern { same: same.leak(), suited: counts("suited").max().unwrap_or(0), run: counts("run").max().unwrap_or(0) }
}
