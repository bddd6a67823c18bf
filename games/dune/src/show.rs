//! What a choice sets going: its sounds, the slip that tells its outcome, and the writing of the next scene.

use isocade_engine::draw::Shake;
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::controls::{Controls, Progress};
use crate::layout::widgets::choice_id;
use crate::rules::story::{Branch, Location, Omen};
use crate::rules::{Ability, Position};

const BYTES_PER_TICK: u32 = 4;
/// The writing waits this long after a choice, so that the eye goes to its outcome first.
const OUTCOME_TICKS: u32 = seconds(0.8);
/// By now the longest scene has been written out.
const WRITING_TICKS: u32 = seconds(5.0);
/// Until then, getting on with the scene leaves the slip open, since it cannot have been read yet.
const SLIP_READING_TICKS: u32 = seconds(5.0);
const SLIP_UNROLLING_PER_TICK: f32 = 1.0 / 12.0;
/// The pause between the last choice and the ending's tune.
const TUNE_TICKS: u32 = 10;
const WORM_SHAKE_PIXELS: f32 = 6.0;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Show {
    /// Ticks of play, which drive the pictures.
    pub clock: u32,
    /// Of the scene.
    pub age: Age,
    pub shake: Shake,
    /// How far the slip is unrolled over the picture, from 0 to 1.
    pub slip: f32,
    /// The age at which the ability was used.
    pub aided_at: Option<u32>,
    /// The age at which the writing starts.
    writing_start: u32,
}

impl Show {
    /// Begins a tick. It comes before the controls, which answer to what is now written.
    pub fn tick(&mut self, controls: &Controls) {
        self.clock = self.clock.wrapping_add(1);
        self.age.tick();
        self.shake.tick();
        self.slip = math::approach(self.slip, f32::from(controls.is_slip_open()), SLIP_UNROLLING_PER_TICK);
    }

    /// Answers a choice.
    pub fn begin_scene(&mut self, position: &Position, tick: &mut Tick) {
        let (clock, slip) = (self.clock, SLIP_UNROLLING_PER_TICK);
        *self = Self { clock, slip, writing_start: OUTCOME_TICKS, ..Self::default() };
        tick.sound("choice");
        tick.focus(position.open_choices().next().map_or("epilogue", |(letter, _)| choice_id(letter)));
        if position.scene.location == Location::Worm {
            tick.sound("worm");
            tick.haptic(Haptic::LONG);
            self.shake.kick(WORM_SHAKE_PIXELS);
        }
        for (sound, omen) in [("gain", Omen::Good), ("loss", Omen::Bad)] {
            if position.changes.iter().any(|change| change.omen() == omen) {
                tick.sound(sound);
            }
        }
    }

    /// Answers the ability, and leads the focus to the choice that gains most by it.
    pub fn begin_aid(&mut self, position: &Position, tick: &mut Tick) {
        self.aided_at = Some(self.age.0);
        tick.sound(if position.ability() == Some(Ability::SecondWind) { "breath" } else { "sight" });
        let is_helped = |(letter, branch): &(_, &Branch)| {
            branch.check.is_some() && position.foreseen(*letter) != Some(false)
        };
        let safe = || position.open_choices().find(|(_, branch)| branch.check.is_none());
        if let Some((letter, _)) = position.open_choices().find(is_helped).or_else(safe) {
            tick.focus(choice_id(letter));
        }
    }

    /// Plays the scene's own sounds.
    pub fn accompany(&self, position: &Position, tick: &mut Tick) {
        if let Some(fate) = position.scene.fate.filter(|_| self.age.0 == TUNE_TICKS) {
            tick.sound(if fate.is_won { "win" } else { "lose" });
        }
        if let Some(wind) = wind(position.scene.location) {
            tick.sound_loop("wind", Tone { gain: wind, pitch: 0.6 + wind, ..Tone::default() });
        }
    }

    pub fn progress(&self) -> Progress {
        let written = (self.age.0 + 1).saturating_sub(self.writing_start) * BYTES_PER_TICK;
        Progress {
            written_bytes: if self.age.0 > WRITING_TICKS { usize::MAX } else { written as usize },
            is_slip_stale: self.age.0 > SLIP_READING_TICKS,
        }
    }

    /// How far the slip would be unrolled if it were never put away.
    pub fn slip_arrival(&self) -> f32 {
        (self.age.at(1.0) * SLIP_UNROLLING_PER_TICK).min(1.0)
    }
}

/// How hard the wind blows out of doors, up to 1.
fn wind(location: Location) -> Option<f32> {
    use Location::*;
    match location {
        Residency | Den | Sietch | Cistern | Cell | Store | Hold | Icehouse | Glasshouse => None,
        City | Market | Garden | Yard | Roost | Shore => Some(0.3),
        Dunes | Harvester | Erg | Worm | Pass | Ribs | Ruin => Some(0.55),
        Storm => Some(1.0),
    }
}
