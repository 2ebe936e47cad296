//! The behaviour of one game. Generated code implements it, and so does the interpreter.

use crate::components::Components;
use crate::data::{ActionId, Axis, Board, Key, MapId, MessageId, Moment, ObjectId, PathId, StageId};
use crate::game::Game;
use crate::touch::{Edge, Touch};

/// What the author wrote, for the frame to call at the right moments. A game leaves out what it does not use.
pub trait Rules: Clone + 'static {
    type Components: Components;

    /// The game's boards, if they are known when it is compiled. The move generator is then made for them.
    const BOARDS: Option<&'static [Board]> = Some(&[]);

    /// A constant in generated code, so that the steps a game never needs are compiled out.
    fn systems(&self) -> Systems;

    /// Works out the start-up constants.
    fn load(_game: &mut Game<Self>) {}

    /// Works out whatever one step of an object's start leaves open.
    fn start(_game: &mut Game<Self>, _me: ObjectId, _step: StartStep) {}

    /// Works out the constants that depend on what objects have drawn, once all are built.
    fn built(_game: &mut Game<Self>) {}

    fn touch(_game: &mut Game<Self>, _me: ObjectId, _touch: &Touch) {}

    fn edge(_game: &mut Game<Self>, _me: ObjectId, _edge: Edge) {}

    fn action(_game: &mut Game<Self>, _me: ObjectId, _action: ActionId) {}

    fn message(_game: &mut Game<Self>, _me: ObjectId, _message: MessageId) {}

    /// The seconds of the next wait of an object's timer, if its data does not give them.
    fn interval(_game: &mut Game<Self>, _me: ObjectId, _timer: u32) -> f32 {
        0.0
    }

    fn timer(_game: &mut Game<Self>, _me: ObjectId, _timer: u32) {}

    /// A follower begins one leg of a path.
    fn leg(_game: &mut Game<Self>, _me: ObjectId, _path: PathId, _leg: u32) {}

    /// Runs the commands of one of a map's checks, which has found something.
    fn check(_game: &mut Game<Self>, _map: MapId, _check: u32) {}

    fn stage_interval(_game: &mut Game<Self>, _stage: StageId, _timer: u32) -> f32 {
        0.0
    }

    fn stage_timer(_game: &mut Game<Self>, _stage: StageId, _timer: u32) {}

    fn key(_game: &mut Game<Self>, _state: StageId, _moment: Moment, _key: Key) {}

    fn axis(_game: &mut Game<Self>, _state: StageId, _axis: Axis) {}

    /// Lets a computer player say which keys it wants held.
    fn computer(_game: &mut Game<Self>, _state: StageId) {}

    /// Runs the first condition that holds, and says whether there was one.
    fn conditions(_game: &mut Game<Self>, _stage: StageId) -> bool {
        false
    }
}

plain_enum! {
    /// The steps of building an object, in order.
    pub enum StartStep {
        /// The variables that hold a `<random>`.
        Draws,
        /// The variables that are worked out from those. Unlike the draws, this is done only once.
        Variables,
        Position,
        Velocity,
        /// The numbers that its other parts and its commands draw once for each object.
        Parts,
    }
}

plain_struct! {
    /// The steps of the frame that a game can need.
    pub struct Systems {
        hold_bindings: bool = false,
        computer: bool = false,
        demo: bool = false,

        blinking: bool = false,
        timers: bool = false,
        stage_timers: bool = false,
        components: bool = false,
        paths: bool = false,
        mazes: bool = false,
        cells: bool = false,
        joins: bool = false,
        ladders: bool = false,
        /// Acceleration, drag, grip, turning and altitude.
        forces: bool = false,
        drag: bool = false,
        /// Pulls and seeking.
        pulls: bool = false,
        /// Hops, riding and landing: all that the move first has to settle.
        footing: bool = false,
        carrying: bool = false,
        /// The rules of a touch can read or move objects other than the two that touch.
        far_touches: bool = false,
        /// Hitboxes and circles: something touches as other than its picture's box.
        shapes: bool = false,
        pixels: bool = false,
        /// A rule can ask for the point, the normal or the depth of a touch.
        contacts: bool = false,
        swings: bool = false,
        sticks: bool = false,
        tethers: bool = false,
        shadows: bool = false,
        darkness: bool = false,
        /// Poses and mirrors.
        poses: bool = false,
        /// Surfaces and darkness.
        scenery: bool = false,
        scenes: bool = false,
        boards: bool = false,
        cards: bool = false,
    }
}
