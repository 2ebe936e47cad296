//! Generates crates, and has Cargo lint them and run the tests that are in their hand-written files.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use xgegen::spec::{Handlers, Host, MODULE_FOLDER};

use super::{Run, corpus};
use crate::files::repository;

/// An empty folder whose path stays the same between runs, so that Cargo can reuse what it built.
fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("specs").join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

fn write(path: &Path, text: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

/// Copies `NAME.yaml` and `NAME/` from beside this file, since generating adds skeletons to them.
fn fixture(name: &str) -> PathBuf {
    let (from, to) = (repository().join("tests/specs/fixtures"), scratch(name));
    let handlers = fs::read_dir(from.join(name)).into_iter().flatten();
    let spec = PathBuf::from(format!("{name}.yaml"));
    for file in handlers.map(|entry| Path::new(name).join(entry.unwrap().file_name())).chain([spec.clone()]) {
        write(&to.join(&file), fs::read(from.join(&file)).unwrap());
    }
    to.join(spec)
}

fn cargo(folder: &Path, arguments: &str) -> String {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("specs/target");
    let mut command = Command::new(env!("CARGO"));
    command.arg("--offline").args(arguments.split(' ')).current_dir(folder).env("CARGO_TARGET_DIR", target);
    let output = command.output().unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(output.status.success(), "cargo {arguments} in {}:\n{errors}{out}", folder.display());
    out
}

/// Appends to a manifest, and keeps its crate out of the workspace that the scratch folder is in.
fn finish_manifest(folder: &Path, more: &str) {
    let manifest = folder.join("Cargo.toml");
    write(&manifest, fs::read_to_string(&manifest).unwrap() + more + "\n[workspace]\n");
    // Our own lock file names versions that are sure to be downloaded.
    fs::copy(repository().join("Cargo.lock"), folder.join("Cargo.lock")).unwrap();
}

fn dependency_on(name: &str, folder: &str) -> String {
    format!("{name} = {{ path = {:?}, default-features = false }}\n", repository().join(folder))
}

/// Generates a crate beside the spec, and lints it.
fn library(spec: &Path, types: Option<&Path>, host: Host, link: bool) -> PathBuf {
    let folder = spec.with_file_name(format!("{host:?}"));
    let module_folder = &folder.join(MODULE_FOLDER);
    let handlers = if link { Handlers::Linked { module_folder } } else { Handlers::Copied };
    let mut run = Run::default();
    let (spec, rendered) = run.render(spec, types, host, handlers);
    assert_eq!(run.messages(), "");
    rendered.library(&spec, &folder).write(&folder).unwrap();
    rendered.write_skeletons().unwrap();
    finish_manifest(
        &folder,
        &if host == Host::Game { dependency_on("xgegen-runtime", "runtime") } else { String::new() },
    );
    cargo(&folder, "clippy --all-targets --no-deps -- -D warnings");
    folder
}

#[test]
fn the_store_keeps_its_promises() {
    let out = cargo(&library(&fixture("zoo"), None, Host::Program, true), "test --lib");
    assert!(out.contains("9 passed"), "{out}");
}

#[test]
fn entities_join_the_objects_of_a_game() {
    let out = cargo(&library(&fixture("arena"), None, Host::Game, true), "test --lib");
    assert!(out.contains("5 passed"), "{out}");
}

#[test]
fn awkward_names_and_values_compile() {
    let spec = fixture("awkward");
    let out = cargo(&library(&spec, None, Host::Program, false), "test --lib");
    assert!(out.contains("1 passed"), "{out}");

    fs::remove_file(spec.with_file_name("awkward/shared.rs")).unwrap();
    library(&spec, None, Host::Game, false);
}

#[test]
fn sparse_specs_compile() {
    for (name, text) in SPARSE {
        let spec = scratch(name).join(format!("{name}.yaml"));
        write(&spec, text);
        library(&spec, None, Host::Program, true);
        library(&spec, None, Host::Game, true);
    }
}

const SPARSE: [(&str, &str); 3] = [
    ("empty", ""),
    ("unused", "messages: { Hit: { at: float&, by: String } }\ncomponents: { A: { messages: [Hit] } }"),
    ("hollow", "messages: { Hit: { by: String } }\nentities: { A: }"),
];

/// Every handler notes its component, and each message must meet them in the order that CBSE gives.
#[test]
fn a_shipping_games_spec_compiles_and_delivers_in_cbses_order() {
    let (Some(original), Some(expected)) = (corpus("unvanquished.yaml"), corpus("unvanquished.expected.json")) else {
        return;
    };
    let types = fixture("unvanquished");
    let spec = types.with_file_name("unvanquished.yml");
    fs::copy(&original, &spec).unwrap();
    let (model, rendered) = Run::default().render(&spec, Some(&types), Host::Program, Handlers::Copied);
    for ((path, skeleton), name) in rendered.skeletons.iter().zip(model.components.keys()) {
        write(path, skeleton.replace(") {}", &format!(") {{ crate::note({name:?}); }}")));
    }

    let declared: Value = serde_yaml::from_slice(&fs::read(original).unwrap()).unwrap();
    let expected: Value = serde_json::from_slice(&fs::read(expected).unwrap()).unwrap();
    let mut test = String::from("#[test] fn order() { use crate::components::*; let mut store = Store::new();\n");
    for (name, entity) in &model.entities {
        let supplied = model.supplied_parameters(entity).map(|field| model.field_name(field));
        let fields: String = supplied.map(|field| format!("{}: Default::default(), ", snake(&field))).collect();
        let ty = heck::ToUpperCamelCase::to_upper_camel_case(name.as_str());
        writeln!(test, "let entity = store.spawn({ty}Entity {{ old_ent: None, {fields} }});").unwrap();
        for (name, message) in &model.messages {
            let in_order = expected["entities"][&entity.name]["components"].as_array().unwrap().iter();
            let listed = |component: &str| declared["components"][component]["messages"].as_array();
            let handles = |component: &&str| listed(component).is_some_and(|listed| listed.iter().any(|m| m == name));
            let heard: Vec<_> = in_order.filter_map(Value::as_str).filter(handles).collect();
            let borrows =
                message.arguments.iter().map(|named| if named.ty.rust.starts_with('&') { "&mut " } else { "" });
            let arguments: String = borrows.map(|borrow| format!(", {borrow}Default::default()")).collect();
            writeln!(test, "expect(store.send_{}(entity{arguments}), &{heard:?});", snake(name)).unwrap();
        }
    }
    let shared = model.handler_folder().join("shared.rs");
    write(&shared, fs::read_to_string(&shared).unwrap() + &test + "}");
    assert!(cargo(&library(&spec, Some(&types), Host::Program, true), "test --lib").contains("1 passed"));
}

fn snake(name: &str) -> String {
    heck::ToSnakeCase::to_snake_case(name)
}

/// The tutorial's files are the code blocks that follow a line with only a file's name.
#[test]
fn the_manuals_chest_bites() {
    let manual = fs::read_to_string(repository().join("docs/components.md")).unwrap().replace("\r\n", "\n");
    let folder = scratch("manual");
    let mut printed = "";
    let pieces: Vec<_> = manual.split("```").collect();
    for [before, block] in pieces.as_chunks().0 {
        let (caption, code) = (before.trim_end().lines().last().unwrap_or_default(), block.split_once('\n').unwrap().1);
        if let Some(name) = caption.strip_circumfix("**`", "`**") {
            write(&folder.join(name), code);
        } else if caption.ends_with("`cargo run` prints:") {
            printed = code;
        }
    }
    let manifest = fs::read_to_string(folder.join("Cargo.toml")).unwrap();
    let path = format!("{:?}", repository().join("xgegen"));
    write(&folder.join("Cargo.toml"), manifest.replace("\"../xgegen/xgegen\"", &path));
    finish_manifest(&folder, "");

    assert!(printed.contains("bites"));
    assert_eq!(cargo(&folder, "run"), printed);
    let tree = cargo(&folder, "tree --prefix none");
    for heavy in ["xgegen-runtime", "image ", "resvg", "fontdue", "miniquad", "clap"] {
        assert!(!tree.lines().any(|line| line.starts_with(heavy)), "a build script pulls in {heavy}");
    }

    let spec = folder.join("dungeon.yaml");
    write(&spec, fs::read_to_string(&spec).unwrap().replace("teeth: 7", "teeth: 9"));
    assert_eq!(cargo(&folder, "run").lines().next(), Some("The chest bites for 9!"));
}
