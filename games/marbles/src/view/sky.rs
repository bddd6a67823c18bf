//! The sky and the far desert, behind the mesa.

use isocade_engine::palette::*;
use isocade_engine::prelude::*;

/// The clouds move by a pixel for each of these that the view pans.
const PARALLAX: i32 = 14;
/// Each cloud's place, as a share of the frame, and its width.
const CLOUDS: [(Vec2, i32); 4] =
    [(vec2(0.12, 0.1), 70), (vec2(0.4, 0.04), 46), (vec2(0.68, 0.16), 84), (vec2(0.95, 0.08), 52)];

#[derive(Default)]
pub struct Sky {
    backdrop: Picture,
    clouds: [Picture; CLOUDS.len()],
}

impl Sky {
    /// Fills `image`, for a view whose origin is at `origin`.
    pub fn draw(&mut self, image: &mut Image, origin: IVec2) {
        let size = image.size();
        image.copy_from(self.backdrop.get(size, (), paint_backdrop), IVec2::ZERO);
        for (cloud, (place, width)) in self.clouds.iter_mut().zip(CLOUDS) {
            let (at, width) = ((place * size.as_vec2()).as_ivec2(), width * size.y / 360);
            let x = (at.x + (origin.x - size.x / 2).div_euclid(PARALLAX) + 50).rem_euclid(size.x + 100) - 100;
            image.blit(cloud.get(ivec2(width, width / 3), (), paint_cloud), ivec2(x, at.y));
        }
    }
}

fn paint_cloud(image: &mut Image) {
    let size = image.size().as_vec2();
    for (color, lift) in [(BLUE[5], 0.0), (Color::WHITE, 0.13)] {
        for (x, radius) in [(0.16, 0.4), (0.38, 0.8), (0.6, 0.6), (0.82, 0.4)] {
            let radius = radius * size.y * 0.62;
            image.fill_ellipse(
                vec2(x * size.x - lift * 8.0, size.y * (1.04 - lift) - radius * 0.6),
                vec2(radius * 1.5, radius),
                color,
            );
        }
    }
}

fn paint_backdrop(image: &mut Image) {
    let (size, horizon) = (image.size(), image.height() * 2 / 5);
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

    // Buttes, each range nearer, taller and less hazy than the last.
    for (range, mist) in [(0, 0.72), (1, 0.5), (2, 0.3)] {
        let scale = size.y as f32 / 360.0 * (1.0 + 0.45 * range as f32);
        let (base, pitch) = (horizon + (range * range * 7 + range * 4 + 2) * size.y / 360, 78.0 * scale);
        let [lit, shade] =
            [ORANGE[3].mix(RED[4], 0.5), PURPLE[3].mix(RED[2], 0.3)].map(|color| color.mix(haze, mist));
        for index in (0..=(size.x as f32 / pitch) as i32)
            .filter(|&index| math::noise(index, range) > 0.15 * range as f32)
        {
            let lot = |salt: i32| math::noise(index * 8 + salt, range + 5);
            let foot = vec2((index as f32 + lot(0) * 0.7) * pitch, base as f32);
            let (half, height) = ((5.0 + 17.0 * lot(1)) * scale, (13.0 + 17.0 * lot(2)) * scale);
            let flank = [(2.2, 0.0), (0.7, 0.25), (0.15, 0.48), (0.05, 0.93), (-0.1, 1.0)];
            let point = |side: f32, (out, up): (f32, f32)| {
                foot + vec2(side * (half + out * height * 0.5), -up * height)
            };
            let right = flank.map(|it| point(1.0, it));
            let outline: Vec<_> =
                flank.iter().map(|&it| point(-1.0, it)).chain(right.into_iter().rev()).collect();
            image.fill_polygon(&outline, lit);
            let ridge = [
                foot + vec2(half * 0.3, -height),
                foot + vec2(half * 0.45, -height * 0.5),
                foot + vec2(half * 0.1, 0.0),
            ];
            image.fill_polygon(&[&right[..], &ridge[..]].concat(), shade);
            for up in [0.55, 0.78] {
                let stratum =
                    Rect::new((foot.x - half) as i32, (foot.y - up * height) as i32, (2.0 * half) as i32, 1);
                image.fill_rect(stratum, shade.faded(0.5));
            }
        }
    }
    for streak in 0..70 {
        let depth = math::noise(streak, 90);
        let y = horizon + 8 + (depth * (size.y - horizon) as f32) as i32;
        let line =
            Rect::new((math::noise(streak, 91) * size.x as f32) as i32 - 20, y, 8 + (depth * 40.0) as i32, 1);
        image.fill_rect(line, SAND[5].faded(0.3));
    }
}
