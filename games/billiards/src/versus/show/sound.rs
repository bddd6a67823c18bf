//! Which sound each event makes.

use isocade_engine::glam::DVec2;
use isocade_engine::party::{Roster, SEATS};
use isocade_engine::prelude::*;

use crate::show::sound::{forceful, knock, placed};
use crate::versus::rules::tuning::{FIRST_JACKPOT, SHOT_SPEEDS};
use crate::versus::rules::{Event, Round};

/// Each seat has its own note of the song's chord, so that players know their sounds.
const SEAT_SEMITONES: [f32; SEATS] = [0.0, 4.0, 7.0, -5.0];
const FINALE_TEMPO: f32 = 1.15;

fn of_seat(seat: usize, at: DVec2) -> Tone {
    Tone { pitch: math::semitones(SEAT_SEMITONES[seat]), ..placed(at) }
}

pub fn react(event: Event, round: &Round, roster: &Roster, tick: &mut Tick) {
    let at = |ball: usize| round.balls[ball].position;
    match event {
        Event::Locked(seat) | Event::Refused(seat) if roster.players[seat].is_computer => {}
        Event::Locked(seat) => tick.sound_with("lock", of_seat(seat, at(seat))),
        Event::Refused(seat) => tick.sound_with("chalk", placed(at(seat))),
        Event::Struck { at, velocity, .. } => {
            tick.sound_with("cue", forceful(at, (velocity.length() / SHOT_SPEEDS.1) as f32));
        }
        Event::Impact(impact) => knock(impact, tick),
        Event::Scored { ball: ..SEATS, hole, .. } => tick.sound_with("sink", placed(hole)),
        Event::Scored { ball: FIRST_JACKPOT.., hole, .. } => tick.sound_with("jackpot", placed(hole)),
        Event::Scored { seat, hole, .. } => tick.sound_with("defuse", of_seat(seat, hole)),
        Event::Landed(ball @ FIRST_JACKPOT..) => tick.sound_with("prize", placed(at(ball))),
        Event::Landed(ball) => tick.sound_with("respot", placed(at(ball))),
        Event::Finale | Event::Overtime => tick.sound("finale"),
        Event::Ended => {
            tick.sound("win");
            tick.haptic(Haptic::LONG);
        }
        Event::Blew(_) => {}
    }
}

/// A person's aim has lit a pocket.
pub fn light(seat: usize, hole: DVec2, tick: &mut Tick) {
    tick.sound_with("lit", of_seat(seat, hole));
}

pub fn blow(at: DVec2, tick: &mut Tick) {
    tick.sound_with("blast", placed(at));
}

/// Hurries the song for the finale.
pub fn sustain(round: &Round, tick: &mut Tick) {
    if round.is_over() {
        tick.music(1.0, 0.0, 0.45);
    } else if round.is_finale() {
        tick.music(FINALE_TEMPO, 0.0, 1.0);
    }
}
