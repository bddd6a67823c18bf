//! Times parsing, and mixing each file's song alone and under eight effects that never let up.
//!
//! `cargo run --release -p isocade-sounds --example speed -- FILE.song...`

use std::hint::black_box;
use std::time::Instant;
use std::{env, fs};

use isocade_sounds::{Bank, Command, EffectId, FRAMES_PER_TICK, Mixer, SAMPLE_RATE, Tone};

const EFFECTS: usize = 8;
const TICKS_PER_SECOND: usize = SAMPLE_RATE as usize / FRAMES_PER_TICK;

/// An effect starts again once it has died down to this, -40 dB.
const FAINT: u16 = 328;

/// The fastest run is the one least disturbed by other programs.
const RUNS: usize = 5;

fn main() -> Result<(), String> {
    let silence = fastest_seconds(|| mix(None, &[], 60));
    println!("silence: {:.0}x real time", 60.0 / silence);
    for file in env::args().skip(1) {
        let text = fs::read_to_string(&file).map_err(|error| format!("cannot read {file}: {error}"))?;
        let bank = Box::leak(Box::new(Bank::parse(&text).map_err(|error| format!("{file}: {error}"))?));
        let parse_ms = 1000.0 * fastest_seconds(|| drop(black_box(Bank::parse(&text))));
        let seconds = bank.song_seconds().ceil() as usize;
        let effects = eight_effects(bank);
        let alone = seconds as f64 / fastest_seconds(|| mix(Some(bank), &[], seconds));
        let busy = seconds as f64 / fastest_seconds(|| mix(Some(bank), &effects, seconds));
        println!(
            "{file}: parse {parse_ms:.2} ms, song {alone:.0}x, with {} effects {busy:.0}x",
            effects.len()
        );
    }
    Ok(())
}

/// The bank's first eight effects, going round again if it has fewer, each with its length in ticks.
fn eight_effects(bank: &Bank) -> Vec<(EffectId, usize)> {
    let timed = bank.effect_takes().filter_map(|take| {
        let frames = take.frames.iter().rposition(|frame| frame[0].unsigned_abs() > FAINT)?;
        Some((bank.effect(&take.name)?, frames / FRAMES_PER_TICK + 1))
    });
    timed.collect::<Vec<_>>().into_iter().cycle().take(EFFECTS).collect()
}

fn mix(bank: Option<&'static Bank>, effects: &[(EffectId, usize)], seconds: usize) {
    let mut mixer = Mixer::new();
    let mut frames = [[0; 2]; FRAMES_PER_TICK];
    mixer.apply(bank.map_or(Command::StopSong, Command::Song));
    for tick in 0..seconds * TICKS_PER_SECOND {
        for (index, (id, ticks)) in effects.iter().enumerate() {
            if let Some(bank) = bank.filter(|_| (tick + index) % ticks == 0) {
                // At different pitches, so that the mixer cannot merge two copies of one effect.
                mixer.apply(Command::Effect(
                    bank,
                    *id,
                    Tone { pitch: 1.0 + 0.01 * index as f32, ..Tone::default() },
                ));
            }
        }
        mixer.render(black_box(&mut frames));
    }
}

fn fastest_seconds(work: impl Fn()) -> f64 {
    let run = |_| {
        let start = Instant::now();
        work();
        start.elapsed().as_secs_f64()
    };
    (0..RUNS).map(run).fold(f64::INFINITY, f64::min)
}
