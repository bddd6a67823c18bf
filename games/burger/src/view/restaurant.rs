//! What moves at the restaurant: the sign, the stacks of burgers, and customers coming, waiting and going.

use isocade_engine::palette::*;
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::{self, Pose, Spot, Style};

use super::Scene;
use super::art::people::{self, Gait, Outfit};
use super::art::{TOY, buildings, goods, vehicles};
use crate::layout::site;
use crate::layout::thing::Thing;
use crate::rules::{Condition, Customer, Lane, Place};
use crate::show::{Flourish, MEAL_TICKS};

/// The share of their patience after which customers fidget, and after which they fume.
pub const RESTLESS: f32 = 0.45;
pub const FUMING: f32 = 0.75;
/// Stacks of burgers along the counter.
const STACKS: u32 = 7;

pub fn draw(solids: &mut solid::Pass, scene: Scene) {
    let position = scene.position;
    if !scene.sees(site::COUNTER, 16.0) {
        return;
    }
    scene.draw_poked(solids, Thing::Restaurant, &buildings::RESTAURANT, site::RESTAURANT);
    sign(solids, scene);
    let in_flight = scene.show.effects.iter().filter(|effect| effect.flourish == Flourish::Toss).count();
    for burger in 0..position.burgers.saturating_sub(in_flight as u32) {
        solids.mesh(&goods::BURGER, stacked(burger), TOY.snapped());
    }
    for (lane, queue) in Lane::ALL.into_iter().zip(&position.queues) {
        queue.0.iter().for_each(|place| waiting(solids, scene, lane, place));
    }
    // Through traffic, on the far side of the road.
    let (trip, along) = ((scene.time / 620.0) as u32, (scene.time / 620.0).fract());
    let at = vec3(site::ROAD_X + 1.55, 0.0, -8.0 - 60.0 * along);
    car(solids, scene, Pose::IDENTITY.turned_y(math::PI), at, (trip * 37) as u8);
}

/// Where the burger with this number sits on the counter. Stacks grow two high before the next is begun.
pub fn stacked(burger: u32) -> Vec3 {
    let (stack, height) = (burger / 2 % STACKS, burger % 2 + burger / (2 * STACKS) * 2);
    site::COUNTER + vec3(stack as f32 * 0.55 - 1.65, height as f32 * goods::BURGER_HEIGHT, 0.0)
}

fn sign(solids: &mut solid::Pass, scene: Scene) {
    let adverts = scene.position.levels.adverts;
    let (squash, style) = scene.bounce(Thing::Restaurant, TOY);
    let pose = Pose::at(site::RESTAURANT + buildings::SIGN).scaled(3.2 + 0.25 * adverts as f32);
    solids.mesh(&goods::SHOW_BURGER, pose.squashed(squash).turned_y(scene.time / 90.0), style);
    for (index, color) in (0..adverts).zip([GOLD[3], BLUE[3], PINK[3], GREEN[3], PURPLE[3]]) {
        let knot = site::RESTAURANT + vec3(3.0, 2.2, -1.4);
        let sway = 0.12 * math::wave(scene.time + 50.0 * index as f32, 190.0);
        let spread = [0.0, 0.4, -0.35, 0.75, 0.2][index as usize] + sway;
        let at =
            knot + vec3(spread, 1.0 + 0.45 * math::noise(index as i32, 4) + 0.15 * index as f32, -spread);
        solids.image().line(scene.camera.pixel(knot), scene.camera.pixel(at), PAPER);
        solids.sphere(at, 0.26, Style::GLOSSY.tint(color).outline(INK).snapped());
    }
}

/// Where a customer is in this frame.
pub fn place_of(scene: Scene, lane: Lane, place: &Place<Customer>) -> Vec3 {
    site::queue(lane, place.distance + place.stride * scene.lag)
}

/// The share of their patience that a customer has used.
pub fn impatience(scene: Scene, customer: Customer) -> f32 {
    customer.waited as f32 / scene.position.patience_ticks() as f32
}

fn waiting(solids: &mut solid::Pass, scene: Scene, lane: Lane, place: &Place<Customer>) {
    let (at, look, temper) = (place_of(scene, lane, place), place.item.look, impatience(scene, place.item));
    let time = scene.time + f32::from(look);
    let condition = scene.position.condition;
    let hop =
        if temper > FUMING || condition == Condition::Won { math::wave(time, 22.0).max(0.0) } else { 0.0 };
    if lane == Lane::DriveThrough {
        return car(solids, scene, Pose::IDENTITY.turned_x(-0.07 * hop), at + Vec3::Y * 0.06 * hop, look);
    }
    let mut outfit = Outfit::customer(look);
    outfit.skin = outfit.skin.mix(RED[3], 0.8 * math::progress(temper, RESTLESS, 1.0));
    // Those who are kept waiting turn round to glare at the player.
    let (heading, gait) = match temper {
        _ if condition == Condition::Won => (0.8, Gait { step: 0.0, arms: Some([2.9; 2]) }),
        _ if place.stride > 0.0 && scene.position.is_trading() => {
            (math::PI, Gait { step: 0.7 * math::wave(time, 22.0), arms: None })
        }
        FUMING.. => (0.8, Gait { step: 0.0, arms: Some([2.7 + 0.3 * hop, 2.9 - 0.3 * hop]) }),
        RESTLESS.. => (0.9, Gait { step: 0.3 * math::wave(time, 16.0).max(0.0), arms: Some([1.3, 0.0]) }),
        _ => (2.1 + 0.7 * math::wave(time, 330.0), Gait::default()),
    };
    walker(solids, scene, at + Vec3::Y * 0.15 * hop, heading, outfit, gait);
}

