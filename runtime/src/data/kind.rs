//! Objects as they are written: a `Kind` says what they are, and a `Placement` where they start.

use super::{
    CellPiece, ComponentFieldId, EntityId, KindId, Known, LookId, MapId, MessageId, Number, Point, Selection, SpriteId,
    StageId, Variable, Vec2, vec2,
};

plain_struct! {
    /// One written object, or a run of a group's members.
    pub struct Placement {
        /// The full name, to which members add their numbers.
        name: &'static str = "",
        kind: KindId = KindId(u32::MAX),
        /// The game's own objects have no owner.
        owner: Option<StageId> = None,
        /// Whether it is there only to be copied.
        template: bool = false,
        /// What is not known while generating is 0 here, and is set by the rules.
        position: Vec2 = Vec2::ZERO,
        velocity: Vec2 = Vec2::ZERO,
        members: Members = Members::One,
    }

    /// An evenly spaced block of a grid, made row by row and named `group.column.row`.
    pub struct Cells {
        /// The column and row of the first cell, from 1.
        first: (u32, u32) = (1, 1),
        columns: u32 = 1,
        rows: u32 = 1,
        /// From the group's position to the first cell.
        offset: Point = Point::DEFAULT,
        /// From one column to the next.
        across: Vec2 = Vec2::ZERO,
        /// From one row to the next.
        down: f32 = 0.0,
        /// Whether the one cell has a name of its own, to which no numbers are added.
        named: bool = false,
    }

    /// Pieces of a map, whose position is measured from the middle of their tile.
    pub struct Tiles {
        map: MapId = MapId(u32::MAX),
        /// The number in the first piece's name. A lone object has none.
        first: Option<u32> = None,
        /// The column and row of each, from 1.
        at: &'static [(u32, u32)] = &[],
    }

    /// All that the objects of one description share.
    pub struct Kind {
        looks: &'static [Look] = &[],
        variables: &'static [(Variable, Number)] = &[],
        /// How many slots its variables and own numbers take.
        slots: u32 = 0,
        timers: &'static [Timer] = &[],
        active: bool = true,
        drawn: bool = true,
        /// How many copies may be out at once.
        most: Option<u32> = None,
        /// Whether its start holds a `<random>`, and so is drawn again whenever it starts afresh.
        random_start: bool = false,
        /// The texts by whose size it is placed. Its own counts if `placed_by_own_size`.
        placed_by: Selection = Selection::DEFAULT,
        placed_by_own_size: bool = false,
        collisions: Option<Collisions> = None,
        acceleration: Point = Point::DEFAULT,
        heading: Option<Number> = None,
        pivot: Option<Point> = None,
        drag: Number = Known(0.0),
        grip: Number = Known(1.0),
        friction: Number = Known(0.0),
        mass: Option<Number> = None,
        surface: Option<Surface> = None,
        /// What pulls it, and how hard.
        pulls: &'static [(Selection, Number)] = &[],
        /// What it turns toward, and by how many degrees a frame.
        seek: Option<(Selection, Number)> = None,
        light: Number = Known(0.0),
        dark: Option<Dark> = None,
        altitude: Option<Altitude> = None,
        shadow: Option<Selection> = None,
        facing: Option<Direction> = None,
        /// Whether its held moves all go across the way it faces, and so do not turn it.
        strafes: bool = false,
        poses: Option<Poses> = None,
        /// The way that its pictures do not face.
        mirror: Option<Direction> = None,
        maze: Option<Maze> = None,
        piece: Option<CellPiece> = None,
        entity: Option<Entity> = None,
        /// The messages for which it has an action.
        hears: &'static [MessageId] = &[],
    }

    /// An object's components.
    pub struct Entity {
        id: EntityId = EntityId(u32::MAX),
        parameters: &'static [(ComponentFieldId, Number)] = &[],
        /// The variables that mirror its components' fields, so that texts and conditions read them like any other.
        fields: &'static [(ComponentFieldId, Variable)] = &[],
    }

    /// One sprite, or an animation of several.
    pub struct Look {
        name: Option<LookId> = None,
        frames: &'static [SpriteId] = &[],
        /// Seconds for each frame.
        interval: Number = Known(0.0),
    }

    pub struct Timer {
        /// The wait, or none if the rules work it out each time.
        seconds: Option<f32> = None,
        repeats: bool = false,
        /// It counts only while its object shows this look.
        look: Option<LookId> = None,
        /// The variable that shows the time left.
        time_left: Option<Variable> = None,
    }

    pub struct Collisions {
        enabled: bool = true,
        pixel: bool = false,
        hitbox: Option<Hitbox> = None,
        /// The members that move as one with it.
        lockstep: Option<Selection> = None,
        /// Those that its rules are about, and those whose rules are about it.
        partners: Selection = Selection::DEFAULT,
        /// The edges that its rules are about, apart from rules that only `<wrap />`.
        edges: &'static [Sides] = &[],
        /// The edges of those, which do nothing until it is wholly outside.
        wraps: &'static [Sides] = &[],
        /// Its edge rules that hold a `<stick />`.
        sticks: &'static [Stick] = &[],
        /// What its rules with a `<land />` are about.
        floors: Selection = Selection::DEFAULT,
    }

    pub struct Hitbox {
        position: Point = Point::DEFAULT,
        size: Point = Point::DEFAULT,
        round: bool = false,
    }

    pub struct Stick {
        sides: Sides = Sides::All,
        look: Option<LookId> = None,
        unless: Option<Selection> = None,
    }

    /// Ground that gives gripping objects its own drag and grip.
    pub struct Surface {
        drag: Option<Number> = None,
        grip: Option<Number> = None,
    }

    pub struct Altitude {
        start: Number = Known(0.0),
        rise: Number = Known(0.0),
        fall: Number = Known(0.0),
        bounce: Number = Known(0.0),
    }

    /// The look for each way of moving, with those left out filled in.
    pub struct Poses {
        standing: LookId = LookId(u32::MAX),
        walking: LookId = LookId(u32::MAX),
        skidding: LookId = LookId(u32::MAX),
        rising: LookId = LookId(u32::MAX),
        falling: LookId = LookId(u32::MAX),
        thrusting: LookId = LookId(u32::MAX),
    }

    pub struct Maze {
        /// One map, or the like-named maps of a state's scenes.
        maps: &'static [MapId] = &[],
        /// The pieces that close their tiles, perhaps only while the walker shows one look.
        walls: &'static [(Selection, Option<LookId>)] = &[],
        /// The pieces that slow it, and to what share of its speed.
        slows: &'static [(Selection, f32)] = &[],
    }
}

