//! The people in the scene: the barista, the regular, callers and guests.

use isocade_engine::prelude::*;
use isocade_engine::raster::solid::{self, Billboard};

use super::furniture::{SEAT_HEIGHT, TABLE_HEIGHT};
use super::people::{Legs, Mood, Person, Who};
use super::props::PITCH;
use super::room::PAVEMENT;
use super::snapshot::Snapshot;
use super::square;
use super::things::THINGS;
use super::wardrobe::Wardrobe;
use crate::layout::floor::{self, Chair, above};
use crate::rules::{Drink, Fate, Incident};
use crate::show::timetable::{Doing, Guest, Sighting};

const WELL_WISHERS: u32 = 12;
const PERCENT_PER_RIVAL_CUSTOMER: u32 = 10;
/// Along the counter: where the barista takes orders, and where she brews.
const BARISTA_SPAN: (f32, f32) = (2.35, 1.55);
/// She stands on a duckboard, so that the counter does not hide her.
const DUCKBOARD_HEIGHT: f32 = 0.22;

pub fn draw(snapshot: &Snapshot, wardrobe: &mut Wardrobe, solids: &mut solid::Pass) {
    let people = [Some(barista(snapshot)), Some(regular(snapshot)), caller(snapshot)];
    people.into_iter().flatten().for_each(|person| wardrobe.draw(solids, person));
    passer_by(snapshot, wardrobe, solids);
    rival_queue(snapshot, wardrobe, solids);
    solids.billboard(Billboard::standing(THINGS.drink(Drink::Espresso)), cup_spot(Chair::RESERVED));
    if snapshot.is_won == Some(true) {
        (0..WELL_WISHERS).for_each(|number| wardrobe.draw(solids, well_wisher(number, snapshot.time)));
    }
    let Some((day, time)) = snapshot.day else { return };
    for (index, guest) in day.guests.iter().enumerate() {
        let Some(sighting) = day.sight(index, time) else { continue };
        let person = customer(guest, sighting, time);
        if let (Doing::Sitting(seat), None) = (sighting.doing, person.holds) {
            solids.billboard(Billboard::standing(THINGS.drink(guest.visit.drink)), cup_spot(seat));
        }
        wardrobe.draw(solids, person);
    }
}

pub fn cup_spot(seat: Chair) -> Vec3 {
    above(seat.table().lerp(seat.place(), 0.25) + 0.05, TABLE_HEIGHT)
}

/// Calm, with a blink now and then at a moment of one's own.
fn resting(time: f32, number: u32) -> Mood {
    if (time + number as f32 * 53.0) % 210.0 < 8.0 { Mood::Blink } else { Mood::Calm }
}

fn barista(snapshot: &Snapshot) -> Person {
    // How far she is through a trip to the machine and back, and what she brings from it.
    let (trip, drink) = match snapshot.day {
        Some((day, time)) => {
            let next =
                day.guests.iter().find(|guest| guest.visit.fate == Fate::Served && guest.decides > time);
            next.map_or((0.0, Drink::Espresso), |it| {
                (math::progress(time, it.decides - day.turn_ticks, it.decides), it.visit.drink)
            })
        }
        None if snapshot.is_won.is_some() => (0.0, Drink::Espresso),
        None => (math::progress(snapshot.time % 420.0, 280.0, 420.0), Drink::Latte),
    };
    let away = math::ease_in_out(math::arc(trip) * 1.25);
    let hop = if snapshot.is_won == Some(true) { 0.3 * math::arc(snapshot.time / 26.0 % 1.0) } else { 0.0 };
    let mood = match snapshot.is_won {
        Some(false) => Mood::Cross,
        Some(true) => Mood::Happy,
        None if trip > 0.6 => Mood::Happy,
        None => resting(snapshot.time, 0),
    };
    let feet = vec3(math::lerp(BARISTA_SPAN.0, BARISTA_SPAN.1, away), DUCKBOARD_HEIGHT + hop, 1.12);
    Person {
        mood,
        legs: if away > 0.0 && away < 1.0 { Legs::walking(snapshot.time) } else { Legs::Standing },
        faces_left: trip > 0.0 && trip < 0.55,
        holds: (trip > 0.5).then(|| (THINGS.drink(drink), 0)),
        ..Person::standing(Who::Barista, feet)
    }
}

/// A little in front of the chair, so that its back stays behind.
fn seated(who: Who, seat: Chair) -> Person {
    let toward = seat.table() - seat.place();
    let feet = above(seat.place() + 0.14, SEAT_HEIGHT - 0.1);
    Person { legs: Legs::Sitting, faces_left: toward.x < toward.y, ..Person::standing(who, feet) }
}

fn regular(snapshot: &Snapshot) -> Person {
    let is_reading = snapshot.time % 600.0 < 420.0;
    let (who, mood, holds) = match snapshot.incident {
        Some(Incident::Critic) => {
            let is_displeased =
                snapshot.day.is_some_and(|(day, _)| day.so_far.sold_out + day.so_far.gave_up > 0);
            (Who::Critic, if is_displeased { Mood::Cross } else { resting(snapshot.time, 1) }, None)
        }
        _ if is_reading => (Who::Regular, resting(snapshot.time, 1), Some((&THINGS.newspaper, 0))),
        _ => (Who::Regular, Mood::Happy, None),
    };
    Person { mood, holds, ..seated(who, Chair::RESERVED) }
}

