//! A web page, whose address is the command line, whose console takes the output, and whose local storage holds saves.

use std::ffi::OsString;
use std::fmt::Arguments;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use crate::play::OPTIONS;

/// This keeps traces and the encoders of pictures out of the download.
pub const HAS_FILES: bool = false;

/// Anyone can write a link, so an address takes no option that writes anything.
const ADDRESS_OPTIONS: [&str; 6] = ["bot", "dump", "frames", "headless", "input", "seed"];

/// The length of a text that the page holds ready, or a negative number for none.
#[repr(transparent)]
pub struct Offer(i32);

/// What `templates/web/page.js` supplies.
mod script {
    use super::Offer;

    #[link(wasm_import_module = "host")]
    // SAFETY: these match the page's functions, and only `take` writes to our memory.
    unsafe extern "C" {
        /// Copies out the text that was last offered.
        pub unsafe fn take(room: *mut u8);
        pub safe fn option(name: *const u8, length: usize) -> Offer;
        pub safe fn input() -> Offer;
        pub safe fn exit() -> !;
        pub safe fn random() -> u32;
        pub safe fn print(text: *const u8, length: usize);
        pub safe fn say(text: *const u8, length: usize);
        pub safe fn load(name: *const u8, length: usize) -> Offer;
        pub safe fn store(name: *const u8, name_length: usize, text: *const u8, length: usize) -> bool;
        pub safe fn forget(name: *const u8, length: usize);
    }
}

impl Offer {
    pub fn take(self) -> Option<String> {
        let mut bytes = vec![0; self.0.try_into().ok()?];
        // SAFETY: the page writes as many bytes as it offered.
        unsafe { script::take(bytes.as_mut_ptr()) };
        String::from_utf8(bytes).ok()
    }
}

/// Gives the play options, and sees to it that a panic is heard.
pub fn start() -> Vec<OsString> {
    std::panic::set_hook(Box::new(|panic| say(format_args!("error: the game {panic}"))));
    let options = OPTIONS.iter().filter(|option| ADDRESS_OPTIONS.contains(&option.name));
    let arguments = options.filter_map(|option| {
        let (name, value) = (option.name, script::option(option.name.as_ptr(), option.name.len()).take()?);
        Some(if option.value.is_some() { format!("--{name}={value}") } else { format!("--{name}") })
    });
    arguments.map(OsString::from).collect()
}

pub fn exit(_status: u8) -> ! {
    script::exit()
}

pub fn random_seed() -> u32 {
    script::random()
}

/// The only file is the input script that the address names, which the page has fetched.
pub fn open(_: &Path) -> io::Result<impl Read> {
    script::input().take().map(io::Cursor::new).ok_or(io::ErrorKind::NotFound.into())
}

pub fn results() -> impl Write {
    Console(Vec::new())
}

/// Makes one entry in the console of all that is written up to a flush.
struct Console(Vec<u8>);

impl Write for Console {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let text = std::mem::take(&mut self.0);
        script::print(text.as_ptr(), text.len());
        Ok(())
    }
}

pub fn say(message: Arguments) {
    let text = message.to_string();
    script::say(text.as_ptr(), text.len());
}

pub fn data_folder() -> Option<PathBuf> {
    Some(PathBuf::new())
}

/// Gives nothing if there is no such save.
pub fn read_save(path: &Path) -> Option<io::Result<String>> {
    let name = path.to_string_lossy();
    script::load(name.as_ptr(), name.len()).take().map(Ok)
}

pub fn write_save(path: &Path, text: &str) -> Result<(), String> {
    let name = path.to_string_lossy();
    let stored = script::store(name.as_ptr(), name.len(), text.as_ptr(), text.len());
    stored.then_some(()).ok_or_else(|| format!("cannot write {name}: the browser's storage is full or turned off"))
}

pub fn rename_save(from: &Path, to: &Path) -> Option<()> {
    write_save(to, &read_save(from)?.ok()?).ok()?;
    let name = from.to_string_lossy();
    script::forget(name.as_ptr(), name.len());
    Some(())
}
