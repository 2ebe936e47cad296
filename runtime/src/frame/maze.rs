//! Steers the objects that walk a map as a maze. Only a walker's middle counts.

use crate::carry_over::Edit;
use crate::cells::Cell;
use crate::data::{Direction, MapId, Maze, ObjectId, Selection};
use crate::geometry::{Vec2, vec2};
use crate::math;
use crate::world::World;

/// A column and a row, from 0. It may be off the map.
type Tile = (i32, i32);

/// The order in which ways are listed and ties are broken.
const WAYS: [Direction; 4] = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
const TOLERANCE: f32 = 0.01;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Walking {
    mode: Mode,
    speed: f32,
    headed: Option<Direction>,
    decided: Option<Tile>,
}

#[derive(Clone, Copy, Debug)]
enum Mode {
    Go(Direction),
    Wander,
    Hunt(Hunt),
}

#[derive(Clone, Copy, Debug)]
struct Hunt {
    quarry: Selection,
    ahead: f32,
    mate: Option<Selection>,
    /// Where it goes instead when it is within so many tiles of the quarry.
    retreat: Option<(Selection, f32)>,
}

impl Walking {
    /// The same walk in the edited game, unless what it hunts is gone.
    pub fn after(mut self, edit: &Edit) -> Option<Self> {
        if let Mode::Hunt(hunt) = &mut self.mode {
            hunt.quarry = edit.selection(hunt.quarry)?;
            hunt.mate = hunt.mate.and_then(|mate| edit.selection(mate));
            hunt.retreat = hunt.retreat.and_then(|(to, within)| Some((edit.selection(to)?, within)));
        }
        Some(self)
    }
}

/// A map's place in the window.
#[derive(Clone, Copy)]
pub(crate) struct Grid {
    origin: Vec2,
    tile: Vec2,
    columns: i32,
    rows: i32,
}

/// The map that a maze has in the current scene.
struct Place {
    maze: &'static Maze,
    map: MapId,
    grid: Grid,
}

impl Grid {
    pub fn middle_of(self, (column, row): Tile) -> Vec2 {
        self.origin + vec2((column as f32 + 0.5) * self.tile.x, (row as f32 + 0.5) * self.tile.y)
    }

    fn tile_at(self, point: Vec2) -> Tile {
        let within = point - self.origin;
        (math::floor_to_whole(within.x / self.tile.x), math::floor_to_whole(within.y / self.tile.y))
    }

    fn index_of(self, (column, row): Tile) -> Option<usize> {
        ((0..self.columns).contains(&column) && (0..self.rows).contains(&row))
            .then(|| (row * self.columns + column) as usize)
    }
}

fn beside((column, row): Tile, way: Direction) -> Tile {
    (column + way.unit().x as i32, row + way.unit().y as i32)
}

impl World {
    /// `<go>`
    pub fn go(&mut self, me: ObjectId, wish: Direction, speed: f32) {
        if !self.is_pointing() {
            self.steer(me, Mode::Go(wish), speed);
        }
    }

    /// `<wander>`
    pub fn wander(&mut self, me: ObjectId, speed: f32) {
        self.steer(me, Mode::Wander, speed);
    }

    /// `<hunt>` in a maze, aiming some tiles ahead of the quarry.
    pub fn hunt(&mut self, me: ObjectId, quarry: Selection, speed: f32, ahead: f32) {
        self.steer(me, Mode::Hunt(Hunt { quarry, ahead, mate: None, retreat: None }), speed);
    }

    /// The `<with>` of the hunt just begun.
    pub fn hunt_with(&mut self, me: ObjectId, mate: Selection) {
        if let Some(Walking { mode: Mode::Hunt(hunt), .. }) = &mut self.extras_mut(me).walking {
            hunt.mate = Some(mate);
        }
    }

    /// The `<retreat>` of the hunt just begun.
    pub fn retreat(&mut self, me: ObjectId, den: Selection, tiles: f32) {
        if let Some(Walking { mode: Mode::Hunt(hunt), .. }) = &mut self.extras_mut(me).walking {
            hunt.retreat = Some((den, tiles));
        }
    }

    fn steer(&mut self, me: ObjectId, mode: Mode, speed: f32) {
        let walking = &mut self.extras_mut(me).walking;
        let (headed, decided) = walking.map_or((None, None), |walking| (walking.headed, walking.decided));
        *walking = Some(Walking { mode, speed, headed, decided });
    }

    #[inline]
    pub(crate) fn grid(&self, map: MapId) -> Grid {
        let map = &self.data.maps[map.index()];
        let (origin, tile) = (map.origin.resolve(&self.constants), map.tile.resolve(&self.constants));
        Grid { origin, tile, columns: map.columns as i32, rows: map.rows as i32 }
    }

