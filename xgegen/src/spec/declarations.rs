//! Reads `general`, `messages` and `components`, and orders the components.

use std::sync::Arc;

use indexmap::IndexMap;

use super::model::{Component, ComponentIndex, Field, Link, Message, Named, Role, Setting, Spec};
use super::order::depth_first;
use super::reader::Reader;
use super::rust_text::{Usage, Vocabulary};
use super::yaml::{Content, Node, Word};

/// Finding a field takes a walk up the ancestors.
const MOST_ANCESTORS: usize = 4096;

/// Returns the mandatory components.
pub fn read(
    spec: &mut Spec,
    [general, messages, components]: [Option<&Node>; 3],
    vocabulary: &mut Vocabulary,
    reader: &mut Reader,
) -> Vec<Link> {
    let [mandatory, attributes, world] =
        reader.keys(general, ["mandatory_components", "common_entity_attributes", "world"]);
    spec.attributes = typed_names(attributes, Usage::Stored, vocabulary, reader);
    spec.world = world.filter(|node| !matches!(node.content, Content::Null)).map(|node| Named {
        name: "world".to_owned(),
        place: node.place.clone(),
        ty: vocabulary.read_type(node, Usage::Stored, reader),
    });
    for (name, node) in reader.entries(messages) {
        let arguments = typed_names(Some(node), Usage::Passed, vocabulary, reader);
        let message = Message { name: name.text.clone(), place: name.place.clone(), arguments };
        spec.messages.insert(name.text.clone(), message);
    }

    // Links need every component's name, and values need every component's fields and ancestors.
    let entries = reader.entries(components);
    let bodies: Vec<_> = entries.into_iter().map(|entry| declare(spec, entry, vocabulary, reader)).collect();
    for (index, body) in bodies.iter().enumerate() {
        let mut links = |names: &[(&Word, _)]| -> Vec<_> {
            names.iter().filter_map(|(name, _)| bare_link(spec, name, reader)).collect()
        };
        let (parent, requires) = (links(&body.inherits).pop(), links(&body.requires));
        let component = &mut spec.components[index];
        (component.parent, component.requires) = (parent, requires);
    }
    order_components(spec, reader);
    check_inheritance(spec, reader);
    for (index, body) in bodies.iter().enumerate() {
        give_values(spec, index, body, vocabulary, reader);
    }
    links(spec, mandatory, vocabulary, reader)
}

/// Components by name, each with values for its parameters.
pub fn links(spec: &Spec, node: Option<&Node>, vocabulary: &mut Vocabulary, reader: &mut Reader) -> Vec<Link> {
    let names = reader.names(node).into_iter();
    names
        .filter_map(|(name, values)| {
            let link = bare_link(spec, name, reader)?;
            Some(Link { settings: settings(spec, link.component, values, vocabulary, reader), ..link })
        })
        .collect()
}

fn bare_link(spec: &Spec, name: &Word, reader: &mut Reader) -> Option<Link> {
    let component = reader.find(name, "component", &spec.components)?;
    Some(Link { component, place: name.place.clone(), settings: Vec::new() })
}

/// A list of `{name, type}`, or a mapping from name to type.
fn typed_names(node: Option<&Node>, usage: Usage, vocabulary: &mut Vocabulary, reader: &mut Reader) -> Vec<Named> {
    let pairs = match node {
        Some(Node { content: Content::List(items), .. }) => {
            items.iter().filter_map(|item| name_and_type(item, reader)).collect()
        }
        node => reader.entries(node),
    };
    let pairs = reader.distinct(pairs);
    let named = |(name, ty): (&Word, _)| Named {
        name: name.text.clone(),
        place: name.place.clone(),
        ty: vocabulary.read_type(ty, usage, reader),
    };
    pairs.into_iter().map(named).collect()
}

fn name_and_type<'n>(item: &'n Node, reader: &mut Reader) -> Option<(&'n Word, &'n Node)> {
    let keys = matches!(item.content, Content::Mapping(_)).then(|| reader.keys(Some(item), ["name", "type"]));
    match keys.unwrap_or_default() {
        [Some(name), Some(ty)] => Some((reader.word(name, "a name")?, ty)),
        [name, ty] => {
            let place = &name.or(ty).unwrap_or(item).place;
            reader.add(place.error("expected a `name` and a `type`").help("write `- { name: amount, type: f32 }`"));
            None
        }
    }
}

/// The parts of a component that mention other components' names or fields.
struct Body<'n> {
    inherits: Vec<(&'n Word, Option<&'n Node>)>,
    requires: Vec<(&'n Word, Option<&'n Node>)>,
    defaults: Option<&'n Node>,
}

