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

/// The manifest of a game's crate.
pub const GAME_MANIFEST: &str = include_str!("package/Cargo.toml.jinja");
/// The root of a game's crate, which declares the generated modules.
pub const GAME_LIBRARY: &str = include_str!("package/lib.rs.jinja");
pub const GAME_MAIN: &str = include_str!("package/main.rs.jinja");
pub const GAME_README: &str = include_str!("package/README.md.jinja");
/// What the manifest at the root of the output says besides: its members and profiles.
pub const WORKSPACE_MANIFEST: &str = include_str!("package/workspace.toml.jinja");
/// Pins the runtime's dependencies to the versions that we test with.
pub const WORKSPACE_LOCK: &str = include_str!("package/Cargo.lock.jinja");

/// The game that `xgegen new` writes, and the spec and handlers that `--components` adds.
pub const STARTER_GAME: &str = include_str!("starter/game.xml.jinja");
pub const STARTER_SPEC: &str = include_str!("starter/spec.yaml");
pub const STARTER_HANDLERS: &str = include_str!("starter/score.rs.txt");

/// What `xgegen compare --junit` writes.
pub const JUNIT_REPORT: &str = include_str!("junit.xml.jinja");

/// The page that plays a game in a browser, and the style and the script that go inside it.
pub const WEB_PAGE: &str = include_str!("web/index.html.jinja");
pub const WEB_STYLE: &str = include_str!("web/page.css");
pub const WEB_SCRIPT: &str = include_str!("web/page.js");
