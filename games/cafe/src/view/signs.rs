//! What floats over the scene: steam, music and thoughts.

use isocade_engine::palette::*;
use isocade_engine::prelude::*;
use isocade_engine::raster::flat::Blit;
use isocade_engine::raster::solid::Camera;

use super::snapshot::Snapshot;
use super::things::{THINGS, stamp};
use super::{cast, fittings, people};
use crate::layout::floor::{Chair, above};
use crate::rules::{Drink, Fate, Incident, Upgrade};
use crate::show::timetable::{Doing, Guest};

const THOUGHT_TICKS: f32 = 80.0;

pub fn draw(snapshot: &Snapshot, camera: &Camera, image: &mut Image) {
    let time = snapshot.time;
    let is_broken = snapshot.incident == Some(Incident::Breakdown) && !snapshot.accepted;
    let spout = camera.project(fittings::spot(Upgrade::Machine) + vec3(0.15, 0.55, 0.0));
    let (size, color) =
        if is_broken { (7.0, STONE[0]) } else { (if snapshot.day.is_some() { 5.0 } else { 3.5 }, PAPER) };
    steam(image, spout, time, size, color);
    steam(image, camera.project(cast::cup_spot(Chair::RESERVED)) - vec2(1.0, 8.0), time, 1.7, PAPER);
    if snapshot.owns(Upgrade::Piano) {
        music(image, camera.project(fittings::spot(Upgrade::Piano) + Vec3::Y), time);
    }
    if let Some(musician) = cast::caller(snapshot).filter(|_| snapshot.incident == Some(Incident::Musician)) {
        music(image, camera.project(musician.feet) - vec2(-12.0, 24.0), time + 30.0);
    }
    let Some((day, time)) = snapshot.day else { return };
    // Backwards, so that the next order never hides why someone is leaving.
    for (index, guest) in day.guests.iter().enumerate().rev() {
        let Some(sighting) = day.sight(index, time) else { continue };
        let head = camera.pixel(above(sighting.place, 0.0)) - IVec2::Y * (people::HEIGHT + 3);
        match sighting.doing {
            Doing::Sitting(seat) if guest.visit.drink != Drink::Frappe => {
                let rim = camera.project(cast::cup_spot(seat)) - vec2(1.0, 9.0);
                steam(image, rim, time + index as f32 * 23.0, 1.7, PAPER);
            }
            Doing::Ordering if time < guest.decides => {
                bubble(image, head + ivec2(-12, 3), 1.0, PAPER, Some(THINGS.drink(guest.visit.drink)))
            }
            _ => thought(image, guest, head, time - guest.decides),
        }
    }
}

/// What a guest thinks, `since` ticks after their visit was decided.
fn thought(image: &mut Image, guest: &Guest, head: IVec2, since: f32) {
    let (is_fresh, grown) = ((0.0..THOUGHT_TICKS).contains(&since), math::pop(since / 10.0));
    match guest.visit.fate {
        Fate::Served if is_fresh && guest.number.is_multiple_of(2) => {
            let rise = ivec2(0, 4 + (8.0 * math::ease_out(since / THOUGHT_TICKS)) as i32);
            faded(image, &THINGS.heart, head - rise, (THOUGHT_TICKS - since) / 20.0);
        }
        Fate::SoldOut(supply) if is_fresh => {
            bubble(image, head, grown, RED[5], Some(THINGS.supply(supply)));
            let (middle, arm) = (head.as_vec2() - vec2(0.0, 11.0), vec2(6.0, -6.0) * grown);
            image.fill_capsule(middle - arm, middle + arm, 1.1, RED[2]);
        }
        Fate::GaveUp if is_fresh => bubble(image, head, grown, RED[5], Some(&THINGS.hourglass)),
        Fate::Browsed if (-40.0..0.0).contains(&since) => {
            bubble(image, head, math::pop((since + 40.0) / 10.0), PAPER, None);
            for dot in 0..((since + 40.0) / 10.0) as i32 {
                image.fill_rect(Rect::new(head.x - 5 + dot * 4, head.y - 11, 2, 2), WOOD[1]);
            }
        }
        _ => {}
    }
}

fn bubble(image: &mut Image, tip: IVec2, grown: f32, color: Color, contents: Option<&Image>) {
    let body =
        Rect::around(tip - ivec2(0, 3 + (8.0 * grown) as i32), (17.0 * grown) as i32, (16.0 * grown) as i32);
    let tail = |grow: f32| {
        [vec2(-2.5 - grow, -4.0), vec2(3.5 + grow, -4.0), vec2(0.5, grow)].map(|it| it + tip.as_vec2())
    };
    image.fill_bubble(body, 5, [tail(1.4), tail(0.0)], WOOD[0], color);
    if let Some(sprite) = contents.filter(|_| grown > 0.7) {
        stamp(image, sprite, body.center());
    }
}

fn faded(image: &mut Image, sprite: &Image, center: IVec2, opacity: f32) {
    let blit = Blit { opacity: opacity.min(1.0), ..Blit::default() };
    image.blit_with(sprite, center - sprite.size() / 2, blit);
}

/// Puffs that grow to `radius` as they curl upward.
fn steam(image: &mut Image, source: Vec2, time: f32, radius: f32, color: Color) {
    for puff in 0..5 {
        let life = (time / 100.0 + puff as f32 / 5.0).fract();
        let curl = math::sin(life * 6.0 + puff as f32) * radius * life;
        let at = source + vec2(curl, -life * radius * 7.0);
        image.fill_circle(at, radius * (0.35 + 0.65 * life), color.faded(0.75 * (1.0 - life)));
    }
}

fn music(image: &mut Image, source: Vec2, time: f32) {
    for note in 0..2 {
        let life = (time / 130.0 + note as f32 / 2.0).fract();
        let at = source + vec2(life * 10.0 + 4.0 * math::sin(life * 8.0 + note as f32), -life * 26.0);
        faded(image, &THINGS.note, at.as_ivec2(), math::arc(life) * 2.0);
    }
}
