//! What the language means. Each file under `language/cases` is a small game that opens with a script of keys
//! and expectations, whose numbers were worked out from the specification. Every case is played by both ends.
//!
//! `CASE=ladder cargo test language` plays only the cases with that in their name.

mod compiled;
mod editing;
mod growth;
mod playing;
mod shortcuts;
mod steady;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use xgegen::{Diagnostics, Model, Sources};
use xgegen_runtime::Game;
use xgegen_runtime::interpreter::Interpreter;

use crate::files::{files_in, games_in, repository};

#[test]
fn the_interpreter_plays_every_case_as_specified() {
    assert_none_fail(|case| {
        let outcome = case.interpret()?;
        if outcome.starts_with("digest") { Ok(()) } else { Err(outcome) }
    });
}

#[test]
fn compiled_rules_play_every_case_the_same() {
    let program = compiled::build(&CASES);
    assert_none_fail(|case| {
        let (compiled, interpreted) = (program.play(case)?, case.interpret()?);
        let agreed = compiled.starts_with("digest") && compiled == interpreted;
        if agreed { Ok(()) } else { Err(format!("compiled:\n{compiled}\ninterpreted:\n{interpreted}")) }
    });
}

#[test]
fn a_wrong_expectation_fails() {
    let path = repository().join("tests/language/cases/forces/velocity_changes_before_position.xml");
    let script = "<!-- after 1: stone.y = 1, stone.y ~ 0.51, stone.y != 0.5, stone.y ~ 1 within 0.5, stone.z = 0 -->";
    let outcome = Case { text: script.to_owned(), ..Case::read(path) }.interpret().unwrap();
    let failed: Vec<_> = outcome.lines().filter_map(|line| Some(line.split_once(", but")?.0)).collect();
    let expected = ["stone.y = 1", "stone.y ~ 0.51", "stone.y != 0.5", "stone.z = 0"];
    assert_eq!(failed, expected.map(|expectation| format!("after 1: {expectation}")));
}

static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let topics = files_in(&repository().join("tests/language/cases"));
    let games = topics.iter().flat_map(|topic| games_in(topic));
    let wanted = std::env::var("CASE").unwrap_or_default();
    games.filter(|path| Case::name(path).contains(&wanted)).map(Case::read).collect()
});

struct Case {
    /// `topic/behaviour`
    name: String,
    path: PathBuf,
    text: String,
    model: Result<Model, String>,
}

impl Case {
    fn read(path: PathBuf) -> Self {
        Self { name: Self::name(&path), text: fs::read_to_string(&path).unwrap(), model: load(&path), path }
    }

    fn name(path: &Path) -> String {
        let [topic, behaviour] = [path.parent().unwrap(), path].map(|path| path.file_stem().unwrap().display());
        format!("{topic}/{behaviour}")
    }

    fn interpret(&self) -> Result<String, String> {
        let model = self.model.as_ref()?;
        let data = Box::leak(Box::new(model.data));
        Ok(playing::play(&self.text, &|seed| Box::new(Game::new(data, <Interpreter>::new(model.program), seed))))
    }
}

fn assert_none_fail(check: impl Fn(&Case) -> Result<(), String>) {
    assert!(!CASES.is_empty(), "there is no such case");
    let failure = |case| check(case).err().map(|failure| format!("\n== {}\n{failure}\n", case.name));
    let failures: String = CASES.iter().filter_map(failure).collect();
    assert!(failures.is_empty(), "{failures}");
}

fn load(path: &Path) -> Result<Model, String> {
    let (mut sources, mut diagnostics) = (Sources::default(), Diagnostics::default());
    xgegen::load_game(path, None, None, &mut sources, &mut diagnostics).ok_or_else(|| diagnostics.render(&sources))
}
