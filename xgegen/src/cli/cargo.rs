//! Compiles generated crates in a folder where they share the runtime and its compiled dependencies.

use std::fs::{self, File, TryLockError};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, path};

use anyhow::{Context, Error, Result, ensure};
use xgegen_runtime::play;

use super::platform::Platform;
use crate::output::{Difference, Output};
use crate::package;

/// The shared folder, which no other `xgegen` uses while this value lives.
pub struct Workshop {
    target: PathBuf,
    _lock: File,
}

impl Workshop {
    pub fn enter() -> Result<Self> {
        let target = match env::var_os("CARGO_TARGET_DIR").filter(|folder| !folder.is_empty()) {
            Some(folder) => path::absolute(folder)?,
            None => dirs::cache_dir().context("this user has no cache folder; set CARGO_TARGET_DIR")?.join("xgegen"),
        };
        let lock = fs::create_dir_all(target.join("xgegen"))
            .and_then(|()| File::create(target.join("xgegen/lock")))
            .with_context(|| format!("cannot write to {}", target.display()))?;
        if let Err(busy) = lock.try_lock() {
            if matches!(busy, TryLockError::WouldBlock) {
                say!("waiting for another xgegen to finish compiling");
            }
            lock.lock()?;
        }
        Ok(Self { target, _lock: lock })
    }

    /// Where the runtime's source is. Each version has its own folder, so that none undoes another's work.
    pub fn runtime(&self) -> Result<PathBuf> {
        let source = package::runtime();
        let mut hasher = DefaultHasher::new();
        source.files().for_each(|file| file.hash(&mut hasher));
        let folder = self.target.join(format!("xgegen/runtime-{:016x}", hasher.finish()));
        source.write(&folder)?;
        Ok(folder)
    }

    pub fn crate_folder(&self, package: &str) -> PathBuf {
        self.target.join("xgegen").join(package)
    }

    /// Compiles a crate and puts its program at `destination`, whole or not at all.
    pub fn compile(&self, folder: &Path, source: &Output, platform: &Platform, destination: &Path) -> Result<()> {
        // A lock file is otherwise kept, so that the handlers' dependencies are not looked up at every call.
        let is_manifest =
            |found: &Difference| matches!(found, Difference::Changed { path, .. } if path == "Cargo.toml");
        if source.differences(folder)?.iter().any(is_manifest) {
            fs::remove_file(folder.join("Cargo.lock")).ok();
        }
        source.write(folder)?;
        let cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
            .args(["build", "--release", "--message-format=json", "--target-dir"])
            .arg(&self.target)
            .args(["--config", &self.setting_that_hides_paths()])
            .args(platform.cargo_arguments())
            .current_dir(folder)
            .stderr(Stdio::inherit())
            .output()
            .context("cannot run cargo; install Rust from https://rustup.rs")?;
        let messages: Vec<serde_json::Value> =
            serde_json::Deserializer::from_slice(&cargo.stdout).into_iter().flatten().collect();
        let remarks: String = messages.iter().filter_map(|message| message["message"]["rendered"].as_str()).collect();
        ensure!(
            cargo.status.success(),
            "cargo could not compile {}{}\n\n{}",
            folder.display(),
            platform.help(),
            remarks.trim_end()
        );
        if !remarks.is_empty() {
            say!("{}", remarks.trim_end());
        }
        let program = messages.iter().find_map(|message| Some(PathBuf::from(message["executable"].as_str()?)));
        let program = program.context("cargo made no program")?;
        // If the folder cannot be made, writing the file says so.
        destination.parent().map(fs::create_dir_all);
        play::replace_whole(destination, |new| fs::copy(program, new).map(drop)).map_err(Error::msg)
    }

    /// The place of each possible panic is compiled in, and would tell every player the author's user name.
    fn setting_that_hides_paths(&self) -> String {
        let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
        // The last that fits is used.
        let folders = [(dirs::home_dir(), "~"), (cargo_home, "cargo"), (Some(self.target.join("xgegen")), "xgegen")];
        let remaps = folders
            .into_iter()
            .filter_map(|(folder, name)| Some(format!("--remap-path-prefix={}={name}", folder?.display())));
        let flags = Vec::from_iter(remaps.chain(["--remap-path-scope=macro".to_owned()]));
        // `build.rustflags` would fail to merge with a user's own, if those are written as one string.
        format!("target.'cfg(all())'.rustflags = {}", toml::Value::from(flags))
    }
}
