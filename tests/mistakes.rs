//! Load errors. Each game under `mistakes` holds several independent mistakes, and under each of them a comment
//! with the whole message, whose `^` stands in the column that the message points at.

use std::fs;
use std::path::Path;
use std::process::Command;

use xgegen::{Diagnostic, Diagnostics, Severity, Sources};

use crate::files::{files_in, games_in, repository};

#[test]
fn every_mistake_is_reported_in_its_place() {
    let games = games_in(&repository().join("tests/mistakes"));
    assert!(!games.is_empty());
    let mut failures = String::new();
    for game in games {
        let text = fs::read_to_string(&game).unwrap();
        let (expected, (found, loaded)) = (expected(&text), found(&game, &text));
        let only_warns = expected.iter().all(|message| message.contains(": warning: "));
        if found.is_empty() || found != expected || loaded != only_warns {
            let only = |these: &[String], those: &[String], sign| -> String {
                these.iter().filter(|it| !those.contains(it)).map(|it| format!("{sign} {it}\n")).collect()
            };
            let (missing, extra) = (only(&expected, &found, '-'), only(&found, &expected, '+'));
            failures += &format!("\n== {} (loaded: {loaded})\n{missing}{extra}", game.display());
        }
    }
    assert!(failures.is_empty(), "{failures}");
}

#[test]
fn a_run_with_errors_shows_them_all_and_writes_nothing() {
    let game = repository().join("tests/mistakes/every_pass_reports_in_one_run.xml");
    let expected = expected(&fs::read_to_string(&game).unwrap());
    for call in ["check", "generate -o out", "build -o out", "run --headless --frames 1 --screenshot out.png"] {
        let folder = tempfile::tempdir().unwrap();
        fs::copy(&game, folder.path().join("game.xml")).unwrap();
        let mut xgegen = Command::new(env!("CARGO_BIN_EXE_xgegen"));
        xgegen
            .args(call.split(' '))
            .arg("game.xml")
            .current_dir(&folder)
            .env("CARGO_TARGET_DIR", folder.path().join("target"));
        let output = xgegen.output().unwrap();
        let shown = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(1), "{call}: {shown}");
        for (place, message) in expected.iter().map(|message| message.split_once(": ").unwrap()) {
            let mut parts = message.split(" | ").map(str::to_owned).chain([format!("game.xml:{place}")]);
            assert!(parts.all(|part| shown.contains(&part)), "{call} does not show {place}: {message}\n{shown}");
        }
        assert_eq!(files_in(folder.path()), [folder.path().join("game.xml")], "{call}");
    }
}

/// The comments of a game, as `LINE:COLUMN: MESSAGE`.
fn expected(text: &str) -> Vec<String> {
    let (mut messages, mut marked) = (Vec::new(), 0);
    for (line, number) in text.lines().zip(1..) {
        match line.strip_suffix(" -->").and_then(|comment| comment.split_once("^ ")) {
            Some((before, message)) => messages.push(format!("{marked}:{}: {message}", before.len() + 1)),
            None => marked = number,
        }
    }
    messages
}

/// The messages in the same form, and whether the game loaded.
fn found(game: &Path, text: &str) -> (Vec<String>, bool) {
    let mut diagnostics = Diagnostics::default();
    let model = xgegen::load_game(game, None, None, &mut Sources::default(), &mut diagnostics);
    let spell = |Diagnostic { span, severity, message, help, .. }: &Diagnostic| {
        let before = &text[..span.map_or(0, |span| span.range().start)];
        let (line, column) = (before.split('\n').count(), before.rsplit('\n').next().unwrap().len() + 1);
        let severity = match severity {
            Severity::Error => "error",
            Severity::Warning => "warning",
        };
        let help = help.as_ref().map_or_default(|help| format!(" | {help}"));
        format!("{line}:{column}: {severity}: {message}{help}")
    };
    (diagnostics.iter().map(spell).collect(), model.is_some())
}
