//! What moves round the restaurant: its sign, the cooks, the queue, passers-by and the bus.

use isocade_engine::palette::*;
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::{self, Pose, Spot, Style};

use super::fixtures::{Fixture, Fixtures, Idlers, SIGN_SCALE, held, revision};
use super::scenery::RESTAURANT_SCALE;
use super::{Scene, figures};
use crate::franchise::layout::{COUNTER, QUEUE_HEAD, RESTAURANT, ROAD_X};
use crate::franchise::rules::Purchase;
use crate::franchise::rules::tuning::{BUS_STAY_BEATS, SECOND_BEATS};
use crate::franchise::show::Effect;
use crate::rules::Role;
use crate::view::art::people::{self, Gait, Outfit, PAINTS};
use crate::view::art::{TOY, buildings, goods, props, vehicles};

pub const BUS_STOP: Vec3 = vec3(ROAD_X, 0.0, -1.2);
/// In tiles.
const QUEUE_SPACING: f32 = 0.95;

pub fn queue_place(place: f32) -> Vec3 {
    QUEUE_HEAD + Vec3::X * (QUEUE_SPACING * place - 1.4).min(5.4)
}

/// Where someone who could not order is, by the share of their walk that has passed.
pub fn passer(life: f32) -> Vec3 {
    vec3(8.3, 0.0, -1.0 + 6.0 * life * life)
}

pub fn draw(
    solids: &mut solid::Pass,
    fixtures: &Fixtures,
    idlers: &mut Idlers,
    scene @ Scene { outlet, .. }: Scene,
) {
    let turn = held(scene.time, 3, 0) / 90.0;
    idlers.sign.stamp(
        solids,
        (0, revision([turn])),
        RESTAURANT + buildings::SIGN * RESTAURANT_SCALE,
        |solids| solids.mesh(&goods::SHOW_BURGER, Pose::IDENTITY.scaled(SIGN_SCALE).turned_y(turn), TOY),
    );
    for larder in 0..outlet.level(Purchase::Larder) {
        let at = RESTAURANT + vec3(2.85, 0.0, 0.8 * larder as f32 - 0.8);
        fixtures.draw(solids, Fixture::Larder, at);
    }
    adverts(solids, scene);
    (0..outlet.cooks()).for_each(|rank| cook(solids, fixtures, scene, rank));
    for (index, &(guest, place)) in scene.show.queue.iter().enumerate() {
        let at = queue_place(place);
        if place > index as f32 {
            let gait = Gait { step: 0.7 * math::wave(scene.time, 18.0), arms: None };
            walker(solids, scene, at, -1.57, look(guest), gait);
        } else {
            let heading = 2.2 + 0.5 * math::wave(held(scene.time, 8, index) + 70.0 * index as f32, 300.0);
            solids.shadow(Spot::round(at, 0.36).strength(0.6));
            idlers.guests.stamp(solids, (index, revision([heading, look(guest).into()])), at, |solids| {
                let (pose, outfit) = (Pose::IDENTITY.turned_y(heading), Outfit::customer(look(guest)));
                people::person(solids, pose, outfit, Gait::default())
            });
        }
    }
    if let Some(bus) = outlet.bus {
        let early = 1.0 - ((BUS_STAY_BEATS - bus.beats_left) as f32 + scene.beat()) / SECOND_BEATS as f32;
        coach(solids, scene, -12.0 * math::ease_in(early));
    }
    let step = 0.7 * math::wave(scene.time, 18.0);
    for (effect, life) in scene.effects() {
        match effect {
            Effect::Fed(order, place) => {
                let aside = queue_place(place) + Vec3::Z * 0.8;
                let path = [queue_place(place), aside, aside.with_x(7.5), vec3(7.5, 0.0, 9.0)];
                let (at, way) = crate::layout::site::along(&path, 14.0 * life * (0.6 + 0.4 * life));
                walker(
                    solids,
                    scene,
                    at,
                    math::atan2(way.x, way.z),
                    look(order.guest),
                    Gait { step, arms: Some([1.4; 2]) },
                );
                solids.mesh(figures::model(order.dish), at + way * 0.4 + Vec3::Y * 0.45, TOY.snapped());
            }
            Effect::Passing(_, _, look) => {
                walker(solids, scene, passer(life), 0.0, look, Gait { step, arms: Some([2.7, 0.0]) })
            }
            Effect::BusLeaving => coach(solids, scene, 18.0 * life * life),
            _ => {}
        }
    }
    let (trip, along) = ((scene.time / 500.0) as u32, (scene.time / 500.0).fract());
    let at = vec3(ROAD_X + 1.7, 0.0, 14.0 - 70.0 * along);
    if at.z > -16.0 {
        vehicles::car(solids, Pose::at(scene.snapped(at)).turned_y(math::PI), (trip * 37) as u8);
    }
}

fn look(guest: u32) -> u8 {
    (guest as u8).wrapping_mul(37)
}

fn adverts(solids: &mut solid::Pass, scene: Scene) {
    let knot = RESTAURANT + vec3(2.4, 1.8, -1.1);
    for (index, color) in (0..2 * scene.outlet.level(Purchase::Adverts)).zip(PAINTS) {
        let spread = 0.22 * index as f32 - 0.3 + 0.1 * math::wave(scene.time + 50.0 * index as f32, 190.0);
        let at = knot + vec3(spread, 0.8 + 0.45 * (index % 2) as f32, -spread);
        solids.image().line(scene.camera.pixel(knot), scene.camera.pixel(at), PAPER);
        solids.sphere(at, 0.26, Style::GLOSSY.tint(color).outline(INK).snapped());
    }
}

/// The dish on the grill grows as it cooks, and is tossed halfway.
fn cook(solids: &mut solid::Pass, fixtures: &Fixtures, scene: Scene, rank: usize) {
    let (grill, order) = (COUNTER + vec3(1.05 * rank as f32 - 1.2, 0.0, -1.3), scene.outlet.orders.get(rank));
    fixtures.draw(solids, Fixture::Grill, grill);
    let arms = order.map(|_| [1.2 + 0.4 * math::wave(scene.time + 7.0 * rank as f32, 20.0), 0.9]);
    people::person(
        solids,
        Pose::at(grill - Vec3::Z * 0.6),
        Outfit::staff(Role::Cook, rank),
        Gait { step: 0.0, arms },
    );
    if let Some(order) = order {
        let done = (order.work as f32 + scene.beat()) / order.beats() as f32;
        let at = grill.with_y(props::GRILL_HEIGHT + 0.6 * math::arc(math::progress(done, 0.4, 0.6)));
        solids.mesh(figures::model(order.dish), Pose::at(at).scaled(0.7 + 0.5 * done), TOY);
    }
}

fn walker(solids: &mut solid::Pass, scene: Scene, at: Vec3, heading: f32, look: u8, gait: Gait) {
    solids.shadow(Spot::round(at, 0.36).strength(0.6));
    people::person(solids, Pose::at(scene.snapped(at)).turned_y(heading), Outfit::customer(look), gait);
}

fn coach(solids: &mut solid::Pass, scene: Scene, beyond_stop: f32) {
    solids.mesh(&vehicles::BUS, scene.snapped(BUS_STOP + Vec3::Z * beyond_stop), TOY);
}
