//! The shape of the command line.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, Parser, ValueEnum, value_parser};
use xgegen_runtime::play;

use super::find::game_or_spec;
use super::platform::Platform;

/// Generates Rust games from XML, and component plumbing from YAML
#[derive(Parser)]
#[command(name = "xgegen", version)]
pub enum Call {
    /// Write a small game to start from
    #[command(after_help = examples(&["new starfall", "new games/quest --components"]))]
    New(New),
    /// Report every mistake in games or specs, and the parts that are never used
    #[command(after_help = examples(&["check pong", "check games/*.xml --format json"]))]
    Check(Check),
    /// Write a crate that builds anywhere with `cargo build`
    #[command(after_help = examples(&["generate pong -o pong-crate", "generate --workspace games/*.xml -o generated --check"]))]
    Generate(Generate),
    /// Generate and compile one self-contained program
    #[command(after_help = examples(&["build pong -o dist/pong", "build pong --target web -o site"]))]
    Build(Build),
    /// Play a game, interpreted, and pick up edits while it runs
    #[command(after_help = examples(&["run pong", "run pong --headless --bot --frames 600 --screenshot pong.png"]))]
    Run(Run),
    /// Generate again at every save
    #[command(after_help = examples(&["watch pong -o pong-crate"]))]
    Watch(Generation),
    /// Play games generated and interpreted side by side, and report the first difference
    #[command(after_help = examples(&["compare pong --unfired", "compare games/*.xml --shard 1/4 --junit report.xml"]))]
    Compare(Compare),
    /// Let the bot play many games on all cores, and report what it reached
    #[command(after_help = examples(&["simulate pong --seeds 1000 --frames 3600"]))]
    Simulate(Simulate),
    /// Print a game or spec as JSON, with everything resolved
    #[command(after_help = examples(&["describe pong", "describe dungeon.yaml --dot"]))]
    Describe(Describe),
    /// Print the XML Schema with which editors complete and validate games
    #[command(after_help = examples(&["schema > xgedef.xsd"]))]
    Schema,
    /// Print the script with which a shell completes xgegen's commands and options
    #[command(after_help = examples(&["completions fish > ~/.config/fish/completions/xgegen.fish"]))]
    Completions { shell: clap_complete::Shell },
    /// Play a game beside its live data, with a timeline to go back on
    #[command(after_help = examples(&["studio pong", "studio pong --input recording.txt --frames 300"]))]
    Studio(Studio),
    /// Play a serialised game, for `compare` or `simulate`
    #[command(hide = true)]
    Interpret {
        #[arg(allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
}

fn examples(calls: &[&str]) -> String {
    calls.iter().fold("Examples:".into(), |text, call| format!("{text}\n  xgegen {call}"))
}

#[derive(Args)]
pub struct SpecFiles {
    /// The game's component spec [default: NAME.yaml beside NAME.xml, if it is there]
    #[arg(long, value_name = "FILE")]
    pub spec: Option<PathBuf>,
    /// A YAML map from the spec's type names to Rust types
    #[arg(long, value_name = "FILE")]
    pub types: Option<PathBuf>,
}

#[derive(Args)]
pub struct New {
    /// The game is written as NAME.xml
    pub name: PathBuf,
    /// Add a component spec, NAME.yaml, and its handlers in NAME/
    #[arg(long)]
    pub components: bool,
}

#[derive(Args)]
pub struct Studio {
    #[arg(value_parser = game_or_spec())]
    pub game: Option<PathBuf>,
    /// After the game, the options that `xgegen-studio --help` lists: --seed, --input, --frames and --settings
    #[arg(allow_hyphen_values = true, value_name = "OPTION")]
    pub options: Vec<OsString>,
}

#[derive(Args)]
pub struct Check {
    /// Games or specs
    #[arg(required = true, value_name = "FILE", value_parser = game_or_spec())]
    pub files: Vec<PathBuf>,
    /// How to give the messages
    #[arg(long, value_enum, default_value_t = Format::Text)]
    pub format: Format,
    #[command(flatten)]
    pub spec: SpecFiles,
}

/// `text` goes to standard error, and `json` to standard output.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Text,
    Json,
}

#[derive(Args)]
pub struct Generate {
    #[command(flatten)]
    pub generation: Generation,
    /// Write nothing, and print how the folder differs
    #[arg(long)]
    pub check: bool,
}

#[derive(Args)]
pub struct Generation {
    /// A game or spec; with --workspace, any number of them
    #[arg(required = true, value_name = "FILE", value_parser = game_or_spec())]
    pub files: Vec<PathBuf>,
    /// The folder to write: new, empty, or written by xgegen before
    #[arg(short, long, value_name = "DIR")]
    pub output: PathBuf,
    /// Link the runtime crate in this folder instead of copying it
    #[arg(long, value_name = "PATH")]
    pub runtime: Option<PathBuf>,
    /// Format the output with rustfmt, so that `cargo fmt --check` covers it
    #[arg(long)]
    pub rustfmt: bool,
    /// Write a Cargo workspace, with a crate for each file
    #[arg(long)]
    pub workspace: bool,
    #[command(flatten)]
    pub spec: SpecFiles,
}

