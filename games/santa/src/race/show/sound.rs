//! What is heard and felt.

use isocade_engine::prelude::*;

use crate::race::rules::tuning::LEGS;
use crate::race::rules::{Event, Incident, Position};
use crate::rules::ThingKind;
use crate::rules::tuning::{GUST_SPEED, WIDE_HALF_WIDTH};

/// How much faster the band plays on the last leg.
const LAST_LEG_TEMPO: f32 = 1.14;
/// A computer's small doings are quieter, so that people hear their own.
const COMPUTER_GAIN: f32 = 0.5;
/// Each seat has its own voice, in semitones.
const VOICES: [f32; 4] = [0.0, 4.0, -5.0, 7.0];

/// Plays this tick's `events`, the wind and the band.
pub fn accompany(position: &Position, events: &[Event], tick: &mut Tick) {
    events.iter().for_each(|&event| play(position, event, tick));
    tick.music(if position.legs() + 1 == LEGS { LAST_LEG_TEMPO } else { 1.0 }, 0.0, 1.0);
    let wind = position.roof.wind(position.pack_z() + 1.0) / GUST_SPEED;
    if wind != 0.0 {
        tick.sound_loop("wind", Tone { gain: wind.abs(), pitch: 0.8 + 0.5 * wind.abs(), pan: -0.6 * wind });
    }
}

fn play(position: &Position, (seat, incident): Event, tick: &mut Tick) {
    let (runner, is_person) = (&position.runners[seat], position.lineup.0[seat].is_none());
    let loud = Tone { pan: 0.6 * runner.body.x / WIDE_HALF_WIDTH, ..Tone::default() };
    let own = Tone {
        gain: if is_person { 1.0 } else { COMPUTER_GAIN },
        pitch: math::semitones(VOICES[seat]),
        ..loud
    };
    let (name, tone) = match incident {
        Incident::Dashed => ("dash", own),
        Incident::Refused => ("puff", own),
        Incident::Bumped => ("bump", own),
        Incident::Knocked => ("boing", Tone { gain: 1.0, ..own }),
        Incident::Toppled => ("topple", loud),
        Incident::Hiccup(_) => ("hiccup", own),
        Incident::Glided => ("glide", own),
        Incident::Ate => ("crunch", own),
        Incident::Stumbled(ThingKind::Aerial) => ("twang", own),
        Incident::Stumbled(_) => ("bonk", own),
        Incident::Passed { place: 0, .. } => {
            tick.sound("glug");
            (if runner.legs == LEGS { "finish" } else { "ribbon" }, loud)
        }
        Incident::Passed { place, .. } => {
            ("place", Tone { pitch: math::semitones([0.0, 0.0, -3.0, -7.0][place]), ..loud })
        }
        Incident::Fell => ("fall", Tone { gain: 1.0, ..own }),
        Incident::Landed => ("thud", own),
    };
    tick.sound_with(name, tone);
    match incident {
        Incident::Knocked if is_person => tick.haptic(Haptic::SHORT),
        Incident::Fell if is_person => tick.haptic(Haptic::LONG),
        _ => {}
    }
}
