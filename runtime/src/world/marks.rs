//! Sets of objects as bits, so that each step of the frame visits only those that it concerns, in object order.

use super::{Body, World};
use crate::bits::{bits_between, places_in};
use crate::data::ObjectId;

#[derive(Clone, Copy)]
pub(crate) enum Mark {
    /// In play, and no longer waiting to join. Only these take part in the frame's steps.
    Live,
    /// It may have moved.
    Awake,
    /// Its motion changed, or it is about to leave the area in which its neighbours are known.
    Stirred,
    /// It may be past an edge of the window.
    NearEdge,
    /// The latest sweep with a touch on the way has noted its course.
    Anchored,
    MindsEdges,
    Sticky,
    /// It exists and is active.
    Active,
    /// Owned by the game, the current state or its current scene.
    Local,
    InPlay,

    Blinking,
    Timed,
    /// If it has timers, they are not napping.
    Due,
    Following,
    Walker,
    /// It may have a `<go>` or a held move on cells.
    Pacing,
    /// A piece on a cell map other than its own.
    ForShow,
    /// A piece that was written on a board, or has stood on one.
    OnBoard,
    /// A piece with `<joins>`.
    Joined,
    Climber,
    /// Its forces may have something to do.
    Forced,
    Dragged,
    /// It has a pull, or seeks something.
    Attracted,
    /// It has a lent velocity, a footing or a hop for the move to settle.
    Unsettled,
    Swinging,
    Carrier,
    Massive,
    Surface,
    Lamp,
    Tethered,
    Shadow,
    Dark,
    /// It is dark, and shows only while it is lit.
    Fades,
    Lit,
    Posed,
    /// It can show a text or an image, so what is placed by its size follows that size.
    Measured,
    /// Its look has changed since it was last measured, or shows a number.
    MayResize,
    PlacedByText,
    /// It is drawn over ordinary objects, in an order of its own.
    Raised,
    Entity,
}

const MARKS: usize = Mark::Entity as usize + 1;

/// One word per mark for each 64 objects.
#[derive(Clone, Default)]
pub(crate) struct Marks(Vec<[u64; MARKS]>);

#[inline]
fn place(object: ObjectId) -> (usize, u64) {
    (object.index() / 64, 1 << (object.0 % 64))
}

#[inline]
fn having<const N: usize>(words: &[u64; MARKS], marks: [Mark; N]) -> u64 {
    marks.iter().fold(!0, |bits, &mark| bits & words[mark as usize])
}

impl Marks {
    /// Makes room for this many objects. Those beyond it must have no marks.
    pub fn resize(&mut self, objects: usize) {
        self.0.resize(objects.div_ceil(64), [0; MARKS]);
    }

    #[inline]
    pub fn has(&self, object: ObjectId, mark: Mark) -> bool {
        let (word, bit) = place(object);
        self.0[word][mark as usize] & bit != 0
    }

    /// The numbers of the words, each of which is for 64 objects.
    #[inline]
    pub fn words(&self) -> std::ops::Range<u32> {
        0..self.0.len() as u32
    }

    /// The objects of one word that have all these marks.
    #[inline]
    pub fn word<const N: usize>(&self, word: u32, marks: [Mark; N]) -> u64 {
        having(&self.0[word as usize], marks)
    }

    #[inline]
    pub fn add_in_word(&mut self, word: u32, objects: u64, mark: Mark) {
        self.0[word as usize][mark as usize] |= objects;
    }

    #[inline]
    pub fn set_all<const N: usize>(&mut self, object: ObjectId, marks: [(Mark, bool); N]) {
        let (word, bit) = place(object);
        let words = &mut self.0[word];
        for (mark, on) in marks {
            words[mark as usize] = words[mark as usize] & !bit | if on { bit } else { 0 };
        }
    }

    #[inline]
    pub fn add_among<const N: usize>(&mut self, among: [Mark; N], mark: Mark) {
        self.0.iter_mut().for_each(|words| words[mark as usize] |= having(words, among));
    }

    pub fn remove_where<const N: usize>(&mut self, among: [Mark; N], mark: Mark) {
        self.0.iter_mut().for_each(|words| words[mark as usize] &= !having(words, among));
    }

    /// Adds a mark to those whose bodies pass a test, among the objects with all of some marks and none of some
    /// others. Unlike a [`Walk`], it keeps all in registers.
    #[inline]
    pub fn add_where<const N: usize, const M: usize>(
        &mut self,
        among: [Mark; N],
        without: [Mark; M],
        mark: Mark,
        bodies: &mut [Body],
        mut passes: impl FnMut(&mut Body) -> bool,
    ) {
        for (words, bodies) in self.0.iter_mut().zip(bodies.as_chunks_mut::<64>().0) {
            let others = without.iter().fold(0, |bits, &mark| bits | words[mark as usize]);
            for place in places_in(having(words, among) & !others) {
                if passes(&mut bodies[place as usize]) {
                    words[mark as usize] |= 1 << place;
                }
            }
        }
    }

