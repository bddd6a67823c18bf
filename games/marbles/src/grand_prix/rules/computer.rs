//! The computer players. They see the race as a person does, look at it only now and then, and make the same moves.

use isocade_engine::party::Strength;
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::circuit::{HALF_WIDTH, LANES, ROWS, SPOTS};
use super::race::{Phase, Race};
use super::racer::Racer;
use super::tuning::*;

/// The longest wait between two looks, and before a piece is moved.
const LONGEST_WAIT: u32 = seconds(2.5);
/// About how fast a marble can cross the track.
const SWERVE: f32 = 3.6;
/// About how far a nudge carries.
const DASH: f32 = 12.0;

struct Skill {
    /// The ticks between two looks at the track, on average.
    reaction: i32,
    /// The chance that a look is missed, and the marble left to roll.
    lapse: f32,
    /// How far it may misjudge a line.
    wobble: f32,
    /// How far it may misjudge the worth of a spot.
    whim: f32,
}

const SKILLS: [Skill; 3] = [
    Skill { reaction: 40, lapse: 0.3, wobble: 2.8, whim: 30.0 },
    Skill { reaction: 26, lapse: 0.33, wobble: 0.7, whim: 3.0 },
    Skill { reaction: 13, lapse: 0.04, wobble: 0.2, whim: 0.6 },
];

/// What one computer has in mind.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Driver {
    wait: u32,
    /// Where it is taking its piece.
    spot: Option<u8>,
    /// How far across the track it wants its marble.
    line: Option<f32>,
}

impl Driver {
    /// The direction to hold on this tick, and whether to press the button.
    pub fn decide(
        &mut self,
        race: &Race,
        seat: usize,
        strength: Strength,
        random: &mut Random,
    ) -> (Vec2, bool) {
        let (racer, skill) = (&race.racers[seat], &SKILLS[strength as usize]);
        self.wait = self.wait.saturating_sub(1);
        match (racer.cursor, race.phase) {
            (Some(cursor), _) => self.carry(race, seat, cursor, skill, random),
            (None, Phase::Racing) if racer.finish.is_none() => {
                let mut nudges = false;
                if self.wait == 0 {
                    self.wait = random.int(skill.reaction * 2 / 3, skill.reaction * 4 / 3) as u32;
                    let slip = random.between(-skill.wobble, skill.wobble);
                    // An easy one weaves about, with no eye for what is ahead.
                    let line = || slip + if strength == Strength::Easy { 0.0 } else { best_line(race, seat) };
                    self.line = (!random.chance(skill.lapse)).then(line);
                    nudges = racer.has_nudge
                        && match strength {
                            Strength::Easy => random.chance(0.08),
                            _ => self.line.is_some() && is_time_to_nudge(race, racer),
                        };
                }
                let lean =
                    |line: f32| (1.8 * (line - racer.place.y) - 0.16 * racer.velocity.y).clamp(-1.0, 1.0);
                (race.circuit.at(racer.place.x).across * self.line.map_or(0.0, lean), nudges)
            }
            _ => {
                *self = Self::default();
                (Vec2::ZERO, false)
            }
        }
    }

    fn carry(
        &mut self,
        race: &Race,
        seat: usize,
        cursor: Vec2,
        skill: &Skill,
        random: &mut Random,
    ) -> (Vec2, bool) {
        let Some(spot) = self.spot.map(usize::from).filter(|&spot| race.is_free(spot)) else {
            let judged = |spot| (spot as u8, worth(race, seat, spot) + skill.whim * random.unit());
            self.spot = race.free_spots().map(judged).max_by(|a, b| a.1.total_cmp(&b.1)).map(|it| it.0);
            self.wait = (skill.reaction + random.int(35, 100)) as u32;
            return (Vec2::ZERO, false);
        };
        let way = race.circuit.point(race.circuit.spot(spot)) - cursor;
        match (self.wait, way.length() < 0.25) {
            (0, false) => (way.normalize(), false),
            (wait, _) => (Vec2::ZERO, wait == 0),
        }
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        Invalid::range("a computer's wait", self.wait, 0, LONGEST_WAIT)?;
        Invalid::range("a computer's spot", self.spot.unwrap_or(0), 0, SPOTS as u8 - 1)?;
        Invalid::range("a computer's line", self.line.unwrap_or(0.0), -2.0 * HALF_WIDTH, 2.0 * HALF_WIDTH)
    }
}

/// A piece is best where it is hard to get round, and where its boost does not end in trouble.
fn worth(race: &Race, seat: usize, spot: usize) -> f32 {
    let (place, row) = (race.circuit.spot(spot), spot / LANES);
    let station = race.circuit.at(place.x);
    let trouble = [row.saturating_sub(1), row + 1, row + 2].into_iter().filter(|&row| row < ROWS);
    let trouble = trouble.filter_map(|row| prospect(race, seat, row));
    let trouble = trouble.filter(|&(across, _, gain)| gain < 0.0 && (across - place.y).abs() < 1.0).count();
    3.0 * (HALF_WIDTH - station.half_width) - 1.2 * place.y.abs() + 2.0 * station.bend * place.y
        - trouble as f32
}

/// What `row` holds for `seat`: how far across it is, its reach, and the gain from meeting it.
fn prospect(race: &Race, seat: usize, row: usize) -> Option<(f32, f32, f32)> {
    let cactus = race.circuit.cacti[row].map(|across| (across, MARBLE_RADIUS + CACTUS_RADIUS, -1.0));
    cactus.or_else(|| {
        let (piece, place) = race.piece(row)?;
        Some((place.y, piece.kind.reach(), if usize::from(piece.owner) == seat { 1.0 } else { -1.1 }))
    })
}

/// How far across the track to head, for the best of the next three rows and the inside of the bend.
fn best_line(race: &Race, seat: usize) -> f32 {
    const LINES: [f32; 9] = [0.0, -0.25, 0.25, -0.5, 0.5, -0.75, 0.75, -1.0, 1.0];
    let (circuit, Racer { place, velocity, .. }) = (&race.circuit, race.racers[seat]);
    let ahead = circuit.at(place.x + 2.0);
    let lines = LINES.map(|share| share * (ahead.half_width - MARBLE_RADIUS - 0.05));
    let mut gains = lines.map(|line| 0.25 * ahead.bend * line - 0.03 * (line - place.y).abs());
    let first = circuit.row_near(place.x + 1.2);
    for count in first..first + 3 {
        let Some((across, reach, gain)) = prospect(race, seat, count % ROWS) else { continue };
        let time = (circuit.row_along(count) - place.x).max(0.0) / velocity.x.max(PACE);
        for (line, total) in lines.iter().zip(&mut gains) {
            let miss = (math::approach(place.y, *line, SWERVE * time) - across).abs();
            *total += gain * (1.0 - math::progress(miss, reach - 0.4, reach + 0.35)) / (0.5 + time);
        }
    }
    (0..LINES.len()).max_by(|&a, &b| gains[a].total_cmp(&gains[b])).map_or(0.0, |best| lines[best])
}

/// The slipstream wears an early lead away, so the nudge waits for a target on the last lap, or else for the line.
fn is_time_to_nudge(race: &Race, racer: &Racer) -> bool {
    let is_target = |rival: &Racer| {
        let offset = race.circuit.offset(racer.place, rival.place);
        rival.is_on_track() && (0.5..3.5).contains(&offset.x) && offset.y.abs() < 0.7
    };
    let left = race.goal() - racer.place.x;
    left < DASH + 3.0 || left < 0.7 * race.circuit.length && race.racers.iter().any(is_target)
}
