//! Plays a game for a person or a script: the options, the input, the window, the sound and the files.
//!
//! Only the entry points are generic, so a game's own crate compiles little more than its frame.

mod animation;
pub mod backends;
mod bot;
mod controls;
mod dump;
#[cfg(feature = "interpreter")]
mod edits;
mod files;
mod host;
#[cfg(feature = "interpreter")]
pub mod inspector;
#[cfg(feature = "interpreter")]
mod interpreted;
mod interruption;
mod options;
mod pacing;
mod playable;
mod player;
mod saves;
mod script;
mod session;
mod show;
#[cfg(feature = "interpreter")]
mod survey;
mod trace;

use std::ffi::OsString;
use std::process::ExitCode;

pub use bot::Bot;
#[cfg(feature = "interpreter")]
pub use edits::{EDITS_OPTION, send_edit};
pub use files::{png, replace as replace_whole, write as write_whole};
#[cfg(feature = "interpreter")]
pub use interpreted::{interpret, interpret_file};
use options::Options;
pub use options::{AS_DEMO_OPTION, OPTIONS, PlayOption};
use playable::{Erased, Playable};
use player::Player;
pub use script::{Input, Script};
use session::{Editor, Session};
pub use show::{Show, WindowEvent, fit};
#[cfg(feature = "interpreter")]
pub use survey::{PROGRESS_PREFIX, Survey, Tally, Visits};
pub use trace::{FIRED_PREFIX, TRACED};

use crate::data::GameData;
use crate::{Game, Rules};

/// The whole of a generated program: plays a game as the command line asks. `licences` are those of its fonts.
pub fn main<R: Rules + 'static>(data: &'static GameData, rules: R, licences: &[&str]) -> ExitCode {
    // A page has them in files beside it.
    start(data, rules, |_| None, None, if host::HAS_FILES { licences } else { &[] }, host::start())
}

fn start<R: Rules + 'static>(
    data: &'static GameData,
    rules: R,
    fired: fn(&R) -> Option<&[bool]>,
    editor: Option<Editor>,
    licences: &[&str],
    arguments: Vec<OsString>,
) -> ExitCode {
    let new_game: NewGame = Box::new(move |seed| Box::new(Erased { game: Game::new(data, rules, seed), fired }));
    conclude(play(data, new_game, editor, licences, arguments)).into()
}

type NewGame = Box<dyn FnOnce(u32) -> Box<dyn Playable>>;

fn play(
    data: &'static GameData,
    new_game: NewGame,
    editor: Option<Editor>,
    licences: &[&str],
    arguments: Vec<OsString>,
) -> Result<(), Failure> {
    let mut options = Options::parse(arguments)?;
    if options.help {
        return files::print(|out| options::print_help(data.name, out));
    }
    if options.licences {
        return files::print(|out| licences.iter().try_for_each(|licence| writeln!(out, "{licence}")));
    }
    let script = options.input.as_deref().map(Script::read).transpose().map_err(Failure::Mistakes)?;
    let recorded_seed = script.as_ref().and_then(|script| script.seed);
    let seed = options.seed.or(recorded_seed).unwrap_or_else(host::random_seed);
    if options.headless {
        options.frames = options.frames.or(script.as_ref().map(Script::length));
    }
    let player = match script {
        Some(script) => Player::script(script),
        None if options.bot => Player::Bot(bot::Bot::new(data, seed)),
        None => Player::Person,
    };
    let (headless, window) = (options.headless, options.window.or(backends::WINDOWS.first().map(|&(_, run)| run)));
    let mut session = Session::new(data, new_game(seed), seed, player, options);
    // No sooner, since the script may come from a pipe that never ends, and until here there is nothing to lose.
    interruption::catch();
    if headless {
        return session.play_to_the_end();
    }
    let show = window.ok_or(Failure::WrongCall("this program has no window built in; use --headless".into()))?;
    session.connect_devices();
    session.editor = editor;
    show(Box::new(session));
    Ok(())
}

/// Why a run ended early.
#[derive(Debug)]
enum Failure {
    WrongCall(String),
    /// One message for each mistake.
    Mistakes(Vec<String>),
    /// Whoever was reading the output has had enough.
    PipeClosed,
}

impl Failure {
    fn mistake(message: impl ToString) -> Self {
        Self::Mistakes(vec![message.to_string()])
    }
}

/// Reports a failure, and gives the exit status unless a signal ended the play.
fn conclude(outcome: Result<(), Failure>) -> u8 {
    let status = match outcome {
        Ok(()) | Err(Failure::PipeClosed) => 0,
        Err(Failure::Mistakes(messages)) => {
            messages.iter().for_each(|message| files::say(format_args!("error: {message}")));
            1
        }
        Err(Failure::WrongCall(message)) => {
            files::say(format_args!("error: {message}\n  help: --help lists the options"));
            2
        }
    };
    if status == 0 {
        interruption::obey();
    }
    status
}
