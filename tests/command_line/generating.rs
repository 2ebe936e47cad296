//! What `xgegen generate` does to a folder.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use super::{Desk, Ran};
use crate::files::files_in;

const TEXT: &str = "<text><content>Hi</content><size>12</size></text>";
const RECTANGLE: &str = "<rectangle><width>1</width><height>1</height></rectangle>";

pub fn files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut found = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = PathBuf::from(entry.file_name());
        if entry.path().is_dir() {
            found.extend(files(&entry.path()).into_iter().map(|(path, bytes)| (name.join(path), bytes)));
        } else {
            found.insert(name, fs::read(entry.path()).unwrap());
        }
    }
    found
}

#[test]
fn two_runs_give_the_same_bytes() {
    let [first, second] = [Desk::new(), Desk::new()].map(|desk| {
        desk.edit("cart.xml", RECTANGLE, TEXT);
        desk.xgegen(&format!("generate {} -o out", desk.path("cart.xml").display())).ends(0);
        files(&desk.path("out"))
    });
    assert!(first.contains_key(Path::new("runtime/src/lib.rs")));
    assert!(first == second);
}

#[test]
fn an_edit_rewrites_only_what_it_changes() {
    let desk = Desk::new();
    let out = desk.path("out");
    desk.xgegen("generate cart.xml -o out").ends(0);
    desk.write("out/src/notes.txt", "mine");
    let before = files(&out);
    for path in before.keys() {
        File::options().write(true).open(out.join(path)).unwrap().set_modified(UNIX_EPOCH).unwrap();
    }

    desk.edit("cart.xml", "#ff8000", "#ff0000");
    let differences = desk.xgegen("generate cart.xml -o out --check").ends(1).out;
    assert!(differences.starts_with("out: src/data") && differences.lines().count() == 1, "{differences}");
    assert!(files(&out) == before);

    desk.xgegen("generate cart.xml -o out").ends(0);
    let rewritten = before.keys().filter(|path| out.join(path).metadata().unwrap().modified().unwrap() != UNIX_EPOCH);
    assert_eq!(rewritten.count(), 1);
    assert_eq!(desk.xgegen("generate cart.xml -o out --check").ends(0).out, "");
    assert_eq!(desk.read("out/src/notes.txt"), "mine");
}

#[test]
fn a_fonts_files_come_and_go_with_the_text() {
    let desk = Desk::new();
    desk.xgegen("generate cart.xml -o plain").ends(0);
    desk.edit("cart.xml", RECTANGLE, TEXT);
    desk.xgegen("generate cart.xml -o out").ends(0);
    assert_eq!(files(&desk.path("out/licences")).len(), 1);

    let surplus = files(&desk.path("out")).len() - files(&desk.path("plain")).len();
    desk.edit("cart.xml", TEXT, RECTANGLE);
    desk.xgegen("generate cart.xml -o out").ends(0).says(&format!("files changed, and {surplus} removed"));
    assert!(files(&desk.path("out")) == files(&desk.path("plain")));
}

#[test]
fn a_refused_run_writes_nothing() {
    let desk = Desk::new();
    desk.write("other.xml", super::CART);
    let before = files(desk.0.path());
    desk.xgegen("generate cart.xml -o .").ends(1).says("holds files that xgegen did not write");
    desk.xgegen("build cart.xml -o cart.xml").ends(1).says("would write over");
    desk.xgegen("build cart.xml -o other.xml").ends(1).says("is not a program");
    desk.xgegen("generate --workspace cart.xml absent.xml -o out").ends(1).says("absent.xml");
    assert!(files(desk.0.path()) == before);
}

