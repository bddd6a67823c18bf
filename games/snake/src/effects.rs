//! How events sound and feel. This is the transient part of a save: the rules never read it.

mod feat;
mod traces;

use isocade_engine::TICK_SECONDS;
use isocade_engine::draw::{Floaters, Shake, Sparks};
use isocade_engine::palette::{BLUE, GOLD, GREEN, PAPER, PINK, RED};
use isocade_engine::prelude::*;
use isocade_engine::raster::flat::{Growth, Particle, Shape};
use serde::{Deserialize, Serialize};

use crate::day::MILESTONE_POINTS;
use crate::rules::{Cell, Event, Outcome, POINTS_PER_MEAL, Player, Round};
use crate::stage::Stage;

use feat::Feat;
pub use traces::{TRAIL_STEPS, Traces};

/// The pause between the end of a round and the result screen.
const MOMENT_TICKS: u32 = seconds(1.4);
/// No button comes up under a finger or mouse until it has stopped steering for this long.
const CALM_TICKS: u32 = seconds(0.25);
pub const BULGE_CELLS_PER_TICK: f32 = 6.0 * TICK_SECONDS;
/// The pitch of each meal of a streak, in semitones: the pentatonic scale of the song's key.
const STREAK_SCALE: [f32; 8] = [0.0, 3.0, 5.0, 7.0, 10.0, 12.0, 15.0, 17.0];
const CRASH_SHAKE_PIXELS: f32 = 5.0;
/// Each milestone hurries the song by this share of its tempo, up to the limit.
const HURRY_PER_MILESTONE: f32 = 0.012;
const MAX_TEMPO: f32 = 1.12;
/// An age at which whatever began has long settled.
const SETTLED_TICKS: u32 = seconds(5.0);

/// Ages are in ticks, and positions in cells, except those of sparks.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Effects {
    /// Runs during countdowns too, so that the garden stays alive.
    pub clock: u32,
    /// Whether the rules ran on the latest tick, so that there is motion to interpolate.
    pub is_running: bool,
    /// Whether the player has given a direction, even one that is no turn.
    pub has_set_off: bool,
    pub food_age: u32,
    pub hour_age: u32,
    pub ending_age: u32,
    /// Since the round ended, or since the last press or swipe after that.
    calm_age: u32,
    has_calmed: bool,
    /// The score to beat, as it stood when the round began.
    pub best: Option<u32>,
    /// The ages of the meals on their way down each snake, oldest first.
    pub meals: [Vec<u32>; 2],
    /// The latest turn and its age.
    pub turn: Option<(Direction, u32)>,
    /// In pixels from the field's corner.
    pub sparks: Sparks,
    pub floaters: Floaters,
    pub shake: Shake,
    pub traces: Traces,
}

impl Effects {
    pub fn new(seed: u64, best: Option<u32>) -> Self {
        Self {
            clock: 0,
            is_running: false,
            has_set_off: false,
            food_age: SETTLED_TICKS,
            hour_age: SETTLED_TICKS,
            ending_age: 0,
            calm_age: 0,
            has_calmed: false,
            best,
            meals: Default::default(),
            turn: None,
            sparks: Sparks::new(seed, 128),
            floaters: Floaters::default(),
            shake: Shake::default(),
            traces: Traces::default(),
        }
    }

    /// Whether a lone snake has yet to be given its first direction. A duel starts when both have joined.
    pub fn is_waiting(&self, round: &Round) -> bool {
        !self.has_set_off && !round.has_begun() && !round.settings.is_duel
    }

    pub fn has_had_its_moment(&self) -> bool {
        self.ending_age >= MOMENT_TICKS && self.calm_age >= CALM_TICKS
    }

    /// Whether the verdict has its own button to restart by.
    pub fn offers_retry(&self, device: Device) -> bool {
        !self.has_had_its_moment() && (device == Device::Pad || self.has_calmed)
    }

    /// Ages what goes on while the rules stand still.
    pub fn idle(&mut self) {
        self.is_running = false;
        self.clock += 1;
        self.food_age += 1;
        self.hour_age += 1;
        self.turn = self.turn.map(|(direction, age)| (direction, age + 1));
        self.meals.iter_mut().flatten().for_each(|age| *age += 1);
        self.sparks.tick();
        self.floaters.tick();
        self.shake.tick();
    }

