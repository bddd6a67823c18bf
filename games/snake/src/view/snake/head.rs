//! A snake's head: skull, jaws, tongue and eyes.

use isocade_engine::draw::star_outline;
use isocade_engine::palette::{GOLD, INK, PAPER, RED};
use isocade_engine::prelude::*;

use super::skin::Skin;
use super::tube;
use crate::view::{SHADOW, SUN};

/// Half the skull's length and width, in cells.
const SKULL: Vec2 = vec2(0.8, 0.63);
/// The radius of the body where it joins the skull.
pub const NECK: f32 = 0.44;
const EYE_RADIUS: f32 = 0.24;
/// The jaws open for food this many cells away.
const APPETITE: f32 = 2.6;
const FLICK_PERIOD_TICKS: f32 = 96.0;
const FLICK_TICKS: f32 = 22.0;
const BLINK_PERIOD_TICKS: f32 = 230.0;
const BLINK_TICKS: f32 = 7.0;

#[derive(Clone, Copy, Debug)]
pub enum Mood {
    /// Looking this way.
    Watching(Vec2),
    /// With closed eyes.
    Content,
    /// Seeing stars, which turn with this clock.
    Dazed(f32),
}

#[derive(Clone, Copy, Debug)]
pub struct Head {
    pub center: Vec2,
    /// Of length one.
    pub forward: Vec2,
    /// The side of the cell that it is sized for, in pixels.
    pub cell: f32,
    /// How far the jaws are open, from 0 to 1.
    pub gape: f32,
    /// How far the tongue is out, from 0 to 1.
    pub tongue: f32,
    pub mood: Mood,
}

impl Head {
    /// Watching its food or its next `turn`, with a blink and a flick of the tongue now and then.
    pub fn alert(self, to_food: Vec2, turn: Option<Direction>, gape: f32, time: f32) -> Self {
        let is_blinking = time % BLINK_PERIOD_TICKS > BLINK_PERIOD_TICKS - BLINK_TICKS;
        // The eyes answer a turn at once, though the body must wait for the next cell.
        let watching = Mood::Watching(turn.map_or(to_food, |turn| turn.step().as_vec2()));
        let mood = if is_blinking { Mood::Content } else { watching };
        Self { gape, tongue: flick(time) * (1.0 - gape), mood, ..self }
    }

    pub fn content(self, time: f32) -> Self {
        Self { tongue: flick(time), mood: Mood::Content, ..self }
    }

    /// Turning to face the way that it crashed, `age` ticks ago.
    pub fn dazed(self, heading: Direction, age: u32, time: f32) -> Self {
        let turned = ((age + 1) as f32 / 3.0).min(1.0);
        let forward = self.forward.lerp(heading.step().as_vec2(), turned).normalize_or(self.forward);
        Self { forward, tongue: 0.6, mood: Mood::Dazed(time), ..self }
    }

    /// How far the jaws open for food that is `to_food` cells away.
    pub fn appetite(&self, to_food: Vec2) -> f32 {
        let is_ahead = to_food.normalize_or_zero().dot(self.forward) > 0.8;
        if is_ahead { math::progress(to_food.length(), APPETITE, 1.2) } else { 0.0 }
    }

    pub fn paint(&self, image: &mut Image, skin: &Skin) {
        self.paint_with(image, skin, |image| self.paint_skull(image, skin));
    }

    /// The dearest part, which depends only on its size, its heading and its jaws.
    pub fn paint_skull(&self, image: &mut Image, skin: &Skin) {
        tube::paint_shape(image, self.center, 1.1 * self.cell, skin.outline, |offset| {
            self.skull(offset, skin)
        });
    }

    /// Paints it round a skull that the caller has kept.
    pub fn paint_with(&self, image: &mut Image, skin: &Skin, paint_skull: impl FnOnce(&mut Image)) {
        let shadow = self.at(0.15, 0.0) - SUN * self.cell * tube::SHADOW_REACH / 2.0;
        image.fill_circle(shadow, 0.85 * SKULL.y * self.cell, SHADOW);
        self.paint_tongue(image);
        paint_skull(image);
        for side in [-1.0, 1.0] {
            self.paint_eye(image, self.at(0.06 - 0.18 * self.gape, 0.38 * side), skin);
            if self.gape < 0.3 {
                image.fill_circle(self.at(0.55, 0.14 * side), (0.045 * self.cell).max(0.6), skin.ground[0]);
            }
        }
        if let Mood::Dazed(time) = self.mood {
            self.paint_stars(image, time);
        }
    }

