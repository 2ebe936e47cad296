//! Finds what a name means from the place where it is written.

use std::collections::BTreeSet;

use super::names::{Name, Named};
use super::{Layout, Runs, Scope};
use crate::diagnostics::{Diagnostic, MOST_SUGGESTIONS};
use crate::source::Span;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Found<'a> {
    /// The full or shared name at which the search ended, without a copy's number.
    pub name: &'a str,
    /// The written objects that answer to it, templates included. Only a cell map can have none.
    pub objects: &'a Runs,
    /// For a shared name, what it is in the first scene that has it.
    pub named: Named,
    /// It covers the like-named objects of all a state's scenes.
    pub shared: bool,
    /// The 2 of `shot.2`.
    pub copy: Option<u32>,
}

#[derive(Clone, Copy, PartialEq)]
enum Case {
    Exact,
    Any,
}

/// The best matches of a search, and how late it found them. More than one is a tie.
type Matches<'a> = (usize, Vec<&'a Name>);

impl Layout {
    /// Looks up a name in an attribute.
    pub fn lookup(&self, scope: Scope, name: &str, span: Span) -> Result<Found<'_>, Diagnostic> {
        self.find(scope, name, span, Case::Exact).unwrap_or_else(|| Err(self.unknown_object(scope, name, span)))
    }

    /// Looks up a name in arithmetic, where case matters only to choose between names.
    pub fn lookup_any_case(&self, scope: Scope, name: &str, span: Span) -> Result<Found<'_>, Diagnostic> {
        let found = [Case::Exact, Case::Any].into_iter().find_map(|case| self.find(scope, name, span, case));
        found.unwrap_or_else(|| Err(self.unknown_object(scope, name, span)))
    }

    /// The states between which a name is a tie because they were given templates of it. Otherwise none.
    pub fn states_with_piece(&self, name: &str) -> Vec<usize> {
        let matches = self.search(None, name, Case::Exact, |_| true).map_or_default(|(_, matches)| matches);
        let mut objects = matches.iter().flat_map(|found| found.objects.iter().cloned().flatten());
        if matches.len() < 2 || !objects.any(|object| self.objects[object].template) {
            return Vec::new();
        }
        let stages = matches.iter().filter_map(|found| self.names.declared[found.first].scope);
        BTreeSet::from_iter(stages.map(|stage| self.stages[stage].state.unwrap_or(stage))).into_iter().collect()
    }

    /// One map, or for a shared name each scene's.
    pub fn lookup_map(&self, scope: Scope, name: &str, span: Span) -> Result<Vec<usize>, Diagnostic> {
        let maps_of = |name: &Name| -> Vec<usize> {
            let all = std::iter::once(&name.first).chain(&name.others).map(|&index| self.names.declared[index].named);
            all.filter_map(|named| if let Named::Map(map) = named { Some(map) } else { None }).collect()
        };
        match self.search(scope, name, Case::Exact, |name| !maps_of(name).is_empty()) {
            Some((_, matches)) => only(name, span, &matches).map(maps_of),
            None => {
                let maps = self.names.declared.iter().filter(|declared| matches!(declared.named, Named::Map(_)));
                Err(self.unknown(scope, "map", name, span, maps.map(|map| map.name.as_str())))
            }
        }
    }

    /// The cell map in which an object is written.
    pub fn cell_map_of(&self, object: usize) -> Option<usize> {
        let index = self.maps.partition_point(|map| map.objects.end <= object);
        self.maps.get(index).filter(|map| map.cells && map.objects.contains(&object)).map(|_| index)
    }

    /// The index of a state among the stages.
    pub fn lookup_state(&self, name: &str, span: Span) -> Result<usize, Diagnostic> {
        let states = &self.names.states;
        states.get(name).copied().ok_or_else(|| self.unknown(None, "state", name, span, states.keys()))
    }

    /// The index of a scene among the stages.
    pub fn lookup_scene(&self, scope: Scope, name: &str, span: Span) -> Result<usize, Diagnostic> {
        let (state, own_name) = match name.split_once('.') {
            Some((state, own_name)) => (self.names.states.get(state).copied(), own_name),
            None => (scope.map(|stage| self.stages[stage].state.unwrap_or(stage)), name),
        };
        let like_named = self.names.scenes.get(own_name).map_or(&[][..], Vec::as_slice);
        match (like_named.iter().find(|&&scene| self.stages[scene].state == state), like_named) {
            (Some(&scene), _) => Ok(scene),
            (None, &[scene]) if name == own_name => Ok(scene),
            (None, [_, _, ..]) if name == own_name => {
                Err(tie(name, span, like_named.iter().map(|&scene| self.stages[scene].full_name.as_str())))
            }
            (None, _) => {
                let scenes = self.stages.iter().filter(|stage| stage.state.is_some());
                let known = scenes.map(|scene| if name == own_name { &scene.name } else { &scene.full_name });
                Err(self.unknown(None, "scene", name, span, known))
            }
        }
    }

    /// The written objects of a class, templates included.
    pub fn class(&self, name: &str) -> &Runs {
        self.names.classes.get(name).map_or(&[], Vec::as_slice)
    }

    /// In no particular order.
    pub fn class_names(&self) -> impl Iterator<Item = &str> {
        self.names.classes.keys().map(String::as_str)
    }

    fn find(&self, scope: Scope, name: &str, span: Span, case: Case) -> Option<Result<Found<'_>, Diagnostic>> {
        let named = |name: &Name| self.names.declared[name.first].named;
        let written = self.search(scope, name, case, |_| true).map(|matches| (matches, None));
        let copy = name.rsplit_once('.').and_then(|(original, number)| {
            let number = number.parse().ok().filter(|_| !number.starts_with(['0', '+']))?;
            let matches = self.search(scope, original, case, |_| true)?;
            (named(matches.1[0]) == Named::Object).then_some((matches, Some(number)))
        });
        let ((_, matches), copy) = written.into_iter().chain(copy).min_by_key(|((step, _), _)| *step)?;
        Some(only(name, span, &matches).map(|found| Found {
            name: &found.name,
            objects: &found.objects,
            named: named(found),
            shared: found.shared,
            copy,
        }))
    }

    fn search(&self, scope: Scope, name: &str, case: Case, wanted: impl Fn(&Name) -> bool) -> Option<Matches<'_>> {
        let fits = |found: &&Name| (case == Case::Any || found.name.ends_with(name)) && wanted(found);
        let inside = |owner: &str| {
            let found = self.names.equal(&[owner, ".", name].concat()).iter().filter(fits);
            found.filter(|found| found.name.starts_with(owner)).collect::<Vec<_>>()
        };
        let stages = std::iter::successors(scope, |&stage| self.stages[stage].state);
        for (step, stage) in stages.enumerate() {
            let mut matches = inside(&self.stages[stage].full_name);
            if matches.is_empty() {
                let maps = self.names.maps.get(&Some(stage)).into_iter().flatten();
                matches = maps.flat_map(|&map| inside(&self.maps[map].name)).collect();
            }
            if !matches.is_empty() {
                return Some((step, matches));
            }
        }
        let whole: Vec<_> = self.names.equal(name).iter().filter(fits).collect();
        if !whole.is_empty() {
            return Some((2, whole));
        }
        let dots = |found: &Name| found.name.matches('.').count();
        let endings = self.names.ending_in(&format!(".{name}")).iter().filter(fits);
        let fewest = endings.clone().map(dots).min()?;
        Some((2 + fewest, endings.filter(|found| dots(found) == fewest).collect()))
    }

    fn unknown_object(&self, scope: Scope, name: &str, span: Span) -> Diagnostic {
        // A name is offered with as many of its last parts as were written.
        let parts = name.split('.').count();
        let known = self.names.ending_in("").iter().filter(|known| {
            self.names.declared[known.first].written.is_some() || name.ends_with(|last: char| last.is_ascii_digit())
        });
        let endings = known.map(|Name { name, .. }| {
            name.rmatch_indices('.').nth(parts - 1).map_or(name.as_str(), |(dot, _)| &name[dot + 1..])
        });
        // A piece whose only `<spawn>` is misspelt has not entered the game.
        let pieces = self.root.list("kit").iter().filter_map(|piece| piece.name());
        let near_pieces = pieces.filter(|piece| strsim::osa_distance(piece, name) == 1);
        self.unknown(scope, "object", name, span, endings.filter(|it| it.parse::<u32>().is_err()).chain(near_pieces))
    }

    fn unknown<S: AsRef<str>>(
        &self,
        scope: Scope,
        what: &str,
        name: &str,
        span: Span,
        known: impl Iterator<Item = S>,
    ) -> Diagnostic {
        if let Some(cause) = self.lost.cause(name).or_else(|| self.stages[scope?].broken.clone()) {
            return cause;
        }
        let mistake = Diagnostic::error(span, format!("no {what} is named `{name}`"));
        let mut suggestions = self.names.suggestions.borrow_mut();
        if suggestions.len() < MOST_SUGGESTIONS {
            suggestions.entry(mistake.message.clone()).or_insert_with(|| mistake.clone().suggest(name, known).help);
        }
        Diagnostic { help: suggestions.get(&mistake.message).cloned().flatten(), ..mistake }
    }
}

fn only<'a>(name: &str, span: Span, matches: &[&'a Name]) -> Result<&'a Name, Diagnostic> {
    match matches {
        [found] => Ok(found),
        _ => Err(tie(name, span, matches.iter().map(|found| found.name.as_str()))),
    }
}

fn tie<'a>(name: &str, span: Span, candidates: impl Iterator<Item = &'a str>) -> Diagnostic {
    const MOST_LISTED: usize = 12;
    let mut candidates: Vec<_> = candidates.collect();
    candidates.sort_unstable();
    let listed: Vec<_> = candidates.iter().take(MOST_LISTED).map(|candidate| format!("`{candidate}`")).collect();
    let more = if candidates.len() > MOST_LISTED { ", ..." } else { "" };
    Diagnostic::error(span, format!("`{name}` could mean {} things", candidates.len()))
        .help(format!("write one of {}{more}", listed.join(", ")))
}
