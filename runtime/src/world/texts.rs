//! Keeps the size of each text in step with the numbers that it shows.

use super::{Chore, Mark, World};
use crate::bits::mix;
use crate::data::{Field, ObjectId, Piece, Reading, Shape, SpriteId, Variable};
use crate::geometry::Vec2;
use crate::picture::MOST_SHOWN;

/// Things that a text can follow, as bits. Variables share a bit when there are many, which costs only time.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Sources(u64);

impl Sources {
    pub const ALL: Self = Self(!0);
    /// Which object a name stands for.
    pub const NAMES: Self = Self(1 << 63);

    #[inline]
    pub fn of(variable: Variable) -> Self {
        Self(1 << (variable.slot % 63))
    }

    fn read_by(reading: &Reading) -> Self {
        let of = |field| if let Field::Variable(variable) = field { Self::of(variable) } else { Self::ALL };
        match *reading {
            Reading::Fixed(_) => Self(0),
            Reading::Own(field) | Reading::Of((_, field)) => of(field),
            Reading::OfFirst((_, field)) => Self(of(field).0 | Self::NAMES.0),
        }
    }

    #[inline]
    pub fn meet(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

/// How an object's text stood when it was last measured.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Measure {
    /// A digest of its numbers, which is never 0.
    digest: u64,
    pub follows: Sources,
}

impl World {
    /// Has the texts that follow something measured at the end of the frame.
    #[inline]
    pub(crate) fn note_change(&mut self, changed: Sources) {
        self.changed.0 |= changed.0;
        self.chores.add(Chore::Texts);
    }

    pub(crate) fn forget_measure(&mut self, id: ObjectId) {
        self[id].appearance.measure = Measure { digest: 0, follows: Sources::ALL };
        self.mark(id, Mark::MayResize, true);
        // It follows everything now, so any change will do.
        self.note_change(Sources::NAMES);
    }

    /// Gives an object that has yet to be placed the size that its numbers give it.
    pub(crate) fn measure_start(&mut self, id: ObjectId) {
        let kind = self[id].kind;
        self[id].start.size = self.size_now(id, kind.looks[kind.starting_look()].frames[0]);
    }

    #[inline(never)]
    pub(super) fn size_now(&self, id: ObjectId, sprite: SpriteId) -> Vec2 {
        self.fixed.pictures.measure(sprite, &self.shown_numbers(id, sprite))
    }

    /// The numbers that an object's text shows now.
    pub(crate) fn shown_numbers(&self, id: ObjectId, sprite: SpriteId) -> [f32; MOST_SHOWN] {
        let mut numbers = [0.0; MOST_SHOWN];
        numbers.iter_mut().zip(self.readings(sprite)).for_each(|(number, reading)| *number = self.read(id, reading));
        numbers
    }

    #[inline]
    fn read(&self, id: ObjectId, reading: &Reading) -> f32 {
        let (object, field) = match *reading {
            Reading::Fixed(fixed) => return fixed.resolve(&self.constants),
            Reading::Own(field) => (id, field),
            Reading::Of(of) => of,
            Reading::OfFirst((selection, field)) => (self.first(selection), field),
        };
        self.get(object, field)
    }

    /// Measures an object if its look or its words have changed, and says whether it was placed at another size.
    pub(crate) fn measure_text(&mut self, id: ObjectId) -> bool {
        let Some(sprite) = self[id].appearance.sprite else { return false };
        let (mut numbers, mut now) = ([0.0; MOST_SHOWN], Measure { digest: 1, follows: Sources(0) });
        for (number, reading) in numbers.iter_mut().zip(self.readings(sprite)) {
            *number = self.read(id, reading);
            now.digest = mix(now.digest, number.to_bits().into()) | 1;
            now.follows.0 |= Sources::read_by(reading).0;
        }
        if std::mem::replace(&mut self[id].appearance.measure, now).digest == now.digest {
            return false;
        }
        self.mark(id, Mark::MayResize, now.follows.0 != 0);
        let size = self.fixed.pictures.measure(sprite, &numbers);
        if size != self.body(id).size {
            self.resize(id, size);
        }
        std::mem::replace(&mut self[id].start.size, size) != size
    }

    #[inline]
    fn readings(&self, sprite: SpriteId) -> impl Iterator<Item = &'static Reading> + use<> {
        let pieces = if let Shape::Text(text) = &self.data.sprites[sprite.index()].shape { text.pieces } else { &[] };
        pieces.iter().filter_map(|piece| match piece {
            Piece::Words(_) | Piece::Letter(_) => None,
            Piece::Shown(shown) => Some(&shown.reading),
        })
    }
}
