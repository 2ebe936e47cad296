//! States and scenes, and what a game keeps and has recorded.

use std::rc::Rc;

use xgegen_runtime::data::{Copies, Demo, Key, KeyEvent, Selection, Stage, StageId};
use xgegen_runtime::interpreter::{Hook, Statement};

use super::commands::{List, has_commands};
use super::functions::Cases;
use super::selections::union;
use super::systems::is_steady;
use super::{Lowering, Site, list, text};
use crate::xml::Element;

impl<'a> Lowering<'a> {
    pub(super) fn lower_stages(&mut self) -> Vec<Stage> {
        (0..self.layout.stages.len()).map(|stage| self.lower_stage(stage)).collect()
    }

    fn lower_stage(&mut self, index: usize) -> Stage {
        let (stage, site) = (&self.layout.stages[index], Site::of_stage(Some(index)));
        let mut cases = Cases::default();
        let (bindings, axes) = self.lower_bindings(site, &stage.inputs, &mut cases);
        let mut restless = false;
        for (hook, conditions) in [(Hook::Conditions, &stage.conditions), (Hook::Computer, &stage.computer)] {
            for condition in conditions {
                let test = self.question(site, condition);
                restless |= hook == Hook::Conditions && !test.as_ref().is_none_or(is_steady);
                let commands = self.commands(site, condition, List::Plain);
                let body = list(test.map(|test| Statement::If((test, commands.leak()))));
                let what =
                    format!("{} {}", if hook == Hook::Computer { "computer" } else { "when" }, subject(condition));
                cases.add(hook, &[], self.functions.add_rule(condition, &what, has_commands(condition), body));
            }
        }
        let timers = self.lower_timers(site, &stage.timers, &mut cases);
        self.functions.cases.extend(cases.of(StageId(index as u32).into()));
        let (shows, shown_copies) = self.all_named(site, &stage.shows);

        Stage {
            name: text(&stage.name),
            state: stage.state.map(|state| StageId(state as u32)),
            first_scene: stage.scenes.clone().next().map(|scene| StageId(scene as u32)),
            shows,
            shown_copies,
            still: list(stage.shows.iter().filter_map(|show| self.state(show.attribute("state")?))),
            music: stage.music.as_ref().and_then(|music| self.sound(music.required("sound"))),
            bindings,
            restless,
            axes,
            ways: list(stage.ways.iter().filter_map(|way| {
                let name = way.required("scene");
                let scene = self.scene(site.scope, name)?;
                if self.layout.stages[scene.index()].state != stage.state {
                    self.error(name.span, format!("a way leads to a scene of its own state, which `{name}` is not"));
                }
                Some((self.way(way.required("name"))?, scene))
            })),
            timers,
        }
    }

    pub(super) fn lower_keeps(&mut self) -> Selection {
        let (kept, _) = self.all_named(Site::GAME, self.layout.root.list("keeps"));
        Selection { copies: Copies::None, ..kept }
    }

    /// All the objects that the `object=` of some elements name, and apart from them the copies named by number.
    fn all_named(&mut self, site: Site, elements: &[Rc<Element>]) -> (Selection, &'static [Selection]) {
        let sets = elements.iter().filter_map(|element| self.objects_named(site.scope, element.attribute("object")?));
        let (copies, whole): (Vec<_>, Vec<_>) = sets.partition(|set| set.copy.is_some());
        let runs = union(whole.iter().flat_map(|set| set.runs.to_vec()));
        (self.nameless_selection(&runs, None), list(copies.iter().map(|copy| self.selection(copy))))
    }

    pub(super) fn lower_demo(&mut self) -> Option<Demo> {
        let demo = self.layout.root.child("demo")?;
        let written = demo.children.iter().filter(|event| matches!(event.tag, "press" | "release"));
        let mut events = Vec::from_iter(written.filter_map(|event| {
            let key = self.named::<Key>("key", event.required("button"))?;
            Some((
                event.text().parse().ok()?,
                if event.tag == "press" { KeyEvent::Press(key) } else { KeyEvent::Release(key) },
            ))
        }));
        events.sort_by_key(|&(frame, _)| frame);
        Some(Demo { seed: demo.literal("seed")?, frames: demo.literal("frames")?, events: events.leak() })
    }
}

/// A few words on what a condition is about.
fn subject(condition: &Element) -> String {
    if let Some(name) = condition.name() {
        return name.to_owned();
    }
    match condition.children.iter().find(|child| matches!(child.tag, "all" | "any" | "condition")) {
        Some(clause) => subject(clause),
        None => {
            let words = ["object", "class", "total", "variable", "distance"]
                .into_iter()
                .filter_map(|name| condition.attribute(name));
            let gone = condition.child("remaining").map(|_| "remaining");
            words.map(|word| word.as_str()).chain(gone).collect::<Vec<_>>().join(" ")
        }
    }
}
