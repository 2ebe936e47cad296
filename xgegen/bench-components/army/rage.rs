use super::*;

impl RageHandlers for Rage {
    fn on_damage(&mut self, _cx: &mut Context<Self>, _amount: f32) {
        self.hits += 1;
    }
}
