//! One blob, at any size: on the board, beside the score or on the cover.

use isocade_engine::party::Colour;
use isocade_engine::prelude::*;

use super::body;
use crate::layout::{BLOB_FLATNESS, BLOB_SEAT};
use crate::rules::Side;

/// What a face shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Calm,
    /// Eyes shut: blinking, or asleep.
    Shut,
    /// Wide-eyed and grinning.
    Eager,
    /// Laughing, with arched eyes.
    Joyful,
    /// Eyes screwed up.
    Straining,
    /// Lids half down.
    Sly,
    /// Small pupils and a bead of sweat.
    Worried,
    /// Small pupils and a round mouth.
    Shocked,
    /// In tears.
    Sad,
}

/// How one blob looks in one frame.
#[derive(Clone, Copy, Debug)]
pub struct Blob {
    pub side: Side,
    /// In a party, its colour in place of its side's. It then has no crest of its own.
    pub colour: Option<Colour>,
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
            colour: None,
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
    pub fn foot(&self) -> Vec2 {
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
}
