//! Random play with the move generator that a generated game's search uses.

use std::hint::black_box;

use fastrand::Rng;
use xgegen_runtime::boards::{Bits, FirstBoard, Move, Position};
use xgegen_runtime::data::{GameData, Sorts};
use xgegen_runtime::{Game, Rules};

use crate::{LONGEST_GAME, any_bit};

pub struct Start<R> {
    position: Position<FirstBoard<R>, 1>,
    /// Hidden from the compiler, as they are in a search.
    sides: [Sorts; 2],
}

impl<R: Rules> Start<R> {
    pub fn new(data: &'static GameData, rules: R) -> Self {
        let board = &data.boards[0];
        let position = Game::new(data, rules, 0).position(FirstBoard::default(), board, None);
        Self { position, sides: black_box([board.classes[0].side, board.classes[1].side]) }
    }

    pub fn put_at_random(&self, random: &mut Rng) -> u64 {
        let (mut position, [mut side, mut other]) = (self.position, self.sides);
        let (mut moves, mut passed) = (0, false);
        loop {
            let Bits([cells]) = position.puts(side);
            if cells != 0 {
                let cell = any_bit(cells, random) as usize;
                position.put(side, cell);
                moves += 1;
                if position.has_line_through(side, cell) {
                    return moves;
                }
            } else if passed {
                return moves;
            }
            (side, other, passed) = (other, side, cells == 0);
        }
    }

    pub fn move_at_random(&self, random: &mut Rng) -> u64 {
        let (mut position, [mut side, mut other]) = (self.position, self.sides);
        let mut found = [Move { vacated: Bits::NONE, to: 0, sort: 0 }; 64];
        for moves in 0..LONGEST_GAME {
            let mut count = 0;
            position.moves(side, position.all_cells(), &mut |made, _| {
                found[count % 64] = made;
                count += 1;
            });
            if count == 0 {
                return moves;
            }
            position.make(found[random.u32(..count as u32) as usize]);
            (side, other) = (other, side);
        }
        LONGEST_GAME
    }
}
