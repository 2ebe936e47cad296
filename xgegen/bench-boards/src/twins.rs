//! The same three games, each with bitboards written by hand for it alone.

use fastrand::Rng;

use crate::{LONGEST_GAME, any_bit};

/// Each column has seven bits, the lowest first, and its top bit stays clear.
pub fn four_in_a_row(random: &mut Rng) -> u64 {
    const BOTTOM: u64 = 0x0408_1020_4081;
    const BOARD: u64 = BOTTOM * 0x3f;
    let (mut own, mut other) = (0u64, 0u64);
    for moves in 1..=42 {
        own |= 1 << any_bit(((own | other) + BOTTOM) & BOARD, random);
        let fours = [1, 6, 7, 8].map(|by| {
            let pairs = own & own >> by;
            pairs & pairs >> (2 * by)
        });
        if fours[0] | fours[1] | fours[2] | fours[3] != 0 {
            return moves;
        }
        (own, other) = (other, own);
    }
    42
}

pub fn reversi(random: &mut Rng) -> u64 {
    const INNER: u64 = 0x7e7e_7e7e_7e7e_7e7e;
    /// The lines of `through` that lead away from `from`, up and down, and the cells just past them.
    #[inline(always)]
    fn lines(from: u64, through: u64, by: u32) -> [(u64, u64); 2] {
        let (mut up, mut down) = (through & from << by, through & from >> by);
        (up, down) = (up | through & up << by, down | through & down >> by);
        let (pairs_up, pairs_down) = (through & through << by, through & through >> by);
        for _ in 0..2 {
            (up, down) = (up | pairs_up & up << (2 * by), down | pairs_down & down >> (2 * by));
        }
        [(up, up << by), (down, down >> by)]
    }
    #[inline(always)]
    fn all_ways(from: u64, other: u64, take: impl Fn((u64, u64)) -> u64) -> u64 {
        let both = |through, by| {
            let [up, down] = lines(from, through, by);
            take(up) | take(down)
        };
        both(other & INNER, 1) | both(other & INNER, 7) | both(other, 8) | both(other & INNER, 9)
    }
    let (mut own, mut other) = (1u64 << 28 | 1 << 35, 1u64 << 27 | 1 << 36);
    let (mut moves, mut passed) = (0, false);
    loop {
        let cells = all_ways(own, other, |(_, past)| past) & !(own | other);
        if cells != 0 {
            let cell = 1 << any_bit(cells, random);
            let turned = all_ways(cell, other, |(line, past)| if past & own != 0 { line } else { 0 });
            (own, other, moves) = (own | cell | turned, other ^ turned, moves + 1);
        } else if passed {
            return moves;
        }
        (own, other, passed) = (other, own, cells == 0);
    }
}

/// The 32 dark squares in 35 bits. A spare bit after every eight makes each diagonal a shift by 4 or 5.
const DARK: u64 = 0x7_fbfd_feff;
const CROWNING: u64 = 0x7_8000_000f;

#[derive(Clone, Copy)]
struct DraughtsMove {
    from: u64,
    to: u64,
    taken: u64,
}

struct DraughtsMoves([DraughtsMove; 64], usize);

pub fn draughts(random: &mut Rng) -> u64 {
    let (mut black, mut white, mut kings) = (0x1eff, 0x7_fbc0_0000, 0);
    let mut found = DraughtsMoves([DraughtsMove { from: 0, to: 0, taken: 0 }; 64], 0);
    for moves in (0..LONGEST_GAME).step_by(2) {
        if !draughts_turn::<true>(&mut black, &mut white, &mut kings, &mut found, random) {
            return moves;
        }
        if !draughts_turn::<false>(&mut white, &mut black, &mut kings, &mut found, random) {
            return moves + 1;
        }
    }
    LONGEST_GAME
}

#[inline(always)]
fn draughts_turn<const UP: bool>(
    own: &mut u64,
    other: &mut u64,
    kings: &mut u64,
    found: &mut DraughtsMoves,
    random: &mut Rng,
) -> bool {
    let (free, crowned) = (DARK & !(*own | *other), *own & *kings);
    let ways = [(*own, UP, 4), (*own, UP, 5), (crowned, !UP, 4), (crowned, !UP, 5)];
    let jumpers = ways.map(|(pieces, up, by)| pieces & shift(*other & shift(free, !up, by), !up, by));
    found.1 = 0;
    for from in bits(jumpers[0] | jumpers[1] | jumpers[2] | jumpers[3]) {
        found.jump_on::<UP>(DraughtsMove { from, to: from, taken: 0 }, from & crowned != 0, *other, free | from);
    }
    if found.1 == 0 {
        for (pieces, up, by) in ways {
            bits(shift(pieces, up, by) & free)
                .for_each(|to| found.push(DraughtsMove { from: shift(to, !up, by), to, taken: 0 }));
        }
    }
    if found.1 == 0 {
        return false;
    }
    let DraughtsMove { from, to, taken } = found.0[random.u32(..found.1 as u32) as usize];
    let crown = if from & crowned != 0 { to } else { to & CROWNING };
    (*own, *other, *kings) = (*own ^ from ^ to, *other ^ taken, *kings & !(from | taken) | crown);
    true
}

impl DraughtsMoves {
    #[inline(always)]
    fn push(&mut self, made: DraughtsMove) {
        self.0[self.1 % 64] = made;
        self.1 += 1;
    }

    fn jump_on<const UP: bool>(&mut self, run: DraughtsMove, is_king: bool, other: u64, free: u64) {
        let before = self.1;
        for (up, by) in [(UP, 4), (UP, 5), (!UP, 4), (!UP, 5)] {
            let over = shift(run.to, up, by) & other;
            let to = shift(over, up, by) & free;
            if to != 0 && (is_king || up == UP) {
                self.jump_on::<UP>(DraughtsMove { to, taken: run.taken | over, ..run }, is_king, other ^ over, free);
            }
        }
        if self.1 == before {
            self.push(run);
        }
    }
}

#[inline(always)]
fn shift(cells: u64, up: bool, by: u32) -> u64 {
    if up { cells << by } else { cells >> by }
}

#[inline(always)]
fn bits(mut cells: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let lowest = cells.isolate_lowest_one();
        cells ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}
