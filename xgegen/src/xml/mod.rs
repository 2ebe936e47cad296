//! Reads a game file into a tree that obeys the grammar.
//!
//! What breaks the grammar is reported and left out, so later passes can carry on. In the tree:
//!
//! - every element has its required attributes, and all text is of its kind;
//! - a required child is absent only from an element that is [`damaged`](Element::damaged);
//! - there is one spelling of everything (see `normalise`).

#[cfg(test)]
pub mod cases;
mod check;
#[cfg(feature = "cli")]
mod demo;
mod element;
pub mod grammar;
pub mod kind;
mod limits;
mod normalise;
mod notation;
#[cfg(feature = "cli")]
mod schema;
#[cfg(test)]
mod tests;
mod text;

use std::collections::HashMap;
use std::rc::Rc;

#[cfg(feature = "cli")]
pub use demo::with_demo;
pub use element::{Attribute, Element};
#[cfg(feature = "cli")]
pub use schema::schema;
pub use text::Text;

use crate::diagnostics::{Diagnostic, Diagnostics, spelled};
use crate::source::{FileId, Sources, Span};

#[derive(Debug)]
pub struct Document {
    pub root: Rc<Element>,
    pub lost: LostNames,
}

/// The names of things that were left out for a mistake, each with that mistake.
#[derive(Debug, Default)]
pub struct LostNames(HashMap<String, Diagnostic>);

impl LostNames {
    pub fn add(&mut self, name: &str, cause: &Diagnostic) {
        self.0.entry(name.to_ascii_lowercase()).or_insert_with(|| cause.clone());
    }

    /// The mistake that explains why a name is unknown. It has been reported, and a message is shown only
    /// once, so reporting it in place of "unknown name" adds no noise.
    pub fn cause(&self, name: &str) -> Option<Diagnostic> {
        name.split('.').find_map(|part| self.0.get(&part.to_ascii_lowercase())).cloned()
    }
}

/// Gives nothing only if the file is not XML or not a game.
pub fn read(sources: &Sources, file: FileId, diagnostics: &mut Diagnostics) -> Option<Document> {
    let source = &sources.get(file).text;
    let parsed = limits::check(file, source)
        .and_then(|()| roxmltree::Document::parse(source).map_err(|error| malformed(sources, file, &error)));
    match parsed {
        Ok(document) => check::game(&document, file, diagnostics),
        Err(diagnostic) => {
            diagnostics.add(diagnostic);
            None
        }
    }
}

fn malformed(sources: &Sources, file: FileId, error: &roxmltree::Error) -> Diagnostic {
    use roxmltree::Error;
    let source = sources.get(file);
    let position = error.pos();
    let offset = match error {
        Error::UnclosedRootNode | Error::UnexpectedEndOfStream => source.text.trim_end().len(),
        Error::DtdDetected => source.text.find("<!DOCTYPE").unwrap_or(0),
        _ => {
            let line = source.line_range(position.row as usize);
            let column = source.text[line.clone()].char_indices().nth(position.col as usize - 1);
            column.map_or(line.end, |(at, _)| line.start + at)
        }
    };
    // The parser shows only the first byte of a character, or none of it.
    let unusual = source.text[offset..].chars().next().filter(|found| !found.is_ascii());
    let reason = match (error, unusual.map(spelled)) {
        (Error::DtdDetected, _) => "a game may not have a `<!DOCTYPE>`".to_owned(),
        (Error::UnexpectedCloseTag(open, found, _), _) => format!("expected `</{open}>`, found `</{found}>`"),
        (Error::InvalidChar(wanted, ..), Some(found)) => format!("expected `{}`, found {found}", *wanted as char),
        (Error::InvalidChar2(wanted, ..), Some(found)) => format!("expected {wanted}, found {found}"),
        (Error::InvalidName(_) | Error::UnknownToken(_), Some(found)) => format!("{found} cannot stand here"),
        _ => error.to_string().replace(&format!(" at {position}"), ""),
    };
    let mistake = Diagnostic::error(Span::new(file, offset..offset), format!("cannot read the XML: {reason}"));
    match error {
        Error::MalformedEntityReference(_) | Error::UnknownEntityReference(..) => {
            mistake.help("write `&amp;` for `&`, and any other character as itself")
        }
        _ if matches!(unusual, Some('‘'..='‟' | '«' | '»')) => mistake.help("write straight quotes: `\"`"),
        _ => mistake,
    }
}
