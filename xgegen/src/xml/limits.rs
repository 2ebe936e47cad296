//! Limits that must hold before the parser runs: its tree takes many times the file's size, it compares
//! every two attributes of a tag, and our passes recurse into elements.

use crate::diagnostics::Diagnostic;
use crate::source::{FileId, Span};

const MOST_ELEMENTS: usize = 1_000_000;
const MOST_DEPTH: usize = 200;
const MOST_ATTRIBUTES: usize = 64;

/// Whatever is not well formed is left for the parser to report.
pub fn check(file: FileId, source: &str) -> Result<(), Diagnostic> {
    let (mut at, mut depth, mut elements) = (0, 0_usize, 0);
    while let Some(start) = source[at..].find('<').map(|found| at + found) {
        let rest = &source[start..];
        let refuse = |message| Err(Diagnostic::error(Span::new(file, start..start + 1), message));
        let markers = [("<!--", "-->"), ("<![CDATA[", "]]>"), ("<?", "?>"), ("<!", ">")];
        if let Some((open, close)) = markers.iter().find(|(open, _)| rest.starts_with(open)) {
            at = rest[open.len()..].find(close).map_or(source.len(), |found| start + open.len() + found);
            continue;
        }
        let (length, attributes) = measure_tag(rest);
        if attributes > MOST_ATTRIBUTES {
            return refuse(format!("this element has more than the limit of {MOST_ATTRIBUTES} attributes"));
        }
        let closes = rest.starts_with("</");
        elements += usize::from(!closes);
        if closes {
            depth = depth.saturating_sub(1);
        } else if elements > MOST_ELEMENTS {
            return refuse(format!("with this the file has more than the limit of {MOST_ELEMENTS} elements"));
        } else if depth == MOST_DEPTH {
            return refuse(format!("elements are nested deeper than the limit of {MOST_DEPTH}"));
        } else if !rest[..length].ends_with("/>") {
            depth += 1;
        }
        at = start + length;
    }
    Ok(())
}

/// The length of the tag with which `text` begins, and how many attributes it has.
pub fn measure_tag(text: &str) -> (usize, usize) {
    let (mut quote, mut attributes) = (None, 0);
    for (at, byte) in text.bytes().enumerate().skip(1) {
        match (quote, byte) {
            (_, b'<') => return (at, attributes),
            (None, b'>') => return (at + 1, attributes),
            (None, b'"' | b'\'') => (quote, attributes) = (Some(byte), attributes + 1),
            _ if quote == Some(byte) => quote = None,
            _ => {}
        }
    }
    (text.len(), attributes)
}
