//! The crate around a game's or a spec's modules: its manifest, entry points, README and licences.

pub mod backends;
mod rustfmt;
mod touch_keys;
pub mod web;

use std::io;
use std::path::Path;

use minijinja::context;
use xgegen_templates as templates;

use crate::bake::Licence;
use crate::identifier::{Ascii, is_device};
use crate::output::Output;
use crate::print::{allow_any_letters, header, template};
use crate::spec::{Formatting, MODULE_FOLDER, Rendered, Spec, relative_path};
use backends::Backend;

/// Where a workspace has its copy of the runtime.
pub const RUNTIME_FOLDER: &str = "runtime";

/// A Cargo package that is to be written.
pub struct Package<'a> {
    pub name: &'a str,
    pub folder: &'a Path,
    /// The runtime crate's folder.
    pub runtime: &'a Path,
    pub formatting: Formatting,
}

/// What a game's package holds.
pub struct Contents<'a> {
    pub source: &'a Path,
    pub title: &'a str,
    /// Files under `src/`.
    pub modules: Vec<(String, Vec<u8>)>,
    pub components: Option<(&'a Spec, &'a Rendered)>,
    pub licences: &'a [Licence],
    pub program: Program,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Program {
    Game,
    /// The game as a WebAssembly module, for [`web::folder`].
    WebGame,
    /// An interpreter that has the game's handlers, but none of its data or rules.
    Interpreter,
}

impl Package<'_> {
    pub fn fill(&self, contents: Contents) -> Output {
        let interprets = contents.program == Program::Interpreter;
        let source = contents.source.file_name().unwrap_or_default().to_string_lossy();
        let devices = if contents.program == Program::WebGame { "web" } else { "pads" };
        let features: Vec<_> = [devices].into_iter().chain(interprets.then_some("interpreter")).collect();
        let wanted = |(path, _): &(String, _)| !interprets || path.starts_with("src/names");
        let files: Vec<_> = contents.modules.into_iter().filter(wanted).collect();
        let backends = backends::with_features().map(|&Backend { feature, needs, .. }| context!(feature, needs));
        let of_components = contents.components.into_iter().flat_map(|(_, rendered)| rendered.module.files());
        let values = context! {
            header => header(&source),
            name => self.name,
            library => self.name.replace('-', "_"),
            title => markdown(if contents.title.trim().is_empty() { self.name } else { contents.title }),
            source => markdown(&source),
            rust_version => env!("CARGO_PKG_RUST_VERSION"),
            runtime => toml::Value::from(relative_path(self.runtime, self.folder)).to_string(),
            features => toml::Value::from(features).to_string(),
            backends => backends.collect::<Vec<_>>(),
            dependencies => contents.components.map_or_default(|(spec, _)| spec.cargo_dependencies(self.folder)),
            components => contents.components.map(|(_, rendered)| rendered.root_items.as_str()),
            modules => module_names(&files),
            skips_rustfmt => self.formatting == Formatting::Final,
            any_letters => allow_any_letters(files.iter().map(|(path, text)| (&**path, &**text)).chain(of_components)),
            licences => contents.licences.iter().map(licence_file).collect::<Vec<_>>(),
            interprets,
        };
        let mut output = Output::default();
        output.add("Cargo.toml", template(templates::GAME_MANIFEST, &values));
        output.add("README.md", template(templates::GAME_README, &values));
        output.add("src/lib.rs", template(templates::GAME_LIBRARY, &values));
        output.add("src/main.rs", template(templates::GAME_MAIN, &values));
        files.into_iter().for_each(|(path, bytes)| output.add(path, bytes));
        if let Some((_, rendered)) = contents.components {
            output.nest(MODULE_FOLDER, rendered.module.clone());
        }
        add_licences(contents.licences, &mut output);
        output
    }
}

fn add_licences(licences: &[Licence], output: &mut Output) {
    for licence in licences {
        output.add(licence_file(licence), licence.text);
    }
}

fn licence_file(licence: &Licence) -> String {
    format!("licences/{}.txt", name(licence.font))
}

/// The root of the output, which is one package or a folder of them.
pub struct Workspace<'a> {
    /// Their folders, unless the root is the only package.
    pub members: &'a [String],
    /// The packages that link the runtime.
    pub games: &'a [String],
    pub program: Program,
    pub carries_runtime: bool,
    pub formatting: Formatting,
}

