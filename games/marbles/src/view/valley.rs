//! The valley far below the mesa: a river, a railway and a frontier town.

use std::sync::LazyLock;

use isocade_engine::palette::*;
use isocade_engine::prelude::*;

const VIADUCT_PX: i32 = 17;
const ARCH_PX: i32 = 18;
const TRAIN_TICKS_PER_PX: u32 = 3;
/// Each house's place from the middle of the town, its width, its height and its paint, from the back.
const HOUSES: [(IVec2, i32, i32, &Ramp); 9] = [
    (ivec2(-16, -9), 9, 27, &SAND),
    (ivec2(-40, -7), 17, 13, &TEAL),
    (ivec2(-6, -8), 17, 12, &SAND),
    (ivec2(20, -6), 21, 17, &RED),
    (ivec2(-62, 8), 17, 12, &GOLD),
    (ivec2(-33, 13), 25, 20, &RED),
    (ivec2(0, 15), 17, 14, &BLUE),
    (ivec2(27, 13), 21, 13, &SAND),
    (ivec2(56, 7), 13, 12, &PURPLE),
];

const TRAIN_ART: &str = "
    ......................ww..www............................
    .....................wwwwwwwww..ww.......................
    .......................ww.wwww.wwww..w...................
    ..........................................ww.............
    .............................................w...........
    ....................................kkkkkk..kkkk.........
    kkkkkkkkkkkkk.kkkkkkkkkkkkk..........rwwr.y..kk..........
    yyyyyyyyyyyyy.rrrrrrrrrrrrr...kkkk...rwwrttttttty........
    ywwywwywwywwy.rwwrwwrwwrwwr.tttttttt.rrrrtytttytt........
    yyyyyyyyyyyyy.rrrrrrrrrrrrr.tttttttt.rrrrtytttytt........
    kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkrr.......
    .kk.......kk...kk.......kk...kk..kk..kkk.kkk..k.rrr......";

static TRAIN: LazyLock<Image> = LazyLock::new(|| {
    let legend = [('k', PURPLE[1]), ('w', PAPER), ('r', RED[3]), ('y', GOLD[4]), ('t', TEAL[2])];
    Image::from_art(TRAIN_ART, &legend)
});

/// The row at which the sky ends.
pub fn horizon(image: &Image) -> i32 {
    image.height() * 2 / 5
}

fn rails(image: &Image) -> i32 {
    horizon(image) + image.height() / 8
}

/// How near the ground on row `y` is, from 0 at the horizon to 1, and where the river crosses that row.
fn river(image: &Image, y: i32) -> (f32, f32) {
    let near = (y - horizon(image)) as f32 / (image.height() - horizon(image)) as f32;
    let bend = math::sin(13.0 * near.sqrt() - 1.0) * (0.02 + 0.1 * near);
    (near, image.width() as f32 * (0.2 + 0.06 * near + bend))
}

/// What lies flat: drifts of sand and the river between its green banks.
pub fn paint_floor(image: &mut Image, haze: Color) {
    let (size, horizon) = (image.size().as_vec2(), horizon(image));
    for drift in 0..90 {
        let lot = |salt: i32| math::noise(drift, 90 + salt);
        let center = vec2(lot(1) * size.x, math::lerp(horizon as f32 + 8.0, size.y, lot(0)));
        let color = [SAND[4].faded(0.3), PURPLE[3].faded(0.12), ORANGE[4].faded(0.3)][drift as usize % 3];
        image.fill_ellipse(center, vec2(9.0, 0.9) * (1.0 + 6.0 * lot(0) * lot(2)), color);
    }
    let water = BLUE[4].mix(TEAL[3], 0.3);
    for y in horizon.max(image.clip().y)..image.clip().bottom() {
        let (near, x) = river(image, y);
        let ripple = math::noise(y, 7);
        let bands = [(2.6 + ripple, GREEN[3].mix(SAND[2], 0.55)), (1.15, TEAL[5]), (1.0, water)];
        let glint = (ripple > 0.8).then_some((0.4 * math::noise(y, 8), PAPER));
        for (share, color) in bands.into_iter().chain(glint) {
            let width = size.x * (0.012 + 0.07 * near) * share;
            let row = Rect::around(ivec2(x as i32, y), width as i32, 1);
            image.fill_rect(row, color.mix(haze, 0.6 - 0.5 * near));
        }
    }
}

