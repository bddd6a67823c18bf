//! How events sound and feel.

use isocade_engine::draw::{Shake, Sparks};
use isocade_engine::palette::{GOLD, GREEN, PAPER, RED, WOOD};
use isocade_engine::party::{Roster, SEATS, Scoreboard};
use isocade_engine::prelude::*;
use isocade_engine::raster::flat::Shape;
use serde::{Deserialize, Serialize};

use super::layout::Pitch;
use super::rules::{Brawler, Event, Position, STEP, hedge};
use crate::rules::Cell;
use crate::show::{BULGE_CELLS_PER_TICK, burst};

/// Each seat's sounds have a note of the song's chord, in semitones, so that a player can pick out their own.
const VOICES: [f32; SEATS] = [0.0, 3.0, 7.0, -5.0];
/// A computer's small doings are this much quieter than a person's.
const COMPUTER_GAIN: f32 = 0.55;
/// Each closing of the hedge hurries the song by this share of its tempo.
const HURRY: f32 = 0.03;
const GAIN_TICKS: u32 = seconds(0.8);
const POP_TICKS: u32 = seconds(0.5);

/// What moves on one snake or mole.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Figure {
    /// It follows the rules' length at the snake's own pace, so that a growing tail stands still.
    pub length: f32,
    /// Since it last came up.
    pub steps: u32,
    /// The ages of the meals on their way down.
    pub meals: Vec<Age>,
    /// The points that it has just won or lost.
    pub gain: Timed<i32>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Show {
    /// Runs during countdowns too.
    pub clock: u32,
    /// Whether the rules ran on the latest tick, so that there is motion to interpolate.
    pub is_running: bool,
    pub figures: [Figure; SEATS],
    /// The apples that are still swelling.
    pub new_apples: Vec<(Cell, Age)>,
    /// In pixels from the lawn's corner.
    pub sparks: Sparks,
    pub shake: Shake,
    pub scoreboard: Scoreboard,
}

/// Where an event happens.
#[derive(Clone, Copy)]
struct Setting<'a> {
    position: &'a Position,
    roster: &'a Roster,
    pitch: &'a Pitch,
}

impl Show {
    pub fn new(seed: u64, position: &Position) -> Self {
        let figure = |brawler: &Brawler| Figure { length: brawler.length as f32, ..Figure::default() };
        Self {
            clock: 0,
            is_running: false,
            figures: position.brawlers.each_ref().map(figure),
            new_apples: Vec::new(),
            sparks: Sparks::new(seed, 160),
            shake: Shake::default(),
            scoreboard: Scoreboard::new(position.points(), position.ticks_left()),
        }
    }

    /// Ages everything, and answers the tick's events.
    pub fn tick(&mut self, position: &Position, roster: &Roster, events: &[Event], tick: &mut Tick) {
        self.clock += 1;
        self.is_running = !tick.is_held && !position.is_over();
        for (figure, brawler) in self.figures.iter_mut().zip(&position.brawlers) {
            let growth = brawler.speed() as f32 / STEP as f32;
            figure.length = (figure.length.max(1.0) + growth).min(brawler.length as f32);
            figure.meals.iter_mut().for_each(Age::tick);
            figure.meals.retain(|age| age.0 as f32 * BULGE_CELLS_PER_TICK < figure.length);
            figure.gain.tick(GAIN_TICKS);
        }
        self.new_apples.iter_mut().for_each(|(_, age)| age.tick());
        self.new_apples.retain(|(_, age)| age.0 < POP_TICKS);
        self.sparks.tick();
        self.shake.tick();
        self.scoreboard.tick(position.points(), position.ticks_left(), tick);
        let setting = Setting { position, roster, pitch: &Pitch::new(tick.screen) };
        events.iter().for_each(|&event| self.answer(event, setting, tick));
        if self.is_running {
            tick.music(1.0 + HURRY * hedge::stage(position.ticks) as f32, 0.0, 1.0);
        }
    }

