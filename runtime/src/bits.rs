//! A word as a set of 64 things, such as objects or pixels, as a digest, or as a key to sort by.

/// The bits from `from` up to but not including `to`. Either may lie outside the word.
#[inline(always)]
pub fn bits_between(from: i32, to: i32) -> u64 {
    let below = |limit: i32| 1_u64.unbounded_shl(limit.max(0) as u32).wrapping_sub(1);
    below(to) & !below(from)
}

/// The places of the bits that are set, lowest first.
#[inline(always)]
pub fn places_in(mut bits: u64) -> impl Iterator<Item = i32> {
    std::iter::from_fn(move || {
        let place = bits.lowest_one()?;
        bits &= bits - 1;
        Some(place as i32)
    })
}

/// A bit for each of up to 64 flags, in whole eights, the first lowest.
#[inline]
pub fn bits_of(flags: &[bool]) -> u64 {
    // The product gathers the low bit of each byte in its top byte.
    let byte = |eight: &[bool; 8]| u64::from_le_bytes(eight.map(u8::from)).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    flags.as_chunks().0.iter().rfold(0, |bits, eight| bits << 8 | byte(eight))
}

/// Adds a word to a digest that is quick rather than strong.
#[inline(always)]
pub fn mix(digest: u64, word: u64) -> u64 {
    (digest.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// Whatever a game sorts is first packed in words, since each kind of sort is several KB of program.
#[inline(never)]
pub fn sort(words: &mut [u64]) {
    words.sort_unstable();
}

/// Sorts by a word, and keeps the order of equals.
#[cfg(feature = "play")]
pub fn sort_stably<T: Copy>(items: &mut [T], key: impl Fn(&T) -> u64) {
    if items.is_sorted_by_key(&key) {
        return;
    }
    let (given, mut keys, mut placed) = (items.to_vec(), Vec::from_iter(items.iter().map(&key)), vec![0; items.len()]);
    sort(&mut keys);
    for item in given {
        let first_equal = keys.partition_point(|&other| other < key(&item));
        items[first_equal + placed[first_equal]] = item;
        placed[first_equal] += 1;
    }
}

#[cfg(all(test, feature = "play"))]
mod tests {
    #[test]
    fn a_stable_sort_keeps_the_order_of_equals() {
        let mut items = [(u64::MAX, 'a'), (2, 'b'), (0, 'c'), (2, 'd'), (0, 'e'), (2, 'f')];
        super::sort_stably(&mut items, |item| item.0);
        assert_eq!(String::from_iter(items.map(|item| item.1)), "cebdfa");
    }
}
