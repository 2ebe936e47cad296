//! The minijinja templates of the generator. They are a crate because `cargo package` takes only a crate's own
//! folder.

/// The file in which an author writes one component's handlers.
pub const HANDLER_SKELETON: &str = include_str!("components/skeleton.rs.jinja");
