//! How long a save takes to reach the window of `xgegen run`. It needs a display.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use xgegen::{Diagnostics, Sources};
use xgegen_runtime::Game;
use xgegen_runtime::interpreter::Interpreter;
use xgegen_runtime::play::Bot;

use crate::compiling::{copy_with_its_folder, with_a_wider_window};
use crate::{Bench, begin_table, median, name};

const EDITS: usize = 11;

pub fn measure(bench: &Bench) -> Result<()> {
    bench.build_xgegen()?;
    begin_table();
    for game in [&bench.small, &bench.large] {
        let copy = copy_with_its_folder(game, &bench.folder.join("edited"))?;
        let (sent, shown) = (until_reloaded(bench, &copy)? * 1e3, carrying_over_and_drawing(&copy)? * 1e3);
        println!("| A save of {}, until `run` has reloaded it | {sent:.0} ms |", name(game));
        println!("| Then carrying the play over, and drawing it | {shown:.1} ms |");
    }
    Ok(())
}

fn until_reloaded(bench: &Bench, game: &Path) -> Result<f64> {
    let mut run = bench.xgegen("run", game).args(["--bot", "--audio", "none"]).stderr(Stdio::piped()).spawn()?;
    let mut messages = BufReader::new(run.stderr.take().context("standard error is piped")?).lines();
    let seconds = median(EDITS, || {
        sleep(Duration::from_millis(300));
        let (edited, start) = (with_a_wider_window(&fs::read_to_string(game)?)?, Instant::now());
        fs::write(game, edited)?;
        let reloaded = messages.any(|line| line.is_ok_and(|line| line.starts_with("reloaded")));
        ensure!(reloaded, "`xgegen run` ended; it needs a display");
        Ok(start.elapsed().as_secs_f64())
    });
    run.kill().and_then(|()| run.wait())?;
    seconds
}

fn carrying_over_and_drawing(game: &Path) -> Result<f64> {
    let model = xgegen::load_game(game, None, None, &mut Sources::default(), &mut Diagnostics::default());
    let model = model.context("the game has mistakes")?;
    let rules = || <Interpreter>::new(model.program);
    let (mut game, mut bot) = (Game::new(model.data, rules(), 1), Bot::new(model.data, 1));
    (0..1000).for_each(|_| game.step(bot.events(&game)));
    median(EDITS, || {
        let start = Instant::now();
        let edited = game.carry_over(model.data, rules(), 1);
        edited.draw(&mut edited.canvas());
        Ok(start.elapsed().as_secs_f64())
    })
}
