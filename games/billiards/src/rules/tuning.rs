//! Every number that shapes play. Lengths are in ball radii.

use std::sync::LazyLock;

use isocade_engine::glam::{DVec2, dvec2};
use isocade_engine::seconds;

use super::physics::{Constants, Physics};

/// The cloth between the cushions: under half a real table's, so that the balls look large.
pub const CLOTH: DVec2 = dvec2(40.0, 20.0);
/// Real gravity and restitution, on a cloth four times as slow so that nobody waits long for a shot to end.
pub const ARCADE: Constants = Constants {
    radius: 1.0,
    gravity: Constants::REAL.gravity / Constants::REAL.radius,
    rolling_friction: 0.042,
    spinning_friction: 0.035,
    ball_friction: 0.02,
    ..Constants::REAL
};
/// The table that the game is played on.
pub static PHYSICS: LazyLock<Physics> = LazyLock::new(|| Physics::new(ARCADE, CLOTH));
/// Steps of the physics in a tick.
pub const STEPS_PER_TICK: u32 = 2;

/// The cue ball's speed at no power, in radii a second.
pub const SOFTEST_SPEED: f64 = 9.0;
/// And at full power.
pub const HARDEST_SPEED: f64 = 130.0;
/// How far from centre the tip lands for spin. A real cue slips beyond half a radius.
pub const TIP_OFFSET: f64 = 0.45;

/// The clock at the start.
pub const FUSE_TICKS: u32 = seconds(100.0);
/// Below this, the clock pulses.
pub const PANIC_TICKS: u32 = seconds(10.0);
/// What pocketing the cue ball costs.
pub const SCRATCH_SECONDS: u32 = 10;
/// Where a pocketed cue ball comes back, if that is free.
pub const HEAD_SPOT: DVec2 = dvec2(-10.0, 0.0);
/// How far it then lies from every other ball, centre to centre.
pub const RESPOT_CLEARANCE: f64 = 3.0;

/// A red bomb's worth, times its place in the streak.
pub const BOMB_POINTS: u32 = 100;
/// The streak counts no higher.
pub const MAX_STREAK: u32 = 5;
/// For each whole second left at a win.
pub const SECOND_POINTS: u32 = 20;
/// For a win, times the table's number.
pub const TABLE_POINTS: u32 = 250;
/// The time to have left for the silver medal.
pub const SILVER_TICKS: u32 = seconds(60.0);

/// Red bombs carry one digit.
pub const MAX_REDS: usize = 9;
/// The cue ball and all bombs.
pub const MAX_BALLS: usize = 16;
/// How many shots practice can take back.
pub const MAX_UNDOS: usize = 20;
