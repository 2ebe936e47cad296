//! The game's random numbers: the 32-bit Mersenne Twister, as the language requires.

use crate::math;

const WORDS: usize = 624;
/// How far ahead lies the third word that a twist takes in.
const REACH: usize = 397;

#[derive(Clone, Debug)]
pub struct Random {
    state: Box<[u32; WORDS]>,
    next: usize,
}

impl Random {
    pub fn new(seed: u32) -> Self {
        let mut state = Box::new([seed; WORDS]);
        for index in 1..WORDS {
            let before = state[index - 1];
            state[index] = (before ^ (before >> 30)).wrapping_mul(1_812_433_253).wrapping_add(index as u32);
        }
        Self { state, next: 0 }
    }

    /// A real number between two ends, given either way round. It always takes one draw.
    #[inline]
    pub fn between(&mut self, one_end: f32, other_end: f32) -> f32 {
        let (least, most) = if one_end <= other_end { (one_end, other_end) } else { (other_end, one_end) };
        share_of(self.word()) * (most - least) + least
    }

    /// Like as many draws from 0 to 1, but several at a time.
    pub(crate) fn fill(&mut self, shares: &mut [f32]) {
        const LANES: usize = 8;
        let (batches, rest) = shares.as_chunks_mut::<LANES>();
        for batch in batches {
            let run = |from: usize| self.state[from..].first_chunk::<LANES>().copied();
            let Some(((own, next), far)) = run(self.next).zip(run(self.next + 1)).zip(run(wrapped(self.next + REACH)))
            else {
                batch.fill_with(|| share_of(self.word()));
                continue;
            };
            let words: [u32; LANES] = std::array::from_fn(|lane| twist(own[lane], next[lane], far[lane]));
            self.state[self.next..][..LANES].copy_from_slice(&words);
            self.next += LANES;
            *batch = words.map(|word| share_of(temper(word)));
        }
        rest.fill_with(|| share_of(self.word()));
    }

    /// One of `count` things, counted from 0.
    pub fn choice(&mut self, count: usize) -> usize {
        (self.between(0.0, count as f32) as usize).min(count.saturating_sub(1))
    }

    /// Changes with every draw, which lets two runs be compared cheaply.
    pub(crate) fn fingerprint(&self) -> u32 {
        self.state[(self.next + WORDS - 1) % WORDS]
    }

    /// Twists one word at a time, so that no frame pays for all of them.
    #[inline]
    fn word(&mut self) -> u32 {
        let at = self.next;
        self.next = wrapped(at + 1);
        self.state[at] = twist(self.state[at], self.state[self.next], self.state[wrapped(at + REACH)]);
        temper(self.state[at])
    }
}

/// Quicker than a remainder, on which each draw would wait for the one before.
#[inline]
fn wrapped(place: usize) -> usize {
    if place < WORDS { place } else { place - WORDS }
}

#[inline]
fn twist(own: u32, next: u32, far: u32) -> u32 {
    let joined = (own & 0x8000_0000) | (next & 0x7fff_ffff);
    far ^ (joined >> 1) ^ ((joined & 1).wrapping_neg() & 0x9908_b0df)
}

#[inline]
fn temper(mut word: u32) -> u32 {
    word ^= word >> 11;
    word ^= (word << 7) & 0x9d2c_5680;
    word ^= (word << 15) & 0xefc6_0000;
    word ^ (word >> 18)
}

#[inline]
fn share_of(word: u32) -> f32 {
    math::min(word as f32 / 4_294_967_296.0, 1.0_f32.next_down())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_batch_is_the_same_as_single_draws() {
        let (mut batched, mut single) = (Random::new(7), Random::new(7));
        for count in 0..200 {
            let mut shares = vec![0.0; count];
            batched.fill(&mut shares);
            assert_eq!(shares, Vec::from_iter((0..count).map(|_| single.between(0.0, 1.0))), "{count}");
        }
    }

    #[test]
    fn gives_the_published_sequence() {
        let mut random = Random::new(5489);
        assert_eq!([random.word(), random.word(), random.word()], [3_499_211_612, 581_869_302, 3_890_346_734]);
        // The C++ standard fixes the 10,000th output of `mt19937`.
        assert_eq!((3..10_000).map(|_| random.word()).last(), Some(4_123_659_995));
    }
}
