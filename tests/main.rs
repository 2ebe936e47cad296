//! Tests that cross crates. They form one program, so that they are linked once.

mod output;
mod specs;
