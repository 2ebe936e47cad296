//! Input as text: what `--input` reads and `--record` writes.
//!
//! Every source of input produces [`Input`]s, which reach the game by one route. A recording therefore
//! replays exactly.

use std::fmt;
use std::path::Path;

use super::files;
use crate::bits::sort_stably;
use crate::{Axis, Event, Key, Vec2, Word, vec2};

/// A comment that lets a recording replay without further options.
const HEADER: &str = "# Recorded with";
const VERBS: [&str; 4] = ["press", "release", "pointer", "axis"];
const FORMS: &str = "`press KEY`, `release KEY`, `pointer X Y` or `axis AXIS READING`";
const MOST_MISTAKES: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Press(Key),
    Release(Key),
    /// In game pixels.
    Pointer(Vec2),
    /// From 0 to 1, or nothing when the control is absent.
    Axis(Axis, Option<f32>),
}

impl Input {
    pub const POINTER_AWAY: Self = Self::Pointer(vec2(-1.0, -1.0));

    pub fn add_events(self, window: Vec2, events: &mut Vec<Event>) {
        match self {
            Self::Press(key) => events.push(Event::Press(key)),
            Self::Release(key) => events.push(Event::Release(key)),
            Self::Pointer(at) => {
                let inside = (0.0..=window.x).contains(&at.x) && (0.0..=window.y).contains(&at.y);
                events.push(Event::Point(Axis::MouseX, inside.then(|| at.x / window.x)));
                events.push(Event::Point(Axis::MouseY, inside.then(|| at.y / window.y)));
            }
            Self::Axis(axis, reading) => events.push(Event::Point(axis, reading)),
        }
    }

    /// Within a frame the keyboard comes first, then the mouse's buttons, each pad's, and the axes.
    pub fn put_in_turn(inputs: &mut [Self]) {
        sort_stably(inputs, |input| input.turn_in_frame() as u64);
    }

    fn turn_in_frame(self) -> usize {
        let first_buttons = [Key::MouseLeft, Key::Pad1A, Key::Pad2A];
        match self {
            Self::Press(key) | Self::Release(key) => first_buttons.partition_point(|&first| first <= key),
            Self::Pointer(_) | Self::Axis(..) => first_buttons.len() + 1,
        }
    }
}

/// The input of one play.
#[derive(Debug, Default, PartialEq)]
pub struct Script {
    /// The seed with which it was recorded.
    pub seed: Option<u32>,
    pub(super) frames: Option<u64>,
    /// In order of frame.
    pub(super) inputs: Vec<(u64, Input)>,
}

#[derive(Debug, PartialEq)]
struct Mistake {
    line: usize,
    column: usize,
    message: String,
}

impl Script {
    /// Reads a file, or gives a message for each of its mistakes.
    pub fn read(path: &Path) -> Result<Self, Vec<String>> {
        let name = path.display();
        let text = files::read(path).map_err(|error| vec![format!("cannot read {name}: {error}")])?;
        let placed = |Mistake { line, column, message }| format!("{name}:{line}:{column}: {message}");
        Self::parse(&text).map_err(|mistakes| mistakes.into_iter().map(placed).collect())
    }

    fn parse(text: &str) -> Result<Self, Vec<Mistake>> {
        let mut script = Self::default();
        let mut mistakes = Vec::new();
        let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
        for (index, line) in lines.enumerate() {
            if let Some(header) = line.strip_prefix(HEADER)
                && let ["--seed", seed, "--frames", frames] = header.split_whitespace().collect::<Vec<_>>()[..]
            {
                (script.seed, script.frames) = (seed.parse().ok(), frames.parse().ok());
            }
            let text = line.split('#').next().unwrap_or(line).trim_end();
            if text.is_empty() {
                continue;
            }
            match (Line { number: index + 1, text, rest: text }).read() {
                Ok(input) => script.inputs.push(input),
                Err(mistake) => mistakes.push(mistake),
            }
            if mistakes.len() == MOST_MISTAKES {
                break;
            }
        }
        sort_stably(&mut script.inputs, |&(frame, _)| frame);
        if mistakes.is_empty() { Ok(script) } else { Err(mistakes) }
    }

    /// How many frames it takes to play all of it.
    pub fn length(&self) -> u64 {
        self.frames.unwrap_or(self.inputs.last().map_or(0, |&(frame, _)| frame.saturating_add(1)))
    }

    /// Each input with its frame, in order.
    pub fn inputs(&self) -> &[(u64, Input)] {
        &self.inputs
    }
}

