//! The shell's own pictures: backdrop, logo, medals and confetti.

use isocade_engine::Options;
use isocade_engine::draw::twinkle;
use isocade_engine::palette::{BLUE, GOLD, GREEN, INK, NIGHT, ORANGE, PAPER, PINK, Ramp, STONE, TEAL};
use isocade_engine::prelude::*;
use isocade_engine::raster::baked;
use isocade_engine::raster::flat::Blit;

const MEDAL_SIZE: IVec2 = ivec2(24, 32);

/// A dusk sky over an isometric town, lit in `ramp`.
pub fn backdrop(image: &mut Image, ramp: &Ramp) {
    let size = image.size();
    let dusk = |shade: usize, amount| NIGHT[1].mix(ramp[shade], amount);
    let haze = dusk(3, 0.62).mix(PINK[3], 0.2);
    let horizon = size.y - 96;
    image.clear(haze);
    let sky = [NIGHT[0], NIGHT[0].mix(dusk(0, 0.5), 0.7), dusk(1, 0.4), dusk(1, 0.75), dusk(2, 0.55), haze];
    image.gradient(Rect::new(0, 0, size.x, horizon), &sky);
    for star in 0..110 {
        let height = math::noise(star, 2);
        let at =
            (vec2(math::noise(star, 1), height * height * 0.8) * ivec2(size.x, horizon).as_vec2()).as_ivec2();
        let light = PAPER.faded(0.25 + 0.6 * math::noise(star, 3));
        image.plot(at, light);
        if star % 14 == 0 {
            twinkle(image, at, 2, light.faded(0.5));
        }
    }
    const ROWS: i32 = 11;
    for row in 0..ROWS {
        let fog = 0.82 * (1.0 - row as f32 / (ROWS - 1) as f32);
        for column in -1..size.x / 48 + 2 {
            let foot = ivec2(column * 48 + row % 2 * 24, horizon + 6 + row * 12);
            let roll = math::noise(column, row + 10);
            let floors = 1 + (roll * roll * roll * (11 - row * 2 / 3) as f32) as i32;
            tower(image, foot, floors, |shade| shade.mix(haze, fog), ramp);
        }
    }
}

fn tower(image: &mut Image, foot: IVec2, floors: i32, fogged: impl Fn(Color) -> Color, ramp: &Ramp) {
    const HALF: f32 = 18.0;
    const FLOOR: i32 = 8;
    let base = foot.as_vec2();
    let roof = base - vec2(0.0, (floors * FLOOR + 4) as f32);
    for (side, wall) in [(-1, NIGHT[1].mix(ramp[1], 0.3)), (1, NIGHT[0].mix(INK, 0.4))] {
        let out = vec2(side as f32 * HALF, -HALF / 2.0);
        image.fill_polygon(&[base, base + out, roof + out, roof], fogged(wall));
        for (floor, bay) in (0..floors).flat_map(|floor| (0..3).map(move |bay| (floor, bay))) {
            let at = foot + ivec2(side * (4 + bay * 5) - 1, -(10 + floor * FLOOR + bay * 5 / 2));
            let roll = math::noise(at.x, at.y);
            let glass = if roll < 0.2 {
                GOLD[4]
            } else if roll < 0.3 {
                ramp[4]
            } else {
                wall.mix(INK, 0.4)
            };
            image.fill_rect(Rect::new(at.x, at.y, 2, 3), fogged(glass));
        }
    }
    let corners = [vec2(0.0, 0.0), vec2(HALF, -HALF / 2.0), vec2(0.0, -HALF), vec2(-HALF, -HALF / 2.0)];
    let middle = vec2(0.0, -HALF / 2.0);
    image.fill_polygon(&corners.map(|corner| roof + corner), fogged(NIGHT[3].mix(ramp[2], 0.4)));
    let well = corners.map(|corner| roof + middle + (corner - middle) * 0.75);
    image.fill_polygon(&well, fogged(NIGHT[2].mix(ramp[1], 0.4)));
}