    /// `CELLS` is whether the game has a cell map. One without is spared their code.
    pub(super) fn walk<const CELLS: bool>(&mut self, me: ObjectId) {
        let body = self.body(me);
        let (Some(maze), Some(walking)) = (&self[me].kind.maze, &self.extras(me).walking) else { return };
        if self.extras(me).following.is_some() || self.is_airborne(me) {
            return;
        }
        let map = self.map_of(maze);
        let grid = self.grid(map);
        let place = Place { maze, map, grid };
        let mut middle = body.middle();
        let tile = grid.tile_at(middle);
        let (centre, on_map) = (grid.middle_of(tile), grid.index_of(tile).is_some());
        let slowed = maze.slows.iter().find(|(by, _)| self.any_on::<CELLS>(&place, tile, |piece| by.lists(piece)));
        let speed = walking.speed * slowed.map_or(1.0, |&(_, share)| share);

        let (Walking { mode, headed, mut decided, .. }, velocity) = (*walking, body.velocity);
        let way = if velocity.is_zero() {
            if !on_map {
                return;
            }
            if std::mem::replace(&mut middle, centre) != centre {
                self.stir(me).center_on(centre);
            }
            let way = self.choose_way::<CELLS>(me, &place, mode, tile, None);
            decided = way.map(|_| tile).or(decided);
            way
        } else {
            let going = Direction::of(velocity);
            if headed != Some(going) {
                decided = None;
            }
            if going.is_horizontal() && (0..grid.rows).contains(&tile.1) {
                middle.y = centre.y;
            } else if !going.is_horizontal() && (0..grid.columns).contains(&tile.0) {
                middle.x = centre.x;
            }
            let to_centre = (centre - middle).dot(going.unit());
            if matches!(mode, Mode::Go(wish) if wish == going.opposite()) {
                decided = None;
                Some(going.opposite())
            } else if !on_map || decided == Some(tile) || !(-TOLERANCE..speed - TOLERANCE).contains(&to_centre) {
                Some(going)
            } else {
                decided = Some(tile);
                let way = self.choose_way::<CELLS>(me, &place, mode, tile, Some(going));
                if way != Some(going) {
                    middle = centre - way.map_or(Vec2::ZERO, |way| way.unit() * to_centre);
                }
                way
            }
        };

        if middle != self.body(me).middle() {
            self.stir(me).center_on(middle);
        }
        self.set_velocity(me, way.map_or(Vec2::ZERO, |way| way.unit() * speed));
        if let Some(way) = way {
            self[me].drive.facing = Some(way);
            self.turn_to(me, way.heading());
        }
        if let Some(walking) = &mut self.extras_mut(me).walking {
            (walking.headed, walking.decided) = (way.or(headed), decided);
        }
    }

    fn choose_way<const CELLS: bool>(
        &mut self,
        me: ObjectId,
        place: &Place,
        mode: Mode,
        tile: Tile,
        going: Option<Direction>,
    ) -> Option<Direction> {
        let grid = place.grid;
        let passable =
            |way| grid.index_of(beside(tile, way)).is_some() && !self.is_closed::<CELLS>(me, place, beside(tile, way));
        let back = going.map(Direction::opposite);
        let leaves_map = |way| going == Some(way) && grid.index_of(beside(tile, way)).is_none();
        let open = WAYS.map(|way| Some(way).filter(|&way| back != Some(way) && (passable(way) || leaves_map(way))));
        let ways = || open.into_iter().flatten();
        let if_open = |way: Option<Direction>| way.filter(|_| open.contains(&way));
        let turning_back = back.filter(|&back| passable(back));
        match mode {
            Mode::Go(wish) => if_open(Some(wish)).or(if_open(going)),
            Mode::Wander | Mode::Hunt(_) if ways().next().is_none() => turning_back,
            Mode::Wander => ways().nth(self.random.choice(ways().count())),
            Mode::Hunt(hunt) => match self.hunted_point(me, hunt, grid.tile.x) {
                Some(point) => {
                    let apart = |way| (grid.middle_of(beside(tile, way)) - point).length();
                    ways().min_by(|&a, &b| apart(a).total_cmp(&apart(b)))
                }
                None => if_open(going).or(ways().next()),
            },
        }
    }

    fn hunted_point(&self, me: ObjectId, hunt: Hunt, tile_width: f32) -> Option<Vec2> {
        let quarry = self.nearest(me, hunt.quarry)?;
        let (middle, facing) = (self.body(quarry).middle(), self[quarry].drive.facing);
        let too_near = |&(_, tiles): &(Selection, f32)| (middle - self.body(me).middle()).length() < tiles * tile_width;
        if let Some(den) = hunt.retreat.filter(too_near).and_then(|(den, _)| self.nearest(me, den)) {
            return Some(self.body(den).middle());
        }
        let point = middle + facing.map_or(Vec2::ZERO, Direction::unit) * (hunt.ahead * tile_width);
        let mate = hunt.mate.and_then(|mate| self.nearest(me, mate));
        Some(mate.map_or(point, |mate| point * 2.0 - self.body(mate).middle()))
    }

    fn is_closed<const CELLS: bool>(&self, me: ObjectId, place: &Place, tile: Tile) -> bool {
        self.any_on::<CELLS>(place, tile, |piece| {
            place.maze.walls.iter().any(|(wall, look)| wall.lists(piece) && (look.is_none() || *look == self.look(me)))
        })
    }

    fn map_of(&self, maze: &Maze) -> MapId {
        let here = |map: &&MapId| self.data.maps[map.index()].owner == self.scene;
        match maze.maps {
            &[only] => only,
            maps => *maps.iter().find(here).unwrap_or(&maps[0]),
        }
    }

    /// Whether a piece in play on a tile passes a test. A copy is tested as its original.
    fn any_on<const CELLS: bool>(&self, place: &Place, tile: Tile, passes: impl Fn(ObjectId) -> bool) -> bool {
        let Some(index) = place.grid.index_of(tile) else { return false };
        if CELLS && self.data.maps[place.map.index()].cells {
            return self
                .occupants(place.map, Cell::new(tile.0 + 1, tile.1 + 1))
                .any(|piece| passes(self[piece].origin));
        }
        self.fixed.tiles[place.map.index()][index].is_some_and(|piece| self.is_in_play(piece) && passes(piece))
    }
}
