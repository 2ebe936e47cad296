//! Counts hearts. After a wound, further ones are ignored for `mercy` frames.

use super::*;

impl HealthHandlers for Health {
    fn created(&mut self, _cx: &mut Context<Self>) {
        self.current = self.max;
    }

    fn on_tick(&mut self, _cx: &mut Context<Self>) {
        self.safe_for = self.safe_for.saturating_sub(1);
    }

    fn on_damage(&mut self, cx: &mut Context<Self>, amount: i32) {
        if self.safe_for > 0 || self.current == 0 {
            return;
        }
        self.current = (self.current - amount).max(0);
        self.safe_for = self.mercy;
        if self.current == 0 {
            cx.send_die(cx.entity);
        } else {
            cx.send_hurt(cx.entity);
        }
    }

    fn on_heal(&mut self, _cx: &mut Context<Self>, amount: i32) {
        self.current = (self.current + amount).min(self.max);
    }
}
