//! This crate's own files. It is on no registry, so a generated crate carries a copy.

use include_dir::{Dir, include_dir};

static SOURCE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src");

/// Every file that it takes to build the runtime, by its path in the crate.
pub fn source_files() -> Vec<(String, &'static [u8])> {
    let mut files: Vec<(String, &[u8])> =
        vec![("Cargo.toml".into(), include_bytes!("../Cargo.toml")), ("LICENSE".into(), include_bytes!("../LICENSE"))];
    let mut folders = vec![&SOURCE];
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        files.extend(folder.files().map(|file| (format!("src/{}", file.path().display()), file.contents())));
    }
    files
}
