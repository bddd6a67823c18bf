//! The pictures of thieves, boats and treasure.

use std::sync::LazyLock;

use isocade_engine::draw::twinkle;
use isocade_engine::palette::{GOLD, INK, PAPER, RED, SAND, TEAL, WOOD};
use isocade_engine::party::{Mood, Player};
use isocade_engine::prelude::*;

use crate::heist::rules::CHEST_GOLD;
use crate::view::props::shadow;
use crate::view::sprites::{art, enlarged, stand, still};

pub const DIAMOND: [Vec2; 4] = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];

pub struct Art {
    pub coin: Image,
    pub small_coin: Image,
    pub chest: Image,
    pub minotaur: Image,
}

pub static ART: LazyLock<Art> = LazyLock::new(|| Art {
    coin: enlarged(&enlarged(&art("coin"))).outlined(INK),
    small_coin: still("coin", 1),
    chest: enlarged(&enlarged(&art("chest"))).outlined(INK),
    minotaur: enlarged(&art("minotaur")).outlined(INK),
});

/// How a thief looks in one frame.
#[derive(Clone, Copy)]
pub struct Stance {
    pub foot: Vec2,
    /// Where its head is turned, in pixels.
    pub lean: Vec2,
    /// How far apart its feet swing, in pixels.
    pub swing: f32,
    /// The side that its sack hangs on: -1 or 1.
    pub back: f32,
    pub sack: u32,
    pub mood: Mood,
    pub has_crown: bool,
}

impl Stance {
    /// The middle of the sack, and its radius.
    pub fn sack(&self) -> (Vec2, f32) {
        let radius = (5.5 + 1.3 * (self.sack as f32).sqrt()).min(12.0);
        (self.foot + vec2(self.back * (8.0 + radius * 0.9), -2.0 - radius), radius)
    }
}

pub fn thief(image: &mut Image, player: &Player, stance: Stance) {
    let (Stance { foot, lean, swing, .. }, ramp) = (stance, player.ramp());
    if stance.sack > 0 {
        let (middle, radius) = stance.sack();
        let neck = middle - vec2(stance.back * 2.0, radius);
        for (grow, color) in [(1.2, INK), (0.0, SAND[3])] {
            image.fill_circle(middle, radius + grow, color);
            image.fill_ellipse(neck - Vec2::Y * 2.0, vec2(4.0, 2.5) + grow, color);
        }
        image.fill_circle(middle - 1.0, radius - 1.8, SAND[4]);
        image.fill_capsule(neck - Vec2::X * 2.5, neck + Vec2::X * 2.5, 1.0, WOOD[1]);
    }
    for side in [-1.0, 1.0] {
        let boot = foot + vec2(4.5 * side, swing * side - 2.0);
        image.fill_ellipse(boot, vec2(4.5, 3.0), INK);
        image.fill_ellipse(boot, vec2(3.2, 1.8), ramp[2]);
    }
    let jersey = Rect::around((foot - Vec2::Y * 9.0).as_ivec2(), 18, 14);
    image.fill_rimmed(jersey, 5, &[INK, ramp[4]]);
    for stripe in [4, 8] {
        image.fill_rect(Rect::new(jersey.x + 1, jersey.y + stripe, jersey.w - 2, 2), ramp[1]);
    }
    let head = (foot + lean - Vec2::Y * 21.0).round();
    player.paint_face(image, head, 11.0, stance.mood);
    player.paint_badge(image, foot + vec2(-stance.back * 9.0, -7.0), 4.0);
    if stance.has_crown {
        crown(image, head - Vec2::Y * 7.0, 1.0);
    }
}

pub fn crown(image: &mut Image, base: Vec2, scale: f32) {
    const OUTLINE: [(f32, f32); 7] =
        [(-9.0, 0.0), (-12.0, -14.0), (-5.0, -8.0), (0.0, -16.0), (5.0, -8.0), (12.0, -14.0), (9.0, 0.0)];

    let points = OUTLINE.map(|(x, y)| base + vec2(x, y) * scale);
    (0..points.len())
        .for_each(|it| image.fill_capsule(points[it], points[(it + 1) % points.len()], 1.5, INK));
    image.fill_polygon(&points, GOLD[3]);
    image.fill_polygon(&[points[0], points[1], points[2], points[3], base], GOLD[4]);
    image.fill_capsule(points[0] + vec2(1.0, -1.0), points[6] - 1.0, 1.0, GOLD[2]);
    [1, 3, 5].into_iter().for_each(|tip| image.fill_circle(points[tip], 1.8 * scale, PAPER));
    for (x, radius, color) in [(-6.0, 1.5, TEAL[3]), (0.0, 2.6, RED[3]), (6.0, 1.5, TEAL[3])] {
        image.fill_circle(base + vec2(x, -5.0) * scale, radius * scale, color);
    }
}

/// Up to four coins, or else a chest.
pub fn treasure(image: &mut Image, foot: Vec2, gold: u8, time: f32) {
    if gold >= CHEST_GOLD {
        image.glow(foot - Vec2::Y * 9.0, vec2(28.0, 22.0), GOLD[4].with_alpha(150));
        shadow(image, foot, 18.0);
        stand(image, &ART.chest, foot);
        let glint = (6.0 * math::arc(time % 70.0 / 24.0)) as i32;
        return twinkle(image, (foot + vec2(11.0, -19.0)).as_ivec2(), glint, PAPER);
    }
    shadow(image, foot, 5.0 + 2.0 * f32::from(gold));
    for coin in (0..gold).map(f32::from) {
        let (across, bob) = (coin - f32::from(gold - 1) / 2.0, 1.5 * math::wave(time + 20.0 * coin, 80.0));
        stand(image, &ART.coin, foot + vec2(7.0 * across, bob - 3.0));
    }
}

/// A boat whose bow points `ahead`, with a heap that grows with its `points`.
pub fn boat(image: &mut Image, player: &Player, middle: Vec2, ahead: Vec2, points: u32) {
    const HULL: [(f32, f32); 9] = [
        (31.0, 0.0),
        (22.0, 9.0),
        (8.0, 13.0),
        (-14.0, 13.0),
        (-25.0, 9.0),
        (-25.0, -9.0),
        (-14.0, -13.0),
        (8.0, -13.0),
        (22.0, -9.0),
    ];

    let ramp = player.ramp();
    let layers = [
        (3.5, 5.0, TEAL[4].with_alpha(70)),
        (1.0, 4.0, INK),
        (1.0, 0.0, INK),
        (0.0, 4.0, ramp[1]),
        (0.0, 0.0, ramp[3]),
        (-3.0, 0.0, WOOD[1]),
        (-4.5, 1.0, WOOD[2]),
    ];
    for (grow, sink, color) in layers {
        let scale = 1.0 + grow / vec2(26.0, 13.0);
        image.fill_polygon(
            &HULL.map(|it| middle + Vec2::Y * sink + ahead.rotate(Vec2::from(it) * scale)),
            color,
        );
    }
    for coin in 0..points.div_ceil(5).min(28) as i32 {
        let spot = vec2(24.0 * math::noise(coin, 5) - 16.0, 10.0 * math::noise(coin, 9) - 5.0);
        stand(image, &ART.small_coin, middle + ahead.rotate(spot) + Vec2::Y * (6 - coin / 4) as f32);
    }
    player.paint_badge(image, middle + ahead * 19.0, 5.0);
}
