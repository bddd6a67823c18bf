//! Particles, bubbles and floating words, in pixels from the camera's anchor.

use isocade_engine::draw::{Floaters, Sparks};
use isocade_engine::palette::{BLUE, GOLD, GREEN, PAPER, PINK, RED, WOOD};
use isocade_engine::prelude::*;
use isocade_engine::raster::flat::{Growth, Particle, Shape};
use serde::{Deserialize, Serialize};

use crate::rules::tuning::{BOTTLE_POINTS, COOKIE_POINTS};
use crate::rules::{Drink, Event, Fall};
use crate::text::cry;

const ABOVE_THE_HAT: Vec2 = vec2(0.0, -38.0);

/// A bubble that rises from a hiccup and pops.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Bubble {
    pub position: Vec2,
    /// In pixels a tick.
    pub velocity: Vec2,
    pub radius: f32,
    pub ticks_left: u32,
    pub color: Color,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Particles {
    pub sparks: Sparks,
    pub bubbles: arrayvec::ArrayVec<Bubble, 3>,
    pub floaters: Floaters,
}

impl Particles {
    pub(super) fn new(seed: u64) -> Self {
        Self { sparks: Sparks::new(seed, 128), bubbles: Default::default(), floaters: Floaters::default() }
    }

    pub(super) fn clear(&mut self) {
        self.sparks.clear();
        self.bubbles.clear();
        self.floaters = Floaters::default();
    }

    pub(super) fn tick(&mut self) {
        self.sparks.tick();
        self.floaters.tick();
        for mut bubble in std::mem::take(&mut self.bubbles) {
            bubble.position += bubble.velocity;
            bubble.ticks_left -= 1;
            if bubble.ticks_left > 0 {
                self.bubbles.push(bubble);
            } else {
                let drop =
                    Particle { color: bubble.color, life_ticks: 12, size: 2.0, ..chip(bubble.position) };
                self.sparks.burst(drop, 7, 0.3 * bubble.radius);
            }
        }
    }

    /// Answers `event` round his `head`.
    pub(super) fn react(&mut self, event: Event, head: Vec2, drink: Drink, lang: Lang) {
        let (above, fizz) = (head + ABOVE_THE_HAT, if drink == Drink::Wine { GREEN[5] } else { PINK[4] });
        let star = Particle { shape: Shape::Star, size: 9.0, color: GOLD[4], gravity: 0.03, ..chip(head) };
        match event {
            Event::Hiccup(peak) => {
                let way = peak.signum();
                let bubble = |(radius, ticks_left, lag): (f32, u32, f32)| Bubble {
                    position: head + vec2(way * (25.0 - 0.3 * lag), lag - 28.0),
                    velocity: vec2(way * (0.7 - 0.02 * lag), -0.55),
                    radius: radius + peak.abs(),
                    ticks_left,
                    color: fizz,
                };
                self.bubbles = [(10.0, 32, 0.0), (6.0, 39, 13.0), (4.0, 46, 23.0)].map(bubble).into();
            }
            Event::Drank => {
                self.floaters.add(above, fizz, format_args!("+{BOTTLE_POINTS}"));
                self.sparks.burst(Particle { color: fizz, size: 7.0, ..star }, 10, 3.0);
            }
            Event::Ate => {
                self.floaters.add(above + vec2(0.0, -12.0), GOLD[4], format_args!("+{COOKIE_POINTS}"));
                let crumb = Particle { color: WOOD[3], shape: Shape::Square, ..chip(head + vec2(4.0, 10.0)) };
                self.sparks.burst(crumb, 12, 2.4);
                self.sparks.burst(star, 8, 3.8);
            }
            Event::Stumbled(_) => {
                self.floaters.add(above, RED[5], cry::STUMBLED.get(lang));
                self.sparks.burst(star, 5, 3.0);
            }
            Event::Bounced => {
                self.floaters.add(above, PAPER, cry::BOUNCED.get(lang));
                self.sparks.burst(star, 5, 3.0);
            }
            Event::PassedFlag => {
                self.floaters.add(above + vec2(0.0, -24.0), GOLD[4], cry::PASSED_FLAG.get(lang));
                let slip = Particle { shape: Shape::Confetti, size: 6.0, life_ticks: 70, ..chip(above) };
                self.sparks.burst_in(&[RED[3], GREEN[3], GOLD[3]], slip, 36, 4.5);
            }
            Event::Fell(Fall::Chimney | Fall::Dormer) => {
                self.floaters.add(above, GOLD[4], cry::HIT_WALL.get(lang));
                self.sparks.burst(Particle { size: 13.0, ..star }, 12, 4.5);
            }
            Event::Fell(_) => self.floaters.add(above, PAPER, cry::FELL.get(lang)),
            Event::NextHouse => {}
        }
    }

    /// Kicks up snow, which is left behind at `scroll` pixels a tick.
    pub(super) fn puff(&mut self, at: Vec2, scroll: Vec2, count: u32, speed: f32) {
        let velocity = scroll - Vec2::Y * 0.6 * speed;
        let flake = Particle { velocity, size: 3.0 + 1.5 * speed, drag: 0.03, ..chip(at) };
        self.sparks.burst(flake, count, speed);
    }

    /// Shaves a glint from the ice.
    pub(super) fn skid(&mut self, at: Vec2, scroll: Vec2) {
        let glint = Particle { velocity: scroll, shape: Shape::Star, size: 5.0, color: BLUE[5], ..chip(at) };
        self.sparks.burst(glint, 1, 2.0);
    }
}

/// A particle that falls and shrinks.
pub fn chip(position: Vec2) -> Particle {
    let growth = Growth::Shrink;
    Particle { position, growth, gravity: 0.09, drag: 0.06, life_ticks: 32, ..Particle::default() }
}
