//! A resolved spec for people and other programs: as JSON, and as a Graphviz drawing.

use serde_json::{Map, Value, json};

use super::model::{Entity, Role, Spec};

impl Spec {
    /// Each entity's components in order, and the value of each of their parameters.
    pub fn describe(&self) -> Value {
        let entities = self.entities.values().map(|entity| (entity.name.clone(), self.describe_entity(entity)));
        json!({ "entities": entities.collect::<Map<_, _>>() })
    }

    fn describe_entity(&self, entity: &Entity) -> Value {
        let mut parameters = Map::new();
        for &component in &entity.components {
            let lineage: Vec<_> = self.lineage(component).collect();
            let fields = lineage.iter().rev().flat_map(|&part| &self.components[part].fields);
            let values: Map<_, _> = fields
                .filter(|&(_, &field)| self.fields[field].role == Role::Parameter)
                .map(|(name, field)| (name.clone(), json!(entity.values[field].as_ref().map(|value| &value.text))))
                .collect();
            if !values.is_empty() {
                parameters.insert(self.components[component].name.clone(), values.into());
            }
        }
        let components: Vec<_> = entity.components.iter().map(|&component| &self.components[component].name).collect();
        json!({ "components": components, "parameters": parameters })
    }

    /// The component graph. An arrow leads to a requirement or, with a hollow head, to a parent.
    pub fn dot(&self) -> String {
        let quoted = |name: &str| format!("\"{}\"", name.replace('\\', "\\\\").replace('"', "\\\""));
        let mut dot = String::from("digraph components {\n    rankdir=BT;\n    node [shape=box];\n");
        for component in self.components.values() {
            let name = quoted(&component.name);
            dot += &format!("    {name};\n");
            let parent = component.parent.iter().map(|link| (link, " [arrowhead=empty]"));
            for (link, style) in parent.chain(component.requires.iter().map(|link| (link, ""))) {
                dot += &format!("    {name} -> {}{style};\n", quoted(&self.components[link.component].name));
            }
        }
        dot + "}\n"
    }
}
