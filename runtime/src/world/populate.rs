//! Makes objects from their data, and puts them back as they started.

use std::sync::Arc;

use super::object::{Appearance, Drive};
use super::{Chore, Fixed, Mark, Object, Phase, Slot, Sources, World};
use crate::data::{Dark, Direction, GameData, Look, Members, ObjectId, Placement, Shape, SpriteId};
use crate::frame::Countdown;
use crate::geometry::{Vec2, wrap_degrees};
use crate::math;
use crate::picture::Pictures;

impl Fixed {
    pub(super) fn new(data: &'static GameData, constants: &[f32]) -> Self {
        let mut tiles: Vec<_> = data.maps.iter().map(|map| vec![None; (map.columns * map.rows) as usize]).collect();
        for (object, (placement, member)) in members(data).enumerate() {
            if let Members::Tiles(pieces) = placement.members {
                let (column, row) = pieces.at[member as usize];
                let tile = (row - 1) * data.maps[pieces.map.index()].columns + column - 1;
                tiles[pieces.map.index()][tile as usize] = Some(ObjectId(object as u32));
            }
        }
        let counts = data.stages.iter().map(|stage| stage.timers.len() as u32);
        let stage_timers = counts.scan(0, |next, count| Some(std::mem::replace(next, *next + count))).collect();
        Self { pictures: Pictures::new(data, constants), tiles, stage_timers }
    }
}

/// Each written object as its placement and its place in that.
fn members(data: &'static GameData) -> impl Iterator<Item = (&'static Placement, u32)> {
    data.objects.iter().flat_map(|placement| {
        let count = match placement.members {
            Members::One => 1,
            Members::Cells(cells) => cells.columns * cells.rows,
            Members::Tiles(tiles) => tiles.at.len() as u32,
        };
        (0..count).map(move |member| (placement, member))
    })
}

impl World {
    /// Makes every written object, once the start-up constants are known.
    pub(crate) fn populate(&mut self) {
        let data = self.data;
        self.fixed = Arc::new(Fixed::new(data, &self.constants));
        self.cast.scenes = data.stages.iter().map(|stage| stage.first_scene).collect();
        self.cast.timers = vec![Countdown::UNSET; data.stages.iter().map(|stage| stage.timers.len()).sum()];
        self.cast.written = members(data).count() as u32;
        self.cast.objects.reserve(self.cast.written as usize);
        self.cast.bodies.reserve(self.cast.written.next_multiple_of(64) as usize);
        self.cast.broods.resize_with(self.cast.written as usize, Default::default);
        for (index, (placement, member)) in members(data).enumerate() {
            let kind = &data.kinds[placement.kind.index()];
            let mut object = Object::new(placement, member, kind, ObjectId(index as u32));
            object.start.offset = self.offset_of(placement.members, member);
            self.admit(object);
        }
        self.each([Mark::Measured], Self::measure_start);
    }

    fn offset_of(&self, members: Members, member: u32) -> Vec2 {
        match members {
            Members::One => Vec2::ZERO,
            Members::Cells(cells) => cells.offset_of(member % cells.columns, member / cells.columns, &self.constants),
            Members::Tiles(tiles) => {
                let (column, row) = tiles.at[member as usize];
                self.grid(tiles.map).middle_of((column as i32 - 1, row as i32 - 1))
            }
        }
    }

    /// Adds an object to the cast, with the marks and starting values that its kind gives.
    pub(super) fn admit(&mut self, object: Object) -> ObjectId {
        let kind = object.kind;
        let id = self.cast.push(object);
        self.neighbours.resize(self.cast.objects.len());
        self.alarms.make_room(self.cast.objects.len());
        for &(variable, number) in kind.variables {
            let start = self.number(id, number);
            *self.slot_mut(id, variable.slot) = Slot { now: start, start };
        }
        let first_sprite = kind.looks.get(kind.starting_look()).map(|look| look.frames[0]);
        self[id].start.size = first_sprite.map_or(Vec2::ZERO, |sprite| self.fixed.pictures.size(sprite));

        let data = self.data;
        let shape = |sprite: SpriteId| &data.sprites[sprite.index()].shape;
        let is_tether = first_sprite.is_some_and(|sprite| matches!(shape(sprite), Shape::Tether(_)));
        let is_measured = |look: &Look| matches!(shape(look.frames[0]), Shape::Text(_) | Shape::Image(_));
        let marks = [
            (Mark::MindsEdges, kind.collisions.is_some_and(|it| !it.edges.is_empty() || !it.wraps.is_empty())),
            (Mark::Sticky, kind.collisions.is_some_and(|collisions| !collisions.sticks.is_empty())),
            (Mark::Timed, !kind.timers.is_empty()),
            (Mark::Due, true),
            (Mark::Walker, kind.maze.is_some()),
            (Mark::Dragged, kind.is_dragged()),
            (Mark::Attracted, kind.is_attracted()),
            (Mark::Massive, kind.mass.is_some()),
            (Mark::Surface, kind.surface.is_some()),
            (Mark::Tethered, is_tether),
            (Mark::Shadow, kind.shadow.is_some()),
            (Mark::Dark, kind.dark.is_some()),
            (Mark::Fades, kind.dark == Some(Dark::Unlit)),
            (Mark::Posed, kind.is_posed()),
            (Mark::Measured, kind.looks.iter().any(is_measured)),
            (Mark::PlacedByText, !kind.placed_by.ranges.is_empty()),
            (Mark::Entity, kind.entity.is_some()),
        ];
        self.cast.marks.set_all(id, marks);
        id
    }

