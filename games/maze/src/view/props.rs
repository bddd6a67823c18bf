//! The things that furnish the dungeon.

use isocade_engine::palette::{GOLD, INK, ORANGE, PAPER, RED, TEAL};
use isocade_engine::prelude::*;

use super::Scene;
use super::sprites::{SPRITES, stand};
use super::theme::Theme;
use crate::rules::Cell;

const MOTES: i32 = 36;

pub fn shadow(image: &mut Image, foot: Vec2, radius: f32) {
    image.fill_ellipse(foot - Vec2::Y, vec2(radius, radius * 0.4), INK.with_alpha(110));
}

/// A flame whose foot is at `at`.
pub fn torch(image: &mut Image, at: Vec2, time: f32) {
    image.glow(at - vec2(0.0, 4.0), Vec2::splat(15.0), ORANGE[4].with_alpha(110));
    stand(image, &SPRITES.sconce, at + vec2(0.0, 5.0));
    let (sway, leap) = (math::wave(time, 37.0) + 0.6 * math::wave(time, 17.0), math::wave(time, 23.0));
    for (color, size) in [(RED[2], 1.0), (ORANGE[3], 0.8), (GOLD[4], 0.55), (PAPER, 0.3)] {
        let (belly, radius) = (at + vec2(0.5, -1.0 - 2.0 * size), 3.8 * size);
        let tip = belly + vec2(1.5 * sway, -8.5 - 1.5 * leap) * size;
        image.fill_circle(belly, radius, color);
        image.fill_polygon(&[belly - Vec2::X * radius, tip, belly + Vec2::X * radius], color);
    }
    let rise = (time / 50.0).fract();
    let ember = at + vec2(3.0 * math::wave(time, 71.0), -10.0 - 14.0 * rise);
    image.plot(ember.as_ivec2(), GOLD[4].faded(1.0 - rise));
}

pub fn star(image: &mut Image, at: Vec2, time: f32) {
    let bob = 1.5 * math::wave(time, 80.0);
    image.glow(at, vec2(17.0, 13.0), GOLD[4].with_alpha(110));
    shadow(image, at + vec2(0.0, 7.0), 4.5 + bob / 2.0);
    stand(image, &SPRITES.star, at + vec2(0.0, 2.0 + bob));
    let glint = (4.0 * math::arc(time % 110.0 / 22.0)) as i32;
    if glint > 0 {
        let center = (at + vec2(4.0, -8.0 + bob)).as_ivec2();
        image.fill_rect(Rect::around(center, 2 * glint + 1, 1), PAPER);
        image.fill_rect(Rect::around(center, 1, 2 * glint + 1), PAPER);
    }
}

/// A set trap. The one that holds the hero is drawn with the hero.
pub fn trap(image: &mut Image, scene: Scene, cell: Cell) {
    if cell != scene.run.attempt.hero {
        let foot = scene.middle(cell.as_vec2()) + vec2(0.0, 6.0);
        shadow(image, foot - vec2(0.0, 2.0), 11.0);
        stand(image, &SPRITES.trap, foot);
    }
}

/// The way out: steps that go down into a cold light, under a beam and a bobbing arrow.
pub fn stairs(image: &mut Image, scene: Scene) {
    const STEPS: usize = 5;

    let (at, lattice) = (scene.middle(scene.run.plan.exit().as_vec2()), scene.stage.lattice);
    let slab = |left: f32, right: f32, half: f32| {
        [vec2(left, -half), vec2(right, -half), vec2(right, half), vec2(left, half)]
            .map(|it| at + lattice.project(it))
    };
    image.glow(at, lattice.cell_size().as_vec2() * 1.6, TEAL[4].with_alpha(130));
    image.fill_polygon(&slab(-0.52, 0.52, 0.48), INK);
    for step in 0..STEPS {
        let (left, half) = (-0.46 + 0.184 * step as f32, 0.42 - 0.035 * step as f32);
        let sunk = |corners: [Vec2; 4]| corners.map(|corner| corner + vec2(0.0, 0.6 * step as f32));
        image.fill_polygon(&sunk(slab(left, left + 0.184, half)), TEAL[step]);
        image.fill_polygon(&sunk(slab(left, left + 0.12, half)), TEAL[step + 1]);
    }
    image.glow(at - vec2(0.0, 12.0), vec2(13.0, 30.0), TEAL[5].with_alpha(120));
    for mote in 0..6 {
        let rise = (scene.time / 90.0 + mote as f32 / 6.0).fract();
        let place = at + vec2(20.0 * math::noise(mote, 3) - 10.0, 4.0 - 36.0 * rise);
        image.fill_rect(Rect::around(place.as_ivec2(), 1, 2), TEAL[5].faded(1.0 - rise));
    }
    if scene.run.attempt.hero != scene.run.plan.exit() {
        let tip = at + vec2(0.0, (2.0 * math::wave(scene.time, 60.0)).round() - 12.0);
        image.fill_polygon(&[tip + vec2(0.0, 2.0), tip + vec2(-8.0, -7.0), tip + vec2(8.0, -7.0)], INK);
        image.fill_polygon(&[tip, tip + vec2(-5.5, -6.0), tip + vec2(5.5, -6.0)], TEAL[5]);
    }
}

/// Specks that rise from the lake and drift through the vault.
pub fn motes(image: &mut Image, scene: Scene, theme: &Theme) {
    let world = scene.stage.world();
    for mote in 0..MOTES {
        let age = scene.time / 260.0 + math::noise(mote, 0);
        let (life, round) = (age.fract(), age as i32);
        let home =
            vec2(math::noise(mote, 2 * round + 1), math::noise(mote, 2 * round + 2)) * world.size().as_vec2();
        let drift = vec2(5.0 * math::wave(life, 0.6), -36.0 * life);
        let at = (home + drift).as_ivec2() + world.origin() + scene.offset;
        image.fill_rect(
            Rect::around(at, 1 + mote % 2, 1 + mote % 2),
            theme.liquid[4].faded(0.7 * math::arc(life)),
        );
    }
}
