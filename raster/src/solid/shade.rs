//! The lighting arithmetic. Faces, smooth pixels and exact spheres all pass through it, eight at a time.

use fearless_simd::prelude::*;
use glam::Vec3;

use super::lanes::{Floats, Ints, Triple, channels, only, real, saturate, whole};
use super::style::{Light, Shading, Style};

/// The stylised looks reach full light well before a face meets it squarely, so tops show their true colour.
const FULL_LIGHT_COSINE: f32 = 0.78;
const FULL_SHADOW_COSINE: f32 = -0.2;
const SHADOW_SATURATION: f32 = 0.6;
/// Round shapes get one tone above their true colour where they face the light.
const SHEEN_COSINE: f32 = 0.88;
const HIGHLIGHT_COSINE: f32 = 0.98;
const GLINT_COSINE: f32 = 0.994;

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

    /// The colour of eight pixels of a round surface, before any flash.
    #[inline(always)]
    pub fn round<S: Simd>(self, base: Triple<S>, normal: Triple<S>, thresholds: Floats<S>) -> Triple<S> {
        match self.style.shading {
            Shading::Unlit => base,
            Shading::Phong => self.phong(base, normal),
            Shading::Flat | Shading::Toon | Shading::Jelly => self.banded(base, normal, thresholds),
        }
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

    #[inline(always)]
    fn banded<S: Simd>(self, base: Triple<S>, normal: Triple<S>, thresholds: Floats<S>) -> Triple<S> {
        let (light, style) = (self.light, self.style);
        let simd = thresholds.simd;
        let jitter = (thresholds - 0.5) * style.dither;
        let steps = f32::from(style.bands - 1);
        let cosine = normal.dot(light.direction);
        let away = normal.dot(light.away);
        let white = Triple::splat(simd, light.highlight);

        let mut tone = tone(cosine);
        let mut sheen = only((cosine + jitter * 0.1).simd_gt(SHEEN_COSINE), 1.0);
        let mut shine = only(normal.dot(light.halfway).simd_gt(HIGHLIGHT_COSINE), style.gloss);
        if style.shading == Shading::Jelly {
            // Light that enters at the top gathers low on the far side, and the thick edge stays deep.
            let pool = saturate((away * 0.72 + normal.z * 0.69 - 0.72) * 3.6);
            tone = saturate(tone.max(pool * 0.5 + 0.55) - saturate(0.62 - normal.z) * 1.1);
            sheen = sheen.max(real(whole(pool * 2.2 + jitter + 0.2)) * 0.9);
            shine = shine.max(only(normal.dot(light.glint).simd_gt(GLINT_COSINE), style.gloss * 0.8));
        }
        let level = real(whole(tone * steps + jitter + 0.5)) * (1.0 / steps);
        let lit = light.rich_ramp(base, level);
        // Scaling as well as adding keeps the lighter tone saturated.
        let lit = lit + (lit.scale(Floats::splat(simd, 0.1)) + light.highlight * 0.08).scale(sheen);
        let rim = only((away - normal.z * 0.55).simd_gt(0.62), style.rim);
        lit.mix(base.scale(Floats::splat(simd, 0.75)) + light.rim * 0.55, rim).mix(white, shine)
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
