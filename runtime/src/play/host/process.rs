//! A process, with a command line, standard streams and files.

use std::ffi::OsString;
use std::fmt::Arguments;
use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use crate::play::files;

pub const HAS_FILES: bool = true;

/// Gives the play options.
pub fn start() -> Vec<OsString> {
    std::env::args_os().skip(1).collect()
}

pub fn exit(status: u8) -> ! {
    std::process::exit(status.into())
}

pub fn random_seed() -> u32 {
    RandomState::new().hash_one(()) as u32
}

pub fn open(path: &Path) -> io::Result<impl Read> {
    fs::File::open(path)
}

pub fn results() -> impl Write {
    io::BufWriter::new(io::stdout().lock())
}

/// Unlike `eprintln!`, this survives a closed pipe.
pub fn say(message: Arguments) {
    writeln!(io::stderr(), "{message}").ok();
}

pub fn data_folder() -> Option<PathBuf> {
    dirs::data_dir()
}

/// Gives nothing if there is no such save.
pub fn read_save(path: &Path) -> Option<io::Result<String>> {
    path.is_file().then(|| files::read(path))
}

pub fn write_save(path: &Path, text: &str) -> Result<(), String> {
    // If the folder cannot be made, writing the file says so.
    path.parent().map(fs::create_dir_all);
    files::write(path, text.as_bytes())
}

pub fn rename_save(from: &Path, to: &Path) -> Option<()> {
    fs::rename(from, to).ok()
}
