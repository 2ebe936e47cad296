//! `xgegen new`

use std::fs::{self, File};
use std::io::Write;
use std::path::{self, Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use minijinja::context;
use xgegen_templates as templates;

use super::Failure;
use super::arguments::New;
use crate::print::{template, xml_text};
use crate::xml;

const SCHEMA_FILE: &str = "xgedef.xsd";

pub fn new(call: &New) -> Result<ExitCode> {
    let game = game_file(&call.name)?;
    let title = game.file_stem().unwrap_or_default().to_string_lossy();
    let values = context! { title => xml_text(&title), schema => SCHEMA_FILE, components => call.components };
    let mut files = vec![(game.clone(), template(templates::STARTER_GAME, &values))];
    if call.components {
        files.push((game.with_extension("yaml"), templates::STARTER_SPEC.into()));
        files.push((game.with_extension("").join("score.rs"), templates::STARTER_HANDLERS.into()));
    }
    if let Some((taken, _)) = files.iter().find(|(file, _)| file.symlink_metadata().is_ok()) {
        bail!("{} is there already; choose another name", taken.display());
    }
    // The games of one folder share their schema.
    let schema = game.with_file_name(SCHEMA_FILE);
    files.extend(schema.symlink_metadata().is_err().then(|| (schema, xml::schema())));

    let mut created = Vec::new();
    let written = files.iter().try_for_each(|(file, text)| create(file, text, &mut created));
    written.inspect_err(|_| created.iter().for_each(|file| drop(fs::remove_file(file))))?;
    for file in created {
        say!("wrote {}", file.display());
    }
    let argument = game.to_string_lossy();
    let end_of_options = if argument.starts_with('-') { "-- " } else { "" };
    say!("to play it: xgegen run {end_of_options}{}", shlex::try_quote(&argument)?);
    Ok(ExitCode::SUCCESS)
}

fn game_file(name: &Path) -> Result<PathBuf> {
    let written = name.to_string_lossy();
    let last_part = written.rsplit(path::is_separator).next().unwrap_or_default();
    if matches!(last_part.trim_suffix(".xml"), "" | "." | "..") {
        bail!(Failure::WrongCall(format!("`{written}` does not end with a name for the game")));
    }
    Ok(if last_part.ends_with(".xml") { name.to_owned() } else { name.with_added_extension("xml") })
}

fn create<'a>(file: &'a Path, text: &str, created: &mut Vec<&'a Path>) -> Result<()> {
    fs::create_dir_all(file.parent().unwrap_or(Path::new("")))
        .and_then(|()| File::create_new(file))
        .inspect(|_| created.push(file))
        .and_then(|mut opened| opened.write_all(text.as_bytes()))
        .with_context(|| format!("cannot write {}", file.display()))
}
