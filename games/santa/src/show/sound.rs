//! What is heard and felt.

use isocade_engine::prelude::*;

use crate::rules::tuning::{GUST_SPEED, SWAY_SPEED, WIDE_HALF_WIDTH};
use crate::rules::{Event, Fall, Position, ThingKind};

/// How far the piano's notes drift, in cents, with an empty gauge and with a full one.
const DETUNE_CENTS: (f32, f32) = (5.0, 55.0);

/// Plays this tick's `events`, the weather and the piano.
pub fn accompany(position: &Position, events: &[Event], tick: &mut Tick) {
    events.iter().for_each(|&event| play(position, event, tick));
    let Position { santa, roof, .. } = position;
    let detune = math::lerp(DETUNE_CENTS.0, DETUNE_CENTS.1, position.tipsiness());
    if position.fall.is_some() {
        return tick.music(0.85, detune, 0.45);
    }
    tick.music(1.0, detune, 1.0);
    // Heard a little before it is felt.
    let wind = roof.wind(santa.z + 1.0) / GUST_SPEED;
    if wind != 0.0 {
        tick.sound_loop("wind", Tone { gain: wind.abs(), pitch: 0.8 + 0.5 * wind.abs(), pan: -0.6 * wind });
    }
    if roof.is_icy(santa.x, santa.z) {
        tick.sound_loop("skid", Tone { pitch: 1.0 + 0.1 * santa.drift.abs(), ..Tone::default() });
    }
}

fn play(position: &Position, event: Event, tick: &mut Tick) {
    match event {
        Event::Hiccup(peak) => {
            let force = peak.abs() / SWAY_SPEED.1;
            let tone = Tone { gain: 0.5 + 0.5 * force, pitch: 0.9 + 0.3 * force, pan: 0.7 * peak.signum() };
            tick.sound_with("hiccup", tone);
        }
        Event::Drank => {
            let pitch = math::semitones(5.0 * position.tipsiness());
            tick.sound_with("glug", Tone { pitch, ..Tone::default() });
            tick.haptic(Haptic::SHORT);
        }
        Event::Ate => tick.sound("crunch"),
        Event::Stumbled(kind) => {
            tick.sound("oops");
            if kind == ThingKind::Aerial {
                tick.sound("twang");
            } else {
                tick.sound_with("bonk", Tone { gain: 0.4, pitch: 1.3, pan: 0.0 });
                tick.haptic(Haptic::SHORT);
            }
        }
        Event::Bounced => {
            tick.sound("oops");
            tick.sound_with("twang", Tone { pitch: 0.7, ..Tone::default() });
        }
        Event::PassedFlag => tick.sound("flag"),
        Event::Fell(fall) => {
            if matches!(fall, Fall::Chimney | Fall::Dormer) {
                tick.sound("bonk");
                tick.haptic(Haptic::SHORT);
            }
            tick.sound("fall");
            tick.haptic(Haptic::LONG);
        }
        Event::NextHouse => {}
    }
}

pub(super) fn step(x: f32, tick: &mut Tick) {
    tick.sound_with("step", Tone { pan: 0.5 * x / WIDE_HALF_WIDTH, ..Tone::default() });
}

pub(super) fn thud(force: f32, tick: &mut Tick) {
    tick.sound_with("thud", Tone { gain: force, ..Tone::default() });
}
