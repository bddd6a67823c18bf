//! The recipes for particles. Positions are in pixels from the middle of the table.

use isocade_engine::draw::Sparks;
use isocade_engine::palette::{BLUE, GOLD, GREEN, ORANGE, PAPER, RED, STONE, TEAL};
use isocade_engine::prelude::*;
use isocade_engine::raster::flat::{Growth, Particle, Shape};

use crate::rules::physics::Impact;

pub fn spark(position: Vec2) -> Particle {
    let (color, end_color) = (GOLD[5], ORANGE[2]);
    Particle { position, color, end_color, shape: Shape::Spark, size: 4.0, drag: 0.08, ..Particle::default() }
}

pub fn puff(position: Vec2, color: Color, size: f32) -> Particle {
    let (shape, growth) = (Shape::Soft, Growth::Grow);
    Particle { position, color, size, shape, growth, drag: 0.1, ..Particle::default() }
}

/// One tick of a burning fuse that points `way`.
pub fn fizz(sparks: &mut Sparks, at: Vec2, way: Vec2) {
    let color = if sparks.random.chance(0.6) { GOLD[4] } else { ORANGE[3] };
    let (shape, size) = if sparks.random.chance(0.7) { (Shape::Spark, 4.0) } else { (Shape::Square, 2.0) };
    let fleck = Particle { color, shape, size, end_color: ORANGE[3], growth: Growth::Shrink, ..spark(at) };
    sparks.burst(Particle { velocity: way * 0.7, life_ticks: 22, ..fleck }, 1, 2.1);
    if sparks.random.chance(0.07) {
        let smoke = puff(at, STONE[4].with_alpha(60), 11.0);
        sparks.burst(Particle { velocity: vec2(0.12, -0.3), drag: 0.0, life_ticks: 60, ..smoke }, 1, 0.1);
    }
}

/// The tip meets the cue ball.
pub fn chalk(sparks: &mut Sparks, at: Vec2, power: f32) {
    let count = 3 + (power * 6.0) as u32;
    sparks.burst(puff(at, BLUE[4].with_alpha(130), 8.0), count, 1.0 + power);
    sparks.burst(Particle { color: BLUE[5], end_color: BLUE[3], life_ticks: 14, ..spark(at) }, count, 2.5);
}

/// A ball meets another, or a cushion.
pub fn knock(sparks: &mut Sparks, impact: Impact, scale: f32) {
    match impact {
        Impact::Balls { after: [a, b], speed, .. } => {
            let across = (b.position - a.position).perp().as_vec2() / 2.0;
            clash(sparks, a.position.midpoint(b.position).as_vec2() * scale, across, speed as f32);
        }
        Impact::Rail { at, speed, .. } => dust(sparks, at.as_vec2() * scale, speed as f32),
        Impact::Bumper { .. } | Impact::Pocket { .. } => {}
    }
}

/// Two balls meet at `speed` radii a second; sparks leave both ways `across` the contact.
pub fn clash(sparks: &mut Sparks, at: Vec2, across: Vec2, speed: f32) {
    let count = (speed / 14.0) as u32;
    for way in [across, -across] {
        sparks.burst(Particle { velocity: way * 2.4, life_ticks: 15, ..spark(at) }, count, 1.4);
    }
    let glint = Particle { shape: Shape::Star, growth: Growth::Shrink, life_ticks: 9, ..spark(at) };
    sparks.burst(Particle { size: 9.0 + speed / 7.0, end_color: PAPER, ..glint }, count.min(1), 0.0);
}

/// A ball meets a cushion at `speed` radii a second.
fn dust(sparks: &mut Sparks, at: Vec2, speed: f32) {
    sparks.burst(puff(at, GREEN[5].with_alpha(50), 13.0), (speed / 16.0) as u32, 1.5);
}

/// A bomb goes out in a pocket.
pub fn douse(sparks: &mut Sparks, at: Vec2, streak: u32) {
    let inward = -at.normalize_or_zero();
    let steam = puff(at, TEAL[5].with_alpha(110), 20.0);
    sparks.burst(Particle { velocity: inward, life_ticks: 50, ..steam }, 7, 1.0);
    sparks.burst(Particle { shape: Shape::Ring, life_ticks: 22, ..puff(at, GOLD[5], 48.0) }, 1, 0.0);
    let star = Particle { shape: Shape::Star, growth: Growth::Shrink, size: 9.0, ..spark(at) };
    let star = Particle { velocity: inward * 2.0, end_color: GOLD[3], life_ticks: 44, ..star };
    sparks.burst(star, 5 + 3 * streak, 3.2);
}

/// A pocket celebrates the win.
pub fn fountain(sparks: &mut Sparks, at: Vec2) {
    for color in [GOLD[4], PAPER, TEAL[4]] {
        let slip =
            Particle { shape: Shape::Confetti, size: 6.0, color, end_color: Color::CLEAR, ..spark(at) };
        let velocity = -at.normalize_or_zero() * 4.5;
        sparks.burst(Particle { velocity, drag: 0.045, gravity: 0.02, life_ticks: 110, ..slip }, 10, 3.5);
    }
}

/// A bomb blows up.
pub fn blast(sparks: &mut Sparks, at: Vec2) {
    sparks.burst(Particle { size: 12.0, drag: 0.06, life_ticks: 40, ..spark(at) }, 26, 11.0);
    let shard = Particle { shape: Shape::Square, growth: Growth::Shrink, size: 5.0, ..spark(at) };
    sparks.burst(Particle { color: GOLD[4], end_color: RED[0], life_ticks: 60, ..shard }, 10, 8.0);
    let ember = Particle { shape: Shape::Dot, size: 2.0, gravity: -0.02, end_color: RED[2], ..spark(at) };
    sparks.burst(Particle { life_ticks: 130, ..ember }, 12, 4.5);
}

/// A speck of dust drifts through the lamp's beam, now and then.
pub fn mote(sparks: &mut Sparks, scale: f32) {
    if sparks.random.chance(0.08) {
        let at = sparks.random.direction() * sparks.random.unit().sqrt() * vec2(15.0, 8.5) * scale;
        let dust = puff(at, GOLD[5].with_alpha(70), 2.0);
        let speck = Particle { shape: Shape::Square, growth: Growth::Shrink, drag: 0.0, ..dust };
        sparks.burst(Particle { velocity: vec2(0.08, -0.04), life_ticks: 200, ..speck }, 1, 0.1);
    }
}
