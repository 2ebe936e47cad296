//! The values that outlast a game: what a save holds, and what a demo must not change.

use super::World;
use crate::data::ObjectId;
use crate::frame::DemoState;

/// The look and variables of one kept object.
#[derive(Clone, Debug, PartialEq)]
pub struct KeptObject {
    pub name: String,
    pub look: Option<String>,
    pub variables: Vec<(String, f32)>,
}

impl World {
    /// What a save should hold now. During a demo, that is what was kept before it.
    pub fn kept(&self) -> Vec<KeptObject> {
        if let DemoState::Playing(demo) = &self.demo {
            return demo.kept.clone();
        }
        let kept = |object: ObjectId| KeptObject {
            name: self.name(object),
            look: self.look_name(object).map(str::to_owned),
            variables: self.variables(object).map(|(name, value)| (name.to_owned(), value)).collect(),
        };
        self.data.kept.written().map(kept).collect()
    }

    /// Whether a new game began in the last frame, which is when kept values are saved.
    #[inline]
    pub fn should_save(&self) -> bool {
        self.new_game_at.is_some_and(|frame| frame + 1 == self.frame) && !self.data.kept.ranges.is_empty()
    }

    /// Takes up saved values. Objects, variables and looks that the game does not have are passed over.
    pub(crate) fn take_up_kept(&mut self, saved: &[KeptObject]) {
        for object in self.data.kept.written() {
            let name = self.name(object);
            let Some(saved) = saved.iter().find(|saved| saved.name == name) else { continue };
            self.revise(object);
            for &(variable, _) in self[object].kind.variables {
                if let Some(&(_, value)) = saved.variables.iter().find(|(name, _)| name == variable.name) {
                    self.set(object, variable, value);
                }
            }
            if let Some(look) = saved.look.as_ref().and_then(|name| self.look_named(object, name)) {
                self.become_look(object, look);
            }
        }
    }
}
