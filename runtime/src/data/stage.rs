//! States and scenes, and the recorded demo.

use super::{Axis, Key, Selection, SoundId, StageId, Timer, WayId};

plain_struct! {
    /// A state, or a scene of one. Both own objects, conditions and timers.
    pub struct Stage {
        name: &'static str = "",
        /// For a scene, the state that it is part of.
        state: Option<StageId> = None,
        first_scene: Option<StageId> = None,
        /// Other owners' objects that are in play here.
        shows: Selection = Selection::DEFAULT,
        /// The copies that it shows by their numbers.
        shown_copies: &'static [Selection] = &[],
        /// The states that are drawn still, underneath.
        still: &'static [StageId] = &[],
        music: Option<SoundId> = None,
        bindings: &'static [Binding] = &[],
        axes: &'static [Axis] = &[],
        ways: &'static [(WayId, StageId)] = &[],
        /// Whether a condition of its own asks about more than variables and which objects are active.
        restless: bool = false,
        timers: &'static [Timer] = &[],
    }

    pub struct Binding {
        keys: &'static [Key] = &[],
        moment: Moment = Moment::Press,
        /// Whether it reaches a held verb, and so is taken up by a key that is already down.
        holds: bool = false,
        /// Whether it changes the state. A bot is slow to press such a key while there is play to be had.
        leaves: bool = false,
    }

    pub struct Demo {
        seed: u32 = 0,
        frames: u32 = 0,
        /// In time order.
        events: &'static [(u32, KeyEvent)] = &[],
    }
}

plain_enum! {
    pub enum KeyEvent {
        Press(Key),
        Release(Key),
    }
}

plain_words! {
    /// When a binding runs.
    pub enum Moment {
        Press = "press",
        Hold = "hold",
        Release = "release",
    }
}
