//! The lighting arithmetic. Faces, smooth pixels and exact spheres all pass through it, eight at a time.

use fearless_simd::prelude::*;
use glam::Vec3;

use super::lanes::{Floats, Ints, LANES, Triple, channels, count_from, only, real, saturate, whole};
use super::style::{Light, Shading, Style};
use crate::Color;

/// The stylised looks reach full light well before a face meets it squarely, so tops show their true colour.
const FULL_LIGHT_COSINE: f32 = 0.78;
const FULL_SHADOW_COSINE: f32 = -0.2;
const SHADOW_SATURATION: f32 = 0.6;
/// Round shapes get one tone above their true colour where they face the light.
const SHEEN_COSINE: f32 = 0.88;
const HIGHLIGHT_COSINE: f32 = 0.98;
const GLINT_COSINE: f32 = 0.994;

/// A banded style's tones are its bands from dark to light, two of sheen, and these.
const RIM: i32 = 14;
const HIGHLIGHT: i32 = 15;
const TONES: usize = 16;

/// A [`Light`] as the kernels want it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lighting {
    pub direction: Vec3,
    /// The normal that mirrors the light into the eye.
    halfway: Vec3,
    /// The normal of a second, smaller highlight on jelly.
    glint: Vec3,
    /// Across the screen, away from the light.
    away: Vec3,
    /// The multiplier in full shadow, and what full light adds to it.
    pub shadow: Vec3,
    gain: Vec3,
    pub haze: Vec3,
    rim: Vec3,
    highlight: Vec3,
}

impl Lighting {
    pub fn new(light: &Light) -> Self {
        let direction = light.direction.normalize_or(Vec3::Z);
        let away = -direction.with_z(0.0).normalize_or(Vec3::Y);
        let shadow = channels(light.shadow) / 255.0;
        Self {
            direction,
            halfway: (direction + Vec3::Z * 0.6).normalize_or(Vec3::Z),
            glint: (away * -0.25 + away.cross(Vec3::Z) * 0.36 + direction * 0.2 + Vec3::Z * 0.3)
                .normalize_or(Vec3::Z),
            away,
            shadow,
            gain: channels(light.color) / 255.0 - shadow,
            haze: channels(light.haze),
            rim: channels(light.rim),
            highlight: channels(light.color),
        }
    }

    /// `base` at a `level` from full shadow (0) to full light (1).
    #[inline(always)]
    fn ramp<S: Simd>(&self, base: Triple<S>, level: Floats<S>) -> Triple<S> {
        base * (Triple::along(self.gain, level) + self.shadow) + Triple::along(self.haze, 1.0 - level)
    }

    /// The [`ramp`](Self::ramp) of the stylised looks.
    #[inline(always)]
    fn rich_ramp<S: Simd>(&self, base: Triple<S>, level: Floats<S>) -> Triple<S> {
        self.ramp(deepen(base, 1.0 - level), level)
    }
}

/// One instance's style under one light. Normals are unit vectors in view space.
#[derive(Clone, Copy)]
pub(super) struct Shader<'a> {
    pub light: &'a Lighting,
    pub style: &'a Style<'a>,
}

