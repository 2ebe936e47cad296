//! Our own games: their committed output is fresh, and plays their committed scripts as the interpreter does.

use std::path::Path;
use std::process::Command;

use crate::files::{files_in, games_in, repository};

const REGENERATE: [&str; 7] = ["generate", "--workspace", "--rustfmt", "--runtime", "runtime", "-o", "generated"];

fn xgegen() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xgegen"));
    command.current_dir(repository()).env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("games"));
    command
}

/// What a command prints, once it has succeeded.
fn output_of(command: &mut Command, advice: &str) -> String {
    let output = command.output().unwrap();
    let [out, messages] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(output.status.success(), "{out}{messages}{advice}");
    out
}

#[test]
fn the_generated_folder_is_fresh() {
    let advice = format!("to update it: cargo run -- {} games/*.xml", REGENERATE.join(" "));
    output_of(xgegen().args(REGENERATE).arg("--check").args(games_in(&repository().join("games"))), &advice);
}

#[test]
fn scripts_reach_every_state_and_nine_rules_in_ten() {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("generated");
    let mut build = Command::new(env!("CARGO"));
    build.args(["build", "--locked", "--target-dir"]).arg(&target).current_dir(repository().join("generated"));
    output_of(&mut build, "");

    for game in games_in(&repository().join("games")) {
        let name = game.file_stem().unwrap();
        let mut compare = xgegen();
        compare
            .args(["compare", "--seeds", "1", "--unfired", "--binary"])
            .arg(target.join("debug").join(name))
            .arg(&game);
        for script in files_in(&repository().join("games/scripts").join(name)) {
            compare.arg("--input").arg(script);
        }
        let report = output_of(&mut compare, "");
        let share = report.split_once("rules fired (").and_then(|(_, rest)| rest.split_once('%')?.0.parse().ok());
        assert!(share >= Some(90) && !report.contains("never reached"), "{report}");
    }
}
