//! The crates that handlers use, from the spec to the lines of a `Cargo.toml`.

use std::path::{Path, PathBuf};

use super::model::Spec;
use super::reader::Reader;
use super::yaml::{Content, Node, Word};

const KEYS: [&str; 9] = ["version", "features", "default-features", "package", "path", "git", "branch", "tag", "rev"];

#[derive(Clone, Debug, Default)]
pub struct Dependency {
    settings: toml::Table,
    path: Option<PathBuf>,
}

/// `file` is the one that holds the section, against which a `path` is resolved.
pub fn read(section: Option<&Node>, file: &Path, reader: &mut Reader) -> Vec<(String, Dependency)> {
    let mut dependencies = Vec::new();
    for (name, node) in reader.entries(section) {
        let legal = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
        if !name.text.starts_with(|letter: char| letter.is_ascii_alphabetic()) || !name.text.chars().all(legal) {
            let error = name.place.error(format!("`{}` is not the name of a crate", name.text));
            reader.add(error.help("use letters, digits, `-` and `_`"));
        }
        let values = match node.content {
            Content::Scalar(_) => KEYS.map(|key| (key == "version").then_some(node)),
            Content::Null | Content::List(_) | Content::Mapping(_) => reader.keys(Some(node), KEYS),
        };
        let given: Vec<_> = KEYS.into_iter().zip(values).filter_map(|(key, node)| Some((key, node?))).collect();
        if !given.iter().any(|(key, _)| matches!(*key, "version" | "path" | "git")) {
            reader.add(node.place.error("expected a `version`, `path` or `git`").help("write `glam: \"0.30\"`"));
        }
        let mut dependency = Dependency::default();
        for (key, node) in given {
            match (key, setting(key, node, reader)) {
                ("path", Some(toml::Value::String(path))) => dependency.path = Some(file.with_file_name("").join(path)),
                (_, value) => dependency.settings.extend(value.map(|value| (key.to_owned(), value))),
            }
        }
        dependencies.push((name.text.clone(), dependency));
    }
    dependencies
}

fn setting(key: &str, node: &Node, reader: &mut Reader) -> Option<toml::Value> {
    if key == "features" {
        return Some(reader.names(Some(node)).iter().map(|(name, _)| name.text.as_str()).collect::<Vec<_>>().into());
    }
    let Word { text, place } = reader.word(node, "one value")?;
    let error = match key {
        "default-features" => match text.parse::<bool>() {
            Ok(value) => return Some(value.into()),
            Err(_) => place.error(format!("`{text}` is not a bool")).help("write `true` or `false`"),
        },
        "version" if semver::VersionReq::parse(text).is_err() => {
            place.error(format!("`{text}` is not a version")).help("write it as Cargo does, such as \"0.30\"")
        }
        _ => return Some(text.as_str().into()),
    };
    reader.add(error);
    None
}

impl Spec {
    /// The spec's `dependencies` as lines for the `[dependencies]` of a crate in the given folder.
    pub fn cargo_dependencies(&self, crate_folder: &Path) -> String {
        let line = |(name, dependency): (&String, &Dependency)| {
            let mut settings = dependency.settings.clone();
            let path = dependency.path.as_ref().map(|path| relative_path(path, crate_folder));
            settings.extend(path.map(|path| ("path".to_owned(), path.into())));
            match settings.get("version") {
                Some(version) if settings.len() == 1 => format!("{name} = {version}\n"),
                _ => format!("{name} = {}\n", toml::Value::Table(settings)),
            }
        };
        self.dependencies.iter().map(line).collect()
    }
}

/// The way to `target` from a folder, with `/` between the steps. Neither need exist yet.
pub fn relative_path(target: &Path, folder: &Path) -> String {
    // `..` climbs the real tree, so links must be resolved first.
    let [target, folder] = [target, folder].map(|path| {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        let real = |part: &Path| Some(part.canonicalize().ok()?.join(path.strip_prefix(part).ok()?));
        path.ancestors().find_map(real).unwrap_or_else(|| path.clone())
    });
    let way = pathdiff::diff_paths(&target, folder).unwrap_or(target);
    way.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}
