//! Signs over the scene: what wants a tap, how customers feel, what land costs, and the restaurant's stars.

use isocade_engine::palette::*;
use isocade_engine::prelude::*;

use super::art::icons::{Size, Subject};
use super::restaurant::{self, FUMING, RESTLESS};
use super::{Scene, badges, bus};
use crate::layout::site;
use crate::layout::thing::Thing;
use crate::rules::tuning::{MINCE_WORK, TOP_RATING};
use crate::rules::{Lane, Position};

pub fn draw(canvas: &mut Canvas, scene: Scene) {
    let position = scene.position;
    stars(canvas, scene);
    if let Some(work) = position.factory.mincing {
        let gauge = Rect::around(scene.camera.pixel(site::FACTORY + vec3(0.0, 2.75, 2.6)), 36, 7);
        canvas.gauge(gauge, work as f32 / MINCE_WORK as f32, &RED);
    }
    for (lane, queue) in Lane::ALL.into_iter().zip(&position.queues) {
        for place in queue.0.iter().rev().filter(|place| restaurant::impatience(scene, place.item) > RESTLESS)
        {
            let above = restaurant::place_of(scene, lane, place).with_y(1.55);
            mood(canvas, scene.camera.pixel(above), restaurant::impatience(scene, place.item));
        }
    }
    price_tags(canvas, scene);
    for thing in Thing::needy(position).filter(|&thing| thing != Thing::Restaurant) {
        let bob = 2.0 * math::wave(scene.time + 9.0 * thing.center().x.abs(), 60.0);
        let is_urgent = thing == Thing::Factory || subject(position, thing) == Subject::Crow;
        let body = thing.bubble(scene.camera).offset(0, bob.round() as i32);
        bubble(canvas, body, if is_urgent { RED[4] } else { BLUE[5] });
        match position.party.filter(|_| thing == Thing::Bus) {
            Some(party) if canvas.screen.bounds.encloses(body) => bus::draw_order(canvas, body, party),
            _ => subject(position, thing).paint(canvas, body.center(), Size::Small),
        }
        if matches!(subject(position, thing), Subject::Cow | Subject::Wheat | Subject::Soy) {
            plus(canvas, ivec2(body.right() - 2, body.y + 2));
        }
    }
}

/// Land shows its price once the player could buy it, and would have a use for it.
fn price_tags(canvas: &mut Canvas, scene: Scene) {
    let position = scene.position;
    for (lot, purchase) in Thing::all(position).filter_map(|thing| Some((thing, thing.for_sale()?))) {
        let is_useful = badges::of(purchase, scene).is_some() && position.affords(purchase);
        let center = scene.camera.pixel(lot.center()) + ivec2(0, 8);
        let is_seen = canvas.screen.bounds.inset(30).contains(center.as_vec2());
        if let Some(price) = position.price(purchase).filter(|_| is_useful && is_seen) {
            badges::price_tag(canvas, center, price, true);
        }
    }
}

/// The picture of what `thing` needs.
pub fn subject(position: &Position, thing: Thing) -> Subject {
    match thing {
        Thing::Plot(plot) if position.has_crows(plot) => Subject::Crow,
        Thing::Plot(plot) if position.plots[plot].is_ripe() => Subject::Grain,
        Thing::Plot(_) | Thing::PlotLot(_) => position.seed.into(),
        Thing::Pen(_) | Thing::PenLot(_) => Subject::Cow,
        Thing::Cow(_) => Subject::Meat,
        Thing::Factory => Subject::Cog,
        Thing::Restaurant => Subject::Customer,
        Thing::Bus => Subject::Bus,
    }
}

fn bubble(image: &mut Image, body: Rect, fill: Color) {
    let tip = ivec2(body.center().x, body.bottom() + 4);
    let tail = |grow: f32| {
        [vec2(-4.0 - grow, -6.0), vec2(4.0 + grow, -6.0), vec2(0.0, grow - 0.5)].map(|it| it + tip.as_vec2())
    };
    image.fill_bubble(body, 8, [tail(1.6), tail(0.0)], INK, fill);
}

/// Marks a bubble that offers something new, from one that shows what is ready.
fn plus(image: &mut Image, center: IVec2) {
    image.fill_circle(center.as_vec2(), 6.0, INK);
    image.fill_circle(center.as_vec2(), 5.0, GREEN[2]);
    image.fill_rect(Rect::around(center, 6, 2), PAPER);
    image.fill_rect(Rect::around(center, 2, 6), PAPER);
}

/// A face whose mouth and brows show a customer's temper as well as its colour does.
fn mood(image: &mut Image, center: IVec2, impatience: f32) {
    let is_fuming = impatience > FUMING;
    image.fill_circle(center.as_vec2(), 7.0, INK);
    image.fill_circle(center.as_vec2(), 6.0, if is_fuming { RED[3] } else { GOLD[4] });
    image.fill_rect(Rect::new(center.x - 2, center.y + 2, 4, 1), INK);
    for (eye, outer) in [(-3, -4), (1, 3)] {
        image.fill_rect(Rect::new(center.x + eye, center.y - 2, 2, 2), INK);
        if is_fuming {
            image.plot(center + ivec2(outer, -3), INK);
            image.plot(center + ivec2(outer - outer.signum(), 3), INK);
        }
    }
}

fn stars(canvas: &mut Canvas, scene: Scene) {
    const PITCH: i32 = 13;
    let plate = Rect::around(scene.camera.pixel(site::RESTAURANT + vec3(-1.9, 2.7, 0.7)), 5 * PITCH + 8, 19);
    if !plate.overlaps(canvas.screen.bounds) {
        return;
    }
    for x in [plate.x + 12, plate.right() - 15] {
        canvas.fill_rect(Rect::new(x, plate.bottom(), 3, 7), INK);
        canvas.fill_rect(Rect::new(x + 1, plate.bottom(), 1, 6), STONE[4]);
    }
    canvas.fill_rimmed(plate.inset(-2), 7, &[INK, GOLD[3], NIGHT[0]]);
    let earned = Rect { w: 4 + (5 * PITCH as u32 * scene.position.rating / TOP_RATING) as i32, ..plate };
    for (area, color) in [(plate, NIGHT[3]), (earned, GOLD[4])] {
        canvas.clipped(area, |canvas| {
            for index in 0..5 {
                let center = (plate.origin() + ivec2(10 + PITCH * index, 10)).as_vec2() + vec2(0.5, 0.0);
                badges::star(canvas, center, color);
            }
        });
    }
}
