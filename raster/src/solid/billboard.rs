//! Sprites that stand in the world and take part in the depth test.

use glam::{IVec2, Vec3};

use super::Camera;
use super::style::unit;
use super::target::{Target, key};
use crate::{Image, Rect};

/// Keeps a sprite's foot out of the ground that it stands on.
const LIFT_PX: f32 = 1.0;
/// The most that a standing sprite comes nearer for each pixel of height, under a steep camera.
const MAX_LEAN: f32 = 2.0;

/// A sprite for [`Scene::billboard`](super::Scene::billboard), drawn pixel for pixel whatever the zoom. Texels of
/// half alpha or more hide what is drawn behind them later; fainter ones only blend.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Billboard<'a> {
    image: &'a Image,
    source: Rect,
    standing: bool,
    flipped: bool,
    opacity: f32,
}

impl<'a> Billboard<'a> {
    /// Upright, with the middle of its bottom edge at the position: people, trees, flames.
    pub fn standing(image: &'a Image) -> Self {
        Self { image, source: image.bounds(), standing: true, flipped: false, opacity: 1.0 }
    }

    /// Facing the viewer, with its middle at the position: steam, sparks, bubbles.
    pub fn floating(image: &'a Image) -> Self {
        Self { standing: false, ..Self::standing(image) }
    }

    /// One frame of a sheet.
    pub fn part(self, source: Rect) -> Self {
        Self { source: source.intersection(self.image.bounds()), ..self }
    }

    /// Mirrored left to right if `flipped`.
    pub fn flipped(self, flipped: bool) -> Self {
        Self { flipped, ..self }
    }

    /// Faded, from 0 to 1.
    pub fn opacity(self, amount: f32) -> Self {
        Self { opacity: unit(amount), ..self }
    }

    /// Returns the area that was touched.
    pub(super) fn draw(
        &self,
        target: &mut Target,
        camera: &Camera,
        position: Vec3,
        tag: i32,
    ) -> Option<Rect> {
        let (source, anchor) = (self.source, camera.to_screen() * position);
        let claimed = target.claim(anchor, source.size().as_vec2().extend(0.0))?;
        let foot = camera.pixel(position);
        let above = if self.standing { source.h } else { source.h / 2 };
        let place = Rect::new(foot.x - source.w / 2, foot.y - above, source.w, source.h);
        let area = Some(place.intersection(claimed)).filter(|area| !area.is_empty())?;
        let up = camera.to_view(Vec3::Y);
        let lean = if self.standing { (up.z / up.y.abs()).clamp(-MAX_LEAN, MAX_LEAN) } else { 0.0 };
        let weight = (self.opacity * 256.0) as u32;
        for y in area.y..area.bottom() {
            let new_key = key(anchor.z + LIFT_PX + lean * (foot.y - y) as f32) | tag;
            let texels = &self.image.row(source.y + y - place.y)[source.x as usize..][..source.w as usize];
            let start = IVec2::new(area.x, y).dot(IVec2::new(1, target.width)) as usize;
            let cells = target.depth.row_mut(area, y).iter_mut().zip(&mut target.pixels[start..]);
            for (column, (key, pixel)) in (area.x - place.x..).zip(cells) {
                let texel = texels[if self.flipped { source.w - 1 - column } else { column } as usize];
                if texel != 0 && new_key >= *key {
                    let texel = scale(texel, weight);
                    *pixel = texel.wrapping_add(scale(*pixel as u32, 256 - (texel >> 24))) as i32;
                    if texel >> 24 >= 128 {
                        *key = new_key;
                    }
                }
            }
        }
        Some(claimed)
    }
}

/// Every channel times `weight / 256`.
fn scale(pixel: u32, weight: u32) -> u32 {
    const EVEN: u32 = 0x00ff_00ff;
    (((pixel & EVEN) * weight) >> 8 & EVEN) | (((pixel >> 8 & EVEN) * weight) & !EVEN)
}
