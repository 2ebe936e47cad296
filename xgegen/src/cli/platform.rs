//! What `xgegen build` compiles a game for.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;

use super::Failure;

#[derive(Args, Default)]
pub struct Platform {
    /// The system to compile for: `host`, or a Rust target such as x86_64-pc-windows-gnu
    #[arg(long, value_name = "TARGET", default_value = "host")]
    pub target: Target,
}

impl Platform {
    pub fn cargo_arguments(&self) -> Vec<String> {
        self.target.triple().map(|triple| format!("--target={triple}")).into_iter().collect()
    }
}

#[derive(Clone, Default)]
pub enum Target {
    #[default]
    Host,
    Triple(String),
}

impl From<String> for Target {
    fn from(name: String) -> Self {
        match name.as_str() {
            "host" => Self::Host,
            _ => Self::Triple(name),
        }
    }
}

impl Target {
    fn triple(&self) -> Option<&str> {
        match self {
            Self::Host => None,
            Self::Triple(triple) => Some(triple),
        }
    }

    /// Windows runs only what is named `.exe`.
    pub fn program_name(&self, wanted: &Path) -> PathBuf {
        let is_windows = self.triple().map_or(cfg!(windows), |triple| triple.contains("-windows"));
        let is_named = wanted.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("exe"));
        if is_windows && !is_named { wanted.with_added_extension("exe") } else { wanted.to_owned() }
    }

    /// Cargo would find this out too, but only after it has started, and once for each crate.
    pub fn ensure_installed(&self) -> Result<()> {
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
