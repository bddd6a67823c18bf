//! The round buttons in the bottom corners, and the markers at the edges.

use isocade_engine::palette::*;
use isocade_engine::prelude::*;

use super::art::icons::{Size, Subject};
use super::badges::{self, Badge};
use super::{Scene, bubbles};
use crate::layout::MARKERS;
use crate::layout::office::Tab;
use crate::layout::thing::Thing;
use crate::rules::Purchase;
use crate::text;

pub fn draw(canvas: &mut Canvas, scene: Scene) {
    canvas.widgets().iter().for_each(|widget| round_button(canvas, scene, widget));
    markers(canvas, scene);
}

fn round_button(canvas: &mut Canvas, scene: Scene, widget: &Widget) {
    let position = scene.position;
    let (subject, ramp, name, wares): (_, _, _, &[Purchase]) = match &*widget.id {
        "hire" => (Subject::Farmer, &BLUE, text::hud::HIRE, Tab::Staff.wares()),
        "seed" => (position.seed.into(), &WOOD, text::crop(position.seed), &[]),
        "upgrades" => (Subject::Cog, &PURPLE, text::hud::UPGRADE, Tab::Upgrades.wares()),
        "speed" => {
            let ramp = if position.affords(Purchase::Speed) { &ORANGE } else { &STONE };
            (Subject::Bolt, ramp, text::purchase(Purchase::Speed)[0], &[Purchase::Speed])
        }
        _ => return,
    };
    let badge = wares.iter().filter_map(|&purchase| {
        badges::of(purchase, scene).filter(|&badge| badge == Badge::Goal || position.affords(purchase))
    });
    let badge = badge.min();
    if badge == Some(Badge::Goal) {
        let radius = widget.rect.w as f32 / 2.0 + 3.0 + 1.5 * math::wave(scene.time, 50.0);
        canvas.fill_circle(widget.rect.middle(), radius, GOLD[5]);
    }
    let face = canvas.paint_widget(widget, Look::Round(ramp));
    subject.paint(canvas, face.center() - ivec2(0, 8), Size::Medium);
    canvas.text(face.center() + ivec2(0, 5), TextStyle::hud(Face::Bold).centered(), name.get(canvas.lang()));
    if let Some(price) = position.price(Purchase::Speed).filter(|_| subject == Subject::Bolt) {
        let center = ivec2(face.center().x, face.y - 3);
        badges::price_tag(canvas, center, price, position.affords(Purchase::Speed));
    }
    if let Some(badge) = badge {
        badge.paint(canvas, face.origin() + ivec2(6, 14));
    }
}

fn markers(canvas: &mut Canvas, scene: Scene) {
    for (side, id) in MARKERS.into_iter().enumerate() {
        let widget = canvas.widgets().iter().find(|widget| widget.id == *id);
        let need = scene.places.need_beyond(side, scene.position, scene.show.prompts().taught);
        let Some((widget, thing)) = widget.zip(need) else { continue };
        let outward = Vec2::X * [-1.0, 1.0][side];
        let center = widget.rect.middle() + outward * ((2.0 * math::wave(scene.time, 40.0)).round() - 3.0);
        let is_needy = Thing::needy(scene.position).any(|needy| needy == thing);
        let subject = if is_needy { bubbles::subject(scene.position, thing) } else { Subject::Burger };
        let is_urgent = matches!(subject, Subject::Crow | Subject::Cog | Subject::Customer);
        for (grow, color) in [(1.5, INK), (0.0, if is_urgent { RED[3] } else { GOLD[3] })] {
            let wing = Vec2::Y * (12.0 + grow);
            let base = center + outward * 11.0;
            canvas.fill_polygon(&[base - wing, center + outward * (25.0 + grow * 1.4), base + wing], color);
            canvas.fill_circle(center, 17.0 + grow, color);
        }
        canvas.fill_circle(center, 14.0, PAPER);
        subject.paint(canvas, center.as_ivec2(), Size::Small);
    }
}
