//! What answers a success: coins from the till, sparks round a purchase, and confetti.

use isocade_engine::draw::twinkle;
use isocade_engine::palette::*;
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::Camera;

use super::Scene;
use super::props::PITCH;
use super::snapshot::Snapshot;
use super::things::{THINGS, stamp};
use super::{details, fittings};
use crate::layout::floor::{self, above};
use crate::rules::tuning::CUP_PRICE;
use crate::rules::{Deal, Fate, Incident};
use crate::text::{self, Note};

const BURST_TICKS: f32 = 60.0;

pub fn draw(scene: Scene, snapshot: &Snapshot, camera: &Camera, canvas: &mut Canvas) {
    let Scene { position, show, end_age, .. } = scene;
    let age = canvas.time(show.note_age.0);
    if let Some((day, time)) = snapshot.day {
        let till = camera.pixel(vec3(3.7, 1.05, 1.6));
        for guest in day.guests.iter().filter(|guest| guest.visit.fate == Fate::Served) {
            let life = (time - guest.decides) / day.turn_ticks;
            if (0.0..1.0).contains(&life) {
                let at = till - ivec2(0, (16.0 * math::ease_out(life)) as i32);
                stamp(canvas, &THINGS.coin, at);
                let price = text::gain(CUP_PRICE, canvas.lang());
                canvas.text(at + ivec2(7, -5), TextStyle::hud(Face::Bold).color(GOLD[4]), price);
            }
        }
    } else if let (Note::Dealt(deal, _), true) = (show.note, age < BURST_TICKS) {
        let spot = match deal {
            Deal::Buy(_) => vec3(2.6, 1.4, 0.2),
            Deal::Install(upgrade) => fittings::spot(upgrade) + Vec3::Y * 0.4,
            Deal::Accept if position.today().incident == Some(Incident::StrayCat) => details::CAT_SPOT,
            Deal::Accept => PITCH + Vec3::ONE.with_z(0.0) * 0.6,
        };
        burst(canvas, camera.project(spot), age / BURST_TICKS);
    } else if snapshot.is_won == Some(true) {
        let time = canvas.time(end_age) % 3600.0;
        confetti(canvas, camera.project(above(floor::SIZE / 2.0, 4.5)), time);
    }
}

fn burst(image: &mut Image, center: Vec2, life: f32) {
    for n in 0..16 {
        let angle = n as f32 * math::TAU / 16.0;
        let reach = (22.0 + 26.0 * math::noise(n, 4)) * math::ease_out(life);
        let at = (center + vec2(math::cos(angle), math::sin(angle)) * reach).as_ivec2();
        twinkle(image, at, (5.0 * (1.0 - life)) as i32, if n % 2 == 0 { GOLD[4] } else { PAPER });
    }
}

fn confetti(image: &mut Image, top: Vec2, age: f32) {
    for n in 0..110 {
        let fallen = age * (1.0 + math::noise(n, 1)) - 120.0 * math::noise(n, 2);
        let at = top
            + vec2((math::noise(n, 3) - 0.5) * 480.0 + 8.0 * math::wave(fallen.abs(), 70.0), fallen % 300.0);
        let color = [GOLD[4], PINK[3], TEAL[4], PAPER][n as usize % 4];
        image.fill_rect(Rect::around(at.as_ivec2(), 3, 1 + (fallen.abs() / 9.0) as i32 % 3), color);
    }
}
