//! Holds what the hero has found. The XML shows it, and spends the keys.

use super::*;

impl PurseHandlers for Purse {
    fn on_loot(&mut self, _cx: &mut Context<Self>, gold: i32, keys: i32) {
        self.gold += gold;
        self.keys += keys;
    }
}
