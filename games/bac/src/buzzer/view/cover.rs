//! Key art: the class in front of the blackboard. It has no words, since the web launcher has no lists.

use isocade_engine::palette::{BLUE, GREEN, INK, PAPER, RED, SAND};
use isocade_engine::party::{Mood, Roster};
use isocade_engine::prelude::*;

use super::{board, pupils, room};
use crate::deck::rules::Card;
use crate::deck::view::cards;
use crate::view::letter;

pub fn cover(image: &mut Image) {
    let size = image.size().as_vec2();
    let frame = Rect::new(4, 3, image.width() - 8, (size.y * 0.68) as i32);
    room::walls(image, frame.bottom() + 2);
    room::blackboard(image, frame);

    let (middle, side) = (frame.middle(), (size.y * 0.36).min(size.x * 0.2) as i32);
    let mut tile = Image::new(side, side);
    letter::tile(&mut tile, 'B', &RED);
    let reach = side as f32 * 0.56;
    cards::throw(image, &tile, middle + vec2(reach, -2.0), Vec2::ONE, 0.1);
    tile.reset(side, side);
    board::category(&mut tile, Some(Card::Bird).filter(|_| side >= 32));
    cards::throw(image, &tile, middle - vec2(reach, 2.0), Vec2::ONE, -0.1);
    for (way, [face, edge], ink) in
        [(Direction::Left, [PAPER, SAND[3]], BLUE[2]), (Direction::Right, [GREEN[4], GREEN[2]], GREEN[1])]
    {
        let center = (middle + way.step().as_vec2() * size.x * 0.33).round();
        let key = Rect::around(center.as_ivec2(), side * 2 / 3, side * 2 / 3);
        image.fill_rimmed(key, 5, &[INK, edge]);
        image.fill_round_rect(Rect { h: key.h - 4, ..key.inset(1) }, 4, face);
        board::arrow(image, center - Vec2::Y, way, side as f32 * 0.22, ink);
    }

    let radius = (size.y * 0.14).min(size.x * 0.08);
    let moods = [Mood::Calm, Mood::Glad, Mood::Sad, Mood::Glad];
    for (seat, (player, mood)) in Roster::usual(4).players.iter().zip(moods).enumerate() {
        let rise = if mood == Mood::Glad { 1.6 } else { 1.25 };
        let head = vec2(size.x * (0.14 + 0.24 * seat as f32), size.y - rise * radius).round();
        pupils::figure(image, player, head, radius, mood);
        if mood == Mood::Sad {
            pupils::ball(image, head + vec2(1.1, -1.2) * radius, radius * 0.42, 0);
        }
    }
}
