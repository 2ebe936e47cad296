//! Exit statuses, `check` and `describe`.

use serde_json::json;

use super::Desk;

const SPEC: &str =
    "components:\n  Health:\n    parameters: { max: f32 }\nentities:\n  Rat:\n    components: { Health: { max: 3 } }\n";

#[test]
fn a_wrong_call_has_status_2() {
    let desk = Desk::new();
    desk.write("rats.yaml", SPEC);
    let calls = [
        ("polish cart.xml", "polish"),
        ("generate cart.xml", "--output"),
        ("generate cart.xml cart.xml -o out", "--workspace"),
        ("compare cart.xml --shard 0/2", "I from 1 to N"),
        ("compare cart.xml cart.xml --binary cart", "one game"),
        ("run rats.yaml", "is a spec"),
        ("run cart.xml --headless", "needs --frames"),
        ("run cart.xml --frames many", "many"),
        ("run cart.xml --bot --input drive.txt", "cannot both"),
        ("run cart.xml --window curses", "this program has: opengl"),
        ("run cart.xml --audio organ", "none"),
        ("build cart.xml -o cart --window curses", "opengl, sdl2, raylib, sfml"),
        ("build cart.xml -o cart --target amiga", "no target named `amiga`"),
        ("build cart.xml -o cart --target aarch64-apple-darwin --audio alsa", "only for Linux"),
    ];
    for (call, message) in calls {
        assert_eq!(desk.xgegen(call).ends(2).says(message).out, "");
    }
}

#[test]
fn building_for_another_system_says_what_is_in_the_way() {
    let desk = Desk::new();
    let call = "build cart.xml -o cart --target x86_64-win7-windows-gnu";
    desk.xgegen(call).ends(1).says("`rustup target add x86_64-win7-windows-gnu`");
    desk.write("cart.exe/file", "");
    desk.xgegen(call).ends(1).says("cart.exe is in the way");
}

#[test]
fn check_shows_the_mistakes_of_every_file() {
    let desk = Desk::new();
    desk.write("rats.yaml", SPEC);
    assert_eq!(desk.xgegen("check cart.xml rats.yaml").ends(0).messages, "");
    assert!(!desk.path("rats").exists());

    desk.edit("cart.xml", "<push state=\"paused\"", "<push state=\"pased\"");
    desk.edit("rats.yaml", "{ Health: {", "{ Helth: {");
    let ran = desk.xgegen("check cart.xml absent.xml rats.yaml").ends(1);
    ran.says("did you mean `paused`?").says("absent.xml").says("rats.yaml:6:");
}

#[test]
fn every_kind_of_line_break_gives_the_same_position() {
    let desk = Desk::new();
    for line_break in ["\n", "\r\n", "\r"] {
        desk.write("cart.xml", &super::CART.replace("<pop />", "<plop />").replace('\n', line_break));
        desk.xgegen("check cart.xml").ends(1).says("cart.xml:49:");
    }
}

#[test]
fn describe_prints_json() {
    let desk = Desk::new();
    desk.write("rats.yaml", SPEC);
    let rat = json!({"components": ["Health"], "parameters": {"Health": {"max": "3"}}});
    assert_eq!(desk.xgegen("describe rats.yaml").json(), json!({"entities": {"Rat": rat}}));
    assert!(desk.xgegen("describe rats.yaml --dot").ends(0).out.starts_with("digraph"));
    let window = json!({"title": "Cart \"*/ {{ x }}", "width": 200, "height": 100, "background": "0x000080ff"});
    assert_eq!(desk.xgegen("describe cart.xml").json()["game"]["window"], window);
}

#[test]
fn a_bare_name_finds_its_game() {
    let desk = Desk::new();
    let titled =
        |file, title| desk.write(file, &super::CART.replacen("<window name=\"", &format!("<window name=\"{title}"), 1));
    let found = |name| {
        desk.xgegen(&format!("describe {name}")).json()["game"]["window"]["title"].as_str().unwrap()[..1].to_owned()
    };
    titled("games/v1.2.xml", 1);
    assert_eq!([found("v1.2"), found("v1.2.xml")], ["1", "1"]);
    titled("v1.2.xml", 2);
    assert_eq!([found("v1.2"), found("v1.2.xml"), found("games/v1.2")], ["2", "2", "1"]);
    titled("plain", 3);
    assert_eq!(found("plain"), "3");

    desk.write("cart", "the program that was built");
    for call in ["check", "generate -o out", "run --headless --frames 1", "simulate --seeds 1 --frames 1"] {
        desk.xgegen(&format!("{call} cart")).ends(0);
    }
    desk.xgegen("check absent").ends(1).says("cannot read absent:");
}

#[test]
fn an_option_for_a_spec_is_not_ignored_in_silence() {
    let desk = Desk::new();
    desk.write("rats.yaml", SPEC);
    desk.write("types.yaml", "team_t: u8");
    for call in ["check", "describe", "generate -o out", "run --headless --frames 1"] {
        let ran = desk.xgegen(&format!("{call} cart.xml --types types.yaml"));
        ran.ends(0).says("warning: --types does nothing for cart.xml, which has no spec");
    }
    desk.xgegen("check rats.yaml --spec types.yaml").ends(0).says("warning: --spec does nothing for rats.yaml");
    assert_eq!(desk.xgegen("check rats.yaml --types types.yaml").ends(0).messages, "");
}

#[test]
fn shells_complete_commands_and_options() {
    let desk = Desk::new();
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let script = desk.xgegen(&format!("completions {shell}")).ends(0).out;
        assert!(script.contains("simulate") && script.contains("screenshot") && !script.contains("serialised"));
    }
    if cfg!(target_os = "linux") {
        desk.write("script", &desk.xgegen("completions bash").out);
        let ask = "COMP_WORDS=(xgegen $@); COMP_CWORD=$#; _xgegen xgegen ${!#} xgegen; echo ${COMPREPLY[@]}";
        desk.write("ask", &format!("source ./script; {ask}"));
        for (typed, offered) in [("gen", "generate\n"), ("run --headl", "--headless\n"), ("inter", "\n")] {
            assert_eq!(desk.run("bash", &format!("ask {typed}")).ends(0).out, offered);
        }
    }
}

#[test]
fn the_studio_is_looked_for_beside_the_program() {
    let (desk, programs) = (Desk::new(), tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
    let install = |name: &str| {
        let program = programs.path().join(name).with_extension(std::env::consts::EXE_EXTENSION);
        std::fs::hard_link(env!("CARGO_BIN_EXE_xgegen"), &program).map(|()| program).unwrap()
    };
    let xgegen = install("xgegen");
    let studio = || super::Ran::from(desk.command(&xgegen, "studio cart --seed 1").env("PATH", "").output().unwrap());
    studio().ends(1).says("cargo install --path xgegen/studio");
    // This stand-in shows what it was handed by refusing it.
    install("xgegen-studio");
    studio().ends(2).says("'cart.xml'");
}
