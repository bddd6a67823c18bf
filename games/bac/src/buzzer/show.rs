//! What events set going. Until the marking, nothing here depends on which word anyone picked.

use isocade_engine::draw::{Floaters, Shake, Sparks};
use isocade_engine::palette::{GOLD, PAPER, STONE};
use isocade_engine::party::{Roster, SEATS, Scoreboard, places};
use isocade_engine::prelude::*;
use isocade_engine::raster::flat::{Growth, Particle, Shape};
use serde::{Deserialize, Serialize};

use super::layout::Places;
use super::rules::{Event, HIT_POINTS, Phase, Position};
use crate::show::stamps::{spark, star};

/// Each seat's buzzer is a note of the song's chord.
const BUZZER_SEMITONES: [f32; SEATS] = [0.0, 4.0, 7.0, 12.0];
const DOUBLE_TEMPO: f32 = 1.12;
/// A question ticks down with this many left to pick in.
const WARNING_TICKS: [u32; 3] = [seconds(1.5), seconds(1.0), seconds(0.5)];

#[derive(Clone, Serialize, Deserialize)]
pub struct Show {
    pub scoreboard: Scoreboard,
    pub sparks: Sparks,
    pub floaters: Floaters,
    pub shake: Shake,
    /// For the scenery.
    pub age: Age,
    /// Whether the shell is counting down, which must give nobody time to read.
    pub is_held: bool,
    /// For each seat, the time since it threw or pressed in vain, and since it got a ball.
    pub fidgets: [Age; SEATS],
    pub new_balls: [Age; SEATS],
    /// Since the points were doubled.
    pub doubled: Age,
}

impl Show {
    pub fn new(position: &Position, seed: u64) -> Self {
        Self {
            scoreboard: Scoreboard::new(position.points(), position.ticks_left),
            sparks: Sparks::new(seed, 160),
            floaters: Floaters::default(),
            shake: Shake::default(),
            age: Age::default(),
            is_held: false,
            fidgets: [Age::OLD; SEATS],
            new_balls: [Age::OLD; SEATS],
            doubled: Age::OLD,
        }
    }

    pub fn tick(&mut self, position: &Position, tick: &mut Tick) {
        self.scoreboard.tick(position.points(), position.ticks_left, tick);
        self.sparks.tick();
        self.floaters.tick();
        self.shake.tick();
        self.is_held = tick.is_held;
        let ages = self.fidgets.iter_mut().chain(&mut self.new_balls);
        ages.chain([&mut self.age, &mut self.doubled]).for_each(Age::tick);
        if position.is_double && position.phase != Phase::Over {
            tick.music(DOUBLE_TEMPO, 0.0, 1.0);
        }
        if position.phase == Phase::Open && !tick.is_held && WARNING_TICKS.contains(&position.ticks_to_pick())
        {
            tick.sound("hurry");
        }
    }

    pub fn answer(&mut self, position: &Position, roster: &Roster, event: Event, tick: &mut Tick) {
        let places = Places::new(tick.screen);
        let width = tick.screen.bounds.w as f32;
        let from = |seat| Tone { pan: places.head(seat).x / width * 1.2 - 0.6, ..Tone::default() };
        match event {
            Event::Asked => tick.sound("ask"),
            Event::Opened => tick.sound("open"),
            Event::Doubled => {
                self.doubled = Age::default();
                self.sparks.burst(star(places.words[0].middle()), 24, 9.0);
                tick.sound("double");
            }
            Event::Raised(seat) => {
                let color = roster.players[seat].ramp()[4];
                self.sparks.burst(Particle { color, ..spark(places.slate(seat), 18) }, 10, 4.5);
                tick.sound_with(
                    "buzz",
                    Tone { pitch: math::semitones(BUZZER_SEMITONES[seat]), ..from(seat) },
                );
            }
            Event::Threw(seat) => {
                self.fidgets[seat] = Age::default();
                tick.sound_with("throw", from(seat));
            }
            Event::Hit { thrower, target: seat } => {
                self.floaters.add(
                    places.head(thrower) - vec2(30.0, 0.0),
                    GOLD[4],
                    format_args!("+{HIT_POINTS}"),
                );
                self.sparks.burst_in(&[PAPER, STONE[4]], scrap(places.head(seat), 40), 14, 3.6);
                self.shake.kick(2.0);
                tick.sound_with("hit", from(seat));
                tick.haptic(Haptic::SHORT);
            }
            Event::Blocked(seat) => {
                self.sparks.burst(star(places.slate(seat) - vec2(20.0, 14.0)), 4, 3.0);
                tick.sound_with("block", from(seat));
            }
            Event::Refused(seat) => {
                self.fidgets[seat] = Age::default();
                tick.sound_with("fidget", from(seat));
            }
            Event::GotBall(seat) => self.new_balls[seat] = Age::default(),
            Event::Marked => self.mark(position, roster, &places, tick),
        }
    }

    fn mark(&mut self, position: &Position, roster: &Roster, at: &Places, tick: &mut Tick) {
        self.sparks.burst(star(at.words[position.right() as usize].middle()), 12, 8.0);
        let is_over = position.phase == Phase::Over;
        for (seat, player) in roster.players.iter().enumerate() {
            let is_cheered =
                if is_over { places(position.points())[seat] == 0 } else { position.place(seat) == Some(0) };
            if is_cheered {
                let thrown = Particle { velocity: vec2(0.0, -3.2), ..scrap(at.head(seat), 60) };
                let colors = [player.ramp()[3], player.ramp()[5], GOLD[4]];
                self.sparks.burst_in(&colors, thrown, if is_over { 60 } else { 18 }, 4.0);
            }
        }
        let has_scored = position.lineup.people().any(|(seat, _)| position.gain(seat) > 0);
        tick.sound(if has_scored { "right" } else { "wrong" });
        if is_over {
            tick.sound("bell");
            tick.haptic(Haptic::LONG);
        }
    }
}

fn scrap(position: Vec2, life_ticks: u32) -> Particle {
    let paper = Particle { shape: Shape::Confetti, size: 6.0, ..spark(position, life_ticks) };
    Particle { gravity: 0.12, drag: 0.05, growth: Growth::Steady, ..paper }
}
