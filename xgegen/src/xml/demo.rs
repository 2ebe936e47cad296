//! Puts a recording into a game's file as its `<demo>`, and leaves every other byte as it was.

use std::ops::Range;

use anyhow::{Context, Result};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use roxmltree::{Document, Node, ParsingOptions};
use xgegen_runtime::Word;
use xgegen_runtime::play::{Input, Script};

use crate::source::decode;

pub fn with_demo(file: &[u8], recording: &Script) -> Result<Vec<u8>> {
    let (text, encoding) = decode(file)?;
    let document = parse(&text)?;
    let game = document.root_element();
    let line_break = ["\r\n", "\n", "\r"].into_iter().find(|&it| text.contains(it)).unwrap_or("");
    let last = game.last_element_child().context("the game is empty")?;
    let indent = indent_of(last);
    let demo = lines(recording, indent).join(&format!("{line_break}{indent}"));

    let (replaced, new) = match game.children().find(|part| part.has_tag_name("demo")) {
        Some(old) => (old.range(), demo),
        None => {
            let end = text[..game.range().end].rfind("</").context("the game has no closing tag")?;
            let end = text[..end].trim_end().len();
            (end..end, format!("{line_break}{indent}{demo}"))
        }
    };
    let Range { start, end } = replaced;
    parse(&[&text[..start], &new, &text[end..]].concat())?;
    let [old, tail] = [&text[start..end], &text[end..]].map(|part| encode(part, encoding));
    let head = file.strip_suffix(&*tail).and_then(|rest| rest.strip_suffix(&*old));
    let head = head.with_context(|| format!("its {} cannot be written back exactly", encoding.name()))?;
    Ok([head, &encode(&new, encoding), &tail].concat())
}

fn parse(text: &str) -> Result<Document<'_>> {
    Ok(Document::parse_with_options(text, ParsingOptions { allow_dtd: true, ..ParsingOptions::default() })?)
}

fn indent_of<'a>(element: Node<'a, '_>) -> &'a str {
    let before = &element.document().input_text()[..element.range().start];
    &before[before.trim_end_matches([' ', '\t']).len()..]
}

fn lines(recording: &Script, indent: &str) -> Vec<String> {
    let events = recording.inputs().iter().filter_map(|&(frame, input)| match input {
        Input::Press(key) => Some(format!("<press button=\"{}\">{frame}</press>", key.word())),
        Input::Release(key) => Some(format!("<release button=\"{}\">{frame}</release>", key.word())),
        Input::Pointer(_) | Input::Axis(..) => None,
    });
    let seed = format!("<seed>{}</seed>", recording.seed.unwrap_or(0));
    let parts = [seed, format!("<frames>{}</frames>", recording.length())].into_iter().chain(events);
    let parts = parts.map(|part| format!("{indent}{part}"));
    ["<demo>".to_owned()].into_iter().chain(parts).chain(["</demo>".to_owned()]).collect()
}

/// `encoding_rs` reads UTF-16, but does not write it.
fn encode(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    match encoding {
        _ if encoding == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ if encoding == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => encoding.encode(text).0.into_owned(),
    }
}
