//! Makes a component spec at random.

use fastrand::Rng;
use serde_json::{Map, Value, json};

use crate::names::Names;

/// Each with a value. The XML can reach those that come first.
const TYPES: [(&str, &str); 14] = [
    ("f32", "1.5"),
    ("float", "2"),
    ("f64", "-0.25"),
    ("int", "-3"),
    ("u8", "255"),
    ("i64", "1 << 40"),
    ("usize", "7"),
    ("bool", "true"),
    ("String", "two words"),
    ("const char*", "text"),
    ("Option<Entity>", "None"),
    ("Vec<f32>", "vec![1.0]"),
    ("(u8, bool)", "(1, false)"),
    ("[i32; 2]", "[1, 2]"),
];
const NUMBER_TYPES: usize = 8;

#[derive(Default)]
pub struct Spec {
    pub text: String,
    /// Each with its arguments.
    pub messages: Vec<(String, Vec<String>)>,
    /// Each with the numbers of the components that it lists, as in `Health.max`.
    pub entities: Vec<(String, Vec<String>)>,
}

struct Component {
    name: String,
    fields: Vec<Field>,
}

#[derive(Clone)]
struct Field {
    name: String,
    /// Its place in [`TYPES`].
    ty: usize,
}

impl Spec {
    pub fn new(random: &mut Rng) -> Self {
        let mut maker = Maker { names: Names::new(random), random, components: Vec::new(), spec: Self::default() };
        let messages = maker.several(3, Maker::message);
        let components = maker.several(5, Maker::component);
        let entities = maker.several(3, Maker::entity);
        let mandatory: Vec<_> = maker.components_with_values(0.1).into_iter().map(|(name, _)| name).collect();
        let attributes = arguments(&maker.fields(1, TYPES.len()));
        let general = json!({"mandatory_components": mandatory, "common_entity_attributes": attributes});
        let whole = json!({"general": general, "messages": messages, "components": components, "entities": entities});
        Self { text: serde_yaml::to_string(&whole).expect("JSON is YAML"), ..maker.spec }
    }
}

struct Maker<'a> {
    random: &'a mut Rng,
    names: Names,
    components: Vec<Component>,
    spec: Spec,
}

impl Maker<'_> {
    fn several(&mut self, most: usize, make: fn(&mut Self) -> (String, Value)) -> Map<String, Value> {
        (0..self.random.usize(1..=most)).map(|_| make(self)).collect()
    }

    fn message(&mut self) -> (String, Value) {
        let (name, fields) = match self.random.u8(..8) {
            0 | 1 => ("Tick".to_owned(), Vec::new()),
            2 => (self.names.take(), self.fields(9, TYPES.len())),
            _ => (self.names.take(), self.fields(3, NUMBER_TYPES)),
        };
        self.spec.messages.push((name.clone(), fields.iter().map(|field| field.name.clone()).collect()));
        (name, arguments(&fields))
    }

    fn component(&mut self) -> (String, Value) {
        let (parameters, state) = (self.fields(2, TYPES.len()), self.fields(2, TYPES.len()));
        let types = |fields: &[Field]| Map::from_iter(fields.iter().map(|it| (it.name.clone(), TYPES[it.ty].0.into())));
        let handled = self.spec.messages.iter().filter(|_| self.random.bool()).map(|(name, _)| name.clone());
        let body = json!({
            "messages": Vec::from_iter(handled),
            "parameters": types(&parameters),
            "state": types(&state),
            "defaults": values(&parameters, 0.95, self.random),
            "requires": self.components_with_values(0.25),
            "inherits": self.random.choice(&self.components).filter(|_| self.random.f32() < 0.3).map(|it| &it.name),
        });
        let name = self.names.take();
        self.components.push(Component { name: name.clone(), fields: [parameters, state].concat() });
        (name, body)
    }

    fn entity(&mut self) -> (String, Value) {
        let (name, components) = (self.names.take(), self.components_with_values(0.6));
        let listed = self.components.iter().filter(|component| components.contains_key(&component.name));
        let numbers = listed.flat_map(|Component { name, fields }| {
            fields.iter().filter(|field| field.ty < NUMBER_TYPES).map(move |field| format!("{name}.{}", field.name))
        });
        self.spec.entities.push((name.clone(), numbers.collect()));
        (name, json!({"components": components}))
    }

    fn components_with_values(&mut self, odds: f32) -> Map<String, Value> {
        let chosen: Vec<_> = self.components.iter().filter(|_| self.random.f32() < odds).collect();
        chosen.into_iter().map(|it| (it.name.clone(), values(&it.fields, 0.2, self.random))).collect()
    }

    fn fields(&mut self, most: usize, types: usize) -> Vec<Field> {
        (0..self.random.usize(..=most))
            .map(|_| Field { name: self.names.take(), ty: self.random.usize(..types) })
            .collect()
    }
}

fn arguments(fields: &[Field]) -> Value {
    fields.iter().map(|field| json!({"name": field.name, "type": TYPES[field.ty].0})).collect()
}

fn values(fields: &[Field], odds: f32, random: &mut Rng) -> Value {
    fields.iter().filter(|_| random.f32() < odds).map(|field| (field.name.clone(), TYPES[field.ty].1)).collect()
}