plain_enum! {
    pub enum Members {
        One,
        Cells(Cells),
        Tiles(Tiles),
    }
}

plain_words! {
    pub enum Direction {
        Up = "up",
        Down = "down",
        Left = "left",
        Right = "right",
    }

    /// A side of an object, or an edge of the window. Edges are tested in this order.
    pub enum Side {
        Top = "top",
        Bottom = "bottom",
        Left = "left",
        Right = "right",
    }

    /// The sides or edges that a rule is about.
    pub enum Sides {
        Top = "top",
        Bottom = "bottom",
        Left = "left",
        Right = "right",
        Horizontal = "horizontal",
        Vertical = "vertical",
        All = "all",
    }

    pub enum Dark {
        Unlit = "unlit",
        Unseen = "unseen",
    }
}

impl Look {
    /// The place of the one that an object starts with.
    pub fn starting(looks: &[Self], standing: Option<LookId>) -> usize {
        standing.and_then(|name| looks.iter().position(|look| look.name == Some(name))).unwrap_or(0)
    }
}

impl Kind {
    pub(crate) fn starting_look(&self) -> usize {
        Look::starting(self.looks, self.poses.map(|poses| poses.standing))
    }

    /// Whether a force acts on it even when it holds nothing.
    pub fn is_forced(&self) -> bool {
        self.acceleration != Point::DEFAULT || self.is_dragged() || self.grip != Known(1.0) || self.altitude.is_some()
    }

    pub fn is_dragged(&self) -> bool {
        self.drag != Known(0.0)
    }

    pub fn is_attracted(&self) -> bool {
        !self.pulls.is_empty() || self.seek.is_some()
    }

    /// Whether its picture follows the way it moves.
    pub fn is_posed(&self) -> bool {
        self.poses.is_some() || self.mirror.is_some()
    }
}

impl Cells {
    /// From the group's position to a cell, counted from 0 within this block.
    pub fn offset_of(&self, column: u32, row: u32, constants: &[f32]) -> Vec2 {
        self.offset.resolve(constants) + self.across * column as f32 + vec2(0.0, self.down * row as f32)
    }
}

impl Direction {
    #[inline]
    pub fn unit(self) -> Vec2 {
        match self {
            Self::Up => vec2(0.0, -1.0),
            Self::Down => vec2(0.0, 1.0),
            Self::Left => vec2(-1.0, 0.0),
            Self::Right => vec2(1.0, 0.0),
        }
    }

    #[inline]
    pub fn heading(self) -> f32 {
        match self {
            Self::Up => 0.0,
            Self::Right => 90.0,
            Self::Down => 180.0,
            Self::Left => 270.0,
        }
    }

    /// The direction of a vector's larger component; sideways on a tie.
    #[inline]
    pub fn of(vector: Vec2) -> Self {
        match (vector.x.abs() >= vector.y.abs(), vector.x < 0.0, vector.y < 0.0) {
            (true, true, _) => Self::Left,
            (true, false, _) => Self::Right,
            (false, _, true) => Self::Up,
            (false, _, false) => Self::Down,
        }
    }

    #[inline]
    pub fn opposite(self) -> Self {
        Self::of(-self.unit())
    }

    #[inline]
    pub fn is_horizontal(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }
}

impl Side {
    /// The unit vector straight out of this side.
    #[inline]
    pub fn outward(self) -> Vec2 {
        match self {
            Self::Top => Direction::Up,
            Self::Bottom => Direction::Down,
            Self::Left => Direction::Left,
            Self::Right => Direction::Right,
        }
        .unit()
    }

    /// The side that a vector points to; top or bottom on a tie.
    #[inline]
    pub fn toward(vector: Vec2) -> Self {
        match (vector.x.abs() > vector.y.abs(), vector.x < 0.0, vector.y < 0.0) {
            (true, true, _) => Self::Left,
            (true, false, _) => Self::Right,
            (false, _, true) => Self::Top,
            (false, _, false) => Self::Bottom,
        }
    }

    #[inline]
    pub fn opposite(self) -> Self {
        match self {
            Self::Top => Self::Bottom,
            Self::Bottom => Self::Top,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    #[inline]
    pub fn is_horizontal(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }
}

impl Sides {
    #[inline]
    pub fn include(self, side: Side) -> bool {
        match self {
            Self::Top => side == Side::Top,
            Self::Bottom => side == Side::Bottom,
            Self::Left => side == Side::Left,
            Self::Right => side == Side::Right,
            Self::Horizontal => side.is_horizontal(),
            Self::Vertical => !side.is_horizontal(),
            Self::All => true,
        }
    }
}
