//! The tests that conditions make over their candidates.

use super::marks::objects_in;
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
    /// The total of no numbers, and how one more is added.
    #[inline(always)]
    fn fold(self) -> (f32, fn(f32, f32) -> f32) {
        match self {
            Self::Sum => (0.0, |sum, number| sum + number),
            Self::Highest => (f32::NEG_INFINITY, math::max),
            Self::Lowest => (f32::INFINITY, math::min),
        }
    }
}

// These are inlined so that a generated game's constant selections unroll into a few loads.
impl World {
    /// Whether any candidate's number passes a test.
    #[inline(always)]
    pub fn any(&self, among: Selection, field: impl Into<Field>, test: Test, bound: f32) -> bool {
        let field = field.into();
        let passes = |object| test.passes(self.get(object, field), bound) && !self[object].is_template();
        if among.local { self.any_marked(among, [Mark::Local], passes) } else { self.any_marked(among, [], passes) }
    }

    /// A total over the active candidates. The highest or lowest of none is NaN, which passes no test.
    #[inline(always)]
    pub fn total(&self, among: Selection, field: impl Into<Field>, total: Total) -> f32 {
        let (field, (mut result, add)) = (field.into(), total.fold());
        self.any_marked(among, active_among(among), |object| {
            result = add(result, self.get(object, field));
            false
        });
        if result.is_finite() || total == Total::Sum { result } else { f32::NAN }
    }

    /// Whether any candidate's distance to its nearest target passes a test.
    pub fn any_distance(&self, among: Selection, to: Selection, test: Test, bound: f32) -> bool {
        self.distances(among, to).any(|distance| test.passes(distance, bound))
    }

    /// With nothing to measure nothing is near, so the lowest distance is infinite.
    pub fn total_distance(&self, among: Selection, to: Selection, total: Total) -> f32 {
        let (none, add) = total.fold();
        Some(self.distances(among, to).fold(none, add)).filter(|&result| result >= 0.0).unwrap_or(f32::NAN)
    }

    /// From one object to the nearest of a name; NaN if either is missing from play.
    pub fn distance(&self, me: ObjectId, to: Selection) -> f32 {
        self.way_to(me, to).filter(|_| self.is_in_play(me)).map_or(f32::NAN, |way| way.length())
    }

    /// How many candidates are active.
    #[inline(always)]
    pub fn count(&self, among: Selection) -> f32 {
        self.count_marked(among, active_among(among)) as f32
    }

    /// Whether no candidate is active, which is quicker to tell than how many are.
    #[inline(always)]
    pub fn none_left(&self, among: Selection) -> bool {
        !self.any_marked(among, active_among(among), |_| true)
    }

    /// `<count>`: how many of a class are in play.
    pub fn count_in_play(&self, among: Selection) -> f32 {
        self.count_marked(among, [Mark::InPlay]) as f32
    }

    #[inline(always)]
    fn count_marked<const N: usize>(&self, among: Selection, marks: [Mark; N]) -> u32 {
        let mut count = 0;
        for &run in written_runs(among) {
            count += self.cast.marks.within(run, marks).map(|(_, bits)| bits.count_ones()).sum::<u32>();
        }
        if among.copies == Copies::None { count } else { count + self.marked_copies(among, marks).count() as u32 }
    }

    /// Tries the objects of a selection that have some marks, in object order, until one passes.
    #[inline(always)]
    pub(crate) fn any_marked<const N: usize>(
        &self,
        among: Selection,
        marks: [Mark; N],
        mut passes: impl FnMut(ObjectId) -> bool,
    ) -> bool {
        for &run in written_runs(among) {
            for (word, bits) in self.cast.marks.within(run, marks) {
                if objects_in(word, bits).any(&mut passes) {
                    return true;
                }
            }
        }
        among.copies != Copies::None && self.marked_copies(among, marks).any(passes)
    }

    #[inline]
    fn marked_copies<const N: usize>(&self, among: Selection, marks: [Mark; N]) -> impl Iterator<Item = ObjectId> {
        let words = self.cast.marks.within((self.cast.written, self.cast.objects.len() as u32), marks);
        words
            .flat_map(|(word, bits)| objects_in(word, bits))
            .filter(move |&copy| self[copy].exists && self.selects(&among, copy))
    }

    fn distances(&self, among: Selection, to: Selection) -> impl Iterator<Item = f32> {
        let candidates = self.all(among).filter(move |&object| !among.local || self.has(object, Mark::Local));
        let in_play = candidates.filter(|&object| self.is_in_play(object));
        in_play.map(move |object| self.distance(object, to)).filter(|distance| !distance.is_nan())
    }
}

#[inline(always)]
fn active_among(selection: Selection) -> [Mark; 2] {
    [Mark::Active, if selection.local { Mark::Local } else { Mark::Active }]
}

#[inline(always)]
fn written_runs(selection: Selection) -> &'static [(u32, u32)] {
    if matches!(selection.copies, Copies::Only(_)) { &[] } else { selection.ranges }
}
