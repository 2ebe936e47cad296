//! `GameData`: all of a game that is description rather than behaviour. Both ends start from it.

mod board;
mod cards;
mod cell_map;
mod kind;
mod selection;
mod sound;
mod sprite;
mod stage;

pub use board::*;
pub use cards::*;
pub use cell_map::*;
pub use kind::*;
pub use selection::*;
pub use sound::*;
pub use sprite::*;
pub use stage::*;

pub use crate::geometry::{Vec2, vec2};
pub use crate::key::{Axis, Key};
pub use Number::{Known, Own, Startup};

plain_id! {
    /// An object's place in object order. A written object keeps its id; a copy's holds for one frame.
    ObjectId,
    KindId,
    /// A state or a scene.
    StageId,
    SpriteId,
    FontId,
    ImageId,
    /// A style that an object can wear.
    PaletteId,
    SoundId,
    PathId,
    MapId,
    /// The name of a look, the same for every object that has a look of that name.
    LookId,
    /// The name of an action.
    ActionId,
    /// The name of a way out of a scene.
    WayId,
    /// A number that is drawn, or worked out from draws, once when the program starts.
    ConstantId,
    /// An entity of the component spec.
    EntityId,
    /// A message of the component spec.
    MessageId,
    /// A parameter or state field of a component, which the XML can read and set.
    ComponentFieldId,
}

plain_struct! {
    pub struct GameData {
        /// The game file's name without folder and extension, under which kept values are saved.
        name: &'static str = "",
        window: Window = Window::DEFAULT,
        /// How many start-up constants there are.
        constants: u32 = 0,
        kinds: &'static [Kind] = &[],
        /// The written objects, in object order.
        objects: &'static [Placement] = &[],
        /// The first is the state in which the game starts.
        stages: &'static [Stage] = &[],
        sprites: &'static [Sprite] = &[],
        fonts: &'static [Font] = &[],
        images: &'static [Image] = &[],
        palettes: &'static [Palette] = &[],
        sounds: &'static [Sound] = &[],
        paths: &'static [Path] = &[],
        maps: &'static [Map] = &[],
        cards: CardGame = CardGame::DEFAULT,
        boards: &'static [Board] = &[],
        markers: &'static [Marker] = &[],
        look_names: &'static [&'static str] = &[],
        /// The objects that a new game leaves alone.
        kept: Selection = Selection::DEFAULT,
        demo: Option<Demo> = None,
    }

    pub struct Window {
        title: &'static str = "",
        width: u32 = 0,
        height: u32 = 0,
        /// Screen pixels per game pixel.
        scale: u32 = 1,
        background: Color = Color::BLACK,
        fullscreen: bool = false,
        framerate: u32 = 60,
    }

    /// A pair of numbers that may not be known until the program starts.
    pub struct Point {
        x: Number = Known(0.0),
        y: Number = Known(0.0),
    }

    /// A route that any object can fly.
    pub struct Path {
        speed: Number = Known(1.0),
        start: Option<Point> = None,
        legs: &'static [Leg] = &[],
    }

    /// A grid of tiles on which objects are placed.
    pub struct Map {
        owner: Option<StageId> = None,
        /// The top left corner of the first tile.
        origin: Point = Point::DEFAULT,
        tile: Point = Point::DEFAULT,
        columns: u32 = 0,
        rows: u32 = 0,
        /// Whether it knows what each cell holds.
        cells: bool = false,
        checks: &'static [Check] = &[],
    }
}

plain_enum! {
    /// A number that is fixed before play.
    pub enum Number {
        Known(f32),
        /// Drawn once when the program starts.
        Startup(ConstantId),
        /// Drawn for each object, which keeps it in this slot. Only a `Kind` holds these.
        Own(u32),
    }

    pub enum Leg {
        /// A displacement. The rules replace one that is worked out as the step begins.
        Step(Point),
        Home,
    }
}

impl Number {
    /// The value of a number that belongs to the game rather than to one object.
    #[inline]
    pub fn resolve(self, constants: &[f32]) -> f32 {
        match self {
            Known(value) => value,
            Startup(constant) => constants[constant.index()],
            Own(_) => unreachable!("only a kind holds an object's own numbers"),
        }
    }
}

impl Point {
    #[inline]
    pub fn resolve(self, constants: &[f32]) -> Vec2 {
        vec2(self.x.resolve(constants), self.y.resolve(constants))
    }
}

impl Window {
    #[inline]
    pub fn size(&self) -> Vec2 {
        vec2(self.width as f32, self.height as f32)
    }
}
