//! The live number `moves`.

use super::survey::Survey;
use crate::data::Board;
use crate::game::Game;
use crate::rules::Rules;
use crate::world::World;

impl<R: Rules> Game<R> {
    pub(crate) fn count_moves(&mut self) {
        let revision = self.cast.revision;
        if self.cast.counted.replace(revision) == Some(revision) {
            return;
        }
        for board in self.boards() {
            self.survey(board, |world, survey| world.count_moves_on(board, survey));
        }
    }
}

impl World {
    fn count_moves_on(&mut self, board: &'static Board, survey: &dyn Survey) {
        for piece in board.pieces {
            let Some(number) = piece.moves else { continue };
            let mut room = None;
            self.each_of(piece.members, |world, object| {
                let moves = match world.standing(object) {
                    Some(standing) if standing.sort.putting => *room.get_or_insert_with(|| {
                        world.room_for(board, &board.classes[piece.class as usize], survey).count() as usize
                    }),
                    Some(standing) => standing.open_strides(survey).count(),
                    None => 0,
                };
                // Setting a number has texts measured again, which a steady frame is spared.
                if world.get(object, number) != moves as f32 {
                    world.set(object, number, moves as f32);
                }
            });
        }
    }
}
