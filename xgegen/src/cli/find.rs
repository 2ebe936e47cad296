//! Finds the game that a bare name stands for.

use std::path::{Path, PathBuf};

use clap::builder::{PathBufValueParser, TypedValueParser};

/// Reads an argument that names a game or a spec, so that commands meet only the file that was found.
pub fn game_or_spec() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().map(|name| find(&name).unwrap_or(name))
}

fn find(name: &Path) -> Option<PathBuf> {
    let game = name.with_added_extension("xml");
    let in_games = |file: &Path| Path::new("games").join(file);
    // A file called `pong` is more often the program that was built from `pong.xml` than a game, so it comes last.
    let as_given = name.extension().is_some().then(|| name.to_owned());
    let others = [game.clone(), in_games(&game), name.to_owned(), in_games(name)];
    as_given.into_iter().chain(others).find(|file| file.is_file())
}