/// What stands on the floor, from the back. A small card has no room for it.
pub fn paint_landmarks(image: &mut Image, haze: Color) {
    if !has_railway(image) {
        return;
    }
    paint_viaduct(image, haze);
    let town = ivec2(image.width() * 3 / 4, rails(image) + 62);
    for y in rails(image) + VIADUCT_PX + 6..image.height() + 12 {
        let (near, river_x) = river(image, y);
        let (lot, scale) = (|salt: i32| math::noise(y, 20 + salt), 0.4 + 1.3 * near);
        let foot = vec2(lot(0) * image.width() as f32, y as f32);
        let is_clear = !Rect::around(town, 170, 70).contains(foot) && (foot.x - river_x).abs() > 60.0 * scale;
        let tint = |color: Color| color.mix(haze, 0.5 - 0.3 * near);
        if lot(1) < 0.3 {
            let bank = (lot(2) - 0.5).signum() * image.width() as f32 * (0.025 + 0.06 * near + 0.02 * lot(3));
            let greens = [GREEN[1], GREEN[2], GREEN[3]].map(tint);
            paint_tree(image, vec2(river_x + bank, y as f32), scale, greens);
        } else if lot(1) < 0.7 && is_clear {
            paint_saguaro(image, foot, scale, tint(TEAL[1].mix(GREEN[2], 0.5)));
        }
    }
    image.fill_ellipse(town.as_vec2() + vec2(5.0, 7.0), vec2(88.0, 21.0), SAND[4].faded(0.55));
    for (place, width, height, ramp) in HOUSES {
        let front = Rect::new(town.x + place.x, town.y + place.y - height, width, height);
        paint_house(image, front, ramp, haze);
    }
}

fn has_railway(image: &Image) -> bool {
    image.height() >= 300
}

pub fn draw_train(image: &mut Image, ticks: u32) {
    if has_railway(image) {
        let lap = (image.width() + 2 * TRAIN.width()) as u32;
        let x = ((lap * 5 / 8 + ticks / TRAIN_TICKS_PER_PX) % lap) as i32 - TRAIN.width();
        image.blit(&TRAIN, ivec2(x, rails(image) - TRAIN.height()));
    }
}

fn paint_viaduct(image: &mut Image, haze: Color) {
    let (top, stone) = (rails(image), RED[2].mix(PURPLE[3], 0.4).mix(haze, 0.35));
    for x in 0..image.width() {
        let across = (x % ARCH_PX - 7) as f32;
        let is_pier = across > 7.0;
        let depth = if is_pier { VIADUCT_PX } else { 11 - (56.0 - across * across).sqrt() as i32 };
        let color = if across == 8.0 { stone.mix(haze, 0.45) } else { stone };
        image.fill_rect(Rect::new(x, top, 1, depth), color);
    }
    image.fill_rect(Rect::new(0, top, image.width(), 1), SAND[5]);
    image.fill_rect(Rect::new(0, top + VIADUCT_PX, image.width(), 2), PURPLE[3].faded(0.25));
}

fn paint_tree(image: &mut Image, foot: Vec2, scale: f32, greens: [Color; 3]) {
    for (color, (lift, radius)) in greens.into_iter().zip([(0.0, 5.5), (1.2, 4.6), (2.6, 2.6)]) {
        image.fill_circle(foot - vec2(0.6 * lift, 4.0 + lift) * scale, radius * scale, color);
    }
}

fn paint_saguaro(image: &mut Image, foot: Vec2, scale: f32, color: Color) {
    const LIMBS: [[(f32, f32); 2]; 4] = [
        [(0.0, 0.0), (0.0, -11.0)],
        [(-3.2, -4.0), (3.2, -5.5)],
        [(-3.2, -4.0), (-3.2, -7.5)],
        [(3.2, -5.5), (3.2, -9.0)],
    ];
    image.fill_ellipse(foot + Vec2::X * 3.0 * scale, vec2(5.0, 1.3) * scale, PURPLE[2].faded(0.25));
    for limb in LIMBS {
        let [from, to] = limb.map(|end| foot + Vec2::from(end) * scale);
        image.fill_capsule(from, to, scale, color);
    }
}

/// A false front with a cornice, windows and a porch, and one side in shade.
fn paint_house(image: &mut Image, front: Rect, ramp: &Ramp, haze: Color) {
    let mut fill = |rect: Rect, color: Color| image.fill_rect(rect, color.mix(haze, 0.25));
    fill(Rect::new(front.right(), front.y + 3, 6, front.h - 3), ramp[2].mix(PURPLE[2], 0.5));
    fill(Rect::new(front.right(), front.y + 2, 7, 2), WOOD[1]);
    fill(front, ramp[3].mix(ramp[4], 0.5));
    fill(Rect::new(front.x + 3, front.y - 3, front.w - 6, 3), ramp[3]);
    fill(Rect::new(front.x - 1, front.y, front.w + 2, 1), PAPER);
    for x in (front.x + 2..front.right() - 2).step_by(4) {
        fill(Rect::new(x, front.y + 2, 2, 3), PURPLE[1]);
        fill(Rect::new(x, front.bottom() - 4, 3, 4), WOOD[1]);
    }
    fill(Rect::new(front.x - 1, front.bottom() - 6, front.w + 2, 2), SAND[5]);
    fill(Rect::new(front.x - 1, front.bottom(), front.w + 9, 1), WOOD[2]);
}
