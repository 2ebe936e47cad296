//! Works out each entity's components, their order, their values and who handles what.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use indexmap::IndexMap;

use super::declarations;
use super::model::{ComponentIndex, Entity, FieldIndex, Link, MessageIndex, Role, Setting, Spec, Value};
use super::order::depth_first;
use super::reader::Reader;
use super::rust_text::Vocabulary;
use super::yaml::{Node, Word};

/// A short spec can give each of many entities many components, and all of them are written out.
const MOST_PARTS_AND_FIELDS: usize = 1_000_000;

pub fn resolve(
    spec: &mut Spec,
    section: Option<&Node>,
    mandatory: &[Link],
    vocabulary: &mut Vocabulary,
    reader: &mut Reader,
) {
    let mut ranks = vec![0; spec.order.len()];
    for (rank, &component) in spec.order.iter().enumerate() {
        ranks[component] = rank;
    }
    let mut taken = vec![false; ranks.len()];
    let mut size = 0;
    for (name, node) in reader.entries(section) {
        let [listed] = reader.keys(Some(node), ["components"]);
        let listed = declarations::links(spec, listed, vocabulary, reader);
        let mut parts = closure(spec, listed.iter().chain(mandatory), &mut taken);
        parts.sort_unstable_by_key(|&part| ranks[part]);
        let heirs = heirs(spec, name, &parts, reader);
        let parts = with_heirs_in_place(spec, parts, &heirs);
        let components: Vec<_> = parts.iter().copied().filter(|part| !heirs.contains_key(part)).collect();
        let entity = Entity {
            name: name.text.clone(),
            place: name.place.clone(),
            values: values(spec, name, &components, [&listed, mandatory], reader),
            handlers: handlers(spec, &components),
            components,
            parts,
        };
        size += entity.parts.len() + entity.values.len();
        if size > MOST_PARTS_AND_FIELDS {
            let message = format!("the entities have more than {MOST_PARTS_AND_FIELDS} components and fields in all");
            return reader.add(name.place.error(message).help("split the spec"));
        }
        spec.entities.insert(name.text.clone(), entity);
    }
    check_first_values(spec, reader);
}

/// State that is given no value begins as its type's default, so the type must have one.
fn check_first_values(spec: &Spec, reader: &mut Reader) {
    let mut reported = HashSet::new();
    for entity in spec.entities.values() {
        for (&index, value) in &entity.values {
            let field = &spec.fields[index];
            if value.is_none() && field.role == Role::State && field.ty.lacks_default && reported.insert(index) {
                let message =
                    format!("in `{}`, `{}` has no value, and its type has no default", entity.name, field.name);
                let help = "put the type in an `Option`, as in `Option<Entity>`, or give a value under `defaults`";
                reader.add(field.place.error(message).help(help));
            }
        }
    }
}

/// The roots and all that they need. `taken` is all false before and after.
fn closure<'a>(spec: &Spec, roots: impl Iterator<Item = &'a Link>, taken: &mut [bool]) -> Vec<ComponentIndex> {
    let mut pending: Vec<_> = roots.map(|link| link.component).collect();
    let mut parts = Vec::new();
    while let Some(part) = pending.pop() {
        if !std::mem::replace(&mut taken[part], true) {
            parts.push(part);
            pending.extend(spec.components[part].links().map(|link| link.component));
        }
    }
    for &part in &parts {
        taken[part] = false;
    }
    parts
}

/// For each part that is a parent, the component of the entity that stands in for it.
fn heirs(
    spec: &Spec,
    entity: &Word,
    parts: &[ComponentIndex],
    reader: &mut Reader,
) -> HashMap<ComponentIndex, ComponentIndex> {
    let mut heirs = HashMap::new();
    for &part in parts.iter().rev() {
        let Some(parent) = &spec.components[part].parent else { continue };
        let heir = heirs.get(&part).copied().unwrap_or(part);
        if let Some(rival) = heirs.insert(parent.component, heir) {
            let [heir, rival, ancestor] = [heir, rival, parent.component].map(|index| &spec.components[index].name);
            let message = format!("in `{}`, both `{heir}` and `{rival}` stand in for `{ancestor}`", entity.text);
            let help = format!("keep one of them, or let them require `{ancestor}` rather than inherit it");
            reader.add(entity.place.error(message).related(parent.place.span, "inherited here").help(help));
        }
    }
    heirs
}

