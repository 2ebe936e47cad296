//! States and scenes, and what they copy by `from=`.

use std::collections::HashMap;
use std::rc::Rc;

use super::change::Merge;
use super::entries::{self, Entries};
use super::kit::Kit;
use super::report::{Report, refuse_dot, twice};
use super::sets::Sets;
use super::{MOST_OBJECTS, Scope, Stage};
use crate::diagnostics::Diagnostic;
use crate::xml::{Element, Text};

/// Every `<objects>` list.
pub struct Lists {
    game: Entries,
    stages: Vec<Entries>,
}

impl Lists {
    pub fn of(&self, scope: Scope) -> &Entries {
        scope.map_or(&self.game, |stage| &self.stages[stage])
    }

    pub fn of_mut(&mut self, scope: Scope) -> &mut Entries {
        scope.map_or(&mut self.game, |stage| &mut self.stages[stage])
    }
}

pub fn read(root: &Element, kit: &Kit, report: &mut Report) -> (Vec<Stage>, Lists) {
    let game = entries::read(Entries::new(), root.list("objects"), kit, report);
    let sets = Sets::read(root.list("states"), report);
    let mut reader = Reader { kit, sets, stages: Vec::new(), lists: Vec::new(), copied: 0 };
    reader.read_all(root.list("states"), None, report);
    (reader.stages, Lists { game, stages: reader.lists })
}

struct Reader<'a> {
    kit: &'a Kit,
    sets: Sets<'a>,
    stages: Vec<Stage>,
    lists: Vec<Entries>,
    /// How many entries and items `from=` has copied.
    copied: usize,
}

/// The states, or one state's scenes, that have been read: each with its name as written and its index.
type Earlier<'a> = HashMap<&'a str, (&'a Text, usize)>;

impl<'a> Reader<'a> {
    /// Reads the states, or the scenes of `state`.
    fn read_all(&mut self, written: &'a [Rc<Element>], state: Option<usize>, report: &mut Report) {
        let mut earlier = Earlier::new();
        for element in written.iter().filter(|element| matches!(element.tag, "state" | "scene")) {
            let name = element.required("name");
            if let Some((first, _)) = earlier.get(name.as_str()) {
                report.leave_out(element, twice(&format!("{}s", element.tag), name, first.span));
                continue;
            }
            let index = self.stages.len();
            let (stage, entries) = self.stage(element, state, &earlier, report);
            if (state.is_some() || !entries.is_empty() || element.child("scenes").is_some())
                && let Err(mistake) = refuse_dot(element)
            {
                report.diagnostics.add(mistake);
            }
            self.stages.push(stage);
            self.lists.push(entries);
            self.read_all(element.list("scenes"), Some(index), report);
            self.stages[index].scenes = index + 1..self.stages.len();
            earlier.insert(name, (name, index));
        }
    }

    fn stage(
        &mut self,
        element: &'a Element,
        state: Option<usize>,
        earlier: &Earlier,
        report: &mut Report,
    ) -> (Stage, Entries) {
        let copied = element.attribute("from").map(|from| self.original(element.tag, from, earlier, report));
        let (original, mut broken) = match copied.transpose() {
            Ok(original) => (original, None),
            Err(mistake) => (None, Some(mistake)),
        };
        broken.iter().for_each(|mistake| report.diagnostics.add(mistake.clone()));
        let inherited = original.map_or_default(|original| self.lists[original].clone());
        let original = original.map(|original| &self.stages[original]);
        broken = broken.or_else(|| original?.broken.clone());

        let copied = |list: fn(&Stage) -> &[Rc<Element>]| original.map_or(&[][..], list);
        let changed = |list, written: &[Rc<Element>]| Merge::Change.children(copied(list), written);
        let shows = self.sets.items("shows", element.list("shows"), report);
        let inputs = self.sets.items("keys", element.list("inputs"), report);
        let conditions = self.sets.items("conditions", element.list("conditions"), report);
        for list in [&conditions, element.list("computer"), element.list("ways")] {
            refuse_repeated_names(list, report);
        }
        let name = element.required("name").to_string();
        let stage = Stage {
            full_name: state.map_or_else(|| name.clone(), |state| format!("{}.{name}", self.stages[state].name)),
            name,
            span: element.span,
            state,
            scenes: 0..0,
            objects: 0..0,
            shows: [copied(|stage| &stage.shows), &shows].concat(),
            music: element.child("music").or_else(|| original?.music.as_ref()).cloned(),
            inputs: [copied(|stage| &stage.inputs), &inputs].concat(),
            conditions: changed(|stage| &stage.conditions, &conditions),
            computer: changed(|stage| &stage.computer, element.list("computer")),
            timers: changed(|stage| &stage.timers, element.list("timers")),
            ways: changed(|stage| &stage.ways, element.list("ways")),
            variables: changed(|stage| &stage.variables, element.list("variables")),
            broken,
        };
        let mut entries = entries::read(inherited, element.list("objects"), self.kit, report);
        if stage.broken.is_some() {
            entries.values_mut().for_each(|entry| Rc::make_mut(&mut entry.element).damaged = true);
        }
        (stage, entries)
    }

    fn original(&mut self, tag: &str, from: &Text, earlier: &Earlier, report: &Report) -> Result<usize, Diagnostic> {
        let unknown = || report.unknown(&format!("earlier {tag}"), from, earlier.keys().copied());
        let &(_, index) = earlier.get(from.as_str()).ok_or_else(unknown)?;
        let Stage { scenes, shows, inputs, conditions, computer, timers, ways, variables, .. } = &self.stages[index];
        if !scenes.is_empty() {
            return Err(Diagnostic::error(from.span, format!("the state `{from}` has scenes, so it cannot be copied")));
        }
        let items: usize = [shows, inputs, conditions, computer, timers, ways, variables].map(Vec::len).iter().sum();
        self.copied += items + self.lists[index].len();
        if self.copied > MOST_OBJECTS {
            let limit = format!("states and scenes copy more than the limit of {MOST_OBJECTS} things by `from=`");
            return Err(Diagnostic::error(None, limit));
        }
        Ok(index)
    }
}

fn refuse_repeated_names(list: &[Rc<Element>], report: &mut Report) {
    let mut seen = HashMap::new();
    for (item, name) in list.iter().filter_map(|item| Some((item, item.attribute("name")?))) {
        let first = *seen.entry(name.as_str()).or_insert(name.span);
        if first != name.span {
            report.diagnostics.add(twice(&format!("{}s of this list", item.tag), name, first));
        }
    }
}
