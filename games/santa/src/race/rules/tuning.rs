//! Every number that sets the feel of the race. Lengths are in metres and speeds in metres a second.

use isocade_engine::party::SEATS;
use isocade_engine::{TICK_SECONDS, math, seconds};

use crate::rules::tuning::HOUSE_LENGTH;

/// Just long enough for the back of the pack to pass the last ribbon.
pub const ROUND_TICKS: u32 = seconds(72.0);
/// The pack's speed at the start and at the end.
const PACE: (f32, f32) = (3.8, 5.1);
/// Each leg is two houses, and ends at a ribbon.
pub const LEGS: u32 = 10;
/// Where along a leg's second house its ribbon hangs.
pub const RIBBON_ALONG: f32 = 12.0;

/// By the order in which they reach a ribbon.
const RIBBON_POINTS: [u32; SEATS] = [25, 15, 8, 3];
pub const LAST_RIBBON_FACTOR: u32 = 3;
pub const COOKIE_POINTS: u32 = 3;
/// For barging a rival off the roof.
pub const TOPPLE_POINTS: u32 = 10;
pub const MAX_POINTS: u32 = 999;
pub const MAX_DRINKS: u32 = 3;
/// The ribbons, and the rivals toppled, that earn a medal.
pub const MEDAL_COUNT: u32 = 3;

/// How far a runner can be behind the middle of the pack, and ahead of it.
pub const LEAD: (f32, f32) = (-3.0, 3.6);
/// The pull back to the middle: for each metre of lead, and for its fifth power.
pub const PACK_PULL: (f32, f32) = (0.11, 0.0045);

/// Sideways speed at full steering.
pub const STEER_SPEED: f32 = 3.6;
/// The slope's pull, beyond the rounded ridge.
pub const SLOPE_PULL: f32 = 0.4;
/// The share of a change of steering that reaches his legs each tick: sober, and after every drink.
pub const REFLEX: (f32, f32) = (0.4, 0.12);
/// The share of a change of sideways speed that each tick allows on snow, and on ice or in a stumble.
pub const GRIP: (f32, f32) = (0.2, 0.06);

/// What ice adds to his speed, and for how long after he has left it.
pub const ICE_SPEED: f32 = 2.8;
pub const GLIDE_TICKS: u32 = seconds(0.3);
/// What the start of a stumble takes from it: over an obstacle, and from a barge.
pub const STUMBLE_DRAG: (f32, f32) = (3.4, 1.2);

/// A barge is a dash, which adds this speed.
pub const DASH_SPEED: f32 = 3.8;
pub const DASH_TICKS: u32 = seconds(0.3);
/// One that hits nobody leaves him puffed, and he loses more ground than it gained.
pub const PUFFED_DRAG: f32 = 2.4;
pub const PUFFED_TICKS: u32 = seconds(1.1);
/// From one barge to the next.
pub const RECHARGE_TICKS: u32 = seconds(3.0);
/// How near a rival must be for a dash to hit him.
pub const BARGE_REACH: f32 = 1.05;
/// It misses one who is further behind than this, so the leader has nobody to barge.
pub const BARGE_REACH_BEHIND: f32 = 0.4;
/// The sideways speed that it throws him at: sober, and after every drink.
pub const KNOCK_SPEED: (f32, f32) = (5.4, 7.0);
/// After the start, a knock or a landing he cannot be barged for this long. A fall that soon after a knock is the
/// barger's doing.
pub const GRACE_TICKS: u32 = seconds(1.5);

/// How close two runners can be.
pub const BELLY_WIDTH: f32 = 0.82;
/// The sideways speed at which two that touch part.
pub const BUMP_SPEED: f32 = 1.6;

/// From a fall until he runs again.
pub const AWAY_TICKS: u32 = seconds(1.7);
/// How far from the ridge he can land: any roof has footing there.
pub const LANDING_HALF_WIDTH: f32 = 0.6;

/// The pack's speed after `ticks`.
pub fn pace(ticks: u32) -> f32 {
    math::lerp(PACE.0, PACE.1, ticks as f32 / ROUND_TICKS as f32)
}

/// How far the middle of the pack has run after `ticks`.
pub fn metres(ticks: u32) -> f32 {
    PACE.0.midpoint(pace(ticks)) * ticks as f32 * TICK_SECONDS
}

/// How far from the start the ribbon of `leg` hangs. The first leg is 0.
pub fn ribbon_metres(leg: u32) -> f32 {
    (2 * leg + 1) as f32 * HOUSE_LENGTH + RIBBON_ALONG
}

/// What the ribbon of `leg` gives for this `place`, from 0.
pub fn ribbon_points(leg: u32, place: usize) -> u32 {
    RIBBON_POINTS[place] * if leg + 1 == LEGS { LAST_RIBBON_FACTOR } else { 1 }
}
