//! A race as it is shown: trails and places, the marble to watch, its sounds, and the celebration after it.

use isocade_engine::draw::Sparks;
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::Camera;
use serde::{Deserialize, Serialize};

use super::bursts::Burst;
use super::colors::marble_colors;
use crate::controls::Controls;
use crate::layout::lens::Lens;
use crate::rules::mishap::Mishap;
use crate::rules::tuning::LEVEL_M;
use crate::rules::{Fate, Incident, Kind, Marble, Position, Race, Track};
use crate::text::RESULT_PLACES;

/// How long a finished marble hops for joy.
pub const HOP_TICKS: u32 = 44;
/// Positions kept of each marble, for its trail.
pub const TRAIL_TICKS: usize = 9;
/// How long the standings show before the result screen.
pub const STANDINGS_TICKS: u32 = seconds(2.2);
/// How long the podium shows before the board of a field that is too large for the result screen.
const PODIUM_TICKS: u32 = seconds(1.2);
/// The time that the board adds for each further marble.
const BOARD_ROW_TICKS: u32 = seconds(0.5);
/// How long a winner is celebrated. It is over before the result screen.
pub const CHEER_TICKS: u32 = STANDINGS_TICKS - 2;
const STANDINGS_REFRESH_TICKS: u32 = 15;
/// The view aims this far ahead of the leader, to make up for its own lag.
const LOOK_AHEAD_S: f32 = 0.1;
const PODIUM_HEADROOM_M: f32 = 1.08;
/// For each firework, the tick of the celebration, and how far right of the winner's finish and above it.
const FIREWORKS: [(u32, Vec2); 6] = [
    (14, vec2(-1.3, 1.3)),
    (30, vec2(1.5, 1.5)),
    (48, vec2(-0.9, 1.9)),
    (64, vec2(1.9, 0.7)),
    (80, vec2(-1.8, 0.6)),
    (96, vec2(1.0, 1.8)),
];
/// A collision that changes a marble's speed by this much, in metres a second, is hard.
const HARD_HIT: f32 = 1.6;

/// The notes of chimes, in semitones: a pentatonic scale, on which any two agree.
const CHIME_SCALE: [f32; 8] = [-5.0, -3.0, 0.0, 2.0, 4.0, 7.0, 9.0, 12.0];

/// What is shown of one marble beyond its state.
#[derive(Clone, Serialize, Deserialize)]
pub struct Runner {
    /// Where it was on earlier ticks, latest first.
    pub trail: [Vec3; TRAIL_TICKS],
    /// Ticks since it finished, up to [`HOP_TICKS`].
    pub home_ticks: u32,
    /// Its place, from 0, refreshed slowly enough to read.
    pub place: u8,
    /// Its row of the standings, which slides to its place.
    pub row: f32,
}

/// What is shown of the latest race beyond its state.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Spectacle {
    pub runners: Vec<Runner>,
    /// Ticks since the winner finished, up to [`CHEER_TICKS`].
    pub cheer_ticks: u32,
    is_skipped: bool,
    /// What went wrong, after the fingerprint of the track.
    mishap: Option<(u64, Mishap)>,
}

impl Spectacle {
    pub fn new(race: &Race) -> Self {
        let runner = |(number, marble): (usize, &Marble)| Runner {
            trail: [marble.position; TRAIL_TICKS],
            home_ticks: if marble.time().is_some() { HOP_TICKS } else { 0 },
            place: number as u8,
            row: number as f32,
        };
        let runners = race.marbles().iter().enumerate().map(runner).collect();
        let has_winner = race.finished() > 0 && !race.is_in_file();
        Self { runners, cheer_ticks: if has_winner { CHEER_TICKS } else { 0 }, ..Self::default() }
    }

    /// Notes where the marbles are before they roll on, so that frames can fall between the two.
    pub fn begin_tick(&mut self, race: &Race, lens: &Lens, sparks: &mut Sparks, tick: &mut Tick) {
        for (runner, marble) in self.runners.iter_mut().zip(race.marbles()) {
            let place = f32::from(runner.place);
            runner.row = math::approach(runner.row, place, 0.1 + 0.2 * (place - runner.row).abs());
            runner.trail.rotate_right(1);
            runner.trail[0] = marble.position;
            runner.home_ticks = HOP_TICKS.min(runner.home_ticks + u32::from(marble.time().is_some()));
        }
        if race.ticks().is_multiple_of(STANDINGS_REFRESH_TICKS) || race.finished() > 0 || race.is_over() {
            for (place, number) in (0..).zip(race.standings()) {
                self.runners[number].place = place;
            }
        }
        if race.finished() > 0 && !race.is_in_file() && self.cheer_ticks < CHEER_TICKS {
            self.cheer_ticks += 1;
            if let Some(index) = FIREWORKS.iter().position(|&(due, _)| due == self.cheer_ticks) {
                let_off(index, race, &lens.camera(tick.screen), sparks, tick);
            }
        }
    }