    /// Puts every written object at its start and pushes the first state.
    pub(crate) fn begin(&mut self) {
        for object in self.written() {
            self.restore(object);
        }
        self.open_first_state();
        // No key is down yet, and one pressed in the first frame goes down in this state.
        self.chores.take(Chore::Keys);
    }

    /// All of a full reset that needs no rules.
    pub(crate) fn restore(&mut self, id: ObjectId) {
        self.end_carrying(id);
        let kind = self[id].kind;
        let slots = self[id].slots();
        self.cast.slots[slots].iter_mut().for_each(|slot| slot.now = slot.start);
        self.note_change(Sources::ALL);
        self.restart_timers(id);

        let acceleration = self.point(id, kind.acceleration);
        let light = self.number(id, kind.light);
        let (grip, has_maps) = (self.number(id, kind.grip), !self.data.maps.is_empty());
        self.stir(id).lent = Vec2::ZERO;
        self.body_mut(id).velocity = self[id].start.velocity;
        let object = &mut self[id];
        (object.slides, object.minds_facing) = (grip < 1.0, kind.facing.is_some() || has_maps);
        object.exists = !object.is_template();
        object.active = kind.active || object.copy != 0;
        object.collides = object.collides_at_start();
        if object.copy == 0 {
            object.owner = object.placement.owner;
        }
        object.drive = Drive { acceleration, facing: kind.facing, ..Drive::default() };
        let Appearance { name, before_key, sprite, .. } = object.appearance;
        let leftward = kind.facing == Some(Direction::Left);
        object.appearance = Appearance { name, before_key, sprite, leftward, light, ..Appearance::default() };
        if let Some(extras) = self.extras_if_used(id) {
            extras.reset();
        }
        self.cast.marks.set_all(id, [(Mark::Lamp, light > 0.0), (Mark::Lit, false), (Mark::Forced, kind.is_forced())]);

        self.show_look(id, kind.starting_look() as u32);
        self.return_to_start(id);
        if self.phase == Phase::Between {
            self[id].remembered.1 = self.body(id).position;
        }
        self.judge_play(id);
    }

    /// Puts back its position, heading and height.
    pub(crate) fn return_to_start(&mut self, id: ObjectId) {
        let altitude = self[id].kind.altitude;
        let height = altitude.map_or((0.0, 0.0), |it| (self.number(id, it.start), self.number(id, it.rise)));
        let (position, heading) = (self.start_position(id), self.start_heading(id));
        self.stir(id).position = position;
        let drive = &mut self[id].drive;
        (drive.heading, drive.spin) = (heading, 0.0);
        (drive.altitude, drive.rise) = height;
    }

    pub(crate) fn start_heading(&self, id: ObjectId) -> f32 {
        self[id].kind.heading.map_or(0.0, |heading| wrap_degrees(self.number(id, heading)))
    }

    /// Where its top left corner starts.
    pub(crate) fn start_position(&self, id: ObjectId) -> Vec2 {
        let object = &self[id];
        let written = object.start.written + object.start.offset;
        let on_tile = matches!(object.placement.members, Members::Tiles(_));
        if object.kind.pivot.is_none() || on_tile {
            return written;
        }
        written - object.start.size / 2.0 - self.arm(id).turned(math::round(self.start_heading(id)))
    }

    /// From the centre of its unturned picture to its pivot.
    pub(crate) fn arm(&self, id: ObjectId) -> Vec2 {
        let object = &self[id];
        match (object.kind.pivot, object.appearance.sprite) {
            (Some(pivot), Some(sprite)) => self.point(id, pivot) - self.fixed.pictures.pivot_centre(sprite),
            _ => Vec2::ZERO,
        }
    }
}
