//! Finds what is legal but surely unmeant: the parts of a game that can never come into play.
//!
//! Any mention counts as a use, even one in a part that is unused itself. So a warning is never false, and one slip
//! gives one warning.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs;

use super::Lowering;
use crate::diagnostics::Diagnostic;
use crate::identifier::{Case, spelling};
use crate::layout::Layout;
use crate::source::Span;
use crate::xml::Element;

impl Lowering<'_> {
    /// Only for a game that has been lowered without an error.
    pub(super) fn find_unused(&self) -> Vec<Diagnostic> {
        let layout = self.layout;
        let mentions = Mentions::in_tree(&layout.root);
        let handlers = self.handlers_text();
        let is_for_handlers = |name: &str| handlers.contains(&spelling(name, Case::Shouty));
        let mut warnings = Vec::new();
        let mut warn = |span, message, help| warnings.push(Diagnostic::warning(span, message).help(help));

        for (name, sound) in &self.sounds {
            if !mentions.has(Part::Sound, name) && !is_for_handlers(name) {
                warn(sound.span, format!("the sound `{name}` is never played"), "no `<play>` or `<music>` names it");
            }
        }
        for piece in layout.root.list("kit").iter().filter(|piece| !mentions.has_piece(piece)) {
            let message = format!("the kit piece `{}` is never used", piece.required("name"));
            warn(piece.span, message, "no `<objects>` list takes it, and nothing spawns it or is `from=` it");
        }
        for (span, name) in self.untriggered_actions().filter(|(_, name)| !is_for_handlers(name)) {
            warn(span, format!("the action `{name}` is never triggered"), "no `<trigger>` reaches it");
        }
        for (stage, reached) in layout.stages.iter().zip(reached_states(layout)) {
            let name = &stage.name;
            if stage.state.is_none() && !reached && !mentions.has(Part::State, name) && !is_for_handlers(name) {
                let help = "no `<push>`, `<pop>` or `<player>` leads to it from the first state";
                warn(stage.span, format!("the state `{name}` can never be reached"), help);
            }
        }
        warnings
    }

    /// An action that many objects take from one piece is used if any of them is triggered.
    fn untriggered_actions(&self) -> impl Iterator<Item = (Span, &str)> {
        let actions = self.outlines.iter().flat_map(|outline| &outline.actions);
        let idle = actions.filter(|(_, it)| it.attribute("message").is_none() && !self.triggers.reaches(it.span));
        idle.map(|(&name, action)| (action.span, name)).collect::<BTreeMap<_, _>>().into_iter()
    }

    /// Handlers use a part by its constant in `names`. A file that cannot be read is reported when they are rendered.
    fn handlers_text(&self) -> String {
        let files = self.spec().into_iter().flat_map(|spec| &spec.handler_files).flat_map(|found| found.files.values());
        let sources = files.filter(|path| path.extension().is_some_and(|it| it == "rs"));
        sources.flat_map(fs::read_to_string).collect()
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Part {
    Sound,
    Piece,
    /// One that has a use without being entered.
    State,
}

struct Mentions<'a>(HashSet<(Part, &'a str)>);

impl<'a> Mentions<'a> {
    fn in_tree(root: &'a Element) -> Self {
        let mut found = HashSet::new();
        let mut note = |part, element: &'a Element, attribute| {
            found.extend(element.attribute(attribute).map(|name| (part, name.as_str())));
        };
        for element in within(root) {
            match element.tag {
                "play" | "music" => note(Part::Sound, element, "sound"),
                "objects" => element.children.iter().for_each(|entry| note(Part::Piece, entry, "name")),
                "object" | "group" | "map" => note(Part::Piece, element, "from"),
                "spawn" | "fire" | "release" => note(Part::Piece, element, "object"),
                "state" => note(Part::State, element, "from"),
                "show" => note(Part::State, element, "state"),
                _ => {}
            }
        }
        Self(found)
    }

    fn has(&self, part: Part, name: &str) -> bool {
        self.0.contains(&(part, name))
    }

    fn has_piece(&self, piece: &Element) -> bool {
        let members = within(piece).filter(|inner| inner.tag == "member");
        members.chain([piece]).filter_map(Element::name).any(|name| self.has(Part::Piece, name))
    }
}

/// For each stage, whether it is a state that play can enter, or one whose objects such a state shows.
fn reached_states(layout: &Layout) -> Vec<bool> {
    let states = layout.stages.iter().enumerate().filter(|(_, stage)| stage.state.is_none());
    let by_name: HashMap<_, _> = states.map(|(index, state)| (state.name.as_str(), index)).collect();
    let mut reached = vec![false; layout.stages.len()];
    let (mut pending, mut shown) = (vec![0], Vec::new());
    while let Some(index) = pending.pop() {
        if std::mem::replace(&mut reached[index], true) {
            continue;
        }
        let state = &layout.stages[index];
        let stages = &layout.stages[index..state.scenes.end];
        let lists = stages.iter().flat_map(|stage| [&stage.inputs, &stage.conditions, &stage.timers]).flatten();
        let targets = lists.flat_map(|list| within(list)).filter_map(|command| command.attribute("state"));
        pending.extend(targets.filter_map(|name| by_name.get(name.as_str())));

        let names = state.shows.iter().filter_map(|show| show.attribute("object"));
        let runs = names.flat_map(|name| layout.lookup(Some(index), name, name.span)).flat_map(|found| found.objects);
        let firsts = runs.filter_map(|run| layout.objects[run.clone()].first());
        shown.extend(firsts.filter_map(|object| layout.blueprints[object.blueprint].stage));
    }
    shown.into_iter().for_each(|owner| reached[layout.stages[owner].state.unwrap_or(owner)] = true);
    reached
}

/// An element and all that it holds, in no particular order.
fn within(element: &Element) -> impl Iterator<Item = &Element> {
    let mut pending = vec![element];
    std::iter::from_fn(move || pending.pop().inspect(|next| pending.extend(next.children.iter().map(AsRef::as_ref))))
}
