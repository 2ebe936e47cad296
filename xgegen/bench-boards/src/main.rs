//! Positions per second in random play: generated rules beside hand-written bitboards.

#[allow(dead_code, reason = "only the boards of these games are used")]
mod games {
    include!(concat!(env!("OUT_DIR"), "/games.rs"));
}
mod generated;
mod twins;

use std::time::Instant;

use fastrand::Rng;

/// Rounds are short, so that some run undisturbed on a busy machine.
const GAMES: u64 = 300;
const ROUNDS: u64 = 500;
/// A game of draughts in which neither side has lost by now is given up.
const LONGEST_GAME: u64 = 150;

fn main() {
    use games::{draughts, four_in_a_row, reversi};
    println!("{:14} {:>12} {:>12} {:>6} {:>14}", "M positions/s", "generated", "hand-written", "ratio", "moves a game");
    let start = generated::Start::new(&four_in_a_row::data::GAME, four_in_a_row::rules::Compiled);
    compare("four in a row", |random| start.put_at_random(random), twins::four_in_a_row);
    let start = generated::Start::new(&draughts::data::GAME, draughts::rules::Compiled);
    compare("draughts", |random| start.move_at_random(random), twins::draughts);
    let start = generated::Start::new(&reversi::data::GAME, reversi::rules::Compiled);
    compare("reversi", |random| start.put_at_random(random), twins::reversi);
}

/// Each player plays one game and says how many moves it had. They take turns, and each keeps its best round.
fn compare(name: &str, generated: impl Fn(&mut Rng) -> u64, twin: impl Fn(&mut Rng) -> u64) {
    let rounds = Vec::from_iter((0..ROUNDS).map(|seed| [round(&generated, seed), round(&twin, seed)]));
    let [generated, twin] = [0, 1].map(|who| rounds.iter().map(|round| round[who].rate).fold(0.0, f64::max));
    let [length, twin_length] =
        [0, 1].map(|who| rounds.iter().map(|round| round[who].moves).sum::<u64>() as f64 / (GAMES * ROUNDS) as f64);
    assert!((length / twin_length - 1.0).abs() < 0.01, "the two do not play the same {name}");
    println!("{name:14} {generated:12.1} {twin:12.1} {:6.2} {length:8.1} {twin_length:5.1}", twin / generated);
}

#[derive(Clone, Copy)]
struct Round {
    moves: u64,
    /// In millions a second.
    rate: f64,
}

#[inline(never)]
fn round(play: &impl Fn(&mut Rng) -> u64, seed: u64) -> Round {
    let (mut random, began) = (Rng::with_seed(seed), Instant::now());
    let moves = (0..GAMES).map(|_| play(&mut random)).sum();
    Round { moves, rate: moves as f64 / began.elapsed().as_secs_f64() / 1e6 }
}

/// One of the bits that are set, by its number.
#[inline]
fn any_bit(mut bits: u64, random: &mut Rng) -> u32 {
    for _ in 0..random.u32(..bits.count_ones()) {
        bits &= bits - 1;
    }
    bits.trailing_zeros()
}
