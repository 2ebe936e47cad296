//! A state's keys and pointing controls.

use std::collections::HashMap;
use std::rc::Rc;

use indexmap::IndexMap;
use xgegen_runtime::Word;
use xgegen_runtime::data::{Axis, Binding, Key, Moment};
use xgegen_runtime::interpreter::Hook;

use super::commands::{List, has_commands};
use super::functions::Cases;
use super::{Lowering, Site, list, word};
use crate::diagnostics::Diagnostic;
use crate::xml::Element;

impl<'a> Lowering<'a> {
    pub(super) fn lower_bindings(
        &mut self,
        site: Site,
        inputs: &'a [Rc<Element>],
        cases: &mut Cases,
    ) -> (&'static [Binding], &'static [Axis]) {
        let (pointing, pressed): (Vec<_>, Vec<_>) = inputs.iter().partition(|input| input.attribute("axis").is_some());
        let keys_of: Vec<Vec<Key>> = pressed.iter().map(|input| self.keys_of(input)).collect();
        let moment_of = |input: &Element| input.attribute("on").map_or(Moment::Press, |moment| word(moment));
        let mut winners = HashMap::new();
        for (index, keys) in keys_of.iter().enumerate() {
            winners.extend(keys.iter().map(|&key| ((key, moment_of(pressed[index])), index)));
        }

        let mut bindings = Vec::new();
        for (index, (input, mut keys)) in pressed.into_iter().zip(keys_of).enumerate() {
            let moment = moment_of(input);
            let what = format!("{} {}", moment.word(), keys.first().map_or_default(|key| format!("{key:?}")));
            let had_keys = !keys.is_empty();
            keys.retain(|&key| winners.get(&(key, moment)) == Some(&index) && winners.remove(&(key, moment)).is_some());
            // One that is replaced whole may name what this state lacks.
            if had_keys && keys.is_empty() {
                continue;
            }
            let holds = moment == Moment::Press && input.children.iter().any(|command| self.is_held(command));
            let body = self.commands(site, input, if holds { List::Holding } else { List::Plain });
            if keys.is_empty() || body.is_empty() {
                continue;
            }
            let function = self.functions.add_rule(input, &what, true, body.leak());
            keys.iter().for_each(|&key| cases.add(Hook::Key, &[moment.into(), key.into()], function));
            bindings.push(Binding {
                keys: keys.leak(),
                moment,
                holds,
                leaves: input.children.iter().any(|command| leaves_state(command)),
            });
        }

        let mut axes = IndexMap::new();
        for input in pointing {
            let axis = self.named::<Axis>("axis", input.required("axis"));
            for idle in input.children.iter().filter(|trigger| !self.is_held(trigger)).collect::<Vec<_>>() {
                let warning =
                    Diagnostic::warning(idle.span, "a pointing control runs only `<track>`, and this action has none");
                if !self.diagnostics.has_errors() && self.triggers.knows(idle.required("action")) {
                    self.diagnostics.add(warning);
                }
            }
            let body = self.commands(site, input, List::Holding).leak();
            axes.extend(axis.map(|axis| (axis, (input, &*body))));
        }
        for (&axis, &(input, body)) in &axes {
            cases.add(
                Hook::Axis,
                &[axis.into()],
                self.functions.add_rule(input, axis.word(), has_commands(input), body),
            );
        }
        (bindings.leak(), list(axes.into_keys()))
    }

    fn keys_of(&mut self, input: &Element) -> Vec<Key> {
        input.children_named("button").filter_map(|button| self.named("key", button.text.as_ref()?)).collect()
    }
}

fn leaves_state(command: &Element) -> bool {
    matches!(command.tag, "push" | "pop" | "demo" | "turns")
        || (command.tag == "reset" && command.attributes.is_empty())
}
