//! The cup's title card and medals.

use isocade_engine::palette::{GOLD, INK, NIGHT, PINK, PURPLE};
use isocade_engine::party::{self, Mood, Roster, SEATS};
use isocade_engine::prelude::*;

use crate::text::cup as text;

/// The name that stands for the Party Cup, where a game's id may be given.
pub const PARTY: &str = "party";
const PARTY_OPTIONS: [GameOption; 2] = party::options(&[]);

pub const INFO: GameInfo = GameInfo {
    id: PARTY,
    source_hash: env!("ISOCADE_SOURCE_HASH"),
    title: text::TITLE,
    short_title: text::TITLE,
    tagline: text::TAGLINE,
    accent: &PINK,
    cover,
    song: include_str!("../../assets/cup.song"),
    orientation: Orientation::Landscape,
    window: (1280, 720),
    real_time: true,
    minutes: 9,
    pause_corner: Corner::TopRight,
    restart_corner: Corner::BottomRight,
    restart_in_play: false,
    options: &[
        GameOption::modes(&[Mode::party("cup", text::TITLE)]).hidden(),
        GameOption::number("events", text::EVENTS, 3, 10, "5").offering(&[5, 7, 10]),
        PARTY_OPTIONS[0],
        PARTY_OPTIONS[1],
    ],
    controls: &[party::steer(text::STEER), party::act(text::ACT)],
    medals: Medal::three(text::MEDALS, text::FEATS),
    extras: Extras::NONE,
};

/// Between two events, where a countdown would lead to nothing.
pub const INTERVAL: GameInfo = GameInfo { real_time: false, ..INFO };

/// The cup in a burst of light, over four faces.
fn cover(image: &mut Image) {
    let size = image.size().as_vec2();
    let (middle, unit) = (size * vec2(0.5, 0.4), size.y.min(size.x * 0.6) / 100.0);
    image.gradient(image.bounds(), &[PURPLE[1], PINK[1], PINK[2]]);
    for ray in 0..12 {
        let edge = |turn: f32| middle + size.x * vec2(math::wave(turn + 0.25, 1.0), math::wave(turn, 1.0));
        let turn = ray as f32 / 12.0;
        image.fill_polygon(&[middle, edge(turn), edge(turn + 0.04)], PINK[4].with_alpha(46));
    }
    image.glow(middle, Vec2::splat(52.0 * unit), GOLD[4].with_alpha(150));
    for piece in 0..40 {
        let at = (vec2(math::noise(piece, 0), math::noise(piece, 1)) * size).as_ivec2();
        image.fill_rect(Rect::around(at, 3, 1 + piece % 3), party::Colour::ALL[piece as usize % 6].ramp()[4]);
    }
    paint_trophy(image, middle, unit);
    for (seat, player) in Roster::usual(SEATS).players.iter().enumerate() {
        let (x, y) = [(-66.0, 22.0), (-30.0, 15.0), (30.0, 15.0), (66.0, 22.0)][seat];
        let center = vec2(middle.x + x * unit, size.y - y * unit);
        image.fill_ellipse(center + vec2(0.0, 27.0 * unit), vec2(16.0, 18.0) * unit + 1.0, INK);
        image.fill_ellipse(center + vec2(0.0, 27.0 * unit), vec2(16.0, 18.0) * unit, player.ramp()[2]);
        player.paint_face(image, center, 15.0 * unit, Mood::Glad);
    }
}

/// A gold cup, about 60 `unit`s each way.
pub fn paint_trophy(image: &mut Image, center: Vec2, unit: f32) {
    let at = |x: f32, y: f32| center + vec2(x, y) * unit;
    for (grown, shade) in [(1.2, INK), (0.0, GOLD[2])] {
        for side in [-1.0, 1.0] {
            image.stroke_circle(at(19.0 * side, -14.0), 11.0 * unit + grown, 4.0 * unit + 2.0 * grown, shade);
        }
        image.fill_capsule(at(0.0, 4.0), at(0.0, 20.0), 4.0 * unit + grown, shade);
    }
    let bowl = [(20.0, -28.0), (19.0, -12.0), (15.0, -1.0), (8.0, 6.0), (0.0, 8.0)];
    let mut half = |left: f32, right: f32, grown: f32, shade: Color| {
        let edge = |scale: f32| {
            bowl.map(|(x, y)| at(x * scale, y) + vec2(scale.signum(), (y + 20.0).signum()) * grown)
        };
        image.fill_polygon(
            &Vec::from_iter(edge(left).into_iter().chain(edge(right).into_iter().rev())),
            shade,
        );
    };
    half(-1.0, 1.0, 1.2, INK);
    half(-1.0, 1.0, 0.0, GOLD[2]);
    half(-1.0, 0.6, 0.0, GOLD[3]);
    half(-0.75, -0.4, 0.0, GOLD[5]);
    for (y, width, shade) in [(-28.0, 21.0, GOLD[4]), (21.0, 9.0, GOLD[3]), (27.0, 15.0, NIGHT[3])] {
        for (grown, shade) in [(1.2, INK), (0.0, shade)] {
            image.fill_capsule(at(-width, y), at(width, y), 2.8 * unit + grown, shade);
        }
    }
    party::Colour::Gold.fill_shape(image, at(2.0, -12.0), 5.5 * unit, GOLD[1]);
}
