//! Decides when the Warden casts: the more he is hurt, the sooner. The spell itself is an action in the XML.

use super::*;
use crate::names::actions;

impl SorcererHandlers for Sorcerer {
    fn on_tick(&mut self, cx: &mut Context<Self>) {
        let health = &cx.requires.health;
        let vigour = health.current as f32 / health.max as f32;
        let interval = self.frantic as f32 + vigour * (self.calm as f32 - self.frantic as f32);

        self.charge += 1;
        if self.charge as f32 >= interval {
            self.charge = 0;
            cx.world.queue_action(cx.object, actions::CAST);
        }
    }
}
