//! Reads the script in the comment that opens a case.
//!
//! | Line | Does |
//! |---|---|
//! | `press KEY`, `release KEY`, `tap KEY`, `point AXIS READING` | happens at the start of the next frame |
//! | `after N: EXPECTATION, ...` | plays until N frames have been played in all, and checks each |
//! | `steady N` | plays N more frames, which must not allocate |
//! | `seed N` | starts again with that seed, in place of 5489 |
//!
//! An expectation is `A = B`, `A != B`, or `A ~ B`, which allows 0.001 unless `within D` follows. A is something
//! that [`View`](super::observe::View) can see, and B is another or is written out. ` # ` begins a reason.

use xgegen_runtime::{Axis, Event, Key, Word};

pub enum Step<'a> {
    Seed(u32),
    Send(Vec<Event>),
    After(usize, Vec<Expectation<'a>>),
    Steady(u32),
}

pub struct Expectation<'a> {
    pub text: &'a str,
    pub left: &'a str,
    pub relation: Relation,
    pub right: &'a str,
}

#[derive(Clone, Copy)]
pub enum Relation {
    Equal,
    Different,
    Within(f32),
}

pub fn read(case: &str) -> Vec<Step<'_>> {
    let (script, _) = case.strip_prefix("<!--").and_then(|rest| rest.split_once("-->")).expect("a script comes first");
    let lines = script.lines().map(|line| line.split_once(" # ").map_or(line, |(line, _)| line).trim());
    let steps: Vec<_> = lines
        .filter(|line| !line.is_empty())
        .map(|line| step(line).unwrap_or_else(|| panic!("cannot read `{line}`")))
        .collect();
    assert!(matches!(steps.last(), Some(Step::After(..) | Step::Steady(_))), "a script ends with a check");
    steps
}

fn step(line: &str) -> Option<Step<'_>> {
    let (verb, rest) = line.split_once(' ')?;
    let key = Key::from_word(rest);
    Some(match verb {
        "seed" => Step::Seed(rest.parse().ok()?),
        "steady" => Step::Steady(rest.parse().ok()?),
        "press" => Step::Send(vec![Event::Press(key?)]),
        "release" => Step::Send(vec![Event::Release(key?)]),
        "tap" => Step::Send(vec![Event::Press(key?), Event::Release(key?)]),
        "point" => {
            let (axis, reading) = rest.split_once(' ')?;
            Step::Send(vec![Event::Point(Axis::from_word(axis)?, Some(reading.parse().ok()?))])
        }
        "after" => {
            let (frames, expectations) = rest.split_once(": ")?;
            Step::After(frames.parse().ok()?, expectations.split(", ").map(expectation).collect::<Option<_>>()?)
        }
        _ => return None,
    })
}

fn expectation(text: &str) -> Option<Expectation<'_>> {
    let (comparison, allowance) = text.split_once(" within ").unwrap_or((text, "0.001"));
    let relations =
        [(" = ", Relation::Equal), (" != ", Relation::Different), (" ~ ", Relation::Within(allowance.parse().ok()?))];
    relations.into_iter().find_map(|(sign, relation)| {
        comparison.split_once(sign).map(|(left, right)| Expectation { text, left, relation, right })
    })
}
