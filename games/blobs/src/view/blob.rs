//! One blob's body, at any size: on the board, beside the score or on the cover.
//!
//! Bodies are the rasterizer's exact jelly ellipsoids, under a camera whose units are pixels. Each is a step
//! nearer than the last, so blobs and their flat faces overlap in the order drawn. Red blobs have a quiff and
//! blue ones have ears, so that colour is not the only difference.

use isocade_engine::prelude::*;
use isocade_engine::raster::solid::{Camera, Light, Pose, Scene, Stage, Style};

use super::face::{self, Mood};
use crate::geometry::{BLOB_FLATNESS, BLOB_SEAT};
use crate::rules::Side;
use crate::show::ramp;

const LIGHT: Light = Light { shadow: Color::hex(0xa088c0), rim: Color::hex(0xfff0e0), ..Light::DAY };
/// How much nearer each body is than the one before, in its own radii.
const DEPTH_STEP: f32 = 2.0;
/// The beads that make the strand between a clone and its parent.
const STRAND_BEADS: u8 = 7;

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
    /// A point that a strand of jelly joins it to, and that strand's thickness in radii.
    pub strand: Option<(Vec2, f32)>,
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
            strand: None,
        }
    }

    pub fn radii(&self) -> Vec2 {
        vec2(1.0 / self.stretch.sqrt(), BLOB_FLATNESS * self.stretch) * self.radius
    }

    /// Its underside stays put as it squashes.
    pub fn middle(&self) -> Vec2 {
        let sunk = self.radius * BLOB_FLATNESS * (1.0 - BLOB_SEAT);
        let x = (self.ground.x + self.lean * self.radius * 0.5).round();
        vec2(x, (self.ground.y + sunk - self.lift).round() - self.radii().y)
    }

    /// Its shadow, with the spot of colour that light leaves after passing through jelly.
    pub fn paint_shadow(&self, image: &mut Image) {
        let size = vec2(self.radii().x, self.radius * 0.56) / (1.0 + self.lift / (3.0 * self.radius));
        let middle = (self.ground + vec2(0.08, 0.06) * self.radius).round();
        image.fill_ellipse(middle, size * 1.04, palette::GREEN[0].with_alpha(95));
        image.fill_ellipse(middle + size * 0.16, size * 0.68, ramp(self.side)[3].with_alpha(90));
    }
}

/// Draws blobs, each in front of the last.
pub struct Painter<'a> {
    scene: Scene<'a>,
    depth: f32,
}

impl<'a> Painter<'a> {
    pub fn new(stage: &'a mut Stage, image: &'a mut Image) -> Self {
        Self { scene: stage.begin(image, &Camera::new(0.0, 0.0, 1.0), &LIGHT), depth: 0.0 }
    }

    pub fn image(&mut self) -> &mut Image {
        self.scene.image()
    }

    pub fn blob(&mut self, blob: &Blob) {
        let (middle, radii) = (blob.middle(), blob.radii());
        if blob.unturned > 0.0 {
            self.body(&Blob { side: blob.side.other(), ..*blob });
            let clip = self.image().clip();
            let level = (middle.y + radii.y * (2.0 * blob.unturned - 1.0)) as i32;
            self.image().set_clip(clip.intersection(Rect { y: level, ..clip }));
            if blob.unturned < 1.0 {
                self.body(blob);
                let half_width = radii.x * math::arc(blob.unturned).sqrt();
                self.image().set_clip(clip);
                self.image().fill_ellipse(
                    vec2(middle.x, level as f32),
                    vec2(half_width, 1.6),
                    ramp(blob.side)[5],
                );
            }
            self.image().set_clip(clip);
        } else {
            self.body(blob);
        }
        face::paint(self.image(), blob);
    }

    fn body(&mut self, blob: &Blob) {
        self.depth += DEPTH_STEP * blob.radius;
        let (middle, radii, colors, depth) = (blob.middle(), blob.radii(), ramp(blob.side), self.depth);
        let style = Style::JELLY.tint(colors[3]).gloss(0.0).dither(0.0).clarity(0.0);
        let ball = |at: Vec2, radii: Vec2, tilt: f32| {
            Pose::at(vec3(at.x, -at.y, depth)).turned_z(-tilt).stretched(radii.extend(radii.min_element()))
        };
        let crest = |x: f32, y: f32| middle + vec2(x + blob.lean * 0.7, y) * radii;
        self.scene.outlined(colors[0], |scene| {
            if let Some((anchor, thickness)) = blob.strand {
                for along in (0..STRAND_BEADS).map(|bead| f32::from(bead) / f32::from(STRAND_BEADS)) {
                    let girth = blob.radius * thickness * (1.0 - 0.45 * math::arc(along));
                    scene.ellipsoid(
                        ball(anchor.lerp(middle, along), Vec2::splat(girth), 0.0),
                        Style::UNLIT.tint(colors[3]),
                    );
                }
            }
            match blob.side {
                Side::Red => {
                    scene.ellipsoid(ball(crest(0.0, -0.9), vec2(0.3, 0.26) * blob.radius, 0.0), style);
                    scene.ellipsoid(
                        ball(crest(0.1, -1.1), vec2(0.13, 0.26) * blob.radius, 0.6 + blob.lean),
                        style,
                    );
                }
                Side::Blue => {
                    for x in [-0.58, 0.58] {
                        scene.ellipsoid(ball(crest(x, -0.86), Vec2::splat(0.25 * blob.radius), 0.0), style);
                    }
                }
            }
            scene.ellipsoid(ball(middle, radii, blob.lean * 0.5), style);
        });
        let image = self.image();
        let shine = |x: f32, y: f32| middle + (vec2(x, y) * radii).round();
        image.fill_capsule(shine(-0.6, -0.5), shine(-0.36, -0.7), blob.radius * 0.1, Color::WHITE);
        image.fill_circle(shine(-0.1, -0.8), (blob.radius * 0.055).max(0.8), Color::WHITE);
    }
}