/// Moves each heir ahead of what requires its parent, unless an heir itself needs such a component first.
fn with_heirs_in_place(
    spec: &Spec,
    parts: Vec<ComponentIndex>,
    heirs: &HashMap<ComponentIndex, ComponentIndex>,
) -> Vec<ComponentIndex> {
    if heirs.is_empty() {
        return parts;
    }
    let positions: HashMap<_, _> = parts.iter().enumerate().map(|(position, &part)| (part, position)).collect();
    let stand_in = |part| heirs.get(&part).copied().unwrap_or(part);
    let needs = |&part: &ComponentIndex| {
        let links = spec.components[part].links().map(|link| link.component);
        let needed = links.map(|needed| if stand_in(needed) == stand_in(part) { needed } else { stand_in(needed) });
        needed.map(|needed| positions[&needed]).collect()
    };
    let ordered = depth_first(&parts.iter().map(needs).collect::<Vec<_>>());
    if ordered.back_edges.is_empty() { ordered.order.iter().map(|&position| parts[position]).collect() } else { parts }
}

/// A value is the entity's, else a requirer's, else the default. An heir's word counts before its parent's.
fn values(
    spec: &Spec,
    entity: &Word,
    components: &[ComponentIndex],
    [listed, mandatory]: [&[Link]; 2],
    reader: &mut Reader,
) -> IndexMap<FieldIndex, Option<Arc<Value>>> {
    let mut agree = |agreed: &mut HashMap<_, _>, setting| agree(spec, entity, agreed, setting, reader);
    let (mut own, mut required, mut defaults) = (HashMap::new(), HashMap::new(), HashMap::new());
    listed.iter().flat_map(|link| &link.settings).for_each(|setting| agree(&mut own, setting));
    mandatory.iter().flat_map(|link| &link.settings).for_each(|setting| agree(&mut required, setting));
    let mut fields = Vec::new();
    for &component in components {
        let mut overridden = HashSet::new();
        let first = fields.len();
        for part in spec.lineage(component).map(|part| &spec.components[part]) {
            let settings = part.requires.iter().flat_map(|link| &link.settings);
            for setting in settings.clone().filter(|setting| !overridden.contains(&setting.field)) {
                agree(&mut required, setting);
            }
            overridden.extend(settings.map(|setting| setting.field));
            for setting in &part.defaults {
                defaults.entry(setting.field).or_insert(setting);
            }
            fields.extend(part.fields.values().rev());
        }
        fields[first..].reverse();
    }
    let value = |field| [&own, &required, &defaults].iter().find_map(|given| given.get(&field))?.value.clone();
    fields.into_iter().map(|field| (field, value(field))).collect()
}

fn agree<'a>(
    spec: &Spec,
    entity: &Word,
    agreed: &mut HashMap<FieldIndex, &'a Setting>,
    setting: &'a Setting,
    reader: &mut Reader,
) {
    let first = match agreed.entry(setting.field) {
        Entry::Occupied(first) => *first.get(),
        Entry::Vacant(vacant) => *vacant.insert(setting),
    };
    let [one, other] = [first, setting].map(|setting| setting.value.as_deref());
    if one.map(|value| &value.rust) != other.map(|value| &value.rust) {
        let [one, other] = [one, other].map(|value| value.map_or("null", |value| &value.text));
        let field = spec.field_name(setting.field);
        let error = setting.place.error(format!("in `{}`, `{field}` is given both `{one}` and `{other}`", entity.text));
        let help = "make them agree, or remove one and give the value in the entity";
        reader.add(error.related(first.place.span, "the other value").help(help));
    }
}

fn handlers(spec: &Spec, components: &[ComponentIndex]) -> BTreeMap<MessageIndex, Vec<ComponentIndex>> {
    let mut handlers = BTreeMap::<_, Vec<_>>::new();
    for &component in components {
        let mut nearest = BTreeMap::new();
        for part in spec.lineage(component) {
            for &(message, _) in &spec.components[part].messages {
                nearest.entry(message).or_insert(part);
            }
        }
        for (message, part) in nearest {
            handlers.entry(message).or_default().push(part);
        }
    }
    handlers
}
