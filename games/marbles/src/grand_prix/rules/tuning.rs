//! Every tuning value. Lengths are in units of about a marble's width, and speeds in units a second.

use isocade_engine::party::SEATS;
use isocade_engine::seconds;

pub const HEATS: u8 = 3;
pub const LAPS: u32 = 2;
/// The points of each place in a heat, and in the last.
pub const PLACE_POINTS: [u32; SEATS] = [15, 9, 5, 2];
pub const FINAL_POINTS: [u32; SEATS] = [20, 12, 6, 2];
/// For each rival that a piece catches.
pub const CATCH_POINTS: u32 = 2;
/// For each rival that a nudge knocks aside.
pub const RAM_POINTS: u32 = 3;
pub const MOST_POINTS: u32 = 999;
/// The catches in a round that earn a medal.
pub const MEDAL_CATCHES: u32 = 15;

/// The longest that each phase lasts. Three heats of them come to under 90 seconds.
pub const PLACING_TICKS: u32 = seconds(7.0);
pub const LIGHTS_TICKS: u32 = seconds(1.5);
pub const RACING_TICKS: u32 = seconds(20.0);
pub const PODIUM_TICKS: u32 = seconds(2.0);
/// How long a heat waits for the rest, once it has a winner.
pub const STRAGGLER_TICKS: u32 = seconds(3.0);

pub const CURSOR_SPEED: f32 = 13.0;
pub const MARBLE_RADIUS: f32 = 0.55;
pub const CACTUS_RADIUS: f32 = 0.4;
/// The speed that a leader settles at.
pub const PACE: f32 = 7.0;
pub const TOP_SPEED: f32 = 20.0;
/// The share of the way to its pace that a marble goes in a second, at the rate at which it starts.
pub const PICKUP: f32 = 2.4;
/// The leader sweeps the track, so a marble that is [`BREAKAWAY`] behind has this much more pace.
pub const SLIPSTREAM: f32 = 0.28;
pub const BREAKAWAY: f32 = 12.0;
/// The sideways push of a full lean, in units a second squared.
pub const LEAN: f32 = 30.0;
/// The rate at which sideways speed dies away.
pub const GRIP: f32 = 5.5;
/// The gutter's pull towards its middle, for each unit away from it.
pub const GUTTER: f32 = 2.0;
/// The share of a bend's outward push, and of its longer outer way, that the banking leaves.
pub const UNBANKED: f32 = 0.4;
/// The rate at which a marble loses speed along a kerb.
pub const KERB_DRAG: f32 = 0.7;
pub const KERB_BOUNCE: f32 = 0.35;
pub const GLASS_BOUNCE: f32 = 0.7;
/// The sideways speed of a marble that has been knocked.
pub const KNOCK: f32 = 7.0;
