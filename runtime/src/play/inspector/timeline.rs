//! The recent past of a game, to any frame of which it can go back.
//!
//! A game is deterministic, so the timeline keeps a snapshot now and then, and what happened in between.

use std::collections::{BTreeSet, VecDeque};

use super::protocol::Edit;
use crate::interpreter::Interpreter;
use crate::world::Object;
use crate::{Components, Event, Game, Key};

const HAPPENINGS_A_SNAPSHOT: usize = 30;
const MOST_SECONDS: u64 = 120;
/// The objects that all snapshots hold together, which are most of their size.
const MOST_OBJECTS: usize = (128 << 20) / size_of::<Object>();

/// A game, and the keys that it believes to be down.
#[derive(Clone)]
pub struct Moment<C: Components> {
    pub game: Game<Interpreter<C>>,
    pub down: BTreeSet<Key>,
}

pub enum Happening {
    Frame(Vec<Event>),
    Edit(Edit),
}

pub struct Timeline<C: Components> {
    present: Moment<C>,
    /// Oldest first, and never empty.
    stretches: VecDeque<Stretch<C>>,
    /// Whether the present is where the last stretch ends.
    at_the_end: bool,
    last_frame: u64,
}

struct Stretch<C: Components> {
    start: Moment<C>,
    happenings: Vec<Happening>,
}

impl<C: Components> Timeline<C> {
    pub fn new(game: Game<Interpreter<C>>) -> Self {
        let present = Moment { game, down: BTreeSet::new() };
        let first = Stretch { start: present.clone(), happenings: Vec::new() };
        Self { last_frame: present.game.frame(), present, stretches: [first].into(), at_the_end: true }
    }

    pub fn present(&self) -> &Moment<C> {
        &self.present
    }

    /// The first and the last frame.
    pub fn span(&self) -> (u64, u64) {
        (self.stretches[0].start.game.frame(), self.last_frame)
    }

    /// Lets something happen now, in place of whatever came later. Gives the warnings that it caused.
    pub fn record(&mut self, happening: Happening) -> Vec<String> {
        if !self.at_the_end || self.last().happenings.len() == HAPPENINGS_A_SNAPSHOT {
            self.begin_stretch();
        }
        self.present.undergo(&happening);
        self.last().happenings.push(happening);
        self.last_frame = self.present.game.frame();
        self.present.game.take_warnings()
    }

    /// Goes to a frame, as it was after the edits that were made in it.
    pub fn seek(&mut self, frame: u64) {
        let (first, last) = self.span();
        let frame = frame.clamp(first, last);
        let stretch = &self.stretches[self.stretches_up_to(frame) - 1];
        self.present = stretch.start.clone();
        for happening in &stretch.happenings {
            if matches!(happening, Happening::Frame(_)) && self.present.game.frame() == frame {
                break;
            }
            self.present.undergo(happening);
        }
        // They were given the first time.
        self.present.game.take_warnings();
        self.at_the_end = false;
    }

    /// Puts another game at the same frame in the present one's place. The past stays as it was.
    pub fn replace(&mut self, game: Game<Interpreter<C>>) {
        self.present.game = game;
        self.at_the_end = false;
    }

    /// The rest of the stretch before it can stay, since a frame is always sought in the last that has it.
    fn begin_stretch(&mut self) {
        let frame = self.present.game.frame();
        self.stretches.truncate(self.stretches.partition_point(|stretch| stretch.start.game.frame() < frame));
        self.stretches.push_back(Stretch { start: self.present.clone(), happenings: Vec::new() });
        self.at_the_end = true;

        let oldest_wanted = frame.saturating_sub(MOST_SECONDS * u64::from(self.present.game.data.window.framerate));
        let mut objects = 0;
        let affordable = self.stretches.iter().rev().take_while(|stretch| {
            objects += stretch.start.game.cast.objects.len();
            objects <= MOST_OBJECTS
        });
        let too_large = self.stretches.len() - affordable.count().max(1);
        let too_old = self.stretches_up_to(oldest_wanted).saturating_sub(1);
        self.stretches.drain(..too_old.max(too_large));
    }

    fn stretches_up_to(&self, frame: u64) -> usize {
        self.stretches.partition_point(|stretch| stretch.start.game.frame() <= frame)
    }

    fn last(&mut self) -> &mut Stretch<C> {
        self.stretches.back_mut().expect("a timeline always has a stretch")
    }
}

impl<C: Components> Moment<C> {
    fn undergo(&mut self, happening: &Happening) {
        match happening {
            Happening::Edit(edit) => self.game.edit(edit),
            Happening::Frame(events) => {
                note_keys(&mut self.down, events);
                self.game.rules.touches = Some(Vec::new());
                self.game.step(events);
            }
        }
    }
}

pub fn note_keys(down: &mut BTreeSet<Key>, events: &[Event]) {
    for event in events {
        match *event {
            Event::Press(key) => down.insert(key),
            Event::Release(key) => down.remove(&key),
            Event::Point(..) => continue,
        };
    }
}
