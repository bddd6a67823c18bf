//! The sky: a dithered gradient, far islets, a sea of cloud and a few clouds that drift.

use isocade_engine::palette::{BLUE, GREEN, PAPER, PURPLE, TEAL};
use isocade_engine::prelude::*;

const GRADIENT: [Color; 8] = [
    Color::hex(0x2a5cd1),
    Color::hex(0x3072e3),
    Color::hex(0x3b8ef5),
    Color::hex(0x45a8fa),
    Color::hex(0x52c2fb),
    Color::hex(0x66d8f8),
    Color::hex(0x86eaf4),
    Color::hex(0xb0f6f0),
];
/// A cloud's shadow, body and light.
const CLOUD: [Color; 3] = [Color::hex(0xaecdf8), Color::hex(0xe0f1ff), Color::WHITE];
/// Each drifting cloud's width in pixels, height in the frame, start across it, and pixels a tick.
const DRIFTERS: [(i32, f32, f32, f32); 5] = [
    (52, 0.24, 0.78, 0.025),
    (64, 0.36, 0.2, 0.035),
    (84, 0.3, 0.55, 0.05),
    (104, 0.6, 0.88, 0.07),
    (124, 0.7, 0.22, 0.09),
];
/// Each far islet's place in the frame, and its half width in pixels.
const ISLETS: [(f32, f32, f32); 4] =
    [(0.07, 0.3, 17.0), (0.17, 0.25, 8.0), (0.92, 0.33, 13.0), (0.86, 0.68, 19.0)];

#[derive(Default)]
pub struct Sky {
    backdrop: Picture,
    drifters: [Picture; DRIFTERS.len()],
}

impl Sky {
    pub fn draw(&mut self, image: &mut Image, time: f32) {
        let frame = image.size();
        image.copy_from(self.backdrop.get(frame, (), paint_backdrop), IVec2::ZERO);
        for (picture, (width, height, start, speed)) in self.drifters.iter_mut().zip(DRIFTERS) {
            let haze = 0.6 - speed * 6.0;
            let cloud = picture.get(ivec2(width, width * 2 / 5), (), |image| paint_cloud(image, haze));
            let lap = (frame.x + width) as f32;
            let x = (start * lap + time * speed) % lap - width as f32;
            image.blit(cloud, vec2(x, height * frame.y as f32).as_ivec2());
        }
    }
}

fn paint_backdrop(image: &mut Image) {
    let (bounds, size) = (image.bounds(), image.size().as_vec2());
    image.gradient(bounds, &GRADIENT);
    image.glow(size * vec2(0.5, 0.5), size * vec2(0.55, 0.5), TEAL[5].with_alpha(70));
    for (x, y, half_width) in ISLETS {
        paint_islet(image, (size * vec2(x, y)).round(), half_width);
    }
    for (bank, haze) in [0.62, 0.34, 0.0].into_iter().enumerate() {
        let radius = (13.0 + 7.0 * bank as f32) * size.min_element() / 360.0;
        let level = size.y * (0.85 + 0.075 * bank as f32);
        let colors = CLOUD.map(|color| color.mix(GRADIENT[6], haze));
        image.fill_rect(Rect { y: level as i32, ..bounds }, colors[1]);
        for index in 0..=(size.x / (radius * 1.25)) as i32 + 1 {
            let vary = |salt| math::noise(index, 10 * bank as i32 + salt);
            let x = (index as f32 + vary(0) * 0.5 - 0.5) * radius * 1.25;
            let off_centre = 2.0 * x / size.x - 1.0;
            // The banks rise towards the sides, which cradles the island.
            let at = vec2(x, level - radius * (off_centre * off_centre * 1.3 + vary(1) * 0.5));
            image.fill_rect(
                Rect::new((x - radius) as i32, at.y as i32, 2 * radius as i32, bounds.h),
                colors[1],
            );
            paint_puff(image, at, radius * (0.8 + 0.5 * vary(2)), [colors[1], colors[1], colors[2]]);
        }
    }
}

fn paint_islet(image: &mut Image, at: Vec2, half_width: f32) {
    let far = |color: Color| color.mix(GRADIENT[3], 0.55);
    let shape = |points: [(f32, f32); 5]| points.map(|(x, y)| at + vec2(x, y) * half_width);
    image.fill_polygon(
        &shape([(-1.0, 0.0), (-0.8, 0.7), (-0.45, 0.8), (0.05, 1.7), (0.0, 0.0)]),
        far(PURPLE[4]),
    );
    image
        .fill_polygon(&shape([(1.0, 0.0), (0.75, 0.9), (0.5, 0.8), (0.05, 1.7), (0.0, 0.0)]), far(PURPLE[2]));
    image.fill_polygon(&shape([(-1.0, 0.0), (-1.0, 0.2), (0.0, 0.7), (1.0, 0.2), (1.0, 0.0)]), far(GREEN[2]));
    image
        .fill_polygon(&shape([(-1.0, 0.0), (0.0, 0.5), (1.0, 0.0), (0.0, -0.5), (-1.0, 0.0)]), far(GREEN[4]));
    image.fill_capsule(at, at - vec2(0.0, half_width * 0.5), half_width * 0.07, far(PAPER));
    let crown = [GREEN[2], GREEN[3], GREEN[5]].map(far);
    paint_puff(image, at - vec2(0.0, half_width * 0.75), half_width * 0.4, crown);
}

/// Fills `image` with one flat-bottomed cloud, which `haze` fades into the sky.
pub fn paint_cloud(image: &mut Image, haze: f32) {
    const PUFFS: [(f32, f32, f32); 7] = [
        (0.42, 0.46, 0.45),
        (0.63, 0.56, 0.36),
        (0.24, 0.68, 0.3),
        (0.8, 0.74, 0.25),
        (0.1, 0.84, 0.16),
        (0.92, 0.87, 0.13),
        (0.52, 0.86, 0.3),
    ];
    let (size, colors) = (image.size().as_vec2(), CLOUD.map(|color| color.mix(BLUE[4], haze)));
    let bounds = image.bounds();
    image.fill_round_rect(
        Rect { y: bounds.h * 3 / 4, h: bounds.h - bounds.h * 3 / 4, ..bounds.inset(3) },
        8,
        colors[0],
    );
    for (x, y, radius) in PUFFS {
        paint_puff(image, size * vec2(x, y), size.y * radius, colors);
    }
}

/// A ball lit from the upper left.
fn paint_puff(image: &mut Image, at: Vec2, radius: f32, [shadow, body, light]: [Color; 3]) {
    image.fill_circle(at, radius, shadow);
    image.fill_circle(at - vec2(0.06, 0.1) * radius, radius * 0.9, light);
    image.fill_circle(at + vec2(0.04, 0.08) * radius, radius * 0.8, body);
}
