//! What moves in a picture. Everything is a function of the time alone, so nothing is stored.

use isocade_engine::palette::{BLUE, TEAL};
use isocade_engine::prelude::*;
use isocade_engine::raster::flat::Blit;

use super::light;
use crate::layout::PICTURE;
use crate::rules::story::Light;

/// One moving part, in the picture's coordinates.
#[derive(Clone, Copy, Debug)]
pub enum Life {
    /// Points that twinkle within an area.
    Glints(Rect, Color),
    /// Grains that cross an area at this many pixels a tick.
    Drift { area: Rect, velocity: Vec2, count: i32, color: Color },
    /// Puffs that swell and fade as they travel.
    Smoke { from: Vec2, travel: Vec2, radius: f32, color: Color },
    /// A flickering pool of light of this radius.
    Lamp(Vec2, f32, Color),
    /// Rows that waver by up to this many pixels, for heat, water and cloth.
    Waver(Rect, f32),
    /// Drops that fall from a point to the water at this height.
    Drip(Vec2, f32),
    /// Wings of this span that cross the sky at this height.
    Flier(f32, f32, Color),
    /// A rare bolt, down from this point.
    Lightning(Vec2),
    /// The worm, which fills this area and sways from its base.
    Worm(Rect),
}

impl Life {
    /// The same part of a picture whose left and right are swapped.
    pub fn mirrored(mut self) -> Self {
        let flip_area = |area: &mut Rect| area.x = PICTURE.x - area.right();
        let flip_point = |point: &mut Vec2| point.x = PICTURE.x as f32 - point.x;
        match &mut self {
            Self::Glints(area, _) | Self::Waver(area, _) | Self::Worm(area) => flip_area(area),
            Self::Lamp(at, ..) | Self::Drip(at, _) | Self::Lightning(at) => flip_point(at),
            Self::Drift { area, velocity, .. } => {
                flip_area(area);
                velocity.x = -velocity.x;
            }
            Self::Smoke { from, travel, .. } => {
                flip_point(from);
                travel.x = -travel.x;
            }
            Self::Flier(..) => {}
        }
        self
    }

    /// The same part in another light. What shines by itself keeps its colour.
    pub fn relit(mut self, light: Light) -> Self {
        if let Self::Drift { color, .. } | Self::Smoke { color, .. } = &mut self {
            *color = light::relit(*color, light);
        }
        self
    }
}

/// A picture at one instant.
pub struct Instant<'a> {
    pub still: &'a Image,
    pub worm: &'a Image,
    /// Where the picture's corner lies in the frame.
    pub origin: IVec2,
    /// In ticks.
    pub time: f32,
    /// Whether to leave out flashes and wavering.
    pub is_calm: bool,
}

