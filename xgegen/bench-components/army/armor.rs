use super::*;

impl ArmorHandlers for Armor {
    fn on_damage(&mut self, cx: &mut Context<Self>, amount: f32) {
        cx.requires.health.lost -= amount * self.share;
    }
}
