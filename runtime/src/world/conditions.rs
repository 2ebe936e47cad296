//! The tests that conditions make over their candidates.

use super::{Mark, World};
use crate::data::{Copies, Field, ObjectId, Selection};
use crate::math::{self, Test};

plain_words! {
    /// How a condition makes one number of many.
    pub enum Total {
        Sum = "sum",
        Highest = "highest",
        Lowest = "lowest",
    }
}

impl Total {
    #[inline]
    fn of(self, numbers: impl Iterator<Item = f32>) -> Option<f32> {
        match self {
            Self::Sum => Some(numbers.fold(0.0, |sum, number| sum + number)),
            Self::Highest => numbers.reduce(math::max),
            Self::Lowest => numbers.reduce(math::min),
        }
    }
}

impl World {
    /// Whether any candidate's number passes a test.
    #[inline]
    pub fn any(&self, among: Selection, field: impl Into<Field>, test: Test, bound: f32) -> bool {
        let field = field.into();
        self.candidates(among).any(|object| test.passes(self.get(object, field), bound) && !self[object].is_template())
    }

    /// A total over the active candidates. Where there is none it is NaN, which passes no test.
    #[inline]
    pub fn total(&self, among: Selection, field: impl Into<Field>, total: Total) -> f32 {
        let field = field.into();
        let active = self.candidates(among).filter(|&object| self.has(object, Mark::Active));
        total.of(active.map(|object| self.get(object, field))).unwrap_or(f32::NAN)
    }

    /// Whether any candidate's distance to its nearest target passes a test.
    pub fn any_distance(&self, among: Selection, to: Selection, test: Test, bound: f32) -> bool {
        self.distances(among, to).any(|distance| test.passes(distance, bound))
    }

    pub fn total_distance(&self, among: Selection, to: Selection, total: Total) -> f32 {
        // With nothing to measure, nothing is near.
        total.of(self.distances(among, to)).unwrap_or(if total == Total::Lowest { f32::INFINITY } else { f32::NAN })
    }

    /// From one object to the nearest of a name; NaN if either is missing from play.
    pub fn distance(&self, me: ObjectId, to: Selection) -> f32 {
        self.way_to(me, to).filter(|_| self.is_in_play(me)).map_or(f32::NAN, |way| way.length())
    }

    /// How many candidates are active.
    #[inline]
    pub fn count(&self, among: Selection) -> f32 {
        let active = |local| if local { [Mark::Active, Mark::Local] } else { [Mark::Active; 2] };
        self.count_marked(among, active(among.local)) as f32
    }

    /// `<count>`: how many of a class are in play.
    pub fn count_in_play(&self, among: Selection) -> f32 {
        self.count_marked(among, [Mark::InPlay; 2]) as f32
    }

    #[inline]
    fn count_marked(&self, among: Selection, marks: [Mark; 2]) -> u32 {
        let passes =
            |&copy: &ObjectId| self.has(copy, marks[0]) && self.has(copy, marks[1]) && self.selects(&among, copy);
        let copies = || self.copies().filter(passes).count() as u32;
        let written = || among.ranges.iter().map(|&run| self.cast.marks.counts(run, marks).sum::<u32>()).sum::<u32>();
        match among.copies {
            Copies::None => written(),
            Copies::All => written() + copies(),
            Copies::Only(_) => copies(),
        }
    }

    #[inline]
    fn candidates(&self, among: Selection) -> impl Iterator<Item = ObjectId> {
        self.all(among).filter(move |&object| !among.local || self.has(object, Mark::Local))
    }

    fn distances(&self, among: Selection, to: Selection) -> impl Iterator<Item = f32> {
        let in_play = self.candidates(among).filter(|&object| self.is_in_play(object));
        in_play.map(move |object| self.distance(object, to)).filter(|distance| !distance.is_nan())
    }
}
