//! An honest chest, which gives the hero what it holds, once.

use super::*;
use crate::names::{actions, objects};

impl ChestHandlers for Chest {
    fn on_open(&mut self, cx: &mut Context<Self>) {
        if self.emptied {
            return;
        }
        self.emptied = true;
        cx.send_loot(objects::HERO, self.gold, self.keys);
        cx.send_heal(objects::HERO, self.healing);
        cx.world.queue_action(cx.object, actions::OPEN);
    }
}