/// The cube, at the left of `area`.
pub fn emblem(canvas: &mut Canvas, area: Rect) {
    let cube = crate::logo();
    canvas.blit(cube, ivec2(area.x, area.center().y - cube.height() / 2));
}

/// The cube and the name, from the left of `area`.
pub fn logo(canvas: &mut Canvas, area: Rect) {
    emblem(canvas, area);
    let at = ivec2(area.x + crate::logo().width() + 6, area.center().y - 14);
    canvas.text(at, TextStyle::banner(Face::Display, &GOLD), "Isocade");
}

/// The cube and a venue's `title`, as large as fits in `area`.
pub fn venue_logo(canvas: &mut Canvas, mut area: Rect, title: &str) {
    emblem(canvas, area);
    area.cut_left(crate::logo().width() + 6);
    canvas.label(area, title_style(title, &GOLD, area.w), title);
}

/// Large letters if `title` fits in `width` with them, and else small ones, which may take two lines.
pub fn title_style(title: &str, ramp: &Ramp, width: i32) -> TextStyle {
    match Face::Heading.width(title) + 4 <= width {
        true => TextStyle::banner(Face::Heading, ramp),
        false => TextStyle::new(Face::Bold, ramp[4]).outlined(INK),
    }
}

/// A game's cover, with the corners rounded off.
pub fn cover(image: &mut Image, game: &GameInfo, options: &Options) {
    match game.extras.cover_with {
        Some(paint) => paint(image, options),
        None => (game.cover)(image),
    }
    let (width, height) = (image.width() as usize, image.height());
    for (y, cut) in (0..height).zip([4, 2, 1, 1]) {
        let row = image.row_mut(y);
        row[..cut.min(width)].fill(0);
        row[width.saturating_sub(cut)..].fill(0);
    }
}

/// Bronze (0), silver or gold on its ribbon, or its empty place.
pub fn medal(image: &mut Image, center: IVec2, medal: usize, is_earned: bool) {
    let source = Some(Rect::new(medal as i32 * MEDAL_SIZE.x, 0, MEDAL_SIZE.x, MEDAL_SIZE.y));
    let tint = if is_earned { Color::CLEAR } else { NIGHT[2].with_alpha(215) };
    image.blit_with(baked!("medals"), center - MEDAL_SIZE / 2, Blit { source, tint, ..Blit::default() });
}

/// A medal small enough for a launcher card.
pub fn medal_pip(image: &mut Image, center: IVec2, medal: usize) {
    let ramp = [&ORANGE, &STONE, &GOLD][medal];
    for (radius, color) in [(7.0, INK), (6.0, ramp[2]), (4.0, ramp[4])] {
        image.fill_circle(center.as_vec2(), radius, color);
    }
    image.fill_rect(Rect::around(center - 1, 2, 2), ramp[5]);
}

/// Darkens all that is drawn so far, fully once `amount` reaches 1.
pub fn dim(canvas: &mut Canvas, amount: f32) {
    let bounds = canvas.bounds();
    canvas.cover(bounds);
    canvas.fill_rect(bounds, INK.with_alpha(150).faded(amount));
}

/// One fall of confetti, as `progress` goes from 0 to 1.
pub fn confetti(canvas: &mut Canvas, progress: f32) {
    if canvas.screen.reduced_motion {
        return;
    }
    let size = canvas.size().as_vec2();
    for piece in 0..120 {
        let roll = |purpose| math::noise(piece, purpose);
        let fall = (progress - 0.3 * roll(0)) * (1.55 + roll(1));
        let flutter = math::wave(fall + roll(2), 0.13 + 0.1 * roll(3));
        let at = vec2(roll(4) * size.x + 9.0 * flutter, fall * size.y - 6.0).as_ivec2();
        let ramp = [&GOLD, &PINK, &TEAL, &GREEN, &BLUE][piece as usize % 5];
        let color = ramp[if flutter > 0.0 { 4 } else { 3 }];
        canvas.fill_rect(Rect::around(at, 4, 1 + (4.0 * flutter.abs()) as i32), color);
    }
}
