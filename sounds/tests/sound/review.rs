//! The loudness meter, the audit and WAV files.

use std::f64::consts::TAU;

use isocade_sounds::{Level, wav};

use crate::probe::*;

#[test]
fn a_reference_tone_measures_as_broadcast_meters_do() {
    // In both channels, a 997 Hz sine that peaks at -23 dB is at -23 LUFS.
    let sample = |index| {
        (32_767.0 * libm::exp10(-23.0 / 20.0) * libm::sin(TAU * 997.0 * f64::from(index) / RATE)).round()
    };
    let level = Level::of(&(0..48_000).map(|index| [sample(index) as i16; 2]).collect::<Vec<_>>());
    for measured in [level.mean_lufs, level.burst_lufs, level.peak_db] {
        assert!((measured + 23.0).abs() < 0.05, "{level:?}");
    }
    assert_eq!(Level::of(&[]).burst_lufs, f32::NEG_INFINITY);
}

#[test]
fn a_full_song_passes_the_audit() {
    assert_eq!(bank(TOUR).audit(), Ok(()));
}

#[test]
fn the_audit_names_every_fault() {
    let faults = bank(
        "section a\nlead: c5:8\norder a
         effect mute\nsine: .
         effect blast\nsaw gain=9: c4:4
         effect whisper\nsine gain=0.01: c4
         loop roar\nnoise gain=4: x",
    )
    .audit()
    .unwrap_err();
    for fault in [
        "repeats after 2.0 s",
        "needs 2 different sections, and has 1",
        "its fullest has 1",
        "effect `mute` is silent",
        "effect `blast` is at",
        "effect `whisper` is at",
        "loop `roar` is at",
        "only 1 of 3 effects stand above the music",
    ] {
        assert!(faults.contains(fault), "no `{fault}` in:\n{faults}");
    }
    assert!(bank("").audit().unwrap_err().contains("the song is silent"));
}

#[test]
fn the_gain_that_the_audit_suggests_passes() {
    let fault = bank(&TOUR.replace("gain 0.7", "gain 0.3")).audit().unwrap_err();
    let advice = fault.split('`').nth(1).unwrap();
    assert_eq!(bank(&TOUR.replace("gain 0.7", advice)).audit(), Ok(()));
}

#[test]
fn a_stem_holds_one_instrument() {
    let bank = bank("section a\nsine/1: a4\ntriangle/1: d5\norder a");
    let heard = |frames: &[[i16; 2]]| [440.0, 587.33].map(|hertz| amplitude(frames, hertz) > 100.0);
    let stems: Vec<_> = bank.stem_takes().map(|take| (heard(&take.frames), take.name)).collect();
    assert_eq!(stems, [([true, false], "sine".into()), ([false, true], "triangle".into())]);
}

#[test]
fn a_wav_file_has_the_canonical_header() {
    let expected = b"RIFF\x28\0\0\0WAVEfmt \x10\0\0\0\x01\0\x02\0\x80\xbb\0\0\0\xee\x02\0\x04\0\x10\0data\x04\0\0\0\x01\0\xfe\xff";
    assert_eq!(wav(&[[1, -2]]), expected);
}
