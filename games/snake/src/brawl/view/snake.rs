//! The classic snake in a player's colour, with their badge and dashes on its back.

use isocade_engine::palette::{INK, PAPER};
use isocade_engine::party::Colour;
use isocade_engine::prelude::*;

use super::{Scene, figures};
use crate::brawl::rules::{REST_TICKS, SHIELD_TICKS, STEP, hedge};
use crate::rules::{Arena, Field};
use crate::view::apple;
use crate::view::snake::body::{Body, TAIL};
use crate::view::snake::head::Head;
use crate::view::snake::skin::Skin;
use crate::view::snake::spine::Spine;

const FIELD: Field = Field { size: hedge::SIZE, arena: Arena::Classic };
// Sizes are in cells.
const GIRTH: f32 = 0.9;
/// How far behind the head the badge is, and from one mark to the next.
const BADGE_DEPTH: f32 = 1.15;
const MARK_SPACING: f32 = 0.66;
/// A skull is painted again once it has turned by about one part in this many, or its jaws have moved.
const SKULL_ANGLES: f32 = 6.0;
const SKULL_GAPES: f32 = 2.0;
const HATCH_TICKS: f32 = 12.0;
const HOLE_TICKS: f32 = REST_TICKS as f32 + 50.0;

#[derive(Debug, Default)]
pub struct Cache {
    texture: Picture<Colour>,
    /// Four skulls painted afresh would take half of a frame's budget.
    skull: Picture<(Colour, Vec2, f32, f32)>,
    bolt: Picture,
    spine: Spine,
}

pub fn draw(canvas: &mut Canvas, scene: Scene, seat: usize, cache: &mut Cache) {
    let Scene { position, roster, pitch, show } = scene;
    let (snake, figure, player) = (&position.brawlers[seat], &show.figures[seat], &roster.players[seat]);
    let (colour, places, size) = (player.persona.colour, &pitch.places, pitch.places.cell_pixels());
    let (skin, lag, age) = (Skin::of(colour.ramp()), scene.lag(canvas, seat), scene.age(canvas, snake.since));
    let has_hatched = snake.since > 0 && !position.is_over();
    let scale = if has_hatched { math::lerp(0.4, 1.0, math::pop(age / HATCH_TICKS)) } else { 1.0 };
    if has_hatched && age < HOLE_TICKS {
        let hole = snake.path[(figure.steps as usize).min(snake.path.len() - 1)];
        figures::hole(
            canvas,
            pitch.center_of(hole),
            1.2 * size * math::progress(age, HOLE_TICKS, HOLE_TICKS - 20.0),
        );
    }

    cache.spine.follow(
        pitch.turn(snake.head()),
        snake.path.iter().skip(1).map(|&cell| pitch.turn(cell)),
        FIELD,
    );
    let body = Body {
        places,
        spine: &cache.spine,
        head: lag,
        tip: lag + figure.length.max(1.0) - 1.0 + TAIL,
        holes: [None; 2],
        girth: GIRTH * size * scale,
        steps: figure.steps,
        meal_ages: &figure.meals,
        ticks_behind: 1.0 - canvas.fraction,
        wraps: false,
    };
    if snake.dash > 0 {
        draw_streaks(canvas, &body, player.ramp()[5]);
    }
    let texture = cache.texture.get(Skin::TEXTURE_SIZE, colour, |image| skin.texture(image));
    body.paint(canvas, texture, &skin);

    let mark = |depth: f32| places.project(body.spine.rounded(lag + depth, lag).0).round();
    let corner = IVec2::splat(places.cell / 2);
    let bolt = cache.bolt.get(2 * corner, (), |image| figures::bolt(image, corner.as_vec2(), size));
    for depth in (1..=snake.charges).map(|charge| BADGE_DEPTH + 0.1 + MARK_SPACING * charge as f32) {
        canvas.blit(bolt, mark(depth.min(body.tip - lag)).as_ivec2() - corner);
    }
    if figure.length > BADGE_DEPTH + 0.5 {
        colour.fill_shape(canvas, mark(BADGE_DEPTH), 0.22 * size + 1.5, INK);
        colour.fill_shape(canvas, mark(BADGE_DEPTH), 0.22 * size, PAPER);
    }
    // The rules have eaten the apple, but the picture is still swallowing it.
    if figure.meals.last().is_some_and(|meal| meal.0 * snake.speed() <= snake.progress) && show.is_running {
        let ramp = if position.is_golden() { &palette::GOLD } else { &palette::RED };
        apple::paint_in(canvas, pitch.center_of(snake.head()), 0.4 * size * lag.min(1.0), ramp);
    }

    let head = expression(&body, scene, seat, canvas.time(show.clock) + 41.0 * seat as f32);
    let corner = IVec2::splat(places.cell + 2);
    let key = (colour, head.forward, head.gape, head.cell);
    let skull = cache.skull.get(2 * corner, key, |image| {
        Head { center: corner.as_vec2(), ..head }.paint_skull(image, &skin);
    });
    head.paint_with(canvas, &skin, |image| image.blit(skull, head.center.as_ivec2() - corner));
    if position.is_shielded(seat) && !position.is_over() {
        let radius = size
            * math::ease_out(math::progress(age, SHIELD_TICKS as f32, SHIELD_TICKS as f32 - HATCH_TICKS));
        figures::bubble(canvas, head.center, radius);
    }
    if position.is_resting(seat) && !position.is_over() {
        let way = pitch.way(snake.way()).step().as_vec2();
        let tip = head.center + way * size * (1.7 + 0.1 * math::wave(canvas.time(show.clock), 24.0));
        figures::arrow(canvas, tip, size, way, player.ramp()[4]);
    }
}

/// The head, on whole pixels and in one of few poses, so that its skull can be kept.
fn expression(body: &Body, Scene { position, pitch, .. }: Scene, seat: usize, time: f32) -> Head {
    let (snake, head) = (&position.brawlers[seat], body.head());
    let forward = (head.forward * SKULL_ANGLES).round().normalize_or(Vec2::X);
    let head = Head { center: head.center.round(), forward, ..head };
    if position.is_over() {
        return head.content(time);
    }
    let apple = position.apples.iter().min_by_key(|apple| apple.manhattan_distance(snake.head()));
    let to_food = apple.map_or(forward, |&apple| body.way_to(pitch.turn(apple)));
    let is_blocked = snake.progress > STEP;
    let gape = if snake.dash > 0 || is_blocked { 1.0 } else { head.appetite(to_food) };
    let turn = snake.turns.first().map(|turn| pitch.way(turn));
    head.alert(to_food, turn, (gape * SKULL_GAPES).round() / SKULL_GAPES, time)
}

/// Speed lines along both flanks.
fn draw_streaks(image: &mut Image, body: &Body, color: Color) {
    let Head { center, forward, cell, .. } = body.head();
    for (aside, from, to) in [(-0.72, 0.2, 2.0), (0.72, 0.2, 2.0), (-0.98, 0.9, 1.8), (0.98, 0.9, 1.8)] {
        let at = |back: f32| center + forward.rotate(vec2(-back, aside)) * cell;
        image.fill_capsule(at(from), at(to), 1.1, color);
    }
}
