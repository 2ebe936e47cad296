//! What the studio asks of a game, and what it gets to see. Objects go by their full names, which outlast a reload.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::data::{KindId, ObjectId, SoundId, StageId};
use crate::play::WindowEvent;
use crate::sound::Cue;
use crate::{Key, Rect, Vec2};

/// Each is answered by one [`Sight`], with the picture if that may have changed.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Request {
    pub orders: Vec<Order>,
    /// Whether to play the frames that are due by the clock, after the orders.
    pub playing: bool,
    /// The objects whose values are wanted.
    pub watched: Vec<String>,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Order {
    /// The pointer is in game pixels.
    Input(WindowEvent),
    Step,
    /// Goes to the nearest frame that the timeline has. Whatever happens next replaces the later ones.
    Seek(u64),
    Edit(Edit),
    /// Carries the play over to this serialised `Bundle`.
    Reload(Vec<u8>),
    /// Plays up to a frame, or else to the end of the script.
    Replay {
        script: Option<PathBuf>,
        frames: Option<u64>,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Edit {
    Set {
        object: String,
        field: String,
        value: f32,
    },
    /// Makes a state current, or a scene and its state.
    Enter(StageId),
}

/// A game as it stands.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Sight {
    pub frame: u64,
    /// The first and the last frame of the timeline.
    pub timeline: (u64, u64),
    /// Whether it has gone to another frame of the timeline since the last sight.
    pub has_jumped: bool,
    pub state: StageId,
    pub scene: Option<StageId>,
    /// The states that the current one covers.
    pub covered: Vec<StageId>,
    /// The keys that the player is holding.
    pub held: Vec<Key>,
    pub objects: Vec<SeenObject>,
    /// The touches of the last frame, each as both of its objects felt it.
    pub touches: Vec<SeenTouch>,
    /// The start-up constants, on which sounds can depend.
    pub constants: Vec<f32>,
    /// What the frames played by the clock since the last sight have told the mixer.
    pub cues: Vec<Cue>,
    /// The loops that are on, which cues alone would not tell after a jump in time.
    pub loops: Vec<SoundId>,
    pub warnings: Vec<String>,
    /// Why it cannot go on from this frame.
    pub fault: Option<String>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct SeenObject {
    pub name: String,
    /// The written object that it is, or is a copy of.
    pub origin: ObjectId,
    pub kind: KindId,
    pub owner: Option<StageId>,
    pub in_play: bool,
    /// Its picture's box.
    pub rect: Rect,
    /// Absent while it cannot touch.
    pub hitbox: Option<SeenHitbox>,
    /// In pixels a frame, with what a ride lends it.
    pub motion: Vec2,
    /// Empty unless it is watched.
    pub values: Vec<Value>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct SeenHitbox {
    pub rect: Rect,
    pub round: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct SeenTouch {
    pub point: Vec2,
    pub normal: Vec2,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Value {
    pub name: String,
    pub section: Section,
    pub reading: Reading,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Section {
    BuiltIn,
    Variables,
    Components,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Reading {
    Number(f32),
    /// Set as 1 or 0.
    Flag(bool),
    /// What cannot be set.
    Text(String),
}
