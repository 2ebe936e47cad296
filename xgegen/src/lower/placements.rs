//! Where the written objects start. The members of a grid or a map are written as runs, not one by one.

use xgegen_runtime::data::{
    Cells, Field, KindId, Map, MapId, Members, Placement, Point, Shape, StageId, Tiles, Vec2, vec2,
};
use xgegen_runtime::math::Range;

use super::numbers::{maybe, part};
use super::starts::Start;
use super::term::Term;
use super::values::When;
use super::{Lowering, Site, list, text};
use crate::diagnostics::Diagnostic;
use crate::layout::{Grid, Place, Placed};
use crate::model::Namespace;
use crate::xml::Element;

impl<'a> Lowering<'a> {
    pub(super) fn lower_placements(&mut self, kind_of: &[(KindId, Start)]) -> Vec<Placement> {
        let layout = self.layout;
        let offsets: Vec<_> = layout.grids.iter().map(|grid| self.lay_out_grid(grid)).collect();
        let mut placements: Vec<Placement> = Vec::new();
        let mut index = 0;
        while let Some(first) = layout.objects.get(index) {
            let (kind, start) = kind_of[first.blueprint];
            let alike = layout.objects[index..].iter().take_while(|object| object.blueprint == first.blueprint);
            let (numbers, members, count) = match first.place {
                Place::Alone => (0, Members::One, 1),
                Place::Cell { grid, named, .. } => {
                    let cells = block_of(alike, &offsets[grid][index - layout.grids[grid].objects.start..]);
                    (if named { 0 } else { 2 }, Members::Cells(cells), (cells.columns * cells.rows) as usize)
                }
                Place::Tile { map, number, .. } => {
                    let at = list(alike.map_while(|piece| match piece.place {
                        Place::Tile { column, row, .. } => Some((column, row)),
                        Place::Alone | Place::Cell { .. } => None,
                    }));
                    (
                        usize::from(number.is_some()),
                        Members::Tiles(Tiles { map: MapId(map as u32), first: number, at }),
                        at.len(),
                    )
                }
            };
            placements.push(Placement {
                name: text(first.name.rsplitn(numbers + 1, '.').last().unwrap_or_default()),
                kind,
                owner: layout.blueprints[first.blueprint].stage.map(|stage| StageId(stage as u32)),
                template: first.template,
                position: start.position,
                velocity: start.velocity,
                members,
            });
            index += count;
        }
        placements
    }

    pub(super) fn lower_maps(&mut self) -> Vec<Map> {
        let maps = &self.layout.maps;
        let lower = |(map, id): (&crate::layout::Map, u32)| {
            let site = Site::of_stage(map.stage);
            self.names.give(Namespace::Maps, &map.name, &MapId(id));
            let [x, y] = ["width", "height"].map(|tag| self.fixed(site, part(&map.tile, tag).within(Range::Positive)));
            let owner = map.stage.map(|stage| StageId(stage as u32));
            Map {
                owner,
                origin: self.fixed_point(site, Some(&map.position)),
                tile: Point { x, y },
                columns: map.columns,
                rows: map.rows,
                cells: map.cells,
                checks: self.lower_checks(id as usize),
            }
        };
        maps.iter().zip(0..).map(lower).collect()
    }

    /// From the group's position to each cell, row by row.
    fn lay_out_grid(&mut self, grid: &'a Grid) -> Vec<Point> {
        let objects = &self.layout.objects[grid.objects.clone()];
        let Some(first) = objects.first() else { return Vec::new() };
        let site = self.site_of(first.blueprint);
        let value = |lowering: &mut Self, written| {
            let term = lowering.wanted(site, maybe(written), When::Load);
            lowering.settle(term, "gap")
        };
        let slope = value(self, grid.slope.as_ref());
        let mut offsets = Vec::with_capacity(objects.len());
        let mut top = Term::known(0.0);
        for (index, (row, cells)) in grid.rows.iter().zip(objects.chunks(grid.columns as usize)).enumerate() {
            let slot = self.slot_size(cells[0].blueprint, row.slot.as_deref(), grid);
            if index > 0 {
                let gap = value(self, row.gap_above.as_ref());
                top = self.settle(top + gap, "row");
            }
            let mut left = Term::known(0.0);
            let (mut last_gap, mut last_size) = (None, None);
            for (column, cell) in cells.iter().enumerate() {
                if let (1.., Place::Cell { gap_left, .. }) = (column, &cell.place) {
                    let written = gap_left.as_ref().map(|gap| gap.span);
                    let gap = last_gap
                        .filter(|&(span, _)| span == written)
                        .map_or_else(|| value(self, gap_left.as_ref()), |(_, gap)| gap);
                    last_gap = Some((written, gap));
                    left = self.settle(left + slot[0] + gap, "column");
                }
                let size = last_size
                    .filter(|&(blueprint, _)| blueprint == cell.blueprint)
                    .map_or_else(|| self.cell_size(cell.blueprint), |(_, size)| size);
                last_size = Some((cell.blueprint, size));
                let x = left + (slot[0] - size[0]).half();
                let y = top + (slot[1] - size[1]).half() + slope * Term::known(column as f32);
                offsets.push(Point { x: self.number_of(x, "cell"), y: self.number_of(y, "cell") });
            }
            top = top + slot[1];
        }
        offsets
    }

