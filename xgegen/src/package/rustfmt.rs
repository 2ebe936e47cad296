//! Formats generated Rust as `cargo fmt` would.

use std::process::Command;
use std::{fs, io};

use crate::output::Output;

const CONFIG_FILE: &str = ".rustfmt.toml";
const CONFIG: &str = "max_width = 120\nuse_small_heuristics = \"Max\"\n";

pub fn format(output: &mut Output) -> io::Result<()> {
    output.add(CONFIG_FILE, CONFIG);
    let folder = tempfile::tempdir()?;
    let (config, input) = (folder.path().join(CONFIG_FILE), folder.path().join("input"));
    fs::write(&config, CONFIG)?;
    let mut formatted = Vec::new();
    for (path, text) in output.files().filter(|(path, _)| path.ends_with(".rs")) {
        // Given a file by name, rustfmt would follow its modules, into the author's own files too.
        fs::write(&input, text)?;
        let mut rustfmt = Command::new("rustfmt");
        rustfmt.args(["--edition", "2024", "--config-path"]).arg(&config).stdin(fs::File::open(&input)?);
        let run = rustfmt.output().map_err(|error| io::Error::other(format!("cannot run rustfmt: {error}")))?;
        if !run.status.success() {
            return Err(io::Error::other(format!("rustfmt refused {path}:\n{}", String::from_utf8_lossy(&run.stderr))));
        }
        formatted.push((path.to_owned(), run.stdout));
    }
    formatted.into_iter().for_each(|(path, text)| output.add(path, text));
    Ok(())
}
