//! What the play loop needs of whatever it runs in, which is a process or a web page. Both offer the same functions.

#[cfg(all(feature = "web", target_family = "wasm"))]
mod page;
#[cfg(not(all(feature = "web", target_family = "wasm")))]
mod process;

#[cfg(all(feature = "web", target_family = "wasm"))]
pub use page::*;
#[cfg(not(all(feature = "web", target_family = "wasm")))]
pub use process::*;
