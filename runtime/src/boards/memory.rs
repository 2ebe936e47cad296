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

pub struct Memory(Vec<Finding>);

impl Memory {
    pub fn for_depth(depth: u32) -> Self {
        Self(vec![Finding::default(); 1 << (2 * depth + 2).min(18)])
    }

    #[inline]
    pub fn recall(&self, turn: Fingerprint) -> Option<&Finding> {
        Some(&self.0[self.place(turn)]).filter(|finding| finding.turn == turn && finding.depth > 0)
    }

    #[inline]
    pub fn note(&mut self, finding: Finding) {
        let place = self.place(finding.turn);
        self.0[place] = finding;
    }

    #[inline]
    fn place(&self, turn: Fingerprint) -> usize {
        turn.0 as usize & (self.0.len() - 1)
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