    fn answer(
        &mut self,
        event: Event,
        setting @ Setting { position, roster, pitch }: Setting,
        tick: &mut Tick,
    ) {
        let head = |seat: usize| position.brawlers[seat].head();
        let colors = |seat: usize| &roster.players[seat].ramp()[3..];
        match event {
            Event::Turned(seat) | Event::Refused(seat) if roster.players[seat].is_computer => {}
            Event::Turned(seat) => setting.sound("turn", seat, None, tick),
            Event::Refused(seat) => setting.sound("refuse", seat, None, tick),
            Event::Stepped(seat) => {
                let brawler = &position.brawlers[seat];
                self.figures[seat].steps += 1;
                if brawler.is_mole() {
                    self.burst(brawler.path[1], pitch, Shape::Square, &WOOD[2..4], 2);
                } else if brawler.dash > 0 {
                    self.burst(brawler.path[1], pitch, Shape::Star, colors(seat), 3);
                }
            }
            Event::Dashed(seat) => setting.sound("dash", seat, Some(Haptic::SHORT), tick),
            Event::Ate(seat) => {
                let (name, ramp) = if position.is_golden() { ("golden", &GOLD) } else { ("eat", &RED) };
                self.figures[seat].meals.push(Age(0));
                self.burst(head(seat), pitch, Shape::Dot, &[ramp[3], ramp[4], PAPER], 8);
                setting.sound(name, seat, Some(Haptic::SHORT), tick);
            }
            Event::Bitten(seat, cell) => {
                self.burst(cell, pitch, Shape::Dot, colors(seat), 18);
                self.burst(cell, pitch, Shape::Star, &[PAPER], 6);
                self.shake.kick(2.5);
                setting.sound("bite", seat, Some(Haptic::SHORT), tick);
            }
            Event::Crashed(seat) => {
                self.burst(head(seat), pitch, Shape::Confetti, colors(seat), 24);
                self.burst(head(seat), pitch, Shape::Star, &[GOLD[4], PAPER], 6);
                self.shake.kick(if roster.players[seat].is_computer { 1.5 } else { 4.0 });
                setting.sound("crash", seat, Some(Haptic::LONG), tick);
            }
            Event::Scored(seat, change) => {
                let gain = &mut self.figures[seat].gain;
                gain.start(change + gain.value().filter(|it| it.signum() == change.signum()).unwrap_or(&0));
            }
            Event::Dug(seat) | Event::Hatched(seat) => {
                self.figures[seat].steps = 0;
                self.burst(head(seat), pitch, Shape::Square, &WOOD[1..5], 12);
                setting.sound(if event == Event::Dug(seat) { "dig" } else { "hatch" }, seat, None, tick);
            }
            Event::Flattened(cell) => self.burst(cell, pitch, Shape::Square, &WOOD[1..5], 8),
            Event::AppleAppeared(cell) => self.new_apples.push((cell, Age(0))),
            Event::HedgeStirred => tick.sound("rustle"),
            Event::HedgeClosed => {
                let lawn = position.lawn();
                let edge = hedge::cells(lawn.inset(-1)).filter(|&cell| !hedge::holds(lawn, cell));
                edge.for_each(|cell| self.burst(cell, pitch, Shape::Confetti, &GREEN[4..], 1));
                self.shake.kick(4.0);
                tick.sound("hedge");
            }
            Event::Ripened | Event::Tied => {
                for &apple in &position.apples {
                    self.burst(apple, pitch, Shape::Star, &[GOLD[4], PAPER], 8);
                }
                tick.sound("ripen");
            }
            Event::Ended => {
                if let Some(seat) = position.leader() {
                    self.burst(head(seat), pitch, Shape::Confetti, colors(seat), 60);
                }
                tick.sound("win");
            }
        }
    }

    fn burst(&mut self, cell: Cell, pitch: &Pitch, shape: Shape, colors: &[Color], count: u32) {
        burst(&mut self.sparks, pitch.turn(cell).as_vec2(), &pitch.places, shape, colors, count);
    }
}

impl Setting<'_> {
    /// Plays an effect in `seat`'s voice, from its side of the screen.
    fn sound(self, name: &'static str, seat: usize, haptic: Option<Haptic>, tick: &mut Tick) {
        let x = self.pitch.center_of(self.position.brawlers[seat].head()).x;
        let (pan, is_computer) =
            (x / tick.screen.bounds.w as f32 - 0.5, self.roster.players[seat].is_computer);
        let gain = if is_computer { COMPUTER_GAIN } else { 1.0 };
        tick.sound_with(name, Tone { pitch: math::semitones(VOICES[seat]), pan, gain });
        haptic.filter(|_| !is_computer).into_iter().for_each(|haptic| tick.haptic(haptic));
    }
}
