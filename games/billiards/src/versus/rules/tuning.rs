//! Every number that shapes play. Lengths are in ball radii, and speeds in radii a second.

use std::sync::LazyLock;

use isocade_engine::glam::{DVec2, dvec2};
use isocade_engine::party::SEATS;
use isocade_engine::seconds;

use crate::rules::physics::{Constants, Physics};
use crate::rules::tuning::{ARCADE, CLOTH};

/// A slower cloth than the classic one, so that a crowd of balls is soon at rest, and no throw, so that the arrow is true.
pub const SLOW: Constants =
    Constants { sliding_friction: 0.25, rolling_friction: 0.1, ball_friction: 0.0, ..ARCADE };
pub static PHYSICS: LazyLock<Physics> = LazyLock::new(|| Physics::new(SLOW, CLOTH));

/// The balls are a cue ball for each seat, two bombs for each seat, and two jackpots.
pub const FIRST_JACKPOT: usize = 3 * SEATS;
pub const BALLS: usize = FIRST_JACKPOT + 2;
/// Where a seat's cue ball and bombs start, in one quarter of the table.
pub const OPENING: [DVec2; 3] = [dvec2(9.5, 3.0), dvec2(15.0, 6.0), dvec2(3.0, 6.0)];
/// A ball comes back within this of the middle, and this far from every other.
pub const LANDING_AREA: DVec2 = dvec2(15.5, 6.5);
pub const LANDING_CLEARANCE: f64 = 3.5;

pub const ROUND_TICKS: u32 = seconds(72.0);
/// The end of the round, in which jackpots keep coming.
pub const FINALE_TICKS: u32 = seconds(15.0);
/// The most that a tie for the lead adds.
pub const OVERTIME_TICKS: u32 = seconds(15.0);
/// From one shot to the next.
pub const RELOAD_TICKS: u32 = seconds(1.0);
/// How long a cue ball, a bomb, and a jackpot before the finale stay away.
pub const SUNK_TICKS: u32 = seconds(1.5);
pub const BOMB_RETURN_TICKS: u32 = seconds(0.8);
pub const JACKPOT_RETURN_TICKS: u32 = seconds(20.0);
pub const FUSE_TICKS: u32 = seconds(16.0);
/// A blast throws the balls within this distance, the nearest at this speed.
pub const BLAST_REACH: f64 = 7.0;
pub const BLAST_SPEED: f64 = 60.0;

pub const BOMB_POINTS: u32 = 3;
pub const JACKPOT_POINTS: u32 = 7;
/// What sinking a rival takes from them, and from the leader.
pub const THEFT_POINTS: u32 = 2;
pub const CROWN_POINTS: u32 = 4;
/// The scoreboard has three digits.
pub const MAX_POINTS: u32 = 999;
/// For the second medal.
pub const MEDAL_JACKPOTS: u32 = 3;

/// The cue locks on to a ball whose bearing is within this cosine of the direction pushed: 50 degrees.
pub const LOCK_COSINE: f64 = 0.64;
/// The arrow swings this many radians to each side at first, and when it has settled.
pub const SWAY: (f32, f32) = (0.63, 0.07);
pub const SWAY_PERIOD_TICKS: u32 = 108;
pub const SETTLE_TICKS: u32 = seconds(4.5);
/// The cue takes this long to draw back, and a shot before then is weak.
pub const DRAW_TICKS: u32 = 18;
/// The aim starts again while its cue ball or its target is faster than this.
pub const STEADY_SPEED: f64 = 9.0;

/// The range of a full shot's speed.
pub const SHOT_SPEEDS: (f64, f64) = (55.0, 135.0);
/// The share of it that an undrawn cue gives.
pub const WEAKEST_SHOT: f64 = 0.3;
/// A little draw keeps the cue ball from following its target in.
pub const TIP: DVec2 = dvec2(0.0, -0.22);
/// A ball whose line passes this close to a pocket is steered in, once it is within this distance.
pub const FUNNEL_WIDTH: f64 = 1.7;
pub const FUNNEL_REACH: f64 = 8.0;
