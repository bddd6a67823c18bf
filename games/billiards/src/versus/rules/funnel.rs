//! Forgiving pockets: a ball that is nearly on its way in is steered the rest of the way.

use isocade_engine::glam::DVec2;

use super::tuning::{FUNNEL_REACH, FUNNEL_WIDTH, PHYSICS};
use crate::rules::physics::{Ball, Pocket};

/// A side pocket takes no ball that comes in flatter than this sine.
const SIDE_ENTRY: f64 = 0.6;
/// The share of its error that a ball loses in a tick.
const PULL: f64 = 0.45;

/// Whether a ball that goes `way` can get past the jaws of `pocket`.
pub fn is_open_to(pocket: &Pocket, way: DVec2) -> bool {
    pocket.mouth.x != 0.0 || way.y.abs() > SIDE_ENTRY
}

/// The pocket that will take a ball going `way` from `from`, with the run to it.
pub fn pocket_ahead(from: DVec2, way: DVec2) -> Option<(&'static Pocket, DVec2)> {
    PHYSICS.table.pockets.iter().map(|pocket| (pocket, pocket.throat() - from)).find(|&(pocket, run)| {
        way.perp_dot(run).abs() < FUNNEL_WIDTH && way.dot(run) > 0.0 && is_open_to(pocket, way)
    })
}

/// Turns a moving `ball` for a tick, and leaves its speed alone.
pub fn steer(ball: &mut Ball) {
    let Some(way) = ball.velocity.try_normalize() else { return };
    if let Some((_, run)) = pocket_ahead(ball.position, way)
        && run.length() < FUNNEL_REACH
    {
        let steered = way.lerp(run.normalize_or(way), PULL).normalize_or(way);
        let turn = DVec2::new(way.dot(steered), way.perp_dot(steered));
        (ball.velocity, ball.roll) = (turn.rotate(ball.velocity), turn.rotate(ball.roll));
    }
}
