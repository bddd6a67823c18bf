//! The sky: a dithered gradient, a rainbow, far islets, a sea of cloud and a few clouds that drift.

use isocade_engine::draw::twinkle;
use isocade_engine::palette::{GOLD, GREEN, PAPER, PINK, PURPLE, TEAL, WOOD};
use isocade_engine::prelude::*;
use isocade_engine::raster::flat::Blit;

use super::island;
use super::theme::{Heavens, MEADOW, Theme};
use crate::layout::Grid;
use crate::rules::{Cell, CellSet, Size};

/// Each drifting cloud's width in a full frame's pixels, height in the frame, start across it, and pixels a tick.
const DRIFTERS: [(i32, f32, f32, f32); 5] = [
    (52, 0.24, 0.78, 0.025),
    (64, 0.36, 0.2, 0.035),
    (84, 0.3, 0.55, 0.05),
    (104, 0.6, 0.88, 0.07),
    (124, 0.7, 0.22, 0.09),
];
/// Each far islet's place in the frame, and half the height of its tiles in pixels.
const ISLETS: [(f32, f32, i32); 3] = [(0.075, 0.36, 4), (0.93, 0.35, 3), (0.92, 0.7, 3)];
const RAINBOW: [Color; 5] = [PINK[4], GOLD[4], GREEN[5], TEAL[4], PURPLE[4]];

/// The top of the sky tells one theme's pictures from another's.
#[derive(Default)]
pub struct Sky {
    backdrop: Picture<Color>,
    drifters: [Picture<Color>; DRIFTERS.len()],
}

impl Sky {
    pub fn draw(&mut self, image: &mut Image, time: f32) {
        self.draw_in(&MEADOW, image, time);
    }

    pub fn draw_in(&mut self, theme: &Theme, image: &mut Image, time: f32) {
        let (frame, key) = (image.size(), theme.sky[0]);
        image.copy_from(self.backdrop.get(frame, key, |image| paint_backdrop(theme, image)), IVec2::ZERO);
        for (picture, (width, height, start, speed)) in self.drifters.iter_mut().zip(DRIFTERS) {
            let (width, haze) = (width * frame.min_element() / 360, 0.6 - speed * 6.0);
            let cloud =
                picture.get(ivec2(width, width * 2 / 5), key, |image| paint_cloud_in(theme, image, haze));
            let lap = (frame.x + width) as f32;
            let x = (start * lap + time * speed) % lap - width as f32;
            image.blit(cloud, vec2(x, height * frame.y as f32).as_ivec2());
        }
    }
}

fn paint_backdrop(theme: &Theme, image: &mut Image) {
    let (bounds, size) = (image.bounds(), image.size().as_vec2());
    image.gradient(bounds, &theme.sky);
    image.glow(size * vec2(0.5, 0.5), size * vec2(0.55, 0.5), theme.glow.with_alpha(70));
    match theme.heavens {
        Heavens::Rainbow => paint_rainbow(image),
        Heavens::Sun(place) => paint_orb(image, size * place, theme.glow),
        Heavens::Moon(place) => paint_night(image, size * place, theme.glow),
    }
    for (x, y, half_height) in ISLETS {
        let scaled = (half_height * bounds.h.min(360) / 360).max(1);
        paint_islet(theme, image, (size * vec2(x, y)).as_ivec2(), scaled);
    }
    for (bank, haze) in (0..).zip([0.55, 0.3, 0.0]) {
        let radius = (11.0 + 6.0 * bank as f32) * size.min_element() / 360.0;
        let level = size.y * (0.84 + 0.08 * bank as f32);
        let puffs = (0..(size.x / radius) as i32 + 2).map(|index| {
            let vary = |salt| math::noise(index, 10 * bank + salt);
            let x = (index as f32 + vary(0) * 0.6 - 0.5) * radius * 1.1;
            let off_centre = 2.0 * x / size.x - 1.0;
            // The banks rise towards the sides, which cradles the island.
            let top = level - radius * (off_centre * off_centre * 1.6 + vary(1) * 0.9);
            let girth = radius * (0.65 + 0.75 * vary(2) * vary(2));
            (vec2(x, top), girth)
        });
        let colors = theme.cloud.map(|color| color.mix(theme.sky[5], haze));
        for (at, girth) in puffs.clone() {
            let (half_width, top) = (girth.max(radius) as i32, (at.y + girth / 2.0) as i32);
            image.fill_rect(Rect::new(at.x as i32 - half_width, top, 2 * half_width, bounds.h), colors[0]);
        }
        paint_puffs(image, puffs, colors);
    }
}

