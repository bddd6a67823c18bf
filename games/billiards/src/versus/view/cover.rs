//! Key art: a bomb is on its way to a lit pocket, and its owner is about to be sunk.

use isocade_engine::palette::{INK, PAPER};
use isocade_engine::party::{Mood, Roster, SEATS};
use isocade_engine::prelude::*;

use super::scene::{FELT, SCENERY};
use super::{aim, balls};
use crate::layout::Places;
use crate::versus::rules::tuning::PHYSICS;
use crate::view::balls::{Painter, paint_ember};
use crate::view::cover::paint_sparks;
use crate::view::sample::Lamp;
use crate::view::table;

/// The point of the table in the middle of the picture.
const FOCUS: Vec2 = vec2(14.8, -7.6);
/// The place and size of each seat's head, and then of its bomb.
const BALLS: [(Vec2, f32); 2 * SEATS] = [
    (vec2(-1.5, 1.7), 1.75),
    (vec2(-4.5, -0.2), 1.35),
    (vec2(4.0, 2.5), 1.25),
    (vec2(-7.6, 2.6), 1.2),
    (vec2(1.9, -0.3), 1.3),
    (vec2(-4.4, 3.5), 0.9),
    (vec2(1.3, 3.6), 0.9),
    (vec2(-8.2, -0.9), 0.9),
];
const MOODS: [Mood; SEATS] = [Mood::Glad, Mood::Calm, Mood::Sad, Mood::Calm];

/// Paints the cover over the whole of `image`.
pub fn cover(image: &mut Image) {
    let (size, roster) = (image.size().as_vec2(), Roster::usual(SEATS));
    let scale = (size.y / 9.0).min(size.x / 14.0).round().max(1.0);
    let places = Places { origin: (size / 2.0 - FOCUS * scale).round(), scale };
    table::paint(
        image,
        places,
        Lamp { center: FOCUS + vec2(0.0, 0.8), reach: vec2(11.0, 7.5) },
        SCENERY,
        FELT,
    );
    image.vignette(size / 2.0, size * 0.8, INK.with_alpha(130));
    let sprites: [_; 2 * SEATS] = std::array::from_fn(|ball| {
        let (at, radius) = BALLS[ball];
        balls::sprite(&roster, ball, (size / 2.0 + at * scale).round(), (radius * scale).round())
    });
    let (hole, bomb) = (places.pixel(PHYSICS.table.pockets[2].center), sprites[SEATS]);
    sprites.iter().for_each(|sprite| sprite.paint_shadow(image));
    aim::paint_lit(image, &roster.players[0], bomb.center, hole, scale);
    for (seat, target) in [SEATS, 0, SEATS + 2, SEATS + 3].into_iter().enumerate() {
        let (head, way) =
            (sprites[seat], (sprites[target].center - sprites[seat].center).normalize_or_zero());
        aim::paint_cue(image, &roster.players[seat], head.center - way * 1.25 * head.radius, way, scale, 1.0);
    }
    aim::paint_arrow(image, bomb.center, bomb.center.lerp(hole, 0.72), scale, PAPER);
    Painter::default().paint(image, scale, sprites);
    for (seat, player) in roster.players.iter().enumerate() {
        let bomb = sprites[SEATS + seat];
        balls::paint_mark(image, player, bomb);
        let ember = bomb.paint_fuse(image, vec2(-0.2, -0.98), 0.7);
        paint_sparks(image, ember, scale, bomb.radius / scale, seat as i32, 12);
        paint_ember(image, ember, 0.9 * bomb.radius, 0.7);
        balls::paint_head(image, player, sprites[seat], MOODS[seat]);
    }
    balls::paint_crown(image, sprites[0]);
}
