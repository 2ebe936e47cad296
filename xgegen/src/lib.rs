//! Generates Rust games from XML, and component plumbing from YAML.

#[cfg(feature = "games")]
mod bake;
mod build_script;
mod diagnostics;
mod identifier;
#[cfg(feature = "games")]
mod layout;
mod output;
mod source;
pub mod spec;
#[cfg(feature = "games")]
mod value;
#[cfg(feature = "games")]
mod xml;

pub use build_script::{BuildError, BuildScript};
pub use diagnostics::{Diagnostic, Diagnostics, Severity};
pub use output::{Difference, Output};
pub use source::{Sources, Span};
