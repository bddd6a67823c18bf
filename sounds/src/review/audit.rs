//! The rules that make ten games sound like one collection.

use std::ops::RangeInclusive;

use crate::Bank;

const MIN_SONG_SECONDS: f32 = 30.0;
const MIN_SECTIONS: usize = 2;
const MIN_VOICES: usize = 4;

const SONG_LUFS: f32 = -22.0;
const SONG_TOLERANCE_LU: f32 = 1.5;

/// From a soft footstep to an explosion, over the loudest 100 ms.
const EFFECT_LUFS: RangeInclusive<f32> = -36.0..=-8.0;

/// Loops go on and on, so they stop well short of an explosion.
const LOOP_LUFS: RangeInclusive<f32> = -42.0..=-15.0;

/// How far above the song at least half of the effects must be.
const EFFECT_LEAD_LU: f32 = 2.0;

impl Bank {
    /// Plays everything and checks it against the collection's rules, which `docs/sound.md` lists.
    /// The error has a line for each fault.
    pub fn audit(&self) -> Result<(), String> {
        let mut faults = self.form_faults();

        let song_lufs = self.song_take(0.0).level().mean_lufs;
        if !song_lufs.is_finite() {
            faults.push("the song is silent".into());
        } else if (song_lufs - SONG_LUFS).abs() > SONG_TOLERANCE_LU {
            let gain = self.song.gain * libm::exp10f((SONG_LUFS - song_lufs) / 20.0);
            faults.push(format!(
                "the song is at {song_lufs:.1} LUFS, not within {SONG_TOLERANCE_LU} of {SONG_LUFS}: write `gain {gain:.2}`"
            ));
        }

        let effects: Vec<_> = self.effect_takes().map(|take| (take.level().burst_lufs, take.name)).collect();
        faults.extend(
            effects.iter().filter_map(|(lufs, name)| range_fault("effect", name, *lufs, EFFECT_LUFS)),
        );
        faults.extend(
            self.loop_takes()
                .filter_map(|take| range_fault("loop", &take.name, take.level().burst_lufs, LOOP_LUFS)),
        );
        let clear_lufs = song_lufs + EFFECT_LEAD_LU;
        let clear = effects.iter().filter(|(lufs, _)| *lufs >= clear_lufs).count();
        if 2 * clear < effects.len() {
            faults.push(format!(
                "only {clear} of {} effects stand above the music; half must reach {clear_lufs:.1} LUFS",
                effects.len()
            ));
        }

        if faults.is_empty() { Ok(()) } else { Err(faults.join("\n")) }
    }

    fn form_faults(&self) -> Vec<String> {
        let (seconds, sections, voices) = (self.song_seconds(), self.song.sections, self.song.voices);
        let mut faults = Vec::new();
        if seconds < MIN_SONG_SECONDS {
            faults.push(format!("the song repeats after {seconds:.1} s, and needs {MIN_SONG_SECONDS}"));
        }
        if sections < MIN_SECTIONS {
            faults.push(format!("the song needs {MIN_SECTIONS} different sections, and has {sections}"));
        }
        if voices < MIN_VOICES {
            faults.push(format!(
                "the song needs a section of {MIN_VOICES} voices, and its fullest has {voices}"
            ));
        }
        faults
    }
}

fn range_fault(kind: &str, name: &str, lufs: f32, range: RangeInclusive<f32>) -> Option<String> {
    let (low, high) = (range.start(), range.end());
    match lufs {
        _ if range.contains(&lufs) => None,
        f32::NEG_INFINITY => Some(format!("{kind} `{name}` is silent")),
        _ => Some(format!("{kind} `{name}` is at {lufs:.1} LUFS, outside {low} to {high}")),
    }
}
