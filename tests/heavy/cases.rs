//! How the property tests run, and the ways of damaging a text that they share.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, contextualize_config};

/// The same cases in every run, unless `PROPTEST_CASES` or `PROPTEST_RNG_SEED` asks for others. They run in a child
/// process, so that a hang or a stack overflow is a failure that names its input.
pub fn fixed(cases: u32) -> Config {
    contextualize_config(Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        timeout: 120_000,
        max_shrink_iters: 50,
        failure_persistence: None,
        ..Config::default()
    })
}

/// Numbers at the edges of what the language, or a type that holds them, allows.
pub const NUMBERS: &[&str] = &[
    "0",
    "-0",
    "1",
    "-1",
    "2",
    "0.5",
    "0.001",
    "-100",
    "63",
    "64",
    "255",
    "360",
    "1000",
    "9999",
    "65535",
    "16777217",
    "2147483648",
    "4294967295",
    "4294967296",
    "1e9",
    "-1e9",
    "1e20",
    "3e38",
    "-3e38",
    "1e-40",
    "1e39",
    "NaN",
    "inf",
];

/// Bytes that go in the place of some others.
#[derive(Clone, Debug)]
pub struct Splice {
    at: Index,
    removed: usize,
    inserted: Vec<u8>,
}

impl Splice {
    /// It inserts one of the words that mean something to a parser, or any few bytes.
    pub fn any(words: &'static [&'static str]) -> impl Strategy<Value = Self> {
        let inserted = prop_oneof![
            6 => select(words).prop_map(Vec::from),
            2 => select(NUMBERS).prop_map(Vec::from),
            1 => any::<char>().prop_map(|letter| letter.to_string().into()),
            1 => prop::collection::vec(any::<u8>(), 0..3),
        ];
        (any::<Index>(), prop_oneof![0..2_usize, 0..40_usize], inserted).prop_map(|(at, removed, inserted)| Self {
            at,
            removed,
            inserted,
        })
    }
}

pub fn spliced(text: &str, splices: &[Splice]) -> Vec<u8> {
    let mut bytes = Vec::from(text);
    for Splice { at, removed, inserted } in splices {
        let start = at.index(bytes.len() + 1);
        bytes.splice(start..bytes.len().min(start + removed), inserted.iter().copied());
    }
    bytes
}
