//! A blob's jelly, without its face.
//!
//! A body is two halves of the rasterizer's exact ellipsoids, a tall dome on a flat base, so that it seems to
//! sag. Red blobs have a quiff and blue ones have ears, so that colour is not the only difference. Sizes are
//! whole pixels: a crowd that only breathes needs a handful of sprites, and those are kept.

use std::ops::RangeInclusive;

use isocade_engine::glam::{Affine3A, Mat3};
use isocade_engine::party::Colour;
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::{Camera, DepthBuffer, Light, Pose, Style};

use crate::layout::BLOB_FLATNESS;
use crate::rules::Side;
use crate::show::ramp;

const LIGHT: Light = Light { shadow: Color::hex(0xb090c8), rim: Color::hex(0xfff0e0), ..Light::DAY };
/// Red's and blue's jelly, and the light that pools inside it.
const JELLY: [(Color, Color); 2] =
    [(Color::hex(0xff3f56), Color::hex(0xffa285)), (Color::hex(0x3592ff), Color::hex(0x7cecff))];
const COMMON_STRETCH_PERCENTS: RangeInclusive<u8> = 74..=116;
/// How far below its middle a body is widest, in half heights.
const WAIST: f32 = 0.18;
/// The balls of each crest: how far right of the middle and above the top they are, and their radii.
const QUIFF: [(f32, f32, f32); 6] = [
    (0.0, -0.36, 0.46),
    (0.0, -0.15, 0.32),
    (0.01, -0.01, 0.23),
    (0.05, 0.11, 0.16),
    (0.11, 0.2, 0.11),
    (0.19, 0.26, 0.07),
];
const EARS: [(f32, f32, f32); 2] = [(-0.57, -0.12, 0.27), (0.57, -0.12, 0.27)];

/// The colour of a side's jelly in full light.
pub fn jelly(side: Side) -> Color {
    JELLY[side as usize].0
}

/// A blob's shades, its jelly and the light inside it: those of its side, unless it has a party's `colour`.
pub fn skin(side: Side, colour: Option<Colour>) -> (&'static palette::Ramp, (Color, Color)) {
    colour.map(Colour::ramp).map_or((ramp(side), JELLY[side as usize]), |ramp| (ramp, (ramp[3], ramp[5])))
}

/// All that the picture of a body depends on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    pub side: Side,
    pub colour: Option<Colour>,
    /// Its width and height, in pixels.
    pub size: IVec2,
    /// How far its top is to the right of its waist, in half heights.
    pub lean: f32,
}

/// The width and height of a body, in pixels. The width is even, so that a face can be symmetrical.
pub fn size(radius: f32, stretch: f32) -> IVec2 {
    let resting_height = 2.0 * BLOB_FLATNESS * radius;
    let height = (resting_height * stretch).round().max(2.0);
    vec2(2.0 * (radius * (resting_height / height).sqrt()).round(), height).as_ivec2()
}

/// Paints bodies, and keeps the common ones.
#[derive(Default)]
pub struct Moulds {
    depth_buffer: DepthBuffer,
    stocked_radii: [f32; 2],
    stock: Vec<(Body, Image)>,
    scratch: Image,
}

impl Moulds {
    /// Keeps every upright body that blobs of these `radii` pass through as they breathe and hop.
    pub fn stock(&mut self, radii: [f32; 2]) {
        if std::mem::replace(&mut self.stocked_radii, radii) == radii {
            return;
        }
        self.stock.clear();
        for (radius, side) in radii.into_iter().flat_map(|radius| [(radius, Side::Red), (radius, Side::Blue)])
        {
            for percent in COMMON_STRETCH_PERCENTS {
                let body =
                    Body { side, colour: None, size: size(radius, f32::from(percent) / 100.0), lean: 0.0 };
                if self.stock.last().is_none_or(|(last, _)| *last != body) {
                    paint(&mut self.depth_buffer, &mut self.scratch, body);
                    self.stock.push((body, self.scratch.clone()));
                }
            }
        }
    }

    /// The sprite of `body`, whose underside is one pixel above the middle of the bottom edge.
    pub fn cast(&mut self, body: Body) -> &Image {
        if let Some((_, sprite)) = self.stock.iter().find(|(known, _)| *known == body) {
            return sprite;
        }
        paint(&mut self.depth_buffer, &mut self.scratch, body);
        &self.scratch
    }
}

fn paint(depth_buffer: &mut DepthBuffer, image: &mut Image, Body { side, colour, size, lean }: Body) {
    let (shades, (jelly, glow)) = skin(side, colour);
    let radii = size.as_vec2() / 2.0;
    let margin = 3 + (lean.abs() * radii.y) as i32;
    image.reset(size.x + 2 * margin, size.y + size.x / 4 + 4);
    let bounds = image.bounds();
    let base = (radii.y * (1.0 - WAIST)).round();
    let (dome, unit) = (2.0 * radii.y - base, radii.element_sum() / 2.0);
    let waist = ivec2(bounds.w / 2, bounds.h - 1 - base as i32);
    let shear = Affine3A::from_mat3(Mat3::from_cols(Vec3::X, vec3(lean * 0.6, 1.0, 0.0), Vec3::Z));
    let ball =
        |at: Vec2, radii: Vec2| Pose::from(shear) * Pose::at(at.extend(0.0)).stretched(radii.extend(radii.x));
    let style = Style::JELLY.tint(jelly).gloss(0.0).dither(0.0).clarity(0.0);
    // Shaded one by one, the balls of a quiff would look like beads.
    let tip = Style::UNLIT.tint(jelly);
    let camera = Camera::new(0.0, 0.0, 1.0).looking_at(Vec3::ZERO, waist);
    depth_buffer.begin(image, &camera, &LIGHT).outlined(shades[0], |scene| {
        let crest: &[(f32, f32, f32)] = match side {
            _ if colour.is_some() => &[],
            Side::Red => &QUIFF,
            Side::Blue => &EARS,
        };
        for &(x, y, radius) in crest {
            let at = vec2(x * radii.x, dome + y * unit);
            scene
                .ellipsoid(ball(at, Vec2::splat(radius * unit)), if side == Side::Red { tip } else { style });
        }
        for (half, height) in [(Rect { h: waist.y, ..bounds }, dome), (Rect { y: waist.y, ..bounds }, base)] {
            scene.image().set_clip(half);
            scene.ellipsoid(ball(Vec2::ZERO, vec2(radii.x, height)), style);
        }
        scene.image().set_clip(bounds);
    });

    let point = |x: f32, y: f32| {
        let down = y * if y < 0.0 { dome } else { base };
        waist.as_vec2() + vec2(x * radii.x - lean * 0.6 * down, down).round()
    };
    for (y, width, height, alpha) in [(0.26, 0.82, 0.6, 50), (0.46, 0.66, 0.42, 80), (0.66, 0.44, 0.21, 150)]
    {
        image.fill_ellipse(point(0.03, y), vec2(width * radii.x, height * base), glow.with_alpha(alpha));
    }
    for (x, y, size) in [(0.5, -0.64, 0.085), (0.7, -0.42, 0.055)] {
        image.fill_circle(point(x, y), unit * size + 0.2, glow.with_alpha(170));
    }
    image.fill_capsule(point(-0.6, -0.56), point(-0.38, -0.74), unit * 0.105, Color::WHITE);
    image.fill_circle(point(-0.1, -0.84), (unit * 0.06).max(0.8), Color::WHITE);
}
