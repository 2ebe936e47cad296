//! A chest that sleeps until it is opened or hit, and then hunts. Opening it costs a bite.

use super::*;
use crate::names::{actions, objects};

impl MimicHandlers for Mimic {
    fn on_open(&mut self, cx: &mut Context<Self>) {
        if cx.requires.hunter.asleep {
            cx.send_damage(objects::HERO, self.first_bite);
            wake(cx);
        }
    }

    fn on_damage(&mut self, cx: &mut Context<Self>, _amount: i32) {
        if cx.requires.hunter.asleep {
            wake(cx);
        }
    }
}

fn wake(cx: &mut Context<Mimic>) {
    cx.requires.hunter.asleep = false;
    cx.world.queue_action(cx.object, actions::WAKE);
}
