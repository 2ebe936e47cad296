//! Which components and values an entity gets.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use xgegen::spec::{Purpose, Spec};

use super::{Run, corpus};

fn load(text: &str) -> Spec {
    let mut run = Run::default();
    run.load_text(text, Purpose::Generate).unwrap_or_else(|| panic!("{}", run.messages()))
}

fn entities(text: &str) -> Value {
    load(text).describe()["entities"].take()
}

#[test]
fn a_shipping_games_spec_resolves_as_in_cbse() {
    let (Some(spec), Some(expected)) = (corpus("unvanquished.yaml"), corpus("unvanquished.expected.json")) else {
        return;
    };
    let expected: Value = serde_json::from_slice(&fs::read(expected).unwrap()).unwrap();
    let described = Run::default().load(&spec, None, Purpose::Check).unwrap().describe();
    // As text, so that the order of keys counts too.
    assert_eq!(format!("{described:#}"), format!("{expected:#}"));
}

#[test]
fn a_value_is_the_entitys_then_a_requirers_then_the_default() {
    let found = entities(
        "general: { mandatory_components: [Tag] }
components:
  Armor: { requires: { Health: { max: 25 } } }
  Shield: { requires: { Health: { max: 25.0 } } }
  Health: { parameters: { max: f32 }, defaults: { max: 10 }, state: { current: f32 } }
  Tag:
entities:
  Plain: { components: [Health] }
  Armored: { components: [Shield, Armor] }
  Boss: { components: { Armor: , Health: { max: 40 } } }
  Custom: { components: { Armor: , Health: { max: } } }
  Bare:",
    );
    for (entity, max) in
        [("Plain", json!("10")), ("Armored", json!("25")), ("Boss", json!("40")), ("Custom", json!(null))]
    {
        assert_eq!(found[entity]["parameters"], json!({ "Health": { "max": max } }), "{entity}");
    }
    assert_eq!(found["Armored"]["components"], json!(["Health", "Armor", "Shield", "Tag"]));
    assert_eq!(found["Bare"], json!({ "components": ["Tag"], "parameters": {} }));
}

#[test]
fn an_heir_stands_in_for_its_parent() {
    let text = "components:
  Body: { parameters: { mass: i32 } }
  Health: { parameters: { max: f32 }, defaults: { max: 10 }, requires: { Body: { mass: 1 } } }
  Armor: { requires: [Health] }
  Undead: { inherits: Health, parameters: { lives: u8 }, defaults: { max: 5 }, requires: { Body: { mass: 2 } } }
entities:
  Zombie: { components: [Armor, Undead] }";
    let parameters = json!({ "Body": { "mass": "2" }, "Undead": { "max": "5", "lives": null } });
    assert_eq!(
        entities(text)["Zombie"],
        json!({ "components": ["Body", "Undead", "Armor"], "parameters": parameters })
    );

    let spec = load(text);
    assert_eq!(spec.field("Undead.max").map(|field| spec.field_name(field)).as_deref(), Some("Health.max"));
    let supplied: Vec<_> = spec.supplied_parameters(&spec.entities["Zombie"]).collect();
    assert_eq!(supplied, [spec.field("Undead.lives").unwrap()]);
    assert!(spec.dot().contains("\"Undead\" -> \"Health\" [arrowhead=empty];\n    \"Undead\" -> \"Body\";"));
}

#[test]
fn anchors_and_merge_keys_work() {
    let found = entities(
        "components:
  A: &a { parameters: { x: f32, y: f32 }, defaults: &origin { x: 1, y: 2 } }
  B: { <<: *a, defaults: { x: 3, <<: *origin } }
entities:
  E: { components: [A, B] }",
    );
    assert_eq!(found["E"]["parameters"], json!({ "A": { "x": "1", "y": "2" }, "B": { "x": "3", "y": "2" } }));
}

#[test]
fn missing_and_null_sections_are_empty() {
    for text in ["", "# nothing yet\n", "---\n", "general:\nmessages:\ncomponents: ~\nentities: {}\ntypes: []"] {
        assert_eq!(entities(text), json!({}), "{text}");
    }
}

#[test]
fn long_chains_and_wide_diamonds_resolve() {
    let last = 2000;
    let chain: String = (0..last).map(|n| format!("  C{n}: {{ requires: [C{}] }}\n", n + 1)).collect();
    let middle: Vec<_> = (1..last).map(|n| format!("C{n}")).collect();
    let sides: String = middle.iter().map(|name| format!("  {name}: {{ requires: [C{last}] }}\n")).collect();
    let diamond = format!("  C0: {{ requires: [{}] }}\n{sides}", middle.join(", "));
    for (components, second) in [(chain, "C1999"), (diamond, "C1")] {
        let found =
            entities(&format!("components:\n{components}  C{last}:\nentities: {{ E: {{ components: [C0] }} }}"));
        let order = found["E"]["components"].as_array().unwrap();
        assert_eq!(order.len(), last + 1);
        assert_eq!([&order[0], &order[1], &order[last]], ["C2000", second, "C0"]);
    }
}

#[test]
fn dependencies_become_lines_of_a_manifest() {
    let spec = load(
        "dependencies:
  glam: 0.30
  my-rand: { version: '1', features: [small], default-features: false }
  near: { path: ../near }
components: { A: { state: { at: glam::Vec2, dice: my_rand::Rng } } }",
    );
    let lines = spec.cargo_dependencies(&spec.path.with_file_name(Path::new("out")));
    let manifest: toml::Table = lines.parse().unwrap();
    let expected = toml::toml! {
        glam = "0.30"
        my-rand = { version = "1", features = ["small"], default-features = false }
        near = { path = "../../near" }
    };
    assert_eq!(manifest, expected);
}
