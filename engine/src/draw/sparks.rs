//! A game's particles, with the randomness that scatters them. They belong in a save's transient part.

use glam::Vec2;
use isocade_raster::Color;
use isocade_raster::flat::{Particle, Particles};
use serde::{Deserialize, Serialize};

use super::Canvas;
use crate::Random;

/// The slowest particle of a burst has this share of its speed.
const SLOWEST: f32 = 0.35;

/// Particles in flight.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sparks {
    particles: Particles,
    /// A stream for looks alone, so that no spark can change the rules.
    pub random: Random,
}

impl Sparks {
    /// None yet, and room for `capacity`; beyond that, the oldest gives way.
    pub fn new(seed: u64, capacity: usize) -> Self {
        Self { particles: Particles::with_capacity(capacity), random: Random::new(seed, "sparks") }
    }

    /// Adds one particle.
    pub fn emit(&mut self, particle: Particle) {
        self.particles.emit(particle);
    }

    /// Throws `count` copies of `model` every way, at up to `speed` pixels a tick beyond its own velocity.
    /// Each lives up to a third less than the model, so that they do not all go at once.
    pub fn burst(&mut self, model: Particle, count: u32, speed: f32) {
        self.burst_in(&[model.color], model, count, speed);
    }

    /// A [`burst`](Self::burst) in each of `colors` by turns.
    pub fn burst_in(&mut self, colors: &[Color], model: Particle, count: u32, speed: f32) {
        for &color in colors.iter().cycle().take(count as usize) {
            let throw = self.random.direction() * speed * self.random.between(SLOWEST, 1.0);
            let life_ticks = model.life_ticks - self.random.below(model.life_ticks / 3);
            self.emit(Particle { velocity: model.velocity + throw, life_ticks, color, ..model });
        }
    }

    /// Moves them by a tick.
    pub fn tick(&mut self) {
        self.particles.tick();
    }

    /// Drops them all.
    pub fn clear(&mut self) {
        self.particles.clear();
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.particles.is_empty()
    }

    /// Draws them moved by `offset`.
    pub fn draw(&self, canvas: &mut Canvas, offset: Vec2) {
        let fraction = canvas.fraction;
        self.particles.draw(canvas, offset, fraction);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_thins_out_and_is_gone_when_its_model_would_be() {
        let mut sparks = Sparks::new(0, 64);
        sparks.burst(Particle { life_ticks: 30, ..Particle::default() }, 40, 2.0);
        let counts = [20, 5, 5].map(|ticks| {
            (0..ticks).for_each(|_| sparks.tick());
            sparks.particles.len()
        });
        assert!(matches!(counts, [40, 1..40, 0]), "{counts:?}");
    }
}
