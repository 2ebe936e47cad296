//! The shifts that a turning shape tries, in order.

use super::Cell;
use crate::data::CellShape;
use crate::verbs::Rotation;

/// For the clockwise turn from each orientation: x to the right and y up, as the Super Rotation System gives them.
type Kicks<const N: usize> = [[(i8, i8); N]; 4];

const OF_THREE: Kicks<5> = [
    [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];

const OF_FOUR: Kicks<5> = [
    [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];

/// A pair's turns do not undo one another, so each way has a table: clockwise first, by the orientation left.
const OF_PAIR: [Kicks<2>; 2] = [
    [[(-1, 1), (-1, 0)], [(1, 0), (0, 0)], [(0, 0), (0, -1)], [(0, -1), (-1, -1)]],
    [[(0, 1), (0, 0)], [(1, -1), (0, -1)], [(-1, 0), (-1, -1)], [(0, 0), (-1, 0)]],
];

/// The orientation after a quarter turn.
pub fn turned(orientation: u8, rotation: Rotation) -> u8 {
    (orientation + if rotation == Rotation::Clockwise { 1 } else { 3 }) % 4
}

pub fn tries(shape: &CellShape, orientation: u8, rotation: Rotation) -> impl Iterator<Item = Cell> + use<> {
    // Turning back tries the opposite of each shift of the clockwise turn that it undoes.
    let standard = |kicks: &'static Kicks<5>| match rotation {
        Rotation::Clockwise => (&kicks[usize::from(orientation)][..], 1),
        Rotation::Counterclockwise => (&kicks[usize::from(turned(orientation, rotation))][..], -1),
    };
    let (shifts, sign) = match (shape.side, shape.cells.len()) {
        (3, _) => standard(&OF_THREE),
        (4, _) => standard(&OF_FOUR),
        (2, 2) => (&OF_PAIR[rotation as usize][usize::from(orientation)][..], 1),
        _ => (&[(0, 0)][..], 1),
    };
    shifts.iter().map(move |&(x, y)| Cell::new(sign * i32::from(x), -sign * i32::from(y)))
}