    /// Ends a tick of the race, if there is one, and returns where the view should head.
    pub fn end_tick(
        &mut self,
        position: &Position,
        status: Status,
        end_age: u32,
        controls: &Controls,
        tick: &mut Tick,
    ) -> Option<Vec3> {
        let (race, track) = (position.race.as_ref()?, position.track());
        if end_age == 0 {
            let speed = race.rolling_speed();
            if speed > 0.1 {
                let (gain, pitch) = ((speed / 2.5).min(1.2), 0.55 + speed * 0.22);
                tick.sound_loop("roll", Tone { gain, pitch, pan: 0.0 });
            }
            if status == Status::Lost {
                tick.sound("flop");
            }
        } else if end_age == 1 {
            self.mishap = Mishap::of(race, track).map(|mishap| (track.fingerprint(), mishap));
        }
        let has_winner = race.finished() > 0 && position.workshop.puzzle().is_none();
        match self.mishap.filter(|_| !has_winner) {
            _ if !controls.lens.is_following => None,
            Some((_, mishap)) => Some(mishap.place),
            // A second stage of smoothing, so that bounces and changes of leader do not jolt the view.
            None => {
                let point = self.point_to_watch(race, end_age)?;
                Some(controls.lens.focus().lerp(point, if controls.is_hurried { 0.4 } else { 0.16 }))
            }
        }
    }

    /// The first marble still racing, once each finisher has been cheered; then the podium.
    fn point_to_watch(&self, race: &Race, end_age: u32) -> Option<Vec3> {
        let is_worth_watching = |&number: &usize| match race.marbles()[number].fate {
            Fate::Finished(_) => {
                self.cheer_ticks < CHEER_TICKS || self.runners[number].home_ticks < HOP_TICKS
            }
            _ => !race.marbles()[number].is_done(),
        };
        let standings = race.standings();
        let star = standings.iter().copied().find(is_worth_watching).filter(|_| !race.is_over());
        let has_podium = race.finished() > 0 && !self.is_skipped && end_age <= self.standings_ticks();
        let marble = race.marbles()[star.or(has_podium.then_some(standings[0]))?];
        let ahead = match marble.fate {
            Fate::Rolling => marble.velocity.with_y(0.0) * LOOK_AHEAD_S,
            _ => Vec3::Y * PODIUM_HEADROOM_M,
        };
        Some(marble.position.with_y(marble.position.y.max(0.0)) + ahead)
    }

    /// What went wrong, if the race was on this very `track`.
    pub fn mishap_on(&self, track: &Track) -> Option<Mishap> {
        self.mishap.filter(|&(raced, _)| raced == track.fingerprint()).map(|(_, mishap)| mishap)
    }

    /// Goes on to the result screen at once.
    pub fn skip_standings(&mut self) {
        (self.is_skipped, self.cheer_ticks) = (true, CHEER_TICKS);
    }

    fn standings_ticks(&self) -> u32 {
        STANDINGS_TICKS + self.board_rows() * BOARD_ROW_TICKS
    }

    /// The marbles that only the board can show. With no finisher there is nothing to rank.
    fn board_rows(&self) -> u32 {
        if self.cheer_ticks > 0 { self.runners.len().saturating_sub(RESULT_PLACES) as u32 } else { 0 }
    }

    /// The end age at which the standings give way to the result screen.
    pub fn result_delay(&self) -> u32 {
        if self.is_skipped { 0 } else { self.standings_ticks() }
    }

    /// The end age, stopped once the standings have been shown so that the frame can be still.
    pub fn standings_age(&self, end_age: u32) -> u32 {
        if end_age < self.result_delay() { end_age } else { self.standings_ticks() }
    }

    /// How long the board of a large field has been up, while it is.
    pub fn board_age(&self, end_age: u32) -> Option<u32> {
        end_age.checked_sub(PODIUM_TICKS).filter(|_| self.board_rows() > 0 && end_age < self.result_delay())
    }

    pub fn share_of_standings_left(&self, end_age: u32) -> f32 {
        1.0 - math::progress(end_age as f32, PODIUM_TICKS as f32, self.standings_ticks() as f32)
    }
}

