//! The minijinja templates of the generator. They are a crate because `cargo package` takes only a crate's own
//! folder.

/// The file in which an author writes one component's handlers.
pub const HANDLER_SKELETON: &str = include_str!("components/skeleton.rs.jinja");
/// The part of the components that is the same for every spec.
pub const COMPONENT_PLUMBING: &str = include_str!("components/plumbing.rs.jinja");
/// The store of entities for a program that is not a game of ours.
pub const COMPONENT_STORE: &str = include_str!("components/store.rs.jinja");
/// What joins entities to the objects of a game.
pub const COMPONENT_GAME: &str = include_str!("components/game.rs.jinja");
/// The manifest of a crate that holds only components.
pub const COMPONENT_MANIFEST: &str = include_str!("components/Cargo.toml.jinja");