    /// The width or height of the first slot of the grid that an object is in.
    pub(super) fn first_slot_extent(&mut self, object: usize, field: Field) -> Option<Term> {
        let Place::Cell { grid, .. } = self.layout.objects[object].place else { return None };
        let grid = &self.layout.grids[grid];
        let [width, height] =
            self.slot_size(self.layout.objects[grid.objects.start].blueprint, grid.rows.first()?.slot.as_deref(), grid);
        Some(if field == Field::Width { width } else { height })
    }

    fn slot_size(&mut self, blueprint: usize, sprite: Option<&'a Element>, grid: &Grid) -> [Term; 2] {
        let Some(sprite) = sprite else { return [Term::known(0.0); 2] };
        if sprite.child("text").or(sprite.child("image")).is_some() {
            let warning = Diagnostic::warning(
                grid.span,
                "texts and images take no room in a grid, so only its padding spaces them",
            );
            self.diagnostics.add(warning);
        }
        // The slot's sprite is only measured. It may lack what each cell adds, which is no mistake.
        let reported = std::mem::take(self.diagnostics);
        let id = self.lower_sprite(blueprint, sprite);
        *self.diagnostics = reported;
        self.size_in_grid(id)
    }

    fn cell_size(&mut self, blueprint: usize) -> [Term; 2] {
        self.looks(blueprint).first().map_or([Term::known(0.0); 2], |look| self.size_in_grid(look.frames[0]))
    }

    fn size_in_grid(&self, sprite: xgegen_runtime::data::SpriteId) -> [Term; 2] {
        match self.sprites[sprite.index()].shape {
            Shape::Text(_) | Shape::Image(_) => [Term::known(0.0); 2],
            _ => [Field::Width, Field::Height].map(|field| self.sprite_extent(sprite, field)),
        }
    }
}

/// The largest evenly spaced block of like cells that begins with the first.
fn block_of<'o>(alike: impl Iterator<Item = &'o Placed> + Clone, offsets: &[Point]) -> Cells {
    let places = alike.map_while(|cell| match cell.place {
        Place::Cell { column, row, named, .. } => Some((column, row, named)),
        Place::Alone | Place::Tile { .. } => None,
    });
    let (column, row, named) = places.clone().next().expect("a block begins with a cell");
    let known = |index: usize| {
        offsets.get(index).and_then(|offset| Some(vec2(super::known(offset.x)?, super::known(offset.y)?)))
    };
    let mut block = Cells { first: (column, row), offset: offsets[0], named, ..Cells::DEFAULT };
    let Some(first) = known(0).filter(|_| !named) else { return block };
    let matches = |block: &Cells, index: usize, place| {
        let (across, down) = (index as u32 % block.columns, index as u32 / block.columns);
        place == (column + across, row + down, false) && known(index) == Some(block.offset_of(across, down, &[]))
    };

    let row_of = Cells { columns: u32::MAX, across: known(1).map_or(Vec2::ZERO, |second| second - first), ..block };
    block.columns =
        places.clone().enumerate().take_while(|&(index, place)| matches(&row_of, index, place)).count().max(1) as u32;
    let across = if block.columns > 1 { row_of.across } else { Vec2::ZERO };
    let rows_of = Cells { across, down: known(block.columns as usize).map_or(0.0, |below| below.y - first.y), ..block };
    block.rows = (places.enumerate().take_while(|&(index, place)| matches(&rows_of, index, place)).count() as u32
        / block.columns)
        .max(1);
    Cells { across, down: if block.rows > 1 { rows_of.down } else { 0.0 }, ..block }
}
