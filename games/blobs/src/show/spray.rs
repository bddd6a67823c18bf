//! Droplets, stars and confetti. They live in pixels from the middle of the board.

use isocade_engine::draw::Sparks;
use isocade_engine::palette::{GOLD, PAPER, PINK, Ramp};
use isocade_engine::prelude::*;
use isocade_engine::raster::flat::{Growth, Particle, Shape};

/// Drops of jelly, thrown from the rim of a blob of `radius`.
pub fn splash(sparks: &mut Sparks, at: Vec2, radius: f32, ramp: &Ramp, drops: u32) {
    for drop in 0..drops {
        let outward = sparks.random.direction() * vec2(1.0, 0.5);
        let color = ramp[3 + drop as usize % 2];
        let particle = Particle {
            position: at + outward * radius * 0.8,
            velocity: (outward - vec2(0.0, sparks.random.between(0.6, 1.5))) * radius * 0.09,
            gravity: radius * 0.011,
            life_ticks: 16 + sparks.random.below(10),
            size: radius * sparks.random.between(0.22, 0.42),
            color,
            end_color: color,
            growth: Growth::Shrink,
            ..Particle::default()
        };
        sparks.emit(particle);
    }
}

/// A heart and a few stars, from a blob that has been won over.
pub fn charm(sparks: &mut Sparks, at: Vec2, radius: f32, ramp: &Ramp) {
    for (shape, color) in [(Shape::Heart, ramp[5]), (Shape::Star, PAPER), (Shape::Star, GOLD[4])] {
        let outward = sparks.random.direction();
        let particle = Particle {
            position: at + outward * radius * 0.6,
            velocity: outward * 1.1 - vec2(0.0, 1.3),
            drag: 0.07,
            life_ticks: 24 + sparks.random.below(10),
            size: 9.0,
            color,
            end_color: color,
            shape,
            growth: Growth::Shrink,
            ..Particle::default()
        };
        sparks.emit(particle);
    }
}

/// One piece from each of two party poppers, `reach` to either side.
pub fn confetti(sparks: &mut Sparks, reach: f32, ramp: &Ramp) {
    for side in [-1.0, 1.0] {
        let color = [ramp[3], ramp[4], GOLD[4], PAPER, PINK[4]][sparks.random.below(5) as usize];
        let inward = -side * reach * sparks.random.between(0.005, 0.06);
        let particle = Particle {
            position: vec2(side * reach, 0.0),
            velocity: vec2(inward, sparks.random.between(-10.0, -4.0)),
            gravity: 0.09,
            drag: 0.05,
            life_ticks: 120,
            size: 6.0,
            color,
            shape: Shape::Confetti,
            ..Particle::default()
        };
        sparks.emit(particle);
    }
}