#[derive(Args)]
pub struct Build {
    /// The game's file, or its bare name
    #[arg(value_parser = game_or_spec())]
    pub game: PathBuf,
    /// The program to write, or with `--target web` the folder
    #[arg(short, long, value_name = "BINARY")]
    pub output: PathBuf,
    #[command(flatten)]
    pub platform: Platform,
    #[command(flatten)]
    pub spec: SpecFiles,
}

#[derive(Args)]
pub struct Run {
    /// The game's file, or its bare name
    #[arg(value_parser = game_or_spec())]
    pub game: PathBuf,
    /// Write what is played into the game's <demo>
    #[arg(long, conflicts_with = "record")]
    pub record_demo: bool,
    #[command(flatten)]
    pub spec: SpecFiles,
    #[command(flatten)]
    pub play: PlayOptions,
}

#[derive(Args)]
pub struct Compare {
    /// The games' files, or their bare names
    #[arg(required = true, value_name = "GAME", value_parser = game_or_spec())]
    pub games: Vec<PathBuf>,
    /// The frames in each play [default: 10000, or all of a longer input]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub frames: Option<u64>,
    /// How many seeds to play each input with
    #[arg(long, value_name = "N", default_value_t = 8, value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub seeds: u32,
    /// An input script to play instead of the bot; may be repeated
    #[arg(long, value_name = "FILE")]
    pub input: Vec<PathBuf>,
    /// Take only the Ith of every N games, counting from 1
    #[arg(long, value_name = "I/N", default_value = "1/1", value_parser = shard)]
    pub shard: Shard,
    /// List the rules that never fired
    #[arg(long)]
    pub unfired: bool,
    /// Test this program instead of building one
    #[arg(long, value_name = "FILE")]
    pub binary: Option<PathBuf>,
    /// Also write a JUnit report, with a test case for each game
    #[arg(long, value_name = "FILE")]
    pub junit: Option<PathBuf>,
    #[command(flatten)]
    pub spec: SpecFiles,
}

#[derive(Args)]
pub struct Simulate {
    /// The game's file, or its bare name
    #[arg(value_parser = game_or_spec())]
    pub game: PathBuf,
    /// Play one game with each of the seeds 1 to N
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u32).range(1..))]
    pub seeds: u32,
    /// The frames in each game
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = value_parser!(u64).range(1..))]
    pub frames: u64,
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1024))]
    pub threads: Option<u32>,
    #[command(flatten)]
    pub spec: SpecFiles,
}

#[derive(Args)]
pub struct Describe {
    /// A game or spec
    #[arg(value_parser = game_or_spec())]
    pub file: PathBuf,
    /// Print the component graph for Graphviz instead
    #[arg(long)]
    pub dot: bool,
    #[command(flatten)]
    pub spec: SpecFiles,
}

#[derive(Clone, Copy)]
pub struct Shard {
    pub index: usize,
    pub count: usize,
}

fn shard(text: &str) -> Result<Shard, &'static str> {
    match text.split_once('/').map(|(place, count)| (place.parse::<usize>(), count.parse())) {
        Some((Ok(place), Ok(count))) if (1..=count).contains(&place) => Ok(Shard { index: place - 1, count }),
        _ => Err("expected I/N with I from 1 to N, such as 2/4"),
    }
}

/// The runtime's own options, which are only picked out here and handed on.
pub struct PlayOptions(pub Vec<OsString>);

impl Args for PlayOptions {
    fn augment_args(command: Command) -> Command {
        command.args(play::OPTIONS.iter().map(|option| {
            let argument = Arg::new(option.name).long(option.name).help(option.help).help_heading("Play options");
            match option.value {
                Some(value) => argument.value_name(value).value_parser(value_parser!(OsString)),
                None => argument.action(ArgAction::SetTrue),
            }
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for PlayOptions {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut arguments = Vec::new();
        for option in play::OPTIONS {
            let value = option.value.and_then(|_| matches.get_one::<OsString>(option.name));
            if value.is_some() || (option.value.is_none() && matches.get_flag(option.name)) {
                arguments.push(format!("--{}", option.name).into());
                arguments.extend(value.cloned());
            }
        }
        Ok(Self(arguments))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|updated| *self = updated)
    }
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn every_command_has_examples_that_parse() {
        for command in Call::command().get_subcommands().filter(|command| !command.is_hide_set()) {
            let name = command.get_name();
            let help = command.get_after_help().map_or_default(ToString::to_string);
            let calls: Vec<_> = help.lines().skip(1).collect();
            assert!(!calls.is_empty(), "`{name}` needs `after_help = examples(..)`");
            for call in calls {
                let words: Vec<_> = call.split_whitespace().take_while(|&word| word != ">").collect();
                assert_eq!(words[..2], ["xgegen", name]);
                Call::try_parse_from(words).unwrap_or_else(|error| panic!("{call}: {error}"));
            }
        }
    }
}