impl Instant<'_> {
    pub fn animate(&self, parts: &[Life], image: &mut Image) {
        let origin = self.origin.as_vec2();
        for (&part, seed) in parts.iter().zip(0..) {
            match part {
                Life::Glints(area, color) => self.glints(area, color, seed, image),
                Life::Drift { area, velocity, count, color } => {
                    for grain in 0..count {
                        let velocity = velocity * (0.5 + math::noise(grain, seed + 40));
                        let (size, bob) =
                            (area.size().as_vec2(), 3.0 * math::wave(self.time + 17.0 * grain as f32, 140.0));
                        let within = (scatter(grain, seed) * size + velocity * self.time).rem_euclid(size);
                        let at = origin + area.origin().as_vec2() + within + vec2(0.0, bob);
                        image.line(at.as_ivec2(), (at - velocity * 3.0).as_ivec2(), color);
                    }
                }
                Life::Smoke { from, travel, radius, color } => {
                    for puff in 0..12 {
                        let age = (self.time / 260.0 + puff as f32 / 12.0).fract();
                        let at =
                            origin + from + travel * age + (scatter(puff, seed) - 0.5) * radius * 1.6 * age;
                        image.fill_circle(at, radius * (0.2 + 0.8 * age), color.faded(math::arc(age)));
                    }
                }
                Life::Lamp(at, radius, color) => {
                    let flicker =
                        math::wave(self.time + 31.0 * seed as f32, 47.0) * math::wave(self.time, 113.0);
                    image.glow(origin + at, Vec2::splat(radius * (1.0 + 0.1 * flicker)), color);
                }
                Life::Waver(area, pixels) if !self.is_calm => {
                    for y in area.y..area.bottom() {
                        let shift = (pixels * math::wave(self.time + 7.0 * y as f32, 110.0)).round() as i32;
                        let row = Rect::new(area.x + shift, y, area.w, 1);
                        self.copy(self.still, row, ivec2(area.x, y), image);
                    }
                }
                Life::Drip(from, surface) => self.drip(origin + from, origin.y + surface, seed, image),
                Life::Flier(height, span, color) => {
                    let x = (self.time * 0.35 + 170.0 + 23.0 * seed as f32) % 540.0 - 30.0;
                    let at =
                        origin + vec2(x, height + 5.0 * math::wave(self.time + 50.0 * seed as f32, 300.0));
                    let lift = span * 0.45 * math::wave(self.time + 9.0 * seed as f32, 26.0);
                    for side in [-span, span] {
                        let wing = [at, at + vec2(side, lift), at + vec2(side * 0.4, lift * 0.4 - 2.5)];
                        image.fill_polygon(&wing, color);
                    }
                    image.fill_ellipse(at, vec2(span * 0.3, span * 0.16), color);
                }
                Life::Lightning(from) if !self.is_calm => self.lightning(origin + from, image),
                Life::Worm(area) => self.worm(area.origin(), image),
                Life::Waver(..) | Life::Lightning(_) => {}
            }
        }
    }

    fn glints(&self, area: Rect, color: Color, seed: i32, image: &mut Image) {
        for glint in 0..18 {
            let at = self.origin + area.origin() + (scatter(glint, seed) * area.size().as_vec2()).as_ivec2();
            let shine = math::wave(self.time + 53.0 * glint as f32, 170.0 + 9.0 * glint as f32);
            image.fill_rect(Rect::around(at, 5, 1), color.faded(shine - 0.4));
            image.fill_rect(Rect::around(at, 1, 5), color.faded(shine - 0.4));
            image.plot(at, color.faded(0.6 + 0.4 * shine));
        }
    }

    fn drip(&self, from: Vec2, surface: f32, seed: i32, image: &mut Image) {
        const FALL: f32 = 0.25;

        let (age, color) = ((self.time / 190.0 + 0.37 * seed as f32).fract(), TEAL[5]);
        if age < FALL {
            let at = vec2(from.x, math::lerp(from.y, surface, math::ease_in(age / FALL)));
            image.fill_ellipse(at, vec2(1.0, 2.5), color);
            return;
        }
        let spread = math::progress(age, FALL, 1.0);
        for step in 0..96 {
            let angle = step as f32 / 96.0 * math::TAU;
            let at = vec2(from.x, surface) + vec2(math::cos(angle) * 38.0, math::sin(angle) * 7.0) * spread;
            image.plot(at.as_ivec2(), color.faded(0.8 * (1.0 - spread)));
        }
    }

    fn lightning(&self, from: Vec2, image: &mut Image) {
        const PERIOD_TICKS: f32 = 150.0;
        const GLOW_TICKS: f32 = 30.0;

        let (strike, light) =
            ((self.time / PERIOD_TICKS) as i32, 1.0 - self.time % PERIOD_TICKS / GLOW_TICKS);
        if light <= 0.0 {
            return;
        }
        let mut at = from + vec2(120.0 * (math::noise(strike, 0) - 0.5), 0.0);
        image.glow(at + vec2(0.0, 50.0), vec2(50.0, 70.0), BLUE[5].faded(0.35 * light));
        for joint in 1..12 {
            let next = at + (scatter(strike, joint) - vec2(0.5, -0.3)) * vec2(26.0, 13.0);
            image.fill_capsule(at, next, 1.0, BLUE[5].faded(light));
            image.line(next.as_ivec2(), (next + (next - at).perp()).as_ivec2(), BLUE[4].faded(light / 2.0));
            at = next;
        }
    }

    fn worm(&self, corner: IVec2, image: &mut Image) {
        let worm = self.worm;
        for y in 0..worm.height() {
            let height = 1.0 - y as f32 / worm.height() as f32;
            let sway = 11.0 * height * math::wave(self.time + 0.3 * y as f32, 330.0);
            self.copy(worm, Rect::new(0, y, worm.width(), 1), corner + ivec2(sway.round() as i32, y), image);
        }
    }

    /// Copies a part of `from` to a point of the picture.
    fn copy(&self, from: &Image, part: Rect, to: IVec2, image: &mut Image) {
        image.blit_with(from, self.origin + to, Blit { source: Some(part), ..Blit::default() });
    }
}

/// A fixed point of the unit square for each index.
fn scatter(index: i32, seed: i32) -> Vec2 {
    vec2(math::noise(index, 2 * seed + 1), math::noise(index, 2 * seed + 2))
}
