//! Finds the surfaces and the dark things that may be near a place, 64 at a time.
//!
//! The window is cut into stripes each way, and what stands still is filed under the stripes that its box spans.
//!
//! Invariant: an object that is filed and asleep has the box with which it was filed. Any change to a box wakes its
//! object, which can fall asleep only as a sweep begins, and just before that the awake are struck off.

use crate::bits::{bits_between, places_in};
use crate::data::ObjectId;
use crate::geometry::{Rect, Vec2};
use crate::world::{Mark, World};

const STRIPES: usize = 32;

/// A page for each 64 of the written objects. Copies change their places in the list, so they are never filed.
#[derive(Clone, Default)]
pub(crate) struct Scenery(Vec<Page>);

#[derive(Clone)]
struct Page {
    filed: u64,
    /// The span under which each was last filed.
    spans: [Option<Span>; 64],
    /// For each axis and stripe, those that begin no later, and those that end no earlier.
    begun: [[u64; STRIPES]; 2],
    unended: [[u64; STRIPES]; 2],
}

/// For each axis, the first and the last stripe of a box.
type Span = [(u8, u8); 2];

impl Scenery {
    /// For when objects have been replaced, and not merely changed.
    pub fn forget(&mut self) {
        self.0.iter_mut().for_each(|page| page.filed = 0);
    }
}

impl Page {
    const EMPTY: Self = Self { filed: 0, spans: [None; 64], begun: [[0; STRIPES]; 2], unended: [[0; STRIPES]; 2] };

    fn file(&mut self, place: i32, span: Span) {
        let bit = 1 << place;
        self.filed |= bit;
        if self.spans[place as usize].replace(span) == Some(span) {
            return;
        }
        let put = |word: &mut u64, is_in: bool| *word = *word & !bit | u64::from(is_in) << place;
        for (axis, (first, last)) in span.into_iter().enumerate() {
            (0..).zip(&mut self.begun[axis]).for_each(|(stripe, word)| put(word, first <= stripe));
            (0..).zip(&mut self.unended[axis]).for_each(|(stripe, word)| put(word, last >= stripe));
        }
    }

    /// Those that are filed, and share no stripe with a span on one axis or the other.
    #[inline]
    fn apart_from(&self, span: Span) -> u64 {
        let sharing = |axis: usize| {
            let (first, last) = span[axis];
            self.begun[axis][usize::from(last) % STRIPES] & self.unended[axis][usize::from(first) % STRIPES]
        };
        self.filed & !(sharing(0) & sharing(1))
    }
}

impl World {
    pub(super) fn file_scenery(&mut self) {
        let written = self.cast.written;
        self.scenery.0.resize(written.div_ceil(64) as usize, Page::EMPTY);
        for word in 0..written.div_ceil(64) {
            let having = |mark| self.cast.marks.word(word, [mark]);
            let (awake, wanted) =
                (having(Mark::Awake), having(Mark::Live) & (having(Mark::Surface) | having(Mark::Dark)));
            let page = &mut self.scenery.0[word as usize];
            page.filed &= !awake;
            let unfiled = wanted & !awake & !page.filed;
            if unfiled != 0 {
                self.file(word, unfiled & bits_between(0, (written - 64 * word) as i32));
            }
        }
    }

    #[inline(never)]
    fn file(&mut self, word: u32, places: u64) {
        for place in places_in(places) {
            let span = self.span_of(self.body(ObjectId(64 * word + place as u32)).rect());
            self.scenery.0[word as usize].file(place, span);
        }
    }

    /// Gives, for each word of objects, those with a mark that are live and may reach into an area or to its edge.
    #[inline]
    pub(super) fn scenery_near(&self, mark: Mark, area: Rect) -> impl Fn(&Self, u32) -> u64 + use<> {
        let span = self.span_of(area);
        move |world, word| match world.cast.marks.word(word, [Mark::Live, mark]) {
            0 => 0,
            all => {
                let apart = world.scenery.0.get(word as usize).map_or(0, |page| page.apart_from(span));
                all & (!apart | world.cast.marks.word(word, [Mark::Awake]))
            }
        }
    }

    /// The stripes at either end go on for ever.
    #[inline]
    fn span_of(&self, rect: Rect) -> Span {
        let stripe = |at: f32, whole: f32| ((at * (STRIPES as f32 / whole)) as u8).min(STRIPES as u8 - 1);
        let along = |axis: fn(Vec2) -> f32| {
            (stripe(axis(rect.min), axis(self.window)), stripe(axis(rect.max), axis(self.window)))
        };
        [along(|point| point.x), along(|point| point.y)]
    }
}
