//! The manual's links lead somewhere, its whole games load, and its other XML obeys the grammar.

mod fragments;

use std::fs;
use std::path::{Path, PathBuf};

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use xgegen::{Diagnostics, Sources};

use crate::files::{files_in, repository};

#[test]
fn every_relative_link_resolves() {
    let mut paths = pages_in(&repository().join("docs"));
    paths.extend(files_in(repository()).into_iter().filter(|path| is_page(path)));
    let mut links = Vec::new();
    for path in &paths {
        links.extend(Page::read(path).links.into_iter().filter(|link| !link.contains(':')).map(|link| (path, link)));
    }
    assert!(!links.is_empty());
    links.retain(|(page, link)| !resolves(page, link));
    assert!(links.is_empty(), "these links lead nowhere: {links:#?}");
}

#[test]
fn every_whole_game_loads_without_a_message() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("example.xml");
    let mut games = 0;
    for path in pages_in(&repository().join("docs/language")) {
        for game in Page::read(&path).examples.iter().filter(|example| example.starts_with("<game")) {
            fs::write(&file, game).unwrap();
            let (mut sources, mut diagnostics) = (Sources::default(), Diagnostics::default());
            let model = xgegen::load_game(&file, None, None, &mut sources, &mut diagnostics);
            let messages = diagnostics.render(&sources);
            assert!(model.is_some() && messages.is_empty(), "a game in {}:\n{messages}", path.display());
            games += 1;
        }
    }
    assert!(games > 0);
}

#[test]
fn every_fragment_obeys_the_grammar() {
    let mut paths = pages_in(&repository().join("docs"));
    paths.push(repository().join("README.md"));
    // `<kept>` is the root of a file of records, not a part of a game.
    let is_fragment = |text: &&String| text.starts_with('<') && !text.starts_with("<game") && !text.contains("<kept>");
    let mut checked = Vec::new();
    for path in &paths {
        let examples = Page::read(path).examples;
        checked.extend(examples.iter().filter(is_fragment).map(|text| (path, fragments::check(text))));
    }
    assert!(checked.len() > 50);
    checked.retain(|(_, outcome)| outcome.is_err());
    assert!(checked.is_empty(), "{checked:#?}");
}

fn resolves(page: &Path, link: &str) -> bool {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { page.to_owned() } else { page.parent().unwrap().join(file) };
    target.exists() && (anchor.is_empty() || Page::read(&target).anchors.iter().any(|known| known == anchor))
}

#[derive(Default)]
pub struct Page {
    links: Vec<String>,
    anchors: Vec<String>,
    pub examples: Vec<String>,
}

impl Page {
    pub fn read(path: &Path) -> Self {
        let markdown = fs::read_to_string(path).unwrap();
        let (mut page, mut text) = (Self::default(), String::new());
        for event in Parser::new_ext(&markdown, Options::ENABLE_TABLES) {
            match event {
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    page.links.push(dest_url.to_string());
                }
                Event::Start(Tag::Heading { .. } | Tag::CodeBlock(_)) => text.clear(),
                Event::Text(words) | Event::Code(words) => text.push_str(&words),
                Event::End(TagEnd::Heading(_)) => page.anchors.push(anchor_of(&text)),
                Event::End(TagEnd::CodeBlock) => page.examples.push(text.clone()),
                _ => {}
            }
        }
        page
    }
}

/// The anchor that GitHub gives a heading.
fn anchor_of(heading: &str) -> String {
    let mut anchor = heading.to_lowercase().replace(' ', "-");
    anchor.retain(|letter| letter.is_alphanumeric() || matches!(letter, '-' | '_'));
    anchor
}

fn pages_in(folder: &Path) -> Vec<PathBuf> {
    let within = |path: PathBuf| if path.is_dir() { pages_in(&path) } else { vec![path] };
    files_in(folder).into_iter().flat_map(within).filter(|path| is_page(path)).collect()
}

fn is_page(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending == "md")
}
