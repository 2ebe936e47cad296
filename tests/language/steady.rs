//! Once a game has settled, its frames allocate nothing.

use xgegen_runtime::interpreter::Interpreter;
use xgegen_runtime::{Event, Game, Key, Random};

use super::load;
use crate::files::{games_in, repository};

/// Long enough for every list to have reached its greatest length.
const WARM_UP: usize = 20_000;
const MEASURED: usize = 3_000;

#[test]
fn our_games_play_without_allocating() {
    let games = games_in(&repository().join("games"));
    assert!(!games.is_empty());
    // A game with a spec needs its own handlers, and the tests of components cover those.
    for path in games.iter().filter(|path| !path.with_extension("yaml").exists()) {
        let model = load(path).unwrap_or_else(|messages| panic!("{messages}"));
        let game = Game::new(Box::leak(Box::new(model.data)), Interpreter::new(model.program), 1);
        let mut player = Player { game, random: Random::new(1), down: None };
        player.play(WARM_UP);
        // A picture is made when it is first shown at an angle, and snapshots share their pictures.
        player.clone().play(MEASURED);
        assert_eq!(player.play(MEASURED), 0, "allocations in {}", path.display());
    }
}

/// Holds one key at a time, and seldom one that leaves the state if there is another.
#[derive(Clone)]
struct Player {
    game: Game<Interpreter>,
    random: Random,
    down: Option<Key>,
}

impl Player {
    /// Returns how often the frames allocated.
    fn play(&mut self, frames: usize) -> u64 {
        let play_frame = |_| {
            let events = self.act();
            allocation_counter::measure(|| self.game.step(&events)).count_total
        };
        (0..frames).map(play_frame).sum()
    }

    fn act(&mut self) -> Vec<Event> {
        let bindings = self.game.state().bindings;
        if bindings.is_empty() || self.random.choice(8) > 0 {
            return Vec::new();
        }
        let binding = bindings[self.random.choice(bindings.len())];
        let wanted = !binding.leaves || bindings.iter().all(|other| other.leaves) || self.random.choice(50) == 0;
        let key = wanted.then(|| binding.keys[0]);
        let released = std::mem::replace(&mut self.down, key);
        released.map(Event::Release).into_iter().chain(key.map(Event::Press)).collect()
    }
}
