//! What a program that holds a game may want to see of it, beyond what the rules read.

use crate::data::{ComponentFieldId, ObjectId, StageId, Variable};
use crate::render::Canvas;
use crate::{Components, Game, Rules, World};

impl World {
    /// One of an object's variables, if it has that one.
    pub fn variable(&self, object: ObjectId, variable: Variable) -> Option<f32> {
        self.has_variable(object, variable).then(|| self.get(object, variable))
    }

    /// The current scene, if the current state has scenes.
    pub fn scene_id(&self) -> Option<StageId> {
        self.scene
    }

    /// A blank canvas, the size of the window.
    pub fn canvas(&self) -> Canvas {
        Canvas::new(&self.data.window)
    }

    /// Draws the present frame on this world's [`canvas`](Self::canvas), repainting only what has changed.
    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.draw(self.pictures(), self.draw_list());
    }
}

impl<R: Rules> Game<R> {
    /// A number or bool of one of an object's components, or 0 if it lacks that component.
    pub fn component(&self, object: ObjectId, field: ComponentFieldId) -> f32 {
        self.components.get(&self.world, object, field)
    }
}
