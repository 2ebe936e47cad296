//! Tests that cross crates. They form one program, so that they are linked once.

mod boards;
mod cards;
mod command_line;
mod files;
mod games;
mod language;
mod manual;
mod mistakes;
mod output;
mod specs;
