//! The `xgegen-studio` program. It also runs itself, to interpret a game and to give one a window of its own.

use std::env;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use clap::Parser;
use eframe::egui::{Context, Ui, ViewportBuilder};
use xgegen_runtime::{NoComponents, play};
use xgegen_studio::{INTERPRET, Opening, Studio, VIEW, view};

/// Plays a game beside its live data, with a timeline to go back on
#[derive(Parser)]
#[command(name = "xgegen-studio", version)]
struct Call {
    game: Option<PathBuf>,
    /// The random seed [default: that of --input, or else any]
    #[arg(long, value_name = "S", requires = "game")]
    seed: Option<u32>,
    /// Play this script or recording first, and pause at its end
    #[arg(long, value_name = "FILE", requires = "game")]
    input: Option<PathBuf>,
    /// Play this many frames first, and pause
    #[arg(long, value_name = "N", requires = "game")]
    frames: Option<u64>,
    /// Where the settings are kept [default: xgegen/studio.toml in the user's configuration folder]
    #[arg(long, value_name = "FILE")]
    settings: Option<PathBuf>,
}

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let outcome = match &arguments[..] {
        [role, rest @ ..] if role == INTERPRET => return play::interpret_file::<NoComponents>(rest.to_vec()),
        [role, backend] if role == VIEW => view(&backend.to_string_lossy()),
        _ => run(Call::parse()),
    };
    outcome.map_or_else(
        |error| {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run(Call { game, seed, input, frames, settings }: Call) -> Result<()> {
    let settings = settings.or_else(|| Some(dirs::config_dir()?.join("xgegen/studio.toml")));
    let context = Context::default();
    let mut studio = Studio::new(&context, env::current_exe()?, settings);
    if let Some(game) = game {
        studio.open(&game, Opening { seed, input, frames });
    }
    let viewport = ViewportBuilder::default().with_inner_size(studio.size()).with_min_inner_size([900.0, 520.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    eframe::run_native_ext("xgegen studio", options, Some(context), Box::new(|_| Ok(Box::new(App(studio)))))
        .map_err(|error| anyhow!("cannot open a window: {error}\n  help: with no display, use `xgegen run --headless`"))
}

struct App(Studio);

impl eframe::App for App {
    fn logic(&mut self, _: &Context, _: &mut eframe::Frame) {
        self.0.keep_up();
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.0.show(ui);
    }
}
