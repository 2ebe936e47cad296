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
    String::from_utf8(bytes).map_err(|_| io::Error::other("it is not valid UTF-8; save the file as UTF-8"))
}

/// Replaces a file whole or not at all.
pub fn write(path: &Path, contents: &[u8]) -> Result<(), String> {
    // Renaming over a link or a device would replace it rather than write to it.
    let real = path.canonicalize();
    let (shown, path) = (path.display(), real.as_deref().unwrap_or(path));
    let written = if path.symlink_metadata().is_ok_and(|found| !found.is_file()) {
        fs::write(path, contents)
    } else {
        let scratch = path.with_added_extension(format!("{}.partial", std::process::id()));
        let keep_permissions =
            |()| path.metadata().map_or(Ok(()), |old| fs::set_permissions(&scratch, old.permissions()));
        let renamed =
            fs::write(&scratch, contents).and_then(keep_permissions).and_then(|()| fs::rename(&scratch, path));
        renamed.inspect_err(|_| drop(fs::remove_file(&scratch)))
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
