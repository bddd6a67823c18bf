//! One voice at a time: tuning, spectrum and shape.

use isocade_sounds::{Level, Tone};

use crate::probe::*;

#[test]
fn pitched_waves_are_within_a_cent() {
    for wave in ["sine", "triangle", "saw", "pulse duty=0.25", "fm ratio=2", "pluck", "pluck damping=1"] {
        for (note, hertz) in [("a1", 55.0), ("c4", 261.626), ("a4", 440.0), ("f#6", 1479.978)] {
            let cents = cents_off(during(&lane(&format!("{wave}: {note}")), 0.01, 0.35), hertz);
            assert!(cents.abs() <= 1.0, "{wave} plays {note} {cents} cents off");
        }
    }
}

#[test]
fn high_notes_do_not_alias() {
    const HERTZ: f64 = 3520.0;
    for wave in ["saw", "pulse", "pulse duty=0.125", "triangle", "fm ratio=2 index=12"] {
        let frames = lane(&format!("{wave}: a7"));
        let frames = during(&frames, 0.1, 0.2);
        let folded = (7..60)
            .map(|harmonic| f64::from(harmonic) * HERTZ)
            .map(|hertz| (hertz - (hertz / RATE).round() * RATE).abs());
        let worst = folded
            .filter(|hertz| *hertz < 12_000.0)
            .map(|hertz| amplitude(frames, hertz))
            .fold(0.0, f64::max);
        // A naive saw is at -21 dB here.
        let level = decibels(worst / amplitude(frames, HERTZ));
        assert!(level < -55.0, "{wave} aliases at {level:.1} dB");
    }
}

#[test]
fn waves_have_their_harmonics() {
    for (wave, harmonic, share) in
        [("saw", 2.0, 0.5), ("pulse", 2.0, 0.0), ("pulse", 3.0, 0.333), ("triangle", 3.0, 0.111)]
    {
        let frames = lane(&format!("{wave}: a3"));
        let measured = amplitude(&frames, 220.0 * harmonic) / amplitude(&frames, 220.0);
        assert!((measured - share).abs() < 0.005, "harmonic {harmonic} of {wave} is {measured}");
    }
}

#[test]
fn filters_pass_stop_and_resonate() {
    let gain = |filter: &str, note: &str| {
        let settled = |text: String| peak(during(&lane(&text), 0.3, 0.5));
        decibels(settled(format!("sine {filter}: {note}")) / settled(format!("sine: {note}")))
    };
    for (filter, note, expected) in [
        ("lowpass=880", "a2", 0.0),
        ("lowpass=880", "a5", -3.1),
        ("lowpass=880", "a7", -24.4),
        ("highpass=880", "a3", -24.1),
        ("highpass=880", "a7", 0.0),
        ("lowpass=880 resonance=4", "a5", 12.0),
        ("bandpass=880 resonance=1", "a5", 0.0),
        ("lowpass=440 note=a4 track=1", "a6", -3.1),
        ("lowpass=880 sweep=-4 sweep-time=0.1", "a5", -3.1),
    ] {
        let measured = gain(filter, note);
        assert!((measured - expected).abs() < 0.3, "{filter} gives {note} {measured:.1} dB");
    }
}

#[test]
fn an_envelope_rises_decays_and_releases_on_time() {
    let full = peak(&lane("sine: a6"));
    let at = |lane_text: &str, seconds: f64| peak(during(&lane(lane_text), seconds, seconds + 0.002)) / full;
    assert!((at("sine attack=0.2: a6", 0.1) - 0.5).abs() < 0.02);
    assert!((decibels(at("sine sustain=0 decay=0.4: a6", 0.2)) + 20.0).abs() < 0.7);
    assert!((at("sine sustain=0.3 decay=0.1: a6", 0.4) - 0.3).abs() < 0.01);
    assert!((decibels(at("sine gate=0.2 release=0.2: a6", 0.3)) + 20.0).abs() < 0.7);
}

