//! Steers a monster. Slimes, bats, the mimic and the Warden differ only in its parameters.

use xgegen_runtime::data::{Field, ObjectId};
use xgegen_runtime::{Vec2, World, vec2};

use super::*;
use crate::names::objects;

impl HunterHandlers for Hunter {
    fn created(&mut self, _cx: &mut Context<Self>) {
        // The hero gets a moment to look round a new room.
        self.wait = self.patience;
    }

    fn on_tick(&mut self, cx: &mut Context<Self>) {
        if self.asleep {
            return;
        }
        self.wait = self.wait.saturating_sub(1);
        if self.wait > 0 {
            return;
        }
        self.wait = self.patience;

        let toward_hero = place(cx.world, objects::HERO) - place(cx.world, cx.object);
        let heading = toward_hero.heading() + cx.world.random(-self.waver, self.waver);
        let velocity = Vec2::ahead(heading) * self.speed;
        cx.world.set(cx.object, Field::VelocityX, velocity.x);
        cx.world.set(cx.object, Field::VelocityY, velocity.y);
    }
}

fn place(world: &World, object: ObjectId) -> Vec2 {
    vec2(world.get(object, Field::X), world.get(object, Field::Y))
}
