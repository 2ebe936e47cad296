//! The commands that need no compiler.

use std::fs;

use anyhow::Result;

use crate::{Bench, begin_table, name, seconds};

const RUNS: usize = 21;

pub fn measure(bench: &Bench) -> Result<()> {
    bench.build_xgegen()?;
    let (large, small) = (name(&bench.large), name(&bench.small));
    begin_table();
    let check = seconds(RUNS, || Ok(bench.xgegen("check", &bench.large)))?;
    println!("| `check` of {large} | {:.1} ms |", check * 1e3);

    let output = bench.folder.join("generated");
    let generate = seconds(RUNS, || {
        if output.exists() {
            fs::remove_dir_all(&output)?;
        }
        let mut command = bench.xgegen("generate", &bench.large);
        command.arg("-o").arg(&output);
        Ok(command)
    })?;
    println!("| `generate` of {large}, into a new folder | {:.1} ms |", generate * 1e3);

    let simulate = |threads| {
        seconds(3, || {
            let mut command = bench.xgegen("simulate", &bench.small);
            command.args(["--seeds", "1000", "--frames", "10000", "--threads", threads]);
            Ok(command)
        })
    };
    let (one, two) = (simulate("1")?, simulate("2")?);
    println!("| `simulate` of {small}, 10 million frames, on 1 thread | {one:.2} s |");
    println!("| The same on 2 threads | {two:.2} s, {:.2} times as fast |", one / two);
    Ok(())
}
