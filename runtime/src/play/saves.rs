//! Keeps a game's kept values between runs. Trouble with a save is only ever a warning.

use std::error::Error;
use std::io;
use std::path::{Path, PathBuf};

use roxmltree::{Document, Node};

use super::options::Options;
use super::playable::Playable;
use super::{files, host};
use crate::data::GameData;
use crate::{KeptObject, World};

pub struct Saves(PathBuf);

impl Saves {
    /// Gives the game what was saved, and returns where to save, if this run is to.
    pub fn open(data: &GameData, options: &Options, game: &mut dyn Playable) -> Option<Self> {
        if data.kept.ranges.is_empty() || (options.save.is_none() && !options.is_ordinary_play()) {
            return None;
        }
        let usual = || Some(host::data_folder()?.join("xgegen").join(format!("{}.xml", data.name)));
        let path = options.save.clone().or_else(usual)?;
        if let Some(text) = host::read_save(&path) {
            match parse(&path, text) {
                Ok(saved) => game.restore_kept(&saved),
                Err(reason) => set_aside(&path, &*reason)?,
            }
        }
        Some(Self(path))
    }

    pub fn write(&self, world: &World) {
        if let Err(message) = host::write_save(&self.0, &spell(&world.kept())) {
            files::warn(format_args!("{message}"));
        }
    }
}

fn parse(path: &Path, text: io::Result<String>) -> Result<Vec<KeptObject>, Box<dyn Error>> {
    let text = text?;
    let document = Document::parse(&text)?;
    if !document.root_element().has_tag_name("kept") {
        return Err("it is not a <kept> element".into());
    }
    let variable = |(name, element): (String, Node)| {
        let written = element.text().unwrap_or("").trim();
        let value = written.parse().ok().filter(|value: &f32| value.is_finite());
        if value.is_none() {
            let place = document.text_pos_at(element.range().start);
            files::warn(format_args!("{}:{place}: `{written}` is not a number", path.display()));
        }
        Some((name, value?))
    };
    let object = |(name, element): (String, Node)| KeptObject {
        name,
        look: element.attribute("sprite").map(str::to_owned),
        variables: named_children(element, "variable").filter_map(variable).collect(),
    };
    Ok(named_children(document.root_element(), "object").map(object).collect())
}

fn named_children<'a>(parent: Node<'a, 'a>, tag: &'a str) -> impl Iterator<Item = (String, Node<'a, 'a>)> {
    let children = parent.children().filter(move |child| child.has_tag_name(tag));
    children.filter_map(|child| Some((child.attribute("name")?.to_owned(), child)))
}

/// Gives nothing if the file is still in the way, for it must not then be overwritten.
fn set_aside(path: &Path, reason: &dyn Error) -> Option<()> {
    let mut names = (1..).map(|count| path.with_added_extension(format!("unreadable-{count}")));
    let aside = names.find(|name| host::read_save(name).is_none())?;
    let moved = host::rename_save(path, &aside);
    let outcome = moved.map_or("nothing will be saved".into(), |()| format!("it is now {}", aside.display()));
    files::warn(format_args!("cannot read {}: {reason}; {outcome}", path.display()));
    moved
}

fn spell(kept: &[KeptObject]) -> String {
    let mut text = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<kept>\n");
    for KeptObject { name, look, variables } in kept {
        let sprite = look.as_ref().map_or_default(|look| format!(" sprite=\"{}\"", escape(look)));
        text += &format!("  <object name=\"{}\"{sprite}>\n", escape(name));
        for (name, value) in variables {
            text += &format!("    <variable name=\"{}\">{value}</variable>\n", escape(name));
        }
        text += "  </object>\n";
    }
    text + "</kept>\n"
}

fn escape(name: &str) -> String {
    let spelled = |letter: char| match letter {
        '&' | '<' | '"' | ..' ' => format!("&#{};", letter as u32),
        _ => letter.to_string(),
    };
    name.chars().map(spelled).collect()
}
