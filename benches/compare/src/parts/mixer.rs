//! Every song, alone and under eight effects that never let up.

use std::fs;
use std::hint::black_box;
use std::time::Instant;

use isocade_engine::sounds::{Bank, Command, EffectId, FRAMES_PER_TICK, Mixer, Tone};
use isocade_engine::{TICKS_PER_SECOND, seconds};
use isocade_registry::GAMES;

use crate::outcome::Outcome;
use crate::rig::Rig;
use crate::table::{Table, Target};
use crate::timing::{best_of, ms_since};

const TARGET: Target = Target::AtLeast(200.0);
const MENU_SONG_PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../shell/assets/menu.song");
const EFFECTS: usize = 8;
/// An effect starts again once it has died down to this, -40 dB.
const FAINT: u16 = 328;

struct Effect {
    id: EffectId,
    ticks: u32,
}

pub fn measure(rig: &Rig) -> Outcome<String> {
    let menu_song =
        fs::read_to_string(MENU_SONG_PATH).map_err(|error| format!("{MENU_SONG_PATH}: {error}"))?;
    let mut speeds = Vec::new();
    for (id, song) in GAMES.iter().map(|game| (game.info.id, game.info.song)).chain([("menu", &*menu_song)]) {
        let bank = Box::leak(Box::new(Bank::parse(song)?));
        let (effects, ticks) = (eight_effects(bank), seconds(bank.song_seconds()));
        let times = best_of(rig.rounds, || [mixing_ms(bank, &[], ticks), mixing_ms(bank, &effects, ticks)]);
        speeds.push((id, times.map(|ms| 1e3 * f64::from(ticks) / f64::from(TICKS_PER_SECOND) / ms)));
    }
    speeds.sort_by(|(_, [_, first]), (_, [_, second])| first.total_cmp(second));

    let mut table =
        Table::new("Mixer, in times real time", ["Song", "Alone", "With eight effects", "Target"]);
    for (id, [alone, busy]) in speeds {
        table.add([
            format!("`{id}`"),
            format!("{alone:.0}x"),
            format!("{busy:.0}x"),
            TARGET.judge(busy, "x"),
        ]);
    }
    Ok(table.to_string())
}

/// The bank's first eight effects, going round again if it has fewer.
fn eight_effects(bank: &Bank) -> Vec<Effect> {
    let heard = bank.effect_takes().filter_map(|take| {
        let frames = take.frames.iter().rposition(|frame| frame[0].unsigned_abs() > FAINT)?;
        Some((bank.effect(&take.name)?, (frames / FRAMES_PER_TICK + 1) as u32))
    });
    let heard: Vec<_> = heard.collect();
    heard.into_iter().cycle().take(EFFECTS).map(|(id, ticks)| Effect { id, ticks }).collect()
}

fn mixing_ms(bank: &'static Bank, effects: &[Effect], ticks: u32) -> f64 {
    let (mut mixer, mut frames) = (Mixer::new(), [[0; 2]; FRAMES_PER_TICK]);
    let start = Instant::now();
    mixer.apply(Command::Song(bank));
    for tick in 0..ticks {
        for (index, effect) in (0..).zip(effects).filter(|(index, effect)| (tick + index) % effect.ticks == 0)
        {
            // At different pitches, so that the mixer cannot merge two copies of one effect.
            let tone = Tone { pitch: 1.0 + 0.01 * index as f32, ..Tone::default() };
            mixer.apply(Command::Effect(bank, effect.id, tone));
        }
        mixer.render(black_box(&mut frames));
    }
    ms_since(start)
}
