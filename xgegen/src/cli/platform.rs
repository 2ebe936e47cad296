//! What `xgegen build` compiles a game for.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::Failure;
use super::arguments::PlayOptions;
use crate::package::backends::{AUDIO, Backend, WINDOWS};

#[derive(Args)]
pub struct Platform {
    /// The system to compile for: `host`, `web`, or a Rust target such as x86_64-pc-windows-gnu
    #[arg(long, value_name = "TARGET", default_value = "host")]
    pub target: Target,
    /// The library that shows the picture and takes the input
    #[arg(long, value_name = "NAME", default_value = WINDOWS[0].name, value_parser = one_of(WINDOWS))]
    window: &'static Backend,
    /// The library that plays the sound
    #[arg(long, value_name = "NAME", default_value = AUDIO[0].name, value_parser = one_of(AUDIO))]
    audio: &'static Backend,
}

fn one_of(backends: &'static [Backend]) -> impl TypedValueParser<Value = &'static Backend> {
    PossibleValuesParser::new(backends.iter().map(|backend| backend.name))
        .map(|name| backends.iter().find(|backend| backend.name == name).expect("clap allows no other name"))
}

impl Default for Platform {
    fn default() -> Self {
        Self { target: Target::Host, window: &WINDOWS[0], audio: &AUDIO[0] }
    }
}

impl Platform {
    /// With the backends that these options name, for a program that is compiled only to play with them.
    pub fn for_playing(options: &PlayOptions) -> Self {
        let chosen = |option: &str, backends: &'static [Backend]| {
            let is_named = |backend: &&Backend| options.0.windows(2).any(|pair| pair == [option, backend.name]);
            // Every program has `none`, so that needs no build of its own.
            backends.iter().filter(|backend| !backend.feature.is_empty()).find(is_named).unwrap_or(&backends[0])
        };
        Self { target: Target::Host, window: chosen("--window", WINDOWS), audio: chosen("--audio", AUDIO) }
    }

    /// Says why nothing can be compiled for this platform, where that is known before Cargo runs.
    pub fn ensure_possible(&self) -> Result<()> {
        if self.target == Target::Web && [self.window.name, self.audio.name] != [WINDOWS[0].name, AUDIO[0].name] {
            bail!(Failure::WrongCall("a browser has its own window and sound; leave out --window and --audio".into()));
        }
        if self.audio.name == "alsa" && !self.target.is("linux") {
            bail!(Failure::WrongCall("--audio alsa is only for Linux".into()));
        }
        self.target.ensure_installed()
    }

    pub fn cargo_arguments(&self) -> Vec<String> {
        let features =
            (self.target != Target::Web).then(|| format!("--features={} {}", self.window.feature, self.audio.feature));
        let target = self.target.triple().map(|triple| format!("--target={triple}"));
        ["--no-default-features".into()].into_iter().chain(features).chain(target).collect()
    }

    /// Lines that say what a failed build may have lacked.
    pub fn help(&self) -> String {
        let needy = [self.window, self.audio].into_iter().filter(|backend| !backend.needs.is_empty());
        let packages = needy.map(|Backend { feature, needs, .. }| {
            format!("{feature} needs system packages; on Debian and Ubuntu, `apt install {needs}`")
        });
        let linker = self.target.triple().filter(|_| self.target != Target::Web).map(|triple| {
            let variable = format!("CARGO_TARGET_{}_LINKER", triple.to_uppercase().replace(['-', '.'], "_"));
            format!("{triple} needs a linker for that system, which {variable} can name")
        });
        packages.chain(linker).map(|line| format!("\n  help: {line}")).collect()
    }
}

#[derive(Clone, Default, PartialEq)]
pub enum Target {
    #[default]
    Host,
    Web,
    Triple(String),
}

impl From<String> for Target {
    fn from(name: String) -> Self {
        match name.as_str() {
            "host" => Self::Host,
            "web" => Self::Web,
            _ => Self::Triple(name),
        }
    }
}

impl Target {
    fn triple(&self) -> Option<&str> {
        match self {
            Self::Host => None,
            Self::Web => Some("wasm32-unknown-unknown"),
            Self::Triple(triple) => Some(triple),
        }
    }

    /// Whether this is the operating system, named as in `target_os` and in a triple alike.
    fn is(&self, system: &str) -> bool {
        self.triple().unwrap_or(env::consts::OS).split('-').any(|part| part == system)
    }

    /// Windows runs only what is named `.exe`.
    pub fn program_name(&self, wanted: &Path) -> PathBuf {
        let is_named = wanted.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("exe"));
        if self.is("windows") && !is_named { wanted.with_added_extension("exe") } else { wanted.to_owned() }
    }

    /// Cargo would find this out too, but only after it has started, and once for each crate.
    fn ensure_installed(&self) -> Result<()> {
        let Some(triple) = self.triple() else { return Ok(()) };
        let rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
            .args(["--print=target-libdir", &format!("--target={triple}")])
            .output()
            .context("cannot run rustc; install Rust from https://rustup.rs")?;
        if !rustc.status.success() {
            let help = "`rustc --print target-list` lists them";
            bail!(Failure::WrongCall(format!("Rust has no target named `{triple}`\n  help: {help}")));
        }
        ensure!(
            Path::new(String::from_utf8_lossy(&rustc.stdout).trim()).is_dir(),
            "Rust's target {triple} is not installed\n  help: add it with `rustup target add {triple}`"
        );
        Ok(())
    }
}
