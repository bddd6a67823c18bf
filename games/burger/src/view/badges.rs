//! Small marks that buttons, cards and signs share.

use std::fmt::Display;

use isocade_engine::draw::star_outline;
use isocade_engine::palette::*;
use isocade_engine::prelude::*;

use super::Scene;
use crate::rules::{Dollars, Purchase};
use crate::text;

/// Why a purchase is worth a look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Badge {
    /// The goal asks for it: the goal's star.
    Goal,
    /// It eases the bottleneck: the arrow that marks the bottleneck.
    Remedy,
}

pub fn of(purchase: Purchase, scene: Scene) -> Option<Badge> {
    let is_remedy = scene.holdup.is_some_and(|holdup| holdup.is_eased_by(purchase));
    let is_goal = scene.position.goal_purchase() == Some(purchase);
    scene.position.price(purchase)?;
    is_goal.then_some(Badge::Goal).or(is_remedy.then_some(Badge::Remedy))
}

impl Badge {
    pub fn paint(self, image: &mut Image, center: IVec2) {
        let center = center.as_vec2();
        image.fill_circle(center, 9.0, INK);
        match self {
            Self::Goal => star(image, center, GOLD[4]),
            Self::Remedy => {
                let arrow = [(0, -6), (5, 0), (2, 0), (2, 5), (-2, 5), (-2, 0), (-5, 0)];
                image.fill_circle(center, 8.0, ORANGE[2]);
                image.fill_polygon(&arrow.map(|(x, y)| center + ivec2(x, y).as_vec2()), PAPER);
            }
        }
    }
}

pub fn star(image: &mut Image, center: Vec2, color: Color) {
    image.fill_polygon(&star_outline(7.0).map(|point| center + point), color);
}

pub fn price_tag(canvas: &mut Canvas, center: IVec2, price: Dollars, is_affordable: bool) {
    let colors = if is_affordable { (GOLD[4], INK) } else { (NIGHT[1], PAPER) };
    tag(canvas, center, &text::dollars(price, canvas.lang()), colors);
}

pub fn tip_tag(canvas: &mut Canvas, center: IVec2, tip: Dollars) {
    let amount = text::dollars(tip, canvas.lang());
    tag(canvas, center, &format_args!("+{amount}"), (GREEN[5], INK));
}

fn tag(canvas: &mut Canvas, center: IVec2, words: &dyn Display, (ground, ink): (Color, Color)) {
    let tag = Rect::around(center, canvas.width_of(Face::Bold, words) + 10, 17);
    canvas.fill_rimmed(tag, 6, &[INK, ground]);
    canvas.text(center - ivec2(0, 4), TextStyle::new(Face::Bold, ink).centered(), words);
}
