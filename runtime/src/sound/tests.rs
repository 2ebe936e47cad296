use super::*;
use crate::data::*;

fn note(wave: Wave, pitch: f32, seconds: f32) -> Note {
    Note { pitch: Some(pitch), to: None, wave, seconds: Known(seconds) }
}

fn rest(seconds: f32) -> Note {
    Note { seconds: Known(seconds), ..Note::DEFAULT }
}

fn sound(volume: f32, parts: &[&[Note]]) -> Sound {
    Sound {
        volume: Known(volume),
        parts: Vec::leak(parts.iter().map(|part| &*part.to_vec().leak()).collect()),
        ..Sound::DEFAULT
    }
}

fn samples(notes: &[Note]) -> Vec<i16> {
    synthesize(&sound(1.0, &[notes]), &[])
}

fn cycles(samples: &[i16]) -> usize {
    samples.windows(2).filter(|pair| pair[0] > 0 && pair[1] <= 0).count()
}

#[test]
fn every_wave_has_its_pitch_and_length() {
    for wave in [Wave::Square, Wave::Triangle, Wave::Sawtooth, Wave::Sine] {
        let samples = samples(&[note(wave, 440.0, 10.0)]);
        assert_eq!(samples.len(), 441_000);
        assert!(cycles(&samples).abs_diff(4400) <= 1, "{wave:?}");
    }
}

#[test]
fn every_wave_has_its_shape() {
    // Eight samples a cycle.
    let cycle = |wave| samples(&[note(wave, 5512.5, 0.5)])[800..808].to_vec();
    assert_eq!(cycle(Wave::Square), [32767, 32767, 32767, 32767, -32767, -32767, -32767, -32767]);
    assert_eq!(cycle(Wave::Triangle), [0, 16384, 32767, 16384, 0, -16384, -32767, -16384]);
    assert_eq!(cycle(Wave::Sawtooth), [-32767, -24575, -16384, -8192, 0, 8192, 16384, 24575]);
    assert_eq!(cycle(Wave::Sine), [0, 23170, 32767, 23170, 0, -23170, -32767, -23170]);
}

#[test]
fn noise_is_seeded_by_its_place_and_changes_twice_a_cycle() {
    let samples = synthesize(&sound(1.0, &[&[rest(0.1), rest(0.1)], &[note(Wave::Noise, 5512.5, 0.5)]]), &[]);
    let mut state = 0x2545_f491_u32 * 3;
    for (index, held) in samples[..20_000].chunks(4).enumerate() {
        state ^= state << 13;
        state ^= state >> 17;
        state ^= state << 5;
        let level = (f64::from(state) / 2_147_483_648.0 - 1.0) * 32767.0;
        let is_fading = index < 88 / 4;
        assert!(is_fading || held.iter().all(|&sample| (f64::from(sample) - level).abs() < 0.51), "level {index}");
    }
}

#[test]
fn a_slide_is_even_in_semitones() {
    // From 200 Hz to 800 Hz in a second, the cycles by time t are 200 (4^t - 1) / ln 4.
    let samples = samples(&[Note { to: Some(800.0), ..note(Wave::Sine, 200.0, 1.0) }]);
    assert_eq!((cycles(&samples[..22_050]), cycles(&samples)), (144, 433));
}

#[test]
fn a_note_fades_for_88_samples_or_a_quarter_of_its_length() {
    let long = samples(&[note(Wave::Square, 0.1, 1.0)]);
    assert_eq!(
        [0, 22, 87, 88, 44_011, 44_055, 44_099].map(|index| long[index]),
        [0, 8192, 32395, 32767, 32767, 16384, 0]
    );
    assert_eq!(samples(&[note(Wave::Square, 1.0, 0.0002)]), [0, 16384, 32767, 32767, 32767, 32767, 16384, 0]);
    assert_eq!(samples(&[note(Wave::Square, 1.0, 0.00007)]), [32767; 3]);
}

#[test]
fn parts_start_together_and_clip() {
    let level = |seconds| note(Wave::Square, 0.1, seconds);
    let samples = synthesize(&sound(0.75, &[&[level(0.25), rest(0.5), level(0.25)], &[level(0.5)]]), &[]);
    assert_eq!(samples.len(), 44_100);
    assert_eq!([5_000, 15_000, 25_000, 40_000].map(|index| samples[index]), [32767, 24575, 0, 24575]);
}

#[test]
fn illegal_numbers_are_held_within_the_limits() {
    let samples = synthesize(&sound(9.0, &[&[rest(-1.0), note(Wave::Square, 0.01, 1e30)]]), &[]);
    assert_eq!((samples.len(), samples[44]), (441_000, 16384));
}

/// Sound 0 is three samples of 8192 and one of silence, sound 1 three of 32767, and sound 2 has none.
fn mixer() -> Mixer {
    let blip = note(Wave::Square, 1.0, 0.00007);
    let sounds = vec![sound(0.25, &[&[blip, rest(0.00003)]]), sound(1.0, &[&[blip]]), sound(1.0, &[])].leak();
    Mixer::new(&GameData { sounds, ..GameData::DEFAULT }, &[])
}

fn after<const COUNT: usize>(mixer: &mut Mixer, cues: &[Cue]) -> [i16; COUNT] {
    cues.iter().for_each(|&cue| mixer.apply(cue));
    let mut out = [-1; COUNT];
    mixer.fill(&mut out);
    out
}

#[test]
fn a_sound_cuts_itself_off_but_overlaps_another() {
    let mut mixer = mixer();
    assert_eq!(after(&mut mixer, &[Cue::Play(SoundId(0))]), [8192, 8192]);
    assert_eq!(after(&mut mixer, &[Cue::Play(SoundId(0))]), [8192, 8192, 8192, 0, 0]);
    assert_eq!(after(&mut mixer, &[Cue::Play(SoundId(1))]), [32767, 32767]);
    assert_eq!(after(&mut mixer, &[Cue::Play(SoundId(0))]), [32767, 8192, 8192, 0]);
}

#[test]
fn a_loop_repeats_undisturbed_until_stopped() {
    let mut mixer = mixer();
    assert_eq!(after(&mut mixer, &[Cue::Loop(SoundId(0)), Cue::Loop(SoundId(2))]), [8192, 8192]);
    assert_eq!(after::<1000>(&mut mixer, &[Cue::Loop(SoundId(0))])[..], [8192, 0, 8192, 8192].repeat(250));
    assert_eq!(after(&mut mixer, &[Cue::Stop(SoundId(0))]), [0, 0]);
    assert_eq!(after(&mut mixer, &[Cue::Loop(SoundId(0))]), [8192, 8192, 8192, 0]);
}
