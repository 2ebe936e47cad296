//! Input that is broken, enormous or past a limit. `cargo test --test heavy` runs these; plain `cargo test` does not.

#[allow(dead_code, reason = "the other test program uses all of it")]
mod files;
mod heavy {
    pub mod broken_games;
    pub mod broken_specs;
    pub mod cases;
    pub mod growth;
    pub mod limits;
    pub mod parsers;
    pub mod stages;
    pub mod texts;
}
