//! How long a game takes to compile, and what its program costs to ship and start.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::{Bench, begin_table, name, run, seconds};

pub fn measure(bench: &Bench) -> Result<()> {
    bench.build_xgegen()?;
    let program = bench.folder.join(format!("game{EXE_SUFFIX}"));
    let build = |game| {
        let mut command = bench.xgegen("build", game);
        command.arg("-o").arg(&program);
        command
    };
    run(&mut build(&bench.small))?;
    begin_table();
    measure_program(&name(&bench.small), &program)?;
    for game in [&bench.small, &bench.large] {
        let rebuilt = rebuild_after_an_edit(bench, game)?;
        println!("| One number of {} edited, to a rebuilt debug program | {rebuilt:.2} s |", name(game));
        // Without its source, nothing that an earlier run compiled of this game counts.
        let source = format!("target/xgegen/xgegen-game-{}", xgegen::package_name(&name(game)));
        fs::remove_dir_all(bench.folder.join(source)).ok();
        let built = seconds(1, || Ok(build(game)))?;
        println!("| `build` of {}, with the dependencies compiled | {built:.1} s |", name(game));
    }
    Ok(())
}

fn measure_program(game: &str, program: &Path) -> Result<()> {
    println!("| The program of {game} | {:.2} MB |", program.metadata()?.len() as f64 / 1e6);
    let first_frame = seconds(51, || {
        let mut command = Command::new(program);
        command.args(["--headless", "--frames", "1"]);
        Ok(command)
    })?;
    println!("| Starting it, playing one frame headless, and ending | {:.1} ms |", first_frame * 1e3);

    let mut time = Command::new("time");
    let report = run(time.args(["-f", "%M"]).arg(program).args(["--headless", "--bot", "--frames", "100000"]))?.stderr;
    let kibibytes: f64 = String::from_utf8(report)?.lines().last().context("`time` printed nothing")?.parse()?;
    println!("| Its peak memory in 100,000 frames headless | {:.1} MB |", kibibytes * 1024.0 / 1e6);
    Ok(())
}

/// The seconds that `generate` and `cargo build` take together.
fn rebuild_after_an_edit(bench: &Bench, game: &Path) -> Result<f64> {
    const EDITS: usize = 3;
    let (copy, output) = (copy_with_its_folder(game, &bench.folder.join("edited"))?, bench.folder.join("debug"));
    let generate = || {
        let mut command = bench.xgegen("generate", &copy);
        command.arg("-o").arg(&output);
        command
    };
    let cargo = || {
        let mut command = Command::new(env!("CARGO"));
        command.arg("build").current_dir(&output).env("CARGO_TARGET_DIR", bench.folder.join("target"));
        command
    };
    run(&mut generate())?;
    run(&mut cargo())?;
    let mut total = 0.0;
    for _ in 0..EDITS {
        fs::write(&copy, with_a_wider_window(&fs::read_to_string(&copy)?)?)?;
        total += seconds(1, || Ok(generate()))? + seconds(1, || Ok(cargo()))?;
    }
    Ok(total / EDITS as f64)
}

/// Every game has this number, and it reaches both the data and the rules.
pub fn with_a_wider_window(game: &str) -> Result<String> {
    let document = roxmltree::Document::parse(game)?;
    let mut parts = document.descendants().skip_while(|node| !node.has_tag_name("window"));
    let width = parts.find(|node| node.has_tag_name("width")).and_then(|node| node.first_child());
    let place = width.context("the game's window has no width")?.range();
    let wider = game[place.clone()].trim().parse::<u32>()? + 1;
    Ok(format!("{}{wider}{}", &game[..place.start], &game[place.end..]))
}

/// A game needs the assets and handlers that lie beside it.
pub fn copy_with_its_folder(game: &Path, folder: &Path) -> Result<PathBuf> {
    fn copy(from: &Path, to: &Path) -> Result<()> {
        if !from.is_dir() {
            // Unlike `fs::copy`, this leaves the copy of a read-only file writable.
            return Ok(fs::write(to, fs::read(from)?)?);
        }
        fs::create_dir_all(to)?;
        from.read_dir()?.flatten().try_for_each(|entry| copy(&entry.path(), &to.join(entry.file_name())))
    }
    let game = game.canonicalize()?;
    let (home, file) = game.parent().zip(game.file_name()).context("a game is a file")?;
    copy(home, folder).map(|()| folder.join(file))
}