fn paint_rainbow(image: &mut Image) {
    let size = image.size().as_vec2();
    let band = size.min_element() / 60.0;
    let center = vec2(size.x / 2.0, size.y * 0.3 + size.x * 0.25 + size.y * 0.24);
    for (index, color) in (0..).zip(RAINBOW) {
        let radius = size.x * 0.3 + size.y * 0.24 - band * index as f32;
        image.stroke_circle(center, radius, band, color.mix(Color::WHITE, 0.3).with_alpha(145));
    }
}

fn orb_radius(image: &Image) -> f32 {
    image.size().min_element() as f32 / 13.0
}

fn paint_orb(image: &mut Image, at: Vec2, light: Color) {
    let radius = orb_radius(image);
    for (scale, alpha) in [(2.1, 28), (1.6, 44), (1.25, 80), (1.0, 255)] {
        image.fill_circle(at, radius * scale, light.with_alpha(alpha));
    }
    image.fill_circle(at - radius * 0.08, radius * 0.86, light.mix(PAPER, 0.7));
}

fn paint_night(image: &mut Image, moon: Vec2, light: Color) {
    let (size, radius) = (image.size().as_vec2(), orb_radius(image));
    for star in 0..90 {
        let vary = |salt| math::noise(star, salt);
        let at = (size * vec2(vary(40), 0.8 * vary(41))).as_ivec2();
        twinkle(image, at, (vary(42) * vary(43) * 4.0) as i32, PAPER.faded(1.0 - 0.8 * vary(41)));
    }
    paint_orb(image, moon, light);
    for (x, y, width) in [(-0.35, -0.25, 0.2), (0.3, 0.2, 0.26), (-0.2, 0.45, 0.12)] {
        image.fill_circle(moon + vec2(x, y) * radius, width * radius, light);
    }
}

/// A piece of the same land, far away, with a tree in blossom.
fn paint_islet(theme: &Theme, image: &mut Image, at: IVec2, half_height: i32) {
    let mut islet = Image::new(20 * half_height, 24 * half_height);
    let (middle, unit) = (islet.bounds().center(), half_height as f32);
    let grid = Grid { size: Size::Six, middle, half_tile: ivec2(2, 1) * half_height };
    let floor = Cell::new(2, 2).map_or(CellSet::EMPTY, |cell| CellSet::of(cell).grown());
    island::paint_in(&Theme { is_wild: false, ..*theme }, &mut islet, &grid, floor);
    let foot = middle.as_vec2() + vec2(0.0, unit * 0.6);
    islet.fill_capsule(foot, foot - vec2(0.0, 3.0 * unit), unit * 0.4, WOOD[2]);
    let blossom = [(-1.5, -3.6, 1.5), (1.5, -3.5, 1.4), (0.0, -4.8, 1.9)];
    let puffs = blossom.into_iter().map(|(x, y, radius)| (foot + vec2(x, y) * unit, radius * unit));
    paint_puffs(&mut islet, puffs, [3, 4, 5].map(|tone| theme.blossom[tone]));
    image.blit_with(&islet, at - middle, Blit { tint: theme.sky[3].with_alpha(110), ..Blit::default() });
}

/// Fills `image` with one flat-bottomed cloud, which `haze` fades into the sky.
pub fn paint_cloud(image: &mut Image, haze: f32) {
    paint_cloud_in(&MEADOW, image, haze);
}

fn paint_cloud_in(theme: &Theme, image: &mut Image, haze: f32) {
    const PUFFS: [(f32, f32, f32); 6] = [
        (0.42, 0.5, 0.48),
        (0.63, 0.62, 0.4),
        (0.24, 0.72, 0.34),
        (0.79, 0.78, 0.28),
        (0.11, 0.85, 0.2),
        (0.91, 0.88, 0.16),
    ];
    let size = image.size().as_vec2();
    let puffs = PUFFS.into_iter().map(|(x, y, radius)| (size * vec2(x, y), size.y * radius));
    paint_puffs(image, puffs, theme.cloud.map(|color| color.mix(theme.haze, haze)));
}

/// Balls that merge into one mass, lit from the upper left. Each tone is painted for all before the next.
fn paint_puffs(
    image: &mut Image,
    puffs: impl Iterator<Item = (Vec2, f32)> + Clone,
    [shadow, body, light]: [Color; 3],
) {
    for (color, shift, scale) in [(light, 0.0, 1.0), (body, 0.16, 0.84), (shadow, 0.56, 0.46)] {
        for (at, radius) in puffs.clone() {
            let radii = vec2(scale + shift * 0.5, scale) * radius;
            image.fill_ellipse(at + vec2(0.3, 1.0) * shift * radius, radii, color);
        }
    }
}
