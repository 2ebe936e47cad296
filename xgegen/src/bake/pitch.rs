//! Pitches as an author writes them.

use xgegen_runtime::sound::note_hertz;

/// The hertz of `440`, `27.5`, `A4`, `c#-1` or `Bb3`.
pub fn parse_pitch(text: &str) -> Option<f32> {
    let is_number = text.starts_with(|first: char| first.is_ascii_digit() || first == '.');
    let hertz = if is_number { text.parse().ok()? } else { note_hertz(note_number(text)?) };
    (hertz.is_finite() && hertz > 0.0).then_some(hertz)
}

fn note_number(name: &str) -> Option<i32> {
    let (letter, rest) = name.split_at_checked(1)?;
    let semitone = "C D EF G A B".find(&letter.to_ascii_uppercase()).filter(|_| letter != " ")?;
    let (shift, octave) = match rest.split_at_checked(1)? {
        ("#", octave) => (1, octave),
        ("b", octave) => (-1, octave),
        _ => (0, rest),
    };
    let octave: i16 = octave.parse().ok().filter(|_| !octave.starts_with('+'))?;
    Some(12 * (i32::from(octave) + 1) + semitone as i32 + shift)
}