#[test]
fn pitch_follows_slides_bends_arpeggios_and_vibrato() {
    for (text, seconds, hertz) in [
        ("sine gate=0.4: a5>a7", 0.2, 1760.0),
        ("sine bend=-12 bend-time=0.1: a6", 0.3, 1760.0),
        ("sine bend=10 bend-time=0.4: g#6", 0.2, 1760.0),
        ("sine arp=0,12 arp-rate=5: a5", 0.3, 1760.0),
        ("sine vibrato=200 vibrato-rate=1: g6", 0.25, 1760.0),
        ("sine transpose=7: d6", 0.2, 1760.0),
    ] {
        // A block of delay, and half of one more since pitch moves in steps.
        let heard = seconds + 1.5 * BLOCK_SECONDS;
        let cents = cents_off(during(&lane(text), heard - 0.006, heard + 0.006), hertz);
        assert!(cents.abs() < 8.0, "`{text}` is {cents} cents off at {seconds} s");
    }
}

#[test]
fn detune_plays_both_sides_and_drive_adds_harmonics() {
    let twins = lane("sine detune=100: a5");
    assert!(amplitude(&twins, 830.61).min(amplitude(&twins, 932.33)) > 100.0 * amplitude(&twins, 880.0));
    let driven = lane("sine drive=5: a3");
    assert!(amplitude(&driven, 660.0) > 0.2 * amplitude(&driven, 220.0));
}

#[test]
fn a_tone_sets_gain_pitch_and_pan() {
    let bank = bank("effect it step=1\nsine: a4");
    let play = |tone| run(&mut mixer_with(&[effect(bank, "it", tone)]), 0.3);
    let plain = play(Tone::default());
    assert!((peak(&play(Tone { gain: 0.5, ..Tone::default() })) / peak(&plain) - 0.5).abs() < 0.001);
    assert!(cents_off(&play(Tone { pitch: 1.5, ..Tone::default() }), 660.0).abs() <= 1.0);
    let left = play(Tone { pan: -1.0, ..Tone::default() });
    assert!(left.iter().all(|frame| frame[1] == 0));
    assert!((Level::of(&left).mean_lufs - Level::of(&plain).mean_lufs).abs() < 0.05);
}

#[test]
fn the_echo_bounces_left_then_right_on_the_beat() {
    let bank =
        bank("tempo 60\necho beats=0.25 feedback=0.5\nsection a\nsine echo=1 gate=0.1: a3 .:7\norder a");
    let frames = bank.song_take(0.0).frames;
    let side = |channel: usize, from: f64| {
        during(&frames, from, from + 0.2).iter().map(|frame| frame[channel]).max().unwrap()
    };
    assert_eq!((side(1, 0.25), side(0, 0.5)), (0, 0));
    assert!((f64::from(side(1, 0.5)) / f64::from(side(0, 0.25)) - 0.5).abs() < 0.02);
    assert!((f64::from(side(0, 0.75)) / f64::from(side(0, 0.25)) - 0.25).abs() < 0.02);
}

#[test]
fn every_library_instrument_is_level_free_of_offset_and_documented() {
    let manual = include_str!("../../../docs/sound.md");
    let library = include_str!("../../assets/library.song");
    let names: Vec<_> =
        library.lines().filter_map(|line| line.strip_prefix("instrument ")?.split(' ').next()).collect();
    assert!(names.len() > 30);
    for name in names {
        let take = bank(&format!("effect it step=1\n{name}: x")).effect_takes().next().unwrap();
        let lufs = take.level().burst_lufs;
        assert!((-36.0..-19.0).contains(&lufs), "{name} is at {lufs} LUFS");
        let offset =
            take.frames.iter().map(|frame| f64::from(frame[0])).sum::<f64>() / take.frames.len() as f64;
        assert!(offset.abs() < 0.02 * peak(&take.frames), "{name} is offset by {offset}");
        assert!(manual.contains(&format!("`{name}`")), "the manual leaves out {name}");
    }
}
