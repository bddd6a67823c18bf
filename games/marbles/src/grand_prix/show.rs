//! What events set going: hops, bursts, floating points and sounds.

use isocade_engine::draw::{Floaters, Shake, Sparks};
use isocade_engine::palette::{GREEN, PAPER};
use isocade_engine::party::{Roster, SEATS, Scoreboard};
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::layout::{self, STEPS};
use super::rules::circuit::{EXTENT, ROWS};
use super::rules::tuning::*;
use super::rules::{Event, Gait, Kind, Phase, Position, Race};
use crate::show::bursts::Burst;

/// How long the last podium is on show before the result.
pub const RESULT_TICKS: u32 = seconds(2.2);
/// How long a marble takes to hop to the podium, or back to the grid.
pub const HOP_TICKS: f32 = 30.0;
/// A marble on the podium is this many times its size.
pub const PODIUM_SIZE: f32 = 1.45;
pub const TRAIL_TICKS: usize = 14;
/// The time between two of the starting lights.
pub const LIGHT_TICKS: u32 = LIGHTS_TICKS / 3;

/// A seat's marble, as it is shown.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Figure {
    /// Where it is, and then where it was on each tick before.
    pub trail: [Vec3; TRAIL_TICKS],
    /// Where its last hop began, and how long ago.
    pub hop: (Vec3, Age),
    pub cursor: Tween<Vec2>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Show {
    pub scoreboard: Scoreboard,
    pub figures: [Figure; SEATS],
    /// For each row, how long ago its piece landed or was met.
    pub jolts: [Age; ROWS],
    /// How long ago the sign changed.
    pub sign: Age,
    pub clock: Age,
    /// These two are in pixels from the world's origin.
    pub sparks: Sparks,
    pub floaters: Floaters,
    pub shake: Shake,
}

impl Show {
    pub fn new(seed: u64, race: &Race) -> Self {
        let figure = |seat: usize| Figure {
            trail: [center(race, seat); TRAIL_TICKS],
            hop: (Vec3::ZERO, Age::OLD),
            cursor: Tween::new(race.racers[seat].cursor.unwrap_or_default()),
        };
        Self {
            scoreboard: Scoreboard::new(race.points(), clock(race)),
            figures: std::array::from_fn(figure),
            jolts: [Age::OLD; ROWS],
            sign: Age::OLD,
            clock: Age::default(),
            sparks: Sparks::new(seed, 160),
            floaters: Floaters::default(),
            shake: Shake::default(),
        }
    }

    pub fn tick(&mut self, position: &Position, roster: &Roster, events: &[Event], tick: &mut Tick) {
        let race = &position.race;
        self.jolts.iter_mut().chain([&mut self.sign, &mut self.clock]).for_each(Age::tick);
        self.sparks.tick();
        self.floaters.tick();
        self.shake.tick();
        for &event in events {
            self.answer(event, race, roster, tick);
        }
        for (seat, Figure { trail, hop, cursor }) in self.figures.iter_mut().enumerate() {
            hop.1.tick();
            let time = (hop.1.0 as f32 / HOP_TICKS).min(1.0);
            trail.rotate_right(1);
            trail[0] =
                hop.0.lerp(center(race, seat), math::ease_in_out(time)) + Vec3::Y * 2.5 * math::arc(time);
            cursor.move_to(race.racers[seat].cursor.unwrap_or(cursor.now));
        }
        self.scoreboard.tick(race.points(), clock(race), tick);
        match race.phase {
            _ if tick.is_held => {}
            Phase::Lights if race.ticks_left.is_multiple_of(LIGHT_TICKS) => tick.sound("light"),
            Phase::Racing => {
                let rolling = race.racers.iter().filter(|racer| racer.is_on_track());
                let speed = rolling.map(|racer| racer.velocity.x.abs()).sum::<f32>() / (SEATS as f32 * PACE);
                tick.sound_loop("roll", Tone { gain: speed.min(1.2), pitch: 0.6 + 0.5 * speed, pan: 0.0 });
                if race.is_last_heat() && race.is_last_lap() {
                    tick.music(1.12, 0.0, 1.0);
                }
            }
            _ => {}
        }
    }

