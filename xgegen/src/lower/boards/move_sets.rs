//! Reads and checks a piece's `<moves>`.

use xgegen_runtime::data::LookId;

use crate::diagnostics::Diagnostic;
use crate::lower::Lowering;
use crate::xml::Element;

/// One `<moves>`, with classes by their names.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct MoveSet<'a> {
    pub look: Option<LookId>,
    pub forced: bool,
    /// Each offset, and for a jump the class that lies there.
    pub strides: Vec<((i32, i32), Option<&'a str>)>,
    /// Each class, and whether only straight lines count.
    pub flanks: Vec<(&'a str, bool)>,
    pub on: Vec<&'a str>,
    pub falls: bool,
    /// The look, and the row from 1.
    pub promotion: Option<(LookId, u32)>,
}

impl<'a> MoveSet<'a> {
    /// The classes that it jumps, and then those that it flanks.
    pub fn prey(&self) -> impl Iterator<Item = &'a str> {
        self.strides.iter().filter_map(|&(_, jumped)| jumped).chain(self.flanks.iter().map(|&(class, _)| class))
    }
}

impl<'a> Lowering<'a> {
    pub(super) fn move_sets(&mut self, piece: usize) -> Vec<MoveSet<'a>> {
        let written = self.element_of(piece).children_named("moves");
        let look = |set: &'a Element| set.attribute("sprite").map(|name| name.as_str());
        for (index, set) in written.clone().enumerate() {
            if let Some(first) = written.clone().take(index).find(|first| look(first) == look(set)) {
                let which = look(set).map_or("with no `sprite=`".to_owned(), |look| format!("for the look `{look}`"));
                let error = Diagnostic::error(set.span, format!("this is a second `<moves>` {which}"));
                self.diagnostics.add(error.related(first.span, "the first is here"));
            }
        }
        written.map(|set| self.move_set(piece, set)).collect()
    }

    fn move_set(&mut self, piece: usize, set: &'a Element) -> MoveSet<'a> {
        for class in set.children.iter().filter_map(|rule| rule.attribute("class")) {
            self.class(class);
        }
        let class = |rule: &'a Element| rule.required("class").as_str();
        let strides = set.children.iter().filter(|rule| matches!(rule.tag, "step" | "jump"));
        MoveSet {
            look: set.attribute("sprite").and_then(|name| self.look_of(&[piece], name)),
            forced: set.child("forced").is_some(),
            strides: strides
                .filter_map(|rule| Some((self.offset(rule)?, (rule.tag == "jump").then(|| class(rule)))))
                .collect(),
            flanks: set.children_named("flank").map(|rule| (class(rule), rule.child("straight").is_some())).collect(),
            on: set.children_named("on").map(|rule| class(rule)).collect(),
            falls: set.child("fall").is_some(),
            promotion: set
                .child("promote")
                .and_then(|rule| self.look_of(&[piece], rule.required("sprite")).zip(rule.literal("row"))),
        }
    }

    fn offset(&mut self, stride: &Element) -> Option<(i32, i32)> {
        let offset = stride.literal("x").zip(stride.literal("y"))?;
        if offset == (0, 0) {
            self.error(stride.span, format!("this `<{}>` goes nowhere: its `<x>` and `<y>` are both 0", stride.tag));
        }
        Some(offset)
    }
}