fn declare<'n>(
    spec: &mut Spec,
    (name, node): (&Word, &'n Node),
    vocabulary: &mut Vocabulary,
    reader: &mut Reader,
) -> Body<'n> {
    let [messages, parameters, defaults, state, requires, inherits] =
        reader.keys(Some(node), ["messages", "parameters", "defaults", "state", "requires", "inherits"]);
    let mut component = Component {
        name: name.text.clone(),
        place: name.place.clone(),
        fields: IndexMap::new(),
        parent: None,
        requires: Vec::new(),
        messages: Vec::new(),
        defaults: Vec::new(),
    };
    for (message, value) in reader.names(messages) {
        if let Some(value) = value.filter(|value| !matches!(value.content, Content::Null)) {
            let help = "a message's arguments belong in the `messages` section at the top";
            reader.add(value.place.error("expected only the name of the message").help(help));
        }
        let found = reader.find(message, "message", &spec.messages);
        component.messages.extend(found.map(|index| (index, message.place.clone())));
    }
    for (node, role) in [(parameters, Role::Parameter), (state, Role::State)] {
        for Named { name, place, ty } in typed_names(node, Usage::Stored, vocabulary, reader) {
            if let Some(&first) = component.fields.get(&name) {
                reader.repeated(&Word { text: name, place }, &spec.fields[first].place);
                continue;
            }
            component.fields.insert(name.clone(), spec.fields.len());
            spec.fields.push(Field { component: spec.components.len(), name, place, role, ty });
        }
    }
    spec.components.insert(name.text.clone(), component);

    let inherits = reader.names(inherits);
    if let Some((second, _)) = inherits.get(1) {
        reader.add(second.place.error("a component has at most one parent").help("move the others to `requires`"));
    }
    Body { inherits, requires: reader.names(requires), defaults }
}

/// Reports each cycle and cuts it, so that the later checks can still run.
fn order_components(spec: &mut Spec, reader: &mut Reader) {
    let needs: Vec<Vec<_>> =
        spec.components.values().map(|component| component.links().map(|link| link.component).collect()).collect();
    let ordered = depth_first(&needs);
    for edge in &ordered.back_edges {
        let Some(cycle) = &edge.cycle else { break };
        let mut spelled = format!("`{}`", spec.components[edge.to].name);
        for (step, (&from, &to)) in cycle.iter().zip(cycle.iter().cycle().skip(1)).enumerate() {
            let verb = if spec.lineage(from).nth(1) == Some(to) { "inherits" } else { "requires" };
            let which = if step == 0 { "" } else { ", which" };
            spelled += &format!("{which} {verb} `{}`", spec.components[to].name);
        }
        let link = spec.components[edge.from].links().find(|link| link.component == edge.to);
        let error = link.expect("an edge comes from a link").place.error(format!("a cycle: {spelled}"));
        reader.add(error.help("remove one of these links; a message can go the other way instead"));
    }
    for edge in ordered.back_edges {
        spec.components[edge.from].parent.take_if(|link| link.component == edge.to);
    }
    spec.order = ordered.order;
}

fn check_inheritance(spec: &mut Spec, reader: &mut Reader) {
    let mut ancestors = vec![0; spec.components.len()];
    for &index in &spec.order {
        let Some(parent) = &spec.components[index].parent else { continue };
        if ancestors[parent.component] == MOST_ANCESTORS {
            let error = parent.place.error(format!("a component may have at most {MOST_ANCESTORS} ancestors"));
            reader.add(error.help("use `requires`, which has no limit"));
            spec.components[index].parent = None;
            continue;
        }
        ancestors[index] = ancestors[parent.component] + 1;
        for (name, &own) in &spec.components[index].fields {
            if let Some(inherited) = spec.field_of(parent.component, name) {
                let error = spec.fields[own].place.error(format!("`{name}` is already inherited"));
                let error = error.related(spec.fields[inherited].place.span, "declared here");
                reader.add(error.help("rename it, or only give it a new value under `defaults`"));
            }
        }
    }
}

fn give_values(spec: &mut Spec, index: ComponentIndex, body: &Body, vocabulary: &mut Vocabulary, reader: &mut Reader) {
    let mut defaults = Vec::new();
    let with_parent = body.inherits.iter().map(|(_, values)| *values);
    for node in std::iter::once(body.defaults).chain(with_parent) {
        defaults.extend(settings(spec, index, node, vocabulary, reader));
    }
    spec.components[index].defaults = defaults;

    let known = body.requires.iter().filter(|(name, _)| spec.components.contains_key(&name.text));
    let given: Vec<_> = known
        .zip(&spec.components[index].requires)
        .map(|((_, values), link)| settings(spec, link.component, *values, vocabulary, reader))
        .collect();
    for (link, settings) in spec.components[index].requires.iter_mut().zip(given) {
        link.settings = settings;
    }
}

fn settings(
    spec: &Spec,
    component: ComponentIndex,
    node: Option<&Node>,
    vocabulary: &mut Vocabulary,
    reader: &mut Reader,
) -> Vec<Setting> {
    let mut settings = Vec::new();
    for (name, node) in reader.entries(node) {
        let Some(field) = spec.field_of(component, &name.text) else {
            if matches!(node.content, Content::Null) && name.text.parse::<u64>().is_ok() {
                let error = name.place.error(format!("`{}` stands alone, as it does after a decimal comma", name.text));
                reader.add(error.help("write a decimal point: between braces, a comma ends the value"));
                continue;
            }
            let owner = &spec.components[component].name;
            let known = spec.lineage(component).flat_map(|owner| spec.components[owner].fields.keys());
            let help = format!("declare it under `components.{owner}.parameters`");
            reader.unknown(name, &format!("parameter of `{owner}`"), known, &help);
            continue;
        };
        let word = if matches!(node.content, Content::Null) { None } else { reader.word(node, "a value") };
        let value = word.map(|word| Arc::new(vocabulary.read_value(word, &spec.fields[field].ty, reader)));
        settings.push(Setting { field, place: node.place.clone(), value });
    }
    settings
}
