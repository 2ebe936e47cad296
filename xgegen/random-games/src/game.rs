//! Makes the game of a seed: grows it from the grammar, and mends what `check` refuses until it is accepted.
//!
//! Nothing here knows what makes a game valid, so the games reach the very edge of what is accepted.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, panic};

use anyhow::{Result, anyhow, bail};
use fastrand::Rng;
use xgegen::{Diagnostics, Model, Severity, Sources, load_game};

use crate::grow::grow;
use crate::spec::Spec;
use crate::tree::{Id, ROOT, Tree};
use crate::words::Writer;

const MOST_ROUNDS: usize = 200;

/// The files that the recipes name.
const PICTURES: [(&str, &[u8]); 2] = [
    ("picture.png", include_bytes!("../../../tests/language/cases/pictures/flag.png")),
    ("picture.svg", include_bytes!("../../../tests/language/cases/pictures/flag.svg")),
];

pub struct Game {
    /// Of its crate too.
    pub name: String,
    pub file: PathBuf,
    pub tree: Tree,
    pub model: Model,
}

/// What `check` has against a game.
#[derive(Default)]
struct Refusal {
    /// By line, each with the words that it points at.
    of_game: BTreeMap<usize, String>,
    of_spec: bool,
    messages: String,
}

impl Game {
    pub fn make(seed: u64, folder: &Path) -> Result<Self> {
        let name = format!("game_{seed}");
        let file = folder.join(&name).with_extension("xml");
        fs::create_dir_all(folder)?;
        PICTURES.into_iter().try_for_each(|(name, bytes)| fs::write(folder.join(name), bytes))?;
        let (mut tree, mut writer) = (Tree::new(), Writer::new(Rng::with_seed(seed)));
        let mut messages = String::new();
        for _ in 0..MOST_ROUNDS {
            while !tree.is_whole(ROOT) {
                grow(&mut tree, ROOT, &mut writer.random);
                write_spec(&tree, &mut writer, &file)?;
            }
            writer.fill_blanks(&mut tree);
            let lines = tree.lines();
            fs::write(&file, lines.iter().flat_map(|(_, line)| [line, "\n"]).collect::<String>())?;
            let refusal = match panic::catch_unwind(|| check(&file)).map_err(|_| anyhow!("`check` panicked"))? {
                Ok(model) => return Ok(Self { name, file, tree, model }),
                Err(refusal) => refusal,
            };
            if refusal.of_spec {
                tree = Tree::new();
            } else {
                refusal
                    .of_game
                    .iter()
                    .for_each(|(line, words)| mend(&mut tree, lines[line - 1].0, words, &mut writer.random));
            }
            messages = refusal.messages;
        }
        bail!("it is still refused after {MOST_ROUNDS} rounds of mending:\n{messages}")
    }
}

/// A game has a spec if it names an entity.
fn write_spec(tree: &Tree, writer: &mut Writer, game: &Path) -> Result<()> {
    let file = game.with_extension("yaml");
    let mut blanks = tree.inward(ROOT).into_iter().flat_map(|element| &tree[element].blanks);
    if blanks.any(|blank| blank.attribute == Some("entity")) {
        let mut specs = std::iter::repeat_with(|| Spec::new(&mut writer.random));
        writer.spec =
            specs.find(|spec| fs::write(&file, &spec.text).is_err() || is_accepted(&file)).unwrap_or_default();
    } else if file.exists() {
        fs::remove_file(file)?;
    }
    Ok(())
}

fn is_accepted(spec: &Path) -> bool {
    let mut diagnostics = Diagnostics::default();
    let loaded =
        xgegen::spec::load(&mut Sources::default(), spec, None, xgegen::spec::Purpose::Generate, &mut diagnostics);
    loaded.is_some() && !diagnostics.has_errors()
}

fn check(file: &Path) -> Result<Model, Refusal> {
    let (mut sources, mut diagnostics) = (Sources::default(), Diagnostics::default());
    load_game(file, None, None, &mut sources, &mut diagnostics).ok_or_else(|| {
        let mut refusal = Refusal::default();
        for error in diagnostics.iter().filter(|diagnostic| diagnostic.severity == Severity::Error) {
            refusal.messages += &format!("{}\n", error.message);
            match error.span.map(|span| (span, sources.get(span.file))) {
                Some((span, source)) if source.path == file => {
                    refusal.of_game.insert(source.line_of(span.start), source.text[span.range()].to_owned());
                }
                _ => refusal.of_spec = true,
            }
        }
        refusal
    })
}

/// Tries other words, then other contents, and then does without the element. Its name stays unless that is at fault.
fn mend(tree: &mut Tree, element: Id, refused: &str, random: &mut Rng) {
    let name = tree[element].attribute("name").filter(|&name| name != refused).map(str::to_owned);
    tree[element].strikes += 1;
    match tree[element].strikes {
        1 | 3 => {}
        2 => grow(tree, element, random),
        _ => return tree.prune(element),
    }
    for blank in &mut tree[element].blanks {
        blank.written = name.clone().filter(|_| blank.attribute == Some("name"));
    }
}
