//! Follows the tutorial, block by block.

use super::Desk;
use crate::files::repository;
use crate::manual::Page;

const GAME: &str = "starfall.xml";

#[test]
fn the_tutorial_leads_to_a_shipped_game() {
    let desk = Desk::new();
    for block in Page::read(&repository().join("docs/tutorial.md")).examples {
        match block.strip_prefix("$ ") {
            Some(session) => session.split("\n$ ").for_each(|command| run(&desk, command)),
            None => apply(&desk, &block),
        }
    }
    assert_eq!(desk.xgegen("check starfall").ends(0).messages, "");
    assert!(desk.path("starfall-crate/licences").is_dir());
}

/// A command's line, and then the beginnings of some of the lines that it prints.
fn run(desk: &Desk, session: &str) {
    let (command, shown) = session.split_once('\n').unwrap_or((session, ""));
    let arguments = command.strip_prefix("xgegen ").unwrap();
    let no_window = if arguments.starts_with("run ") { "--headless --frames 60" } else { "" };
    let ran = desk.xgegen(&format!("{arguments} {no_window}")).ends(shown.starts_with("error").into());
    let printed = ran.messages + &ran.out;
    for line in shown.lines() {
        assert!(printed.lines().any(|it| it.trim().starts_with(line)), "{command} does not print {line}:\n{printed}");
    }
}

/// A diff that has one line of the game, which it keeps or removes.
fn apply(desk: &Desk, diff: &str) {
    let side = |other| diff.lines().filter(|line| !line.starts_with(other)).map(|line| &line[1..]).collect::<Vec<_>>();
    let (old, new) = (side('+').join("\n"), side('-').join("\n"));
    assert_eq!(desk.read(GAME).matches(&old).count(), 1, "{old}");
    desk.edit(GAME, &old, &new);
}
