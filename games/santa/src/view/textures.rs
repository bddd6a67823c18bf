//! Tiles, walls, bricks and ice, painted by rule at about one texel to a pixel.

use isocade_engine::palette::{BLUE, GOLD, GREEN, INK, ORANGE, RED, Ramp, WOOD};
use isocade_engine::prelude::*;
use isocade_engine::raster::flat::Mottle;

/// Moonlit snow, from deep shadow to sparkle.
pub const SNOW: [Color; 5] = [
    Color::hex(0x8088cc),
    Color::hex(0xa9b6ec),
    Color::hex(0xc8d6f8),
    Color::hex(0xdde9ff),
    Color::hex(0xf6faff),
];

/// The length of one picture of tiles or of wall.
pub const BAY_METRES: f32 = 4.0;
/// The height of one picture of wall.
pub const STOREY_METRES: f32 = 2.6;
/// Its size in texels.
pub const STOREY: IVec2 = ivec2(84, 78);
const TEXELS_PER_METRE: f32 = 32.0;
/// One tile, along the ridge and down the slope.
const TILE_METRES: Vec2 = vec2(0.5, 0.4);
const TILE_TEXELS: usize = (TILE_METRES.x * TEXELS_PER_METRE) as usize;

/// Smooth noise from 0 to 1 over a picture of `size`, which repeats every `period` in X. `place` takes a pixel to
/// its point in the noise, each axis on its own.
pub fn billows(size: IVec2, period: i32, seed: i32, place: impl Fn(Vec2) -> Vec2) -> Mottle {
    let cell = |point: f32| (point.floor() as i32, math::ease_in_out(point - point.floor()));
    Mottle::new(
        Rect::new(0, 0, size.x, size.y),
        |x| cell(place(Vec2::splat(x as f32)).x),
        |y| cell(place(Vec2::splat(y as f32)).y),
        |x, y| math::noise(x.rem_euclid(period), y + 97 * seed),
    )
}

/// A slope of an even or an odd `bay`, with the ridge at the top: fish-scale tiles under snow that thins towards
/// the eaves.
pub fn tiles(half_width: f32, clay: &Ramp, seed: i32, bay: i32) -> Image {
    let size = (vec2(BAY_METRES, half_width) * TEXELS_PER_METRE).as_ivec2();
    let metres = |texel: Vec2| (texel + vec2((bay * size.x) as f32, 0.0) + 0.5) / TEXELS_PER_METRE;
    let drifts = billows(size, 5, seed, |texel| metres(texel) * vec2(0.625, 1.2));
    let fringe = billows(size, 16, seed, |texel| metres(texel) * 2.0);
    let blanket = billows(size, 4, seed + 1, |texel| metres(texel) * vec2(0.5, 0.9));
    let files: [File; TILE_TEXELS] = std::array::from_fn(|x| File::at(metres(vec2(x as f32, 0.0)).x));
    let mut image = Image::new(size.x, size.y);
    // A texel mostly lies on the same tile as the one before.
    let (mut last_tile, mut luck) = (IVec2::MIN, 0.0);
    for y in 0..size.y {
        let from_ridge = metres(vec2(0.0, y as f32)).y;
        let noises = drifts.row(y).zip(fringe.row(y)).zip(blanket.row(y));
        let course = files.each_ref().map(|file| file.tile_at(from_ridge));
        for (x, (pixel, ((drifts, fringe), blanket))) in image.row_mut(y).iter_mut().zip(noises).enumerate() {
            let (tile, down, across) = course[x % TILE_TEXELS];
            let tile = tile + IVec2::X * (x / TILE_TEXELS) as i32;
            if tile != last_tile {
                (last_tile, luck) = (tile, math::noise(tile.x.rem_euclid(16), tile.y + seed));
            }
            let bare = (0.2 + 0.3 * drifts + 0.25 * fringe) * (0.6 + 0.33 * half_width);
            // Snow lies longest in the middle of each tile.
            let depth = half_width - from_ridge - bare + 0.12 * (1.0 - across * across);
            let cover = depth * 0.3 + 0.9 * blanket + 0.25 * luck;
            let color = match () {
                () if depth < 0.0 && (depth > -0.06 || down < 0.14 || across.abs() > 0.88) => clay[0],
                () if depth < 0.0 && down > 0.8 => clay[3],
                () if depth < 0.0 => clay[1].mix(clay[2], 0.45 + 0.55 * luck),
                () if depth < 0.06 => SNOW[1],
                () if depth < 0.14
                    || from_ridge < 0.05 + 0.1 * drifts
                    || math::noise(x as i32, y + seed) > 0.996 =>
                {
                    SNOW[4]
                }
                () if cover < 0.75 && down < 0.13 => SNOW[1],
                () if cover < 1.15 && down < 0.24 => SNOW[2],
                () if cover < 0.95 && down > 0.8 => SNOW[4],
                () => SNOW[3],
            };
            *pixel = color.pixel();
        }
    }
    image
}

/// A line straight down the slope: in even courses and in odd, its tile and how far across that it is (-1 to 1).
struct File([(i32, f32); 2]);

