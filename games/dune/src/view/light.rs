//! Relights a picture, and prints it with a dither.

use std::array::from_fn;

use isocade_engine::prelude::*;
use isocade_engine::raster::flat::bayer;

use crate::rules::story::Light;

/// The distance between the levels that a printed channel can take.
const INK_STEP: u32 = 15;

/// The colours that a light gives to five even steps from black to white, and how far it overrules a
/// picture's own, out of 256.
fn grade(light: Light) -> ([u32; 5], u32) {
    match light {
        Light::Dawn => ([0x1c1838, 0x6a5088, 0xe89c94, 0xffdcb0, 0xfffbe8], 140),
        Light::Noon => ([0x281828, 0xa06c48, 0xf0c478, 0xfff0c0, 0xffffff], 150),
        Light::Dusk => ([0x140c28, 0x4c1c54, 0xa83c54, 0xf08444, 0xffdc90], 170),
        Light::Night => ([0x080820, 0x181c50, 0x2c4080, 0x5474b4, 0xdcecff], 200),
        Light::Lamp => ([0x100810, 0x48241c, 0xa85c24, 0xf4b048, 0xfff0b8], 170),
        Light::Ember => ([0x100414, 0x500c24, 0xb42828, 0xf87838, 0xffe0a0], 165),
        Light::Salt => ([0x302c48, 0x8888a8, 0xd0ccd8, 0xf4f0e8, 0xffffff], 190),
        Light::Dream => ([0x140830, 0x502090, 0xc048b0, 0x70d0e0, 0xf0ffe8], 175),
        Light::Poison => ([0x080c14, 0x243430, 0x587048, 0xa8b868, 0xf0f4c0], 195),
    }
}

/// Moves each opaque pixel towards the colour that `light` gives to its brightness.
pub fn relight(image: &mut Image, light: Light) {
    let (steps, strength) = grade(light);
    let shares: [[u32; 3]; 256] = from_fn(|level| {
        let (step, between) = (level / 64, (level % 64) as f32 / 64.0);
        let [red, green, blue, _] =
            Color::hex(steps[step]).mix(Color::hex(steps[step + 1]), between).channels();
        [red, green, blue].map(|channel| u32::from(channel) * strength)
    });
    for pixel in image.pixels_mut() {
        if let [255, red, green, blue] = pixel.to_be_bytes().map(u32::from) {
            let share = shares[((5 * red + 9 * green + 2 * blue) / 16) as usize];
            let mix = |own: u32, share: u32| (own * (256 - strength) + share) >> 8;
            *pixel = 255 << 24 | mix(red, share[0]) << 16 | mix(green, share[1]) << 8 | mix(blue, share[2]);
        }
    }
}

pub fn relit(color: Color, light: Light) -> Color {
    let mut swatch = Image::from_fn(1, 1, |_, _| color.with_alpha(255));
    relight(&mut swatch, light);
    Color::hex(swatch.pixels()[0] & 0xff_ffff).with_alpha(color.alpha())
}

/// Turns the smooth gradients of opaque pixels into an ordered dither.
pub fn print(image: &mut Image) {
    // For each of the 4x4 thresholds, what each level of a channel prints as.
    let inks: [[[u8; 256]; 4]; 4] = from_fn(|y| {
        from_fn(|x| {
            let threshold = (bayer(x as i32, y as i32) * INK_STEP as f32) as u32;
            from_fn(|level| ((level as u32 + threshold) / INK_STEP * INK_STEP) as u8)
        })
    });
    for (y, inks) in (0..image.height()).zip(inks.iter().cycle()) {
        for (x, pixel) in image.row_mut(y).iter_mut().enumerate() {
            if let [255, red, green, blue] = pixel.to_be_bytes() {
                let ink = |level: u8| inks[x % 4][usize::from(level)];
                *pixel = u32::from_be_bytes([255, ink(red), ink(green), ink(blue)]);
            }
        }
    }
}