    /// Ages everything, ahead of a tick of the rules.
    pub fn tick(&mut self, round: &Round, is_pointing: bool) {
        self.idle();
        self.is_running = true;
        if round.outcome().is_some() {
            self.ending_age += 1;
            self.calm_age = if is_pointing { 0 } else { self.calm_age + 1 };
            self.has_calmed |= self.calm_age >= CALM_TICKS;
        }
        for (meals, snake) in self.meals.iter_mut().zip(&round.snakes) {
            meals.retain(|&age| age as f32 * BULGE_CELLS_PER_TICK < snake.body.len() as f32 + 2.0);
        }
    }

    pub fn turn(&mut self, direction: Direction, tick: &mut Tick) {
        self.turn = Some((direction, 0));
        tick.sound("turn");
    }

    pub fn show(&mut self, event: Event, round: &Round, stage: &Stage, tick: &mut Tick) {
        match event {
            Event::Stepped => self.traces.follow(round),
            Event::Ate(player) => self.eat(player, round, stage, tick),
            Event::Crashed(player) => self.crash(player, round, stage, tick),
            Event::FoodAppeared(cell) => {
                self.food_age = 0;
                tick.sound_with("spawn", tone_at(cell, round));
            }
            Event::Ended(Outcome::Filled | Outcome::Winner(_)) => tick.sound("win"),
            Event::Ended(Outcome::Crashed | Outcome::Tie) => {}
        }
    }

    fn eat(&mut self, player: Player, round: &Round, stage: &Stage, tick: &mut Tick) {
        let snake = &round.snakes[player];
        let degree = usize::from(snake.streak).clamp(1, STREAK_SCALE.len()) - 1;
        tick.sound_with(
            "eat",
            Tone { pitch: math::semitones(STREAK_SCALE[degree]), ..tone_at(snake.head(), round) },
        );
        tick.haptic(Haptic::SHORT);
        self.meals[player].push(0);

        let at = snake.head().as_vec2();
        self.burst(at, stage, Shape::Dot, &[RED[3], GOLD[5], RED[4], PAPER], 12);
        self.burst(at, stage, Shape::Star, &[GOLD[4], PAPER], 1 + degree as u32);

        let above = at - vec2(0.0, 1.8);
        let Some(feat) = Feat::of_meal(round, player, self.best) else {
            return self.floaters.add(above, GOLD[4], format_args!("+{POINTS_PER_MEAL}"));
        };
        if matches!(feat, Feat::NewHour(_)) {
            self.hour_age = 0;
        }
        self.floaters.add(above, PAPER, feat.words(tick.screen.lang));
        tick.sound(if feat == Feat::BestBeaten { "best" } else { "milestone" });
        self.burst(at, stage, Shape::Confetti, &[PINK[4], PAPER, GOLD[4], BLUE[4]], 36);
    }

    fn crash(&mut self, player: Player, round: &Round, stage: &Stage, tick: &mut Tick) {
        let snake = &round.snakes[player];
        tick.sound_with("crash", tone_at(snake.head(), round));
        tick.haptic(Haptic::LONG);
        self.shake.kick(CRASH_SHAKE_PIXELS);

        let at = snake.head().as_vec2() + snake.heading.step().as_vec2() / 2.0;
        self.burst(at, stage, Shape::Confetti, &GREEN[3..], 20);
        self.burst(at, stage, Shape::Star, &[GOLD[4], PAPER], 8);
    }

    fn burst(&mut self, at: Vec2, stage: &Stage, shape: Shape, colors: &[Color], count: u32) {
        // Bursts grow with the cells, but more slowly, or they would swamp the small field.
        let scale = (stage.cell_pixels() / 11.0).sqrt();
        let model = Particle {
            position: stage.project(at) - stage.lawn.origin().as_vec2(),
            drag: 0.1,
            life_ticks: 36,
            size: scale * if shape == Shape::Star { 7.0 } else { 4.0 },
            shape,
            growth: Growth::Shrink,
            ..Particle::default()
        };
        let speed = if shape == Shape::Confetti { 4.5 } else { 3.0 };
        self.sparks.burst_in(colors, model, count, speed * scale);
    }
}

/// The song's speed, as a ratio. It quickens as the snake grows, and settles once the round is over.
pub fn tempo(round: &Round) -> f32 {
    let milestones = if round.outcome().is_some() { 0 } else { round.points() / MILESTONE_POINTS };
    (1.0 + HURRY_PER_MILESTONE * milestones as f32).min(MAX_TEMPO)
}

/// Sounds come from the side of the field where they happen.
fn tone_at(cell: Cell, round: &Round) -> Tone {
    Tone { pan: cell.x as f32 / round.settings.field.size.x as f32 - 0.5, ..Tone::default() }
}
