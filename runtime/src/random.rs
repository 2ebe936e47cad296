//! The game's random numbers: the 32-bit Mersenne Twister, as the language requires.

const WORDS: usize = 624;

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
        let share = (self.word() as f32 / 4_294_967_296.0).min(1.0_f32.next_down());
        share * (most - least) + least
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
        // Quicker than a remainder, on which each draw would wait for the one before.
        let wrapped = |place: usize| if place < WORDS { place } else { place - WORDS };
        let at = self.next;
        self.next = wrapped(at + 1);
        let joined = (self.state[at] & 0x8000_0000) | (self.state[self.next] & 0x7fff_ffff);
        let mut word = self.state[wrapped(at + 397)] ^ (joined >> 1) ^ ((joined & 1) * 0x9908_b0df);
        self.state[at] = word;
        word ^= word >> 11;
        word ^= (word << 7) & 0x9d2c_5680;
        word ^= (word << 15) & 0xefc6_0000;
        word ^ (word >> 18)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gives_the_published_sequence() {
        let mut random = Random::new(5489);
        assert_eq!([random.word(), random.word(), random.word()], [3_499_211_612, 581_869_302, 3_890_346_734]);
        // The C++ standard fixes the 10,000th output of `mt19937`.
        assert_eq!((3..10_000).map(|_| random.word()).last(), Some(4_123_659_995));
    }
}
