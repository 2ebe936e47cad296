//! The author's files as text, and positions in them.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use encoding_rs::{Encoding, UTF_8};

use crate::Sought;

/// The largest game, picture or font that is read.
pub const MOST_MEBIBYTES: u64 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FileId(u32);

/// A stretch of one file, in bytes of its decoded text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    pub file: FileId,
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn new(file: FileId, range: Range<usize>) -> Self {
        Self { file, start: range.start as u32, end: range.end as u32 }
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

#[derive(Debug)]
pub struct Source {
    pub path: PathBuf,
    /// Without a byte-order mark, and with `\n` for every line break.
    pub text: String,
    line_starts: Vec<u32>,
    /// The bytes that do not begin a character.
    inner_bytes: OnceLock<Vec<u32>>,
}

impl Source {
    /// The line that holds a byte, counted from 1.
    pub fn line_of(&self, offset: u32) -> usize {
        self.line_starts.partition_point(|&start| start <= offset)
    }

    /// The column of a byte, counted in characters from 1. It takes no longer in a long line.
    pub fn column_of(&self, offset: u32) -> usize {
        let is_inner = |&at: &u32| !self.text.is_char_boundary(at as usize);
        let inner_bytes = self.inner_bytes.get_or_init(|| (0..self.text.len() as u32).filter(is_inner).collect());
        let characters_before = |end: u32| end as usize - inner_bytes.partition_point(|&at| at < end);
        characters_before(self.text.floor_char_boundary(offset as usize) as u32)
            - characters_before(self.line_starts[self.line_of(offset) - 1])
            + 1
    }

    /// The bytes of a line counted from 1, with its line break.
    pub fn line_range(&self, line: usize) -> Range<usize> {
        let start_of = |index: usize| self.line_starts.get(index).map_or(self.text.len(), |&at| at as usize);
        start_of(line - 1)..start_of(line)
    }
}

/// Every file that one run has read.
#[derive(Debug, Default)]
pub struct Sources {
    files: Vec<Source>,
    pub sought: Sought,
}

impl Sources {
    pub fn read(&mut self, path: &Path) -> io::Result<FileId> {
        self.read_at_most(path, MOST_MEBIBYTES)
    }

    pub(crate) fn read_at_most(&mut self, path: &Path, mebibytes: u64) -> io::Result<FileId> {
        self.sought.files.insert(path.to_owned());
        let bytes = read_bytes(path, mebibytes)?;
        let (text, _) = decode(&bytes)?;
        // XML and YAML both take a lone carriage return for a line break, so positions must too.
        let text = if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into_owned() };
        Ok(self.add(path, text))
    }

    pub fn add(&mut self, path: &Path, text: String) -> FileId {
        let breaks = text.match_indices('\n').map(|(at, _)| at as u32 + 1);
        let line_starts = std::iter::once(0).chain(breaks).collect();
        self.files.push(Source { path: path.to_owned(), text, line_starts, inner_bytes: OnceLock::new() });
        FileId(self.files.len() as u32 - 1)
    }

    pub fn get(&self, file: FileId) -> &Source {
        &self.files[file.0 as usize]
    }
}

/// The whole of one of the author's files. A device or a pipe has no size to ask for, so the bytes are counted.
pub fn read_bytes(path: &Path, most_mebibytes: u64) -> io::Result<Vec<u8>> {
    let (mut bytes, most) = (Vec::new(), most_mebibytes << 20);
    if File::open(path)?.take(most + 1).read_to_end(&mut bytes)? as u64 > most {
        return Err(io::Error::other(format!("it is larger than the limit of {most_mebibytes} MiB")));
    }
    Ok(bytes)
}

/// The text of a file, in the encoding of its byte-order mark, or else of its XML declaration, or else in UTF-8.
pub fn decode(bytes: &[u8]) -> io::Result<(Cow<'_, str>, &'static Encoding)> {
    let (text, encoding, malformed) = xmldecl::parse(bytes).unwrap_or(UTF_8).decode(bytes);
    if text.contains('\0') {
        let cause = "it holds NUL characters, as UTF-16 without a byte-order mark does; save the file as UTF-8";
        return Err(io::Error::other(cause));
    }
    if malformed {
        let line = text.lines().take_while(|line| !line.contains(char::REPLACEMENT_CHARACTER)).count() + 1;
        return Err(io::Error::other(format!("line {line} is not valid {}; save the file as UTF-8", encoding.name())));
    }
    Ok((text, encoding))
}