/// Lets off one of the winner's [`FIREWORKS`].
fn let_off(index: usize, race: &Race, camera: &Camera, sparks: &mut Sparks, tick: &mut Tick) {
    let (winner, step) = (race.standings()[0], FIREWORKS[index].1);
    let place = race.marbles()[winner].position + camera.to_world(Vec3::X) * step.x + Vec3::Y * step.y;
    Burst::Firework(marble_colors(winner + index % 2 * index)).throw(place, camera, sparks);
    tick.sound_with("firework", Tone { pan: step.x / 3.0, ..Tone::default() });
}

pub fn answer(incident: Incident, race: &Race, camera: &Camera, sparks: &mut Sparks, tick: &mut Tick) {
    let bounds = tick.screen.bounds;
    let place = |number: usize| race.marbles()[number].position;
    // What happens out of sight is quieter.
    let tone = |number: usize, gain: f32| {
        let pixel = camera.project(place(number));
        let pan = (pixel.x / bounds.w as f32 - 0.5).clamp(-0.7, 0.7);
        Tone { gain: gain.min(1.3) * if bounds.contains(pixel) { 1.0 } else { 0.35 }, pitch: 1.0, pan }
    };
    match incident {
        Incident::Light => tick.sound("ui-count"),
        Incident::Go => tick.sound("ui-go"),
        Incident::Clack(number, force) | Incident::Thud(number, force) => {
            let is_glass = matches!(incident, Incident::Clack(..));
            let (name, force) = if is_glass { ("clack", force) } else { ("thud", force / 2.0) };
            tick.sound_with(name, tone(number, 0.25 + force));
            if force > HARD_HIT && bounds.contains(camera.project(place(number))) {
                tick.haptic(Haptic::SHORT);
            }
            if race.marbles()[number].is_on_sand() && !is_glass {
                Burst::Dust.throw(place(number), camera, sparks);
            } else if force > HARD_HIT / 3.0 {
                Burst::Sparks.throw(place(number), camera, sparks);
            }
        }
        Incident::Entered(number, Kind::Booster | Kind::Jump) => {
            tick.sound_with("boost", tone(number, 1.0));
            Burst::Sparks.throw(place(number), camera, sparks);
        }
        Incident::Entered(number, Kind::Chimes) => {
            // Each level has its note, and each marble rings one higher than the last.
            let degree = (place(number).y / LEVEL_M) as usize + number;
            let pitch = math::semitones(CHIME_SCALE[degree % CHIME_SCALE.len()]);
            tick.sound_with("chime", Tone { pitch, ..tone(number, 1.0) });
            Burst::Ring(marble_colors(number)[4]).throw(place(number) + Vec3::Y * 0.4, camera, sparks);
        }
        Incident::Entered(number, Kind::Lift) => tick.sound_with("lift", tone(number, 1.0)),
        Incident::Entered(number, Kind::FlipFlop | Kind::Sorter | Kind::Gate | Kind::Seesaw) => {
            tick.sound_with("latch", tone(number, 1.0));
        }
        Incident::Entered(..) => {}
        Incident::Tripped(number, kind) => {
            let name = match kind {
                Kind::Gate | Kind::Sorter => "ding",
                Kind::Seesaw => "boing",
                Kind::Loop => "whirl",
                _ => return,
            };
            tick.sound_with(name, tone(number, 1.0));
            Burst::Sparks.throw(place(number), camera, sparks);
        }
        Incident::Lead(number) => tick.sound_with("lead", tone(number, 1.0)),
        Incident::Fell(number) => tick.sound_with("fall", tone(number, 1.0)),
        Incident::Finished(number) if race.is_in_file() => {
            let pitch = math::semitones(CHIME_SCALE[race.finished() % CHIME_SCALE.len()]);
            tick.sound_with("home", Tone { pitch, ..tone(number, 1.0) });
            Burst::Ring(marble_colors(number)[4]).throw(place(number), camera, sparks);
        }
        Incident::Finished(number) => {
            let is_winner = race.standings()[0] == number;
            let pitch = math::semitones(-(race.finished() as f32));
            match is_winner {
                true => tick.sound("fanfare"),
                false => tick.sound_with("home", Tone { pitch, ..tone(number, 1.0) }),
            }
            let confetti = Burst::Confetti(marble_colors(number)[3], if is_winner { 48 } else { 9 });
            confetti.throw(place(number) + Vec3::Y * 0.5, camera, sparks);
        }
    }
}