    fn answer(&mut self, event: Event, race: &Race, roster: &Roster, tick: &mut Tick) {
        let camera = layout::camera(tick.screen);
        let points = self.figures.map(|figure| figure.trail[0]);
        let ramp = |seat: usize| roster.players[seat].ramp();
        let from = |point: Vec3| Tone { pan: 0.6 * point.x / EXTENT.x, ..Tone::default() };
        let mut throw = |burst: Burst, point: Vec3| burst.throw(point, &camera, &mut self.sparks);
        let mut award = |seat: usize, count: u32, point: Vec3| {
            let pixel = camera.project(point + Vec3::Y) - camera.origin().as_vec2();
            self.floaters.add(pixel, ramp(seat)[4], format_args!("+{count}"));
        };
        match event {
            Event::Began(phase) => {
                self.sign = Age::default();
                match phase {
                    Phase::Placing => {
                        for (figure, racer) in self.figures.iter_mut().zip(&race.racers) {
                            figure.hop = (figure.trail[0], Age::default());
                            figure.cursor = Tween::new(racer.cursor.unwrap_or_default());
                        }
                        tick.sound("heat");
                    }
                    Phase::Racing => tick.sound("go"),
                    Phase::Over => tick.sound("fanfare"),
                    Phase::Lights | Phase::Podium => {}
                }
            }
            Event::Placed { row, .. } => {
                let point = race.piece(row).map_or(Vec3::ZERO, |it| layout::floor(&race.circuit, it.1));
                self.jolts[row] = Age::default();
                throw(Burst::Dust, point);
                tick.sound_with("place", from(point));
            }
            Event::Nudged { seat } => {
                throw(Burst::Firework(ramp(seat)), points[seat]);
                tick.sound_with("nudge", from(points[seat]));
            }
            Event::Refused { seat } => tick.sound_with("spent", from(points[seat])),
            Event::Met { seat, row } => {
                let Some(piece) = race.pieces[row] else { return };
                let (owner, point) = (usize::from(piece.owner), points[seat]);
                self.jolts[row] = Age::default();
                if owner == seat {
                    throw(Burst::Ring(ramp(seat)[5]), point);
                    return tick.sound_with("boost", from(point));
                }
                throw(Burst::Chips(ramp(owner)[3]), point);
                award(owner, CATCH_POINTS, point);
                let sound = match piece.kind {
                    Kind::Bumper => "bump",
                    Kind::Puddle => "splat",
                    Kind::Spring => "boing",
                };
                tick.sound_with(sound, from(point));
            }
            Event::Pricked { seat } => {
                throw(Burst::Chips(GREEN[3]), points[seat]);
                tick.sound_with("prick", from(points[seat]));
            }
            Event::Rammed { seat, victim } => {
                throw(Burst::Ring(PAPER), points[victim]);
                throw(Burst::Sparks, points[victim]);
                award(seat, RAM_POINTS, points[victim]);
                self.shake.kick(3.0);
                tick.sound_with("ram", from(points[victim]));
                if !roster.players[seat].is_computer || !roster.players[victim].is_computer {
                    tick.haptic(Haptic::SHORT);
                }
            }
            Event::Clacked { seat, speed } => {
                if speed > 3.0 {
                    throw(Burst::Sparks, points[seat]);
                }
                tick.sound_with("clack", Tone { gain: (speed / 5.0).min(1.2), ..from(points[seat]) });
            }
            Event::LastLap => {
                self.sign = Age::default();
                tick.sound("bell");
            }
            Event::Finished { seat, place } => {
                self.figures[seat].hop = (points[seat], Age::default());
                if place == 0 {
                    throw(Burst::Confetti(ramp(seat)[3], 48), center(race, seat));
                }
                let pitch = math::semitones([7.0, 3.0, 0.0, -5.0][place]);
                tick.sound_with("home", Tone { pitch, ..Tone::default() });
            }
        }
    }
}

/// What the scoreboard counts down. It stands at a whole race during the lights, and at nothing after it.
fn clock(race: &Race) -> u32 {
    match race.phase {
        Phase::Placing | Phase::Racing => race.ticks_left,
        Phase::Lights => RACING_TICKS,
        Phase::Podium | Phase::Over => 0,
    }
}

/// The middle of `seat`'s marble: on the track, in the air or on the podium.
fn center(race: &Race, seat: usize) -> Vec3 {
    let racer = &race.racers[seat];
    if let Some(place) = racer.finish.map(usize::from) {
        return layout::step(&race.circuit, place) + Vec3::Y * (STEPS[place].0 + MARBLE_RADIUS * PODIUM_SIZE);
    }
    let peak = match racer.gait {
        Gait::Leaping => 1.8,
        Gait::Tossed => 3.0,
        _ => 0.0,
    };
    let flight = math::arc(racer.gait_ticks as f32 / racer.gait.ticks().max(1) as f32);
    layout::resting(&race.circuit, racer.place) + Vec3::Y * peak * flight
}
