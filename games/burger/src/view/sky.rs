//! Sky, hills and a far city, which slide by more slowly than the strip.

use isocade_engine::palette::*;
use isocade_engine::prelude::*;

use super::Scene;

/// Deep enough to meet the ground at any zoom, and wide enough for the longest pan.
const SIZE: IVec2 = ivec2(1200, 104);
/// The strip moves this many pixels for each of the backdrop's.
const PARALLAX: i32 = 3;

pub fn draw(image: &mut Image, backdrop: &mut Picture, scene: Scene) {
    let shift = (scene.camera.origin().x - 30) / PARALLAX;
    image.copy_from(backdrop.get(SIZE, (), paint), ivec2(shift, 0));
    for index in 0..7 {
        let drift = scene.time * (0.03 + 0.03 * math::noise(index, 1));
        let x = (index as f32 * 180.0 + drift) % SIZE.x as f32 - 60.0 + shift as f32;
        cloud(image, ivec2(x as i32, 30 + (22.0 * math::noise(index, 2)) as i32), 34 + 8 * (index % 3));
    }
}

pub fn cloud(image: &mut Image, at: IVec2, width: i32) {
    image.fill_round_rect(Rect::new(at.x, at.y + 2, width, 9), 4, BLUE[5]);
    image.fill_round_rect(Rect::new(at.x, at.y, width, 9), 4, Color::WHITE);
    image.fill_round_rect(Rect::new(at.x + width / 5, at.y - 7, width * 2 / 5, 14), 7, Color::WHITE);
    image.fill_round_rect(Rect::new(at.x + width / 2, at.y - 4, width / 3, 10), 5, Color::WHITE);
}

fn paint(image: &mut Image) {
    image.gradient(image.bounds(), &[BLUE[3], BLUE[4], BLUE[4], BLUE[5], PAPER]);
    hills(image, 66.0, 310.0, TEAL[4].mix(BLUE[5], 0.55));
    for tower in 0..34 {
        let height = 14 + (24.0 * math::noise(tower, 5)) as i32;
        let rect = Rect::new(500 + tower * 17, 84 - height, 15, height + 10);
        image.fill_rect(rect, BLUE[4].mix(NIGHT[5], 0.4 + 0.5 * math::noise(tower, 6)));
        for pane in 0..height / 5 * 3 {
            image.fill_rect(Rect::new(rect.x + 2 + pane % 3 * 4, rect.y + 3 + pane / 3 * 5, 2, 2), BLUE[5]);
        }
    }
    hills(image, 77.0, 190.0, GREEN[4].mix(TEAL[4], 0.55));
}

pub fn hills(image: &mut Image, level: f32, period: f32, color: Color) {
    for x in 0..image.width() {
        let top = level + 6.0 * math::wave(x as f32, period) + 3.0 * math::wave(x as f32, period * 0.37);
        image.fill_rect(Rect::new(x, top as i32, 1, SIZE.y), color);
        image.plot(ivec2(x, top as i32), color.mix(PAPER, 0.4));
    }
}
