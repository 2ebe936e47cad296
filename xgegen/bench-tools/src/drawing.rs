//! Draws every frame of the bot's play in two ways: as the window does, and by clearing and painting everything.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use xgegen::{Diagnostics, Model, Sources};
use xgegen_runtime::interpreter::Interpreter;
use xgegen_runtime::play::Bot;
use xgegen_runtime::render::Canvas;
use xgegen_runtime::{Game, NoComponents};

use crate::{Bench, name};

const SEED: u32 = 1;
const FRAMES: usize = 1200;
/// The fastest time of each frame counts.
const ROUNDS: usize = 2;

pub fn measure(bench: &Bench) -> Result<()> {
    println!("| Game | Window | Drawing, µs | Clearing and redrawing, µs | Share |\n|---|---|--:|--:|--:|");
    let mut shares = Vec::new();
    for game in &bench.games {
        let Some(model) = without_handlers(game) else {
            eprintln!("{} is left out: it has handlers, or a mistake", game.display());
            continue;
        };
        let changes = time(&model, |canvas, game| game.draw(canvas));
        let whole = time(&model, |canvas, game| canvas.redraw(game.pictures(), game.draw_list()));
        ensure!(changes.last.pixels() == whole.last.pixels(), "{} is drawn in two different ways", game.display());
        let (window, share) = (model.data.window, changes.microseconds / whole.microseconds);
        println!(
            "| {} | {}x{} | {:.1} | {:.1} | {share:.3} |",
            name(game),
            window.width,
            window.height,
            changes.microseconds,
            whole.microseconds
        );
        shares.push(share);
    }
    let mean = (shares.iter().map(|share| share.ln()).sum::<f64>() / shares.len() as f64).exp();
    let under = shares.iter().filter(|&&share| share < 0.2).count();
    println!("\nShare, geometric mean: {mean:.3}. Under a fifth: {under} of {} games.", shares.len());
    Ok(())
}

fn without_handlers(game: &Path) -> Option<Model> {
    let model = xgegen::load_game(game, None, None, &mut Sources::default(), &mut Diagnostics::default());
    model.filter(|model| model.spec.is_none())
}

struct Timed {
    /// The mean for a frame.
    microseconds: f64,
    last: Canvas,
}

fn time(model: &Model, draw: impl Fn(&mut Canvas, &Game<Interpreter>)) -> Timed {
    let start = Game::new(model.data, Interpreter::<NoComponents>::new(model.program), SEED);
    let (mut fastest, mut canvas) = ([Duration::MAX; FRAMES], start.canvas());
    for _ in 0..ROUNDS {
        let (mut game, mut bot) = (start.clone(), Bot::new(model.data, SEED));
        for fastest in &mut fastest {
            game.step(bot.events(&game));
            let before = Instant::now();
            draw(&mut canvas, &game);
            *fastest = before.elapsed().min(*fastest);
        }
    }
    Timed { microseconds: fastest.iter().sum::<Duration>().as_secs_f64() * 1e6 / FRAMES as f64, last: canvas }
}
