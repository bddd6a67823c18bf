//! Ways to play things, and to measure what comes out.

use std::f64::consts::TAU;

use isocade_sounds::{Bank, Command, Mixer, SAMPLE_RATE, Tone};

pub const TOUR: &str = include_str!("tour.song");
pub const RATE: f64 = SAMPLE_RATE as f64;

/// The mixer starts a note at the top of the block that it falls in, and its output is a block late.
pub const BLOCK_SECONDS: f64 = 80.0 / RATE;

pub type Frames = Vec<[i16; 2]>;

pub fn bank(text: &str) -> &'static Bank {
    Box::leak(Box::new(Bank::parse(text).unwrap_or_else(|error| panic!("{error} in:\n{text}"))))
}

pub fn run(mixer: &mut Mixer, seconds: f64) -> Frames {
    let mut frames = vec![[0; 2]; (seconds * RATE).round() as usize];
    mixer.render(&mut frames);
    frames
}

pub fn mixer_with(commands: &[Command]) -> Mixer {
    let mut mixer = Mixer::new();
    commands.iter().for_each(|command| mixer.apply(*command));
    mixer
}

pub fn effect(bank: &'static Bank, name: &str, tone: Tone) -> Command {
    Command::Effect(bank, bank.effect(name).unwrap(), tone)
}

/// Half a second of one lane, whose steps last a second each.
pub fn lane(text: &str) -> Frames {
    let bank = bank(&format!("effect it step=1 vary=0\n{text}"));
    run(&mut mixer_with(&[effect(bank, "it", Tone::default())]), 0.5)
}

pub fn during(frames: &[[i16; 2]], from_seconds: f64, to_seconds: f64) -> &[[i16; 2]] {
    &frames[(from_seconds * RATE) as usize..(to_seconds * RATE) as usize]
}

pub fn peak(frames: &[[i16; 2]]) -> f64 {
    frames.as_flattened().iter().map(|sample| f64::from(*sample).abs()).fold(0.0, f64::max)
}

/// The amplitude of one frequency in the left channel, through a Hann window.
pub fn amplitude(frames: &[[i16; 2]], hertz: f64) -> f64 {
    let (mut real, mut imaginary) = (0.0, 0.0);
    for (index, frame) in frames.iter().enumerate() {
        let windowed = f64::from(frame[0]) * (1.0 - libm::cos(TAU * index as f64 / frames.len() as f64));
        let (sine, cosine) = libm::sincos(TAU * hertz * index as f64 / RATE);
        (real, imaginary) = (real + windowed * cosine, imaginary + windowed * sine);
    }
    2.0 * libm::hypot(real, imaginary) / frames.len() as f64
}

/// How far the strongest frequency within a semitone of `hertz` is from it.
pub fn cents_off(frames: &[[i16; 2]], hertz: f64) -> f64 {
    let strongest = |around: f64, spacing: f64| {
        let candidates = (-10..=10).map(|step| around + f64::from(step) * spacing);
        let measured = candidates.map(|cents| (amplitude(frames, hertz * libm::exp2(cents / 1200.0)), cents));
        measured.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap().1
    };
    strongest(strongest(0.0, 10.0), 0.5)
}

pub fn decibels(ratio: f64) -> f64 {
    20.0 * libm::log10(ratio)
}

/// The times at which sound begins after 10 ms or more of silence, less the mixer's mean delay.
pub fn onsets(frames: &[[i16; 2]]) -> Vec<f64> {
    let sounding = frames.iter().enumerate().filter(|(_, frame)| **frame != [0; 2]);
    let mut last = f64::MIN;
    sounding
        .map(|(index, _)| index as f64 / RATE - BLOCK_SECONDS / 2.0)
        .filter(|now| now - std::mem::replace(&mut last, *now) > 0.01)
        .collect()
}
