//! The sky and the far desert, behind the mesa.

use arrayvec::ArrayVec;
use isocade_engine::palette::*;
use isocade_engine::prelude::*;

use super::valley;

/// The clouds move by a pixel for each of these that the view pans.
const PARALLAX: i32 = 14;
/// Each cloud's place, as a share of the frame, and its width.
const CLOUDS: [(Vec2, i32); 4] =
    [(vec2(0.12, 0.1), 70), (vec2(0.4, 0.04), 46), (vec2(0.68, 0.16), 84), (vec2(0.95, 0.08), 52)];

/// Each balloon's place, as a share of the frame, its width and its colours.
const BALLOONS: [(Vec2, i32, &Ramp); 2] = [(vec2(0.26, 0.16), 15, &PURPLE), (vec2(0.84, 0.2), 25, &RED)];

#[derive(Default)]
pub struct Sky {
    backdrop: Image,
    /// How far down the backdrop has been needed, and so painted. The mesa mostly hides the rest.
    painted_rows: i32,
    clouds: [Picture; CLOUDS.len()],
    balloons: [Picture; BALLOONS.len()],
}

impl Sky {
    /// Fills the clip of `image`, for a view whose origin is at `origin`, `ticks` into a race.
    pub fn draw(&mut self, image: &mut Image, origin: IVec2, ticks: u32) {
        let size = image.size();
        if self.backdrop.size() != size {
            (self.backdrop, self.painted_rows) = (Image::new(size.x, size.y), 0);
        }
        let lacking = Rect::new(0, self.painted_rows, size.x, image.clip().bottom() - self.painted_rows);
        if !lacking.is_empty() {
            self.backdrop.set_clip(lacking);
            paint_backdrop(&mut self.backdrop);
            self.painted_rows = lacking.bottom();
        }
        image.copy_from(&self.backdrop, IVec2::ZERO);
        valley::draw_train(image, ticks);
        let drifted = |place: Vec2, parallax: i32| {
            let at = (place * size.as_vec2()).as_ivec2();
            let drift = (origin.x - size.x / 2).div_euclid(parallax);
            at.with_x((at.x + drift + 50).rem_euclid(size.x + 100) - 100)
        };
        for (cloud, (place, width)) in self.clouds.iter_mut().zip(CLOUDS) {
            let width = width * size.y / 360;
            image.blit(cloud.get(ivec2(width, width / 3), (), paint_cloud), drifted(place, PARALLAX));
        }
        for (balloon, (place, width, ramp)) in self.balloons.iter_mut().zip(BALLOONS) {
            let picture = balloon.get(ivec2(width, width * 3 / 2), (), |image| paint_balloon(image, ramp));
            image.blit(picture, drifted(place, PARALLAX / 2));
        }
    }
}

fn paint_balloon(image: &mut Image, ramp: &Ramp) {
    let radius = image.width() as f32 / 2.0;
    let at = |x: f32, y: f32| (vec2(x, y) + 1.0) * radius;
    for (gore, color) in [(1.0, ramp[3]), (0.68, SAND[5]), (0.3, ramp[3].mix(ramp[4], 0.5))] {
        image.fill_ellipse(at(0.0, 0.0), vec2(gore, 1.0) * radius, color);
        let neck = [(-0.85, 0.5), (0.85, 0.5), (0.25, 1.3), (-0.25, 1.3)];
        image.fill_polygon(&neck.map(|(x, y)| at(x * gore, y)), color);
    }
    for side in [-0.2, 0.2] {
        image.line(at(side, 1.3).as_ivec2(), at(side, 1.6).as_ivec2(), WOOD[2]);
    }
    image.fill_polygon(&[at(-0.24, 1.55), at(0.24, 1.55), at(0.18, 1.9), at(-0.18, 1.9)], WOOD[2]);
}

fn paint_cloud(image: &mut Image) {
    let size = image.size().as_vec2();
    for (color, lift) in [(BLUE[5], 0.0), (Color::WHITE, 0.13)] {
        for (x, radius) in [(0.16, 0.4), (0.38, 0.8), (0.6, 0.6), (0.82, 0.4)] {
            let radius = radius * size.y * 0.62;
            let center = vec2(x * size.x - lift * 8.0, size.y * (1.04 - lift) - radius * 0.6);
            image.fill_ellipse(center, vec2(radius * 1.5, radius), color);
        }
    }
}

fn paint_backdrop(image: &mut Image) {
    let (size, horizon) = (image.size(), valley::horizon(image));
    let haze = BLUE[5].mix(SAND[5], 0.6);
    let sky = [BLUE[3], BLUE[3].mix(BLUE[4], 0.5), BLUE[4], BLUE[4].mix(BLUE[5], 0.5), BLUE[5], haze];
    image.gradient(Rect::new(0, 0, size.x, horizon), &sky);
    let plain = [
        haze.mix(PINK[4], 0.25),
        SAND[3].mix(PINK[4], 0.45),
        SAND[2].mix(PURPLE[4], 0.4),
        SAND[1].mix(PURPLE[3], 0.35),
    ];
    image.gradient(Rect::new(0, horizon, size.x, size.y - horizon), &plain);
    valley::paint_floor(image, haze);

    // Buttes, each range nearer, taller and less hazy than the last.
    for (range, mist) in [(0, 0.72), (1, 0.5), (2, 0.3)] {
        let scale = size.y as f32 / 360.0 * (1.0 + 0.45 * range as f32);
        let (base, pitch) = (horizon + (range * range * 7 + range * 4 + 2) * size.y / 360, 78.0 * scale);
        let [lit, shade] =
            [ORANGE[3].mix(RED[4], 0.5), PURPLE[3].mix(RED[2], 0.3)].map(|color| color.mix(haze, mist));
        let is_there = |&index: &i32| math::noise(index, range) > 0.15 * range as f32;
        for index in (0..=(size.x as f32 / pitch) as i32).filter(is_there) {
            let lot = |salt: i32| math::noise(index * 8 + salt, range + 5);
            let foot = vec2((index as f32 + lot(0) * 0.7) * pitch, base as f32);
            let (half, height) = ((5.0 + 17.0 * lot(1)) * scale, (13.0 + 17.0 * lot(2)) * scale);
            let flank = [(2.2, 0.0), (0.7, 0.25), (0.15, 0.48), (0.05, 0.93), (-0.1, 1.0)];
            let point = |side: f32, (out, up): (f32, f32)| {
                foot + vec2(side * (half + out * height * 0.5), -up * height)
            };
            let right = flank.map(|it| point(1.0, it));
            let outline: ArrayVec<_, 10> =
                flank.iter().map(|&it| point(-1.0, it)).chain(right.into_iter().rev()).collect();
            image.fill_polygon(&outline, lit);
            let ridge =
                [(0.3, 1.0), (0.45, 0.5), (0.1, 0.0)].map(|(out, up)| foot + vec2(half * out, -height * up));
            let shaded: ArrayVec<_, 8> = right.into_iter().chain(ridge).collect();
            image.fill_polygon(&shaded, shade);
            for up in [0.55, 0.78] {
                let stratum =
                    Rect::new((foot.x - half) as i32, (foot.y - up * height) as i32, (2.0 * half) as i32, 1);
                image.fill_rect(stratum, shade.faded(0.5));
            }
        }
    }
    valley::paint_landmarks(image, haze);
}
