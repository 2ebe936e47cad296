use super::*;

impl CropHandlers for Crop {
    fn created(&mut self, _cx: &mut Context<Self>) {
        self.left = self.size;
    }

    fn on_shake(&mut self, cx: &mut Context<Self>, force: f32) {
        self.left -= force;
        if self.left <= 0.0 {
            cx.send_bare(cx.entity);
        }
    }
}