impl Shader<'_> {
    /// The pixel for each of eight flat faces, before any flash.
    #[inline(always)]
    pub fn faces<S: Simd>(self, paint: Ints<S>, normal: Triple<S>) -> Ints<S> {
        let base =
            Triple::unpack(paint) * Triple::splat(paint.simd, channels(self.style.tint) * (1.0 / 255.0));
        let lit = match self.style.shading {
            Shading::Unlit => base,
            Shading::Phong => self.phong(base, normal),
            _ => self.light.rich_ramp(base, tone(normal.dot(self.light.direction))),
        };
        paint.simd_lt(0).select(base.pack(), lit.pack())
    }

    #[inline(always)]
    pub fn flash<S: Simd>(self, pixels: Ints<S>) -> Ints<S> {
        let (simd, flash) = (pixels.simd, self.style.flash);
        if flash.alpha() == 0 {
            return pixels;
        }
        let amount = Floats::splat(simd, f32::from(flash.alpha()) / 255.0);
        Triple::unpack(pixels).mix(Triple::splat(simd, channels(flash)), amount).pack()
    }

    #[inline(always)]
    fn phong<S: Simd>(self, base: Triple<S>, normal: Triple<S>) -> Triple<S> {
        let light = self.light;
        let cosine = normal.dot(light.direction);
        let mut specular = ((cosine + cosine) * normal.z - light.direction.z).max(0.0);
        for _ in 0..5 {
            specular *= specular;
        }
        light.ramp(base, cosine.max(0.0)) + Triple::along(light.highlight * self.style.gloss, specular)
    }

    /// Which tone of a banded style each pixel takes. `lift` is added to the light level.
    #[inline(always)]
    fn tones<S: Simd>(self, normal: Triple<S>, thresholds: Floats<S>, lift: Floats<S>) -> Ints<S> {
        let (simd, light, style) = (thresholds.simd, self.light, self.style);
        let jitter = (thresholds - 0.5) * style.dither;
        let top_band = f32::from(style.bands - 1);
        let (cosine, away) = (normal.dot(light.direction), normal.x * light.away.x + normal.y * light.away.y);
        let sheen = only((cosine + jitter * 0.1).simd_gt(SHEEN_COSINE), 1.0);
        let band = if style.shading == Shading::Jelly {
            // Light that enters at the top gathers low on the far side, and the thick edge stays deep.
            let pool = saturate((away * 0.72 + normal.z * 0.69 - 0.72) * 3.6);
            let level = tone(cosine).max(pool * 0.4 + 0.55) - (0.62 - normal.z).max(0.0) * 1.1;
            saturate(level + lift) * top_band + pool * pool * 2.4
        } else {
            saturate(tone(cosine) + lift) * top_band
        };
        let mut tones = whole(band + sheen + jitter + 0.5).min(i32::from(style.bands) + 1);
        if style.rim > 0.0 {
            tones = (away - normal.z * 0.55).simd_gt(0.62).select(Ints::splat(simd, RIM), tones);
        }
        if style.gloss > 0.0 {
            let mut shines = normal.dot(light.halfway).simd_gt(HIGHLIGHT_COSINE);
            if style.shading == Shading::Jelly {
                shines |= normal.dot(light.glint).simd_gt(GLINT_COSINE);
            }
            tones = shines.select(Ints::splat(simd, HIGHLIGHT), tones);
        }
        tones
    }

    /// The pixels for `base` in these tones.
    #[inline(always)]
    fn paint<S: Simd>(self, base: Triple<S>, tones: Ints<S>) -> Ints<S> {
        let (simd, light, style) = (tones.simd, self.light, self.style);
        let top_band = f32::from(style.bands - 1);
        let (rim, shine) = (tones.simd_eq(RIM), tones.simd_eq(HIGHLIGHT));
        let band = rim.select(Floats::splat(simd, 0.25 * top_band), real(tones).min(top_band + 2.0));
        let lit = light.rich_ramp(base, (band * (1.0 / top_band)).min(1.0));
        // Scaling as well as adding keeps the lighter tones saturated.
        let sheen = (band - top_band).max(0.0);
        let lit = lit + (lit.scale(Floats::splat(simd, 0.1)) + light.highlight * 0.08).scale(sheen);
        let lit = lit.mix(base.scale(Floats::splat(simd, 0.75)) + light.rim * 0.55, only(rim, style.rim));
        self.flash(lit.mix(Triple::splat(simd, light.highlight), only(shine, style.gloss)).pack())
    }
}

/// A round surface of one colour. The banded styles have so few tones that each is worked out once, up front.
pub(super) struct Surface<'a, S: Simd> {
    shader: Shader<'a>,
    pub base: Triple<S>,
    palette: [i32; TONES],
}

impl<'a, S: Simd> Surface<'a, S> {
    #[inline(always)]
    pub fn new(simd: S, shader: Shader<'a>, color: Color) -> Self {
        let base = Triple::splat(simd, channels(color) * channels(shader.style.tint) / 255.0);
        let mut palette = [0; TONES];
        if !matches!(shader.style.shading, Shading::Unlit | Shading::Phong) {
            for (first, tones) in (0..).step_by(LANES).zip(palette.chunks_exact_mut(LANES)) {
                shader.paint(base, count_from(simd, first)).store_slice(tones);
            }
        }
        Self { shader, base, palette }
    }

    /// Eight finished pixels. `decal` takes the place of the surface's colour, and `lift` adds to a banded style's
    /// light level.
    #[inline(always)]
    pub fn pixels(
        &self,
        normal: Triple<S>,
        thresholds: Floats<S>,
        lift: Floats<S>,
        decal: Option<Triple<S>>,
    ) -> Ints<S> {
        let (shader, base) = (self.shader, decal.unwrap_or(self.base));
        match shader.style.shading {
            Shading::Unlit => shader.flash(base.pack()),
            Shading::Phong => shader.flash(shader.phong(base, normal).pack()),
            Shading::Flat | Shading::Toon | Shading::Jelly => {
                let tones = shader.tones(normal, thresholds, lift);
                if decal.is_some() {
                    return shader.paint(base, tones);
                }
                let mut pixels = tones.to_array();
                for pixel in &mut pixels {
                    *pixel = self.palette[*pixel as usize % TONES];
                }
                Ints::load_array(tones.simd, pixels)
            }
        }
    }
}

/// Saturates a colour by holding back its weaker channels, as a painter does in shadow: gold goes to amber and skin
/// to rose, where plain darkening would give mud.
#[inline(always)]
pub(super) fn deepen<S: Simd>(color: Triple<S>, amount: Floats<S>) -> Triple<S> {
    let amount = amount * SHADOW_SATURATION;
    let (keep, brightest) = (1.0 - amount, color.x.max(color.y).max(color.z).max(1.0));
    color * (color.scale(amount / brightest) + Triple { x: keep, y: keep, z: keep })
}

/// The stylised light level for the cosine of the angle to the light.
#[inline(always)]
fn tone<S: Simd>(cosine: Floats<S>) -> Floats<S> {
    saturate((cosine - FULL_SHADOW_COSINE) * (1.0 / (FULL_LIGHT_COSINE - FULL_SHADOW_COSINE)))
}
