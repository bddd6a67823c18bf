//! What steps, stars and blasts throw up, in world pixels.

use isocade_engine::draw::Sparks;
use isocade_engine::palette::{GOLD, GREEN, ORANGE, PAPER, RED, SAND, STONE, TEAL};
use isocade_engine::prelude::*;
use isocade_engine::raster::flat::{Growth, Particle, Shape};
use serde::{Deserialize, Serialize};

use crate::layout::View;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Debris {
    pub sparks: Sparks,
    /// A phosphor screen has only green sparks.
    is_green: bool,
}

impl Default for Debris {
    fn default() -> Self {
        Self { sparks: Sparks::new(0, 160), is_green: false }
    }
}

fn chip(shape: Shape, size: f32, life_ticks: u32) -> Particle {
    Particle { shape, size, life_ticks, drag: 0.08, growth: Growth::Shrink, ..Particle::default() }
}

impl Debris {
    pub fn tick(&mut self, view: View) {
        self.is_green = view == View::Ascii;
        self.sparks.tick();
    }

    pub fn dust(&mut self, at: Vec2) {
        if !self.is_green {
            let puff = Particle { gravity: -0.02, ..chip(Shape::Dot, 4.0, 20) };
            self.burst(at + vec2(0.0, 4.0), puff, &[SAND[3].with_alpha(150)], 3, 0.6);
        }
    }

    pub fn twinkle(&mut self, at: Vec2, count: u32) {
        let star = Particle { gravity: -0.04, ..chip(Shape::Star, 8.0, 42) };
        self.burst(at, star, &[GOLD[4], PAPER, TEAL[4]], count, 2.6);
    }

    pub fn clash(&mut self, at: Vec2) {
        self.burst(at, chip(Shape::Spark, 7.0, 24), &[PAPER, GOLD[4], RED[4]], 16, 3.5);
    }

    pub fn explosion(&mut self, at: Vec2) {
        let smoke = Particle { gravity: -0.06, growth: Growth::Grow, ..chip(Shape::Soft, 26.0, 56) };
        self.burst(at, smoke, &[STONE[0].with_alpha(130), STONE[2].with_alpha(110)], 12, 3.6);
        let ember = Particle { gravity: 0.06, drag: 0.05, ..chip(Shape::Spark, 9.0, 40) };
        self.burst(at, ember, &[GOLD[5], GOLD[3], ORANGE[3]], 40, 6.0);
    }

    pub fn remains(&mut self, at: Vec2) {
        let scrap = Particle { gravity: 0.14, velocity: vec2(0.0, -2.4), ..chip(Shape::Square, 4.0, 44) };
        self.burst(at, scrap, &[PAPER, STONE[3], GREEN[4]], 14, 2.6);
    }

    /// Throws `count` of `model` outwards, at up to `speed` pixels a tick.
    fn burst(&mut self, at: Vec2, model: Particle, colors: &[Color], count: u32, speed: f32) {
        let (colors, model) = match self.is_green {
            true => (&GREEN[3..], Particle { shape: Shape::Square, size: 3.0, ..model }),
            false => (colors, model),
        };
        self.sparks.burst_in(colors, Particle { position: at, ..model }, count, speed);
    }
}
