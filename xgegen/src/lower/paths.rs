//! Paths, and the check that whatever flies one has the variables that its steps use.

use std::collections::BTreeSet;

use indexmap::IndexMap;
use xgegen_runtime::data::{Field, Leg, Path, PathId, Point, StageId, Variable};
use xgegen_runtime::interpreter::{Call, Expr, Hook, Statement};
use xgegen_runtime::math::Range;

use super::commands::{List, act, has_commands};
use super::functions::Cases;
use super::numbers::part;
use super::references::Reference;
use super::values::{When, any_part};
use super::{Lowering, Me, Site, call, list};
use crate::diagnostics::Diagnostic;
use crate::source::Span;
use crate::value::Node;
use crate::xml::Element;

#[derive(Default)]
pub struct Paths<'a> {
    pub written: IndexMap<&'a str, &'a Element>,
    /// The variables that a path reads or changes as `self`.
    uses: Vec<(usize, Variable, Span)>,
    /// The blueprints that are sent along a path, and where.
    followers: BTreeSet<(usize, usize, Span)>,
    /// The paths whose steps send their follower along another.
    handovers: BTreeSet<(usize, usize)>,
}

impl<'a> Lowering<'a> {
    pub(super) fn lower_paths(&mut self) -> Vec<Path> {
        let paths = self.paths.written.clone().into_values().enumerate();
        paths.map(|(index, path)| self.lower_path(index, path)).collect()
    }

    fn lower_path(&mut self, index: usize, path: &'a Element) -> Path {
        let site = Site { me: Me::Follower(index), ..Site::LATE };
        let speed = self.fixed(site, part(path, "speed").or(1.0).within(Range::Positive));
        let start = path.child("start").map(|start| self.fixed_point(site, Some(start)));
        let mut cases = Cases::default();
        let written = path.children.iter().filter(|leg| matches!(leg.tag, "step" | "home"));
        let legs = list(written.zip(0_u32..).map(|(step, leg)| {
            if step.tag == "home" {
                return Leg::Home;
            }
            let live = ["x", "y"].map(|half| step.child(half).is_some_and(|half| self.is_live(site, half)));
            let (mut body, displacement) = if live.contains(&true) {
                let [x, y] = [0, 1].map(|half| {
                    let term = self.wanted(
                        site,
                        part(step, ["x", "y"][half]),
                        if live[half] { When::Play } else { When::Load },
                    );
                    if live[half] { term.expr } else { self.settle(term, "step").expr }
                });
                (act(Call::AimLeg, [Expr::Me, x, y]).unwrap_or_default(), Point::DEFAULT)
            } else {
                (Vec::new(), self.fixed_point(site, Some(step)))
            };
            body.extend(self.commands(site, step, List::Plain));
            if !body.is_empty() {
                let function =
                    self.functions.add_rule(step, &format!("step {}", leg + 1), has_commands(step), body.leak());
                cases.add(Hook::Leg, &[leg.into()], function);
            }
            Leg::Step(displacement)
        }));
        self.functions.cases.extend(cases.of(PathId(index as u32).into()));
        Path { speed, start, legs }
    }

    /// Whether half of a step names `self` or a live number, and so is worked out as the step begins.
    fn is_live(&mut self, site: Site, half: &Element) -> bool {
        self.parse(half).is_some_and(|value| {
            any_part(&value, &mut |part| {
                let Node::Name(name) = &part.node else { return false };
                let is_fixed = |found: Reference| {
                    found.owners.is_some() && matches!(found.field, Field::Variable(_) | Field::Width | Field::Height)
                };
                self.constant(None, name, part.span).is_none()
                    && !self.find_number(site, name, part.span).is_ok_and(is_fixed)
            })
        })
    }

    /// Whether a command of a step names a piece that several states have, since each follows the path.
    pub(super) fn copies_by_state(&self, site: Site, command: &Element) -> bool {
        matches!((site.me, site.scope, command.tag), (Me::Follower(_), None, "spawn" | "fire" | "release"))
            && !self.layout.states_with_piece(command.required("object")).is_empty()
    }

    /// The command as each of those states means it, of which the follower's runs.
    pub(super) fn copy_by_state(&mut self, site: Site, command: &'a Element) -> Vec<Statement> {
        let states = self.layout.states_with_piece(command.required("object"));
        let in_state = |state| {
            let body = self.command(Site { scope: Some(state), ..site }, command, List::Plain)?;
            Some(Statement::If((call(Call::IsOfState, [Expr::Me, StageId(state as u32).into()]), body.leak())))
        };
        states.into_iter().filter_map(in_state).collect()
    }

    pub(super) fn note_follower_reads(&mut self, site: Site, reference: &Reference, span: Span) {
        if let (Me::Follower(path), None, Field::Variable(variable)) = (site.me, &reference.owners, reference.field) {
            self.paths.uses.push((path, variable, span));
        }
    }

    pub(super) fn note_followers(&mut self, site: Site, path: PathId, blueprints: &[usize], span: Span) {
        if let (Me::Follower(from), []) = (site.me, blueprints) {
            self.paths.handovers.insert((from, path.index()));
        }
        self.paths.followers.extend(blueprints.iter().map(|&blueprint| (path.index(), blueprint, span)));
    }

    pub(super) fn check_followers(&mut self) {
        let Paths { uses, followers, handovers, written } = std::mem::take(&mut self.paths);
        let mut unchecked = Vec::from_iter(followers);
        let mut checked = BTreeSet::new();
        while let Some((path, blueprint, sent_at)) = unchecked.pop() {
            if !checked.insert((path, blueprint)) {
                continue;
            }
            unchecked.extend(handovers.range((path, 0)..(path + 1, 0)).map(|&(_, next)| (next, blueprint, sent_at)));
            let outline = &self.outlines[blueprint];
            for &(_, variable, span) in uses
                .iter()
                .filter(|(user, variable, _)| *user == path && !outline.variables.contains_key(variable.name))
            {
                let path = written.get_index(path).map_or("", |(name, _)| name);
                let message =
                    format!("`{}` flies the path `{path}`, but has no variable `{}`", outline.label, variable.name);
                self.diagnostics.add(Diagnostic::error(span, message).related(sent_at, "it is sent here"));
            }
        }
    }
}
