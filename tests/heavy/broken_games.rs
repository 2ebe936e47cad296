//! Whatever is done to one of our games, it is refused with a message, or else it is generated and plays.

use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use roxmltree::{Document, Node};

use super::cases::{NUMBERS, Splice, fixed, spliced};
use super::stages::{load_game, play, with_file};
use crate::files::{files_in, games_in, repository};

const MARKUP: &[&str] =
    &["<", ">", "/>", "</", "&", "&#", ";", "\"", "'", "<!--", "-->", "<![CDATA[", "]]>", "<?", ".", "é"];

static GAMES: LazyLock<Vec<PathBuf>> = LazyLock::new(|| games_in(&repository().join("games")));

/// Between them these use the whole language, and they are quick to load.
static SMALL_GAMES: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    let mut folders = files_in(&repository().join("tests/language/cases"));
    folders.extend(["tests/boards", "tests/cards"].map(|folder| repository().join(folder)));
    folders.iter().flat_map(|folder| games_in(folder)).collect()
});

proptest! {
    #![proptest_config(fixed(3000))]

    #[test]
    fn a_small_game_with_changed_elements(game in select(&SMALL_GAMES[..]), changes in changes()) {
        try_out(&game, changed(&game, &changes), 100);
    }

    #[test]
    fn a_small_game_with_changed_bytes(
        game in select(&SMALL_GAMES[..]),
        splices in prop::collection::vec(Splice::any(MARKUP), 1..3),
    ) {
        try_out(&game, spliced(&fs::read_to_string(&game).unwrap(), &splices), 100);
    }
}

proptest! {
    #![proptest_config(fixed(150))]

    #[test]
    fn one_of_our_games_with_changed_elements(game in select(&GAMES[..]), changes in changes()) {
        try_out(&game, changed(&game, &changes), 600);
    }
}

#[test]
fn many_changed_games_get_as_far_as_playing() {
    let (mut runner, cases) = (TestRunner::deterministic(), (select(&SMALL_GAMES[..]), changes()));
    let cases = (0..100).map(|_| cases.new_tree(&mut runner).unwrap().current());
    let loaded = cases.filter(|(game, changes)| try_out(game, changed(game, changes), 1)).count();
    assert!((15..85).contains(&loaded), "{loaded} of 100 were accepted");
    assert!(GAMES.iter().all(|game| try_out(game, changed(game, &[]), 1)));
}

/// Says whether the game loaded. The text stays in `target/tmp`, so that a failure can be tried by hand.
fn try_out(original: &Path, text: impl AsRef<[u8]>, frames: u32) -> bool {
    let test = std::thread::current().name().unwrap_or_default().replace("::", "-");
    fs::write(Path::new(env!("CARGO_TARGET_TMPDIR")).join(test).with_extension("xml"), &text).unwrap();
    let loaded = with_file("game.xml", text, |path| {
        copy_what_it_needs(original, path);
        load_game(path)
    });
    if let Ok(model) = &loaded {
        xgegen::emit::modules(model);
        // Playing a game with a spec takes its compiled handlers. Being stopped with a message is a proper end.
        if model.spec.is_none() {
            play(model, frames).ok();
        }
    }
    loaded.is_ok()
}

fn copy_what_it_needs(original: &Path, copy: &Path) {
    for folder in [".", "assets"] {
        let [from, to] = [original, copy].map(|game| game.with_file_name(folder));
        let is_picture = |file: &PathBuf| file.extension().is_some_and(|ending| ending == "svg" || ending == "png");
        for picture in from.exists().then(|| files_in(&from)).into_iter().flatten().filter(is_picture) {
            fs::create_dir_all(&to).unwrap();
            fs::copy(&picture, to.join(picture.file_name().unwrap())).unwrap();
        }
    }
    if original.with_extension("yaml").exists() {
        fs::copy(original.with_extension("yaml"), copy.with_extension("yaml")).unwrap();
    }
}

/// Most changes leave the XML well formed and many leave the game valid, so that the later passes are reached.
#[derive(Clone, Debug)]
enum Change {
    Remove,
    Repeat,
    /// Sets an element's text.
    Number(&'static str),
    /// The same, with a number that is not known while generating.
    Drawn(&'static str),
    /// Gives an attribute the value of another.
    Name(Index),
    /// Adds to an element a child of one with the same tag, or of any, from this game or from another.
    Graft {
        from: Option<Index>,
        child: Index,
        same_tag: bool,
    },
}

fn changes() -> impl Strategy<Value = Vec<(Index, Change)>> {
    let change = prop_oneof![
        3 => Just(Change::Remove),
        1 => Just(Change::Repeat),
        4 => select(NUMBERS).prop_map(Change::Number),
        2 => select(NUMBERS).prop_map(Change::Drawn),
        2 => any::<Index>().prop_map(Change::Name),
        4 => (any::<Option<Index>>(), any::<Index>(), prop::bool::weighted(0.9))
            .prop_map(|(from, child, same_tag)| Change::Graft { from, child, same_tag }),
    ];
    prop::collection::vec((any::<Index>(), change), 1..4)
}

fn changed(game: &Path, changes: &[(Index, Change)]) -> String {
    let mut text = fs::read_to_string(game).unwrap();
    for (place, change) in changes {
        if let Some((range, new)) = change.edit(&text, place) {
            text.replace_range(range, &new);
        }
    }
    text
}

impl Change {
    fn edit(&self, text: &str, place: &Index) -> Option<(Range<usize>, String)> {
        let document = Document::parse(text).unwrap();
        let element = pick(place, inner_elements(&document))?;
        let is_number = |node: &Node| node.is_text() && text[node.range()].contains(|it: char| it.is_ascii_digit());
        let number = || pick(place, document.descendants().filter(is_number)).map(|node| node.range());
        Some(match self {
            Self::Remove => (element.range(), String::new()),
            Self::Repeat => (element.range(), text[element.range()].repeat(2)),
            Self::Number(new) => (number()?, new.to_string()),
            Self::Drawn(new) => (number()?, format!("<random min='{new}' max='{new}' />")),
            Self::Name(other) => {
                let attributes = || document.descendants().flat_map(|node| node.attributes());
                let changed = pick(place, attributes())?;
                let is_alike = |it: &roxmltree::Attribute| it.name() == changed.name() || it.name() == "name";
                (
                    changed.range_value(),
                    pick(other, attributes().filter(is_alike))?.value().replace(['"', '\'', '<', '&'], ""),
                )
            }
            Self::Graft { from, child, same_tag } => {
                let other = from.map(|from| fs::read_to_string(from.get(&SMALL_GAMES)).unwrap());
                let donor = Document::parse(other.as_deref().unwrap_or(text)).unwrap();
                let fits = |node: &Node| {
                    !same_tag || node.parent().unwrap().tag_name() == element.parent().unwrap().tag_name()
                };
                let graft = pick(child, inner_elements(&donor).filter(fits))?;
                (element.range().start..element.range().start, donor.input_text()[graft.range()].to_owned())
            }
        })
    }
}

fn inner_elements<'a>(document: &'a Document) -> impl Iterator<Item = Node<'a, 'a>> {
    document.root_element().descendants().skip(1).filter(Node::is_element)
}

fn pick<T>(index: &Index, choices: impl Iterator<Item = T>) -> Option<T> {
    let mut choices = Vec::from_iter(choices);
    (!choices.is_empty()).then(|| choices.swap_remove(index.index(choices.len())))
}
