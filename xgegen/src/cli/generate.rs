//! `xgegen generate`

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, bail, ensure};

use super::arguments::{Generate, Generation};
use super::input::{Content, Input, Packaged, Reach, write_skeletons};
use super::{Failure, status};
use crate::package::{Package, Program, RUNTIME_FOLDER, Workspace};
use crate::spec::{Formatting, Purpose, Rendered};
use crate::{Difference, Output};

pub fn generate(call: &Generate) -> Result<ExitCode> {
    let Generate { generation, check: only_checks } = call;
    let load = |file: &Path| Input::load(file, &generation.spec, Purpose::Generate);
    if *only_checks {
        let (output, components) = assemble(generation, load)?;
        return check(generation, &output, &components);
    }
    write(generation, load).map(|()| ExitCode::SUCCESS)
}

pub fn write(call: &Generation, load: impl FnMut(&Path) -> Result<Input>) -> Result<()> {
    let (output, components) = assemble(call, load)?;
    let differences = output.write(&call.output)?;
    components.iter().try_for_each(write_skeletons)?;
    let removed = differences.iter().filter(|difference| matches!(difference, Difference::NoLongerProduced(_))).count();
    let removals = if removed > 0 { format!(", and {removed} removed") } else { String::new() };
    let (changed, all) = (differences.len() - removed, output.files().count());
    say!("{}: {changed} of {all} files changed{removals}", call.output.display());
    Ok(())
}

fn assemble(call: &Generation, mut load: impl FnMut(&Path) -> Result<Input>) -> Result<(Output, Vec<Rendered>)> {
    if call.files.len() > 1 && !call.workspace {
        bail!(Failure::WrongCall("a crate is made from one file; --workspace makes a crate of each".into()));
    }
    if let Some(runtime) = &call.runtime {
        ensure!(runtime.join("Cargo.toml").is_file(), "--runtime {} is not a crate's folder", runtime.display());
    }
    // All are loaded before any error counts, so that one run shows the mistakes of every file.
    let inputs: Vec<_> = call.files.iter().map(|file| load(file)).collect();
    let inputs = inputs.into_iter().collect::<Result<Vec<_>>>()?;
    let formatting = if call.rustfmt { Formatting::ForRustfmt } else { Formatting::Final };
    let carried = call.output.join(RUNTIME_FOLDER);
    let (runtime, reach) = call.runtime.as_ref().map_or((&carried, Reach::Copy), |linked| (linked, Reach::Link));
    let (mut all, mut all_components) = (Output::default(), Vec::new());
    let (mut members, mut games) = (Vec::new(), Vec::new());
    let mut claimed = HashMap::new();
    for mut input in inputs {
        let name = input.package_name();
        let folder = if call.workspace { call.output.join(&name) } else { call.output.clone() };
        let package = Package { name: &name, folder: &folder, runtime, formatting };
        let Packaged { output, components } = input.package(&package, Program::Game, reach)?;
        all_components.extend(components);
        if call.workspace {
            // To rustc, `a-b` and `a_b` are one name.
            if let Some(first) = claimed.insert(name.replace('-', "_"), input.path().to_owned()) {
                let (first, second) = (first.display(), input.path().display());
                bail!("{first} and {second} would both become the crate `{name}`; rename one of them");
            }
            all.nest(&name, output);
            members.push(name.clone());
        } else {
            all = output;
        }
        if matches!(input.content, Content::Game(_)) {
            games.push(name);
        }
    }
    // A shell's order of files depends on its language.
    members.sort();
    games.sort();
    let workspace = Workspace {
        members: &members,
        games: &games,
        program: Program::Game,
        carries_runtime: call.runtime.is_none(),
        formatting,
    };
    Ok((workspace.complete(all)?, all_components))
}

fn check(call: &Generation, output: &Output, components: &[Rendered]) -> Result<ExitCode> {
    output.ensure_room(&call.output)?;
    let stale = output.differences(&call.output)?.into_iter();
    let unwritten = components.iter().flat_map(|components| &components.skeletons);
    let lines: Vec<_> = stale
        .map(|difference| format!("{}: {difference}", call.output.display()))
        .chain(unwritten.map(|(path, _)| format!("{} is missing", path.display())))
        .collect();
    // The status is the answer, whether or not anyone reads the rest.
    lines.iter().try_for_each(|line| writeln!(io::stdout(), "{line}")).ok();
    if !lines.is_empty() {
        say!("to update it, run the same command without --check");
    }
    Ok(status(lines.is_empty()))
}
