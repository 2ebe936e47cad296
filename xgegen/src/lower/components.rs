//! Joins the XML to the component spec: `entity=`, `<parameters>`, `<tell>` and `message=`.

use xgegen_runtime::data::{ComponentFieldId, Entity, EntityId, MessageId, Variable};
use xgegen_runtime::interpreter::{Call, Expr, MOST_ARGUMENTS, Statement};

use super::commands::attempt;
use super::numbers::own;
use super::values::When;
use super::{Contact, Lowering, Site, call, list, text};
use crate::diagnostics::{Diagnostic, Severity};
use crate::model::Namespace;
use crate::spec::{FieldIndex, Role, Spec};
use crate::xml::{Element, Text};

/// The game's spec.
#[derive(Clone, Copy)]
pub enum Components<'a> {
    Absent,
    /// It has mistakes of its own, so nothing is said about the names that the XML takes from it.
    Broken,
    Given(&'a Spec),
}

impl<'a> Lowering<'a> {
    pub(super) fn spec(&self) -> Option<&'a Spec> {
        if let Components::Given(spec) = self.components { Some(spec) } else { None }
    }

    pub(super) fn declare_components(&mut self) {
        let Some(spec) = self.spec() else { return };
        for (name, id) in spec.entities.keys().zip(0..) {
            self.names.give(Namespace::Entities, name, &EntityId(id));
        }
        for (name, id) in spec.messages.keys().zip(0..) {
            self.names.give(Namespace::Messages, name, &MessageId(id));
        }
        for field in spec.scalar_fields() {
            self.names.give(
                Namespace::Fields,
                &spec.field_name(field).replace('.', " "),
                &ComponentFieldId(field as u32),
            );
        }
    }

    /// The numbers and bools of an object's entity, each with the name of the variable that mirrors it.
    pub(super) fn mirrored_fields(&self, object: &Element) -> Vec<(FieldIndex, &'static str)> {
        let Some((spec, name)) = self.spec().zip(object.attribute("entity")) else { return Vec::new() };
        let fields = spec.entities.get(name.as_str()).into_iter().flat_map(|entity| entity.values.keys().copied());
        fields
            .filter(|&field| spec.fields[field].ty.scalar.is_some())
            .map(|field| (field, text(&spec.field_name(field))))
            .collect()
    }

    /// The name under which a field is mirrored, which for an inherited one is its first owner's.
    pub(super) fn component_field(&self, name: &str) -> Option<String> {
        match self.components {
            Components::Given(spec) => spec
                .field(name)
                .map(|field| spec.field_name(field))
                .or_else(|| spec.components.contains_key(name.split_once('.')?.0).then(|| name.to_owned())),
            Components::Broken => (name.contains('.') && name.starts_with(char::is_uppercase)).then(|| name.to_owned()),
            Components::Absent => None,
        }
    }

    pub(super) fn mirrors_component(&self, variable: Variable) -> bool {
        self.spec().is_some_and(|spec| spec.field(variable.name).is_some())
    }

    /// A mistake that has been reported already, if a broken spec is why a number is unknown.
    pub(super) fn broken_spec(&self, number: &str) -> Option<Diagnostic> {
        let explains = matches!(self.components, Components::Broken) && number.contains('.');
        self.diagnostics.iter().find(|reported| explains && reported.severity == Severity::Error).cloned()
    }

    pub(super) fn lower_entity(&mut self, blueprint: usize) -> Option<Entity> {
        let object = self.element_of(blueprint);
        let Some(name) = object.attribute("entity") else {
            if let Some(parameters) = object.child("parameters") {
                self.lacks(parameters, "`entity=` on its object");
            }
            return None;
        };
        let spec = self.spec_for(name)?;
        let Some((id, _, entity)) = spec.entities.get_full(name.as_str()) else {
            self.unknown(format!("the spec has no entity named `{name}`"), name, name.span, spec.entities.keys());
            return None;
        };
        let mirrored = self.mirrored_fields(object);
        let settable = || mirrored.iter().filter(|&&(field, _)| spec.fields[field].role == Role::Parameter);
        let written = self.by_name(object.list("parameters"));
        let parameters = list(written.iter().filter_map(|(&name, parameter)| {
            let value = self.of_object(blueprint, own(parameter));
            let field = spec.field(name).filter(|field| settable().any(|(settable, _)| settable == field));
            if field.is_none() {
                let message = format!("`{}` has no parameter `{name}` that is a number or a bool", entity.name);
                self.unknown(message, name, parameter.required("name").span, settable().map(|&(_, name)| name));
            }
            Some((ComponentFieldId(field? as u32), value))
        }));
        let all_understood = parameters.len() == written.len() && !object.damaged;
        for field in spec
            .supplied_parameters(entity)
            .filter(|&field| all_understood && !parameters.iter().any(|(given, _)| given.index() == field))
        {
            let parameter = spec.field_name(field);
            let help = match spec.fields[field].ty.scalar {
                Some(_) => format!("add `<parameter name=\"{parameter}\">` to the object's `<parameters>`"),
                None => "the XML can give only numbers and bools, so give it a value in the spec".to_owned(),
            };
            self.diagnostics
                .add(Diagnostic::error(name.span, format!("`{name}` needs a value for `{parameter}`")).help(help));
        }
        let fields = list(mirrored.iter().map(|&(field, name)| (ComponentFieldId(field as u32), self.variables[name])));
        Some(Entity { id: EntityId(id as u32), parameters, fields })
    }

    pub(super) fn message(&mut self, name: &Text) -> Option<MessageId> {
        let spec = self.spec_for(name)?;
        let found = spec.messages.get_index_of(name.as_str());
        if found.is_none() {
            self.unknown(format!("the spec has no message named `{name}`"), name, name.span, spec.messages.keys());
        }
        found.map(|message| MessageId(message as u32))
    }

    pub(super) fn tell(&mut self, site: Site, command: &'a Element) -> Option<Vec<Statement>> {
        let name = command.required("message");
        let target = match command.attribute("object").filter(|object| object.as_str() == "touched") {
            Some(_) if site.contact == Contact::Touch => Some(call(Call::Other, [])),
            Some(touched) if self.layout.lookup(site.scope, touched, touched.span).is_err() => {
                self.error(touched.span, "`touched` has a meaning only in a rule about another object");
                None
            }
            _ if command.attribute("object").is_some_and(|object| object.as_str() == "self")
                && site.me != super::Me::Nobody =>
            {
                Some(Expr::Me)
            }
            _ => self.target_or_self(site, command).map(|(target, _)| target),
        };
        let mut given = self.by_name(command.children_named("argument"));
        let id = self.message(name)?;
        let message = &self.spec()?.messages[id.index()];
        if !message.is_scalar() || message.arguments.len() > MOST_ARGUMENTS {
            self.error(
                name.span,
                format!(
                    "the XML can tell only a message of up to {MOST_ARGUMENTS} numbers and bools, which `{name}` is not"
                ),
            );
            return None;
        }
        let written: Vec<_> =
            message.arguments.iter().map(|argument| given.shift_remove(argument.name.as_str())).collect();
        for (&stray, argument) in &given {
            let known = message.arguments.iter().map(|argument| &argument.name);
            self.unknown(
                format!("`{name}` has no argument named `{stray}`"),
                stray,
                argument.required("name").span,
                known,
            );
        }
        let arguments = list(message.arguments.iter().zip(written).filter_map(|(argument, written)| {
            if written.is_none() && given.is_empty() {
                self.lacks(command, &format!("`<argument name=\"{}\">`", argument.name));
            }
            Some(self.term(site, written?, When::Play).expr)
        }));
        attempt(Call::Tell, [target?, id.into(), Expr::Numbers(arguments)])
    }

    /// The spec, for a name that only a spec can give.
    fn spec_for(&mut self, name: &Text) -> Option<&'a Spec> {
        if matches!(self.components, Components::Absent) {
            let beside = self.source.path.with_extension("yaml");
            let error = Diagnostic::error(
                name.span,
                format!("`{name}` must come from a component spec, and the game has none"),
            );
            self.diagnostics.add(error.help(format!(
                "write {}, or name a spec with `--spec`",
                beside.file_name().unwrap_or_default().display()
            )));
        }
        self.spec()
    }
}
