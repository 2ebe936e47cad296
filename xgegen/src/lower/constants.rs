//! The names in a value that belong to no object: the window's, the game's and scenes' variables, and `pi`.

use xgegen_runtime::data::StageId;
use xgegen_runtime::interpreter::{Case, Hook};

use super::term::Term;
use super::values::When;
use super::{Lowering, Site, list, text};
use crate::layout::Scope;
use crate::model::FixedVariable;
use crate::source::Span;

const WINDOW_NAMES: [&str; 6] =
    ["window.left", "window.top", "window.right", "window.bottom", "window.width.center", "window.height.center"];

impl<'a> Lowering<'a> {
    pub(super) fn define_constants(&mut self) -> Vec<FixedVariable> {
        let (layout, mut defined) = (self.layout, Vec::new());
        let size = self.window.size();
        let built_in = WINDOW_NAMES.into_iter().zip([0.0, 0.0, size.x, size.y, size.x / 2.0, size.y / 2.0]);
        for (name, value) in built_in.chain([("pi", std::f32::consts::PI)]) {
            self.define(None, name, Term::known(value).named(text(&name.replace('.', " "))));
        }
        let scenes = layout.stages.iter().enumerate().map(|(index, stage)| (Some(index), stage.variables.as_slice()));
        for (scope, variables) in std::iter::once((None, layout.root.list("variables"))).chain(scenes) {
            for variable in variables {
                let name = variable.required("name");
                let path = scope.map_or(name.to_string(), |scene| format!("{}.{name}", layout.stages[scene].full_name));
                let term = self.term(Site::of_stage(scope), variable, When::Constant);
                let term = self.settle(term, &path).named(text(&path));
                self.define(scope, name, if scope.is_some() { term.varying() } else { term });
                defined.push(FixedVariable {
                    scene: scope.map(|scene| StageId(scene as u32)),
                    name: name.to_string(),
                    value: self.number_of(term, &path),
                    line: self.source.line_of(variable.span.start),
                    full_name: path,
                });
            }
        }
        defined
    }

    fn define(&mut self, scope: Scope, name: &'a str, term: Term) {
        // Its lower-case spelling stands for it in any case, unless that is another's own name.
        let lower = name.to_ascii_lowercase();
        if self.constants.get(&(scope, lower.clone())).is_none_or(|&(own, _)| own != lower) {
            self.constants.insert((scope, lower), (name, term));
        }
        self.constants.insert((scope, name.to_owned()), (name, term));
    }

    /// A name as a constant: its scene's, the game's, or that of a scene which it names.
    pub(super) fn constant(&self, scope: Scope, name: &str, span: Span) -> Option<Term> {
        let spelled = |scope, name| self.constants.get(&(scope, name)).map(|&(_, term)| term);
        let of =
            |scope, name: &str| spelled(scope, name.to_owned()).or_else(|| spelled(scope, name.to_ascii_lowercase()));
        let of_named_scene = || {
            name.match_indices('.').take(2).find_map(|(dot, _)| {
                let (scene, name) = (&name[..dot], &name[dot + 1..]);
                let is_scene = |stage: &crate::layout::Stage| {
                    stage.state.is_some()
                        && [&stage.name, &stage.full_name].iter().any(|own| own.eq_ignore_ascii_case(scene))
                };
                let like_named = self.layout.stages.iter().position(is_scene)?;
                of(Some(self.layout.lookup_scene(scope, scene, span).unwrap_or(like_named)), name)
            })
        };
        of(scope, name).or_else(|| of(None, name)).or_else(of_named_scene)
    }

    pub(super) fn constant_names(&self, scope: Scope) -> impl Iterator<Item = &'a str> {
        let visible = self.constants.iter().filter(move |((owner, _), _)| owner.is_none() || *owner == scope);
        visible.map(|(_, &(name, _))| name)
    }

    /// Adds the functions that work out the start-up constants.
    pub(super) fn lower_startup(&mut self) {
        for hook in [Hook::Load, Hook::Built] {
            let body = list(self.startup.iter().filter(|(at, _)| *at == hook).map(|&(_, statement)| statement));
            if !body.is_empty() {
                let function = self.functions.add_startup(hook, body);
                self.functions.cases.push(Case { hook, keys: &[], functions: list([function]) });
            }
        }
    }
}
