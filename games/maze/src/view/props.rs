//! The things that furnish the dungeon.

use isocade_engine::draw::twinkle;
use isocade_engine::palette::{BLUE, GOLD, GREEN, INK, ORANGE, PAPER, RED, STONE, TEAL};
use isocade_engine::prelude::*;

use super::Scene;
use super::sprites::{Sprites, stand};
use super::theme::Theme;
use crate::rules::Symbol;

const MOTES: i32 = 36;

pub fn shadow(image: &mut Image, foot: Vec2, radius: f32) {
    image.fill_ellipse(foot - Vec2::Y, vec2(radius, radius * 0.4), INK.with_alpha(110));
}

/// A flame whose foot is at `at`.
pub fn torch(image: &mut Image, sprites: &Sprites, at: Vec2, time: f32) {
    image.glow(at - vec2(0.0, 4.0), Vec2::splat(15.0), ORANGE[4].with_alpha(110));
    stand(image, &sprites.sconce, at + vec2(0.0, 5.0 * sprites.zoom));
    let (sway, leap) = (math::wave(time, 37.0) + 0.6 * math::wave(time, 17.0), math::wave(time, 23.0));
    for (color, size) in [(RED[2], 1.0), (ORANGE[3], 0.8), (GOLD[4], 0.55), (PAPER, 0.3)] {
        let size = size * (0.5 + 0.5 * sprites.zoom);
        let (belly, radius) = (at + vec2(0.5, -1.0 - 2.0 * size), 3.8 * size);
        let tip = belly + vec2(1.5 * sway, -8.5 - 1.5 * leap) * size;
        image.fill_circle(belly, radius, color);
        image.fill_polygon(&[belly - Vec2::X * radius, tip, belly + Vec2::X * radius], color);
    }
    let rise = (time / 50.0).fract();
    let ember = at + vec2(3.0 * math::wave(time, 71.0), -10.0 - 14.0 * rise);
    image.plot(ember.as_ivec2(), GOLD[4].faded(1.0 - rise));
}

pub fn star(image: &mut Image, sprites: &Sprites, at: Vec2, time: f32) {
    let (bob, zoom) = (1.5 * math::wave(time, 80.0), sprites.zoom);
    shadow(image, at + vec2(0.0, 7.0 * zoom), (6.0 + bob / 2.0) * zoom);
    stand(image, &sprites.star, at + vec2(0.0, 3.0 + bob) * zoom);
    let glint = (5.0 * zoom * math::arc(time % 110.0 / 22.0)) as i32;
    if glint > 0 {
        twinkle(image, (at + vec2(6.0, bob - 11.0) * zoom).as_ivec2(), glint, PAPER);
    }
}

/// The way out: a doorway full of daylight, under a bobbing arrow.
pub fn exit(image: &mut Image, scene: Scene) {
    let (at, zoom) = (scene.at(scene.position.grid.exit()), scene.sprites().zoom);
    image.glow(at - vec2(0.0, 6.0 * zoom), Vec2::splat(34.0 * zoom), TEAL[5].with_alpha(170));
    doorway(image, at + vec2(0.0, 8.0 * zoom), scene.places.lattice.zoom);
    for mote in 0..4 {
        let rise = (scene.time / 90.0 + mote as f32 / 4.0).fract();
        let place = at + vec2(36.0 * math::noise(mote, 3) - 18.0, 4.0 - 30.0 * rise) * zoom;
        twinkle(image, place.as_ivec2(), (3.0 * zoom * math::arc(rise)) as i32, PAPER);
    }
    // The arrow would hide whoever stands in the cell behind the door.
    let is_clear = scene.position.symbol_at(scene.position.grid.exit() - IVec2::Y) == Symbol::Floor;
    if is_clear && scene.position.attempt.hero != scene.position.grid.exit() {
        let tip = at + vec2(0.0, (2.0 * math::wave(scene.time, 60.0)).round() - 26.0 * zoom);
        image.fill_polygon(&[tip + vec2(0.0, 2.0), tip + vec2(-9.0, -8.0), tip + vec2(9.0, -8.0)], INK);
        image.fill_polygon(&[tip, tip + vec2(-6.5, -7.0), tip + vec2(6.5, -7.0)], GREEN[4]);
    }
}

/// A gilded arch that stands at `foot`, with sky, sun and a meadow beyond it.
pub fn doorway(image: &mut Image, foot: Vec2, zoom: i32) {
    let foot = foot.as_ivec2();
    let part = |x, rise, w, h| Rect::new(foot.x + x * zoom, foot.y - rise * zoom, w * zoom, h * zoom);
    let arch = |image: &mut Image, mut rect: Rect, color| {
        image.fill_round_rect(rect, rect.w / 2, color);
        image.fill_rect(rect.cut_bottom(rect.h / 2), color);
    };
    let (frame, opening) = (part(-13, 29, 26, 27), part(-8, 24, 16, 21));
    arch(image, frame.inset(-1), INK);
    arch(image, frame, GOLD[2]);
    arch(image, Rect { w: frame.w - 2 * zoom, ..frame }, GOLD[4]);
    for joint in [8, 14, 20] {
        image.fill_rect(Rect { h: 1, ..part(-12, joint, 24, 1) }, GOLD[1]);
    }
    arch(image, opening.inset(-1), GOLD[0]);
    arch(image, opening, BLUE[4]);
    image.fill_rect(part(-8, 14, 16, 6), BLUE[5]);
    image.fill_circle(part(-1, 20, 6, 6).middle(), 3.0 * zoom as f32, PAPER);
    image.fill_round_rect(part(-8, 11, 11, 8), 4 * zoom, GREEN[3]);
    image.fill_rect(part(-8, 8, 16, 5), GREEN[4]);
    for (block, color) in [(part(-2, 31, 4, 6), RED[3]), (part(-14, 3, 28, 3), STONE[5])] {
        image.fill_rect(block.inset(-1), INK);
        image.fill_rect(block, color);
    }
}

/// Specks that rise from the lake and drift through the vault.
pub fn motes(image: &mut Image, scene: Scene, theme: &Theme) {
    let world = scene.places.world();
    for mote in 0..MOTES {
        let age = scene.time / 260.0 + math::noise(mote, 0);
        let (life, round) = (age.fract(), age as i32);
        let home =
            vec2(math::noise(mote, 2 * round + 1), math::noise(mote, 2 * round + 2)) * world.size().as_vec2();
        let drift = vec2(5.0 * math::wave(life, 0.6), -36.0 * life);
        let at = (home + drift).as_ivec2() + world.origin() + scene.offset;
        let side = 1 + mote % 2;
        image.fill_rect(Rect::around(at, side, side), theme.liquid[4].faded(0.7 * math::arc(life)));
    }
}
