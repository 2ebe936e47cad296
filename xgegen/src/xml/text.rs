//! Text that remembers where each of its bytes was written.

use std::fmt;
use std::ops::{Deref, Range};
use std::rc::Rc;

use crate::source::{FileId, Span};

/// An element's text or an attribute's value.
#[derive(Clone, Debug)]
pub struct Text {
    value: Rc<str>,
    pub span: Span,
    /// The offset in the file of each byte and of the end, unless the text stands there letter for letter.
    offsets: Option<Rc<[u32]>>,
}

impl Text {
    /// Text that is at `span`, or that stands for what is there.
    pub fn new(value: &str, span: Span) -> Self {
        Self { value: value.into(), span, offsets: None }
    }

    /// Joins pieces as the parser decoded them, each with the offset at which its source begins.
    pub(super) fn decoded(file: FileId, source: &str, pieces: &[(&str, usize)]) -> Self {
        if let [(value, start)] = *pieces
            && source.get(start..start + value.len()) == Some(value)
            && !value.contains(['&', '<'])
        {
            return Self::new(value, Span::new(file, start..start + value.len()));
        }
        let value: String = pieces.iter().map(|(piece, _)| *piece).collect();
        let (mut offsets, mut end) = (Vec::with_capacity(value.len() + 1), 0);
        for &(piece, start) in pieces {
            end = trace(source.as_bytes(), start, piece, &mut offsets);
        }
        offsets.push(end as u32);
        Self { value: value.into(), span: Span::new(file, offsets[0] as usize..end), offsets: Some(offsets.into()) }
    }

    pub fn as_str(&self) -> &str {
        &self.value
    }

    /// Where some bytes of the text were written.
    pub fn span_of(&self, range: Range<usize>) -> Span {
        let Span { file, start, .. } = self.span;
        match &self.offsets {
            Some(offsets) => Span { file, start: offsets[range.start], end: offsets[range.end] },
            None if self.span.range().len() == self.value.len() => {
                Span { file, start: start + range.start as u32, end: start + range.end as u32 }
            }
            None => self.span,
        }
    }

    pub(super) fn trimmed(self) -> Self {
        let part = self.value.trim_ascii();
        if part.len() == self.value.len() { self } else { self.part(part) }
    }

    pub(super) fn words(&self) -> impl Iterator<Item = Text> {
        self.value.split_ascii_whitespace().map(|word| self.part(word))
    }

    fn part(&self, part: &str) -> Self {
        let std::range::Range { start, end } = self.value.substr_range(part).expect("a part lies in its text");
        let offsets = self.offsets.as_ref().map(|offsets| offsets[start..=end].into());
        Self { value: part.into(), span: self.span_of(start..end), offsets }
    }
}

/// Walks the source beside its decoded text, noting an offset for each byte. Returns where the source ends.
fn trace(source: &[u8], mut at: usize, decoded: &str, offsets: &mut Vec<u32>) -> usize {
    let rest = |at: usize| source.get(at..).unwrap_or_default();
    let mut in_cdata = false;
    for character in decoded.chars() {
        loop {
            let marker: &[u8] = if in_cdata { b"]]>" } else { b"<![CDATA[" };
            if !rest(at).starts_with(marker) {
                break;
            }
            at += marker.len();
            in_cdata = !in_cdata;
        }
        offsets.extend(std::iter::repeat_n(at as u32, character.len_utf8()));
        at += match rest(at) {
            [b'&', reference @ ..] if !in_cdata => reference.iter().take_while(|&&byte| byte != b';').count() + 2,
            [b'\r', b'\n', ..] => 2,
            _ => character.len_utf8(),
        };
    }
    at
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.value
    }
}

impl fmt::Display for Text {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.value.fmt(formatter)
    }
}
