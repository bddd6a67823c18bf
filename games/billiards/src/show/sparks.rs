//! The recipes for particles. Positions are in pixels from the middle of the table.

use isocade_engine::palette::{BLUE, GOLD, GREEN, ORANGE, PAPER, RED, STONE, TEAL};
use isocade_engine::prelude::*;
use isocade_engine::raster::flat::{Growth, Particle, Particles, Shape};
use serde::{Deserialize, Serialize};

/// A pool of particles, and the chance that scatters them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sparks {
    /// What is in the air.
    pub particles: Particles,
    random: Random,
}

fn spark(position: Vec2) -> Particle {
    let (color, end_color) = (GOLD[5], ORANGE[2]);
    Particle { position, color, end_color, shape: Shape::Spark, size: 4.0, drag: 0.08, ..Particle::default() }
}

fn puff(position: Vec2, color: Color, size: f32) -> Particle {
    let (shape, growth) = (Shape::Soft, Growth::Grow);
    Particle { position, color, size, shape, growth, drag: 0.1, ..Particle::default() }
}

impl Sparks {
    pub(super) fn new(seed: u64) -> Self {
        Self { particles: Particles::default(), random: Random::new(seed, "sparks") }
    }

    /// Throws copies of `model` every way at up to `speed` pixels a tick, with lives up to its own.
    fn scatter(&mut self, count: u32, speed: f32, model: Particle) {
        for _ in 0..count {
            let velocity = model.velocity + self.random.direction() * speed * self.random.between(0.3, 1.0);
            let life_ticks = model.life_ticks - self.random.below(model.life_ticks / 2);
            self.particles.emit(Particle { velocity, life_ticks, ..model });
        }
    }

    /// One tick of a burning fuse that points `way`.
    pub(super) fn fizz(&mut self, at: Vec2, way: Vec2) {
        let color = if self.random.chance(0.6) { GOLD[4] } else { ORANGE[3] };
        let (shape, size) = if self.random.chance(0.7) { (Shape::Spark, 4.0) } else { (Shape::Square, 2.0) };
        let fleck =
            Particle { color, shape, size, end_color: ORANGE[3], growth: Growth::Shrink, ..spark(at) };
        self.scatter(1, 2.1, Particle { velocity: way * 0.7, life_ticks: 22, ..fleck });
        if self.random.chance(0.07) {
            let smoke = puff(at, STONE[4].with_alpha(60), 11.0);
            self.scatter(1, 0.1, Particle { velocity: vec2(0.12, -0.3), drag: 0.0, life_ticks: 60, ..smoke });
        }
    }

    /// The tip meets the cue ball.
    pub(super) fn chalk(&mut self, at: Vec2, power: f32) {
        let count = 3 + (power * 6.0) as u32;
        self.scatter(count, 1.0 + power, puff(at, BLUE[4].with_alpha(130), 8.0));
        self.scatter(
            count,
            2.5,
            Particle { color: BLUE[5], end_color: BLUE[3], life_ticks: 14, ..spark(at) },
        );
    }

    /// Two balls meet at `speed` radii a second; sparks leave both ways `across` the contact.
    pub(super) fn clash(&mut self, at: Vec2, across: Vec2, speed: f32) {
        let count = (speed / 14.0) as u32;
        for way in [across, -across] {
            self.scatter(count, 1.4, Particle { velocity: way * 2.4, life_ticks: 15, ..spark(at) });
        }
        let glint = Particle { shape: Shape::Star, growth: Growth::Shrink, life_ticks: 9, ..spark(at) };
        self.scatter(count.min(1), 0.0, Particle { size: 9.0 + speed / 7.0, end_color: PAPER, ..glint });
    }

    /// A ball meets a cushion at `speed` radii a second.
    pub(super) fn dust(&mut self, at: Vec2, speed: f32) {
        self.scatter((speed / 16.0) as u32, 1.5, puff(at, GREEN[5].with_alpha(50), 13.0));
    }

    /// A bomb goes out in a pocket.
    pub(super) fn douse(&mut self, at: Vec2, streak: u32) {
        let inward = -at.normalize_or_zero();
        let steam = puff(at, TEAL[5].with_alpha(110), 20.0);
        self.scatter(7, 1.0, Particle { velocity: inward, life_ticks: 50, ..steam });
        self.scatter(1, 0.0, Particle { shape: Shape::Ring, life_ticks: 22, ..puff(at, GOLD[5], 48.0) });
        let star = Particle { shape: Shape::Star, growth: Growth::Shrink, size: 9.0, ..spark(at) };
        let star = Particle { velocity: inward * 2.0, end_color: GOLD[3], life_ticks: 44, ..star };
        self.scatter(5 + 3 * streak, 3.2, star);
    }

    /// A pocket celebrates the win.
    pub(super) fn fountain(&mut self, at: Vec2) {
        for color in [GOLD[4], PAPER, TEAL[4]] {
            let slip =
                Particle { shape: Shape::Confetti, size: 6.0, color, end_color: Color::CLEAR, ..spark(at) };
            let velocity = -at.normalize_or_zero() * 4.5;
            self.scatter(10, 3.5, Particle { velocity, drag: 0.045, gravity: 0.02, life_ticks: 110, ..slip });
        }
    }

    /// A bomb blows up.
    pub(super) fn blast(&mut self, at: Vec2) {
        self.scatter(26, 11.0, Particle { size: 12.0, drag: 0.06, life_ticks: 40, ..spark(at) });
        let shard = Particle { shape: Shape::Square, growth: Growth::Shrink, size: 5.0, ..spark(at) };
        self.scatter(10, 8.0, Particle { color: GOLD[4], end_color: RED[0], life_ticks: 60, ..shard });
        let ember = Particle { shape: Shape::Dot, size: 2.0, gravity: -0.02, end_color: RED[2], ..spark(at) };
        self.scatter(12, 4.5, Particle { life_ticks: 130, ..ember });
    }
}
