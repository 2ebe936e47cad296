//! Adds the kit pieces that are spawned without having been taken.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::rc::Rc;

use super::kit::{Entry, Kit};
use super::stages::Lists;
use super::{Scope, Stage};
use crate::xml::Element;

type Names = HashSet<String>;

pub fn add(lists: &mut Lists, stages: &[Stage], kit: &Kit, paths: &[Rc<Element>]) {
    let paths: HashMap<_, _> = paths.iter().map(|path| (path.required("name").as_str(), path.as_ref())).collect();
    let scopes = || std::iter::once(None).chain((0..stages.len()).map(Some));
    let mut taken: HashMap<Scope, Names> = scopes().map(|scope| (scope, Names::new())).collect();
    for (&scope, names) in &mut taken {
        lists.of(scope).values().for_each(|entry| add_pieces_in(&entry.element, kit, names));
    }
    let mut add_wanted = |lists: &mut Lists, scope: Scope, spawned: &mut Spawned| {
        // A list sees those round it and those inside it: a second piece of the name would clash with either.
        let stage = scope.map(|stage| &stages[stage]);
        let inner = stage.map_or(0..stages.len(), |stage| stage.scenes.clone());
        let seen: Vec<Scope> =
            [scope, None, stage.and_then(|stage| stage.state)].into_iter().chain(inner.map(Some)).collect();
        while !spawned.names.is_empty() {
            let is_seen = |name: &str| seen.iter().any(|scope| taken[scope].contains(name));
            let wanted = std::mem::take(&mut spawned.names).into_iter().filter_map(|name| {
                let piece = kit.get(&name).filter(|piece| !piece.entry.is_map() && !is_seen(&name))?;
                // A member brings its whole group, unless some of that is here already.
                Some(piece.whole.clone().filter(|whole| !is_seen(whole)).unwrap_or(name))
            });
            for name in wanted.collect::<BTreeSet<_>>() {
                let entry = &kit.get(&name).expect("only pieces are wanted").entry;
                add_pieces_in(&entry.element, kit, taken.entry(scope).or_default());
                spawned.search(&entry.element);
                lists.of_mut(scope).insert(name, Entry { template: true, ..entry.clone() });
            }
        }
    };

    let mut followed = HashSet::new();
    for scope in scopes() {
        let mut spawned = Spawned::new(&paths);
        lists.of(scope).values().for_each(|entry| spawned.search(&entry.element));
        if let Some(stage) = scope.map(|stage| &stages[stage]) {
            stage.inputs.iter().chain(&stage.conditions).chain(&stage.timers).for_each(|item| spawned.search(item));
        }
        add_wanted(lists, scope, &mut spawned);
        followed.extend(spawned.followed);
    }
    // The steps of a path that nothing follows must name something too.
    let mut spawned = Spawned::new(&paths);
    paths.iter().filter(|(name, _)| !followed.contains(*name)).for_each(|(_, path)| spawned.search(path));
    add_wanted(lists, None, &mut spawned);
}

/// Notes the names in an entry that are also names of pieces.
fn add_pieces_in(element: &Element, kit: &Kit, names: &mut Names) {
    if matches!(element.tag, "object" | "group" | "map" | "member" | "cell") {
        names.extend(element.name().filter(|name| kit.get(name).is_some()).map(str::to_owned));
        element.children.iter().for_each(|child| add_pieces_in(child, kit, names));
    }
}

/// The names that one list's commands spawn, fire or release.
struct Spawned<'a> {
    paths: &'a HashMap<&'a str, &'a Element>,
    followed: HashSet<&'a str>,
    names: BTreeSet<String>,
}

impl<'a> Spawned<'a> {
    fn new(paths: &'a HashMap<&'a str, &'a Element>) -> Self {
        Self { paths, followed: HashSet::new(), names: BTreeSet::new() }
    }

    fn search(&mut self, element: &Element) {
        let mut pending = vec![element];
        while let Some(element) = pending.pop() {
            match element.tag {
                "spawn" | "fire" | "release" => drop(self.names.insert(element.required("object").to_string())),
                "follow" => {
                    let path = self.paths.get_key_value(element.required("path").as_str());
                    pending.extend(path.filter(|(name, _)| self.followed.insert(name)).map(|(_, path)| *path));
                }
                "sprite" => {}
                _ => pending.extend(element.children.iter().map(AsRef::as_ref)),
            }
        }
    }
}