#[test]
fn a_workspace_links_one_runtime_and_satisfies_rustfmt() {
    let desk = Desk::new();
    desk.xgegen("generate cart.xml -o copy").ends(0);
    desk.write("2 carts.xml", super::CART);
    let call = "generate --workspace --rustfmt --runtime copy/runtime -o all cart.xml";
    let generated = desk.command(env!("CARGO_BIN_EXE_xgegen"), call).arg("2 carts.xml").output().unwrap();
    Ran::from(generated).ends(0);

    assert!(desk.read("all/game-2-carts/Cargo.toml").contains(r#"path = "../../copy/runtime""#));
    assert!(!desk.read("all/cart/src/lib.rs").contains("rustfmt::skip"));
    desk.run(env!("CARGO"), "fmt --check --manifest-path all/Cargo.toml -p cart -p game-2-carts").ends(0);
}

#[test]
fn a_crate_pins_the_versions_that_we_test_with() {
    let desk = Desk::new();
    desk.xgegen("generate cart.xml -o out").ends(0);
    let (pinned, ours) = (desk.read("out/Cargo.lock"), include_str!("../../Cargo.lock"));
    let checksums: Vec<_> = pinned.lines().filter(|line| line.starts_with("checksum")).collect();
    assert!(!checksums.is_empty());
    for checksum in checksums {
        assert!(ours.contains(checksum), "update templates/package/Cargo.lock.jinja from Cargo.lock: {checksum}");
    }
}

#[test]
fn a_spec_alone_becomes_a_library_without_the_runtime() {
    let desk = Desk::new();
    desk.write("rats.yaml", "components: { Teeth: }\nentities: { Rat: { components: { Teeth: } } }");
    assert!(desk.xgegen("generate rats.yaml -o out --check").ends(1).out.contains("teeth.rs is missing"));
    desk.xgegen("generate rats.yaml -o out").ends(0);
    desk.xgegen("generate rats.yaml -o out --check").ends(0);
    assert!(!desk.path("out/runtime").exists());
    desk.run(env!("CARGO"), "check --manifest-path out/Cargo.toml").ends(0);
}

#[test]
fn a_crate_carries_the_whole_tree_of_its_handlers() {
    let desk = Desk::new();
    desk.write("rats.yaml", "");
    desk.write("rats/shared.rs", "pub mod ai;");
    desk.write("rats/ai/mod.rs", r#"const _: () = assert!(matches!(include_bytes!("../data/map"), b"\xff\r\n"));"#);
    desk.write_bytes("rats/data/map", b"\xff\r\n");
    for unwanted in ["rats/.git/config", "rats/shared.rs~", "rats/target/CACHEDIR.TAG"] {
        desk.write(unwanted, "");
    }
    #[cfg(unix)]
    for (target, link) in [("../cart.xml", "rats/outside"), ("..", "rats/ai/circle")] {
        std::os::unix::fs::symlink(target, desk.path(link)).unwrap();
    }
    desk.xgegen("generate rats.yaml -o rats/out").ends(0);
    let checked = desk.xgegen("generate rats.yaml -o rats/out --check").ends(0);
    assert_eq!(checked.messages.matches("is left out").count(), if cfg!(unix) { 2 } else { 0 });

    fs::rename(desk.path("rats/out"), desk.path("shipped")).unwrap();
    let copies: Vec<_> = files(&desk.path("shipped/src/components/handlers")).into_keys().collect();
    assert_eq!(copies, ["ai/mod.rs", "data/map", "shared.rs"].map(Path::new));
    desk.run(env!("CARGO"), "check --manifest-path shipped/Cargo.toml").ends(0);
}

#[test]
fn a_crate_among_its_handlers_is_not_copied_into_itself() {
    let desk = Desk::new();
    desk.write("cart.yaml", "components: { Wheel: }");
    desk.xgegen("generate cart.xml -o cart").ends(0);
    desk.xgegen("generate cart.xml -o cart --check").ends(0);
}

#[test]
fn files_in_any_script_become_crates_of_their_own() {
    let desk = Desk::new();
    ["蛇.xml", "猫.xml", "Café.xml", "cafe.xml"].iter().for_each(|name| desk.write(name, super::CART));
    ["犬.yaml", "鳥.yaml"].iter().for_each(|name| desk.write(name, ""));
    desk.xgegen("generate --workspace 蛇.xml 猫.xml Café.xml 犬.yaml 鳥.yaml -o out").ends(0);
    let workspace = desk.run(env!("CARGO"), "metadata --no-deps --manifest-path out/Cargo.toml").json();
    assert_eq!(workspace["workspace_members"].as_array().unwrap().len(), 5);
    let refused = desk.xgegen("generate --workspace Café.xml cafe.xml -o out").ends(1);
    refused.says("Café.xml and cafe.xml would both become the crate `cafe`");
}

#[test]
fn checking_refuses_a_folder_that_generating_would() {
    let desk = Desk::new();
    desk.xgegen("generate cart.xml -o out").ends(0);
    fs::remove_file(desk.path("out/.xgegen")).unwrap();
    desk.xgegen("generate cart.xml -o out --check").ends(1).says("holds files that xgegen did not write");
}

#[test]
fn only_a_game_with_names_in_other_scripts_allows_them() {
    let desk = Desk::new();
    let allows_them = || {
        desk.xgegen("generate cart.xml -o out").ends(0);
        desk.read("out/src/lib.rs").contains("#![allow(confusable_idents")
    };
    assert!(!allows_them());
    desk.edit("cart.xml", "</states>", "<state name=\"пауза\" /></states>");
    assert!(allows_them());
    // A timer's name is only in the name of its function.
    desk.write("cart.xml", super::CART);
    let timer = "<timers><timer name=\"ход\"><every>1</every><pop /></timer></timers>";
    desk.edit("cart.xml", "</states>", &format!("<state name=\"pause\">{timer}</state></states>"));
    assert!(allows_them());
}

#[test]
fn a_write_that_fails_leaves_the_folder_as_it_was() {
    let desk = Desk::new();
    desk.xgegen("generate cart.xml -o crate").ends(0);
    desk.write("crate/src/lib.rs", "outdated");
    desk.write("crate/src/main.rs", "outdated");
    desk.write("crate/Cargo.toml", "outdated");
    let before = files_in(&desk.path("crate"));

    // The limit of 1,024 bytes leaves room for `main.rs`, but not for `lib.rs`.
    let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" generate cart.xml -o crate";
    let limited = desk.command("bash", "-c").args([script, env!("CARGO_BIN_EXE_xgegen")]).output().unwrap();
    Ran::from(limited).ends(1).says("cannot write");
    assert_eq!([desk.read("crate/Cargo.toml"), desk.read("crate/src/main.rs")], ["outdated"; 2]);
    assert_eq!(files_in(&desk.path("crate")), before);
}
