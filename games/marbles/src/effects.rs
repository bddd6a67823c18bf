//! Dust, sparks and confetti. They live in pixels from the world's origin, so they stay put when the view pans.

use isocade_engine::palette::{BLUE, GOLD, GREEN, PAPER, RED, SAND};
use isocade_engine::prelude::*;
use isocade_engine::raster::flat::{Growth, Particle, Particles, Shape};
use isocade_engine::raster::solid::Camera;
use serde::{Deserialize, Serialize};

/// A sort of burst.
#[derive(Clone, Copy, Debug)]
pub enum Burst {
    Dust,
    /// A piece breaks up into chips of its colour.
    Chips(Color),
    Sparks,
    /// Mostly in the marble's colour, and this many slips.
    Confetti(Color, u32),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Effects {
    particles: Particles,
    random: Random,
}

impl Effects {
    pub fn new(seed: u64) -> Self {
        Self { particles: Particles::with_capacity(256), random: Random::new(seed, "effects") }
    }

    pub fn tick(&mut self) {
        self.particles.tick();
    }

    pub fn is_still(&self) -> bool {
        self.particles.is_empty()
    }

    pub fn burst(&mut self, burst: Burst, point: Vec3, camera: &Camera) {
        let position = camera.project(point) - camera.origin().as_vec2();
        let scale = camera.pixels_per_unit() / 45.0;
        let count = match burst {
            Burst::Dust | Burst::Chips(_) => 12,
            Burst::Sparks => 3,
            Burst::Confetti(_, count) => count,
        };
        for index in 0..count {
            let (way, lot) = (self.random.direction() * scale, self.random.unit());
            let base = Particle { position, growth: Growth::Shrink, ..Particle::default() };
            self.particles.emit(match burst {
                Burst::Dust => Particle {
                    position: position + way * vec2(20.0, 10.0),
                    velocity: way * vec2(1.6, 0.8),
                    gravity: -0.03,
                    drag: 0.1,
                    life_ticks: 16 + index,
                    size: (4.0 + 4.0 * lot) * scale,
                    color: if lot < 0.5 { PAPER } else { SAND[5] },
                    ..base
                },
                Burst::Chips(color) => Particle {
                    position: position + way * 10.0 * lot,
                    velocity: way * 1.6 - Vec2::Y * 2.0,
                    gravity: 0.2,
                    size: 3.0 + 4.0 * lot,
                    color: color.mix(PAPER, lot * 0.5),
                    shape: Shape::Square,
                    ..base
                },
                Burst::Sparks => Particle {
                    velocity: way * 1.3 - Vec2::Y * 0.6,
                    drag: 0.1,
                    life_ticks: 14,
                    size: 5.0 + 3.0 * lot,
                    color: if lot < 0.5 { PAPER } else { GOLD[4] },
                    shape: Shape::Star,
                    ..base
                },
                Burst::Confetti(color, _) => Particle {
                    velocity: way * (0.5 + 2.6 * lot) - Vec2::Y * 3.0,
                    gravity: 0.09,
                    drag: 0.045,
                    life_ticks: 50 + index,
                    size: 5.0,
                    color: *[RED[3], BLUE[3], GREEN[4], GOLD[4], PAPER]
                        .get(index as usize % 9)
                        .unwrap_or(&color),
                    shape: Shape::Confetti,
                    growth: Growth::Steady,
                    ..base
                },
            });
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, camera: &Camera) {
        let fraction = canvas.fraction;
        self.particles.draw(canvas, camera.origin().as_vec2(), fraction);
    }
}