impl Workspace<'_> {
    pub fn complete(&self, mut output: Output) -> io::Result<Output> {
        let carries_runtime = self.carries_runtime && !self.games.is_empty();
        let values = context! {
            members => (!self.members.is_empty()).then(|| toml::Value::from(self.members.to_vec()).to_string()),
            games => self.games.to_vec(),
            interprets => self.program == Program::Interpreter,
            is_for_web => self.program == Program::WebGame,
            carries_runtime,
        };
        let package = output.files().find(|&(path, _)| path == "Cargo.toml").map_or(&[][..], |(_, text)| text);
        output.add("Cargo.toml", [package, template(templates::WORKSPACE_MANIFEST, &values).as_bytes()].concat());
        output.add_starter(".gitignore", "/target/\n");
        if !self.games.is_empty() {
            output.add_starter("Cargo.lock", template(templates::WORKSPACE_LOCK, &values));
        }
        if self.formatting == Formatting::ForRustfmt {
            rustfmt::format(&mut output)?;
        }
        if carries_runtime {
            output.nest(RUNTIME_FOLDER, runtime());
        }
        Ok(output)
    }
}

/// A copy of the runtime crate.
pub fn runtime() -> Output {
    let mut output = Output::default();
    xgegen_runtime::source_files().into_iter().for_each(|(path, bytes)| output.add(path, bytes));
    output
}

/// A name that Cargo accepts for a package, its library and its program, as near to the given one as can be.
pub fn name(wanted: &str) -> String {
    const LONGEST: usize = 48;
    /// Rust's own crates, and the folders of Cargo and of a workspace of ours.
    const TAKEN: &str =
        "alloc core proc_macro std test build deps examples incremental target runtime gen xgegen_runtime";
    let Ascii { letters, mark } = Ascii::new(wanted);
    let wanted = letters.to_lowercase();
    let words = wanted.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
    let mut name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
    name.truncate(LONGEST);
    let library = name.replace('-', "_");
    let is_usable = name.starts_with(|letter: char| letter.is_ascii_alphabetic())
        && syn::parse_str::<syn::Ident>(&library).is_ok()
        && !is_device(&name)
        && !TAKEN.split(' ').any(|taken| taken == library)
        && !templates::WORKSPACE_LOCK.contains(&format!("name = \"{name}\""));
    let name = if is_usable { name } else { format!("game-{name}") };
    let name = format!("{name}-{}", mark.unwrap_or_default());
    // Doubled and trailing separators would earn the crate a warning about its name.
    name.split_inclusive(['-', '_'])
        .filter(|part| !matches!(*part, "-" | "_"))
        .collect::<String>()
        .trim_end_matches(['-', '_'])
        .to_owned()
}

/// The modules that these files under `src/` make up.
fn module_names(files: &[(String, Vec<u8>)]) -> Vec<String> {
    let module = |path: &str| {
        let name = path.strip_circumfix("src/", ".rs")?.trim_end_matches("/mod");
        (!name.contains('/')).then(|| name.to_owned())
    };
    let mut names: Vec<_> = files.iter().filter_map(|(path, _)| module(path)).collect();
    names.sort();
    names
}

/// Text on one line that Markdown takes literally.
fn markdown(text: &str) -> String {
    let spelled = |letter: char| match letter {
        '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '&' | '#' | '~' | '$' => format!("\\{letter}"),
        _ if letter.is_control() => " ".to_owned(),
        _ => letter.to_string(),
    };
    text.chars().map(spelled).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn awkward_names_give_legal_packages() {
        let cases = [
            ("pong_min", "pong_min"),
            ("My Game (2)", "my-game-2"),
            ("2048", "game-2048"),
            ("match", "game-match"),
            ("test", "game-test"),
            ("build", "game-build"),
            ("libm", "game-libm"),
            ("__a__b_", "game-a_b"),
            ("蛇", "game-cd5d4119"),
            ("猫", "game-2b987a0f"),
            ("snake 蛇", "snake-33b6b175"),
            ("Café", "cafe"),
            ("Cafe\u{301}", "cafe"),
            ("Con", "game-con"),
            ("a\"\n[b]", "a-b"),
        ];
        for (wanted, expected) in cases {
            assert_eq!(name(wanted), expected);
        }
    }

    #[test]
    fn a_title_cannot_start_a_block_or_a_link() {
        assert_eq!(markdown("a\n```\n[b](c) <i>"), r"a \`\`\` \[b\](c) \<i\>");
    }
}