/// Whoever today's incident brings. A musician who is hired comes indoors.
pub fn caller(snapshot: &Snapshot) -> Option<Person> {
    let squeeze = i32::from(math::wave(snapshot.time, 40.0) > 0.0);
    let (who, holds) = match snapshot.incident? {
        Incident::Musician => (Who::Musician, Some((&THINGS.accordion, squeeze))),
        Incident::Farmer | Incident::Wholesale | Incident::Discount => (Who::Farmer, None),
        Incident::Wedding => (Who::Bride, None),
        Incident::Roadworks | Incident::Breakdown => (Who::Worker, None),
        Incident::Advert => (Who::Worker, Some((&THINGS.newspaper, 2 + squeeze))),
        _ => return None,
    };
    let feet =
        if who == Who::Musician && snapshot.accepted { vec3(1.2, 0.0, 3.3) } else { PITCH + Vec3::X * 1.25 };
    let mood = if snapshot.accepted { Mood::Happy } else { resting(snapshot.time, 2) };
    Some(Person { mood, holds, ..Person::standing(who, feet) })
}

fn passer_by(snapshot: &Snapshot, wardrobe: &mut Wardrobe, solids: &mut solid::Pass) {
    const LAP_TICKS: f32 = 620.0;
    let (lap, along) = ((snapshot.time / LAP_TICKS) as u32, snapshot.time / LAP_TICKS % 1.0);
    let feet = vec3(along * 15.0 - 2.5, PAVEMENT, 8.3);
    let opacity = (math::arc(along) * 5.0).min(1.0);
    let person = Person::standing(Who::Customer(lap * 3 + 1), feet);
    wardrobe.draw(solids, Person { legs: Legs::walking(snapshot.time * 0.7), opacity, ..person });
    if !snapshot.weather.is_dry() {
        let overhead = Vec3::Y * 33.0 / solids.camera().pixels_per_unit();
        solids.billboard(Billboard::standing(&THINGS.umbrella).opacity(opacity), feet + overhead);
    }
}

/// The custom lost to the van stands at its hatch until dark.
fn rival_queue(snapshot: &Snapshot, wardrobe: &mut Wardrobe, solids: &mut solid::Pass) {
    let Some(percent) = snapshot.rival.filter(|_| snapshot.dusk < 1.0) else { return };
    let hatch = square::spot(solids.image().size()).with_y(PAVEMENT) + vec3(-0.4, 0.0, 1.3);
    for place in 0..percent.div_ceil(PERCENT_PER_RIVAL_CUSTOMER) {
        let feet = hatch + vec3(0.6, 0.0, 0.08) * place as f32;
        let (mood, opacity) = (resting(snapshot.time, place + 3), 1.0 - snapshot.dusk);
        let person = Person::standing(Who::Customer(place * 5 + 2), feet);
        wardrobe.draw(solids, Person { mood, opacity, faces_left: place > 0, ..person });
    }
}

/// One of the two rows of regulars who come back to toast a win.
fn well_wisher(number: u32, time: f32) -> Person {
    let place = vec2(1.3 + number as f32 * 0.46, [2.6, 3.5][number as usize % 2]);
    let hop = math::arc((time / 34.0 + number as f32 * 0.37).fract());
    Person {
        mood: Mood::Happy,
        faces_left: number >= WELL_WISHERS / 2,
        holds: Some((THINGS.drink(Drink::ALL[number as usize % 4]), (4.0 + 6.0 * hop) as i32)),
        ..Person::standing(Who::Customer(number), above(place, 0.2 * hop))
    }
}

fn customer(guest: &Guest, sighting: Sighting, time: f32) -> Person {
    let (who, cup, since) =
        (Who::Customer(guest.number), THINGS.drink(guest.visit.drink), time - guest.decides);
    let is_served = guest.visit.fate == Fate::Served && since > 0.0;
    if let Doing::Sitting(seat) = sighting.doing {
        let sip = math::arc(math::progress(since % 150.0, 100.0, 150.0));
        let mood = if sip > 0.0 { Mood::Happy } else { resting(time, guest.number) };
        return Person { mood, holds: (sip > 0.0).then_some((cup, (sip * 5.0) as i32)), ..seated(who, seat) };
    }
    let is_walking = sighting.doing == Doing::Walking;
    let mood = match guest.visit.fate {
        _ if is_walking && since > 0.0 && sighting.heading.element_sum() < 0.0 => Mood::Away,
        Fate::Served if since > 0.0 => Mood::Happy,
        Fate::SoldOut(_) if since > 0.0 => Mood::Cross,
        Fate::GaveUp if since > -40.0 => Mood::Cross,
        _ => resting(time, guest.number),
    };
    let hop = if is_served { 0.22 * math::arc(since / 14.0) } else { 0.0 };
    Person {
        mood,
        legs: if is_walking { Legs::walking(time + guest.number as f32 * 3.0) } else { Legs::Standing },
        faces_left: sighting.heading.x < sighting.heading.y,
        holds: is_served.then_some((cup, 0)),
        opacity: math::progress(sighting.place.distance(floor::EXIT), 0.0, 0.8),
        ..Person::standing(who, above(sighting.place, hop))
    }
}
