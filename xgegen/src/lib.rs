//! Generates Rust games from XML, and component plumbing from YAML.

#[cfg(feature = "games")]
mod bake;
mod build_script;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
pub mod compare;
#[cfg(feature = "cli")]
mod compiler;
mod diagnostics;
#[cfg(feature = "games")]
pub mod emit;
mod identifier;
#[cfg(feature = "games")]
mod layout;
#[cfg(feature = "games")]
mod lower;
#[cfg(feature = "games")]
mod model;
mod output;
#[cfg(feature = "cli")]
mod package;
mod print;
#[cfg(feature = "cli")]
mod progress;
mod sought;
mod source;
pub mod spec;
#[cfg(feature = "games")]
mod value;
#[cfg(feature = "cli")]
mod watcher;
#[cfg(feature = "games")]
mod xml;

pub use build_script::{BuildError, BuildScript};
#[cfg(feature = "cli")]
pub use cli::{build_interpreter, command_line};
#[cfg(feature = "cli")]
pub use compiler::{CompiledHandlers, Compiler};
pub use diagnostics::{Diagnostic, Diagnostics, Severity};
#[cfg(feature = "games")]
pub use model::{Definitions, FixedVariable, Interface, Model, load_game};
pub use output::{Difference, Output};
#[cfg(feature = "cli")]
pub use package::name as package_name;
pub use sought::Sought;
pub use source::{Sources, Span};
#[cfg(feature = "cli")]
pub use watcher::{Saved, Watcher};
#[cfg(feature = "games")]
pub use xml::{grammar, kind::Kind};
