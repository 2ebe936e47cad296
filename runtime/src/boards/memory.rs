//! The transposition table: what the search has found out about the turns that it has met.

use super::{Rulebook, Score, Turn};

/// 128 bits of a turn, which is enough that two turns of one search never share them.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Fingerprint(u64, u64);

/// Bounds on the value of a turn at exactly one depth. A deeper search's would change which moves come out best.
#[derive(Clone, Copy, Default)]
pub struct Finding {
    pub turn: Fingerprint,
    pub least: Score,
    pub most: Score,
    pub depth: u32,
    /// The place of the best move in the order generated.
    pub best: u32,
}

/// It grows with use, since clearing the largest table takes longer than a whole search of a small game.
pub struct Memory {
    findings: Vec<Finding>,
    /// How many more may be noted before it grows.
    room: usize,
}

impl Memory {
    const FIRST_SIZE: usize = 1 << 6;
    const GREATEST_SIZE: usize = 1 << 18;

    pub fn new() -> Self {
        Self::of_size(Self::FIRST_SIZE)
    }

    fn of_size(size: usize) -> Self {
        Self {
            findings: vec![Finding::default(); size],
            room: if size < Self::GREATEST_SIZE { size } else { usize::MAX },
        }
    }

    #[inline]
    pub fn recall(&self, turn: Fingerprint) -> Option<&Finding> {
        Some(&self.findings[self.place(turn)]).filter(|finding| finding.turn == turn && finding.depth > 0)
    }

    #[inline]
    pub fn note(&mut self, finding: Finding) {
        if self.room == 0 {
            self.grow();
        }
        let place = self.place(finding.turn);
        self.findings[place] = finding;
        self.room -= 1;
    }

    #[cold]
    fn grow(&mut self) {
        let smaller = std::mem::replace(self, Self::of_size(4 * self.findings.len()));
        smaller.findings.into_iter().filter(|finding| finding.depth > 0).for_each(|finding| self.note(finding));
    }

    #[inline]
    fn place(&self, turn: Fingerprint) -> usize {
        turn.0 as usize & (self.findings.len() - 1)
    }
}

impl Fingerprint {
    #[inline]
    pub fn of<B: Rulebook, const WORDS: usize>(turn: &Turn<B, WORDS>) -> Self {
        let position = &turn.position;
        let layers = position.layers[..position.rules().sorts.len()].iter().chain([&position.taken]);
        let start = Self(0x243f_6a88_85a3_08d3, 0x1319_8a2e_0370_7344).with((turn.lead as u64) << 1 | turn.side as u64);
        layers.flat_map(|layer| layer.0).fold(start, Self::with)
    }

    #[inline]
    fn with(self, word: u64) -> Self {
        let mix = |state: u64, odd: u64| {
            let product = u128::from(state ^ word) * u128::from(odd);
            (product >> 64) as u64 ^ product as u64
        };
        Self(mix(self.0, 0x9e37_79b9_7f4a_7c15), mix(self.1, 0xd1b5_4a32_d192_ed03))
    }
}
