//! The hand-written files beside a spec.

use std::fs;

use xgegen::spec::{Handlers, Host};

use super::Run;

const SPEC: &str = "messages: { Hit: { power: float }, Heal: { amount: float& } }
components: { Health: { messages: [Hit] } }";

#[test]
fn a_skeleton_is_written_once_and_a_missing_handler_is_shown() {
    let folder = tempfile::tempdir().unwrap();
    let (spec, file) = (folder.path().join("orc.yaml"), folder.path().join("orc/health.rs"));
    fs::write(&spec, SPEC).unwrap();
    let (_, first) = Run::default().render(&spec, None, Host::Program, Handlers::Copied);
    first.write_skeletons().unwrap();
    let edited = fs::read_to_string(&file).unwrap() + "// mine\n";
    assert!(edited.contains("fn on_hit(&mut self, _cx: &mut Context<Self>, _power: f32) {}"));
    fs::write(&file, &edited).unwrap();
    first.write_skeletons().unwrap();

    fs::write(&spec, SPEC.replace("[Hit]", "[Hit, Heal]")).unwrap();
    let mut run = Run::default();
    let (_, second) = run.render(&spec, None, Host::Program, Handlers::Copied);
    second.write_skeletons().unwrap();
    assert_eq!(fs::read_to_string(&file).unwrap(), edited);
    let [warning] = run.diagnostics.iter().collect::<Vec<_>>()[..] else { panic!("{}", run.messages()) };
    assert!(warning.message.contains("`on_heal` is missing") && warning.message.ends_with("health.rs"));
    assert!(run.messages().contains("fn on_heal(&mut self, _cx: &mut Context<Self>, _amount: &mut f32) {}"));
    let copy = second.module.files().find(|(path, _)| *path == "handlers/health.rs").unwrap().1;
    assert!(copy.ends_with(edited.as_bytes()));
}

#[test]
fn output_does_not_depend_on_where_the_spec_is() {
    let outputs = [(); 2].map(|()| {
        let folder = tempfile::tempdir().unwrap();
        let (spec, module_folder) = (folder.path().join("orc.yaml"), &folder.path().join("out/src/components"));
        fs::write(&spec, SPEC).unwrap();
        Run::default().render(&spec, None, Host::Program, Handlers::Linked { module_folder }).1.module
    });
    assert_eq!(outputs[0], outputs[1]);
    let root = outputs[0].files().find(|(path, _)| *path == "mod.rs").unwrap().1;
    assert!(str::from_utf8(root).unwrap().contains("#[path = \"../../../orc/health.rs\"]"));
}