/// A car that left `from` this many ticks ago: with its burger, or out of the queue.
pub fn driving_off(solids: &mut solid::Pass, scene: Scene, from: Vec3, age: f32, look: u8, is_fed: bool) {
    let swerve = if is_fed { 0.0 } else { math::arc(age / 50.0) };
    let pulled_out = if is_fed { 0.0 } else { 1.3 * math::ease_in_out(age / 50.0) };
    let at = from + vec3(pulled_out, 0.0, Lane::DriveThrough.speed() * age * (1.0 + age / 300.0));
    car(solids, scene, Pose::IDENTITY.turned_y(0.5 * swerve), at, look);
    if is_fed {
        let handed = math::ease_in_out(age / 30.0);
        let burger = at + vec3(-1.2 * (1.0 - handed), 0.9 + 0.6 * math::arc(handed), -0.5 * handed);
        let drop = if look.is_multiple_of(2) { 0.35 } else { 0.0 };
        solids.mesh(&goods::BURGER, burger - Vec3::Y * drop, TOY.snapped());
    }
}

/// A customer who left `from` this many ticks ago: with a burger held high, or in a huff.
pub fn walking_off(solids: &mut solid::Pass, scene: Scene, from: Vec3, age: f32, look: u8, is_fed: bool) {
    let aside = math::ease_in_out(age / 30.0);
    let gone = Lane::Counter.speed() * (age - 15.0 * aside).max(0.0);
    let at = from + vec3((1.0 + 0.8 * math::noise(look.into(), 0)) * aside, 0.0, gone);
    let mut outfit = Outfit::customer(look);
    if !is_fed {
        outfit.skin = outfit.skin.mix(RED[3], 0.8);
    }
    let gait = Gait { step: 0.7 * math::wave(age, 22.0), arms: is_fed.then_some([1.4; 2]) };
    let skip = Vec3::Y * if is_fed { 0.12 * math::wave(age, 44.0).abs() } else { 0.0 };
    walker(solids, scene, at + skip, math::FRAC_PI_2 * (1.0 - aside), outfit, gait);
    if is_fed {
        solids.mesh(&goods::BURGER, at + skip + vec3(0.4 * (1.0 - aside), 0.45, 0.4 * aside), TOY.snapped());
    }
}

/// A customer who took a burger from `from` to a seat this many ticks ago. It goes in five bites.
pub fn dining(solids: &mut solid::Pass, scene: Scene, from: Vec3, age: f32, look: u8, seat: u8) {
    let side = if seat.is_multiple_of(2) { -1.0 } else { 1.0 };
    let stool = site::TABLES[usize::from(seat / 2)] + Vec3::X * 0.68 * side;
    let (speed, aisle) = (Lane::Counter.speed(), stool.with_x(26.4) - Vec3::Z * 0.8);
    let (outfit, step) = (Outfit::customer(look), 0.7 * math::wave(age, 22.0));
    let since_meal = age - MEAL_TICKS as f32;
    let (at, heading) = if since_meal < 0.0 {
        site::along(&[from, from.with_x(aisle.x), aisle, stool.with_z(aisle.z), stool], speed * age)
    } else {
        let path = [stool, stool + Vec3::Z, aisle + Vec3::Z * 1.8, aisle + Vec3::Z * 20.0];
        site::along(&path, speed * since_meal)
    };
    let heading = math::atan2(heading.x, heading.z);
    if since_meal >= 0.0 {
        walker(solids, scene, at, heading, outfit, Gait { step, arms: None });
    } else if at.distance(stool) > 0.01 {
        walker(solids, scene, at, heading, outfit, Gait { step, arms: Some([1.4; 2]) });
        let hands = Pose::at(at).turned_y(heading).point(vec3(0.0, 0.45, 0.4));
        solids.mesh(&goods::BURGER, hands, TOY.snapped());
    } else {
        let bites_left = (-since_meal / 120.0).min(5.0);
        let lift = math::arc(2.0 * bites_left.fract());
        let gait = Gait { step: 0.0, arms: Some([1.3 + 0.6 * lift; 2]) };
        walker(solids, scene, stool.with_y(0.08), 0.3 - 1.2 * side, outfit, gait);
        let plate = stool + vec3(side * (0.16 * lift - 0.5), 0.5 + 0.2 * lift, 0.05);
        solids.mesh(&goods::BURGER, Pose::at(plate).scaled(0.4 + 0.12 * bites_left.ceil()), TOY.snapped());
    }
}

fn walker(solids: &mut solid::Pass, scene: Scene, at: Vec3, heading: f32, outfit: Outfit, gait: Gait) {
    if scene.sees(at, 1.5) {
        solids.shadow(Spot::round(at.with_y(0.0), 0.36).strength(0.6));
        people::person(solids, Pose::at(scene.snapped(at)).turned_y(heading), outfit, gait);
    }
}

fn car(solids: &mut solid::Pass, scene: Scene, turn: Pose, at: Vec3, look: u8) {
    if scene.sees(at, 1.5) {
        solids.shadow(Spot::rectangle(at.with_y(0.0), 0.8, 1.5, 0.3));
        vehicles::car(solids, Pose::at(scene.snapped(at)) * turn, look);
    }
}