    #[inline]
    pub fn add<const N: usize>(&mut self, object: ObjectId, marks: [Mark; N]) {
        let (word, bit) = place(object);
        let words = &mut self.0[word];
        marks.into_iter().for_each(|mark| words[mark as usize] |= bit);
    }

    pub fn clear(&mut self, object: ObjectId) {
        let (word, bit) = place(object);
        self.0[word].iter_mut().for_each(|bits| *bits &= !bit);
    }

    pub fn copy_from(&mut self, other: &Self, object: ObjectId) {
        let (word, bit) = place(object);
        self.0[word].iter_mut().zip(other.0[word]).for_each(|(bits, theirs)| *bits = *bits & !bit | theirs & bit);
    }

    /// Hands all of one object's marks to another place, which has none.
    pub fn transfer(&mut self, from: ObjectId, to: ObjectId) {
        let ((from_word, from_bit), (to_word, to_bit)) = (place(from), place(to));
        for mark in 0..MARKS {
            if self.0[from_word][mark] & from_bit != 0 {
                self.0[to_word][mark] |= to_bit;
            }
        }
        self.clear(from);
    }

    /// The objects of a run that have all these marks, as each word's number and bits.
    #[inline(always)]
    pub fn within<const N: usize>(
        &self,
        (first, end): (u32, u32),
        marks: [Mark; N],
    ) -> impl Iterator<Item = (u32, u64)> {
        (first / 64..end.div_ceil(64)).map(move |word| {
            let run = bits_between(first as i32 - word as i32 * 64, end as i32 - word as i32 * 64);
            (word, having(&self.0[word as usize], marks) & run)
        })
    }
}

#[inline(always)]
pub(crate) fn objects_in(word: u32, bits: u64) -> impl Iterator<Item = ObjectId> {
    places_in(bits).map(move |place| ObjectId(word * 64 + place as u32))
}

/// Visits the objects that have all of some marks, judging each as it is reached.
pub(crate) struct Walk<const N: usize> {
    marks: [Mark; N],
    word: usize,
    ahead: u64,
}

impl<const N: usize> Walk<N> {
    #[inline]
    pub fn over(marks: [Mark; N]) -> Self {
        Self { marks, word: 0, ahead: !0 }
    }

    /// Like [`over`](Self::over), and quicker where there is usually none.
    #[inline(always)]
    fn if_any(marks: [Mark; N], world: &World) -> Option<Self> {
        let word = world.cast.marks.0.iter().position(|words| having(words, marks) != 0)?;
        Some(Self { marks, word, ahead: !0 })
    }

    #[inline]
    pub fn next(&mut self, world: &World) -> Option<ObjectId> {
        loop {
            let bits = having(world.cast.marks.0.get(self.word)?, self.marks) & self.ahead;
            if bits != 0 {
                self.ahead = bits ^ bits.wrapping_neg();
                return Some(ObjectId(self.word as u32 * 64 + bits.trailing_zeros()));
            }
            self.word += 1;
            self.ahead = !0;
        }
    }
}

impl World {
    /// Runs one step for each object that has all of some marks.
    #[inline(always)]
    pub(crate) fn each<const N: usize>(&mut self, marks: [Mark; N], mut step: impl FnMut(&mut Self, ObjectId)) {
        let Some(mut walk) = Walk::if_any(marks, self) else { return };
        while let Some(object) = walk.next(self) {
            step(self, object);
        }
    }

    /// Gives new values to some marks of each object that has one other. `judge`, which must change no mark itself,
    /// gives them for the live ones, and the rest lose them. Says for each mark whether any object has it now.
    #[inline(always)]
    pub(crate) fn judge_again<const M: usize>(
        &mut self,
        among: Mark,
        marks: [Mark; M],
        mut judge: impl FnMut(&mut Self, ObjectId) -> [bool; M],
    ) -> [bool; M] {
        let (mut word, mut all) = (0, [0; M]);
        while let Some(words) = self.cast.marks.0.get(word) {
            let judged = words[among as usize];
            let mut after = marks.map(|mark| words[mark as usize] & !judged);
            if judged != 0 {
                for object in objects_in(word as u32, judged & words[Mark::Live as usize]) {
                    let bit = place(object).1;
                    let verdicts = judge(self, object);
                    after = std::array::from_fn(|index| after[index] | if verdicts[index] { bit } else { 0 });
                }
                let words = &mut self.cast.marks.0[word];
                marks.into_iter().zip(after).for_each(|(mark, bits)| words[mark as usize] = bits);
            }
            all = std::array::from_fn(|index| all[index] | after[index]);
            word += 1;
        }
        all.map(|bits| bits != 0)
    }

    #[inline]
    pub(crate) fn marked<const N: usize>(&self, marks: [Mark; N]) -> impl Iterator<Item = ObjectId> {
        let mut walk = Walk::over(marks);
        std::iter::from_fn(move || walk.next(self))
    }
}
