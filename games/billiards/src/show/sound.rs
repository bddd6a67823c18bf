//! Which sound and vibration each event makes.

use isocade_engine::glam::DVec2;
use isocade_engine::prelude::*;

use crate::rules::physics::Impact;
use crate::rules::tuning::{CLOTH, FUSE_TICKS, HARDEST_SPEED, PANIC_TICKS};
use crate::rules::{Event, Outcome, Round};

/// Softer impacts than this, in radii a second, are balls leaning on each other.
const QUIETEST_SPEED: f64 = 0.8;
/// The clock's beat: with this many ticks left or fewer, it ticks at this period.
const BEATS: [(u32, u32); 5] =
    [(seconds(4.0), 10), (PANIC_TICKS, 15), (seconds(25.0), 20), (seconds(50.0), 30), (FUSE_TICKS, 60)];
/// How much faster the song is by the time the clock runs out.
const FINAL_HURRY: f32 = 0.2;
/// A streak climbs a minor pentatonic scale.
const STREAK_SEMITONES: [f32; 6] = [0.0, 0.0, 3.0, 5.0, 7.0, 12.0];

/// A sound from the side of the table where `at` is.
pub fn placed(at: DVec2) -> Tone {
    Tone { pan: (at.x / CLOTH.x) as f32 * 1.2, ..Tone::default() }
}

/// Louder and brighter with `force`, from 0 to 1.
pub fn forceful(at: DVec2, force: f32) -> Tone {
    let force = force.min(1.0).sqrt();
    Tone { gain: 0.1 + 1.3 * force, pitch: 0.82 + 0.3 * force, ..placed(at) }
}

/// Sounds one event.
pub fn react(event: Event, round: &Round, tick: &mut Tick) {
    match event {
        Event::Struck(shot, at) => tick.sound_with("cue", forceful(at, shot.power)),
        Event::Impact(impact) => knock(impact, tick),
        Event::Scored(_, hole) => {
            let pitch = math::semitones(STREAK_SEMITONES[round.streak as usize]);
            tick.sound_with("defuse", Tone { pitch, ..placed(hole) });
        }
        Event::Penalty(_) => tick.sound("scratch"),
        Event::Respotted => tick.sound("respot"),
        Event::Ended(Outcome::Cleared) => tick.sound("win"),
        Event::Ended(Outcome::TimeUp | Outcome::BlackBomb) => {
            tick.sound("boom");
            tick.haptic(Haptic::LONG);
        }
        Event::Undone => tick.sound("rewind"),
        Event::Refused => {}
    }
}

/// Sounds a ball that meets another, a cushion or a pocket.
pub fn knock(impact: Impact, tick: &mut Tick) {
    match impact {
        Impact::Balls { after: [ball, _], speed, .. } if speed > QUIETEST_SPEED => {
            tick.sound_with("clack", forceful(ball.position, (speed / HARDEST_SPEED) as f32));
        }
        Impact::Rail { at, speed, .. } if speed > QUIETEST_SPEED => {
            tick.sound_with("thud", forceful(at, (speed / HARDEST_SPEED) as f32));
        }
        Impact::Pocket { hole, .. } => {
            tick.sound_with("pocket", placed(hole));
            tick.haptic(Haptic::SHORT);
        }
        _ => {}
    }
}

/// Keeps the fuses hissing and the song hurrying.
pub fn sustain(round: &Round, tick: &mut Tick) {
    if round.outcome.is_some() {
        return tick.music(1.0, 0.0, if round.is_lost() { 0.0 } else { 0.45 });
    }
    let burnt = 1.0 - round.fuse_left();
    let gain = 0.5 + 0.5 * round.bombs_left() as f32 / f32::from(round.reds);
    tick.sound_loop("fuse", Tone { gain, pitch: 1.0 + 0.3 * burnt, pan: 0.0 });
    tick.music(1.0 + FINAL_HURRY * burnt * burnt, 0.0, 1.0);
}

/// Keeps the clock ticking.
pub fn count_down(round: &Round, tick: &mut Tick) {
    let Some(ticks) = round.ticks_left.filter(|_| round.outcome.is_none() && !tick.is_held) else { return };
    let burnt = 1.0 - round.fuse_left();
    if let Some((_, period)) = BEATS.into_iter().find(|&(limit, _)| ticks <= limit)
        && ticks.is_multiple_of(period)
    {
        let pitch = if (ticks / period).is_multiple_of(2) { 1.0 } else { 0.8 };
        tick.sound_with("tick", Tone { gain: 0.7 + 0.8 * burnt, pitch, pan: 0.0 });
    }
    if ticks <= PANIC_TICKS && ticks.is_multiple_of(seconds(1.0)) {
        tick.sound("alarm");
    }
}
