//! Exact spheres and ellipsoids: each pixel's line of sight is solved against the unit sphere.

use fearless_simd::{Level, dispatch, prelude::*};
use glam::{Mat3, Vec3};

use super::lanes::{Ints, Triple, channels, count_from, real, saturate};
use super::shade::Shader;
use super::spans::sample;
use super::target::{Target, keys, store_where};
use crate::Rect;

/// Anything thinner than this, in pixels, is not drawn; the limit keeps the arithmetic finite.
const MIN_RADIUS_PX: f32 = 1e-3;
const LUMA: Vec3 = Vec3::new(0.3, 0.55, 0.15);

/// An ellipsoid on screen. "Own space" is where it is the unit sphere.
pub(super) struct Ellipsoid {
    /// In pixels from the world's origin.
    center: Vec3,
    /// How the closest approach of a line of sight moves in own space, for each pixel right and down.
    across: [Vec3; 2],
    /// The depth of that closest approach, likewise.
    slope: [f32; 2],
    /// The unit vector to the viewer in own space, and its length in pixels.
    toward: Vec3,
    thickness_px: f32,
    normal_matrix: Mat3,
}

impl Ellipsoid {
    /// From the map of own space to pixels, and of its normals to view space.
    pub fn new(matrix: Mat3, center: Vec3, normal_matrix: Mat3) -> Option<Self> {
        let inverse = matrix.try_inverse()?;
        let thickness_px = 1.0 / inverse.z_axis.length();
        let toward = inverse.z_axis * thickness_px;
        let axes = [inverse.x_axis, inverse.y_axis];
        let thick_enough = (inverse.abs() * Vec3::ONE).cmplt(Vec3::splat(1.0 / MIN_RADIUS_PX)).all();
        (thick_enough && thickness_px.is_finite()).then(|| Self {
            center,
            across: axes.map(|axis| axis - toward * axis.dot(toward)),
            slope: axes.map(|axis| -axis.dot(toward) * thickness_px),
            toward,
            thickness_px,
            normal_matrix,
        })
    }

    pub fn draw(&self, level: Level, target: &mut Target, area: Rect, shader: Shader, tag: i32) {
        dispatch!(level, simd => self.draw_with(simd, target, area, shader, tag));
    }

    #[inline(always)]
    fn draw_with<S: Simd>(&self, simd: S, target: &mut Target, area: Rect, shader: Shader, tag: i32) {
        let style = shader.style;
        let tint = Triple::splat(simd, channels(style.tint));
        for y in area.y..area.bottom() {
            let down = (y - target.origin.y) as f32 + 0.5 - self.center.y;
            let (first, end) = self.columns(down, target.origin.x);
            for run in target.runs(y, first.max(area.x), end.min(area.right())) {
                let right = real(count_from(simd, run.at.x - target.origin.x)) + 0.5 - self.center.x;
                let closest = Triple::along(self.across[0], right) + self.across[1] * down;
                let rise_squared = 1.0 - closest.length_squared();
                let rise = rise_squared.max(0.0).sqrt();
                let key = keys(
                    rise * self.thickness_px + right * self.slope[0] + (down * self.slope[1] + self.center.z),
                ) | tag;
                let thresholds = target.thresholds(simd, run);
                let (keys, pixels) = target.cells(run);
                let covered = run.lanes(simd) & rise_squared.simd_gt(0.0) & thresholds.simd_lt(style.opacity);
                let shown = covered & key.simd_ge(Ints::from_slice(simd, keys));
                if shown.all_false() {
                    continue;
                }
                let point = closest + Triple::along(self.toward, rise);
                let mut base = tint;
                if style.clarity > 0.0 {
                    // Only brightness comes through, which keeps the hue clean. A clear pixel counts as mid grey.
                    let behind = Ints::from_slice(simd, pixels);
                    let contrast = Triple::unpack(behind).dot(LUMA) - real(behind >> 24 & 255) * 0.5;
                    base = base.scale(contrast * (style.clarity / 160.0) + 1.0);
                }
                if let Some(decal) = style.texture {
                    let across = point.z.simd_lt(0.0).select(-point.x, point.x);
                    let texels = sample(decal, saturate(across * 0.5 + 0.5), saturate(0.5 - point.y * 0.5));
                    base =
                        base.scale(1.0 - real(texels >> 24 & 255) * (1.0 / 255.0)) + Triple::unpack(texels);
                }
                let color = shader.round(base, point.transform(&self.normal_matrix).normalize(), thresholds);
                store_where(shown, key, keys);
                store_where(shown, shader.flash(color.pack()), pixels);
            }
        }
    }

    /// Columns that enclose the row `down` pixels below the centre.
    fn columns(&self, down: f32, origin_x: i32) -> (i32, i32) {
        let (along, start) = (self.across[0], self.across[1] * down);
        let middle = -along.dot(start) / along.length_squared();
        let half =
            ((1.0 - (start + along * middle).length_squared()).max(0.0) / along.length_squared()).sqrt();
        let column = |x: f32| ((self.center.x + middle + x) as i32).saturating_add(origin_x);
        (column(-half).saturating_sub(1), column(half).saturating_add(1))
    }
}
