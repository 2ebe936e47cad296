//! Where everything goes on a card. A face is one blank with its parts stamped on it, so that the cards of a deck
//! share all their rows.

use xgegen_runtime::data::Stamp;

use crate::lower::{list, text};

pub type Rows = &'static [&'static str];

/// The characters of a blank.
pub const FILL: char = '@';
pub const EDGE: char = '#';

/// A card of this many pixels or more gets wider margins and rounder corners.
const LARGE: i32 = 32;

/// The size of a card in bitmap pixels.
#[derive(Clone, Copy)]
pub struct Size {
    pub width: i32,
    pub height: i32,
}

#[derive(Clone, Copy)]
pub struct Pips {
    pub plain: Rows,
    pub small: Rows,
    pub large: Option<Rows>,
}

#[derive(Clone, Copy)]
pub enum Middle {
    OnePip,
    Grid(Rows),
    Picture(Rows),
    /// A picture with itself turned beneath it.
    Halves(Rows),
}

impl Size {
    pub fn blank(self) -> Rows {
        self.draw(|_, _| false)
    }

    pub fn back(self, pattern: Option<Rows>) -> Rows {
        self.draw(|x, y| match (self.inset(x, y), pattern) {
            ((2, 2..) | (2.., 2), _) => true,
            ((4.., 4..), Some(rows)) => {
                let row = rows[(y - 4) as usize % rows.len()].as_bytes();
                row[(x - 4) as usize % row.len()] == b'*'
            }
            ((4.., 4..), None) => (x + y) % 4 == 0 || (x - y) % 4 == 0,
            _ => false,
        })
    }

    /// The corners and the middle of a face, or what there is no room for.
    pub fn face(self, pips: Pips, index: Rows, widest_index: i32, middle: Middle) -> Result<Vec<Stamp>, String> {
        let Self { width, height } = self;
        let (margin, gap) = if width >= LARGE { (3, 2) } else { (2, 1) };
        let (pip, small) = (size_of(pips.plain), size_of(pips.small));
        let corner = Size { width: widest_index.max(small.width), height: size_of(index).height + gap + small.height };
        let (side, top) = (margin + corner.width + gap, margin + 2);
        let require = |what, width, height| {
            let fits = width <= self.width && height <= self.height;
            if fits { Ok(()) } else { Err(format!("its {what} need {width} by {height}")) }
        };
        require("corners", 2 * (corner.width + margin), corner.height + 2 * margin)?;

        let in_corner = |rows, y| stamp(rows, margin + (corner.width - size_of(rows).width) / 2, y);
        let block = [in_corner(index, margin), in_corner(pips.small, margin + corner.height - small.height)];
        let mut stamps = [block, block.map(|stamp| self.opposite(stamp))].concat();
        match middle {
            Middle::Picture(rows) => stamps.push(self.centred(rows, 1)),
            Middle::Halves(rows) => {
                let (half, x) = (size_of(rows).height, self.centred(rows, 1).x);
                let y = (height - 2 * half).div_euclid(2);
                stamps.extend([stamp(rows, x, y), Stamp { turned: true, ..stamp(rows, x, y + half) }]);
            }
            Middle::Grid(grid) => {
                require("pips", 2 * side + pip.width, 2 * top + pip.height)?;
                stamps.extend(self.grid(grid, pips, Size { width: side, height: top }));
            }
            Middle::OnePip => {
                let room = height - 2 * (margin + corner.height) - 2;
                let fits = |zoom: &i32| zoom * pip.width <= width - 2 * side && zoom * pip.height <= room;
                let zoom = [3, 2].into_iter().find(fits).unwrap_or(1);
                if zoom * pip.height <= room && zoom * pip.width <= width - 4 {
                    stamps.push(self.centred(pips.plain, zoom));
                }
            }
        }
        Ok(stamps)
    }

    fn grid(self, grid: Rows, pips: Pips, border: Size) -> impl Iterator<Item = Stamp> {
        let (pip, places) = (size_of(pips.plain), size_of(grid));
        let centre = |place: i32, places: i32, extent: i32, border: i32, pip: i32| {
            let (first, extent) = (f64::from(border) + f64::from(pip) / 2.0, f64::from(extent));
            if places == 1 {
                extent / 2.0
            } else {
                first + (extent - 2.0 * first) * f64::from(place) / f64::from(places - 1)
            }
        };
        let marks = (0..)
            .zip(grid)
            .flat_map(|(row, marks)| (0..).zip(marks.chars()).map(move |(column, mark)| (column, row, mark)));
        marks.filter(|&(.., mark)| mark != '.').map(move |(column, row, mark)| {
            let (rows, zoom) =
                if mark == '@' { pips.large.map_or((pips.plain, 2), |large| (large, 1)) } else { (pips.plain, 1) };
            let corner = |centre: f64, extent: i32| (centre - f64::from(extent * zoom) / 2.0).round() as i32;
            let x = corner(centre(column, places.width, self.width, border.width, pip.width), size_of(rows).width);
            let y = corner(centre(row, places.height, self.height, border.height, pip.height), size_of(rows).height);
            Stamp { rows, x, y, zoom, turned: mark == 'v' }
        })
    }

    fn centred(self, rows: Rows, zoom: i32) -> Stamp {
        let size = size_of(rows);
        let [x, y] =
            [self.width - zoom * size.width, self.height - zoom * size.height].map(|spare| spare.div_euclid(2));
        Stamp { zoom, ..stamp(rows, x, y) }
    }

    /// Where a stamp is when the card is turned round.
    fn opposite(self, stamp: Stamp) -> Stamp {
        let size = size_of(stamp.rows);
        Stamp { x: self.width - stamp.x - size.width, y: self.height - stamp.y - size.height, turned: true, ..stamp }
    }

    /// A blank, with some more pixels in the colour of its edge.
    fn draw(self, is_marked: impl Fn(i32, i32) -> bool) -> Rows {
        let rounded = self.width >= LARGE && self.height >= LARGE;
        let pixel = |x, y| match self.inset(x, y) {
            (0, 0) => '.',
            (0, 1) | (1, 0) if rounded => '.',
            (1, 1) if rounded => EDGE,
            (0, _) | (_, 0) => EDGE,
            _ if is_marked(x, y) => EDGE,
            _ => FILL,
        };
        list((0..self.height).map(|y| text(&String::from_iter((0..self.width).map(|x| pixel(x, y))))))
    }

    /// How far a pixel is from the nearer side, and from the nearer end.
    fn inset(self, x: i32, y: i32) -> (i32, i32) {
        (x.min(self.width - 1 - x), y.min(self.height - 1 - y))
    }
}

pub fn size_of(rows: Rows) -> Size {
    Size { width: rows[0].chars().count() as i32, height: rows.len() as i32 }
}

fn stamp(rows: Rows, x: i32, y: i32) -> Stamp {
    Stamp { rows, x, y, ..Stamp::DEFAULT }
}
