//! Builds the houses. A leg is one of hazards, then a wide one with a last sheet of ice before the ribbon.

use isocade_engine::prelude::*;

use super::tuning::{LEGS, RIBBON_ALONG};
use crate::rules::ThingKind::{self, Aerial, Chimney, Cookies, Dormer, Ice};
use crate::rules::tuning::{BODY_RADIUS, WIDE_HALF_WIDTH};
use crate::rules::{House, Side, Stretch, Thing};

/// The gap between two obstacles of a row, which a runner fits through with room to spare.
const PASSAGE: f32 = 4.0 * BODY_RADIUS;
/// The gap between any other two things.
const SPACING: f32 = 0.6;
/// A thing that finds no room in so many tries is left out.
const TRIES: usize = 12;

/// Where along a house a row stands, and what is in it.
type Row = (f32, &'static [ThingKind]);

/// The house with this `number`. Each leg brings in at most one new kind.
pub fn house(random: &mut Random, number: u32, _previous: Stretch) -> House {
    let leg = number / 2;
    let (stretch, rows): (Stretch, &[Row]) = match (leg, number % 2) {
        (LEGS.., _) => (Stretch::Plain, &[]),
        (0, 0) => (Stretch::Plain, &[(7.0, &[Cookies; 4]), (12.5, &[Ice, Ice])]),
        (0, _) => (Stretch::Plain, &[(2.0, &[Cookies; 3]), (6.5, &[Ice, Chimney])]),
        (_, 1) => {
            (Stretch::Plain, &[(2.5, &[Chimney, Cookies, Cookies]), (RIBBON_ALONG - 5.0, &[Ice, Aerial])])
        }
        (2 | 6, _) => (
            Stretch::Dormers,
            &[(3.0, &[Dormer, Cookies, Cookies]), (8.0, &[Ice]), (13.0, &[Dormer, Aerial, Cookies])],
        ),
        (3 | 8, _) => (Stretch::Planks, &[(2.5, &[Ice, Cookies, Aerial]), (7.0, &[Cookies; 3])]),
        (4 | 7, _) => (
            Stretch::Gusts(Side::random(random)),
            &[
                (3.5, &[Chimney, Cookies, Cookies]),
                (8.0, &[Ice, Cookies]),
                (13.0, &[Aerial, Aerial, Cookies]),
            ],
        ),
        (5, _) => {
            (Stretch::Narrow, &[(4.0, &[Cookies; 2]), (8.5, &[Aerial, Cookies]), (13.0, &[Cookies; 2])])
        }
        _ => (
            Stretch::Plain,
            &[(3.0, &[Chimney, Chimney, Cookies]), (8.0, &[Ice, Ice]), (13.0, &[Chimney, Cookies, Cookies])],
        ),
    };
    let mut house = House::bare(stretch);
    for &(z, kinds) in rows {
        for &kind in kinds {
            let is_clear = |x: &f32| house.things.iter().all(|other| other.z != z || clears(kind, *x, other));
            if let Some(x) = (0..TRIES).map(|_| place(random, kind, stretch)).find(is_clear) {
                house.add(kind, x, z);
            }
        }
    }
    house
}

/// An X for a thing of this `kind`.
fn place(random: &mut Random, kind: ThingKind, stretch: Stretch) -> f32 {
    let (half, edge) = (kind.half_size().x, stretch.half_width());
    let (near, far) = match kind {
        Dormer => (edge - half, edge - half),
        // It lies on one slope.
        Ice => (half, edge - half),
        // Whoever it shoulders outwards is still on the roof.
        Chimney => (0.0, WIDE_HALF_WIDTH - half - PASSAGE),
        _ => (0.0, edge - 0.5),
    };
    Side::random(random).sign() * math::lerp(near, far, random.unit())
}

fn clears(kind: ThingKind, x: f32, other: &Thing) -> bool {
    let is_obstacle = |kind| matches!(kind, Aerial | Chimney | Dormer);
    let is_wide = (is_obstacle(kind) && is_obstacle(other.kind)) || (kind, other.kind) == (Cookies, Cookies);
    (x - other.x).abs()
        >= kind.half_size().x + other.kind.half_size().x + if is_wide { PASSAGE } else { SPACING }
}
