//! The play options, which `xgegen run` and every generated program share.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;

use lexopt::prelude::*;

use super::Failure;
use super::backends::{self, Audio, Window};

/// A play option, as `--help` shows it.
pub struct PlayOption {
    pub name: &'static str,
    pub value: Option<&'static str>,
    pub help: &'static str,
}

const fn option(name: &'static str, value: Option<&'static str>, help: &'static str) -> PlayOption {
    PlayOption { name, value, help }
}

pub const OPTIONS: &[PlayOption] = &[
    option("headless", None, "No window or sound, and as fast as possible"),
    option("frames", Some("N"), "Stop after N frames"),
    option("seed", Some("S"), "Seed the random numbers, from 0 to 4294967295"),
    option("input", Some("FILE"), "Play lines of `FRAME press KEY`, `FRAME release KEY`, `FRAME pointer X Y`"),
    option("bot", None, "Let a bot play"),
    option("record", Some("FILE"), "Save the input that was played, for --input"),
    option("dump", None, "Print the world as JSON after the last frame"),
    option("screenshot", Some("FILE"), "Save the last frame as a PNG"),
    option("gif", Some("FILE"), "Save the run as an animation"),
    option("save", Some("FILE"), "Keep the game's records in FILE"),
    option("window", Some("NAME"), "Choose among the windows built in"),
    option("audio", Some("NAME"), "Choose among the sound outputs built in; `none` is silent"),
    option("trace", None, "Print digests of every frame, for `xgegen compare`"),
];

/// Only a generated program has this one.
const LICENCES: PlayOption = option("licences", None, "Print the licences of the built-in fonts that the game uses");

/// Plays as a demo will be played back. Only `xgegen run --record-demo` has a use for it.
pub const AS_DEMO_OPTION: &str = "--as-demo";

pub fn print_help(game: &str, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "Usage: {game} [OPTIONS]\n\nOptions:")?;
    for PlayOption { name, value, help } in OPTIONS.iter().chain([&LICENCES]) {
        writeln!(out, "  --{:17}{help}", format!("{name} {}", value.unwrap_or("")))?;
    }
    Ok(())
}

#[derive(Default)]
pub struct Options {
    pub help: bool,
    pub licences: bool,
    pub headless: bool,
    pub frames: Option<u64>,
    pub seed: Option<u32>,
    pub input: Option<PathBuf>,
    pub bot: bool,
    pub record: Option<PathBuf>,
    pub dump: bool,
    pub screenshot: Option<PathBuf>,
    pub gif: Option<PathBuf>,
    pub as_demo: bool,
    pub save: Option<PathBuf>,
    pub window: Option<Window>,
    pub audio: Option<Audio>,
    pub trace: bool,
}

impl Options {
    pub fn parse(arguments: Vec<OsString>) -> Result<Self, Failure> {
        let options = Self::read(lexopt::Parser::from_args(arguments))
            .map_err(|mistake| Failure::WrongCall(mistake.to_string()))?;
        if options.bot && options.input.is_some() {
            return Err(Failure::WrongCall("--bot and --input cannot both play".into()));
        }
        if options.headless && options.frames.is_none() && options.input.is_none() && !options.help {
            return Err(Failure::WrongCall("--headless needs --frames or --input, or it would never end".into()));
        }
        Ok(options)
    }

    fn read(mut parser: lexopt::Parser) -> Result<Self, lexopt::Error> {
        let mut options = Self::default();
        while let Some(argument) = parser.next()? {
            match argument {
                Short('h') | Long("help") => options.help = true,
                Long("licences") => options.licences = true,
                Long("headless") => options.headless = true,
                Long("frames") => options.frames = Some(parser.value()?.parse()?),
                Long("seed") => options.seed = Some(parser.value()?.parse()?),
                Long("input") => options.input = Some(parser.value()?.into()),
                Long("bot") => options.bot = true,
                Long("record") => options.record = Some(parser.value()?.into()),
                Long("dump") => options.dump = true,
                Long("screenshot") => options.screenshot = Some(parser.value()?.into()),
                Long("gif") => options.gif = Some(parser.value()?.into()),
                Long(name) if name == &AS_DEMO_OPTION[2..] => options.as_demo = true,
                Long("save") => options.save = Some(parser.value()?.into()),
                Long("window") => options.window = Some(backends::window(&parser.value()?.string()?)?),
                Long("audio") => options.audio = Some(backends::audio(&parser.value()?.string()?)?),
                Long("trace") => options.trace = true,
                _ => return Err(argument.unexpected()),
            }
        }
        Ok(options)
    }

    /// Whether a person is playing for real. Any other run must not depend on their records, or change them.
    pub fn is_ordinary_play(&self) -> bool {
        !(self.headless || self.bot || self.input.is_some() || self.record.is_some())
    }
}
