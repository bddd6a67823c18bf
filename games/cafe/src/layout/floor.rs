//! The floor plan, in tiles. X runs along the back wall, and the second axis comes forward from it.

use isocade_engine::prelude::*;

pub const SIZE: Vec2 = vec2(7.0, 6.0);
pub const WALL_HEIGHT: f32 = 2.4;
/// The middle of the door, along the back wall.
pub const DOOR_X: f32 = 5.8;
pub const TILL: Vec2 = vec2(2.5, 2.5);
pub const BROWSING_SPOT: Vec2 = vec2(6.5, 1.5);
/// Out of sight behind the back wall.
const STREET: Vec2 = vec2(DOOR_X - 1.7, -0.6);
const DOORSTEP: Vec2 = vec2(DOOR_X, -0.6);
pub const WAY_TO_TILL: [Vec2; 4] = [STREET, DOORSTEP, vec2(DOOR_X, TILL.y), TILL];
pub const WAY_TO_BROWSE: [Vec2; 4] = [STREET, DOORSTEP, vec2(DOOR_X, 0.7), BROWSING_SPOT];
/// Everyone leaves along this aisle, towards the viewer, so that their mood shows.
pub const AISLE: f32 = 3.25;
pub const EXIT: Vec2 = vec2(9.3, AISLE);

/// The indoor tables, then the terrace's.
pub const TABLES: [Vec2; 5] =
    [vec2(1.6, 4.9), vec2(3.7, 4.9), vec2(5.8, 4.9), vec2(8.1, 4.55), vec2(8.1, 2.3)];
pub const INDOOR_TABLES: usize = 3;
/// From a table to its two chairs, which both face the viewer.
const CHAIRS: [Vec2; 2] = [vec2(-0.66, 0.0), vec2(0.0, -0.66)];

/// A chair. The first is kept for the regular, or for the guest of an incident.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Chair(pub u8);

impl Chair {
    pub const RESERVED: Self = Self(0);

    /// The chairs of the first `tables`.
    pub fn all(tables: usize) -> impl Iterator<Item = Self> + Clone {
        (0..2 * tables as u8).map(Self)
    }

    pub fn table(self) -> Vec2 {
        TABLES[usize::from(self.0 / 2)]
    }

    pub fn place(self) -> Vec2 {
        self.table() + CHAIRS[usize::from(self.0 % 2)]
    }

    /// Where to leave the aisle for it: past the side of a table that stands in the way.
    pub fn turning(self) -> Vec2 {
        let is_behind_table = self.table().y < AISLE && self.place().x == self.table().x;
        vec2(self.place().x + if is_behind_table { 0.9 } else { 0.0 }, AISLE)
    }
}

/// A point of the floor, `height` above it.
pub fn above(place: Vec2, height: f32) -> Vec3 {
    vec3(place.x, height, place.y)
}

pub fn length(way: &[Vec2]) -> f32 {
    way.windows(2).map(|leg| leg[0].distance(leg[1])).sum()
}

/// The place `distance` along `way`, which stops at its ends, and the heading there.
pub fn along(way: &[Vec2], mut distance: f32) -> (Vec2, Vec2) {
    let mut reached = (way[0], Vec2::X);
    for leg in way.windows(2).filter(|leg| leg[0] != leg[1]) {
        let (span, heading) = (leg[0].distance(leg[1]), (leg[1] - leg[0]).normalize_or_zero());
        reached = (leg[0] + heading * distance.clamp(0.0, span), heading);
        distance -= span;
        if distance <= 0.0 {
            break;
        }
    }
    reached
}