    /// The point so many cells ahead of the centre and to one side.
    fn at(&self, ahead: f32, aside: f32) -> Vec2 {
        self.center + self.forward.rotate(vec2(ahead, aside)) * self.cell
    }

    /// An egg, narrow end forward, whose snout widens into a mouth.
    fn skull(&self, offset: Vec2, skin: &Skin) -> Option<(f32, Color)> {
        let local = vec2(offset.dot(self.forward), offset.dot(self.forward.perp())) / self.cell;
        let narrowing = 1.0 - (0.2 - 0.34 * self.gape) * local.x.clamp(0.0, 1.0);
        let unit = local / vec2(SKULL.x + 0.1 * self.gape, SKULL.y * narrowing);
        let depth = (1.0 - unit.length()) * SKULL.y * self.cell;
        if depth < -0.5 {
            return None;
        }
        let mouth = (local - vec2(1.25 - 0.4 * self.gape, 0.0)) / vec2(0.55, 0.58);
        if self.gape > 0.0 && mouth.length() < 1.0 {
            return Some((depth, if local.y.abs() < 0.14 && mouth.x > -0.7 { RED[3] } else { RED[0] }));
        }
        // Behind the eyes it is lit as a tube, and no outline crosses the nape: it grows out of the neck.
        let slope = vec2(unit.x.max(0.0), unit.y);
        let crest = math::progress(0.24 - (local.x + 0.5).abs() - 1.1 * local.y.abs(), -0.04, 0.04);
        let color = skin.shade(self.forward.rotate(slope).dot(SUN), slope.length(), crest);
        let nape_depth = if local.x < 0.0 { (NECK - local.y.abs()) * self.cell } else { depth };
        Some((depth.max(nape_depth), color))
    }

    fn paint_tongue(&self, image: &mut Image) {
        if self.tongue <= 0.0 {
            return;
        }
        let (fork, radius) = (0.6 + 0.6 * self.tongue, (0.055 * self.cell).max(0.6));
        let waggle = 0.1 * math::wave(self.tongue, 0.6);
        for (color, drop) in [(RED[0], Vec2::Y), (RED[3], Vec2::ZERO)] {
            let root = self.at(fork, waggle / 2.0) + drop;
            image.fill_capsule(self.at(0.5, 0.0) + drop, root, radius, color);
            for side in [-1.0, 1.0] {
                let tip = self.at(fork + 0.28 * self.tongue, waggle + 0.18 * side * self.tongue);
                image.fill_capsule(root, tip + drop, 0.85 * radius, color);
            }
        }
    }

    fn paint_eye(&self, image: &mut Image, center: Vec2, skin: &Skin) {
        let radius = EYE_RADIUS * self.cell + 0.9;
        let ball = if matches!(self.mood, Mood::Content) { skin.ground[3] } else { PAPER };
        tube::paint_shape(image, center, radius, skin.outline, |offset| {
            let depth = radius - offset.length();
            let shade = math::progress(offset.dot(SUN) / radius, -0.3, -0.9);
            (depth > -0.5).then(|| (depth + 0.2, ball.mix(skin.ground[1], 0.4 * shade)))
        });
        let mut stroke =
            |arm: Vec2| image.fill_capsule(center - arm, center + arm, (0.16 * radius).max(0.55), INK);
        match self.mood {
            Mood::Content => stroke(self.forward.perp() * 0.45 * radius),
            Mood::Dazed(_) => [0.4, -0.4].into_iter().for_each(|y| stroke(vec2(0.4, y) * radius)),
            Mood::Watching(way) => {
                let pupil = center + way.normalize_or_zero() * 0.27 * radius;
                image.fill_circle(pupil, 0.43 * radius, INK);
                if radius > 4.5 {
                    image.fill_circle(pupil + SUN * 0.2 * radius, 0.16 * radius, PAPER);
                }
            }
        }
    }

    fn paint_stars(&self, image: &mut Image, time: f32) {
        for star in 0..3 {
            let orbit = Vec2::from_angle(time * 0.11 + star as f32 * math::TAU / 3.0) * vec2(1.0, 0.8);
            let center = self.center + orbit * (0.8 * self.cell + 5.0);
            for (radius, color) in [(0.2 * self.cell + 3.0, INK), (0.2 * self.cell + 1.0, GOLD[5])] {
                image.fill_polygon(&star_outline(radius).map(|corner| center + corner), color);
            }
        }
    }
}

/// How far the tongue is out at `time`.
fn flick(time: f32) -> f32 {
    math::arc(time % FLICK_PERIOD_TICKS / FLICK_TICKS)
}