impl File {
    fn at(metres: f32) -> Self {
        let columns = [0.0, 0.5].map(|stagger| metres / TILE_METRES.x + stagger);
        Self(columns.map(|column| (column as i32, 2.0 * column.fract() - 1.0)))
    }

    /// The tile that shows at a point, how far down its visible part that is (0 to 1), and how far across.
    #[inline]
    fn tile_at(&self, from_ridge: f32) -> (IVec2, f32, f32) {
        let (courses, crossing) = (from_ridge / TILE_METRES.y, |course: i32| self.0[(course & 1) as usize]);
        let lip = |course: i32| (course + 1) as f32 - 0.45 * crossing(course).1 * crossing(course).1;
        let course = courses as i32 + i32::from(courses > lip(courses as i32));
        let (column, across) = crossing(course);
        (ivec2(column, course), math::progress(courses, lip(course - 1), lip(course)), across)
    }
}

/// Staggered bricks of `size` texels, lighter and darker at random.
pub fn brick(x: i32, y: i32, size: IVec2, mortar: Color, body: [Color; 2]) -> Color {
    let (row, x) = (y / size.y, x + y / size.y % 2 * size.x / 2);
    let is_joint = y % size.y == 0 || x % size.x == 0;
    if is_joint { mortar } else { body[0].mix(body[1], math::noise(x / size.x, row)) }
}

/// The side of a chimney.
pub fn bricks() -> Image {
    Image::from_fn(24, 29, |x, y| {
        brick(x, y, ivec2(10, 5), RED[0].mix(RED[1], 0.6), [RED[2], ORANGE[2].mix(RED[4], 0.4)])
    })
}

/// One storey of a wall at night, with two lit windows.
pub fn wall(stone: Color, shutters: &Ramp) -> Image {
    let mut wall = Image::from_fn(STOREY.x, STOREY.y, |x, y| {
        brick(x, y, ivec2(12, 6), stone.mix(INK, 0.45), [stone.mix(INK, 0.2), stone])
    });
    wall.fill_rect(Rect::new(0, 73, STOREY.x, 5), WOOD[0]);
    wall.fill_rect(Rect::new(0, 71, STOREY.x, 3), SNOW[0]);
    for (x, has_tree) in [(11, true), (53, false)] {
        let pane = Rect::new(x, 26, 20, 31);
        wall.glow(pane.center().as_vec2(), vec2(21.0, 32.0), ORANGE[3].with_alpha(130));
        for shutter in [pane.x - 7, pane.right() + 2].map(|x| Rect::new(x, pane.y - 1, 5, pane.h + 2)) {
            wall.fill_rect(shutter, shutters[1]);
            wall.stroke_rect(shutter, shutters[0]);
        }
        wall.fill_rect(pane.inset(-2), WOOD[0]);
        wall.gradient(pane, &[ORANGE[4], GOLD[4], GOLD[5]]);
        let foot = ivec2(pane.center().x, pane.bottom()).as_vec2();
        if has_tree {
            for tier in [0.0, 7.0, 13.0] {
                let (base, half) = (foot - Vec2::Y * (2.0 + tier), 8.0 - 0.25 * tier);
                let boughs = [base - Vec2::X * half, base + Vec2::X * half, base - Vec2::Y * 12.0];
                wall.fill_polygon(&boughs, GREEN[2]);
                wall.fill_circle(base + vec2(0.4 * tier - 4.0, -4.0), 1.5, RED[3]);
            }
        } else {
            for side in [-10.0, 10.0] {
                let top = foot + vec2(side, -31.0);
                wall.fill_polygon(&[top, top - Vec2::X * side * 0.8, top + Vec2::Y * 22.0], RED[2]);
            }
            wall.fill_rect(Rect::new(x + 9, pane.y, 2, pane.h), WOOD[1]);
            wall.fill_rect(Rect::new(x, pane.y + 12, pane.w, 2), WOOD[1]);
        }
        wall.fill_round_rect(Rect::new(x - 4, pane.bottom(), pane.w + 8, 4), 2, SNOW[2]);
        wall.fill_round_rect(Rect::new(x - 4, pane.y - 5, pane.w + 8, 3), 2, SNOW[1]);
    }
    wall
}

/// A sheet of ice, clear outside its rim.
pub fn ice() -> Image {
    let size = ivec2(56, 112);
    let point = |texel: Vec2| (texel + 0.5) / size.as_vec2() * 2.0 - 1.0;
    let rim = billows(size, 16, 3, |texel| point(texel) * vec2(2.0, 4.0) + 8.0);
    Image::from_fn(size.x, size.y, |x, y| {
        let reach = point(ivec2(x, y).as_vec2()).length() + 0.14 * rim.at(x, y);
        let streak = (x + y * 2 / 3) % 44;
        match () {
            () if reach > 1.05 => Color::CLEAR,
            () if reach > 0.98 => Color::WHITE,
            () if reach > 0.9 => BLUE[2],
            () if reach < 0.8 && matches!(streak, 10..=14 | 19..=20) => BLUE[5],
            () if reach > 0.76 || streak > 34 => BLUE[3].mix(BLUE[4], 0.45),
            () => BLUE[4],
        }
    })
}
