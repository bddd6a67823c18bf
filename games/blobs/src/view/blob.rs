//! One blob, at any size: on the board, beside the score or on the cover.

use isocade_engine::prelude::*;

use super::body::{self, Body, Moulds};
use super::face::{self, Mood};
use crate::layout::{BLOB_FLATNESS, BLOB_SEAT};
use crate::rules::Side;
use crate::show::ramp;

/// How one blob looks in one frame.
#[derive(Clone, Copy, Debug)]
pub struct Blob {
    pub side: Side,
    /// The point that it stands on, or is above.
    pub ground: Vec2,
    /// Its height off the ground, in pixels.
    pub lift: f32,
    /// Half its width at rest, in pixels.
    pub radius: f32,
    /// Its height over its height at rest.
    pub stretch: f32,
    /// How far its top leans to the right, in radii.
    pub lean: f32,
    pub mood: Mood,
    /// Where it looks; zero is at the camera and 1 as far as eyes go.
    pub gaze: Vec2,
    /// Picks its smile.
    pub character: u8,
    /// How much of it, from the top, still has the other side's colour.
    pub unturned: f32,
}

impl Blob {
    pub fn new(side: Side, ground: Vec2, radius: f32) -> Self {
        Self {
            side,
            ground,
            lift: 0.0,
            radius,
            stretch: 1.0,
            lean: 0.0,
            mood: Mood::Calm,
            gaze: Vec2::ZERO,
            character: 0,
            unturned: 0.0,
        }
    }

    /// Half its width and height.
    pub fn radii(&self) -> Vec2 {
        body::size(self.radius, self.stretch).as_vec2() / 2.0
    }

    /// The middle of its underside, which stays put as it squashes.
    fn foot(&self) -> Vec2 {
        let sunk = self.radius * BLOB_FLATNESS * (1.0 - BLOB_SEAT);
        (self.ground + vec2(self.lean * self.radius * 0.3, sunk - self.lift)).round()
    }

    pub fn middle(&self) -> Vec2 {
        self.foot() - vec2(0.0, self.radii().y)
    }

    pub fn paint_shadow(&self, image: &mut Image) {
        let size = vec2(self.radii().x, self.radius * 0.52) / (1.0 + self.lift / (3.0 * self.radius));
        let middle = (self.ground + vec2(0.08, 0.04) * self.radius).round();
        image.fill_ellipse(middle, size * 1.04, palette::GREEN[1].with_alpha(135));
    }

    pub fn paint(&self, image: &mut Image, moulds: &mut Moulds) {
        if self.unturned > 0.0 {
            self.paint_body(image, moulds, self.side.other());
        }
        if self.unturned == 0.0 {
            self.paint_body(image, moulds, self.side);
        } else if self.unturned < 1.0 {
            // The new colour rises like a drink in a glass.
            let (clip, radii) = (image.clip(), self.radii());
            let level = (self.middle() + vec2(0.0, radii.y * (2.0 * self.unturned - 1.0))).round();
            image.set_clip(clip.intersection(Rect { y: level.y as i32, ..clip }));
            self.paint_body(image, moulds, self.side);
            image.set_clip(clip);
            image.fill_ellipse(
                level,
                vec2(radii.x * math::arc(self.unturned).sqrt(), 1.6),
                ramp(self.side)[5],
            );
        }
        face::paint(image, self);
    }

    fn paint_body(&self, image: &mut Image, moulds: &mut Moulds, side: Side) {
        let sprite = moulds.cast(Body { side, size: body::size(self.radius, self.stretch), lean: self.lean });
        image.blit(sprite, self.foot().as_ivec2() - ivec2(sprite.width() / 2, sprite.height() - 1));
    }
}
