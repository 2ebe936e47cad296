use super::*;

impl AgeHandlers for Age {
    fn on_tick(&mut self, _cx: &mut Context<Self>) {
        self.frames += 1;
        if self.frames == 3 {
            self.rings.push(1);
        }
    }
}
