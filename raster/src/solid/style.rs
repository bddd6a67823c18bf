//! How things look: the light of a scene and the style of an instance.

use glam::Vec3;

use crate::{Color, Image};

/// The one light of a scene. Start from a preset: `Light { shadow, ..Light::DAY }`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    /// The way to the light as the viewer sees it: X right, Y up, Z towards the viewer. Use
    /// [`Camera::to_view`](super::Camera::to_view) for a light that is fixed in the world.
    pub direction: Vec3,
    /// What white looks like in full light.
    pub color: Color,
    /// What multiplies a colour in full shadow, and under a contact shadow.
    pub shadow: Color,
    /// What is then added in shadow. It shifts the hue even of pure colours.
    pub haze: Color,
    /// The back light that catches the shaded edge of round things.
    pub rim: Color,
}

impl Light {
    /// Warm sun from the upper left, with violet-blue shadows.
    pub const DAY: Self = Self {
        direction: Vec3::new(-0.48, 0.64, 0.6),
        color: Color::hex(0xfffcf2),
        shadow: Color::hex(0x8884b4),
        haze: Color::hex(0x080820),
        rim: Color::hex(0xa8dcff),
    };
    /// Pale moonlight, with deep blue shadows.
    pub const NIGHT: Self = Self {
        color: Color::hex(0xe4eeff),
        shadow: Color::hex(0x5860a0),
        haze: Color::hex(0x080a26),
        rim: Color::hex(0x88b4ff),
        ..Self::DAY
    };
    /// Lamps or torches, with plum shadows.
    pub const LAMP: Self = Self {
        color: Color::hex(0xfff0d4),
        shadow: Color::hex(0x846484),
        haze: Color::hex(0x14061a),
        rim: Color::hex(0xffb878),
        ..Self::DAY
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shading {
    Unlit,
    Flat,
    Toon,
    Phong,
    Jelly,
}

/// The look of one instance. Start from a constant and adjust: `Style::TOON.outline(INK).tint(RED)`.
///
/// Amounts run from 0 to 1, and are clamped.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Style<'a> {
    pub(super) shading: Shading,
    pub(super) tint: Color,
    /// Its alpha is the amount.
    pub(super) flash: Color,
    pub(super) outline: Option<Color>,
    pub(super) opacity: f32,
    pub(super) gloss: f32,
    pub(super) rim: f32,
    pub(super) dither: f32,
    pub(super) clarity: f32,
    pub(super) bands: u8,
    pub(super) snapped: bool,
    pub(super) texture: Option<&'a Image>,
}

impl<'a> Style<'a> {
    /// One tone to a face, round shapes included. The cheapest lit style.
    pub const FLAT: Self = Self {
        shading: Shading::Flat,
        tint: Color::WHITE,
        flash: Color::CLEAR,
        outline: None,
        opacity: 1.0,
        gloss: 0.0,
        rim: 0.0,
        dither: 0.0,
        clarity: 0.0,
        bands: 3,
        snapped: false,
        texture: None,
    };
    /// The model's own colours, whatever the light.
    pub const UNLIT: Self = Self { shading: Shading::Unlit, ..Self::FLAT };
    /// A few crisp bands and a rim on round shapes; flat faces as in [`FLAT`](Self::FLAT).
    pub const TOON: Self = Self { shading: Shading::Toon, rim: 0.3, ..Self::FLAT };
    /// Toon with more bands, dithered seams and a hard highlight: billiard balls, bottles, ice.
    pub const GLOSSY: Self = Self { gloss: 0.9, rim: 0.4, dither: 0.4, bands: 5, ..Self::TOON };
    /// Glossy, with light that pools on the far side as if it had passed through: blobs and glass marbles.
    pub const JELLY: Self = Self { shading: Shading::Jelly, clarity: 0.3, rim: 0.5, ..Self::GLOSSY };
    /// Continuous per-pixel Phong lighting, with an exponent of 32.
    pub const PHONG: Self = Self { shading: Shading::Phong, gloss: 0.5, ..Self::FLAT };

    /// Multiplies the model's colours. Spheres and uncoloured shapes are white, so this is their colour.
    pub const fn tint(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    /// Fades the lit result towards `color`: a hit, a selection, fog.
    pub const fn flash(self, color: Color, amount: f32) -> Self {
        Self { flash: color.with_alpha((unit(amount) * 255.0) as u8), ..self }
    }

    /// Draws a one-pixel line round the silhouette, and a softer one where a mesh overlaps itself. An instance that
    /// is not fully opaque gets neither.
    pub const fn outline(self, color: Color) -> Self {
        Self { outline: Some(color), ..self }
    }

    /// Draws only this share of the pixels, in an ordered pattern: ghosts and fades, in any drawing order.
    pub const fn opacity(self, amount: f32) -> Self {
        Self { opacity: unit(amount), ..self }
    }

    /// The strength of the highlight.
    pub const fn gloss(self, amount: f32) -> Self {
        Self { gloss: unit(amount), ..self }
    }

    /// The strength of the back light in the banded styles.
    pub const fn rim(self, amount: f32) -> Self {
        Self { rim: unit(amount), ..self }
    }

    /// The number of tones in the banded styles, from 2 to 12.
    pub const fn bands(self, count: u8) -> Self {
        Self {
            bands: match count {
                ..2 => 2,
                2..12 => count,
                12.. => 12,
            },
            ..self
        }
    }

    /// How much of each band is dithered into the next. Small things look best with none.
    pub const fn dither(self, amount: f32) -> Self {
        Self { dither: unit(amount), ..self }
    }

    /// How much the light and dark of what is already drawn show through an exact sphere, in the banded styles.
    pub const fn clarity(self, amount: f32) -> Self {
        Self { clarity: unit(amount), ..self }
    }

    /// Moves the instance's origin to a whole pixel, so that it looks the same wherever it is, like a sprite.
    pub const fn snapped(self) -> Self {
        Self { snapped: true, ..self }
    }

    /// On a mesh, a repeating texture that multiplies its colours; texels under half alpha are holes, and the
    /// lighting is by face. On an exact sphere, a decal over the tint, spanning its own +Z and -Z sides.
    pub const fn texture(self, texture: &'a Image) -> Self {
        Self { texture: Some(texture), ..self }
    }
}

/// Clamps to 0..=1, with NaN as 0.
pub(super) const fn unit(amount: f32) -> f32 {
    if amount > 0.0 { amount.min(1.0) } else { 0.0 }
}
