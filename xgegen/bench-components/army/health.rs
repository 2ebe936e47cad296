use super::*;

impl HealthHandlers for Health {
    fn on_damage(&mut self, _cx: &mut Context<Self>, amount: f32) {
        self.lost += amount;
    }
}
