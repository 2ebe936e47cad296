//! Generates the games that it is given, and builds and runs one program that times them all.
//!
//! ```sh
//! cargo run -p bench-frames -- games/*.xml
//! ```
//!
//! `--crowds` adds games of 1,000 to 100,000 objects. `--pufferlib` fetches PufferLib and times its Pong and Breakout
//! too, which needs pip and a C compiler.

mod crowds;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use xgegen::{Diagnostics, Sources};
use xgegen_runtime::interpreter::Bundle;

const HERE: &str = env!("CARGO_MANIFEST_DIR");

fn main() -> Result<()> {
    let root = Path::new(HERE).join("../..").canonicalize()?;
    let folder = root.join("target/bench-frames");
    fs::create_dir_all(&folder)?;
    let mut games: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let mut take_option = |option: &str| games.extract_if(.., |game| game == Path::new(option)).count() > 0;
    let pufferlib = take_option("--pufferlib").then(|| folder.join("pufferlib"));
    if take_option("--crowds") {
        for (name, xml) in [1_000, 10_000, 100_000].into_iter().flat_map(crowds::games) {
            fs::write(folder.join(&name), xml)?;
            games.push(folder.join(name));
        }
    }
    ensure!(!games.is_empty(), "name the games to time: cargo run -p bench-frames -- games/*.xml");
    if let Some(folder) = &pufferlib {
        let built = Command::new("bash").arg(Path::new(HERE).join("pufferlib/build")).arg(folder).status();
        ensure!(built.context("cannot run bash")?.success(), "cannot fetch and compile PufferLib");
    }

    let mut generate = cargo(&root.join("Cargo.toml"), &["--package", "xgegen"]);
    generate.args(["--", "generate", "--workspace", "--runtime"]).arg(root.join("runtime"));
    ensure!(generate.arg("-o").arg(folder.join("games")).args(&games).status()?.success(), "cannot generate the games");

    let harness = folder.join("harness");
    write_harness(&games, &folder.join("games"), pufferlib.as_deref(), &harness)?;
    ensure!(cargo(&harness.join("Cargo.toml"), &["--release"]).status()?.success(), "the benchmark failed");
    Ok(())
}

fn cargo(manifest: &Path, options: &[&str]) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["run", "--quiet", "--manifest-path"]).arg(manifest).args(options);
    cargo
}

fn write_harness(games: &[PathBuf], generated: &Path, pufferlib: Option<&Path>, harness: &Path) -> Result<()> {
    fs::create_dir_all(harness.join("src"))?;
    let mut dependencies = toml::toml! { bench-frames = { path = HERE, default-features = false } };
    let mut rows = String::new();
    for (index, game) in games.iter().enumerate() {
        let model = xgegen::load_game(game, None, None, &mut Sources::default(), &mut Diagnostics::default());
        let model = model.with_context(|| format!("cannot load {}", game.display()))?;
        let bundle = Bundle { data: *model.data, program: *model.program };
        fs::write(harness.join(format!("src/{index}.bundle")), bundle.to_bytes())?;

        let (alias, package) = (format!("game{index}"), xgegen::package_name(model.data.name));
        let path = generated.join(&package).to_string_lossy().into_owned();
        rows += &format!("row(&{alias}::data::GAME, {alias}::rules::Compiled, include_bytes!(\"{index}.bundle\")),\n");
        dependencies.insert(alias, toml::toml! { package = package path = path }.into());
    }
    // The profile of a game's own binary. That makes libraries small, but here the games and the twins are libraries.
    let mut workspace: toml::Table = fs::read_to_string(generated.join("Cargo.toml"))?.parse()?;
    workspace["profile"]["release"]["package"]["*"]["opt-level"] = 3.into();
    let mut manifest = toml::toml! {
        package = { name = "harness", version = "0.1.0", edition = "2024" }
        workspace = {}
    };
    manifest.extend([("dependencies".into(), dependencies.into()), ("profile".into(), workspace["profile"].clone())]);
    fs::write(harness.join("Cargo.toml"), manifest.to_string())?;
    let peers = pufferlib.map_or_default(|folder| format!("pufferlib::print_table(&rows, {folder:?});"));
    fs::write(
        harness.join("src/main.rs"),
        format!("use bench_frames::*;\nfn main() {{ let rows = [\n{rows}];\nprint_table(&rows); {peers} }}\n"),
    )?;
    Ok(())
}
