//! What the play loop reads and writes: files, results and messages.

use std::fmt::Arguments;
use std::fs;
use std::io::{self, Read, Write};
use std::path::Path;

pub use super::host::say;
use super::{Failure, host};
use crate::render::Canvas;

/// The largest input script or save that is read.
const MOST_BYTES: u64 = 64 << 20;

pub fn read(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    if host::open(path)?.take(MOST_BYTES + 1).read_to_end(&mut bytes)? as u64 > MOST_BYTES {
        return Err(io::Error::other(format!("it is larger than the limit of {} MiB", MOST_BYTES >> 20)));
    }
    decode(bytes).ok_or_else(|| io::Error::other("it is not valid UTF-8 or UTF-16; save the file as UTF-8"))
}

/// UTF-16 is what `>` writes in Windows PowerShell.
fn decode(bytes: Vec<u8>) -> Option<String> {
    match &bytes[..] {
        [0xff, 0xfe, text @ ..] => String::from_utf16le(text).ok(),
        [0xfe, 0xff, text @ ..] => String::from_utf16be(text).ok(),
        _ => String::from_utf8(bytes).ok(),
    }
}

/// Replaces a file whole or not at all. It keeps its permissions.
pub fn write(path: &Path, contents: &[u8]) -> Result<(), String> {
    replace(path, |new| {
        fs::write(new, contents)?;
        let old = path.metadata().ok().filter(fs::Metadata::is_file);
        old.map_or(Ok(()), |old| fs::set_permissions(new, old.permissions()))
    })
}

/// Replaces a file, or the one that it links to, with the one that `make` writes, whole or not at all.
pub fn replace(path: &Path, make: impl FnOnce(&Path) -> io::Result<()>) -> Result<(), String> {
    // Renaming over a link or a device would replace it rather than write to it.
    let real = path.canonicalize();
    let (shown, path) = (path.display(), real.as_deref().unwrap_or(path));
    let written = if path.symlink_metadata().is_ok_and(|found| !found.is_file()) {
        make(path)
    } else {
        let scratch = path.with_added_extension(format!("{}.partial", std::process::id()));
        make(&scratch).and_then(|()| fs::rename(&scratch, path)).inspect_err(|_| drop(fs::remove_file(&scratch)))
    };
    written.map_err(|error| format!("cannot write {shown}: {error}"))
}

/// The picture as a PNG file.
pub fn png(canvas: &Canvas) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, canvas.width(), canvas.height());
    encoder.set_color(png::ColorType::Rgba);
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(canvas.pixels()));
    written.expect("a canvas has the pixels that its size says");
    bytes
}

/// Writes a result to standard output.
pub fn print(result: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
    let mut out = host::results();
    result(&mut out).and_then(|()| out.flush()).map_err(print_failure)
}

pub fn print_failure(error: io::Error) -> Failure {
    match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::PipeClosed,
        _ => Failure::mistake(format_args!("cannot write to standard output: {error}")),
    }
}

pub fn warn(message: Arguments) {
    say(format_args!("warning: {message}"));
}
