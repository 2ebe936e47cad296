//! Sounds and their notes.

use xgegen_runtime::data::{Note, Sound, Wave};
use xgegen_runtime::math::Range;
use xgegen_runtime::sound::{LONGEST_NOTE_SECONDS, LONGEST_SOUND_SECONDS};

use super::numbers::{own, part};
use super::{Lowering, Site, known, list, text, word};
use crate::bake::parse_pitch;
use crate::diagnostics::Diagnostic;
use crate::xml::Element;

impl Lowering<'_> {
    pub(super) fn lower_sounds(&mut self) -> Vec<Sound> {
        self.sounds.clone().into_iter().map(|(name, sound)| self.lower_sound(name, sound)).collect()
    }

    fn lower_sound(&mut self, name: &str, sound: &Element) -> Sound {
        let volume = sound.child("volume").map(|_| self.fixed(Site::LATE, part(sound, "volume").within(Range::Share)));
        let wave = wave_of(sound, Wave::Square);
        let parts = match sound.child("part") {
            Some(_) => list(sound.children_named("part").map(|part| self.notes(part, wave_of(part, wave)))),
            None => list([self.notes(sound, wave)]),
        };
        Sound {
            name: text(name),
            looping: sound.child("loop").is_some(),
            volume: volume.unwrap_or(Sound::DEFAULT.volume),
            parts,
        }
    }

    fn notes(&mut self, part: &Element, wave: Wave) -> &'static [Note] {
        let written = part.children.iter().filter(|child| matches!(child.tag, "note" | "rest"));
        let notes = list(written.map(|note| {
            let seconds = self.fixed(Site::LATE, own(note).within(Range::Positive));
            self.check_bounds(
                seconds,
                note.text_span(),
                &format!("the seconds of a {}", note.tag),
                0.0,
                LONGEST_NOTE_SECONDS,
            );
            let [pitch, to] = ["pitch", "to"].map(|attribute| self.pitch(note, attribute));
            Note { pitch, to, wave: if pitch.is_some() { wave_of(note, wave) } else { Note::DEFAULT.wave }, seconds }
        }));
        if notes
            .iter()
            .filter_map(|note| known(note.seconds))
            .map(|seconds| seconds.min(LONGEST_NOTE_SECONDS))
            .sum::<f32>()
            > LONGEST_SOUND_SECONDS as f32
        {
            self.error(
                part.span,
                format!("this `<{}>` is longer than the limit of {LONGEST_SOUND_SECONDS} seconds", part.tag),
            );
        }
        notes
    }

    fn pitch(&mut self, note: &Element, attribute: &str) -> Option<f32> {
        let written = note.attribute(attribute)?;
        let hertz = parse_pitch(written);
        if hertz.is_none() {
            let error = Diagnostic::error(written.span, format!("`{written}` is not a pitch"));
            self.diagnostics.add(error.help("write hertz above 0, such as `440`, or a note, such as `C#4` or `Bb2`"));
        }
        hertz
    }
}

fn wave_of(element: &Element, outer: Wave) -> Wave {
    element.attribute("wave").map_or(outer, |wave| word(wave))
}
