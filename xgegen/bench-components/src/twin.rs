//! `army.yaml` and its handlers as one would write them by hand.

use crate::components::{Armor, Health, Position, Rage};

/// The usual way to get handles that cannot reach a removed soldier: a generational arena.
#[derive(Default)]
pub struct Arena {
    slots: Vec<(u32, Soldier)>,
}

#[derive(Clone, Copy)]
pub struct Key {
    slot: u32,
    generation: u32,
}

impl Arena {
    pub fn insert(&mut self, soldier: Soldier) -> Key {
        self.slots.push((0, soldier));
        Key { slot: self.slots.len() as u32 - 1, generation: 0 }
    }

    pub fn damage(&mut self, key: Key, amount: f32) -> bool {
        match self.slots.get_mut(key.slot as usize) {
            Some((generation, soldier)) if *generation == key.generation => soldier.damage(amount),
            _ => false,
        }
    }
}

#[derive(Clone)]
pub enum Soldier {
    Peasant(Position, Health),
    Knight(Position, Health, Armor),
    Berserker(Position, Health, Armor, Rage),
    Tree(Position),
}

impl Soldier {
    pub fn new(kind: u64) -> Self {
        let (position, health, armor) =
            (Position { at: [0.0; 3] }, Health { max: 100.0, lost: 0.0 }, Armor { share: 0.25 });
        match kind {
            0 => Self::Peasant(position, health),
            1 => Self::Knight(position, health, armor),
            2 => Self::Berserker(position, health, armor, Rage { hits: 0 }),
            _ => Self::Tree(position),
        }
    }

    pub fn damage(&mut self, amount: f32) -> bool {
        match self {
            Self::Peasant(_, health) => health.lost += amount,
            Self::Knight(_, health, armor) => {
                health.lost += amount;
                health.lost -= amount * armor.share;
            }
            Self::Berserker(_, health, armor, rage) => {
                health.lost += amount;
                health.lost -= amount * armor.share;
                rage.hits += 1;
            }
            Self::Tree(_) => return false,
        }
        true
    }

    pub fn lost(&self) -> Option<f32> {
        match self {
            Self::Peasant(_, health) | Self::Knight(_, health, _) | Self::Berserker(_, health, ..) => Some(health.lost),
            Self::Tree(_) => None,
        }
    }

    pub fn copy_into(&self, world: &mut hecs::World) {
        match self.clone() {
            Self::Peasant(position, health) => world.spawn((position, health)),
            Self::Knight(position, health, armor) => world.spawn((position, health, armor)),
            Self::Berserker(position, health, armor, rage) => world.spawn((position, health, armor, rage)),
            Self::Tree(position) => world.spawn((position,)),
        };
    }
}
