//! The author's files as text, and positions in them.

use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};

/// The largest game or spec that is read.
const MOST_BYTES: u64 = 32 << 20;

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
    pub text: String,
    line_starts: Vec<u32>,
}

impl Source {
    /// The line that holds a byte, counted from 1.
    pub fn line_of(&self, offset: u32) -> usize {
        self.line_starts.partition_point(|&start| start <= offset)
    }

    /// The character of its line that begins at a byte, counted from 1.
    pub fn column_of(&self, offset: u32) -> usize {
        let line = self.line_range(self.line_of(offset));
        self.text[line.start..self.text.floor_char_boundary(offset as usize)].chars().count() + 1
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
}

impl Sources {
    /// Reads a file as UTF-8, or as the encoding that its byte-order mark names.
    pub fn read(&mut self, path: &Path) -> io::Result<FileId> {
        if std::fs::metadata(path)?.len() > MOST_BYTES {
            return Err(io::Error::other(format!("it is larger than the limit of {} MiB", MOST_BYTES >> 20)));
        }
        let bytes = std::fs::read(path)?;
        let (text, encoding, malformed) = encoding_rs::UTF_8.decode(&bytes);
        if malformed {
            let line = text.lines().take_while(|line| !line.contains(char::REPLACEMENT_CHARACTER)).count() + 1;
            return Err(io::Error::other(format!(
                "line {line} is not valid {}; save the file as UTF-8",
                encoding.name()
            )));
        }
        // XML and YAML both take a lone carriage return for a line break, so positions must too.
        let text = if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into_owned() };
        Ok(self.add(path, text))
    }

    pub fn add(&mut self, path: &Path, text: String) -> FileId {
        let breaks = text.match_indices('\n').map(|(at, _)| at as u32 + 1);
        let line_starts = std::iter::once(0).chain(breaks).collect();
        self.files.push(Source { path: path.to_owned(), text, line_starts });
        FileId(self.files.len() as u32 - 1)
    }

    pub fn get(&self, file: FileId) -> &Source {
        &self.files[file.0 as usize]
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.files.iter().map(|file| file.path.as_path())
    }
}