impl fmt::Display for Script {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let (Some(seed), Some(frames)) = (self.seed, self.frames) {
            writeln!(out, "{HEADER} --seed {seed} --frames {frames}")?;
        }
        self.inputs.iter().try_for_each(|&(frame, input)| match input {
            Input::Press(key) => writeln!(out, "{frame} press {}", key.word()),
            Input::Release(key) => writeln!(out, "{frame} release {}", key.word()),
            Input::Pointer(at) => writeln!(out, "{frame} pointer {} {}", at.x, at.y),
            Input::Axis(axis, Some(reading)) => writeln!(out, "{frame} axis {} {reading}", axis.word()),
            Input::Axis(axis, None) => writeln!(out, "{frame} axis {} none", axis.word()),
        })
    }
}

struct Line<'a> {
    number: usize,
    text: &'a str,
    rest: &'a str,
}

impl Line<'_> {
    fn read(mut self) -> Result<(u64, Input), Mistake> {
        let frame = self.word("a frame number", |word| word.parse().ok())?;
        let input = match self.word(FORMS, |word| VERBS.into_iter().find(|&verb| verb == word))? {
            "press" => Input::Press(self.key()?),
            "release" => Input::Release(self.key()?),
            "pointer" => Input::Pointer(vec2(self.number()?, self.number()?)),
            _ => Input::Axis(self.axis()?, self.reading()?),
        };
        self.word("the end of the line", |word| word.is_empty().then_some((frame, input)))
    }

    fn key(&mut self) -> Result<Key, Mistake> {
        self.word("a key, such as `a`, `num1`, `left`, `enter` or `mouse.left`", Key::from_word)
    }

    fn axis(&mut self) -> Result<Axis, Mistake> {
        self.word("an axis, such as `pad1.x`", Axis::from_word)
    }

    fn number(&mut self) -> Result<f32, Mistake> {
        self.word("a number, such as `12` or `12.5`", |word| {
            word.parse().ok().filter(|number: &f32| number.is_finite())
        })
    }

    fn reading(&mut self) -> Result<Option<f32>, Mistake> {
        self.word("a number from 0 to 1, such as `0.5`, or `none`", |word| match word {
            "none" => Some(None),
            _ => word.parse().ok().filter(|reading| (0.0..=1.0).contains(reading)).map(Some),
        })
    }

    fn word<T>(&mut self, expected: &str, meaning: impl FnOnce(&str) -> Option<T>) -> Result<T, Mistake> {
        let start = self.rest.trim_start();
        let word;
        (word, self.rest) = start.split_once(char::is_whitespace).unwrap_or((start, ""));
        meaning(word).ok_or_else(|| Mistake {
            line: self.number,
            column: self.text[..self.text.len() - start.len()].chars().count() + 1,
            message: match word {
                "" => format!("expected {expected}"),
                _ => format!("`{:.40}` is not {expected}", word.escape_debug().to_string()),
            },
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_played_in_order_of_frame() {
        let script = Script::parse("\u{feff}# serve\r\n7 release ;\r\n\r\n\t2  press\t; # now\r\n7 pointer 1.5 -2");
        let expected = [
            (2, Input::Press(Key::Semicolon)),
            (7, Input::Release(Key::Semicolon)),
            (7, Input::Pointer(vec2(1.5, -2.0))),
        ];
        assert_eq!(script.as_ref().unwrap().inputs, expected);
        assert_eq!(script.unwrap().length(), 8);
    }

    #[test]
    fn a_recording_reads_back_exactly() {
        let inputs = vec![
            (0, Input::Press(Key::Backslash)),
            (1, Input::Pointer(vec2(1.0 / 3.0, 1e-9))),
            (2, Input::Axis(Axis::Pad2Y, Some(0.1))),
            (3, Input::Axis(Axis::Pad2Y, None)),
        ];
        let script = Script { seed: Some(u32::MAX), frames: Some(9), inputs };
        assert_eq!(Script::parse(&script.to_string()), Ok(script));
    }

    #[test]
    fn every_mistake_has_its_position() {
        let mistakes = Script::parse("-1 press a\n2 push a\n3 press Enter\n4 pointer 1\n5 pointer NaN 1\n6 press a b");
        let positions: Vec<_> = mistakes.unwrap_err().iter().map(|found| (found.line, found.column)).collect();
        assert_eq!(positions, [(1, 1), (2, 3), (3, 9), (4, 12), (5, 11), (6, 11)]);
    }
}
