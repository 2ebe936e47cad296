//! A running game: a world, with the rules and components that act on it.

use std::ops::{Deref, DerefMut};

use crate::data::GameData;
use crate::rules::Rules;
use crate::verbs::Turns;
use crate::world::World;

/// All the state of one game. A clone is a snapshot.
///
/// The verbs that need no rules are methods of [`World`], to which this dereferences.
#[derive(Clone)]
pub struct Game<R: Rules> {
    pub(crate) world: World,
    pub(crate) components: R::Components,
    pub(crate) turns: Option<Turns<R::Components>>,
    pub(crate) rules: R,
}

impl<R: Rules> Game<R> {
    /// Loads a game. The same data, rules and seed always give the same game.
    pub fn new(data: &'static GameData, rules: R, seed: u32) -> Self {
        let mut game =
            Self { world: World::empty(data, seed), components: R::Components::default(), turns: None, rules };
        R::load(&mut game);
        game.world.populate();
        for object in game.written() {
            game.build(object);
        }
        R::built(&mut game);
        game.world.begin();
        if game.rules.systems().cells {
            game.lay_out_cells();
        }
        if game.rules.systems().cards {
            game.set_table();
        }
        for object in game.written() {
            game.create_entity(object);
        }
        game.run_notices();
        game.measure_texts();
        game.world.remember_positions();
        game
    }

    pub fn rules(&self) -> &R {
        &self.rules
    }

    pub fn components(&self) -> &R::Components {
        &self.components
    }
}

impl<R: Rules> Deref for Game<R> {
    type Target = World;

    #[inline]
    fn deref(&self) -> &World {
        &self.world
    }
}

impl<R: Rules> DerefMut for Game<R> {
    #[inline]
    fn deref_mut(&mut self) -> &mut World {
        &mut self.world
    }
}
