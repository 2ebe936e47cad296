//! Tests that cross crates. They form one program, so that they are linked once.

mod command_line;
mod output;
mod specs;
