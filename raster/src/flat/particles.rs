//! A pool of short-lived sparks, puffs and confetti. It holds no randomness: the caller
//! scatters what it emits.

use std::collections::VecDeque;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::particle_shape::{MAX_SIZE, Shape};
use crate::{Color, Image};

/// How a particle's size changes over its life.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Growth {
    /// Keeps its size.
    #[default]
    Steady,
    /// From its size down to one pixel, slowly at first.
    Shrink,
    /// From one pixel up to its size, quickly at first.
    Grow,
}

/// One particle, as emitted.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Particle {
    /// The centre, in pixels.
    pub position: Vec2,
    /// In pixels per tick.
    pub velocity: Vec2,
    /// Added to the downward velocity each tick; negative rises.
    pub gravity: f32,
    /// The share of the velocity lost each tick, from 0 to 1.
    pub drag: f32,
    /// How many ticks it lasts.
    pub life_ticks: u32,
    /// Width in pixels, up to 48; for a spark, its length.
    pub size: f32,
    /// The colour at birth.
    pub color: Color,
    /// The colour at death. [`Color::CLEAR`], the default, keeps the first colour and fades it out late.
    pub end_color: Color,
    /// The look.
    pub shape: Shape,
    /// Whether it shrinks or grows.
    pub growth: Growth,
    /// Whether it adds light instead of covering what is behind.
    pub additive: bool,
}

impl Default for Particle {
    fn default() -> Self {
        Self {
            position: Vec2::ZERO,
            velocity: Vec2::ZERO,
            gravity: 0.0,
            drag: 0.0,
            life_ticks: 30,
            size: 3.0,
            color: Color::WHITE,
            end_color: Color::CLEAR,
            shape: Shape::Dot,
            growth: Growth::Steady,
            additive: false,
        }
    }
}

/// Particles in flight, up to a fixed number. When it is full, the oldest gives way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Particles {
    capacity: u16,
    /// Oldest first, which is also the drawing order.
    live: VecDeque<Live>,
}

impl Default for Particles {
    /// A pool of 512.
    fn default() -> Self {
        Self::with_capacity(512)
    }
}

impl Particles {
    /// An empty pool that holds up to `capacity` particles, or 65,535 if that is fewer.
    pub fn with_capacity(capacity: usize) -> Self {
        let capacity = u16::try_from(capacity).unwrap_or(u16::MAX);
        Self { capacity, live: VecDeque::with_capacity(capacity.into()) }
    }

    /// Adds a particle, unless it has no life or is not finite.
    pub fn emit(&mut self, particle: Particle) {
        let born = Live { particle, age_ticks: 0 };
        if born.is_alive() && self.capacity > 0 {
            if self.live.len() >= self.capacity.into() {
                self.live.pop_front();
            }
            self.live.push_back(born);
        }
    }

    /// Moves every particle by one tick, and drops those whose time is up.
    pub fn tick(&mut self) {
        self.live.retain_mut(|live| {
            let particle = &mut live.particle;
            particle.velocity *= 1.0 - particle.drag;
            particle.velocity.y += particle.gravity;
            particle.position += particle.velocity;
            live.age_ticks = live.age_ticks.saturating_add(1);
            live.is_alive()
        });
    }

    /// Drops every particle.
    pub fn clear(&mut self) {
        self.live.clear();
    }

    /// How many particles are in flight.
    pub fn len(&self) -> usize {
        self.live.len()
    }

    /// Whether there is nothing to draw.
    pub fn is_empty(&self) -> bool {
        self.live.is_empty()
    }

    /// Draws the particles moved by `offset`, `fraction` (0 to 1) of the way from the previous
    /// tick to the latest.
    pub fn draw(&self, image: &mut Image, offset: Vec2, fraction: f32) {
        let lag_ticks = 1.0 - fraction.clamp(0.0, 1.0);
        for live in &self.live {
            live.draw(image, offset, lag_ticks);
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Packed", into = "Packed")]
struct Live {
    particle: Particle,
    age_ticks: u32,
}

/// A [`Live`] as it is saved, with floats as their bits. Names and decimals would be most of a save state's cost.
#[derive(Serialize, Deserialize)]
struct Packed([u32; 7], [u32; 2], [Color; 2], Shape, Growth, bool);

impl From<Live> for Packed {
    fn from(Live { particle, age_ticks }: Live) -> Self {
        let Particle {
            position,
            velocity,
            gravity,
            drag,
            life_ticks,
            size,
            color,
            end_color,
            shape,
            growth,
            additive,
        } = particle;
        let floats = [position.x, position.y, velocity.x, velocity.y, gravity, drag, size];
        Self(floats.map(f32::to_bits), [life_ticks, age_ticks], [color, end_color], shape, growth, additive)
    }
}

impl From<Packed> for Live {
    fn from(
        Packed(bits, [life_ticks, age_ticks], [color, end_color], shape, growth, additive): Packed,
    ) -> Self {
        let [x, y, speed_x, speed_y, gravity, drag, size] = bits.map(f32::from_bits);
        let (position, velocity) = (Vec2::new(x, y), Vec2::new(speed_x, speed_y));
        let particle = Particle {
            position,
            velocity,
            gravity,
            drag,
            life_ticks,
            size,
            color,
            end_color,
            shape,
            growth,
            additive,
        };
        Self { particle, age_ticks }
    }
}

impl Live {
    /// Numbers that are not finite end a particle, because JSON could not save them.
    fn is_alive(&self) -> bool {
        let Particle { position, velocity, gravity, drag, size, life_ticks, .. } = self.particle;
        self.age_ticks < life_ticks
            && position.is_finite()
            && velocity.is_finite()
            && [gravity, drag, size].iter().all(|value| value.is_finite())
    }

    fn draw(&self, image: &mut Image, offset: Vec2, lag_ticks: f32) {
        let particle = &self.particle;
        // A newborn has no previous position.
        let lag_ticks = if self.age_ticks == 0 { 0.0 } else { lag_ticks };
        let center = particle.position - particle.velocity * lag_ticks + offset;
        if !center.is_finite() {
            return;
        }
        let progress = (self.age_ticks as f32 - lag_ticks) / particle.life_ticks as f32;
        let scale = match particle.growth {
            Growth::Steady => 1.0,
            Growth::Shrink => 1.0 - progress * progress,
            Growth::Grow => progress * (2.0 - progress),
        };
        let size = ((particle.size * scale + 0.5) as i32).clamp(1, MAX_SIZE);
        let color = match particle.end_color {
            Color::CLEAR => particle.color.faded(3.0 * (1.0 - progress)),
            end_color => particle.color.mix(end_color, progress),
        };

        // The lifetime sets confetti out of step with its neighbours.
        let mask =
            particle.shape.mask(size, self.age_ticks.wrapping_add(particle.life_ticks.wrapping_mul(7)));
        let stamp = if particle.additive { Image::add_mask } else { Image::draw_mask };
        let corner = center + 0.5 - mask.size().as_vec2() / 2.0;
        stamp(image, mask, corner.floor().as_ivec2(), color);

        let speed = particle.velocity.abs().max_element();
        if particle.shape == Shape::Spark && speed > 0.0 {
            let step = particle.velocity / speed;
            for behind in 1..(size as f32 / step.length() + 0.5) as i32 {
                let at = (corner - step * behind as f32).floor().as_ivec2();
                stamp(image, mask, at, color.faded(1.0 - 0.7 * behind as f32 / size as f32));
            }
        }
    }
}
